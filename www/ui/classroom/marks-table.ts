import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { download, fileName, saveText } from "../../base/files/download.ts";
import type { Cell } from "../../base/files/sheet.ts";
import { indices } from "../../base/maths/lists.ts";
import { timeText } from "../../base/text/time.ts";
import type { Attempt } from "../../model/activity/attempt.ts";
import { isChoice, LIMITS } from "../../model/activity/format.ts";
import { isWritten } from "../../model/activity/parts/index.ts";
import type { Verdict } from "../../model/activity/parts/kind.ts";
import { hasTrials } from "../../model/activity/sitting.ts";
import type { ClassMarks, Row, Survey } from "../../model/classroom/class-marks.ts";
import type { Desk } from "../../model/classroom/desk.ts";
import { commentOn } from "../../model/classroom/markbook.ts";
import { marksSheet, trialsOf, trialsSheet, wordsAt } from "../../model/classroom/marks-sheet.ts";
import { nameKey } from "../../model/classroom/names.ts";
import type { Register } from "../../model/classroom/register.ts";
import { isDated } from "../../model/classroom/released.ts";
import {
  type Returning,
  reportOn,
  reportsZip,
  withComments,
} from "../../model/classroom/report.ts";
import type { MarkedColumn, Script } from "../../model/classroom/script.ts";
import { prompt, statement, stepTitle } from "../lab/lesson/statement.ts";
import { choice, copyText, typedIn } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { saveSheet } from "../widgets/saving.ts";
import { cells, table } from "../widgets/tables.ts";

const MOST_WRONG_ANSWERS = 3;
const ROWS_ON_A_PAGE = 50;
const PAUSE_MS = 400;

/** A class's marks, one student's work, and the written answers. */
export class MarksTable extends FormElement {
  static override styles = css`
    tbody tr { border-top: 1px solid var(--grid); }
    tbody th { color: var(--ink); overflow-wrap: anywhere; min-width: 6em; }
    tbody th button { border: 0; background: none; padding: 0; text-align: start; text-decoration: underline; white-space: normal; }
  `;

  @reactive accessor desk!: Desk;
  @reactive accessor marks!: ClassMarks;
  /** These are set together with `marks`. */
  declare survey: Survey;
  declare register: Register | undefined;
  /** The `nameKey` of the student whose work is open. */
  @reactive private accessor picked: string | undefined;
  @reactive private accessor page = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;

  get #rows(): Row[] {
    const { rows } = this.marks;
    const first = Math.min(this.page, Math.ceil(rows.length / ROWS_ON_A_PAGE) - 1) * ROWS_ON_A_PAGE;
    return rows.slice(first, first + ROWS_ON_A_PAGE);
  }

  #pager(): unknown {
    const { rows } = this.marks;
    if (rows.length <= ROWS_ON_A_PAGE) return nothing;
    const pages = indices(Math.ceil(rows.length / ROWS_ON_A_PAGE)).map((page) => {
      const own = rows.slice(page * ROWS_ON_A_PAGE, (page + 1) * ROWS_ON_A_PAGE);
      return [page, `${own[0]?.name} – ${own.at(-1)?.name}`] as const;
    });
    return choice(this.say("marks.page"), pages, this.page, (page) => (this.page = page));
  }

  #table(): TemplateResult {
    const { marks, numbers, say } = this;
    const { columns, rows } = marks;
    const cell = (script: Script, column: MarkedColumn): TemplateResult => {
      const { verdict } = marks.entryOf(script, column);
      const given = marks.marksOf(script, column);
      const look = verdict === "right" || verdict === "written" ? "" : "error";
      return html`<td class=${look} title=${say(`slip.${verdict}`)}>${verdict === "blank" && !given ? "–" : given === undefined ? "?" : marks.isPractice ? (given ? "✓" : "✗") : numbers.brief(given)}</td>`;
    };
    const pick = async (name: string): Promise<void> => {
      this.picked = nameKey(name);
      (await this.rendered("#work"))?.focus();
    };
    const row = ({ name, script, scripts }: Row): TemplateResult => html`<tr>
      <th scope="row"><button @click=${() => pick(name)}>${name}</button>
        ${scripts[1] ? html`<small class="hint">${say("marks.several", { count: `${scripts.length}` })}</small>` : nothing}</th>
      ${columns.map((column) => cell(script, column))}
      <td><strong>${marks.isPractice ? script.finished.map((number) => say("desk.stepNumber", { number: `${number}` })).join(", ") || "–" : numbers.brief(marks.totalOf(script))}</strong></td></tr>`;
    return html`<div class="scrolls" tabindex="0"><table>
      <caption>${say("marks.count", { count: `${rows.length}` })}</caption>
      <thead><tr><th scope="col">${say("marks.student")}</th>${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}
        <th scope="col">${marks.isPractice ? say("marks.finished") : `${say("marks.total")} (${numbers.brief(marks.mostMarks)})`}</th></tr></thead>
      <tbody>${this.#rows.map(row)}</tbody>
      <tfoot ?hidden=${marks.isPractice}><tr><th scope="row">${say("marks.mean")}</th>${this.survey.means.map((mean) => html`<td>${mean === undefined ? "?" : numbers.fixed(mean, 1)}</td>`)}</tr></tfoot>
    </table></div>`;
  }

  #wrongAnswers(column: MarkedColumn, at: number): unknown {
    const { part, label } = column;
    const name = (answer: Verdict | number): string => {
      if (typeof answer === "string") return this.say(`slip.${answer}`);
      return `“${isChoice(part) ? (part.options[answer] ?? this.say("marks.removedOption")) : this.numbers.brief(answer)}”`;
    };
    const commonest = (this.survey.wrongAnswers[at] ?? []).slice(0, MOST_WRONG_ANSWERS);
    const text = commonest.map(([answer, count]) => `${name(answer)} (${count})`).join("; ");
    return text ? html`<li><strong>${label}</strong> ${text}</li>` : nothing;
  }

  #markBox(row: Row, column: MarkedColumn): TemplateResult {
    const { marks, desk } = this;
    const box = this.numberBox({
      label: `${row.name} ${column.label}`,
      value: marks.marksOf(row.script, column),
      limits: { min: 0, max: column.part.marks },
      isBare: true,
      apply: (value) => desk.award(marks, row, column, value),
    });
    return html`${box} / ${this.numbers.brief(column.part.marks)}`;
  }

  /** Each of a student's hand-ins: which one counts, whose it is, and a way to remove it. */
  #handIns(row: Row): TemplateResult {
    const { desk, marks, say } = this;
    const { scripts, name } = row;
    const seeds = [...new Set(scripts.map(({ sitting }) => sitting.seed).reverse())];
    const entry = (script: Script, at: number): TemplateResult => {
      const { handedInAt, seed } = script.sitting;
      const text = say("marks.handIn", {
        time: isDated(handedInAt) ? timeText(handedInAt, this.language) : say("marks.undated"),
        attempt: `${seeds.indexOf(seed) + 1}`,
        tries: `${script.tries}`,
        total: this.numbers.brief(marks.totalOf(script)),
      });
      const counts = html`<label class="choice grow"><input type="radio" name="counts" .checked=${script === row.script}
        @change=${() => desk.choose(row, at === 0 ? undefined : script.code)}>${text}</label>`;
      const assign = (event: Event): void => {
        const owner = typedIn(event).trim();
        if (nameKey(owner)) desk.assign([script.code], owner);
      };
      return html`<div class="row small">${scripts[1] ? counts : html`<p class="grow hint">${text}</p>`}
        <input aria-label=${say("marks.owner")} title=${say("marks.owner")} maxlength=${LIMITS.name} .value=${name} @change=${assign}>
        ${this.button("marks.removeHandIn", () => desk.setRemoved([script.code], true))}</div>`;
    };
    return html`${scripts[1] ? html`<p class="hint">${say("marks.rule")}</p>` : nothing} ${repeat(scripts, ({ code }) => code, entry)}`;
  }

  /** One student's questions, with their answers beside the right ones. */
  #work(row: Row): TemplateResult {
    const { say, marks } = this;
    const answer = (column: MarkedColumn): TemplateResult => {
      const { place, verdict } = marks.entryOf(row.script, column);
      if (!place)
        return html`<div class="row part"><p class="grow hint">${say("marks.notAsked", { label: column.label })}</p>${this.#markBox(row, column)}</div>`;
      const { attempt, question, index } = place;
      const { words, given, key } = wordsAt(place, this.language);
      return html`${column.index === 0 ? html`<div class="part">${statement(words, attempt, question)}</div>` : nothing}
        <div class="row"><div class="grow">${prompt(words, attempt, question, index)}
          <p class="text"><strong>${isWritten(column.part) ? (given ?? "–") : richText(given ?? "–")}</strong>
            (${say(`slip.${verdict}`)}) ${key && html`${say("marks.key")}${say("text.colon")} ${richText(key)}`}</p></div>
          ${this.#markBox(row, column)}</div>`;
    };
    return html`<section class="card stack" id="work" tabindex="-1">
      <h2>${row.name}</h2> ${this.#handIns(row)} ${keyed(row.script.code, marks.columns.map(answer))}
      ${row.script.attempt.assignment.questions.map((_, index) => this.#trials(row.script.attempt, index))}
      ${this.#comment(row)}
    </section>`;
  }

  get #returning(): Returning {
    const { assignment, book } = this.desk;
    return { assignment, book, marks: this.marks, language: this.language };
  }

  /** The teacher's comment, and the ways to return it with the marks. */
  #comment(row: Row): TemplateResult {
    const { say, desk } = this;
    // Each write stores the whole markbook, so it waits for a pause or for the box to be left.
    const write = (event: Event): void => {
      const text = typedIn(event);
      const keep = (): void => {
        if (text !== commentOn(row, desk.book)) desk.comment(row, text);
        this.requestUpdate();
      };
      clearTimeout(this.#pause);
      if (event.type === "change") keep();
      else this.#pause = setTimeout(keep, PAUSE_MS);
    };
    const report = (isBrief: boolean): string => reportOn(row, this.#returning, isBrief);
    const copy = async (): Promise<void> => {
      if (await copyText(report(false))) this.notify(say("share.copied"));
      else saveText(row.name, "txt", report(false));
    };
    const { email = "" } =
      this.register?.seats.find(({ rows }) => rows.includes(row))?.student ?? {};
    // Unlike `encodeURIComponent`, this takes half an emoji.
    const encoded = (text: string): string =>
      new URLSearchParams({ "": text }).toString().slice(1).replaceAll("+", "%20");
    const mail = `mailto:${encoded(email).replace("%40", "@")}?subject=${encoded(desk.assignment.title)}&body=${encoded(report(true).replaceAll("\n", "\r\n"))}`;
    const box = html`<textarea rows="3" maxlength=${LIMITS.text} .value=${commentOn(row, desk.book)} @input=${write} @change=${write}></textarea>`;
    return html`<div class="part stack">${this.field(say("class.comment"), box)}
      <div class="row small">${this.button("class.copy", copy)} <a href=${mail} target="_blank">${say("class.mail")}</a></div></div>`;
  }

  #trials(attempt: Attempt, index: number): unknown {
    const [headings, ...rows] = trialsOf(attempt, index, this.language);
    const text = (value: Cell): string =>
      value === undefined ? "" : this.numbers.brief(Number(value), 4);
    if (!headings) return nothing;
    const caption = this.say.labelled(
      stepTitle(attempt, index, this.say),
      this.say("control.trials"),
    );
    const body = rows.map((row) => html`<tr>${cells(row.map(text))}</tr>`);
    return html`<div class="part scrolls" tabindex="0">${table(headings, body, caption)}</div>`;
  }

  #written(column: MarkedColumn): unknown {
    const { marks } = this;
    const entry = (row: Row): TemplateResult => html`<div class="row part">
      <p class="grow text"><strong>${row.name}:</strong> ${marks.entryOf(row.script, column).response}</p>
      ${this.#markBox(row, column)}
    </div>`;
    const writers = this.#rows.filter(
      ({ script }) => marks.entryOf(script, column).verdict === "written",
    );
    if (!writers[0]) return nothing;
    return html`<section class="card stack"><h2>${this.say("marks.written", { label: column.label })}</h2>
      <p class="hint text">${column.part.text}</p>${repeat(writers, ({ script }) => script.code, entry)}</section>`;
  }

  protected override render(): TemplateResult {
    const { say, marks, desk } = this;
    const save = async (format: "csv" | "xlsx", sheetOf = marksSheet): Promise<void> => {
      const subject = say(sheetOf === marksSheet ? "desk.tab.marks" : "control.trials");
      const sheet = await this.inSlices(sheetOf(marks, this.language));
      const whole = sheet && sheetOf === marksSheet ? withComments(sheet, this.#returning) : sheet;
      await saveSheet(`${desk.assignment.title} ${subject}`, format, whole);
    };
    const saveReports = async (): Promise<void> => {
      const file = await this.inSlices(reportsZip(this.#returning));
      if (file)
        download(fileName(`${desk.assignment.title} ${say("desk.tab.marks")}`, "zip"), file);
    };
    const picked = marks.rows.find(({ name }) => nameKey(name) === this.picked);
    return html`<div class="stack">
      <section class="card stack">
        <div class="row">${this.button("collisions.saveXlsx", () => save("xlsx"), "primary")} ${this.button("collisions.save", () => save("csv"))}
          ${marks.rows.some(({ script }) => hasTrials(script.sitting.workings)) ? this.button("marks.saveTrials", () => save("xlsx", trialsSheet)) : nothing}
          ${desk.book.comments || this.register ? this.button("class.reports", saveReports) : nothing}
          <span class="pushed"></span>${this.#pager()}</div>
        ${this.notice} ${this.#table()}
        <p class="hint">${say("marks.pick")} ${marks.rows.some(({ scripts }) => scripts[1]) ? say("marks.rule") : nothing}
          ${marks.rows.some(({ script }) => !isDated(script.sitting.handedInAt)) ? say("marks.fairer") : nothing}</p>
        <h3>${say("marks.wrongAnswers")}</h3>
        <ul>${marks.columns.map((column, at) => this.#wrongAnswers(column, at))}</ul>
      </section>
      ${picked ? keyed(this.picked, this.#work(picked)) : nothing}
      ${marks.columns.map((column) => this.#written(column))}
    </div>`;
  }
}

defineTag("carom-marks-table", MarksTable);
