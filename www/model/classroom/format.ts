// An assignment as links, files and packages hold it. docs/homework-format.md describes it.

import * as v from "valibot";
import { printOf } from "../../base/maths/text.ts";
import { LANGUAGES, type Language } from "../../base/text/languages.ts";
import { Refusal } from "../../base/text/refusal.ts";
import {
  anyObject,
  exactly,
  finite,
  flag,
  listOf,
  numberIn,
  oneOf,
  optional,
  parse,
  shaped,
  textUpTo,
  wholeIn,
} from "../../base/text/schema.ts";
import { LONGEST_TEXT } from "../format/names.ts";
import { SETUP } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";

export const LIMITS = {
  questions: 20,
  parts: 8,
  options: 6,
  quantities: 80,
  text: 2000,
  name: 80,
  writtenAnswer: 1000,
  handIns: 2000,
} as const;

export const RANGES = {
  marks: { min: 0, max: 100 },
  tolerance: { min: 0.01, max: 50 },
  attempts: { min: 1, max: 10, whole: true },
  digits: { min: 2, max: 8, whole: true },
} as const;

export const DEALINGS = ["name", "attempt"] as const;
export const ROLES = ["given", "stated", "hidden"] as const;
export const SOLUTION_TIMES = ["finished", "handed-in", "never"] as const;

/** An input such as `m1`, or an outcome such as `v1x@1`. */
export interface Quantity {
  name: string;
  /** Without one, it is not mentioned. One that is `stated` is given in the teacher's own words. */
  role?: (typeof ROLES)[number];
  /** Only an input can vary. */
  range?: Range;
}

export interface Range {
  from: number;
  to: number;
  step: number;
}

export type Part = { id?: string; text: string; marks: number } & (
  | {
      kind: "number";
      asks: string /** In per cent of the answer, or of a radian. */;
      tolerance: number;
    }
  | { kind: "choice"; options: readonly string[]; right: number }
  | { kind: "written" }
);

export type NumberPart = Part & { kind: "number" };

export interface Question {
  /** Answers follow it when questions are moved. Default: its index. A part has one too. */
  id?: string;
  /** `{m1}` stands for that quantity. */
  text: string;
  setup: Setup;
  quantities: readonly Quantity[];
  parts: readonly Part[];
  /** For each part. */
  attempts: number;
  /** Whether students may run it before they answer. */
  experiment: boolean;
  solution: (typeof SOLUTION_TIMES)[number];
  /** The significant digits of a given that is not a round number. */
  digits: number;
}

export interface Assignment {
  homework: 1;
  /** Tells it from another with the same scenes. */
  id?: string;
  title: string;
  /** Default: the reader's. */
  lang?: Language;
  /** What decides a student's numbers. Default: the name. */
  dealing?: (typeof DEALINGS)[number];
  /** The identity that it had before its questions were given ids. */
  former?: string;
  questions: readonly Question[];
}

const name = textUpTo(LIMITS.name);
const text = textUpTo(LIMITS.text);
const ofAnyPart = { id: v.optional(name), text, marks: numberIn(RANGES.marks) };

const PART = v.pipe(
  v.variant(
    "kind",
    [
      exactly({
        kind: v.literal("number"),
        ...ofAnyPart,
        asks: name,
        tolerance: numberIn(RANGES.tolerance),
      }),
      exactly({
        kind: v.literal("choice"),
        ...ofAnyPart,
        options: listOf(textUpTo(LONGEST_TEXT), LIMITS.options),
        right: wholeIn({ max: LIMITS.options - 1 }),
      }),
      exactly({ kind: v.literal("written"), ...ofAnyPart }),
    ],
    "one of number, choice, written",
  ),
  v.check(
    (part) => part.kind !== "choice" || part.right < part.options.length,
    "a choice whose right is the index of an option",
  ),
);

const step = numberIn({ min: Number.MIN_VALUE, max: Number.MAX_VALUE });
const QUANTITY = shaped({
  name,
  ...optional({ role: oneOf(ROLES), range: shaped({ from: finite, to: finite, step }) }),
});

const QUESTION = shaped({
  id: v.optional(name),
  text,
  setup: SETUP,
  quantities: listOf(QUANTITY, LIMITS.quantities),
  parts: listOf(PART, LIMITS.parts),
  attempts: wholeIn(RANGES.attempts),
  experiment: flag,
  solution: oneOf(SOLUTION_TIMES),
  digits: wholeIn(RANGES.digits),
});

export const ASSIGNMENT = shaped({
  homework: v.literal(1),
  title: textUpTo(LONGEST_TEXT),
  ...optional({ id: name, lang: oneOf(LANGUAGES), dealing: oneOf(DEALINGS), former: name }),
  questions: listOf(QUESTION, LIMITS.questions),
});

/** Checks an untrusted assignment and returns a copy. Errors name the field. */
export function readAssignment(value: unknown): Assignment {
  const { homework } = parse(anyObject, value, "the assignment");
  if (homework !== 1)
    throw new Refusal(Number(homework) > 1 ? "homework.newer" : "homework.notAssignment");
  return parse(ASSIGNMENT, value);
}

/** A lesson's scene follows from its sliders, and its last digits differ between browsers. */
export function problemIn(setup: Setup): unknown {
  const { lesson, variant, step, parameters, scene, actions, polar, oneDimensional } = setup;
  return { lesson, variant, step, numbers: parameters ?? scene, actions, polar, oneDimensional };
}

/**
 * Ties a hand-in to its assignment. It covers all that decides a student's numbers and what they
 * were asked, so wording, marks and tolerances can be mended after handing out.
 */
export function identityOf({ id, questions }: Assignment): string {
  const essence = questions.map((question) => [
    problemIn(question.setup),
    question.digits,
    hiddenIn(question).sort(),
    Object.fromEntries(question.quantities.map(({ name, range }) => [name, range])),
    question.parts.map((part) =>
      part.kind === "number" ? part.asks : part.kind === "choice" ? part.options.length : 0,
    ),
  ]);
  return printOf([id, essence]);
}

/** Such as `2b`, or `2` for a question with one part. */
export function partLabel({ questions }: Assignment, question: number, part: number): string {
  const isAlone = questions[question]?.parts.length === 1;
  return `${question + 1}${isAlone ? "" : String.fromCharCode(97 + part)}`;
}

/** A part, with its place in the assignment. */
export interface Column {
  question: number;
  index: number;
  part: Part;
  label: string;
}

export function columnsOf(assignment: Assignment): Column[] {
  return assignment.questions.flatMap(({ parts }, question) =>
    parts.map((part, index) => ({
      question,
      index,
      part,
      label: partLabel(assignment, question, index),
    })),
  );
}

export const PLACEHOLDER = /\{([\w@-]+)\}/g;

export function textsOf({ text, parts }: Question): string[] {
  return [
    text,
    ...parts.flatMap((part) => [part.text, ...("options" in part ? part.options : [])]),
  ];
}

export function mentionedIn(question: Question): string[] {
  return [...textsOf(question).join(" ").matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

export function askedOf({ parts }: Question): string[] {
  return parts.flatMap((part) => (part.kind === "number" ? [part.asks] : []));
}

/** What is asked for is hidden too. */
export function hiddenIn(question: Question): string[] {
  const hidden = question.quantities.filter(({ role }) => role === "hidden");
  return [...new Set([...hidden.map(({ name }) => name), ...askedOf(question)])];
}

/** Those that the teacher's words give, with no number put in for them. */
export function statedIn(question: Question): string[] {
  const others = [...mentionedIn(question), ...hiddenIn(question)];
  return question.quantities
    .filter(({ name, role }) => role === "stated" && !others.includes(name))
    .map(({ name }) => name);
}

/** What the text mentions or states is given too. */
export function givenIn(question: Question): string[] {
  const given = question.quantities.filter(({ role }) => role).map(({ name }) => name);
  const hidden = hiddenIn(question);
  return [...new Set([...given, ...mentionedIn(question)])].filter(
    (name) => !hidden.includes(name),
  );
}
