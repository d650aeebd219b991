import { html, nothing, type TemplateResult } from "lit";
import { inSlices } from "../../../base/tasks/scheduler.ts";
import { asUnit } from "../../../base/text/units.ts";
import { type Doc, isSameRun } from "../../../model/document/document.ts";
import { settingField } from "../../../model/document/fields.ts";
import { type Problem, solveBackwards } from "../../../model/lab/backwards.ts";
import { namesOnShow } from "../../../model/lab/trials.ts";
import { headingOf, plainHeading } from "../../../model/quantities/headings.ts";
import { type Input, inputsOf } from "../../../model/quantities/inputs.ts";
import { choice } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { hiddenNote, labFrameNote } from "../../widgets/notes.ts";
import { numberField } from "../../widgets/number-field.ts";
import { symbol } from "../../widgets/rich-text.ts";

const LONGEST_ANSWER = 10;
const MOST_ANSWERS = 8;

interface Search {
  doc: Doc;
  question: string;
  answers?: number[] | "any";
}

/** Finds the value of one input that gives a typed outcome. */
export class BackwardsPanel extends LabElement {
  #search: Search | undefined;

  protected override render(): unknown {
    const { lab, say } = this;
    const { doc, words, shown } = lab;
    const encounter =
      shown.isForecast && shown.encounter?.kind !== "parting" ? shown.encounter : undefined;
    if (shown.isHidden) return hiddenNote(lab);
    const inputs = inputsOf(doc, words).filter(({ field }) => !field.limits?.whole);
    const input = inputs.find(({ name }) => name === doc.unknown?.input) ?? inputs[0];
    const outcomes = (encounter ? namesOnShow(lab) : []).flatMap((name) => {
      const heading = headingOf(name, doc, words);
      return heading && !heading.isGiven ? [{ ...heading, name }] : [];
    });
    const outcome = outcomes.find(({ name }) => name === doc.unknown?.outcome) ?? outcomes[0];
    if (!encounter || !input || !outcome) return html`<p class="hint">${say("solution.none")}</p>`;
    const set = (changes: Doc["unknown"]): void =>
      lab.try((now) => ({ ...now, unknown: { ...now.unknown, ...changes } }));
    const [wanted, present] = [doc.unknown?.value, shown.read(outcome.name, false)];
    const inputChoices = inputs.map(
      ({ name, field, symbol }) =>
        [name, plainHeading({ symbol, unit: field.unit ?? "" })] as const,
    );
    const look = {
      name: say("backwards.value"),
      placeholder: present === undefined ? "" : words.quantity(present),
    };
    const sought = { field: input.field, outcome: outcome.name, isAngle: outcome.unit === "°" };
    const problem = wanted === undefined ? undefined : { ...sought, doc, encounter, wanted };
    const outcomeChoices = outcomes.map((each) => [each.name, plainHeading(each)] as const);
    return html`<div class="stack">
      ${labFrameNote(lab)}
      <p>${say("backwards.text", { time: words.time(encounter.time) })}</p>
      <div class="form">
        <span>${say("backwards.unknown")}</span>
        ${choice(say("backwards.unknown"), inputChoices, input.name, (name) => set({ input: name }))}
        <span>${say("backwards.outcome")}</span>
        ${choice(say("backwards.outcome"), outcomeChoices, outcome.name, (name) => set({ outcome: name }))}
        <span>${look.name}</span>
        ${numberField(lab, settingField(["unknown", "value"], asUnit(outcome.unit)), look)}
      </div>
      <div role="status">${problem ? this.#answers(problem, input) : nothing}</div>
    </div>`;
  }

  #answers(problem: Problem, { field, symbol: name }: Input): TemplateResult {
    const { lab, say } = this;
    const { words } = lab;
    const { answers } = this.#searchFor(problem);
    if (!answers) return html`<p class="hint">${say("lab.seeking")}</p>`;
    const values = { name: name.replace("_", "") };
    if (answers === "any" || answers.length === 0)
      return html`<p class="callout">${say(answers === "any" ? "backwards.any" : "backwards.none", values)}</p>`;
    const answer = (value: number): TemplateResult => {
      const given = words.numbers.given(value, LONGEST_ANSWER);
      const text = given.startsWith("≈") ? `≈ ${words.quantity(value)}` : `= ${given}`;
      return html`<div class="row spread">
        <strong>${symbol(name)} ${text} ${field.unit}</strong>
        <button @click=${() => lab.try(field.write(value))}>${say("backwards.use")}</button>
      </div>`;
    };
    return html`<div class="callout stack">${answers.slice(0, MOST_ANSWERS).map(answer)}</div>`;
  }

  #searchFor(problem: Problem): Search {
    const { doc, field, outcome, wanted, encounter } = problem;
    const question = JSON.stringify([field.key, outcome, wanted, encounter.indices[0]]);
    if (this.#search?.question === question && isSameRun(this.#search.doc, doc))
      return this.#search;
    const search: Search = { doc, question };
    this.#search = search;
    const isWanted = (): boolean => search === this.#search && this.isConnected;
    void inSlices(solveBackwards(problem), isWanted).then((answers) => {
      search.answers = answers;
      // One that was given up as the panel left the page starts again if it comes back.
      if (!answers && search === this.#search) this.#search = undefined;
      this.requestUpdate();
    });
    return search;
  }
}

defineTag("carom-backwards", BackwardsPanel);
