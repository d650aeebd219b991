import { css, html, nothing, type TemplateResult } from "lit";
import type { Collision } from "../../api/types.ts";
import type { MessageKey } from "../../locales/index.ts";
import { controlStyles } from "../../ui/control-styles.ts";
import { define } from "../../ui/panel.ts";
import { richText } from "../../ui/rich-text.ts";
import { StudyElement } from "../element.ts";
import { labFrameNote } from "../widgets.ts";
import { row } from "./mathml.ts";
import { stepsOf } from "./steps.ts";
import type { Equation, Step } from "./working.ts";

/** MathML never breaks a line, so each side is a formula of its own and the row wraps. */
function equation({ name, law, working, value }: Equation, isHidden: boolean): TemplateResult {
  const sides = [law, ...(isHidden ? ["?"] : [working, value])];
  return html`<div class="equation">
    <math displaystyle="true">${row`${name}`}</math>
    <div>${sides.map((side) => side && html`<math displaystyle="true">${row`${row``} = ${side}`}</math>`)}</div>
  </div>`;
}

/** The worked solution of the collision on show. */
class SolutionPanel extends StudyElement {
  static override styles = [
    controlStyles,
    css`
      ol { margin: 0; padding: 0; list-style: none; counter-reset: step; }
      li {
        display: grid;
        gap: 0.35em;
        padding: 0.55em 0.3em 0.65em 0.55em;
        border-top: 1px solid var(--grid);
        border-inline-start: 3px solid transparent;
        overflow-x: auto;
      }
      li:focus-visible { outline-offset: -2px; }
      li.lit { border-inline-start-color: var(--accent); background: var(--surface); }
      h3::before { counter-increment: step; content: counter(step) ". "; color: var(--muted); }
      .equations { display: grid; gap: 0.5em; }
      .compact { grid-template-columns: max-content max-content; column-gap: 2em; }
      mfrac > mrow { padding: 0.12em 0; }
      .equation, .equation > div { display: flex; align-items: baseline; }
      .equation > div { flex-wrap: wrap; row-gap: 0.4em; }
      .notice { padding: 0.4em 0.6em; border-radius: 5px; background: var(--surface); }
      math { flex: none; font-family: "Cambria Math", "STIX Two Math", math; font-size: 1.08em; }
      .vector { font-weight: 700; }
      @container (width < 460px) { math { font-size: 0.96em; } }
    `,
  ];

  #steps: Step[] = [];
  /** Titles, since the steps themselves are made anew for each collision. */
  #pointed: MessageKey | undefined;
  #focused: MessageKey | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A removed step hears neither of the pointer leaving nor of its blur.
    if (this.session.highlighted.length > 0) queueMicrotask(() => this.session.highlight());
  }

  protected override render(): TemplateResult {
    const { collision, translate } = this.session;
    this.#steps = collision ? stepsOf(this.session, collision) : [];
    if (!collision) return html`<p class="hint">${translate("solution.none")}</p>`;
    return html`<div class="stack">
      ${this.#heading(collision)}
      <ol>${this.#steps.map((step) => this.#step(step))}</ol>
    </div>`;
  }

  /** Another collision may have other steps, or other arrows for the same step. */
  protected override updated(): void {
    this.#light(this.#pointed, this.#focused);
  }

  #heading(collision: Collision): TemplateResult {
    const { session } = this;
    const { translate } = session;
    const title = translate("solution.title", {
      number: session.format(collision.index + 1, 0),
      time: session.format(collision.time),
    });
    const names = {
      first: session.bodyTitle(collision.a.id),
      second: session.partnerTitle(collision),
    };
    const { a, b } = collision;
    const needsKey = b && (session.bodyName(a.id) !== "1" || session.bodyName(b.id) !== "2");
    return html`<div>
        <h2>${title}</h2>
        <p class="hint">${translate(needsKey ? "solution.indices" : "solution.bodies", names)} ${translate("solution.hint")}</p>
        ${labFrameNote(session)}
      </div>
      ${collision.simultaneous ? html`<p class="notice">${translate("solution.simultaneous")}</p>` : nothing}
      ${session.outcomeHidden ? html`<p class="notice">${translate("study.hidden")}</p>` : nothing}`;
  }

  #step(step: Step): TemplateResult {
    const { translate, outcomeHidden } = this.session;
    const isHidden = outcomeHidden && step.isOutcome === true;
    const isLit = (this.#pointed ?? this.#focused) === step.title;
    return html`<li tabindex="0" class=${isLit ? "lit" : ""}
      @pointerenter=${() => this.#light(step.title, this.#focused)} @pointerleave=${() => this.#light(undefined, this.#focused)}
      @focus=${() => this.#light(undefined, step.title)} @blur=${() => this.#light(this.#pointed, undefined)}>
      <h3>${translate(step.title)}</h3>
      ${step.note ? html`<p class="hint">${richText(translate(step.note))}</p>` : nothing}
      <div class=${step.isCompact ? "equations compact" : "equations"}>${step.equations.map((line) => equation(line, isHidden))}</div>
    </li>`;
  }

  #light(pointed: MessageKey | undefined, focused: MessageKey | undefined): void {
    this.#pointed = pointed;
    this.#focused = focused;
    const arrows = this.#steps.find(({ title }) => title === (pointed ?? focused))?.arrows ?? [];
    if (arrows.join() === this.session.highlighted.join()) return;
    this.session.highlight(...arrows);
  }
}

define("carom-solution", SolutionPanel);
