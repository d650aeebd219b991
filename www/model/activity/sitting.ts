// The record of one attempt. It says what each answer was an answer to, and when it was given, so
// it means the same in the browser's store, on a course site and in a hand-in.

import * as v from "valibot";
import { canonical, printOf } from "../../base/maths/text.ts";
import { finite, listOf, namedNumbers, textUpTo, wholeIn } from "../../base/text/schema.ts";
import { LIMITS, type Values } from "./format.ts";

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
  const named = (list: readonly unknown[]) =>
    Object.fromEntries(list.map((each, at) => [keys[at], each]));
  return v.pipe(listOf(v.unknown()), v.transform(named), v.object(entries));
}

const ANSWER = listed({
  /** The part's id, and what `askedBy` gave for it. */
  part: name,
  asked: name,
  /** The latest is last. A written answer has one, and none if a course site had no room for it. */
  responses: listOf(RESPONSE, MOST_KEPT),
  tries: wholeIn({ max: MOST_KEPT }),
  /** In milliseconds since 1970, like every time here. */
  at: finite,
  /** It was given in the first release of homework, and keeps any mark that it earned there. */
  isReleased: bit,
});

/** What is in a part's box. For a choice, it is what `picked` gives. A faulty one must not cost the answers. */
const DRAFT = listed({ part: name, text: v.fallback(text, ""), at: finite });

const TRIALS = v.pipe(
  v.tupleWithRest([listOf(name)], listOf(v.nullable(finite))),
  v.transform(([names, ...rows]): readonly Values[] =>
    rows.map((row) =>
      Object.fromEntries(names.flatMap((each, at) => (row[at] == null ? [] : [[each, row[at]]]))),
    ),
  ),
);

/** What has been done in a step's figure. */
const BENCH = listed({
  /** Of the sliders that have been moved. */
  values: namedNumbers(),
  /** The numbers that were dealt again for a further try. */
  dealt: namedNumbers(),
  trials: TRIALS,
  /** The prints of trials that were deleted, so that no merge brings them back. */
  deleted: listOf(name, MOST_KEPT),
  at: finite,
});

/** The work on one question. */
const WORKING = listed({
  /** The question's id, and what `problemOf` gave for it. */
  question: name,
  problem: name,
  /** Those that vary, as they were dealt. */
  numbers: namedNumbers(),
  answers: listOf(ANSWER, MOST_KEPT),
  drafts: listOf(DRAFT, MOST_KEPT),
  isGivenUp: bit,
  /** A question that the teacher adds after a hand-in is still open. */
  isHandedIn: bit,
  bench: v.optional(BENCH),
});

export const SITTING = listed({
  /** It decides the numbers, and tells one attempt from another. */
  seed: name,
  /** The time of the latest hand-in, or 0. */
  handedInAt: finite,
  /** Those of questions that have since been changed or taken out stay too. */
  workings: listOf(WORKING, MOST_KEPT),
});

export type Answer = v.InferOutput<typeof ANSWER>;
export type Draft = v.InferOutput<typeof DRAFT>;
export type Bench = v.InferOutput<typeof BENCH>;
export type Working = v.InferOutput<typeof WORKING>;
export type Sitting = v.InferOutput<typeof SITTING>;

export const NEW_BENCH: Bench = { values: {}, dealt: {}, trials: [], deleted: [], at: 0 };

export function withTrials(bench: Bench, trials: readonly Values[]): Bench {
  const kept = trials.map(printOf);
  const deleted = new Set([...bench.deleted, ...bench.trials.map(printOf)]);
  const gone = [...deleted].filter((print) => !kept.includes(print));
  return { ...bench, trials, deleted: gone.slice(-2 * LIMITS.trials) };
}

export const newSitting = (seed: string): Sitting => ({ seed, handedInAt: 0, workings: [] });

export function answersIn({ workings }: Sitting): Answer[] {
  return workings.flatMap(({ answers }) => answers);
}

export const hasTrials = (workings: readonly Working[]): boolean =>
  workings.some(({ bench }) => bench?.trials[0]);

/** Its trials are a table, with the names in the first row. */
function writeBench({ values, dealt, trials, deleted, at }: Bench): unknown {
  const names = [...new Set(trials.flatMap(Object.keys))];
  const rows = trials.map((trial) => names.map((name) => trial[name] ?? null));
  return [values, dealt, [names, ...rows], deleted, at];
}

/** As nested lists, since a code must be short and a course site gives 4,096 characters. */
export function writeSitting({ seed, handedInAt, workings }: Sitting): unknown {
  const answer = ({ part, asked, responses, tries, at, isReleased }: Answer): unknown => {
    return [part, asked, responses, tries, at, Number(isReleased)];
  };
  const working = (each: Working): unknown => [
    each.question,
    each.problem,
    each.numbers,
    each.answers.map(answer),
    each.drafts.map(({ part, text, at }) => [part, text, at]),
    Number(each.isGivenUp),
    Number(each.isHandedIn),
    ...(each.bench ? [writeBench(each.bench)] : []),
  ];
  return [seed, handedInAt, workings.map(working)];
}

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
  const others = earlier.trials.filter((trial) => !known.has(printOf(trial)));
  return { ...later, trials: [...later.trials, ...others] };
}

function mergeWorkings(a: Working, b: Working): Working {
  const keyOf = ({ part, asked }: Answer): string => `${part} ${asked}`;
  const later = (one: Draft, other: Draft): Draft => (other.at > one.at ? other : one);
  return {
    ...a,
    answers: union([a.answers, b.answers], keyOf, mergeAnswers),
    drafts: union([a.drafts, b.drafts], ({ part }) => part, later),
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
