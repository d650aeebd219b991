// The record of one attempt. It says what each answer was an answer to, and when it was given, so
// it means the same in the browser's store, on a course site and in a hand-in.

import * as v from "valibot";
import { canonical, printOf } from "../../base/maths/text.ts";
import { finite, listOf, namedNumbers, textUpTo, wholeIn } from "../../base/text/schema.ts";
import { LIMITS, type Response, type Values } from "./format.ts";

export interface Answer {
  /** The part's id, and what `askedBy` gave for it. */
  part: string;
  asked: string;
  /** The latest is last. A written answer has one, and none if a course site had no room for it. */
  responses: readonly Response[];
  tries: number;
  /** In milliseconds since 1970, like every time here. */
  at: number;
  /** It was given in the first release of homework, and keeps any mark that it earned there. */
  isReleased: boolean;
}

/** What is in a part's box. For a choice, it is what `picked` gives. */
export interface Draft {
  part: string;
  text: string;
  at: number;
}

/** What has been done in a step's figure. */
export interface Bench {
  /** Of the sliders that have been moved. */
  values: Values;
  /** The numbers that were dealt again for a further try. */
  dealt: Values;
  trials: readonly Values[];
  /** The prints of trials that were deleted, so that no merge brings them back. */
  deleted: readonly string[];
  at: number;
}

export const NEW_BENCH: Bench = { values: {}, dealt: {}, trials: [], deleted: [], at: 0 };

export function withTrials(bench: Bench, trials: readonly Values[]): Bench {
  const kept = trials.map(printOf);
  const deleted = new Set([...bench.deleted, ...bench.trials.map(printOf)]);
  const gone = [...deleted].filter((print) => !kept.includes(print));
  return { ...bench, trials, deleted: gone.slice(-2 * LIMITS.trials) };
}

/** The work on one question. */
export interface Working {
  /** The question's id, and what `problemOf` gave for it. */
  question: string;
  problem: string;
  /** Those that vary, as they were dealt. */
  numbers: Values;
  answers: readonly Answer[];
  drafts: readonly Draft[];
  isGivenUp: boolean;
  /** A question that the teacher adds after a hand-in is still open. */
  isHandedIn: boolean;
  bench?: Bench;
}

export interface Sitting {
  /** It decides the numbers, and tells one attempt from another. */
  seed: string;
  /** The time of the latest hand-in, or 0. */
  handedInAt: number;
  /** Those of questions that have since been changed or taken out stay too. */
  workings: readonly Working[];
}

export const newSitting = (seed: string): Sitting => ({ seed, handedInAt: 0, workings: [] });

export function answersIn({ workings }: Sitting): Answer[] {
  return workings.flatMap(({ answers }) => answers);
}

/** Its trials are a table, with the names in the first row. */
function writeBench({ values, dealt, trials, deleted, at }: Bench): unknown {
  const names = [...new Set(trials.flatMap(Object.keys))];
  const rows = trials.map((trial) => names.map((name) => trial[name] ?? null));
  return [values, dealt, [names, ...rows], deleted, at];
}

/** As nested lists, since a code must be short and a course site gives 4,096 characters. */
export function writeSitting({ seed, handedInAt, workings }: Sitting): unknown {
  const working = (each: Working): unknown => [
    each.question,
    each.problem,
    each.numbers,
    each.answers.map(({ part, asked, responses, tries, at, isReleased }) => [
      part,
      asked,
      responses,
      tries,
      at,
      Number(isReleased),
    ]),
    each.drafts.map(({ part, text, at }) => [part, text, at]),
    Number(each.isGivenUp),
    Number(each.isHandedIn),
    ...(each.bench ? [writeBench(each.bench)] : []),
  ];
  return [seed, handedInAt, workings.map(working)];
}

/** Far more than the editions of any assignment can leave behind. */
export const MOST_KEPT = 500;
const name = textUpTo(LIMITS.name);
const text = textUpTo(LIMITS.writtenAnswer);
const bit = v.pipe(
  wholeIn({ max: 1 }),
  v.transform((number) => number === 1),
);

export const RESPONSE = v.union([text, finite]);

/** An object that is written as the list of its values. */
function listed<Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries);
  const named = (list: unknown[]) => Object.fromEntries(list.map((each, at) => [keys[at], each]));
  return v.pipe(listOf(v.unknown()), v.transform(named), v.object(entries));
}

const ANSWER = listed({
  part: name,
  asked: name,
  responses: listOf(RESPONSE, MOST_KEPT),
  tries: wholeIn({ max: MOST_KEPT }),
  at: finite,
  isReleased: bit,
});
const TRIALS = v.pipe(
  v.tupleWithRest([listOf(name)], listOf(v.nullable(finite))),
  v.transform(([names, ...rows]): Values[] =>
    rows.map((row) =>
      Object.fromEntries(names.flatMap((each, at) => (row[at] == null ? [] : [[each, row[at]]]))),
    ),
  ),
);
const WORKING = listed({
  question: name,
  problem: name,
  numbers: namedNumbers(),
  answers: listOf(ANSWER, MOST_KEPT),
  drafts: listOf(listed({ part: name, text, at: finite }), MOST_KEPT),
  isGivenUp: bit,
  isHandedIn: bit,
  bench: v.optional(
    listed({
      values: namedNumbers(),
      dealt: namedNumbers(),
      trials: TRIALS,
      deleted: listOf(name, MOST_KEPT),
      at: finite,
    }),
  ),
});
export const SITTING = listed({
  seed: name,
  handedInAt: finite,
  workings: listOf(WORKING, MOST_KEPT),
});

function union<Entry>(
  lists: readonly (readonly Entry[])[],
  keyOf: (entry: Entry) => string,
  merge: (a: Entry, b: Entry) => Entry,
): Entry[] {
  const entries = new Map<string, Entry>();
  for (const entry of lists.flat()) {
    const other = entries.get(keyOf(entry));
    entries.set(keyOf(entry), other ? merge(other, entry) : entry);
  }
  return [...entries.values()];
}

function mergeAnswers(a: Answer, b: Answer): Answer {
  const isLater = b.at - a.at || b.tries - a.tries || b.responses.length - a.responses.length;
  const [earlier, later] = isLater > 0 ? [a, b] : [b, a];
  if (later.asked === "") return later;
  const responses = [
    ...earlier.responses.filter((response) => !later.responses.includes(response)),
    ...later.responses,
  ];
  return { ...later, responses, tries: Math.max(a.tries, b.tries, responses.length) };
}

/** The later settings, and the trials of both. */
function mergeBenches(a: Bench, b: Bench): Bench {
  const [earlier, later] = a.at < b.at ? [a, b] : [b, a];
  const known = new Set([...later.trials.map(printOf), ...later.deleted]);
  return {
    ...later,
    trials: [...later.trials, ...earlier.trials.filter((trial) => !known.has(printOf(trial)))],
  };
}

function mergeWorkings(a: Working, b: Working): Working {
  const answers = union(
    [a.answers, b.answers],
    (each) => `${each.part} ${each.asked}`,
    mergeAnswers,
  );
  const drafts = union(
    [a.drafts, b.drafts],
    ({ part }) => part,
    (one, other) => (other.at > one.at ? other : one),
  );
  return {
    ...a,
    answers,
    drafts,
    isGivenUp: a.isGivenUp || b.isGivenUp,
    isHandedIn: a.isHandedIn || b.isHandedIn,
    ...(b.bench && { bench: a.bench ? mergeBenches(a.bench, b.bench) : b.bench }),
  };
}

/** Two states of one attempt. It only ever moves on, so neither can undo the other. */
export function mergeSittings(a: Sitting, b: Sitting): Sitting {
  const keyOf = ({ question, problem, numbers }: Working): string =>
    canonical([question, problem, numbers]);
  return {
    seed: a.seed,
    handedInAt: Math.max(a.handedInAt, b.handedInAt),
    workings: union([a.workings, b.workings], keyOf, mergeWorkings),
  };
}
