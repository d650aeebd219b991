// Values for what a problem leaves open: the quantities that its givens do not fix, and its letters.

import {
  hangsOn,
  holds,
  type Inequality,
  type Interval,
  intervalsWhere,
} from "../../base/algebra/ranges.ts";
import { Scalar } from "../../base/algebra/scalar.ts";
import { type Letters, Value } from "../../base/algebra/value.ts";
import { indices } from "../../base/maths/lists.ts";
import { fingerprint } from "../../base/maths/text.ts";
import { LETTER } from "./givens.ts";
import type { Quantity } from "./sheet.ts";
import type { System } from "./system.ts";

const SIZES = [2, 0.6, 4.7, 0.13, 23, 1.2, 0.02, 210];
const SIGNED = [-0.4, 0.3, 1.9, -2.3, 0.8, 11, -0.9, 0.04];
const SHARES = [0.6, 0.9, 0.2, 0.98, 0.4, 0.05];
const TRIES_AT_LETTERS = 40;
const USUAL_LETTERS: Readonly<Record<string, number>> = { [`${LETTER}g`]: 9.81 };

/** The first try takes the first, and each later one picks as if by chance. */
const picked = (list: readonly number[], name: string, attempt: number): number =>
  list[attempt && (fingerprint(`${attempt} ${name} ${attempt}`) >>> 5) % list.length] as number;

/** Of about the size of the others in its unit. */
export function choiceFor(
  { quantities }: System,
  { name, unit, sign, part }: Quantity,
  known: ReadonlyMap<string, Value>,
  attempt = 0,
): Value {
  const alike = [...known].flatMap(([other, value]) =>
    unit && quantities.get(other)?.unit === unit && value.sign ? [value.size] : [],
  );
  const isSigned = !sign && (alike[0] || part === "y" || attempt);
  const factor = picked(unit ? (isSigned ? SIGNED : SIZES) : SHARES, name, attempt);
  return (alike[0] ?? Value.ONE).times(Value.of(Scalar.near(factor)));
}

/** Values that no simple relation holds between. */
export function unrelated(letters: readonly string[], seed = 0): Letters {
  const sampleOf = (name: string): Scalar =>
    Scalar.near(0.55 + (0.4 * ((fingerprint(`${seed}${name}${seed}`) >>> 0) % 9973)) / 9973);
  return new Map(letters.map((name) => [name, sampleOf(name)]));
}

/** For each letter that decides some of the inequalities by itself, where those hold. */
export function rangesOf(inequalities: readonly Inequality[]): Map<string, Interval[]> {
  const letters = new Set(inequalities.flatMap(({ value }) => value.letters));
  return new Map(
    [...letters].flatMap((letter) => {
      const own = inequalities.filter(({ value }) => hangsOn(value, letter));
      return own[0] ? [[letter, intervalsWhere(own, letter)] as const] : [];
    }),
  );
}

/** Round values of the letters at which all the inequalities hold, if any are found. */
export function lettersWhere(letters: readonly string[], inequalities: readonly Inequality[]) {
  const ranges = rangesOf(inequalities);
  if ([...ranges.values()].some(({ length }) => length === 0)) return undefined;
  for (const attempt of indices(TRIES_AT_LETTERS)) {
    const sampleOf = (name: string): number => {
      const inside = ranges.get(name)?.[0]?.inside;
      if (inside !== undefined && attempt % 2 === 0)
        return Number(inside.toPrecision(attempt ? 15 : 2));
      return USUAL_LETTERS[name] ?? (attempt ? picked(SIZES, name, attempt) : 1);
    };
    const values: Letters = new Map(letters.map((name) => [name, Scalar.near(sampleOf(name))]));
    if (inequalities.every((each) => holds(each, each.value.at(values)?.sign))) return values;
  }
  return undefined;
}
