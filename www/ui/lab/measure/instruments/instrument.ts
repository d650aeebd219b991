import { css, html, nothing } from "lit";
import { topicOf } from "../../../../model/document/document.ts";
import { controlStyles } from "../../../widgets/control-styles.ts";
import { ReadingElement } from "../../../widgets/lab-element.ts";

/** A lesson's own measurement. */
export abstract class InstrumentElement extends ReadingElement {
  static override styles = [controlStyles, css`td { white-space: nowrap; }`];

  #topic = "";

  protected abstract measure(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#topic = topicOf(this.lab.doc);
  }

  protected override render(): unknown {
    const { lab } = this;
    // It may hear of the next lesson before the panel around it has taken it away.
    if (topicOf(lab.doc) !== this.#topic || !lab.shown.measuredWith) return nothing;
    return html`<div class="stack">${this.measure()}</div>`;
  }
}
