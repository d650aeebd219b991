// A number that the engine knows.

import * as v from "valibot";
import { readNumber } from "../../../base/text/read-number.ts";
import { numberIn, textUpTo } from "../../../base/text/schema.ts";
import { asUnit } from "../../../base/text/units.ts";
import { LIMITS, type NumberPart, RANGES } from "../format.ts";
import { isRightNumber } from "../marking/marking.ts";
import { slipBehind } from "../marking/slips.ts";
import { senseOf, unitOf } from "../wording.ts";
import type { PartKind } from "./kind.ts";

const SAVED_DIGITS = 8;

export const NUMBER: PartKind<NumberPart> = {
  fields: {
    asks: textUpTo(LIMITS.name),
    tolerance: v.optional(numberIn(RANGES.tolerance), 2),
    within: v.optional(numberIn(RANGES.within)),
  },
  fresh: ([asks]) => (asks ? { asks, tolerance: 2 } : undefined),
  editor: [
    { is: "quantity" },
    {
      is: "number",
      key: "tolerance",
      label: "desk.tolerance",
      limits: RANGES.tolerance,
      unit: "%",
    },
    { is: "number", key: "within", label: "desk.within", limits: RANGES.within, isOptional: true },
  ],
  box: "number",
  asked: ({ asks }) => asks,
  read({ asks }, typed, { template, style }) {
    if (!typed.trim()) return undefined;
    const number = readNumber(typed, style, asUnit(unitOf(template, asks)), senseOf(asks));
    return Number(number.toPrecision(SAVED_DIGITS));
  },
  isRight: (part, response, version, circumstances) =>
    typeof response === "number" && isRightNumber(version, part, response, circumstances),
  slip: (part, response, version) => slipBehind(version, part, Number(response)),
  prompt: ({ asks }, say) => say.title(asks),
  said: ({ asks }, response, say) => say.amount(asks, Number(response)),
  key: ({ asks }, say, { values }) => say.amount(asks, values[asks] ?? 0, 4),
  blanks: ({ asks }, say) => [[`${say.symbol(asks)} =`, say.unit(asks)]],
};
