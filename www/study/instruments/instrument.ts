import { css, html, nothing } from "lit";
import { controlStyles } from "../../ui/control-styles.ts";
import { StudyElement } from "../element.ts";
import { hiddenNote } from "../widgets.ts";

/** A lesson's own measurement. */
export abstract class InstrumentElement extends StudyElement {
  static override styles = [controlStyles, css`td { white-space: nowrap; }`];

  #variant: unknown;

  /** A link may pair a lesson with any scene, so this returns `nothing` if it cannot read it. */
  protected abstract measure(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#variant = this.session.variant;
  }

  protected override render(): unknown {
    const { session } = this;
    // It may hear of the next lesson before the panel around it has taken it away.
    if (session.variant !== this.#variant || !session.parameters) return nothing;
    if (session.outcomeHidden) return hiddenNote(session);
    return html`<div class="stack">${this.measure()}</div>`;
  }
}
