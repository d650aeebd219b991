// For which values of a letter do some inequalities hold?

import { Polynomial } from "./polynomial.ts";
import { rootsOf } from "./roots.ts";
import { Scalar } from "./scalar.ts";
import { signOf, Value } from "./value.ts";

/** Its value is to be above zero, or with `orZero` not below. */
export interface Inequality {
  value: Value;
  orZero?: boolean;
}

export interface End {
  value: Value;
  isIncluded: boolean;
}

export interface Interval {
  from: End;
  /** There is none if it goes on for ever. */
  to?: End;
  /** A value well inside. */
  inside: number;
}

export const holds = ({ orZero }: Inequality, sign: number | undefined): boolean =>
  sign === 1 || (sign === 0 && orZero === true);

/** Polynomials in the letter alone, whose roots are where it can change sign. Nothing if others matter. */
function factorsIn(polynomial: Polynomial, letter: string): Polynomial[] | undefined {
  const plain = polynomial.without(polynomial.commonAtoms);
  const radicands = polynomial.atoms.flatMap(({ square }) => square ?? []);
  const under = radicands.map((square) => factorsIn(square, letter));
  if (!under.every(Boolean)) return undefined;
  if (signOf(plain) !== undefined) return (under as Polynomial[][]).flat();
  const rootless = new Value(Polynomial.ONE, plain).below;
  const content = rootless.content(letter);
  const own = rootless.over(content);
  const isAlone = own.letters.every((name) => name === letter) && signOf(content) !== undefined;
  return isAlone && own.letters[0] ? [own, ...(under as Polynomial[][]).flat()] : undefined;
}

function factorsOf({ above, below }: Value, letter: string): Polynomial[] | undefined {
  const [upper, lower] = [factorsIn(above, letter), factorsIn(below, letter)];
  return upper && lower && [...upper, ...lower];
}

/** Whether this letter alone decides its sign. */
export const hangsOn = (value: Value, letter: string): boolean =>
  value.letters.includes(letter) && factorsOf(value, letter) !== undefined;

/** From zero up. Each inequality must hang on the letter. */
export function intervalsWhere(inequalities: readonly Inequality[], letter: string): Interval[] {
  const sizeOf = (value: Value): number => value.number as number;
  const ends = inequalities
    .flatMap(({ value }) => factorsOf(value, letter) ?? [])
    .flatMap((factor) => rootsOf(factor, letter))
    .filter(({ sign }) => sign === 1)
    .concat(Value.ZERO)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .filter((end, at, all) => !all[at - 1]?.equals(end));
  const allHold = (at: Scalar): boolean =>
    inequalities.every((each) => {
      const sample = (name: string) => [name, name === letter ? at : Scalar.ONE] as const;
      return holds(each, each.value.at(new Map(each.value.letters.map(sample)))?.sign);
    });
  const endAt = (value: Value): End => ({
    value,
    isIncluded: allHold(value.at(new Map()) as Scalar),
  });
  const intervals: Interval[] = [];
  for (const [at, value] of ends.entries()) {
    const [from, next] = [endAt(value), ends[at + 1]];
    const inside = next ? (sizeOf(value) + sizeOf(next)) / 2 : 2 * sizeOf(value) || 1;
    const [to, last] = [next && endAt(next), intervals.at(-1)];
    const goesOn = last?.to?.value === value && from.isIncluded;
    if (!allHold(Scalar.near(inside))) {
      if (from.isIncluded && !goesOn) intervals.push({ from, to: from, inside: sizeOf(value) });
    } else if (goesOn) last.to = to;
    else intervals.push({ from, to, inside });
  }
  return intervals;
}
