// Who of the class list has handed in. A hand-in is matched only to a student whom it alone can mean.

import { cached } from "../../base/maths/memo.ts";
import { studentKey } from "../activity/deal.ts";
import { LIMITS } from "../activity/format.ts";
import { IDS, type Student } from "./class-list.ts";
import type { Row } from "./class-marks.ts";
import { nameKey } from "./names.ts";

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

const inAnyOrder = (key: string): string =>
  key
    .replace(/['’.]/g, "")
    .split(/[\s,-]+/)
    .filter(Boolean)
    .sort()
    .join(" ");

/** From the strictest to the loosest. "Lee, Ann" is Ann Lee, and "Jose" is José unless there is a Jose. */
const SPELLINGS: readonly ((name: string) => string)[] = [
  (name) => nameKey(name.split(",").reverse().join(" ")),
  (name) => inAnyOrder(nameKey(name)),
  (name) => inAnyOrder(studentKey(name)),
];

const idsOf = (student: Student): string[] => IDS.flatMap((id) => student[id] ?? []);

/** Yields after each student and each hand-in. */
export function* registerOf(
  students: readonly Student[],
  rows: readonly Row[],
): Generator<void, Register> {
  const indexes = SPELLINGS.map(() => new Map<string, Set<Seat>>());
  const enter = (seat: Seat, name: string): void => {
    for (const [at, spell] of SPELLINGS.entries())
      cached(indexes[at] as Map<string, Set<Seat>>, spell(name), () => new Set()).add(seat);
  };
  const find = (name: string): Seat | undefined => {
    const found = SPELLINGS.map((spell, at) => indexes[at]?.get(spell(name)));
    const [seat, other] = found.find(Boolean) ?? [];
    return other ? undefined : seat;
  };
  const seats = students.map((student): Seat => ({ student, label: student.name, rows: [] }));
  for (const seat of seats) {
    // Students do not know Canvas's own number for them, and it could be another's school id.
    const { name, id, email, login } = seat.student;
    for (const each of [name, id, email, login]) if (each) enter(seat, each);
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
