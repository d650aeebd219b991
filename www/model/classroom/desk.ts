// A teacher's desk: the assignment that is open, and all that can be done to it and its marks.

import { canonical, printOf, randomId } from "../../base/maths/text.ts";
import { withWorld } from "../../base/maths/with-world.ts";
import type { Item } from "../../base/store/item.ts";
import { remember, settingsIn } from "../../base/store/settings.ts";
import type { Store } from "../../base/store/store.ts";
import { Emitter } from "../../base/tasks/emitter.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { type Activity, LIMITS, type Question } from "../activity/format.ts";
import { identityOf, withIds, withImpliedIds } from "../activity/identity.ts";
import { Template } from "../activity/version.ts";
import { UndoStack } from "../document/undo.ts";
import type { Student } from "./class-list.ts";
import type { ClassMarks, Row } from "./class-marks.ts";
import { FOLDERS, type Folder, folderFor, newFolder, withEdition } from "./folder.ts";
import { handoutOf } from "./handout.ts";
import {
  CLASS,
  classListOf,
  decided,
  decisionOn,
  decisionsAsIn,
  MARKBOOKS,
  type Markbook,
  markbookId,
  NO_MARKS,
  partsOfAwardKey,
} from "./markbook.ts";
import { nameKey } from "./names.ts";
import type { MarkedColumn } from "./script.ts";

export const EMPTY: Activity = { homework: 1, title: "", questions: [] };

export const newFolderId = (): string => `assignment ${randomId()}`;

/** What an undo goes back to. It takes no hand-in away, and forgets no edition. */
interface Step {
  id: string;
  assignment: Activity;
  isBinned: boolean;
  /** For its decisions. */
  book: Markbook;
}

export class Desk {
  readonly events = new Emitter<{ change: [] }>();
  readonly store: Store;
  readonly undoStack = new UndoStack<Step>();
  #id: string;
  /** It stands in until the first edit puts it in the store. */
  #blank = newFolder(EMPTY);
  #isWriting = false;

  /** Opens on the assignment with that id, else on the one that was last open. */
  constructor(store: Store, id = settingsIn(store).assignment) {
    this.store = store;
    this.#id = id !== undefined && store.get(FOLDERS, id) ? id : this.#latest;
    store.events.on("change", (changed) => {
      const isOurs = [FOLDERS.name, MARKBOOKS.name, undefined].includes(store.item(changed)?.kind);
      if (!isOurs) return;
      // An undo here would take away what another tab has done.
      if (!this.#isWriting) this.undoStack.clear();
      if (!this.#isWriting && changed === this.#id && !store.get(FOLDERS, changed)) this.#moveOn();
      this.events.emit("change");
    });
  }

  get id(): string {
    return this.#id;
  }

  get folder(): Folder {
    return this.store.get(FOLDERS, this.#id) ?? this.#blank;
  }

  get assignment(): Activity {
    return this.folder.assignment;
  }

  get book(): Markbook {
    return this.store.get(MARKBOOKS, markbookId(this.#id)) ?? NO_MARKS;
  }

  /** The assignment and its marks, as far as the store has them. */
  get items(): Item[] {
    return [this.#id, markbookId(this.#id)].flatMap((id) => this.store.item(id) ?? []);
  }

  /** All that the store has, by their ids, the latest first. */
  get assignments(): (readonly [string, Activity])[] {
    const items = this.store.list(FOLDERS);
    return items.flatMap(({ id, value }) => (value ? [[id, value.assignment] as const] : []));
  }

  /** Whether students may have it already. */
  get isOut(): boolean {
    const { assignment, editions } = this.folder;
    return this.book.codes.length > 0 || editions.some(({ id }) => id === assignment.id);
  }

  select(id: string): void {
    this.#id = id;
    remember(this.store, { assignment: id });
    this.events.emit("change");
  }

  /** A new assignment with these questions. Hand-ins for the `original` can be marked with it too. */
  create(assignment: Activity, original?: Activity): void {
    const editions = original ? [withImpliedIds(original)] : [];
    this.#add({ ...newFolder(assignment), editions });
  }

  /**
   * One from a file or a link. If it is here already, that is opened as it was last edited, so that
   * its marks stay in one place. Returns whether the two differ; the other is then in the bin.
   * Throws if a scene is refused.
   */
  open(given: Activity): boolean {
    const folder = folderFor(given);
    const { assignment } = folder;
    for (const question of assignment.questions)
      withWorld(Template.of(question).doc.scene, () => {});
    const isSame = (other: Activity): boolean =>
      other.id === assignment.id &&
      (assignment.dealing === "attempt" || identityOf(other) === identityOf(assignment));
    const known = this.store
      .list(FOLDERS)
      .find(({ value }) => value && [value.assignment, ...value.editions].some(isSame));
    if (!known?.value) {
      this.#add(folder);
      return false;
    }
    const questionsOf = (each: Folder): string => canonical(handoutOf(each, "", "en").questions);
    const differs = questionsOf(folder) !== questionsOf(known.value);
    const [present, other] = [known.value, newFolderId()];
    this.#write(() => {
      this.store.put(FOLDERS, known.id, withEdition(present, assignment));
      if (differs) this.store.put(FOLDERS, other, folder);
      this.store.setState(other, { isBinned: true });
    });
    this.select(known.id);
    return differs;
  }

  /** Edits that share a `gesture` are undone together. */
  edit(changes: Partial<Activity>, gesture?: string): void {
    const { assignment, editions } = this.folder;
    const edited = withIds({ ...assignment, ...changes });
    const count = ({ questions }: Activity): number =>
      questions.reduce((sum, { parts }) => sum + 1 + parts.length, 0);
    this.#change(() => {
      // Undo ends with the page, and a question is a good deal of work.
      if (count(edited) < count(assignment)) this.store.copyToBin(this.#id);
      this.store.put(FOLDERS, this.#id, { assignment: edited, editions });
    }, gesture);
    remember(this.store, { assignment: this.#id });
  }

  addQuestion(question: Question): void {
    if (this.assignment.questions.length >= LIMITS.questions) this.create(EMPTY);
    this.edit({ questions: [...this.assignment.questions, { ...question, id: undefined }] });
  }

  /** Into the bin, with its marks. */
  remove(): void {
    this.#change(() => this.store.setState(this.#id, { isBinned: true }));
    this.#moveOn();
  }

  /** Notes that students may now be given the assignment as it stands. */
  handOut(): void {
    const folder = withEdition(this.folder);
    if (folder !== this.folder) this.#write(() => this.store.put(FOLDERS, this.#id, folder));
  }

  /** Returns how many of the codes were here already. One that had been removed comes back. */
  take(codes: readonly string[]): number {
    const { book } = this;
    const all = [...new Set([...book.codes, ...codes])];
    if (all.length > LIMITS.handIns)
      throw new Refusal("marks.tooMany", { limit: `${LIMITS.handIns}` });
    if (codes.length === 0) return 0;
    const back = codes.map(printOf).filter((print) => decisionOn(book.removed, print));
    this.handOut();
    this.#write(() => this.#put({ codes: all, removed: decided(book.removed, back, 0) }));
    return Math.max(0, book.codes.length + codes.length - all.length - back.length);
  }

  award(marks: ClassMarks, row: Row, column: MarkedColumn, value: number): void {
    const { awards, seen } = this.book;
    const key = nameKey(row.name);
    this.#decide({
      awards: decided(awards, [marks.entryOf(row.script, column).awardKey], value),
      seen: { ...seen, [key]: { ...seen[key], [column.key]: [value] } },
    });
  }

  setRemoved(codes: readonly string[], isRemoved: boolean): void {
    this.#decide({ removed: decided(this.book.removed, codes.map(printOf), Number(isRemoved)) });
  }

  /** Says whose some hand-ins are: to join two spellings of a name, or to part two students with one. */
  assign(codes: readonly string[], student: string): void {
    const { owners, chosen } = this.book;
    const prints = codes.map(printOf);
    // The hand-in that the teacher chose still counts under its new name.
    const [counted] = Object.keys(chosen)
      .flatMap((key) => decisionOn(chosen, key) || [])
      .filter((print) => prints.includes(print));
    const key = nameKey(student);
    const isCarried = counted && codes[1] && !decisionOn(chosen, key);
    this.#decide({
      owners: decided(owners, prints, student),
      chosen: isCarried ? decided(chosen, [key], counted) : chosen,
    });
  }

  /** It goes with the hand-in that counts, in place of any on the student's others. */
  comment({ script, scripts }: Row, text: string): void {
    const { comments = {} } = this.book;
    const old = scripts
      .map(({ code }) => printOf(code))
      .filter((print) => decisionOn(comments, print));
    const own = [printOf(script.code)];
    const written = decided(
      decided<string>(comments, old, null),
      own,
      text.slice(0, LIMITS.text) || null,
    );
    this.#change(() => this.#put({ comments: written }), `comment ${own}`);
  }

  setClassList(students: readonly Student[] | null): void {
    this.#decide({ lists: decided(this.book.lists ?? {}, [CLASS], students) });
  }

  /** Those of the other assignments, each with its title. */
  get otherClassLists(): (readonly [string, readonly Student[]])[] {
    return this.assignments.flatMap(([id, { title }]) => {
      const list =
        id !== this.#id && classListOf(this.store.get(MARKBOOKS, markbookId(id)) ?? NO_MARKS);
      return list ? [[title, list] as const] : [];
    });
  }

  /** With no code, the latest counts. */
  choose(row: Row, code: string | undefined): void {
    const print = code === undefined ? "" : printOf(code);
    this.#decide({ chosen: decided(this.book.chosen, [nameKey(row.name)], print) });
  }

  /**
   * Remembers the marks that are on show for the first time, or with `isAccepted`, all of them.
   * Yields after each student.
   */
  *see(marks: ClassMarks, isAccepted = false): Generator<void, void> {
    const { book } = this;
    const seen = new Map(Object.entries(book.seen));
    let isNew = false;
    for (const row of marks.rows) {
      const before = seen.get(nameKey(row.name)) ?? {};
      const now = isAccepted ? marks.seenOf(row) : { ...marks.seenOf(row), ...before };
      isNew ||= isAccepted || Object.keys(now).length > Object.keys(before).length;
      seen.set(nameKey(row.name), now);
      yield;
    }
    if (isNew && book === this.book)
      this.#write(() => this.#put({ seen: Object.fromEntries(seen) }));
  }

  /** Deletes the removed hand-ins for good, with all that is known of students who have no other. */
  emptyRemoved(marks: ClassMarks): void {
    const { codes, awards, owners, chosen, seen, comments } = this.book;
    const gone = new Set(marks.removed.map(({ code }) => code));
    const names = new Set(marks.rows.map(({ name }) => nameKey(name)));
    const seeds = new Set(
      marks.rows.flatMap(({ scripts }) => scripts.map(({ sitting }) => nameKey(sitting.seed))),
    );
    const kept = codes.filter((code) => !gone.has(code));
    const prints = new Set(kept.map(printOf));
    const only = <Value>(record: Record<string, Value>, isKept: (key: string) => boolean) =>
      Object.fromEntries(Object.entries(record).filter(([key]) => isKept(key)));
    this.undoStack.clear();
    if (kept.length === 0 && !classListOf(this.book)) this.forgetMarks();
    else
      this.#put({
        codes: kept,
        awards: only(awards, (key) => seeds.has(partsOfAwardKey(key).seed)),
        owners: only(owners, (key) => prints.has(key)),
        chosen: only(chosen, (key) => names.has(key)),
        seen: only(seen, (key) => names.has(key)),
        ...(comments && { comments: only(comments, (key) => prints.has(key)) }),
      });
  }

  forgetMarks(): void {
    this.store.erase(markbookId(this.#id));
  }

  /** Whether the marks stay on this computer once the tab has closed. */
  keepMarks(isKept: boolean): void {
    this.#write(() => this.store.setState(markbookId(this.#id), { isKept }));
  }

  undo(direction: 1 | -1): void {
    const step = this.undoStack.peek(direction);
    if (!step) return;
    this.select(step.id);
    this.undoStack.step(direction, this.#step);
    this.#write(() => {
      const { id, assignment, isBinned, book } = step;
      if (isBinned !== this.#step.isBinned) this.store.setState(id, { isBinned });
      if (isBinned) this.#moveOn();
      else if (assignment !== this.assignment)
        this.store.put(FOLDERS, id, { ...this.folder, assignment });
      if (!isBinned && this.book !== NO_MARKS) this.#put(decisionsAsIn(this.book, book));
    });
  }

  /** The open assignment has gone. Its id must not pass to a new one, which would get its marks. */
  #moveOn(): void {
    this.#blank = newFolder(EMPTY);
    this.select(this.#latest);
  }

  get #latest(): string {
    return this.store.list(FOLDERS).find(({ value }) => value)?.id ?? newFolderId();
  }

  get #step(): Step {
    const item = this.store.item(this.#id);
    const { assignment } = (item?.value as Folder | undefined) ?? this.#blank;
    return { id: this.#id, assignment, isBinned: item?.isBinned === true, book: this.book };
  }

  #add(folder: Folder): void {
    const { title, questions } = this.assignment;
    // A folder with nothing in it makes way.
    const isInUse = title || questions[0] || this.book !== NO_MARKS || this.#step.isBinned;
    const id = isInUse ? newFolderId() : this.#id;
    this.#write(() => this.store.put(FOLDERS, id, folder));
    this.undoStack.clear();
    this.select(id);
  }

  #put(changes: Partial<Markbook>): void {
    this.store.put(MARKBOOKS, markbookId(this.#id), { ...this.book, ...changes });
  }

  #decide(changes: Partial<Markbook>): void {
    this.#change(() => this.#put(changes));
  }

  #change(write: () => void, gesture?: string): void {
    this.undoStack.record(this.#step, gesture);
    this.#write(write);
  }

  #write(write: () => void): void {
    this.#isWriting = true;
    try {
      write();
    } finally {
      this.#isWriting = false;
    }
  }
}
