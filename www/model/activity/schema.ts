// The one definition of an activity's fields. Each kind of part brings its own.

import * as v from "valibot";
import { LANGUAGES } from "../../base/text/languages.ts";
import { Refusal } from "../../base/text/refusal.ts";
import {
  anyObject,
  exactly,
  finite,
  flag,
  listOf,
  namedNumbers,
  numberIn,
  oneOf,
  optional,
  parse,
  shaped,
  textUpTo,
  wholeIn,
} from "../../base/text/schema.ts";
import { COURSE_PARTS } from "../format/lessons.ts";
import { LONGEST_TEXT } from "../format/names.ts";
import { SETUP } from "../format/schema.ts";
import {
  type Activity,
  DEALINGS,
  isChoice,
  LIMITS,
  RANGES,
  ROLES,
  SOLUTION_TIMES,
  USUAL_DIGITS,
} from "./format.ts";
import { PART_KINDS } from "./parts/index.ts";

const name = textUpTo(LIMITS.name);
const text = textUpTo(LIMITS.text);
const range = shaped({
  from: finite,
  to: finite,
  step: numberIn({ min: Number.MIN_VALUE, max: Number.MAX_VALUE }),
});

const ofAnyPart = {
  text: v.optional(text, ""),
  marks: v.optional(numberIn(RANGES.marks), 1),
  ...optional({ id: name, reason: text }),
};

const PART = v.pipe(
  v.variant(
    "kind",
    Object.entries(PART_KINDS).map(([kind, { fields }]) =>
      exactly({ kind: v.literal(kind), ...ofAnyPart, ...fields }),
    ),
    `one of ${Object.keys(PART_KINDS).join(", ")}`,
  ),
  v.check(
    (part) => !isChoice(part) || part.right < part.options.length,
    "a choice whose right is the index of an option",
  ),
);

const QUANTITY = shaped({
  name,
  ...optional({
    role: oneOf(ROLES),
    range,
    solves: shaped({ outcome: name, value: finite }),
    ratioAt: namedNumbers(),
  }),
});

const QUESTION = shaped({
  text,
  setup: SETUP,
  quantities: v.optional(listOf(QUANTITY, LIMITS.quantities), []),
  parts: listOf(PART, LIMITS.parts),
  attempts: v.optional(wholeIn(RANGES.attempts), 3),
  experiment: v.union([flag, v.literal("watch")], 'true, false or "watch"'),
  solution: v.optional(oneOf(SOLUTION_TIMES), "finished"),
  digits: v.optional(wholeIn(RANGES.digits), USUAL_DIGITS),
  ...optional({
    id: name,
    title: textUpTo(LONGEST_TEXT),
    sliders: listOf(shaped({ name, ...optional({ start: finite, range }) }), LIMITS.sliders),
    readings: listOf(name, LIMITS.readings),
    shows: listOf(name, LIMITS.quantities),
  }),
});

export const ACTIVITY = shaped({
  homework: v.literal(1),
  title: textUpTo(LONGEST_TEXT),
  ...optional({
    id: name,
    lang: oneOf(LANGUAGES),
    dealing: oneOf(DEALINGS),
    former: name,
    practice: flag,
  }),
  ...optional({ summary: text, course: shaped({ part: oneOf(COURSE_PARTS), place: finite }) }),
  questions: listOf(QUESTION, LIMITS.questions),
});

/** Checks an untrusted activity and returns a copy. Errors name the field. */
export function readActivity(value: unknown): Activity {
  const { homework } = parse(anyObject, value, "the assignment");
  if (homework !== 1)
    throw new Refusal(Number(homework) > 1 ? "homework.newer" : "homework.notAssignment");
  return parse(ACTIVITY, value);
}
