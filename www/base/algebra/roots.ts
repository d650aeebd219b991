// The real roots of a polynomial in one of its letters.

import { neighbours } from "../maths/lists.ts";
import { commonFactor, type Polynomial } from "./polynomial.ts";
import { Scalar, TooHard } from "./scalar.ts";
import { Value } from "./value.ts";

/** Each doubles the digits of a root that has a dozen. */
const NEWTON_STEPS = 4;

/** From the zeroth power up. */
type Coefficients<Number> = readonly Number[];

/** Each root lies between two of the derivative's, where halving finds it. */
function roughRoots(coefficients: Coefficients<number>): number[] {
  const degree = coefficients.length - 1;
  if (degree < 1) return [];
  const sign = (x: number): number => Math.sign(coefficients.reduceRight((sum, c) => sum * x + c));
  const sizes = coefficients
    .slice(0, -1)
    .map((c, power) => Math.abs(c / (coefficients[degree] as number)) ** (1 / (degree - power)));
  const bound = 3 * Math.max(...sizes) || 1;
  const turns = roughRoots(coefficients.slice(1).map((c, power) => c * (power + 1)));
  return neighbours([-bound, ...turns, bound]).flatMap(([from, to]) => {
    if (sign(from) === sign(to) || !sign(from)) return [];
    let [low, high] = [from, to];
    for (let middle = (low + high) / 2; low < middle && middle < high; middle = (low + high) / 2)
      [low, high] = sign(middle) === sign(from) ? [middle, high] : [low, middle];
    return [high];
  });
}

const at = (coefficients: Coefficients<Scalar>, x: Scalar): Scalar =>
  coefficients.reduceRight((sum, c) => sum.times(x).plus(c));

/** A root that is a fraction has a denominator that divides those of a monic polynomial. */
function polished(coefficients: Coefficients<Scalar>, rough: number): Scalar {
  const slopes = coefficients.slice(1).map((c, power) => c.times(Scalar.ratio(BigInt(power + 1))));
  let root = Scalar.near(rough);
  for (let step = 0; step < NEWTON_STEPS && at(slopes, root).sign; step++)
    root = root.plus(at(coefficients, root).over(at(slopes, root)).negated);
  if (!coefficients.every(({ isExact }) => isExact)) return root;
  const below = coefficients.reduce((product, { fraction }) => product * (fraction?.d ?? 1n), 1n);
  const fraction = Scalar.ratio(root.times(Scalar.ratio(below)).whole, below);
  return at(coefficients, fraction).sign ? root : fraction;
}

function withoutRoot(coefficients: Coefficients<Value>, root: Value): Value[] {
  const rest: Value[] = [];
  for (const c of coefficients.slice(1).reverse())
    rest.unshift(c.plus(root.times(rest[0] ?? Value.ZERO)));
  return rest;
}

function numbersIn(coefficients: Coefficients<Value>): Scalar[] | undefined {
  const numbers = coefficients.flatMap((each) => each.at(new Map()) ?? []);
  return numbers.length < coefficients.length ? undefined : numbers;
}

/** Where the roots are numbers times one `unit` in letters, as speeds are in terms of u. */
function rootsInProportion(coefficients: Coefficients<Value>, unit: Value): Value[] {
  const scaled = coefficients.map((each, power) =>
    coefficients.slice(power + 1).reduce((rest) => rest.over(unit), each),
  );
  if (!numbersIn(scaled)) throw new TooHard();
  return rootsOfMonic(scaled).map((root) => root.times(unit));
}

/** The last coefficient is one. */
function rootsOfMonic(coefficients: Coefficients<Value>): Value[] {
  const [c, b] = coefficients;
  if (!c || !b) return [];
  if (c.isZero) return [c, ...rootsOfMonic(coefficients.slice(1))];
  if (coefficients.length === 2) return [c.negated];
  if (coefficients.length === 3) {
    const middle = b.over(Value.whole(-2));
    const reach = middle.times(middle).minus(c).root();
    return reach ? [middle.plus(reach), middle.minus(reach)] : [];
  }
  if (coefficients.every((each, power) => power % 2 === 0 || each.isZero))
    return rootsOfMonic(coefficients.filter((_, power) => power % 2 === 0)).flatMap((square) => {
      const root = square.root();
      return root ? [root, root.negated] : [];
    });
  const numbers = numbersIn(coefficients);
  if (!numbers) return rootsInProportion(coefficients, c.over(b.isZero ? c : b));
  const rough = roughRoots(numbers.map(({ number }) => number));
  const roots = rough.map((root) => Value.of(polished(numbers, root)));
  const exact = roots.find(({ isExact }) => isExact);
  return exact ? [exact, ...rootsOfMonic(withoutRoot(coefficients, exact))] : roots;
}

/** Each once. One that has letters may be real for only some of their values. */
export function rootsOf(polynomial: Polynomial, name: string): Value[] {
  const isLow = polynomial.degree(name) < 3;
  const simple = isLow
    ? polynomial
    : polynomial.over(commonFactor(polynomial, polynomial.derivative(name)));
  const coefficients = simple.coefficients(name);
  const roots = rootsOfMonic(coefficients.map((each) => new Value(each, coefficients.at(-1))));
  return roots.filter((root, place) => roots.findIndex((other) => other.equals(root)) === place);
}
