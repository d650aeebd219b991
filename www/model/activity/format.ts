// An activity as links, files and packages hold it. docs/activity-format.md describes it.

import * as v from "valibot";
import { roundDown, withoutStrayDigits } from "../../base/maths/rounding.ts";
import {
  type Fields,
  finite,
  flag,
  languageTag,
  listOf,
  namedNumbers,
  numberIn,
  oneOf,
  shaped,
  textUpTo,
  wholeIn,
} from "../../base/text/schema.ts";
import { type Field, isRestitution } from "../document/fields.ts";
import { COURSE_PARTS, LONGEST_TEXT } from "../format/names.ts";
import { SETUP } from "../format/schema.ts";
import { brokenLimit } from "../models/model.ts";

export const LIMITS = {
  questions: 20,
  parts: 8,
  options: 6,
  quantities: 80,
  text: 2000,
  name: 80,
  writtenAnswer: 1000,
  handIns: 2000,
  sliders: 6,
  readings: 8,
  trials: 40,
} as const;

export const RANGES = {
  marks: { min: 0, max: 100 },
  tolerance: { min: 0.01, max: 50 },
  within: { min: 0, max: 1e15 },
  time: { min: 1e-15, max: 1e6 },
  attempts: { min: 1, max: 10, whole: true },
  digits: { min: 2, max: 8, whole: true },
} as const;

export const USUAL_DIGITS = 4;

export const ROLES = ["given", "stated", "hidden"] as const;
export const GIVEN_DATA = ["positions", "trials"] as const;
export const GIVEN_FORMS = ["graph", "table", "both"] as const;
export const SOLUTION_TIMES = ["finished", "handed-in", "never"] as const;

const name = textUpTo(LIMITS.name);
const text = textUpTo(LIMITS.text);
const step = numberIn({ min: Number.MIN_VALUE, max: Number.MAX_VALUE });
const RANGE = shaped({ from: finite, to: finite, step });

/** An input such as `m1`, or an outcome such as `v1x@1`. */
const QUANTITY = shaped({
  name,
  /** Without one, it is not mentioned. One that is `stated` is given in the teacher's own words. */
  role: v.optional(oneOf(ROLES)),
  /** Only an input can vary. */
  range: v.optional(RANGE),
  /** The engine finds the value of this input that gives an outcome. */
  solves: v.optional(shaped({ outcome: name, value: finite })),
  /** An outcome stands for the factor by which it changes when inputs are set to these values. */
  ratioAt: v.optional(namedNumbers()),
});

/** An input that students may set. */
const SLIDER = shaped({
  name,
  /** Where it stands at first, if not at the case that is asked about. */
  start: v.optional(finite),
  /** Default: its model's. */
  range: v.optional(RANGE),
});

/** What reads a quantity, or the `detector` or the `ruler`. Its numbers are in the unit of what it reads. */
const INSTRUMENT = shaped({
  name,
  /** The standard deviation of its readings. */
  scatter: v.optional(numberIn(RANGES.within)),
  resolution: v.optional(numberIn(RANGES.within)),
});

/** Data that stand under a step's text. */
const GIVEN = shaped({
  of: oneOf(GIVEN_DATA),
  as: oneOf(GIVEN_FORMS),
  /** For positions: the last time, and the time from one to the next. */
  until: v.optional(numberIn(RANGES.time)),
  every: v.optional(numberIn(RANGES.time)),
});

export const PART_FIELDS = {
  text: v.optional(text, ""),
  marks: v.optional(numberIn(RANGES.marks), 1),
  id: v.optional(name),
  /** Shown with the right answer. */
  reason: v.optional(text),
};

/** One step of an activity. `part` is the schema of any kind of part. */
export const questionWith = (part: v.GenericSchema<unknown, Part>) =>
  shaped({
    /** `{m1}` stands for that quantity. */
    text,
    /** The case that it asks about. */
    setup: SETUP,
    quantities: v.optional(listOf(QUANTITY, LIMITS.quantities), []),
    parts: listOf(part, LIMITS.parts),
    /** For each part. */
    attempts: v.optional(wholeIn(RANGES.attempts), 3),
    /** Before they answer, students get a still picture, may `watch` it with its results hidden, or may measure in it. */
    experiment: v.union([flag, v.literal("watch")], 'true, false or "watch"'),
    solution: v.optional(oneOf(SOLUTION_TIMES), "finished"),
    /** The significant digits of a given that is not a round number. */
    digits: v.optional(wholeIn(RANGES.digits), USUAL_DIGITS),
    /** Answers follow it when questions are moved. Default: its index. A part has one too. */
    id: v.optional(name),
    title: v.optional(textUpTo(LONGEST_TEXT)),
    sliders: v.optional(listOf(SLIDER, LIMITS.sliders)),
    /** The names of quantities. */
    readings: v.optional(listOf(name, LIMITS.readings)),
    /** Tables, charts and tools. */
    shows: v.optional(listOf(name, LIMITS.quantities)),
    /** With any, the true motion is hidden until the solution. */
    instruments: v.optional(listOf(INSTRUMENT, LIMITS.readings + 2)),
    given: v.optional(GIVEN),
  });

export const ACTIVITY_FIELDS = {
  homework: v.literal(1),
  title: textUpTo(LONGEST_TEXT),
  /** Tells it from another with the same scenes. */
  id: v.optional(name),
  /** Default: the reader's. */
  lang: v.optional(languageTag),
  /** What decides a student's numbers. Default: the name. */
  dealing: v.optional(oneOf(["name", "attempt"])),
  /** The identity that it had before its questions were given ids. */
  former: v.optional(name),
  /** There are no marks, and no end of tries. */
  practice: v.optional(flag),
  /** Only a lesson of the course has these two. */
  summary: v.optional(text),
  course: v.optional(shaped({ part: oneOf(COURSE_PARTS), place: finite })),
};

export type Values = Readonly<Record<string, number>>;
export type Range = v.InferOutput<typeof RANGE>;
export type Quantity = v.InferOutput<typeof QUANTITY>;
export type StepSlider = v.InferOutput<typeof SLIDER>;
export type Instrument = v.InferOutput<typeof INSTRUMENT>;
export type Question = v.InferOutput<ReturnType<typeof questionWith>>;
export type Activity = Fields<typeof ACTIVITY_FIELDS> & { questions: readonly Question[] };

/** Each kind has further fields, and a file in `parts/`. */
export type Part = Fields<typeof PART_FIELDS> & { kind: string };

export const NUMBER_FIELDS = {
  asks: name,
  /** In per cent of the answer, or of a radian. */
  tolerance: v.optional(numberIn(RANGES.tolerance), 2),
  /** In the answer's unit. It takes the place of the tolerance. */
  within: v.optional(numberIn(RANGES.within)),
};

export const CHOICE_FIELDS = {
  options: listOf(textUpTo(LONGEST_TEXT), LIMITS.options),
  right: wholeIn({ max: LIMITS.options - 1 }),
};

export type NumberPart = Part & Fields<typeof NUMBER_FIELDS>;
export type ChoicePart = Part & Fields<typeof CHOICE_FIELDS>;

export const isNumber = (part: Part): part is NumberPart => "asks" in part;
export const isChoice = (part: Part): part is ChoicePart => "options" in part;

/** A number in the part's unit, the index of an option, or a text. */
export type Response = number | string;

/** Whether its figure comes with controls and readings of its own. */
export function hasBench({ experiment, sliders, readings, shows }: Question): boolean {
  return experiment === "watch" || Boolean(sliders?.[0] ?? readings?.[0] ?? shows?.[0]);
}

/** Whether its figure runs before the answer, and so shows the numbers that no text gives. */
export const isLive = (question: Question): boolean =>
  hasBench(question) && question.experiment !== false;

/** Such as `2b`, or `2` for a question with one part. */
export function partLabel({ questions }: Activity, question: number, part: number): string {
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

export function columnsOf(assignment: Activity): Column[] {
  return assignment.questions.flatMap(({ parts }, question) =>
    parts.map((part, index) => {
      return { question, index, part, label: partLabel(assignment, question, index) };
    }),
  );
}

/** From about half a value to one and a half times it, in round steps. */
export function rangeAbout(value: number, field: Field): Range {
  if (isRestitution(field)) return { from: 0.2, to: 0.9, step: 0.05 };
  const step = roundDown((Math.abs(value) || 1) / 10);
  const [from = 0, to = 0] = [0.5, 1.5].map((factor) => {
    const end = withoutStrayDigits(Math.round((factor * (value || 1)) / step) * step);
    return brokenLimit(end, field.limits) ? value : end;
  });
  return { from: Math.min(from, to), to: Math.max(from, to), step };
}

/** Of the quantities that vary, by name. */
export function rangesIn({ quantities }: Question): (readonly [string, Range])[] {
  return quantities.flatMap(({ name, range }) => (range ? [[name, range] as const] : []));
}
