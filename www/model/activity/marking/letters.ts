// Answers in letters, such as −8u/27. They are stored as they were typed, with a decimal point.

import { type Expression, named, numberOf, rewritten } from "../../../base/algebra/expression.ts";
import type { Letters, Value } from "../../../base/algebra/value.ts";
import { indices } from "../../../base/maths/lists.ts";
import { plainText } from "../../../base/text/notation.ts";
import type { NumberStyle } from "../../../base/text/numbers.ts";
import { readAlgebra } from "../../../base/text/read-number.ts";
import { typeset } from "../../../base/text/typeset.ts";
import { stemOf } from "../../quantities/names.ts";
import { answersTo } from "../../quantities/worded.ts";
import { unrelated } from "../../worded/choices.ts";
import { letterFor, typedForm } from "../../worded/givens.ts";
import { STORED_STYLE } from "../../worded/sheet.ts";
import { System } from "../../worded/system.ts";
import type { Response } from "../format.ts";
import type { Template, Version } from "../version.ts";

/** Two formulas that agree at so many unrelated values of their letters are taken to be one. */
const SAMPLES = 6;

/** The letters that an answer must be in. There are none if it is a plain number. */
export function lettersOf({ doc: { worded } }: Template, name: string): string[] {
  return (worded && answersTo(worded, stemOf(name))[0]?.value.letters) ?? [];
}

/** All the problem's, as one would type them. To name only an answer's would give some of it away. */
export function lettersOffered({ doc: { worded } }: Template): string {
  const system = worded && System.of(worded);
  return system?.letters.map((letter) => typedForm(system.symbolOf(letter))).join(", ") ?? "";
}

/** Nothing unless it is a formula in the problem's own letters. */
export function formulaIn(
  { doc: { worded } }: Template,
  text: string,
  style: NumberStyle,
): Expression | undefined {
  const letters = worded ? System.of(worded).letters : [];
  const typed = letters[0] && readAlgebra(text, style, (name) => letters.includes(letterFor(name)));
  return typed
    ? rewritten(typed, (name) =>
        letters.includes(letterFor(name)) ? named(letterFor(name)) : undefined,
      )
    : undefined;
}

export function formulaText({ doc }: Template, formula: Expression, style: NumberStyle): string {
  return plainText(
    typeset(formula, style, (name) => (doc.worded && System.of(doc.worded).symbolOf(name)) || name),
  );
}

/** An answer and a key at each sample of the letters where the key has a value. */
function samplesOf(
  formula: Expression,
  key: Value,
  letters: readonly string[],
): (readonly [number, number])[] {
  return indices(SAMPLES).flatMap((seed) => {
    const values: Letters = unrelated(letters, seed);
    const right = key.at(values)?.number;
    return right === undefined
      ? []
      : [[numberOf(formula, (name) => values.get(name)?.number), right] as const];
  });
}

/**
 * The number that a response stands for beside the key's, so that it can be marked as any other. That
 * takes a formula in proportion to a key. Any other is the key if it `agrees` with it, and else NaN.
 */
export function numberIn(
  { template, doc: { worded } }: Version,
  name: string,
  response: Response,
  agrees = (_answer: number, _key: number) => false,
): number {
  if (typeof response === "number") return lettersOf(template, name)[0] ? Number.NaN : response;
  const formula = formulaIn(template, response, STORED_STYLE);
  if (!formula || !worded) return Number.NaN;
  const found = answersTo(worded, stemOf(name)).flatMap(({ value, number }) => {
    const samples = samplesOf(formula, value, System.of(worded).letters);
    const [ratio = Number.NaN, ...others] = samples.map(([answer, key]) => answer / key);
    if (others.every((other) => Math.abs(other / ratio - 1) < 1e-9) && number)
      return [ratio * number];
    return samples[0] && samples.every(([answer, key]) => agrees(answer, key)) ? [number] : [];
  });
  return found[0] ?? Number.NaN;
}
