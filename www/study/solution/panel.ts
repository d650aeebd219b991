import { css, html, nothing, type TemplateResult } from "lit";
import type { MessageKey } from "../../locales/index.ts";
import type { Encounter } from "../../shown/encounter.ts";
import { controlStyles } from "../../widgets/control-styles.ts";
import { polarChoice } from "../../widgets/controls.ts";
import { define, LabElement } from "../../widgets/lab-element.ts";
import { richText } from "../../widgets/rich-text.ts";
import { hiddenNote, labFrameNote } from "../widgets.ts";
import { row, type Sum } from "./mathml.ts";
import { stepsOf } from "./steps.ts";
import { type Equation, type Step, Working } from "./working.ts";

const MOST_NAMED = 8;
const MOST_LISTED = 12;
/** Formulas are slow to lay out, and in a crowd they are new at every refresh. */
const MOST_LISTED_IN_CROWD = 3;

/** MathML never breaks a line, so each side, or each term of a sum, is a formula of its own. */
function equation({ name, law, working, value = "?", isApproximate }: Equation): TemplateResult {
  const side = (formula: Sum | undefined, role: string, sign = "="): unknown =>
    formula &&
    [formula]
      .flat()
      .map(
        (term, at) =>
          html`<math class=${at ? "further" : role} displaystyle="true">${row`${row``} ${at ? "+" : sign} ${term}`}</math>`,
      );
  return html`<div class="equation">
    <math displaystyle="true">${row`${name}`}</math>
    <div>${side(law, "law")}${side(working, "working")}${side(value, "value", isApproximate ? "≈" : "=")}</div>
  </div>`;
}

/** The worked solution of the collision on show. */
class SolutionPanel extends LabElement {
  static override styles = [
    controlStyles,
    css`
      ol { margin: 0; padding: 0; list-style: none; counter-reset: step; }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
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
      .minus { padding: 0 0.2em; }
      .minus:first-child { padding: 0; }
      .function { padding: 0 0.15em; }
      math { flex: none; font-family: "Cambria Math", "STIX Two Math", math; font-size: 1.08em; }
      .vector { font-weight: 700; }
      @container (width < 420px) {
        math { font-size: 0.96em; }
        .compact { display: flex; flex-wrap: wrap; }
      }
    `,
  ];

  /** A question adds its own steps round those of the impact. */
  withOwnSteps = (steps: Step[], _: Working): Step[] => steps;
  #steps: Step[] = [];
  /** Titles, since the steps themselves are made anew for each collision. */
  #pointed: MessageKey | undefined;
  #focused: MessageKey | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A removed step hears neither of the pointer leaving nor of its blur.
    const { focus } = this.lab;
    if (focus.highlighted.length > 0) queueMicrotask(() => focus.highlight());
  }

  protected override render(): TemplateResult {
    const { shown, words } = this.lab;
    const encounter =
      shown.encounter?.kind === "parting" || shown.encounter?.contacts[0].kind === "pocket"
        ? undefined
        : shown.encounter;
    const mostListed = shown.isForecast ? MOST_LISTED : MOST_LISTED_IN_CROWD;
    const work = encounter && new Working(words, encounter, mostListed);
    const others = work ? work.movers.length - work.listed.length : 0;
    this.#steps = work ? this.withOwnSteps(stepsOf(work, shown.hasTotals), work) : [];
    if (!encounter)
      return html`<p class="hint">${words.translate(shown.encounter?.contacts[0].kind === "pocket" ? "solution.pocket" : "solution.none")}</p>`;
    return html`<div class="stack">
      ${this.#heading(encounter)}
      <ol>${this.#steps.map((step) => this.#step(step, encounter))}</ol>
      ${others > 0 ? html`<p class="hint">${words.translate("results.others", { count: String(others) })}</p>` : nothing}
    </div>`;
  }

  /** Another collision may have other steps, or other arrows for the same step. */
  protected override updated(): void {
    this.#light(this.#pointed, this.#focused);
  }

  #heading({ indices, time, movers, contacts }: Encounter): TemplateResult {
    const { lab } = this;
    const { words } = lab;
    const title = words.translate("solution.title", {
      number: String((indices[0] ?? 0) + 1),
      time: words.time(time),
    });
    // The symbols carry a disc's number, which a long name has taken the place of.
    const discs = movers.map(
      ({ id }) =>
        words.bodyTitle(id) + (words.subscript(id) === words.bodyName(id) ? "" : ` (${id + 1})`),
    );
    const obstacles = contacts
      .filter(({ isObstacle }) => isObstacle)
      .map((contact) => words.partnerTitle(contact));
    const names = [...discs, ...new Set(obstacles)];
    const listed = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "…"] : names;
    return html`<div>
      <h2>${title}</h2>
      <p class="hint">${new Intl.ListFormat(words.language).format(listed)}. ${words.translate("solution.hint")}</p>
      ${labFrameNote(lab)} ${hiddenNote(lab)} ${polarChoice(lab)}
    </div>`;
  }

  #step(step: Step, { contacts: [{ a, b }] }: Encounter): TemplateResult {
    const { translate } = this.lab.words;
    const numbers = { a: this.lab.words.subscript(a.id), b: this.lab.words.subscript(b?.id ?? 0) };
    const isLit = (this.#pointed ?? this.#focused) === step.title;
    return html`<li tabindex="0" class=${isLit ? "lit" : ""}
      @pointerenter=${() => this.#light(step.title, this.#focused)} @pointerleave=${() => this.#light(undefined, this.#focused)}
      @focus=${() => this.#light(undefined, step.title)} @blur=${() => this.#light(this.#pointed, undefined)}>
      <h3>${translate(step.title)}</h3>
      ${step.note ? html`<p class="hint">${richText(translate(step.note, numbers))}</p>` : nothing}
      <div class=${step.isCompact ? "equations compact" : "equations"}>${step.equations.map(equation)}</div>
    </li>`;
  }

  #light(pointed: MessageKey | undefined, focused: MessageKey | undefined): void {
    this.#pointed = pointed;
    this.#focused = focused;
    const arrows = this.#steps.find(({ title }) => title === (pointed ?? focused))?.arrows ?? [];
    if (arrows.join() === this.lab.focus.highlighted.join()) return;
    this.lab.focus.highlight(...arrows);
  }
}

define("carom-solution", SolutionPanel);
