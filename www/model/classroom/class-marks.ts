// A whole class's hand-ins, marked afresh from their answers.

import { unlessThrown } from "../../base/maths/failure.ts";
import { meanOf } from "../../base/maths/lists.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import { printOf } from "../../base/maths/text.ts";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import type { Language } from "../../base/text/languages.ts";
import { isRefusal } from "../../base/text/refusal.ts";
import { type Activity, isNumber } from "../activity/format.ts";
import type { Verdict } from "../activity/parts/kind.ts";
import { isPieceOf } from "./code-text.ts";
import type { Folder } from "./folder.ts";
import { readCode, type Unreadable } from "./hand-in.ts";
import { decisionOn, type Markbook, type MarksSeen } from "./markbook.ts";
import { looseKey, nameKey } from "./names.ts";
import { type Entry, type MarkedColumn, type Misfit, markedColumns, Script } from "./script.ts";

export interface Problem {
  fault: Unreadable["fault"] | Misfit;
  student: string | undefined;
  code: string;
}

/** One student. */
export interface Row {
  name: string;
  /** All of their hand-ins, the latest first. */
  scripts: Script[];
  /** The one that counts: the latest, unless the teacher has chosen another. */
  script: Script;
}

/** A mark that is not what the teacher last saw. With no `now`, it is to be marked, or its part is gone. */
export interface Change {
  row: Row;
  column: MarkedColumn | undefined;
  before: number;
  now: number | undefined;
}

export interface Survey {
  changes: Change[];
  /** For each column, and then for the total. Undefined where nothing has been marked. */
  means: (number | undefined)[];
  /** For each column, each wrong answer with its count. */
  wrongAnswers: [Verdict | number, number][][];
}

interface Reading {
  print: string;
  result: Script | Problem;
}

/** By their codes, so that a further hand-in or award costs only its own marking. */
const readings = memo((_: Activity) => memo((_: Folder["editions"]) => new Map<string, Reading>()));

function read(code: string, folder: Folder): Script | Problem {
  const handIn = readCode(code);
  const { student } = handIn;
  if ("fault" in handIn) return { ...handIn, code };
  const script = unlessThrown(() => Script.of(code, handIn, folder), isRefusal) ?? "damaged";
  return script instanceof Script ? script : { fault: script, student, code };
}

/** The oldest codes have no time. Among them, more tries mean later. */
const byTime = (a: Script, b: Script): number =>
  b.sitting.handedInAt - a.sitting.handedInAt || b.tries - a.tries;

export class ClassMarks {
  readonly columns: MarkedColumn[];
  /** By name. */
  readonly rows: Row[] = [];
  readonly problems: Problem[] = [];
  /** The hand-ins that the teacher has removed, and can bring back. */
  readonly removed: (Script | Problem)[] = [];
  /** Names that differ only by their accents may be one student, or two. */
  readonly namesakes: Row[][];
  /** Of hand-ins, of every sort. */
  readonly count: number;
  readonly isPractice: boolean;
  readonly #book: Markbook;

  /** Yields after each hand-in. */
  static *of(folder: Folder, book: Markbook, language: Language): Generator<void, ClassMarks> {
    const known = readings(folder.assignment)(folder.editions);
    const mark = (code: string): Reading => ({ print: printOf(code), result: read(code, folder) });
    const all = yield* mapInSteps(book.codes, (code) => cached(known, code, () => mark(code)));
    return new ClassMarks(folder, book, all, language);
  }

  private constructor(folder: Folder, book: Markbook, all: Reading[], language: Language) {
    this.#book = book;
    this.isPractice = folder.assignment.practice === true;
    this.columns = markedColumns(folder.assignment);
    const students = new Map<string, { name: string; script: Script; print: string }[]>();
    const whole = all.flatMap(({ result }) => (result instanceof Script ? [result.code] : []));
    for (const { print, result } of all.reverse()) {
      if (decisionOn(book.removed, print)) this.removed.push(result);
      else if (result instanceof Script) {
        const name = decisionOn(book.owners, print) ?? result.student;
        cached(students, nameKey(name), () => []).push({ name, script: result, print });
      } else if (result.fault !== "damaged" || !whole.some((code) => isPieceOf(result.code, code)))
        this.problems.unshift(result);
    }
    for (const [key, own] of students) {
      own.sort((a, b) => byTime(a.script, b.script));
      const counted = own.find(({ print }) => print === decisionOn(book.chosen, key)) ?? own[0];
      const scripts = own.map(({ script }) => script);
      if (counted) this.rows.push({ name: counted.name, script: counted.script, scripts });
    }
    const { compare } = new Intl.Collator(language, { numeric: true });
    this.rows.sort((a, b) => compare(a.name, b.name));
    const alike = new Map<string, Row[]>();
    for (const row of this.rows) cached(alike, looseKey(row.name), () => []).push(row);
    this.namesakes = [...alike.values()].filter((group) => group.length > 1);
    this.count = all.length;
  }

  get mostMarks(): number {
    return this.columns.reduce((sum, { part }) => sum + part.marks, 0);
  }

  entryOf(script: Script, column: MarkedColumn): Entry {
    return script.entries.get(column.key) as Entry;
  }

  /** Undefined for a written answer that the teacher has yet to mark. Never more than the part is worth. */
  marksOf(script: Script, column: MarkedColumn): number | undefined {
    const { verdict, awardKey } = this.entryOf(script, column);
    const most = column.part.marks;
    const awarded = decisionOn(this.#book.awards, awardKey);
    if (awarded !== undefined) return Math.min(awarded, most);
    return verdict === "written" ? undefined : verdict === "right" ? most : 0;
  }

  totalOf(script: Script): number {
    return this.columns.reduce((sum, each) => sum + (this.marksOf(script, each) ?? 0), 0);
  }

  /** One student's marks, in the form in which the markbook remembers them. */
  seenOf({ script }: Row): MarksSeen[string] {
    const marks = this.columns.flatMap((column) => {
      const given = this.marksOf(script, column);
      return given === undefined ? [] : [[column.key, [given]]];
    });
    return Object.fromEntries(marks);
  }

  /** All that takes a pass through the whole class. Yields after each student and each column. */
  *survey(): Generator<void, Survey> {
    const changes = yield* mapInSteps(this.rows, (row) => this.changesOf(row));
    const means = yield* mapInSteps([...this.columns, undefined], (column) => {
      const marks = ({ script }: Row) =>
        column ? this.marksOf(script, column) : this.totalOf(script);
      return meanOf(this.rows.flatMap((row) => marks(row) ?? []));
    });
    const wrongAnswers = yield* mapInSteps(this.columns, (column) => this.#wrongAnswers(column));
    return { changes: changes.flat(), means, wrongAnswers };
  }

  changesOf(row: Row): Change[] {
    const { seen } = this.#book;
    const key = nameKey(row.name);
    const shownBefore = (Object.hasOwn(seen, key) && seen[key]) || {};
    return Object.entries(shownBefore).flatMap(([name, shown]) => {
      const column = this.columns.find((each) => each.key === name);
      const now = column && this.marksOf(row.script, column);
      const before = shown.find((each) => each !== (now ?? 0));
      return before === undefined ? [] : [{ row, column, before, now }];
    });
  }

  /**
   * The commonest first. Numbers differ between students, so a slip or an option says more than a
   * value does. A value is given only where several students wrote it.
   */
  #wrongAnswers(column: MarkedColumn): [Verdict | number, number][] {
    const tally = (list: (Verdict | number)[]): Map<Verdict | number, number> =>
      list.reduce((counts, each) => counts.set(each, (counts.get(each) ?? 0) + 1), new Map());
    const wrong = this.rows.flatMap(({ script }) => {
      const { verdict, response } = this.entryOf(script, column);
      if (verdict === "right" || verdict === "written") return [];
      return [verdict === "wrong" && typeof response === "number" ? response : verdict];
    });
    const counts = tally(wrong);
    const isRare = (each: Verdict | number): boolean =>
      typeof each === "number" && isNumber(column.part) && counts.get(each) === 1;
    return [...tally(wrong.map((each) => (isRare(each) ? "wrong" : each)))].sort(
      (a, b) => b[1] - a[1],
    );
  }
}
