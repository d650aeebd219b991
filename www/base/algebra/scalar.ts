// A number that is an exact fraction for as long as all that it came from was.

import Fraction from "fraction.js";

/** One that is not exact is rounded to about so many bits. */
const BITS = 200;
/** A sum that is so much smaller than its terms is only their rounding. */
const CANCELLED = new Fraction(1n, 1n << 130n);

const [LONG, TOO_LONG] = [1n << BigInt(BITS), 1n << 8000n];

/** The algebra would take too long, or has no answer that can be written down. */
export class TooHard extends Error {}

const bitsIn = (whole: bigint): number => 4 * whole.toString(16).length;

/** The whole part of above / below times 2 to the `shift`, which may be negative. */
function shifted(above: bigint, below: bigint, shift: number): bigint {
  return shift > 0 ? (above << BigInt(shift)) / below : above / (below << BigInt(-shift));
}

function fromBinary(mantissa: bigint, shift: number): Fraction {
  return new Fraction(mantissa << BigInt(Math.max(0, -shift)), 1n << BigInt(Math.max(0, shift)));
}

export function wholeRoot(square: bigint): bigint {
  let root = 1n << BigInt(bitsIn(square) / 2);
  while (root * root > square) root = (root + square / root) >> 1n;
  return root;
}

export class Scalar {
  static readonly ZERO = Scalar.ratio(0n);
  static readonly ONE = Scalar.ratio(1n);
  readonly fraction: Fraction;
  /** A decimal is not: it stands for a measurement, and what follows from it is shown as a decimal. */
  readonly isExact: boolean;

  constructor(fraction: Fraction, isExact: boolean) {
    const { s, n, d } = fraction;
    if (n > TOO_LONG || d > TOO_LONG) throw new TooHard();
    const isLong = !isExact && n > LONG && d > LONG;
    const shift = isLong ? BITS - bitsIn(n) + bitsIn(d) : 0;
    this.fraction = isLong ? fromBinary(s * shifted(n, d, shift), shift) : fraction;
    this.isExact = isExact;
  }

  static ratio(above: bigint, below = 1n): Scalar {
    return new Scalar(new Fraction(above, below), true);
  }

  /** From digits such as `12`, `0.25` or `-3e8`. */
  static written(text: string): Scalar {
    const [digits = "", exponent = 0] = text.toLowerCase().split("e");
    const [whole = "", decimals = ""] = digits.split(".");
    if (Math.abs(Number(exponent)) > 400) throw new TooHard();
    const power = new Fraction(10n).pow(Number(exponent) - decimals.length);
    return new Scalar(power.mul(BigInt(whole + decimals)), !/[.e]/i.test(text));
  }

  static near(value: number): Scalar {
    return Scalar.written(value.toExponential());
  }

  get sign(): number {
    return this.fraction.n === 0n ? 0 : Number(this.fraction.s);
  }

  get number(): number {
    const { s, n, d } = this.fraction;
    if (n < 2 ** 53 && d < 2 ** 53) return this.fraction.valueOf();
    const shift = 72 - bitsIn(n) + bitsIn(d);
    return Number(s * shifted(n, d, shift)) * 2 ** -shift;
  }

  get negated(): Scalar {
    return new Scalar(this.fraction.neg(), this.isExact);
  }

  /** Of its size, and not exact. */
  get root(): Scalar {
    const { n, d } = this.fraction;
    const shift = BITS - Math.floor((bitsIn(n) - bitsIn(d)) / 2);
    return new Scalar(fromBinary(wholeRoot(shifted(n, d, 2 * shift)), shift), false);
  }

  plus(other: Scalar): Scalar {
    const [sum, isExact] = [this.fraction.add(other.fraction), this.isExact && other.isExact];
    const isNoise =
      !isExact && this.sign !== other.sign && sum.abs().lt(this.fraction.abs().mul(CANCELLED));
    return isNoise ? Scalar.ZERO : new Scalar(sum, isExact);
  }

  times(other: Scalar): Scalar {
    if (this === Scalar.ONE || other === Scalar.ONE) return this === Scalar.ONE ? other : this;
    return new Scalar(this.fraction.mul(other.fraction), this.isExact && other.isExact);
  }

  over(other: Scalar): Scalar {
    return new Scalar(this.fraction.div(other.fraction), this.isExact && other.isExact);
  }
}
