import { css, html, noChange, nothing, type TemplateResult } from "lit";
import type { MessageKey } from "../../../../base/text/index.ts";
import type { Encounter } from "../../../../model/quantities/encounter.ts";
import { polarChoice } from "../../../widgets/controls.ts";
import { LabElement, reactive, tag } from "../../../widgets/element.ts";
import { frameNote, hiddenNote } from "../../../widgets/notes.ts";
import { richText } from "../../../widgets/rich-text.ts";
import { type Formula, row, type Sum } from "./mathml.ts";
import { stepsOf } from "./steps.ts";
import { type Equation, type Step, Working } from "./working.ts";

const MOST_NAMED = 8;
/** Further discs of one impact are left out of every step but the checks. */
const MOST_LISTED = 12;
/** Formulas are slow to lay out, and in a crowd they are new at every refresh. */
const MOST_LISTED_IN_CROWD = 3;

/** MathML never breaks a line, so each side, or each term of a sum, is a formula of its own. */
function equation({ name, law, working, value = "?", isApproximate }: Equation): TemplateResult {
  const side = (formula: Sum | undefined, role: string, sign = "="): unknown => {
    const math = (term: Formula, at: number) =>
      html`<math class=${at ? "further" : role} displaystyle="true">${row`${row``} ${at ? "+" : sign} ${term}`}</math>`;
    return formula && [formula].flat().map(math);
  };
  return html`<div class="equation">
    <math displaystyle="true">${row`${name}`}</math>
    <div>${side(law, "law")}${side(working, "working")}${side(value, "value", isApproximate ? "≈" : "=")}</div>
  </div>`;
}

/** The worked solution of the collision on show. */
@tag("carom-solution")
export class SolutionPanel extends LabElement {
  static override styles = css`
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
  `;

  /** A question adds its own steps round those of the impact. */
  withOwnSteps = (steps: Step[], _: Working): Step[] => steps;
  #work: Working | undefined;
  #steps: Step[] = [];
  /** A crowd's figure leaves little of a frame, so its steps are written one to a frame: this one next. */
  #turn: number | undefined;
  #request = 0;
  /** Titles, since the steps themselves are made anew for each collision. */
  #pointed: MessageKey | undefined;
  #focused: MessageKey | undefined;

  /** How many equations have been unfolded in front of a class. */
  @reactive accessor #lines = 1;

  /** Shows one more line, or one fewer. Returns false if there is none to show or to take away. */
  unfold(direction: 1 | -1): boolean {
    const lines = this.#lines + direction;
    if (lines < 1 || lines > this.#steps.flatMap(({ equations }) => equations).length) return false;
    this.#lines = lines;
    return true;
  }

  get #stepsOnShow(): Step[] {
    if (!this.lab.focus.isPresenting) return this.#steps;
    let left = this.#lines;
    return this.#steps.flatMap((step) => {
      const shown = left > 0 ? [{ ...step, equations: step.equations.slice(0, left) }] : [];
      left -= step.equations.length;
      return shown;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A removed step hears neither of the pointer leaving nor of its blur.
    const { focus } = this.lab;
    if (focus.highlighted.length > 0) queueMicrotask(() => focus.highlight());
  }

  protected override render(): TemplateResult {
    const { shown, words } = this.lab;
    const isPocket = shown.encounter?.contacts[0].kind === "pocket";
    const encounter =
      isPocket || shown.encounter?.kind === "parting" ? undefined : shown.seenEncounter;
    if (!encounter) {
      this.#work = this.#turn = undefined;
      this.#steps = [];
      return html`<p class="hint">${words.translate(isPocket ? "solution.pocket" : "solution.none")}</p>`;
    }
    const work = this.#workOn(encounter);
    const others = work.movers.length - work.listed.length;
    return html`<div class="stack">
      ${this.#heading(work.encounter)}
      <ol aria-busy=${this.#isWriting}>${this.#stepsOnShow.map((step, at) => this.#step(step, at, work.encounter))}</ol>
      ${others > 0 ? html`<p class="hint">${words.translate("results.others", { count: others })}</p>` : nothing}
    </div>`;
  }

  protected override updated(): void {
    if (this.lab.focus.isPresenting)
      this.renderRoot.querySelector("li:last-child")?.scrollIntoView({ block: "nearest" });
    // Another collision may have other steps, or other arrows for the same step.
    this.#light(this.#pointed, this.#focused);
    cancelAnimationFrame(this.#request);
    if (this.#turn === undefined || !this.#isWriting) return;
    this.#turn++;
    this.#request = requestAnimationFrame(() => this.requestUpdate());
  }

  get #isWriting(): boolean {
    return this.#turn !== undefined && this.#turn < this.#steps.length;
  }

  #workOn(encounter: Encounter): Working {
    const { shown, words, playback } = this.lab;
    const old = this.#work;
    // In play there is always a newer impact, and the last steps would never get their turn.
    const goesOn = old?.encounter === encounter || (playback.isPlaying && this.#isWriting);
    if (!shown.isForecast && old?.words === words && goesOn) return old;
    const most = shown.isForecast ? MOST_LISTED : MOST_LISTED_IN_CROWD;
    const work = new Working(words, encounter, most, this.lab.doc.scene.pivots);
    this.#work = work;
    this.#steps = this.withOwnSteps(stepsOf(work, shown.hasTotals), work);
    // Working them out takes the first turn.
    this.#turn = shown.isForecast ? undefined : -1;
    return work;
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
      ${frameNote(lab)} ${hiddenNote(lab)} ${polarChoice(lab)}
    </div>`;
  }

  #step(step: Step, at: number, encounter: Encounter): unknown {
    const turn = this.#turn ?? at;
    if (at > turn) return noChange;
    const isLit = (this.#pointed ?? this.#focused) === step.title;
    return html`<li tabindex="0" class=${isLit ? "lit" : ""}
      @pointerenter=${() => this.#light(step.title, this.#focused)} @pointerleave=${() => this.#light(undefined, this.#focused)}
      @focus=${() => this.#light(undefined, step.title)} @blur=${() => this.#light(this.#pointed, undefined)}>
      ${at === turn ? this.#contents(step, encounter) : noChange}
    </li>`;
  }

  #contents(step: Step, { contacts: [{ a, b }] }: Encounter): TemplateResult {
    const { say } = this;
    const numbers = { a: this.lab.words.subscript(a.id), b: this.lab.words.subscript(b?.id ?? 0) };
    return html`<h3>${say(step.title)}</h3>
      ${step.note ? html`<p class="hint">${richText(say(step.note, numbers))}</p>` : nothing}
      <div class=${step.isCompact ? "equations compact" : "equations"}>${step.equations.map(equation)}</div>`;
  }

  #light(pointed: MessageKey | undefined, focused: MessageKey | undefined): void {
    this.#pointed = pointed;
    this.#focused = focused;
    const arrows = this.#steps.find(({ title }) => title === (pointed ?? focused))?.arrows ?? [];
    if (arrows.join() === this.lab.focus.highlighted.join()) return;
    this.lab.focus.highlight(...arrows);
  }
}
