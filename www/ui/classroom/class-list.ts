import { css, html, nothing, type TemplateResult } from "lit";
import { download, fileName } from "../../base/files/download.ts";
import { capitalised } from "../../base/maths/text.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { SITES, type Site } from "../../model/classroom/banks/plan.ts";
import {
  classListIn,
  readClassList,
  type Student,
  type Unlabelled,
} from "../../model/classroom/class-list.ts";
import type { ClassMarks, Row } from "../../model/classroom/class-marks.ts";
import type { Desk } from "../../model/classroom/desk.ts";
import { gradesFile } from "../../model/classroom/grades.ts";
import type { Register, Seat } from "../../model/classroom/register.ts";
import { menu } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { scrolling, table } from "../widgets/tables.ts";

/** Each has a list of the whole class, so further ones wait until these are settled. */
const MOST_STRANGERS = 10;

const COLUMNS = ["id", "email", "login"] as const;

type Read = (unlabelled?: Unlabelled) => Student[] | Promise<Student[]>;

const codesOf = (rows: readonly Row[]): string[] =>
  rows.flatMap(({ scripts }) => scripts.map(({ code }) => code));

/** The class list: who is missing, whose each hand-in is, and the grades for a course site. */
export class ClassListView extends FormElement {
  static override styles = css`
    .scrolls { max-height: 16em; }
    th, td { text-align: start; }
  `;

  @reactive accessor marks!: ClassMarks;
  /** These are set together with `marks`. There is no register until there is a list. */
  declare desk: Desk;
  declare register: Register | undefined;

  @reactive private accessor isOpen = false;
  /** A list that waits for the teacher to say what its numbers are. */
  @reactive private accessor doubt: { question: string; read: Read } | undefined;

  async #take(read: Read, unlabelled?: Unlabelled): Promise<void> {
    this.doubt = undefined;
    try {
      this.desk.setClassList(await read(unlabelled));
    } catch (error) {
      if (!(error instanceof Refusal && error.key === "class.unlabelled")) throw error;
      this.doubt = { question: this.causeOf(error), read };
      (await this.rendered("[role=alertdialog] button:last-child"))?.focus();
      return;
    }
    (this.renderRoot.querySelector("#list") as HTMLTextAreaElement).value = "";
    this.renderRoot.querySelector("summary")?.focus();
  }

  #question(): unknown {
    if (!this.doubt) return nothing;
    const { question, read } = this.doubt;
    return html`<div class="callout row" role="alertdialog" aria-label=${question}>
      <p class="asking">${question}</p>
      ${this.button("class.areIds", () => this.#take(read, "ids"), "small")}
      ${this.button("class.areOther", () => this.#take(read, "other"), "small")}
    </div>`;
  }

  /** What was taken for each student's id and address, since the grades go out under them. */
  #students({ seats }: Register): TemplateResult {
    const { say } = this;
    const columns = COLUMNS.filter(
      (id) => id !== "login" || seats.some(({ student }) => student[id]),
    );
    const row = ({ student }: Seat): TemplateResult =>
      html`<tr>${[student.name, ...columns.map((id) => student[id] ?? "–")].map((text) => html`<td><bdi>${text}</bdi></td>`)}</tr>`;
    const headings = [say("marks.student"), ...columns.map((id) => say(`class.${id}`))];
    return scrolling(say("class.asRead"), table(headings, seats.map(row)));
  }

  #form(): TemplateResult {
    const { say, desk } = this;
    const take = (): Promise<void> => {
      const box = this.renderRoot.querySelector("#list") as HTMLTextAreaElement;
      return this.#take((unlabelled) => readClassList(box.value, unlabelled));
    };
    const others = desk.otherClassLists;
    const titles = others.map(([title], at) => [`${at}`, title || say("homework.title")] as const);
    const borrow = (at: string): void => desk.setClassList(others[Number(at)]?.[1] ?? null);
    return html`${this.field(say("class.paste"), html`<textarea id="list" rows="4"></textarea>`)}
      <div class="row">${this.button("class.use", take)}
        ${this.fileButton("class.file", ([file]) => this.#take((unlabelled) => classListIn(file, unlabelled)))}
        ${others[0] ? menu(say("class.borrow"), titles, borrow) : nothing}
        ${this.register ? this.button("class.remove", () => desk.setClassList(null), "pushed") : nothing}</div>
      ${this.#question()} ${this.register && this.isOpen ? this.#students(this.register) : nothing}`;
  }

  #unsettled({ seats, strangers }: Register): unknown {
    const { say, desk } = this;
    const labels = [...seats]
      .sort((a, b) => a.rows.length - b.rows.length)
      .map(({ label }) => [label, label] as const);
    const stranger = (
      row: Row,
    ): TemplateResult => html`<li>${say("class.stranger", { name: row.name })}
      ${menu(say("class.whose"), labels, (label) => this.act(() => desk.assign(codesOf([row]), label)))}</li>`;
    const doubled = ({ label, rows }: Seat): TemplateResult => html`<li>
      ${say("class.doubled", { name: label, names: rows.map(({ name }) => name).join("; ") })}
      ${this.button("marks.join", () => desk.assign(codesOf(rows), label), "small")}</li>`;
    const more = strangers.length - MOST_STRANGERS;
    const entries = [
      ...seats.filter(({ rows }) => rows[1]).map(doubled),
      ...strangers.slice(0, MOST_STRANGERS).map(stranger),
      ...(more > 0 ? [html`<li>${say("marks.more", { count: `${more}` })}</li>`] : []),
    ];
    return entries[0] ? html`<ul class="stack">${entries}</ul>` : nothing;
  }

  async #saveGrades(site: Site, register: Register): Promise<void> {
    const title = this.desk.assignment.title.trim() || this.say("homework.title");
    const file = await this.inSlices(
      gradesFile(site, title, { marks: this.marks, book: this.desk.book }, register),
    );
    if (file) download(fileName(`${title} ${this.say("desk.tab.marks")} ${site}`, "csv"), file);
  }

  #standing(register: Register): TemplateResult {
    const { say } = this;
    const { seats } = register;
    const missing = seats.filter(({ rows }) => !rows[0]);
    const counts = { count: `${seats.length - missing.length}`, total: `${seats.length}` };
    const addresses = missing.flatMap(({ student }) => student.email ?? []).join(", ");
    const save = (site: Site) =>
      html`<button @click=${() => this.act(() => this.#saveGrades(site, register))}>${say("class.grades", { site: capitalised(site) })}</button>`;
    return html`<h2>${say("class.count", counts)}</h2>
      ${missing[0] ? html`<p class="text"><strong>${say("class.missing")}</strong> ${missing.map(({ label }) => label).join("; ")}</p>` : nothing}
      ${addresses ? this.copyable(say("class.addresses"), addresses) : nothing}
      ${this.#unsettled(register)}
      ${this.marks.rows[0] ? html`<div class="row">${SITES.map(save)}</div>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { register, say } = this;
    return html`<div class=${register ? "part stack" : "stack"}>${register ? this.#standing(register) : nothing}
      <details @toggle=${({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open)}><summary>${say("class.title")}</summary><div class="stack">${this.#form()}</div></details>
      ${this.notice}</div>`;
  }
}

defineTag("carom-class-list", ClassListView);
