// All that has come back for one assignment, and what the teacher has decided about it.
import { listOf, readNumber, recordOf, shaped, textUpTo, tupleOf } from "../setup/readers.ts";
import type { Kind } from "../store/kind.ts";
import { LIMITS } from "./format.ts";

/** With its time, so that of two computers' decisions the later holds. */
export type Decision<Value> = readonly [value: Value, at: number];

type Decisions<Value> = Readonly<Record<string, Decision<Value>>>;

/** By student and then by column. */
export type MarksSeen = Readonly<Record<string, Readonly<Record<string, number>>>>;

export interface Markbook {
  /** Each once, in the order in which they came. */
  codes: readonly string[];
  /** By `awardKey`: marks for a written answer, or in place of Carom's. */
  awards: Decisions<number>;
  /** By `printOf` a code: 1 if it has been removed, and 0 if it has been brought back. */
  removed: Decisions<number>;
  /** By `printOf` a code: the student whose it is, if that is not the one that it names. */
  owners: Decisions<string>;
  /** By `nameKey`: the print of the code that counts, or nothing for the latest. */
  chosen: Decisions<string>;
  /** The marks as the teacher last saw them. Any that differ now are announced. */
  seen: MarksSeen;
}

export const NO_MARKS: Markbook = {
  codes: [],
  awards: {},
  removed: {},
  owners: {},
  chosen: {},
  seen: {},
};

export const markbookId = (folder: string): string => `marks ${folder}`;

export function decided<Value>(
  decisions: Decisions<Value>,
  keys: readonly string[],
  value: Value,
): Decisions<Value> {
  const at = (key: string): number => Math.max(Date.now(), (decisions[key]?.[1] ?? 0) + 1);
  return { ...decisions, ...Object.fromEntries(keys.map((key) => [key, [value, at(key)]])) };
}

export function decisionOn<Value>(decisions: Decisions<Value>, key: string): Value | undefined {
  return Object.hasOwn(decisions, key) ? decisions[key]?.[0] : undefined;
}

function latest<Value>(ours: Decisions<Value>, theirs: Decisions<Value>): Decisions<Value> {
  const later = Object.entries(theirs).filter(([key, [, at]]) => at > (ours[key]?.[1] ?? -1));
  return { ...ours, ...Object.fromEntries(later) };
}

const numbers = recordOf(tupleOf(readNumber, readNumber));
const names = recordOf(tupleOf(textUpTo(LIMITS.name), readNumber));
const readMarkbook = shaped<Markbook>(
  {
    codes: listOf(textUpTo(Infinity)),
    awards: numbers,
    removed: numbers,
    owners: names,
    chosen: names,
    seen: recordOf(recordOf(readNumber)),
  },
  Object.keys(NO_MARKS),
);

export function mergeMarkbooks(later: Markbook, earlier: Markbook): Markbook {
  return {
    codes: [...new Set([...earlier.codes, ...later.codes])],
    awards: latest(later.awards, earlier.awards),
    removed: latest(later.removed, earlier.removed),
    owners: latest(later.owners, earlier.owners),
    chosen: latest(later.chosen, earlier.chosen),
    // So that a mark which the other side has overruled is announced.
    seen: { ...later.seen, ...earlier.seen },
  };
}

export const MARKBOOKS: Kind<Markbook> = {
  name: "marks",
  isPersonal: true,
  read: (stored) => readMarkbook("", stored),
  merge: (later, earlier) => ({ value: mergeMarkbooks(later, earlier), isWhole: true }),
};
