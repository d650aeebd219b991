// A value as a person would write it: common factors in front, one fraction, and one root.

import { applied, constant, type Expression, named } from "./expression.ts";
import { type Atom, Polynomial, type Term } from "./polynomial.ts";
import { Scalar } from "./scalar.ts";
import type { Value } from "./value.ts";

const product = (factors: readonly Expression[]): Expression =>
  factors[0] ? factors.reduce((a, b) => applied("*", a, b)) : constant(1);

/** The greatest that leaves every term a whole factor. Decimals have none but one. */
function commonNumber({ terms, isExact }: Polynomial): Scalar {
  const fractions = terms.flatMap(({ factor }) => factor.fraction ?? []);
  return isExact ? new Scalar(fractions.reduce((a, b) => a.gcd(b))) : Scalar.ONE;
}

/** Writes numbers that are not exact to so many significant digits. */
class Writer {
  readonly #digits: number;

  constructor(digits: number) {
    this.#digits = digits;
  }

  /** Nothing for one. */
  size({ fraction, number }: Scalar): Expression[] {
    const digits = fraction?.n ?? Number(Math.abs(number).toPrecision(this.#digits));
    return `${digits}` === "1" ? [] : [constant(`${digits}`)];
  }

  /** A root comes last, after any `sum`, so that nothing seems to lie under it. */
  atoms(atoms: readonly Atom[], ...sum: Expression[]): Expression[] {
    const names = atoms.flatMap(({ name, square }) => (square ? [] : [name]));
    const powers = [...new Set(names)].map((name) => {
      const power = names.filter((other) => other === name).length;
      return power > 1 ? applied("^", named(name), constant(power)) : named(name);
    });
    const squares = atoms.flatMap(({ square }) => square ?? []);
    const inside = squares.reduce((a, b) => a.times(b), Polynomial.ONE);
    const roots = squares[0] ? [applied("sqrt", this.ratio(inside, Polynomial.ONE))] : [];
    return [...powers, ...sum, ...roots];
  }

  /** Its factors are whole or decimal. A positive term comes first. */
  sum({ terms }: Polynomial): Expression {
    const first = terms.find(({ factor }) => factor.sign > 0) ?? (terms[0] as Term);
    const written = ({ factor, atoms }: Term): Expression =>
      product([...this.size(factor), ...this.atoms(atoms)]);
    return terms
      .filter((term) => term !== first)
      .reduce(
        (sum, term) => applied(term.factor.sign < 0 ? "-" : "+", sum, written(term)),
        first.factor.sign < 0 ? applied("negate", written(first)) : written(first),
      );
  }

  /** The number that can stand in front, and the factors that are left. */
  factored(polynomial: Polynomial): [Scalar, Expression[]] {
    const { terms, commonAtoms, isExact } = polynomial;
    const { factor } = terms[0] as Term;
    if (!terms[1]) return [factor, this.atoms(commonAtoms)];
    const size = commonNumber(polynomial);
    const front = terms.every(({ factor }) => factor.sign < 0) ? size.negated : size;
    const rest = polynomial.without(commonAtoms).scaled(Scalar.ONE.over(front));
    return [front, this.atoms(commonAtoms, this.sum(isExact ? rest : inexact(rest)))];
  }

  ratio(above: Polynomial, below: Polynomial): Expression {
    const [[upper, top], [lower, bottom]] = [this.factored(above), this.factored(below)];
    const front = upper.over(lower);
    const divisors = [...this.size(Scalar.ratio(front.fraction?.d ?? 1n)), ...bottom];
    const dividend = product([...this.size(front), ...top]);
    const size = divisors[0] ? applied("/", dividend, product(divisors)) : dividend;
    return front.sign < 0 ? applied("negate", size) : size;
  }
}

const inexact = (polynomial: Polynomial): Polynomial => polynomial.scaled(Scalar.near(1));

/** Decimals have so many significant `digits`. */
export function tidied({ above, below, isZero }: Value, digits: number): Expression {
  return isZero ? constant(0) : new Writer(digits).ratio(above, below);
}

/** The left side of an equation that is to be zero, with the highest power of its unknown first. */
export function tidiedSide(polynomial: Polynomial, unknown: string, digits: number): Expression {
  const writer = new Writer(digits);
  const bare = polynomial.without(polynomial.commonAtoms.filter(({ name }) => name !== unknown));
  const lead = ((bare.coefficients(unknown).at(-1) as Polynomial).terms[0] as Term).factor;
  const monic = bare.scaled(Scalar.ONE.over(lead));
  const plain = monic.isExact ? monic.scaled(Scalar.ONE.over(commonNumber(monic))) : inexact(monic);
  const terms = plain.coefficients(unknown).flatMap((coefficient, power) => {
    if (coefficient.isZero) return [];
    const [front, factors] = writer.factored(coefficient);
    const powers = writer.atoms(Array.from({ length: power }, () => ({ name: unknown })));
    return [{ sign: front.sign, size: product([...writer.size(front), ...factors, ...powers]) }];
  });
  const { sign, size } = terms.pop() as (typeof terms)[number];
  return terms.reduceRight(
    (sum, term) => applied(term.sign < 0 ? "-" : "+", sum, term.size),
    sign < 0 ? applied("negate", size) : size,
  );
}
