// A revision is one state of one item. It is never changed: an edit adds another, and takes away
// those that it follows from. So two tabs, or two computers, cannot write over each other.
import type * as v from "valibot";
import { fingerprint } from "../maths/text.ts";
import { flag, namedNumbers, shaped, textUpTo } from "../text/schema.ts";

/** For each writer that has had a hand in an item, the time of its last edit: a vector clock. */
export type Clock = Readonly<Record<string, number>>;

export const REVISION = shaped({
  id: textUpTo(500),
  kind: textUpTo(500),
  clock: namedNumbers(),
  isBinned: flag,
  /** The value, which is parsed only when it is wanted. */
  json: textUpTo(),
});

export type Revision = v.InferOutput<typeof REVISION>;

/** The same for the same clock, in any tab. */
export function printOfClock(clock: Clock): string {
  return fingerprint(Object.entries(clock).sort().join()).toString(36);
}

export const keyOf = ({ id, clock }: Revision): string => `${id}\n${printOfClock(clock)}`;

export const timeOf = (clock: Clock): number => Math.max(0, ...Object.values(clock));

/** Whether `clock` has seen all that `other` has. If neither has, the two were edited apart. */
export function covers(clock: Clock, other: Clock): boolean {
  return Object.entries(other).every(([writer, time]) => (clock[writer] ?? 0) >= time);
}

export function joined(clock: Clock, other: Clock): Clock {
  const later = Object.entries(other).filter(([writer, time]) => (clock[writer] ?? 0) < time);
  return { ...clock, ...Object.fromEntries(later) };
}

/** It moves on even if the computer's own clock goes back. */
export function ticked(clock: Clock, writer: string): Clock {
  return { ...clock, [writer]: Math.max(Date.now(), timeOf(clock) + 1) };
}
