import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Worded, WordedEvent } from "../../../model/format/worded.ts";
import { openPanel } from "../../../model/lab/intents.ts";
import { solutionIn, stagingIn } from "../../../model/lab/problem.ts";
import { eventsAfter, eventsBefore } from "../../../model/worded/chain.ts";
import { addAfter, addBefore, setPlane } from "../../../model/worded/edits.ts";
import { solvedAlready } from "../../../model/worded/solve.ts";
import { System } from "../../../model/worded/system.ts";
import { eventTitle, ProblemWords } from "../../../model/worded/words.ts";
import { button, checkbox, menu, polarChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { hiddenNote } from "../../widgets/notes.ts";
import { richText } from "../../widgets/rich-text.ts";
import { mathStyles } from "../solve/mathml.ts";
import { editing, eventForm } from "./event.ts";
import { findings } from "./findings.ts";

/** A problem as a book words it: what is given is typed in, and the rest is found. */
export class ProblemPanel extends LabElement {
  static override styles = [
    mathStyles,
    css`
      section { gap: var(--space-1); padding-top: var(--space-1); border-top: 1px solid var(--grid); }
      .given { display: grid; grid-template-columns: minmax(0, 1fr) auto minmax(6em, 36%) 2.7em; gap: 0.4em; align-items: center; padding: 1px 0; }
      .given > .hint:first-child { line-height: 1.15; }
      .given small { font-size: 0.78em; white-space: nowrap; }
      .given input[type="text"] { width: 100%; min-height: 1.9em; padding: 0 0.4em; direction: ltr; text-align: end; text-overflow: ellipsis; }
      input::placeholder { color: var(--muted); opacity: 1; }
      input.found:placeholder-shown { border-style: dashed; }
      input.found::placeholder { color: var(--after); font-size: 0.92em; }
      select { text-overflow: ellipsis; }
      .menus select { width: 9em; }
      section > div:last-child > select { width: 12.5em; }
      .callout { overflow-x: auto; }
    `,
  ];

  protected override onFrame(): void {}

  protected override render(): unknown {
    const { lab, say } = this;
    const { worded } = lab.doc;
    if (!worded) return nothing;
    if (lab.shown.isHidden) return hiddenNote(lab);
    const verdict = solvedAlready(worded);
    const words = new ProblemWords(System.of(worded), lab.words);
    const { sheets } = words.system;
    const canBePlane =
      worded.plane || sheets.every(({ event }) => !/strike|swing|spring/.test(event.kind));
    const content = html`<div class="stack">
      <p class="hint">${say("problem.hint")}</p>
      ${sheets.map((sheet) => eventForm(lab, words, sheet))}
      <div class="row menus">${this.#additions(worded)}</div>
      <div class="row">
        ${canBePlane ? checkbox(lab, say("problem.plane"), worded.plane === true, (isOn) => editing(lab, setPlane(isOn))) : nothing}
        ${worded.plane ? polarChoice(lab) : nothing}
      </div>
      <div class="callout stack" role="status">${verdict ? findings(lab, words, verdict) : html`<p>${say("lab.seeking")}</p>`}</div>
      ${lab.shows("solution") ? html`<div>${button(lab, "problem.working", () => openPanel(lab, "solution"))}</div>` : nothing}
      ${verdict?.solutions[0] ? this.#figureNote(words) : nothing}
    </div>`;
    return keyed(lab.work.id, content);
  }

  #additions(worded: Worded): unknown[] {
    const { lab, say } = this;
    const list = (isBefore: boolean, events: readonly WordedEvent[]): unknown => {
      const options = events.map(
        (event, at) => [`${at + 1}`, eventTitle(event, worded, say, isBefore)] as const,
      );
      const add = (number: string): void =>
        editing(lab, (isBefore ? addBefore : addAfter)(events[Number(number) - 1] as WordedEvent));
      return events[0]
        ? menu(say(isBefore ? "problem.first" : "problem.then"), options, add)
        : nothing;
    };
    return [list(true, eventsBefore(worded)), list(false, eventsAfter(worded))];
  }

  #figureNote(words: ProblemWords): TemplateResult {
    const { lab, say } = this;
    const staging = stagingIn(lab.doc);
    if (!staging)
      return html`<div class="row"><span class="hint">${say("problem.edited")}</span> ${button(lab, "problem.show", () => editing(lab, (worded) => worded))}</div>`;
    const left = words.system.sheets.filter(({ place }) => !staging.shown.includes(place));
    const events = new Intl.ListFormat(lab.words.language).format(
      left.map((sheet) => words.eventTitle(sheet)),
    );
    const letters = [...(solutionIn(lab.doc)?.calculation.letters ?? [])].map(
      ([letter, { number }]) => `${words.system.symbolOf(letter)} = ${words.numbers.brief(number)}`,
    );
    return html`<p class="hint">${say("problem.figure")} ${letters[0] ? richText(say("problem.figure.letters", { letters: letters.join(`${words.numbers.separator} `) })) : nothing} ${left[0] ? say("problem.notShown", { events }) : nothing}</p>`;
  }
}

defineTag("carom-problem", ProblemPanel);
