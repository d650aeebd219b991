// Who of the class list has handed in. A hand-in is matched only to a student whom it alone can mean.

import { cached } from "../../base/maths/memo.ts";
import { LIMITS } from "../activity/format.ts";
import { IDS, type Student } from "./class-list.ts";
import type { Row } from "./class-marks.ts";
import { looseKey, nameKey } from "./names.ts";

export interface Seat {
  student: Student;
  /** It means this student and no other, so it can be a hand-in's name. */
  label: string;
  /** More than one if the student has handed in under several names. */
  rows: Row[];
}

export interface Register {
  seats: Seat[];
  /** Hand-ins under a name that is not on the list, or that could be either of two students. */
  strangers: Row[];
}

const COMMA = /[,،]/;

const wordsIn = (key: string): string[] =>
  key
    .replace(/['’.]/g, "")
    .split(/[\s,،\p{Pd}]+/u)
    .filter(Boolean);

/** From the strictest to the loosest. "Jose" is José unless there is a Jose. */
const IN_ORDER = [nameKey, (name: string) => wordsIn(looseKey(name)).join(" ")];
/** These come last, or a missing accent would give Zoé Martin's work to Martin Zoe. */
const SPELLINGS: readonly ((name: string) => string)[] = [
  ...IN_ORDER,
  ...[nameKey, looseKey].map((keyOf) => (name: string) => wordsIn(keyOf(name)).sort().join(" ")),
];

/** "Lee, Ann" is Ann Lee. */
const turned = (name: string): string => name.split(COMMA).reverse().join(" ");

/** The students who go by each spelling of a name. */
class Index {
  readonly #seats = new Map<string, Set<Seat>>();
  /** "Martin, Thomas" may hand in as Martin Thomas, which is also how "Thomas, Martin" is said. */
  readonly #surnameFirst = new Map<string, Set<Seat>>();
  readonly #spell: (name: string) => string;

  constructor(spell: (name: string) => string) {
    this.#spell = spell;
  }

  enter(seat: Seat, name: string): void {
    cached(this.#seats, this.#spell(turned(name)), () => new Set()).add(seat);
    if (COMMA.test(name))
      cached(this.#surnameFirst, this.#spell(name.replace(COMMA, " ")), () => new Set()).add(seat);
  }

  /** Two are enough to show that a name is not one student's. */
  find(name: string): Seat[] {
    const key = this.#spell(turned(name));
    const found = [this.#seats.get(key), COMMA.test(name) ? [] : this.#surnameFirst.get(key)];
    return [
      ...new Set(found.flatMap(([first, second] = []) => [first ?? [], second ?? []].flat())),
    ];
  }
}

const idsOf = (student: Student): string[] => IDS.flatMap((id) => student[id] ?? []);

/** Yields after each student and each hand-in. */
export function* registerOf(
  students: readonly Student[],
  rows: readonly Row[],
): Generator<void, Register> {
  const indexes = SPELLINGS.map((spell) => new Index(spell));
  const enter = (seat: Seat, name: string, among = indexes): void => {
    for (const index of among) index.enter(seat, name);
  };
  const find = (name: string): Seat | undefined => {
    const [seat, other] = indexes.map((index) => index.find(name)).find(([seat]) => seat) ?? [];
    return other ? undefined : seat;
  };
  const seats = students.map((student): Seat => ({ student, label: student.name, rows: [] }));
  for (const seat of seats) {
    // Students do not know Canvas's own number for them, and it could be another's school id.
    const { name, id, email, login } = seat.student;
    // The ids 12-34 and 34-12 are two students'.
    const inOrder = indexes.slice(0, IN_ORDER.length);
    enter(seat, name, [id, email, login].includes(name) ? inOrder : indexes);
    for (const each of [id, email, login]) if (each) enter(seat, each, inOrder);
    yield;
  }
  for (const [at, seat] of seats.entries()) {
    const { name } = seat.student;
    if (find(name) === seat && name.length <= LIMITS.name) continue;
    const [id = `${at + 1}`] = idsOf(seat.student).filter(({ length }) => length < LIMITS.name / 2);
    seat.label = `${name.slice(0, LIMITS.name - id.length - 3)} (${id})`;
    enter(seat, seat.label);
    yield;
  }
  const strangers: Row[] = [];
  for (const row of rows) {
    (find(row.name)?.rows ?? strangers).push(row);
    yield;
  }
  return { seats, strangers };
}
