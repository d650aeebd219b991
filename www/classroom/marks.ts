import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { csvFile } from "../files/csv.ts";
import { download } from "../files/download.ts";
import { MOST_BYTES } from "../files/limits.ts";
import { fileName } from "../files/scene-file.ts";
import { xlsxFile } from "../files/xlsx.ts";
import type { Attempt } from "../homework/attempt.ts";
import { type Awards, awardKey, ClassMarks } from "../homework/class-marks.ts";
import { codesIn } from "../homework/code-text.ts";
import { type Assignment, type Column, LIMITS } from "../homework/format.ts";
import type { Verdict } from "../homework/marking.ts";
import { QuestionWords } from "../homework/wording.ts";
import { Refusal } from "../locales/refusal.ts";
import { without } from "../maths/lists.ts";
import { define } from "../widgets/lab-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { ClassroomElement } from "./base.ts";
import { prompt, statement } from "./statement.ts";

const MOST_WRONG_ANSWERS = 3;

export interface Inbox {
  codes: readonly string[];
  awards: Awards;
}

/** Takes a class's hand-ins, and shows their marks. */
export class MarksView extends ClassroomElement {
  static override properties = {
    assignment: { attribute: false },
    codes: { attribute: false },
    awards: { attribute: false },
    onEdit: { attribute: false },
  };
  static override styles = [
    ...ClassroomElement.styles,
    css`
      tbody tr { border-top: 1px solid var(--grid); }
      tbody th { color: var(--ink); overflow-wrap: anywhere; min-width: 6em; }
      tbody th button { border: 0; background: none; padding: 0; text-align: start; text-decoration: underline; white-space: normal; }
    `,
  ];

  declare assignment: Assignment;
  declare codes: Inbox["codes"];
  declare awards: Awards;
  declare onEdit: (changes: Partial<Inbox>) => void;
  #marks: ClassMarks | undefined;
  /** The student whose work is open. */
  #picked: Attempt | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("assignment") && !changed.has("codes")) return;
    const marks = new ClassMarks(this.assignment, this.codes, this.language);
    this.#marks = undefined;
    this.inSlices(marks.mark()).then(
      (isDone) => {
        if (isDone) this.#marks = marks;
        this.requestUpdate();
      },
      (error) => this.act(() => Promise.reject(error)),
    );
  }

  /** Each text is pasted, or a file's. One that holds no code is named, and the rest are taken. */
  #take(texts: readonly (readonly [name: string, text: string])[]): void {
    const found = texts.map(([, text]) => codesIn(text));
    const codes = [...this.codes, ...found.flat()];
    if (codes.length > LIMITS.handIns)
      throw new Refusal("marks.tooMany", { limit: `${LIMITS.handIns}` });
    this.onEdit({ codes });
    const empty = texts.filter((_, index) => found[index]?.length === 0).map(([name]) => name);
    if (empty[0]) this.notify(this.say("marks.noCode", { names: empty.join(", ") }), true);
  }

  async takeFiles(files: readonly File[]): Promise<void> {
    const read = async (file: File) => [file.name, await file.slice(0, MOST_BYTES).text()] as const;
    await this.act(async () => this.#take(await Promise.all(files.map(read))));
  }

  #takePasted(): void {
    const box = this.renderRoot.querySelector("textarea") as HTMLTextAreaElement;
    this.#take([[this.say("marks.pasted"), box.value]]);
    if (codesIn(box.value)[0]) box.value = "";
  }

  #table(marks: ClassMarks): TemplateResult {
    const { awards, numbers, say } = this;
    const { columns, attempts } = marks;
    const cell = (attempt: Attempt, column: Column): TemplateResult => {
      const verdict = attempt.verdict(column.question, column.index);
      const given = marks.marksOf(attempt, column, awards);
      const look = verdict === "right" || verdict === "written" ? "" : "error";
      return html`<td class=${look} title=${say(`slip.${verdict}`)}>${verdict === "blank" && !given ? "–" : given === undefined ? "?" : numbers.brief(given)}</td>`;
    };
    const mean = (of: (attempt: Attempt) => number | undefined): TemplateResult => {
      const known = attempts.flatMap((attempt) => of(attempt) ?? []);
      return html`<td>${known.length > 0 ? numbers.fixed(known.reduce((a, b) => a + b) / known.length, 1) : "?"}</td>`;
    };
    const pick = async (attempt: Attempt): Promise<void> => {
      this.#picked = attempt;
      this.requestUpdate();
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>("#work")?.focus();
    };
    return html`<div class="scrolls" tabindex="0"><table>
      <caption>${say("marks.count", { count: `${attempts.length}` })}</caption>
      <thead><tr><th scope="col">${say("marks.student")}</th>${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}
        <th scope="col">${say("marks.total")} (${numbers.brief(marks.mostMarks)})</th></tr></thead>
      <tbody>${attempts.map(
        (
          attempt,
        ) => html`<tr><th scope="row"><button @click=${() => pick(attempt)}>${attempt.student}</button></th>${columns.map((column) => cell(attempt, column))}
          <td><strong>${numbers.brief(marks.totalOf(attempt, awards))}</strong></td></tr>`,
      )}</tbody>
      <tfoot><tr><th scope="row">${say("marks.mean")}</th>${columns.map((column) => mean((attempt) => marks.marksOf(attempt, column, awards)))}
        ${mean((attempt) => marks.totalOf(attempt, awards))}</tr></tfoot>
    </table></div>`;
  }

  #wrongAnswers(marks: ClassMarks, column: Column): unknown {
    const { part, label } = column;
    const name = (answer: Verdict | number): string => {
      if (typeof answer === "string") return this.say(`slip.${answer}`);
      return `“${part.kind === "choice" ? part.options[answer] : this.numbers.brief(answer)}”`;
    };
    const commonest = marks.wrongAnswers(column).slice(0, MOST_WRONG_ANSWERS);
    const text = commonest.map(([answer, count]) => `${name(answer)} (${count})`).join("; ");
    return text ? html`<li><strong>${label}</strong> ${text}</li>` : nothing;
  }

  #markBox(marks: ClassMarks, attempt: Attempt, column: Column): TemplateResult {
    return html`${this.numberBox({
      label: `${attempt.student} ${column.label}`,
      value: marks.marksOf(attempt, column, this.awards),
      limits: { min: 0, max: column.part.marks },
      isBare: true,
      apply: (value) =>
        this.onEdit({ awards: { ...this.awards, [awardKey(attempt, column)]: value } }),
    })} / ${this.numbers.brief(column.part.marks)}`;
  }

  /** One student's questions, with their answers beside the right ones. */
  #work(marks: ClassMarks, attempt: Attempt): TemplateResult {
    const { say } = this;
    const row = (column: Column): TemplateResult => {
      const { question, index, part } = column;
      const version = attempt.version(question);
      const words = new QuestionWords(version.template, this.language);
      const [response] = attempt.answer(question, index) ?? [];
      const key = words.answer(part, version);
      return html`${index === 0 ? html`<div class="part">${statement(words, attempt, question)}</div>` : nothing}
        <div class="row"><div class="grow">${prompt(words, attempt, question, index)}
          <p class="text"><strong>${response === undefined ? "–" : words.response(part, version, response)}</strong>
            (${say(`slip.${attempt.verdict(question, index)}`)}) ${key && html`${say("marks.key")}: ${richText(key)}`}</p></div>
          ${this.#markBox(marks, attempt, column)}</div>`;
    };
    const remove = (): void =>
      this.onEdit({ codes: this.codes.filter((code) => code !== marks.codes.get(attempt)) });
    return html`<section class="card stack" id="work" tabindex="-1">
      <div class="row spread"><h2>${attempt.student}</h2>${this.button("marks.removeHandIn", remove, "small")}</div>
      ${marks.columns.map(row)}
    </section>`;
  }

  #written(marks: ClassMarks, column: Column): unknown {
    const { question, index, part, label } = column;
    const row = (attempt: Attempt): TemplateResult => html`<div class="row part">
      <p class="grow text"><strong>${attempt.student}:</strong> ${attempt.answer(question, index)?.[0]}</p>
      ${this.#markBox(marks, attempt, column)}
    </div>`;
    const writers = marks.attempts.filter(
      (attempt) => attempt.verdict(question, index) === "written",
    );
    return writers[0]
      ? html`<section class="card stack"><h2>${this.say("marks.written", { label })}</h2><p class="hint text">${part.text}</p>${writers.map(row)}</section>`
      : nothing;
  }

  #results(marks: ClassMarks): TemplateResult {
    const { say } = this;
    const save = (extension: string, write: typeof xlsxFile) => () =>
      download(
        fileName(`${this.assignment.title} ${say("desk.tab.marks")}`, extension),
        write(marks.sheet(this.awards, this.language)),
      );
    return html`<section class="card stack">
        <div class="row">${this.button("collisions.saveXlsx", save("xlsx", xlsxFile), "primary")} ${this.button("collisions.save", save("csv", csvFile))}</div>
        ${this.#table(marks)}
        <p class="hint">${say("marks.pick")}</p>
        <h3>${say("marks.wrongAnswers")}</h3>
        <ul>${marks.columns.map((column) => this.#wrongAnswers(marks, column))}</ul>
      </section>
      ${this.#picked && marks.codes.has(this.#picked) ? keyed(this.#picked, this.#work(marks, this.#picked)) : nothing}
      ${marks.columns.map((column) => this.#written(marks, column))}`;
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const marks = this.#marks;
    const problems = marks?.problems.map(({ fault, student, place }) => {
      const name = student ?? say("marks.nameless", { number: `${place + 1}` });
      return html`<li>${say(`marks.${fault}`, { name })} ${this.button("marks.remove", () => this.onEdit({ codes: without(this.codes, place) }), "small")}</li>`;
    });
    return html`<div class="stack">
      <section class="card stack">
        ${this.field(say("marks.paste"), html`<textarea rows="3"></textarea>`)}
        <div class="row">
          ${this.button("marks.mark", () => this.#takePasted(), "primary")}
          ${this.fileButton("marks.files", (files) => this.takeFiles(files), true)}
          ${this.codes[0] ? this.button("marks.clear", () => this.onEdit({ codes: [], awards: {} }), "pushed") : nothing}
        </div>
        ${this.notice} ${marks ? nothing : html`<progress aria-label=${say("marks.mark")}></progress>`}
        ${problems?.[0] ? html`<ul class="error" role="status">${problems}</ul>` : nothing}
      </section>
      ${marks?.attempts[0] ? this.#results(marks) : nothing}
    </div>`;
  }
}

define("carom-marks", MarksView);
