// Reads an activity: the fields of `format.ts`, and those that each kind of part brings.

import * as v from "valibot";
import { Refusal } from "../../base/text/refusal.ts";
import { anyObject, exactly, listOf, parse, shaped } from "../../base/text/schema.ts";
import {
  ACTIVITY_FIELDS,
  type Activity,
  isChoice,
  LIMITS,
  PART_FIELDS,
  questionWith,
} from "./format.ts";
import { PART_KINDS } from "./parts/index.ts";

const PART = v.pipe(
  v.variant(
    "kind",
    Object.entries(PART_KINDS).map(([kind, { fields }]) =>
      exactly({ kind: v.literal(kind), ...PART_FIELDS, ...fields }),
    ),
    `one of ${Object.keys(PART_KINDS).join(", ")}`,
  ),
  v.check(
    (part) => !isChoice(part) || part.right < part.options.length,
    "a choice whose right is the index of an option",
  ),
);

export const ACTIVITY = shaped({
  ...ACTIVITY_FIELDS,
  questions: listOf(questionWith(PART), LIMITS.questions),
});

/** Checks an untrusted activity and returns a copy. Errors name the field. */
export function readActivity(value: unknown): Activity {
  const { homework } = parse(anyObject, value, "the assignment");
  if (homework !== 1)
    throw new Refusal(Number(homework) > 1 ? "homework.newer" : "homework.notAssignment");
  return parse(ACTIVITY, value);
}
