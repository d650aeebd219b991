import "./borrow.ts";
import "./editor/step.ts";
import "./hand-out.ts";
import "./marks.ts";
import "./presenter.ts";
import "./preview.ts";
import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { movedUp, replaced, without } from "../../base/maths/lists.ts";
import { saveWorkFile } from "../../base/store/browser.ts";
import type { Store } from "../../base/store/store.ts";
import { isWorkFile, openWorkFile } from "../../base/store/work-file.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { type Activity, LIMITS, type Question } from "../../model/activity/format.ts";
import { newQuestion } from "../../model/activity/new-question.ts";
import { readActivity } from "../../model/activity/schema.ts";
import { SHIPPED_NAMES, shipped } from "../../model/activity/shipped.ts";
import { Template } from "../../model/activity/version.ts";
import { codesInStudentsFile } from "../../model/classroom/brought.ts";
import { Desk, EMPTY } from "../../model/classroom/desk.ts";
import { FOLDERS } from "../../model/classroom/folder.ts";
import { DESK_LINK, isHomeworkLink, readHomeworkLink } from "../../model/classroom/links.ts";
import { UNREAD } from "../../model/classroom/released-storage.ts";
import { LONGEST_TEXT } from "../../model/format/names.ts";
import { readJsonFile } from "../../model/format/scene-file.ts";
import type { Setup } from "../../model/format/setup.ts";
import { choice, iconButton, menu, typedIn, undoButtons } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { isInTextBox, onEnter, undoDirection } from "../widgets/keys.ts";
import { noteInHistory } from "./history.ts";
import type { MarksView } from "./marks.ts";

const TABS = ["questions", "preview", "out", "marks"] as const;

/** Where the teacher is in the open assignment. */
interface Position {
  question: number;
  tab: (typeof TABS)[number];
}

const START: Position = { question: 0, tab: "questions" };

/** Where a teacher sets assignments, hands them out and marks them. */
export class DeskView extends FormElement {
  static override styles = css`
    .row.small > select + select { max-width: 15em; }
    .tabs { display: flex; gap: var(--space-1); }
    .tabs button { flex: auto; padding-inline: 0.3em; }
  `;

  declare store: Store;
  /** A scene to make a question of, as the desk opens. */
  declare setup: Setup | undefined;
  #desk!: Desk;
  #position = START;
  /** A question for an assignment that students may have already. The teacher says where it goes. */
  #waiting: Question | undefined;
  @reactive private accessor isAskingForLink = false;
  @reactive private accessor isAdding = false;
  @reactive private accessor isPresenting = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { store, setup, life: signal } = this;
    const { assignment, position } = history.state ?? {};
    const desk = new Desk(store, assignment);
    this.#desk = desk;
    if (desk.id === assignment && TABS.includes(position?.tab)) this.#position = position;
    desk.events.on("change", () => this.#go({}));
    store.events.on("written", this.refresh, signal);
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => this.#drop(event), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    if (!setup) return;
    void this.act(() => {
      this.#waiting = newQuestion(setup);
      if (!desk.isOut) this.#addWaiting();
    });
  }

  #go(changes: Partial<Position>): void {
    this.#position = { ...this.#position, ...changes };
    const entry = { assignment: this.#desk.id, position: this.#position };
    if (JSON.stringify({ ...history.state, ...entry }) !== JSON.stringify(history.state))
      noteInHistory(entry);
    this.requestUpdate();
  }

  #edit(changes: Partial<Activity>, question = this.#position.question, gesture?: string): void {
    this.#desk.edit(changes, gesture);
    this.#go({ question });
  }

  #addWaiting(): void {
    const desk = this.#desk;
    if (this.#waiting) desk.addQuestion(this.#waiting);
    this.#waiting = undefined;
    // A reload must not add the question again.
    noteInHistory({}, `${DESK_LINK}&lang=${this.language}`);
    this.#go({ tab: "questions", question: desk.assignment.questions.length - 1 });
  }

  /** In a text box, undo belongs to the text. */
  #onKey(event: KeyboardEvent): void {
    const direction = undoDirection(event);
    const isInText = isInTextBox(event) || event.composedPath()[0] instanceof HTMLTextAreaElement;
    if (!direction || isInText) return;
    event.preventDefault();
    this.#desk.undo(direction);
  }

  #open(assignment: Activity): void {
    if (this.#desk.open(assignment)) this.notify(this.say("desk.known"));
  }

  async #openFile(file: File): Promise<void> {
    try {
      if (await codesInStudentsFile(file)) throw new Refusal("desk.studentsFile");
      if (await isWorkFile(file)) await this.#mergeFile(file);
      else this.#open(readActivity(await readJsonFile(file)));
      this.#go(START);
    } catch (error) {
      const cause = this.causeOf(error);
      throw new Refusal("share.file.refused", { name: file.name, cause });
    }
  }

  async #mergeFile(file: File): Promise<void> {
    const { ids, count } = await openWorkFile(this.store, file);
    const folder = this.store.list(FOLDERS).find(({ id }) => ids.has(id));
    if (folder) this.#desk.select(folder.id);
    this.notify(this.say("work.merged", { name: file.name, count: `${count}` }));
  }

  async #openLink(): Promise<void> {
    const typed =
      this.renderRoot.querySelector<HTMLInputElement>("#link")?.value.replace(/\s/g, "") ?? "";
    const fragment = typed.slice(typed.indexOf("#"));
    const { assignment } = isHomeworkLink(fragment) ? await readHomeworkLink(fragment) : {};
    if (!assignment) throw new Refusal("homework.notAssignment");
    this.#open(typeof assignment === "string" ? shipped(assignment, this.language) : assignment);
    this.isAskingForLink = false;
    this.#go(START);
  }

  #drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [first] = files;
    if (!first) return;
    event.preventDefault();
    const marks = this.renderRoot.querySelector<MarksView>("carom-marks");
    void this.act(async () => {
      const isTeachers = (await isWorkFile(first)) && !(await codesInStudentsFile(first));
      await (marks && !isTeachers ? marks.takeFiles(files) : this.#openFile(first));
    });
  }

  #shelf(): TemplateResult {
    const { say, store } = this;
    const desk = this.#desk;
    const titleOf = (id: string, { title }: Activity): string =>
      `${title || say("desk.untitled")}${store.item(id)?.isCopy ? ` (${say("work.otherVersion")})` : ""}`;
    const { compare } = new Intl.Collator(this.language, { numeric: true });
    const titles = [...new Map(desk.assignments).set(desk.id, desk.assignment)]
      .map(([id, assignment]) => [id, titleOf(id, assignment)] as const)
      .sort((a, b) => compare(a[1], b[1]) || a[0].localeCompare(b[0]));
    const starts = [
      ["empty", say("desk.empty")],
      ...SHIPPED_NAMES.map((name) => [name, shipped(name, this.language).title] as const),
    ] as const;
    const start = (name: string): void => {
      const original = name === "empty" ? undefined : shipped(name, this.language);
      desk.create(original ?? EMPTY, original);
      this.#go(START);
    };
    const select = (id: string): void => {
      desk.select(id);
      this.#go({ question: 0 });
    };
    const save = (): unknown => saveWorkFile(store, desk.items, desk.assignment.title);
    const remove = (): void => {
      const title = desk.assignment.title || say("desk.untitled");
      if (!desk.items[0]) return;
      desk.remove();
      this.notify(say("desk.binned", { title }));
    };
    const askForLink = async (): Promise<void> => {
      this.isAskingForLink = !this.isAskingForLink;
      (await this.rendered("#link"))?.focus();
    };
    return html`<div class="row small">
      ${choice(say("desk.assignment"), titles, desk.id, select)}
      ${menu(say("desk.new"), starts, start)}
      ${this.fileButton("desk.open", ([file]) => this.#openFile(file))} ${this.button("desk.openLink", askForLink)}
      ${this.button("desk.save", save)}
      <span class="pushed"></span>${undoButtons(say, desk.undoStack, (direction) => this.act(() => desk.undo(direction)))}
      ${iconButton(say("edit.delete", { name: say("desk.assignment") }), "remove", remove)}
    </div>`;
  }

  #linkBox(): TemplateResult {
    return html`<div class="row ends" @keydown=${onEnter(() => this.act(() => this.#openLink()))}>
      ${this.field(this.say("desk.pasteLink"), html`<input id="link" inputmode="url" spellcheck="false">`, "grow")}
      ${this.button("work.open", () => this.#openLink())}
    </div>`;
  }

  #callouts(): unknown {
    const { say, store } = this;
    const desk = this.#desk;
    const addToNew = (): void => {
      desk.create(EMPTY);
      this.#addWaiting();
    };
    const whereTo = html`<div class="callout row">
      <p class="grow">${say("desk.addToHandedOut", { title: desk.assignment.title || say("desk.untitled") })}</p>
      ${this.button("desk.addToNew", addToNew, "primary")} ${this.button("desk.addToThis", () => this.#addWaiting())}
    </div>`;
    return html`${store.trouble ? html`<p class="callout error" role="alert">${say(`work.${store.trouble}`)}</p>` : nothing}
      ${store.list(UNREAD)[0] ? html`<p class="callout">${say("desk.unread")}</p>` : nothing}
      ${this.#waiting ? whereTo : nothing}`;
  }

  #questions(): TemplateResult {
    const { say } = this;
    const { assignment, book, id } = this.#desk;
    const { questions, title } = assignment;
    const at = Math.min(this.#position.question, questions.length - 1);
    const question = questions[at];
    const name = say("desk.stepNumber", { number: `${at + 1}` });
    const onEdit = (edited: Question, gesture?: string): void =>
      this.#edit({ questions: replaced(questions, at, edited) }, at, gesture && `${at} ${gesture}`);
    const moveUp = (): void => this.#edit({ questions: movedUp(questions, at) }, at - 1);
    const editor = html`<div class="card stack">
      <div class="row small"><h2>${name}</h2><span class="pushed"></span>
        ${at > 0 ? this.button("desk.moveUp", moveUp) : nothing}
        ${question && questions.length < LIMITS.questions ? this.button("desk.duplicate", () => this.#edit({ questions: [...questions, { ...question, id: undefined }] }, questions.length)) : nothing}
        ${iconButton(say("edit.delete", { name }), "remove", () => this.#edit({ questions: without(questions, at) }))}
      </div>
      <carom-question-editor .question=${question} .onEdit=${onEdit} .isPractice=${assignment.practice === true} .language=${this.language}></carom-question-editor>
    </div>`;
    const titleBox = html`<input maxlength=${LONGEST_TEXT} .value=${live(title)} @input=${(event: Event) => this.#edit({ title: typedIn(event) }, at, "title")}>`;
    const purposes = this.options(["marks", "practice"], (each) => `desk.purpose.${each}`);
    const take = ({ detail }: CustomEvent<Question>): void => {
      this.#desk.addQuestion(detail);
      this.isAdding = true;
      this.#go({ question: this.#desk.assignment.questions.length - 1 });
    };
    return html`<div class="row ends">
        ${this.field(say("share.title"), titleBox, "grow")}
        ${choice(say("desk.purpose"), purposes, assignment.practice ? "practice" : "marks", (to) => this.#edit({ practice: to === "practice" }))}
        ${questions.map((_, index) => html`<button aria-pressed=${index === at} aria-label=${say("desk.stepNumber", { number: `${index + 1}` })} @click=${() => this.#go({ question: index })}>${index + 1}</button>`)}
        <button aria-expanded=${this.isAdding} @click=${() => (this.isAdding = !this.isAdding)}>${say("desk.addStep")}</button>
        ${question ? this.button("lab.present", () => (this.isPresenting = true)) : nothing}
      </div>
      ${this.isAdding || !question ? html`<carom-borrow .desk=${this.#desk} .language=${this.language} @take=${take}></carom-borrow>` : nothing}
      ${book.codes[0] ? html`<p class="hint">${say("desk.hasHandIns")}</p>` : nothing}
      ${question ? keyed(`${id} ${at}`, editor) : html`<p class="card">${say("desk.noQuestions")}</p>`}`;
  }

  #page(): unknown {
    const { language } = this;
    const desk = this.#desk;
    const { assignment, folder, book } = desk;
    const { tab } = this.#position;
    try {
      for (const question of assignment.questions) Template.of(question);
    } catch (error) {
      // It can still be saved as a file, or deleted.
      return html`<p class="card error">${this.causeOf(error)}</p>`;
    }
    if (tab === "questions" || !assignment.questions[0]) return this.#questions();
    if (tab === "preview")
      return html`<carom-preview .folder=${folder} .language=${language}></carom-preview>`;
    return tab === "out"
      ? html`<carom-hand-out .desk=${desk} .assignment=${assignment} .language=${language}></carom-hand-out>`
      : keyed(
          desk.id,
          html`<carom-marks .desk=${desk} .folder=${folder} .book=${book} .language=${language}></carom-marks>`,
        );
  }

  protected override render(): TemplateResult {
    const { assignment } = this.#desk;
    const first = Math.min(this.#position.question, assignment.questions.length - 1);
    if (this.isPresenting)
      return html`<carom-presenter .activity=${assignment} .first=${first} .language=${this.language} @close=${() => (this.isPresenting = false)}></carom-presenter>`;
    const tab = (name: Position["tab"]): TemplateResult =>
      html`<button aria-pressed=${name === this.#position.tab} @click=${() => this.#go({ tab: name })}>${this.say(`desk.tab.${name}`)}</button>`;
    return html`<div class="stack">
      <div class="stack screen">
        ${this.#shelf()} ${this.isAskingForLink ? this.#linkBox() : nothing} ${this.notice} ${this.#callouts()}
        <nav class="tabs">${TABS.map(tab)}</nav>
      </div>
      ${this.#page()}
    </div>`;
  }
}

defineTag("carom-desk", DeskView);
