// It stands apart from the types, which are published and so can import no library.

import * as v from "valibot";
import {
  flag,
  listOf,
  oneOf,
  optional,
  shaped,
  textUpTo,
  wholeIn,
} from "../../base/text/schema.ts";
import { EVENT_KINDS, FORCE_SHAPES, OUTCOMES, TARGETS, WAYS, WORDED_LIMITS } from "./worded.ts";

const EVENT = shaped({
  kind: oneOf(EVENT_KINDS),
  bodies: listOf(wholeIn({ max: WORDED_LIMITS.bodies - 1 }), WORDED_LIMITS.bodies),
  ...optional({
    outcome: oneOf(OUTCOMES),
    shape: oneOf(FORCE_SHAPES),
    way: oneOf(WAYS),
    target: oneOf(TARGETS),
    givens: v.pipe(
      v.record(textUpTo(WORDED_LIMITS.given), textUpTo(WORDED_LIMITS.given), "an object"),
      v.maxEntries(WORDED_LIMITS.givens, `at most ${WORDED_LIMITS.givens} givens`),
    ),
  }),
});

export const WORDED = shaped({
  ...optional({ plane: flag, before: listOf(EVENT, 2), solution: wholeIn({ max: 100 }) }),
  events: listOf(EVENT, WORDED_LIMITS.events),
});
