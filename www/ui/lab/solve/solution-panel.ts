import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { lastAnswer } from "../../../base/maths/memo.ts";
import { askedIn, solutionIn } from "../../../model/lab/problem.ts";
import type { Encounter } from "../../../model/quantities/encounter.ts";
import { problemSections } from "../../../model/solution/problem-sections.ts";
import { type Section, sectionsOf } from "../../../model/solution/sections.ts";
import { stepsOf } from "../../../model/solution/steps.ts";
import { type Step, Working } from "../../../model/solution/working.ts";
import { ProblemWords } from "../../../model/worded/words.ts";
import { menu, polarChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement, reactive } from "../../widgets/element.ts";
import { frameNote, hiddenNote } from "../../widgets/notes.ts";
import { mathStyles, sectionContents } from "./mathml.ts";
import { EXPORTS, exportSolution } from "./solution-files.ts";

const MOST_NAMED = 8;
/** Further discs of one impact are left out of every step but the checks. */
const MOST_LISTED = 12;
/** Formulas are slow to lay out, and in a crowd they are new at every refresh. */
const MOST_LISTED_IN_CROWD = 3;

/** The worked solution of a worded problem, or else of the collision on show. */
export class SolutionPanel extends LabElement {
  static override styles = [
    mathStyles,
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
  `,
  ];

  /** A question adds its own steps round those of the impact. */
  withOwnSteps = (steps: Step[], _: Working): Step[] => steps;
  #work: Working | undefined;
  #sections: readonly Section[] = [];
  readonly #ofProblem = lastAnswer<Section[]>();
  /** A crowd's figure leaves little of a frame, so its steps are written one to a frame: this one next. */
  #turn: number | undefined;
  #request = 0;
  /** Places in the list, since the sections themselves are made anew for each collision. */
  #pointed: number | undefined;
  #focused: number | undefined;

  /** How many equations have been unfolded in front of a class. */
  @reactive private accessor lines = 1;

  /** Shows one more line, or one fewer. Returns false if there is none to show or to take away. */
  unfold(direction: 1 | -1): boolean {
    const lines = this.lines + direction;
    if (lines < 1 || lines > this.#sections.flatMap((section) => section.lines).length)
      return false;
    this.lines = lines;
    return true;
  }

  get #sectionsOnShow(): readonly Section[] {
    if (!this.lab.focus.isPresenting) return this.#sections;
    let left = this.lines;
    return this.#sections.flatMap((section) => {
      const shown = left > 0 ? [{ ...section, lines: section.lines.slice(0, left) }] : [];
      left -= section.lines.length;
      return shown;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A removed step hears neither of the pointer leaving nor of its blur.
    const { focus } = this.lab;
    if (focus.highlighted.length > 0) queueMicrotask(() => focus.highlight());
  }

  protected override render(): unknown {
    const { shown, words, doc } = this.lab;
    if (doc.worded) return this.#problem();
    const isPocket = shown.encounter?.contacts[0].kind === "pocket";
    const encounter =
      isPocket || shown.encounter?.kind === "parting" ? undefined : shown.seenEncounter;
    if (!encounter) {
      this.#work = this.#turn = undefined;
      this.#sections = [];
      return html`<p class="hint">${words.translate(isPocket ? "solution.pocket" : "solution.none")}</p>`;
    }
    const work = this.#workOn(encounter);
    const others = work.movers.length - work.listed.length;
    return html`<div class="stack">
      ${this.#heading(work.encounter)}
      ${this.#list}
      ${others > 0 ? html`<p class="hint">${words.translate("results.others", { count: others })}</p>` : nothing}
      ${this.#exports(this.#titleOf(work.encounter))}
    </div>`;
  }

  #problem(): unknown {
    const { lab, say } = this;
    const { words } = lab;
    const solution = solutionIn(lab.doc);
    const write = (): Section[] =>
      solution && !lab.shown.isHidden
        ? problemSections(
            new ProblemWords(solution.system, words),
            solution,
            askedIn(lab, solution),
          )
        : [];
    this.#work = this.#turn = undefined;
    this.#sections = this.#ofProblem([solution, words, lab.shown.isHidden], write);
    if (lab.shown.isHidden) return hiddenNote(lab);
    if (!this.#sections[0]) return html`<p class="hint">${say("problem.noWorking")}</p>`;
    return html`<div class="stack">${this.#list} ${this.#exports(words.title)}</div>`;
  }

  get #list(): TemplateResult {
    return html`<ol aria-busy=${this.#isWriting}>${this.#sectionsOnShow.map((section, at) => this.#item(section, at))}</ol>`;
  }

  #exports(title: string): unknown {
    const { lab, say } = this;
    const options = EXPORTS.map((how) => [how, say(`solution.export.${how}`)] as const);
    const take = (how: string): void =>
      lab.attempt(() =>
        exportSolution(lab, title, this.#sections, how as (typeof EXPORTS)[number]),
      );
    return lab.shown.isHidden || lab.focus.isPresenting
      ? nothing
      : html`<div>${menu(say("solution.export"), options, take)}</div>`;
  }

  #titleOf({ indices, time }: Encounter): string {
    const { words } = this.lab;
    return words.translate("solution.title", {
      number: String((indices[0] ?? 0) + 1),
      time: words.time(time),
    });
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
    return this.#turn !== undefined && this.#turn < this.#sections.length;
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
    this.#sections = sectionsOf(this.withOwnSteps(stepsOf(work, shown.hasTotals), work), work);
    // Working them out takes the first turn.
    this.#turn = shown.isForecast ? undefined : -1;
    return work;
  }

  #heading(encounter: Encounter): TemplateResult {
    const { lab } = this;
    const [{ words }, { movers, contacts }] = [lab, encounter];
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
      <h2>${this.#titleOf(encounter)}</h2>
      <p class="hint">${new Intl.ListFormat(words.language).format(listed)}. ${words.translate("solution.hint")}</p>
      ${frameNote(lab)} ${hiddenNote(lab)} ${polarChoice(lab)}
    </div>`;
  }

  #item(section: Section, at: number): unknown {
    const turn = this.#turn ?? at;
    if (at > turn) return noChange;
    return html`<li tabindex="0" class=${(this.#pointed ?? this.#focused) === at ? "lit" : ""}
      @pointerenter=${() => this.#light(at, this.#focused)} @pointerleave=${() => this.#light(undefined, this.#focused)}
      @focus=${() => this.#light(undefined, at)} @blur=${() => this.#light(this.#pointed, undefined)}>
      ${at === turn ? sectionContents(section) : noChange}
    </li>`;
  }

  #light(pointed: number | undefined, focused: number | undefined): void {
    this.#pointed = pointed;
    this.#focused = focused;
    const arrows = this.#sections[pointed ?? focused ?? -1]?.arrows ?? [];
    if (arrows.join() === this.lab.focus.highlighted.join()) return;
    this.lab.focus.highlight(...arrows);
  }
}

defineTag("carom-solution", SolutionPanel);
