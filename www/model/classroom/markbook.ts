// All that has come back for one assignment, and what the teacher has decided about it.

import * as v from "valibot";
import { printOf } from "../../base/maths/text.ts";
import type { Kind } from "../../base/store/item.ts";
import {
  finite,
  listOf,
  parse,
  recordOf,
  shaped,
  textUpTo,
  tupleOf,
} from "../../base/text/schema.ts";
import { LIMITS } from "../activity/format.ts";
import { STUDENT } from "./class-list.ts";
import { nameKey } from "./names.ts";

/** Each with its time, so that of two computers' decisions the later holds. `null` takes one back. */
type Decisions<Value> = Readonly<Record<string, [value: Value | null, at: number]>>;

/** By student and then by column. Two computers may each have shown another mark. */
export type MarksSeen = Readonly<Record<string, Readonly<Record<string, readonly number[]>>>>;

const numbers = recordOf(tupleOf(v.nullable(finite), finite));
const names = recordOf(tupleOf(v.nullable(textUpTo(LIMITS.name)), finite));

const MARKBOOK = shaped({
  /** Each once, in the order in which they came. */
  codes: listOf(textUpTo()),
  /** By `awardKey`: marks for a written answer, or in place of Carom's. */
  awards: numbers,
  /** By `printOf` a code: 1 if it has been removed, and 0 if it has been brought back. */
  removed: numbers,
  /** By `printOf` a code: the student whose it is, if that is not the one that it names. */
  owners: names,
  /** By `nameKey`: the print of the code that counts, or nothing for the latest. */
  chosen: names,
  /** The marks as the teacher last saw them. Any that differ now are announced. */
  seen: recordOf(recordOf(listOf(finite))),
  /** By `printOf` a code, so that a comment stays with the work when that gets another name. */
  comments: v.optional(recordOf(tupleOf(v.nullable(textUpTo(LIMITS.text)), finite))),
  /** Under `CLASS`: the class list. */
  lists: v.optional(recordOf(tupleOf(v.nullable(listOf(STUDENT, LIMITS.handIns)), finite))),
});

export type Markbook = v.InferOutput<typeof MARKBOOK>;

export const NO_MARKS: Markbook = {
  codes: [],
  awards: {},
  removed: {},
  owners: {},
  chosen: {},
  seen: {},
};

export const CLASS = "class";

export const classListOf = ({ lists = {} }: Markbook) => decisionOn(lists, CLASS);

/** The teacher's words to a student. Two names that were joined may each have had some. */
export function commentOn(
  { scripts }: { scripts: readonly { code: string }[] },
  { comments }: Markbook,
): string {
  const all = scripts.flatMap(
    ({ code }) => (comments && decisionOn(comments, printOf(code))) || [],
  );
  return [...new Set(all)].join("\n");
}

export const markbookId = (folder: string): string => `marks ${folder}`;

export function decided<Value>(
  decisions: Decisions<Value>,
  keys: readonly string[],
  value: Value | null,
): Decisions<Value> {
  const at = (key: string): number => Math.max(Date.now(), (decisions[key]?.[1] ?? 0) + 1);
  return { ...decisions, ...Object.fromEntries(keys.map((key) => [key, [value, at(key)]])) };
}

export function decisionOn<Value>(decisions: Decisions<Value>, key: string): Value | undefined {
  return Object.hasOwn(decisions, key) ? (decisions[key]?.[0] ?? undefined) : undefined;
}

/** Goes back to earlier decisions by making them anew, so that a merge does not undo the undo. */
function reverted<Value>(now: Decisions<Value>, then: Decisions<Value>): Decisions<Value> {
  const changed = Object.keys({ ...now, ...then }).filter(
    (key) => decisionOn(now, key) !== decisionOn(then, key),
  );
  return changed.reduce(
    (result, key) => decided(result, [key], decisionOn(then, key) ?? null),
    now,
  );
}

/** `column` has the ids of a question and a part, and `response` is the print of one. */
export function awardKey(column: string, response: number | string, seed: string): string {
  return `${column} ${response} ${nameKey(seed)}`;
}

export function partsOfAwardKey(key: string): { column: string; response: string; seed: string } {
  const [question, part, response = "", ...seed] = key.split(" ");
  return { column: `${question} ${part}`, response, seed: seed.join(" ") };
}

function latest<Value>(ours: Decisions<Value>, theirs: Decisions<Value>): Decisions<Value> {
  const later = Object.entries(theirs).filter(([key, [, at]]) => at > (ours[key]?.[1] ?? -1));
  return { ...ours, ...Object.fromEntries(later) };
}

/** So that a mark is announced if it is not what either side showed. */
function seenOnBoth(ours: MarksSeen, theirs: MarksSeen): MarksSeen {
  const students = Object.entries(theirs).map(([student, marks]) => {
    const own = Object.hasOwn(ours, student) ? ours[student] : {};
    const withOwn = (key: string, seen: readonly number[]) => [
      ...new Set([...(own?.[key] ?? []), ...seen]),
    ];
    const both = Object.entries(marks).map(([key, seen]) => [key, withOwn(key, seen)]);
    return [student, { ...own, ...Object.fromEntries(both) }];
  });
  return { ...ours, ...Object.fromEntries(students) };
}

/** All that the teacher decides, with each sort of decision combined with the same of another book. */
function eachDecision(ours: Markbook, theirs: Markbook, combine: typeof latest) {
  return {
    awards: combine(ours.awards, theirs.awards),
    removed: combine(ours.removed, theirs.removed),
    owners: combine(ours.owners, theirs.owners),
    chosen: combine(ours.chosen, theirs.chosen),
    ...((ours.comments ?? theirs.comments) && {
      comments: combine(ours.comments ?? {}, theirs.comments ?? {}),
    }),
    ...((ours.lists ?? theirs.lists) && { lists: combine(ours.lists ?? {}, theirs.lists ?? {}) }),
  };
}

export const decisionsAsIn = (now: Markbook, then: Markbook) => eachDecision(now, then, reverted);

export function mergeMarkbooks(later: Markbook, earlier: Markbook, isAncestor = false): Markbook {
  return {
    codes: [...new Set([...earlier.codes, ...later.codes])],
    ...eachDecision(later, earlier, latest),
    seen: isAncestor ? later.seen : seenOnBoth(later.seen, earlier.seen),
  };
}

export const MARKBOOKS: Kind<Markbook> = {
  name: "marks",
  isPersonal: true,
  read: (stored) => parse(MARKBOOK, stored),
  merge: (...sides) => ({ value: mergeMarkbooks(...sides), isWhole: true }),
};
