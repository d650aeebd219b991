// Polynomials in several letters, and in square roots that are kept as letters of their own.

import { Scalar, TooHard } from "./scalar.ts";

/** No textbook's problem comes near this, and a longer product would hold up the page. */
const MOST_PRODUCTS = 2000;
const HIGHEST_DEGREE = 60;

export interface Atom {
  name: string;
  /** Makes it the positive root of this. */
  square?: Polynomial;
}

export interface Term {
  factor: Scalar;
  /** In the order of their names, and as often as their powers say. */
  atoms: readonly Atom[];
}

const byName = (a: Atom, b: Atom): number => Number(a.name > b.name) - Number(a.name < b.name);

function byAtoms({ atoms: a }: Term, { atoms: b }: Term): number {
  let order = a.length - b.length;
  for (let at = 0; !order && at < a.length; at++) order = byName(a[at] as Atom, b[at] as Atom);
  return order;
}

export const keyOf = (atoms: readonly Atom[]): string => atoms.map(({ name }) => name).join(" ");

/** A root times itself is its square, which may have many terms. */
function productOf(a: Term, b: Term): readonly Term[] {
  const factor = a.factor.times(b.factor);
  if (!a.atoms[0] || !b.atoms[0]) return [{ factor, atoms: a.atoms[0] ? a.atoms : b.atoms }];
  const twice = a.atoms.filter(
    ({ name, square }) => square && b.atoms.some((atom) => atom.name === name),
  );
  const atoms = [...a.atoms, ...b.atoms]
    .filter(({ name }) => !twice.some((atom) => atom.name === name))
    .sort(byName);
  if (atoms.length > HIGHEST_DEGREE) throw new TooHard();
  if (!twice[0]) return [{ factor, atoms }];
  const plain = new Polynomial([{ factor, atoms }]);
  return twice.reduce((product, { square }) => product.times(square as Polynomial), plain).terms;
}

function gathered(terms: readonly Term[]): Term[] {
  const sums: Term[] = [];
  for (const term of [...terms].sort(byAtoms)) {
    const like = sums.at(-1);
    if (like && byAtoms(like, term) === 0)
      sums[sums.length - 1] = { factor: like.factor.plus(term.factor), atoms: term.atoms };
    else sums.push(term);
  }
  return sums;
}

export class Polynomial {
  static readonly ZERO = new Polynomial([]);
  static readonly ONE = Polynomial.of(Scalar.ONE);
  /** Like ones are gathered, and the lowest powers come first. */
  readonly terms: readonly Term[];

  #atoms: Atom[] | undefined;

  /** With `isGathered`, they are as they should be already. */
  constructor(terms: readonly Term[], isGathered = terms.length < 2) {
    this.terms = (isGathered ? terms : gathered(terms)).filter(({ factor }) => factor.sign);
  }

  static of(factor: Scalar, ...atoms: Atom[]): Polynomial {
    return new Polynomial([{ factor, atoms }]);
  }

  get isZero(): boolean {
    return this.terms.length === 0;
  }

  get isExact(): boolean {
    return this.terms.every(({ factor }) => factor.isExact);
  }

  /** Each once. */
  get atoms(): Atom[] {
    if (!this.#atoms) {
      this.#atoms = [];
      for (const { atoms } of this.terms)
        for (const atom of atoms)
          if (!this.#atoms.some(({ name }) => name === atom.name)) this.#atoms.push(atom);
    }
    return this.#atoms;
  }

  get hasRoots(): boolean {
    return this.terms.some(({ atoms }) => atoms.some(({ square }) => square));
  }

  /** The names of its atoms, and of those under its roots in place of the roots. */
  get letters(): string[] {
    return [...new Set(this.atoms.flatMap(({ name, square }) => square?.letters ?? name))];
  }

  /** The atoms that all its terms have. */
  get commonAtoms(): Atom[] {
    const [first, ...rest] = this.terms.map(({ atoms }) => atoms);
    const powerIn = (atoms: readonly Atom[], { name }: Atom): number =>
      atoms.filter((atom) => atom.name === name).length;
    return (first ?? []).filter((atom, at, all) =>
      rest.every((atoms) => powerIn(atoms, atom) > powerIn(all.slice(0, at), atom)),
    );
  }

  /** With a first factor of one. */
  get monic(): Polynomial {
    const [first] = this.terms;
    return first ? this.scaled(Scalar.ONE.over(first.factor)) : this;
  }

  get negated(): Polynomial {
    return new Polynomial(
      this.terms.map(({ factor, atoms }) => ({ factor: factor.negated, atoms })),
      true,
    );
  }

  plus(other: Polynomial): Polynomial {
    return new Polynomial([...this.terms, ...other.terms]);
  }

  minus(other: Polynomial): Polynomial {
    return this.plus(other.negated);
  }

  scaled(by: Scalar): Polynomial {
    return new Polynomial(
      this.terms.map(({ factor, atoms }) => ({ factor: factor.times(by), atoms })),
      true,
    );
  }

  times(other: Polynomial): Polynomial {
    if (this === Polynomial.ONE || other === Polynomial.ONE)
      return this === Polynomial.ONE ? other : this;
    if (this.terms.length * other.terms.length > MOST_PRODUCTS) throw new TooHard();
    return new Polynomial(this.terms.flatMap((a) => other.terms.flatMap((b) => productOf(a, b))));
  }

  /** Each term must have these. */
  without(common: readonly Atom[]): Polynomial {
    const divided = ({ factor, atoms }: Term): Term => {
      const left = [...atoms];
      for (const { name } of common)
        left.splice(
          left.findIndex((atom) => atom.name === name),
          1,
        );
      return { factor, atoms: left };
    };
    return new Polynomial(this.terms.map(divided));
  }

  /** What multiplies each power of one atom, from the zeroth. */
  coefficients(name: string): Polynomial[] {
    const byPower: Term[][] = [];
    for (const { factor, atoms } of this.terms) {
      const others = atoms.filter((atom) => atom.name !== name);
      const power = atoms.length - others.length;
      byPower[power] ??= [];
      byPower[power].push({ factor, atoms: others });
    }
    return Array.from(byPower, (terms = []) => new Polynomial(terms, true));
  }

  /** −1 for zero. */
  degree(name: string): number {
    const powers = this.terms.map(({ atoms }) => atoms.filter((atom) => atom.name === name).length);
    return Math.max(-1, ...powers);
  }

  derivative(name: string): Polynomial {
    const terms = this.coefficients(name).flatMap((part, power) =>
      power ? raised(part.scaled(Scalar.ratio(BigInt(power))), name, power - 1).terms : [],
    );
    return new Polynomial(terms);
  }

  /** The divisor must go into it, and have no roots. */
  over(divisor: Polynomial): Polynomial {
    const [{ name } = { name: "" }] = divisor.atoms;
    if (!name) return this.scaled(Scalar.ONE.over((divisor.terms[0] as Term).factor));
    let [quotient, rest] = [Polynomial.ZERO, this as Polynomial];
    for (let power = this.degree(name) - divisor.degree(name); power >= 0; power--) {
      const lead = rest.coefficients(name)[power + divisor.degree(name)] ?? Polynomial.ZERO;
      const part = raised(lead.over(leadOf(divisor, name)), name, power);
      [quotient, rest] = [quotient.plus(part), rest.minus(part.times(divisor))];
    }
    return quotient;
  }

  /** What is left of a multiple of it, once the divisor has taken out the higher powers of one atom. */
  remainder(divisor: Polynomial, name: string): Polynomial {
    const [lead, degree] = [leadOf(divisor, name), divisor.degree(name)];
    let rest = this as Polynomial;
    for (let power = this.degree(name); power >= degree; power--) {
      const own = rest.coefficients(name)[power];
      if (own) rest = rest.times(lead).minus(raised(own, name, power - degree).times(divisor));
    }
    return rest;
  }

  /** The factor of it that is free of one atom. */
  content(name: string): Polynomial {
    if (this.degree(name) < 1 && !this.hasRoots) return this.monic;
    const parts = this.coefficients(name).sort((a, b) => a.terms.length - b.terms.length);
    const isOne = ({ isZero, atoms }: Polynomial): boolean => !isZero && !atoms[0];
    return parts.reduce(
      (common, part) => (isOne(common) ? common : commonFactor(common, part)),
      Polynomial.ZERO,
    );
  }
}

const leadOf = (polynomial: Polynomial, name: string): Polynomial =>
  polynomial.coefficients(name).at(-1) ?? Polynomial.ZERO;

const raised = (polynomial: Polynomial, name: string, power: number): Polynomial =>
  polynomial.times(Polynomial.of(Scalar.ONE, ...Array.from({ length: power }, () => ({ name }))));

/** The greatest that has no root in it, by Euclid's algorithm on one atom at a time. */
export function commonFactor(a: Polynomial, b: Polynomial): Polynomial {
  const atoms = [...a.atoms, ...b.atoms];
  const root = atoms.find(({ square }) => square);
  if (root) return commonFactor(a.content(root.name), b.content(root.name));
  if (a.isZero || b.isZero) return a.plus(b).monic;
  if (!a.terms[1] || !b.terms[1]) {
    const both = [a, b].map((each) => ({ factor: Scalar.ONE, atoms: each.commonAtoms }));
    return Polynomial.of(Scalar.ONE, ...new Polynomial(both).commonAtoms);
  }
  // An atom that only one of them has is in no common factor.
  const lone = atoms.find(({ name }) => !a.degree(name) || !b.degree(name));
  if (lone) return commonFactor(a.content(lone.name), b.content(lone.name));
  const { name } = atoms[0] as Atom;
  const [ofA, ofB] = [a.content(name), b.content(name)];
  let [larger, smaller] = [a.over(ofA), b.over(ofB)];
  while (smaller.degree(name) > 0) {
    const rest = larger.remainder(smaller, name);
    [larger, smaller] = [smaller, rest.isZero ? rest : rest.over(rest.content(name)).monic];
  }
  return commonFactor(ofA, ofB).times(smaller.isZero ? larger.monic : Polynomial.ONE);
}
