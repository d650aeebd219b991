import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { askToPersist, saveWorkFile } from "../../base/store/browser.ts";
import { handInsIn } from "../../model/classroom/brought.ts";
import {
  type Change,
  ClassMarks,
  type Problem,
  type Row,
  type Survey,
} from "../../model/classroom/class-marks.ts";
import type { Desk } from "../../model/classroom/desk.ts";
import type { Folder } from "../../model/classroom/folder.ts";
import { codesInPasted, type Found } from "../../model/classroom/inbox.ts";
import { classListOf, type Markbook } from "../../model/classroom/markbook.ts";
import { type Register, registerOf } from "../../model/classroom/register.ts";
import { tickBox } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import "./class-list.ts";
import "./marks-table.ts";

/** A longer list is cut short, and says how many more there are. */
const MOST_LISTED = 40;

/** Takes a class's hand-ins, and says all that the teacher should know about them. */
export class MarksView extends FormElement {
  @reactive accessor desk!: Desk;
  @reactive accessor folder!: Folder;
  @reactive accessor book!: Markbook;
  #marks: ClassMarks | undefined;
  #survey: Survey = { changes: [], means: [], wrongAnswers: [] };
  #register: Register | undefined;
  #isMarking = false;
  /** What gave no code, of the last things that were brought. */
  #missed: string[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.desk.store.events.on("written", this.refresh, this.life);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("folder") || changed.has("book"))
      this.#mark().catch((error) => this.act(() => Promise.reject(error)));
  }

  /** The marks that are on show stay until the new ones are ready. */
  async #mark(): Promise<void> {
    const { folder, book } = this;
    this.#isMarking = true;
    const isCurrent = (): boolean =>
      this.isConnected && book === this.desk.book && folder === this.desk.folder;
    const marks = await this.inSlices(ClassMarks.of(folder, book, this.language));
    const survey = marks && (await this.inSlices(marks.survey()));
    const list = classListOf(book);
    const register = marks && survey && list && (await this.inSlices(registerOf(list, marks.rows)));
    if (!marks || !survey || (list && !register) || !isCurrent()) return;
    this.#register = register;
    this.#marks = marks;
    this.#survey = survey;
    this.#isMarking = false;
    this.requestUpdate();
    await this.inSlices(this.desk.see(marks));
  }

  /** Whatever holds no code is named, and the rest is taken. Returns whether there was any code. */
  async #take(
    sources: readonly (readonly [name: string, find: () => Promise<Found>])[],
  ): Promise<boolean> {
    const { say, desk } = this;
    const { id } = desk;
    const none = (name: string, cause: unknown): string =>
      cause
        ? say("share.file.refused", { name, cause: this.causeOf(cause) })
        : say("marks.noCode", { names: name });
    const [codes, missed]: [string[], string[]] = [[], []];
    for (const [name, find] of sources) {
      try {
        const found = await find();
        codes.push(...found.codes);
        missed.push(...found.empty.map((inner) => none(inner, found.causes.get(inner))));
        if (!found.codes[0] && !found.empty[0]) missed.push(none(name, undefined));
      } catch (error) {
        missed.push(none(name, error));
      }
    }
    this.#missed = missed;
    // The teacher may have gone on to another assignment while the files were read.
    desk.select(id);
    const known = desk.take(codes);
    if (known > 0) this.notify(say("marks.known", { count: `${known}` }));
    return codes.length > 0;
  }

  async takeFiles(files: readonly File[]): Promise<void> {
    await this.act(() => this.#take(files.map((file) => [file.name, () => handInsIn(file)])));
  }

  async #takePasted(): Promise<void> {
    const box = this.renderRoot.querySelector("textarea") as HTMLTextAreaElement;
    const text = box.value;
    const hasCodes = await this.#take([[this.say("marks.pasted"), () => codesInPasted(text)]]);
    if (hasCodes && box.value === text) box.value = "";
  }

  #list<Entry>(entries: readonly Entry[], show: (entry: Entry) => unknown, look = ""): unknown {
    const more = entries.length - MOST_LISTED;
    if (entries.length === 0) return nothing;
    return html`<ul class=${look}>${entries.slice(0, MOST_LISTED).map((entry) => html`<li>${show(entry)}</li>`)}
      ${more > 0 ? html`<li>${this.say("marks.more", { count: `${more}` })}</li>` : nothing}</ul>`;
  }

  #problem({ fault, student, code }: Problem): TemplateResult {
    const name =
      student ?? this.say("marks.nameless", { number: `${this.book.codes.indexOf(code) + 1}` });
    return html`${this.say(`marks.${fault}`, { name })} ${this.button("marks.remove", () => this.desk.setRemoved([code], true), "small")}`;
  }

  #namesakes(rows: Row[]): TemplateResult {
    const names = rows.map(({ name }) => name);
    const codes = rows.flatMap(({ scripts }) => scripts.map(({ code }) => code));
    return html`${this.say("marks.namesakes", { names: names.join(", ") })}
      ${this.button("marks.join", () => this.desk.assign(codes, names[0] ?? ""), "small")}`;
  }

  #announcement(marks: ClassMarks): unknown {
    const { say, numbers } = this;
    const { changes } = this.#survey;
    if (!changes[0]) return nothing;
    const change = ({ row, column, before, now }: Change): string =>
      say(column ? "marks.change" : "marks.change.gone", {
        name: row.name,
        label: column?.label ?? "",
        before: numbers.brief(before),
        now: now === undefined ? "?" : numbers.brief(now),
      });
    return html`<section class="callout stack" role="status">
      <p><strong>${say("marks.changed", { count: `${changes.length}` })}</strong></p>
      ${this.#list(changes, change)}
      <div>${this.button("marks.accept", () => this.inSlices(this.desk.see(marks, true)))}</div>
    </section>`;
  }

  #keeping(): unknown {
    const { desk, say } = this;
    const { store, items } = desk;
    const isKept = items[1]?.isKept;
    if (!items[1] || store.trouble === "missing") return nothing;
    const keep = (isOn: boolean): void => {
      desk.keepMarks(isOn);
      if (isOn) void askToPersist();
    };
    return html`<div class=${isKept ? "row" : "callout row"}>
      <div class="grow">${tickBox(say("marks.keep"), isKept === true, keep)}
        <p class="hint">${say(isKept ? "marks.keep.on" : "marks.keep.off")}</p></div>
      ${this.guardedButton("student.remove", say("marks.forget.sure"), () => desk.forgetMarks())}
      ${this.button("work.save", () => saveWorkFile(store, desk.items, desk.assignment.title), "small")}
    </div>`;
  }

  #removed(marks: ClassMarks): unknown {
    const { desk, say } = this;
    const codes = marks.removed.map(({ code }) => code);
    if (!codes[0]) return nothing;
    const entry = ({ student, code }: ClassMarks["removed"][number]): TemplateResult =>
      html`${student ?? say("marks.nameless", { number: `${this.book.codes.indexOf(code) + 1}` })} ${this.button("work.bringBack", () => desk.setRemoved([code], false), "small")}`;
    return html`<details ?open=${!marks.rows[0]}><summary>${say("marks.removed", { count: `${codes.length}` })}</summary><div class="stack">
      ${this.#list(marks.removed, entry)}
      <div class="row">${this.button("marks.bringBackAll", () => desk.setRemoved(codes, false), "small")}
        ${this.guardedButton("work.erase", say("marks.erase.sure"), () => desk.emptyRemoved(marks))}</div>
    </div></details>`;
  }

  protected override render(): TemplateResult {
    const { say, desk, book } = this;
    const marks = this.#marks;
    const hasAny = marks && (marks.rows[0] || marks.problems[0]);
    const isSlow = this.#isMarking && marks?.count !== book.codes.length;
    return html`<div class="stack">
      ${marks ? this.#announcement(marks) : nothing}
      <section class="card stack">
        ${this.field(say("marks.paste"), html`<textarea rows="3"></textarea>`)}
        <div class="row">
          ${this.button("marks.mark", () => this.#takePasted(), "primary")}
          ${this.fileButton("marks.files", (files) => this.takeFiles(files), true)}
          ${hasAny ? this.button("marks.clear", () => desk.setRemoved(book.codes, true), "pushed") : nothing}
        </div>
        ${this.notice} ${isSlow ? html`<progress aria-label=${say("marks.mark")}></progress>` : nothing}
        <div role="status" class="stack" ?hidden=${!this.#missed[0] && !marks?.problems[0] && !marks?.namesakes[0]}>
          ${this.#list(this.#missed, (text) => text, "error")}
          ${this.#list(marks?.problems ?? [], (problem) => this.#problem(problem), "error")}
          ${this.#list(marks?.namesakes ?? [], (rows) => this.#namesakes(rows))}
        </div>
        ${marks ? html`<carom-class-list .desk=${desk} .marks=${marks} .register=${this.#register} .language=${this.language}></carom-class-list>` : nothing}
        ${marks ? this.#removed(marks) : nothing} ${this.#keeping()}
      </section>
      ${marks?.rows[0] ? html`<carom-marks-table .desk=${desk} .marks=${marks} .survey=${this.#survey} .register=${this.#register} .language=${this.language}></carom-marks-table>` : nothing}
    </div>`;
  }
}

defineTag("carom-marks", MarksView);
