// What a quantity can come to: a number, a surd, or a formula in letters. A letter is positive.

import { type Atom, commonFactor, keyOf, Polynomial, type Term } from "./polynomial.ts";
import { Scalar, wholeRoot } from "./scalar.ts";

/** A root of a larger number is given as a decimal. */
const LARGEST_SURD = 10n ** 8n;

export type Letters = ReadonlyMap<string, Scalar>;

const isSurd = ({ square }: Atom): boolean => square?.letters.length === 0;

/** Nothing if a letter is missing, or if there is a root of something negative. */
function valueAt({ terms }: Polynomial, letters: Letters): Scalar | undefined {
  let sum = Scalar.ZERO;
  for (const { factor, atoms } of terms) {
    let product = factor;
    for (const { name, square } of atoms) {
      const own = square ? valueAt(square, letters) : letters.get(name);
      if (!own || (square && own.sign < 0)) return undefined;
      product = product.times(square ? own.root : own);
    }
    sum = sum.plus(product);
  }
  return sum;
}

/** With each surd as a decimal. */
function withoutSurds(polynomial: Polynomial): Polynomial {
  const worked = ({ factor, atoms }: Term): Term => ({
    factor: valueAt(Polynomial.of(factor, ...atoms.filter(isSurd)), new Map()) as Scalar,
    atoms: atoms.filter((atom) => !isSurd(atom)),
  });
  return polynomial.hasRoots ? new Polynomial(polynomial.terms.map(worked)) : polynomial;
}

/** Nothing if it depends on the letters. */
export function signOf(polynomial: Polynomial): number | undefined {
  const [first = 0, ...rest] = withoutSurds(polynomial).terms.map(({ factor }) => factor.sign);
  return rest.every((sign) => sign === first) ? first : undefined;
}

function radical(square: Polynomial): Polynomial {
  const terms = square.terms.map(
    ({ factor, atoms }) =>
      (factor.fraction?.toFraction() ?? factor.number.toPrecision(15)) + keyOf(atoms),
  );
  return Polynomial.of(Scalar.ONE, { name: `√(${terms})`, square });
}

/** Each prime has a root of its own, so that √2 √3 and √6 are the same. */
function surd(number: Scalar): Polynomial {
  if (!number.fraction) return Polynomial.of(number.root);
  const { n, d } = number.fraction;
  let [rest, root] = [n * d, Polynomial.of(Scalar.ratio(1n, d))];
  if (wholeRoot(rest) ** 2n === rest) return root.scaled(Scalar.ratio(wholeRoot(rest)));
  if (rest > LARGEST_SURD) return Polynomial.of(number.root);
  for (let prime = 2n; rest > 1n; prime = prime * prime > rest ? rest : prime + 1n)
    for (; rest % prime === 0n; rest /= prime)
      root = root.times(radical(Polynomial.of(Scalar.ratio(prime))));
  return root;
}

/** One of its two roots, or with `isSize` the positive one. */
function rootOf(polynomial: Polynomial, isSize: boolean): Polynomial {
  const letters = polynomial.commonAtoms.filter(({ square }) => !square);
  let rest = polynomial.without(letters);
  if (!rest.letters[0] && rest.atoms[0]) rest = withoutSurds(rest);
  let root = letters.reduce(
    (product, letter) => product.times(radical(Polynomial.of(Scalar.ONE, letter))),
    Polynomial.ONE,
  );
  for (const name of rest.atoms.some(({ square }) => square) ? [] : rest.letters) {
    const repeated = commonFactor(rest, rest.derivative(name));
    const twice = commonFactor(repeated, rest.over(repeated));
    if (isSize && !signOf(twice)) continue;
    [root, rest] = [root.times(twice), rest.over(twice.times(twice))];
  }
  const { factor } = rest.terms[0] as Term;
  const size = factor.sign < 0 ? factor.negated : factor;
  const inside = rest.scaled(Scalar.ONE.over(size));
  return root.times(surd(size)).times(inside.atoms[0] ? radical(inside) : Polynomial.ONE);
}

export class Value {
  static readonly ZERO = new Value(Polynomial.ZERO);
  static readonly ONE = new Value(Polynomial.ONE);
  /** Times this, a value is no longer exact. */
  static readonly ROUGH = Value.of(Scalar.near(1));
  readonly above: Polynomial;
  /** It has no roots, and no factor in common with what is above. */
  readonly below: Polynomial;

  constructor(above: Polynomial, below = Polynomial.ONE) {
    if (below === Polynomial.ONE && (above.isExact || !above.hasRoots)) {
      [this.above, this.below] = [above, below];
      return;
    }
    if (below.isZero) throw new RangeError("division by zero");
    let [top, bottom] = [above, above.isZero ? Polynomial.ONE : below];
    if (!top.isExact || !bottom.isExact) [top, bottom] = [withoutSurds(top), withoutSurds(bottom)];
    for (let root = outerRootIn(bottom); root; root = outerRootIn(bottom)) {
      const [plain = Polynomial.ZERO] = bottom.coefficients(root.name);
      const conjugate = plain.plus(plain).minus(bottom);
      [top, bottom] = [top.times(conjugate), bottom.times(conjugate)];
    }
    if (bottom.atoms[0]) {
      const common = commonFactor(top, bottom);
      [top, bottom] = [top.over(common), bottom.over(common)];
    }
    const { factor } = bottom.terms[0] as Term;
    this.above = bottom === Polynomial.ONE ? top : top.scaled(Scalar.ONE.over(factor));
    this.below = bottom.atoms[0] ? bottom.monic : Polynomial.ONE;
  }

  static of(number: Scalar): Value {
    return new Value(Polynomial.of(number));
  }

  static whole(number: number): Value {
    return Value.of(Scalar.ratio(BigInt(number)));
  }

  static letter(name: string): Value {
    return new Value(Polynomial.of(Scalar.ONE, { name }));
  }

  /** A polynomial, with these in place of some of its letters. */
  static substituted({ terms }: Polynomial, values: ReadonlyMap<string, Value>): Value {
    const productOf = ({ factor, atoms }: Term): Value =>
      atoms.reduce(
        (product, { name }) => product.times(values.get(name) ?? Value.ONE),
        new Value(Polynomial.of(factor, ...atoms.filter(({ name }) => !values.has(name)))),
      );
    return terms.reduce((sum, term) => sum.plus(productOf(term)), Value.ZERO);
  }

  get isZero(): boolean {
    return this.above.isZero;
  }

  get isExact(): boolean {
    return this.above.isExact && this.below.isExact;
  }

  get letters(): string[] {
    return [...new Set([...this.above.letters, ...this.below.letters])];
  }

  /** Nothing if it depends on the letters. */
  get sign(): number | undefined {
    const [above, below] = [signOf(this.above), signOf(this.below)];
    return above === undefined || below === undefined ? undefined : above * below;
  }

  get negated(): Value {
    return new Value(this.above.negated, this.below);
  }

  get size(): Value {
    const { sign } = this;
    if (sign === undefined) return this.times(this).root(true) as Value;
    return sign < 0 ? this.negated : this;
  }

  /** Nothing if it has letters. */
  get number(): number | undefined {
    return this.at(new Map())?.number;
  }

  /** Nothing if it is negative. Unless it `isSize`, it may be either root. */
  root(isSize = false): Value | undefined {
    if (this.isZero || this.sign === -1) return this.isZero ? this : undefined;
    return new Value(rootOf(this.above, isSize), rootOf(this.below, isSize));
  }

  /** Nothing where it has no value. */
  at(letters: Letters): Scalar | undefined {
    const [above, below] = [valueAt(this.above, letters), valueAt(this.below, letters)];
    return above && below?.sign ? above.over(below) : undefined;
  }

  equals(other: Value): boolean {
    return this.above.times(other.below).minus(other.above.times(this.below)).isZero;
  }

  plus({ above, below }: Value): Value {
    if (this.below === below) return new Value(this.above.plus(above), below);
    return new Value(
      this.above.times(below).plus(above.times(this.below)),
      this.below.times(below),
    );
  }

  minus(other: Value): Value {
    return this.plus(other.negated);
  }

  times({ above, below }: Value): Value {
    return new Value(this.above.times(above), this.below.times(below));
  }

  /** Throws a `RangeError` if the divisor is zero. */
  over({ above, below }: Value): Value {
    return new Value(this.above.times(below), this.below.times(above));
  }
}

/** A root that stands under no other. Its name holds those of all that are under it. */
function outerRootIn({ atoms }: Polynomial): Atom | undefined {
  return atoms.filter(({ square }) => square).sort((a, b) => b.name.length - a.name.length)[0];
}
