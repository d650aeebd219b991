// A number that the engine knows.

import type { NumberStyle } from "../../../base/text/numbers.ts";
import { readingOf, readNumber, withoutUncertainty } from "../../../base/text/read-number.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { asUnit } from "../../../base/text/units.ts";
import { stemOf } from "../../quantities/names.ts";
import { ENDS } from "../../quantities/worded.ts";
import { swappedMarks } from "../../worded/givens.ts";
import { NUMBER_FIELDS, type NumberPart, RANGES, type Response } from "../format.ts";
import { formulaIn, formulaText, lettersOf, lettersOffered, numberIn } from "../marking/letters.ts";
import { isRightNumber } from "../marking/marking.ts";
import { slipBehind } from "../marking/slips.ts";
import type { Template, Version } from "../version.ts";
import { senseOf, unitOf } from "../wording.ts";
import type { PartKind } from "./kind.ts";

const SAVED_DIGITS = 8;

/** What is marked: the bound in `1/2 < e ≤ 1`, or a formula without the unit that follows it. */
function answerIn(template: Template, asks: string, typed: string): string {
  const end = (ENDS as readonly string[]).indexOf(stemOf(asks));
  const pieces = typed.split(/\s*([<>]=?|[≤≥])\s*/);
  if (end >= 0 && pieces[1]) {
    const letter = pieces.findIndex((piece) => /^\s*\p{L}\s*$/u.test(piece));
    const isRising = /[<≤]/.test(pieces[1]);
    return pieces[letter + (isRising === (end === 1) ? 2 : -2)] ?? typed;
  }
  const unit = ` ${unitOf(template, asks)}`;
  const hasUnit = lettersOf(template, asks)[0] && unit.length > 2 && typed.endsWith(unit);
  return hasUnit ? typed.slice(0, -unit.length) : typed;
}

/** Throws if the answer must be in letters and is not, unless it is zero. */
function isInLetters(template: Template, asks: string, typed: string, style: NumberStyle): boolean {
  if (!lettersOf(template, asks)[0] || /^\s*0\s*$/.test(typed)) return false;
  if (formulaIn(template, typed, style)) return true;
  throw new Refusal("problem.inLetters", { letters: lettersOffered(template) });
}

/** How a text in a part's box is read. Throws if it is not. */
export function readingFor(
  template: Template,
  asks: string,
  text: string,
  style: NumberStyle,
): string {
  const typed = answerIn(template, asks, text);
  const formula = isInLetters(template, asks, typed, style) && formulaIn(template, typed, style);
  if (formula) return formulaText(template, formula, style);
  const [label, sense] = [unitOf(template, asks), senseOf(asks, template.doc)];
  return readingOf(withoutUncertainty(typed), style, asUnit(label), { sense, label });
}

export function numberFor(version: Version, part: NumberPart, response: Response): number {
  const agrees = (answer: number, key: number): boolean =>
    Math.abs(answer - key) <= (part.tolerance / 100) * Math.abs(key);
  return numberIn(version, part.asks, response, agrees);
}

export const NUMBER: PartKind<NumberPart> = {
  fields: NUMBER_FIELDS,
  fresh: ([asks]) => (asks ? { asks, tolerance: 2 } : undefined),
  numbers: [
    { key: "tolerance", label: "desk.tolerance", limits: RANGES.tolerance, unit: "%" },
    { key: "within", label: "desk.within", limits: RANGES.within, isOptional: true },
  ],
  box: "number",
  asked: ({ asks }) => asks,
  read({ asks }, text, { template, style }) {
    const typed = answerIn(template, asks, text);
    if (!typed.trim()) return undefined;
    if (isInLetters(template, asks, typed, style)) return swappedMarks(typed.trim(), style);
    const number = readNumber(
      withoutUncertainty(typed),
      style,
      asUnit(unitOf(template, asks)),
      senseOf(asks, template.doc),
    );
    return Number(number.toPrecision(SAVED_DIGITS));
  },
  isRight: (part, response, version, circumstances) =>
    isRightNumber(version, part, numberFor(version, part, response), circumstances),
  slip: (part, response, version) => slipBehind(version, part, numberFor(version, part, response)),
  prompt: ({ asks }, say) => say.title(asks),
  said: ({ asks }, response, say) =>
    typeof response === "number"
      ? say.amount(asks, response)
      : swappedMarks(response, say.words.numbers),
  key: ({ asks }, say, version) => say.value(asks, version, 4),
  blanks: ({ asks }, say) => [
    [say.template.quantity(asks)?.ratioAt ? "×" : `${say.symbol(asks)} =`, say.unit(asks)],
  ],
};
