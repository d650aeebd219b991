// A number that the engine knows.

import { readNumber } from "../../../base/text/read-number.ts";
import { asUnit } from "../../../base/text/units.ts";
import { NUMBER_FIELDS, type NumberPart, RANGES } from "../format.ts";
import { isRightNumber } from "../marking/marking.ts";
import { slipBehind } from "../marking/slips.ts";
import { senseOf, unitOf } from "../wording.ts";
import type { PartKind } from "./kind.ts";

const SAVED_DIGITS = 8;

export const NUMBER: PartKind<NumberPart> = {
  fields: NUMBER_FIELDS,
  fresh: ([asks]) => (asks ? { asks, tolerance: 2 } : undefined),
  numbers: [
    { key: "tolerance", label: "desk.tolerance", limits: RANGES.tolerance, unit: "%" },
    { key: "within", label: "desk.within", limits: RANGES.within, isOptional: true },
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
  blanks: ({ asks }, say) => [
    [say.template.quantity(asks)?.ratioAt ? "×" : `${say.symbol(asks)} =`, say.unit(asks)],
  ],
};
