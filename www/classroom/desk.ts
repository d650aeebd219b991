import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { UndoStack } from "../document/undo.ts";
import { download } from "../files/download.ts";
import { fileName, readJsonFile } from "../files/scene-file.ts";
import { Attempt } from "../homework/attempt.ts";
import {
  type Assignment,
  identityOf,
  LIMITS,
  type Question,
  readAssignment,
} from "../homework/format.ts";
import { readCode } from "../homework/hand-in.ts";
import { DESK_LINK, isHomeworkLink, readHomeworkLink } from "../homework/links.ts";
import { newQuestion } from "../homework/new-question.ts";
import { SHIPPED_NAMES, shipped } from "../homework/shipped.ts";
import { Template } from "../homework/version.ts";
import { Refusal } from "../locales/refusal.ts";
import { replaced, without } from "../maths/lists.ts";
import { withWorld } from "../maths/with-world.ts";
import { LONGEST_TEXT, type Setup } from "../setup/index.ts";
import { describeCause } from "../shown/explain.ts";
import { choice, iconButton } from "../widgets/controls.ts";
import { define } from "../widgets/lab-element.ts";
import { ClassroomElement, typedIn } from "./base.ts";
import "./hand-out.ts";
import "./marks.ts";
import type { Inbox, MarksView } from "./marks.ts";
import { answerKey } from "./paper.ts";
import "./question-editor.ts";
import { keep, recall } from "./storage.ts";
import "./student.ts";

const TABS = ["questions", "preview", "out", "marks"] as const;
const EMPTY: Assignment = { homework: 1, title: "", questions: [] };

/** An assignment, with all that has come back for it. */
interface Folder extends Inbox {
  assignment: Assignment;
  /** Each version that has been ready to hand out, or has had hand-ins. The latest is last. */
  handedOut?: readonly Assignment[];
}

/** All of a teacher's work, and where they are in it. */
interface State {
  folders: readonly Folder[];
  folder: number;
  question: number;
  tab: (typeof TABS)[number];
}

/** A later form of `State` gets another key, and takes this one's over. */
const STORED = "desk 1";
const MOST_VERSIONS_KEPT = 10;

const folderOf = (assignment: Assignment): Folder => ({ assignment, codes: [], awards: {} });

function recalledState(): State {
  return recall(STORED) ?? { folders: [folderOf(EMPTY)], folder: 0, question: 0, tab: "questions" };
}

/** Where a teacher sets assignments, hands them out and marks them. */
class Desk extends ClassroomElement {
  static override styles = [
    ...ClassroomElement.styles,
    css`
      .tabs { display: flex; gap: var(--space-1); }
      .tabs button { flex: auto; padding-inline: 0.3em; }
    `,
  ];

  /** A scene to make a question of, as the desk opens. */
  declare setup: Setup | undefined;
  #state = recalledState();
  #undo = new UndoStack<State>();
  #previewed = "";

  get #folder(): Folder {
    return this.#state.folders[this.#state.folder] ?? folderOf(EMPTY);
  }

  get #otherVersions(): Assignment[] {
    const { assignment, handedOut = [] } = this.#folder;
    return handedOut.filter((version) => identityOf(version) !== identityOf(assignment));
  }

  /** Another version that there are hand-ins for, or that was the last to be handed out. */
  get #outdated(): Assignment | undefined {
    const { codes, handedOut } = this.#folder;
    const others = this.#otherVersions;
    const handIns = others[0] ? codes.map(readCode) : [];
    const identities = new Set(handIns.map((each) => "assignment" in each && each.assignment));
    return others.findLast(
      (each) => each === handedOut?.at(-1) || identities.has(identityOf(each)),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", () => {
      const { folders } = recalledState();
      const folder = Math.min(this.#state.folder, folders.length - 1);
      if (JSON.stringify(folders) === JSON.stringify(this.#state.folders)) return;
      this.#state = { ...this.#state, folders, folder };
      // An undo here would take away what another tab has done.
      this.#undo = new UndoStack();
      this.requestUpdate();
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#drop(event));
    const { setup } = this;
    if (!setup) return;
    // A reload must not add the question again.
    history.replaceState(null, "", `${DESK_LINK}&lang=${this.language}`);
    void this.act(() => this.#addQuestion(newQuestion(setup)));
  }

  #go(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes };
    if (!keep(STORED, this.#state)) this.notify(this.say("desk.notKept"), true);
    this.requestUpdate();
  }

  #change(changes: Partial<State>, gesture?: string): void {
    this.#undo.record(this.#state, gesture);
    this.#go(changes);
  }

  #withFolder(changes: Partial<Folder>): Pick<State, "folders"> {
    const { folders, folder } = this.#state;
    return { folders: replaced(folders, folder, { ...this.#folder, ...changes }) };
  }

  #edit(changes: Partial<Assignment>, question = this.#state.question, gesture?: string): void {
    const assignment = { ...this.#folder.assignment, ...changes };
    this.#change({ ...this.#withFolder({ assignment }), question }, gesture);
  }

  #step(direction: 1 | -1): void {
    const state = this.#undo.peek(direction);
    if (!state) return;
    this.#undo.step(direction, this.#state);
    this.#go(state);
  }

  /** Throws if one of its scenes is refused. A folder with nothing in it makes way. */
  #open(assignment: Assignment, inbox?: Inbox): void {
    for (const question of assignment.questions)
      withWorld(Template.of(question).doc.scene, () => {});
    const kept = this.#state.folders.filter(
      (each) => each.assignment.questions[0] || each.assignment.title,
    );
    const folders = [...kept, { ...folderOf(assignment), ...inbox }];
    this.#change({ folders, folder: kept.length, question: 0, tab: "questions" });
  }

  /** An assignment that has hand-ins, or is full, is left as it is. */
  #addQuestion(question: Question): void {
    const { assignment, codes, handedOut } = this.#folder;
    const isClosed = codes[0] || assignment.questions.length >= LIMITS.questions;
    if (isClosed || (handedOut && !confirm(this.say("desk.addToHandedOut")))) this.#open(EMPTY);
    const { questions, id = Math.random().toString(36).slice(2) } = this.#folder.assignment;
    this.#edit({ id, questions: [...questions, question] }, questions.length);
    this.#go({ tab: "questions" });
  }

  async #openFile(file: File | undefined): Promise<void> {
    try {
      if (file) this.#open(readAssignment(await readJsonFile(file)));
    } catch (error) {
      const cause = describeCause(error, this.language);
      throw new Refusal("share.file.refused", { name: file?.name ?? "", cause });
    }
  }

  async #openLink(): Promise<void> {
    const typed = prompt(this.say("desk.pasteLink"))?.replace(/\s/g, "");
    if (!typed) return;
    const fragment = typed.slice(typed.indexOf("#"));
    const { assignment } = isHomeworkLink(fragment) ? await readHomeworkLink(fragment) : {};
    if (!assignment) throw new Refusal("homework.notAssignment");
    this.#open(typeof assignment === "string" ? shipped(assignment, this.language) : assignment);
  }

  #drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files[0]) return;
    event.preventDefault();
    const marks = this.renderRoot.querySelector<MarksView>("carom-marks");
    void (marks ? marks.takeFiles(files) : this.act(() => this.#openFile(files[0])));
  }

  #shelf(): TemplateResult {
    const { say } = this;
    const { folders, folder } = this.#state;
    const { assignment } = this.#folder;
    const titles = folders.map(
      (each, index) => [index, each.assignment.title || say("desk.untitled")] as const,
    );
    const starts = [
      ["", say("desk.new")],
      ["empty", say("desk.empty")],
      ...SHIPPED_NAMES.map((name) => [name, say(`shipped.${name}`)] as const),
    ] as const;
    const start = (name: (typeof starts)[number][0]): unknown =>
      name && this.#open(name === "empty" ? EMPTY : shipped(name, this.language));
    const save = (): void =>
      download(
        fileName(assignment.title, "json"),
        new Blob([JSON.stringify(assignment, null, 1)], { type: "application/json" }),
      );
    const remove = (): void => {
      const rest = without(folders, folder);
      this.#change({ folders: rest[0] ? rest : [folderOf(EMPTY)], folder: 0, question: 0 });
    };
    const stepper = (direction: 1 | -1, name: "undo" | "redo"): TemplateResult =>
      iconButton(
        say(`edit.${name}`),
        name,
        () => this.#step(direction),
        !this.#undo.peek(direction),
      );
    return html`<div class="row small">
      ${choice(say("desk.assignment"), titles, folder, (to) => this.#go({ folder: to, question: 0 }))}
      ${choice(say("desk.new"), starts, "", start)}
      ${this.fileButton("desk.open", ([file]) => this.#openFile(file))} ${this.button("desk.openLink", () => this.#openLink())}
      ${this.button("desk.save", save)}
      <span class="pushed"></span>${stepper(-1, "undo")} ${stepper(1, "redo")}
      ${iconButton(say("edit.delete", { name: say("desk.assignment") }), "remove", remove)}
    </div>`;
  }

  #questions(): TemplateResult {
    const { say } = this;
    const { assignment } = this.#folder;
    const { questions, title } = assignment;
    const at = Math.min(this.#state.question, questions.length - 1);
    const question = questions[at];
    const name = say("homework.question", { number: `${at + 1}` });
    const onEdit = (edited: Question, gesture?: string): void =>
      this.#edit({ questions: replaced(questions, at, edited) }, at, gesture && `${at} ${gesture}`);
    const moveUp = (): void =>
      this.#edit(
        {
          questions: questions.map(
            (each, index) =>
              questions[index === at ? at - 1 : index === at - 1 ? at : index] ?? each,
          ),
        },
        at - 1,
      );
    const editor = html`<div class="card stack">
      <div class="row small"><h2>${name}</h2><span class="pushed"></span>
        ${at > 0 ? this.button("desk.moveUp", moveUp) : nothing}
        ${question && questions.length < LIMITS.questions ? this.button("desk.duplicate", () => this.#edit({ questions: [...questions, question] }, questions.length)) : nothing}
        ${iconButton(say("edit.delete", { name }), "remove", () => this.#edit({ questions: without(questions, at) }))}
      </div>
      <carom-question-editor .question=${question} .onEdit=${onEdit} .language=${this.language}></carom-question-editor>
    </div>`;
    const titleBox = html`<input maxlength=${LONGEST_TEXT} .value=${live(title)} @input=${(event: Event) => this.#edit({ title: typedIn(event) }, at, "title")}>`;
    return html`<div class="row ends">
        ${this.field(say("share.title"), titleBox, "grow")}
        ${questions.map((_, index) => html`<button aria-pressed=${index === at} aria-label=${say("homework.question", { number: `${index + 1}` })} @click=${() => this.#go({ question: index })}>${index + 1}</button>`)}
        ${this.button("desk.addQuestion", () => location.assign(`#lang=${this.language}`))}
      </div>
      ${question ? keyed(`${this.#state.folder} ${at}`, editor) : html`<p class="card">${say("desk.noQuestions")}</p>`}`;
  }

  #preview(): TemplateResult {
    const { assignment } = this.#folder;
    const student = this.#previewed || this.say("marks.student");
    const setName = (event: Event): unknown =>
      this.act(() => {
        this.#previewed = typedIn(event);
      });
    let key: unknown;
    try {
      key = answerKey([new Attempt(assignment, student)], this.language);
    } catch {
      // The student's view says why.
    }
    return html`${this.field(this.say("desk.previewAs"), html`<input maxlength=${LIMITS.name} placeholder=${student} .value=${this.#previewed} @change=${setName}>`)}
      <carom-student .assignment=${assignment} .preview=${student} .language=${this.language}></carom-student>
      ${key ? html`<div class="card scrolls" tabindex="0">${key}</div>` : nothing}`;
  }

  #page(): unknown {
    const { assignment, codes, awards } = this.#folder;
    const { tab } = this.#state;
    try {
      for (const question of assignment.questions) Template.of(question);
    } catch (error) {
      // It can still be saved as a file, or deleted.
      return html`<p class="card error">${describeCause(error, this.language)}</p>`;
    }
    if (tab === "questions" || !assignment.questions[0]) return this.#questions();
    if (tab === "preview") return this.#preview();
    const others = this.#otherVersions.slice(1 - MOST_VERSIONS_KEPT);
    const handedOut = [...others, assignment];
    const remember = (): void => this.#go(this.#withFolder({ handedOut }));
    return tab === "out"
      ? html`<carom-hand-out .assignment=${assignment} .language=${this.language} @handed-out=${remember}></carom-hand-out>`
      : html`<carom-marks .assignment=${assignment} .codes=${codes} .awards=${awards} .language=${this.language}
          .onEdit=${(changes: Partial<Inbox>) => this.#change(this.#withFolder({ ...changes, handedOut }))}></carom-marks>`;
  }

  protected override render(): TemplateResult {
    const { codes, awards } = this.#folder;
    const outdated = this.#outdated;
    const tab = (name: State["tab"]): TemplateResult =>
      html`<button aria-pressed=${name === this.#state.tab} @click=${() => this.#go({ tab: name })}>${this.say(`desk.tab.${name}`)}</button>`;
    return html`<div class="stack">
      <div class="stack screen">
        ${this.#shelf()} ${this.notice}
        <nav class="tabs">${TABS.map(tab)}</nav>
        ${outdated ? html`<p class="callout">${this.say("desk.drifted")} ${this.button("desk.openHandedOut", () => this.#open(outdated, { codes, awards }), "small")}</p>` : nothing}
      </div>
      ${this.#page()}
    </div>`;
  }
}

define("carom-desk", Desk);
