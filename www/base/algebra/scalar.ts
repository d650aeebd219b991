// A number that is an exact fraction for as long as all that it came from was, and else has 60 digits.

import Fraction from "fraction.js";

const BITS = 200;
/** A sum that has lost so many bits of its terms is only their rounding. */
const CANCELLED = 130;
const TOO_LONG = 1n << 4000n;
const LARGEST_EXPONENT = 4000;

/** The algebra would take too long, or has no answer that can be written down. */
export class TooHard extends Error {}

/** To within three. */
const bitsIn = (whole: bigint): number => 4 * (whole < 0n ? -whole : whole).toString(16).length;

export function wholeRoot(square: bigint): bigint {
  let root = 1n << BigInt(bitsIn(square) / 2);
  while (root * root > square) root = (root + square / root) >> 1n;
  return root;
}

/** The mantissa times 2 to the exponent. The mantissa is zero, or has about `BITS` bits. */
type Binary = readonly [mantissa: bigint, exponent: number];

function binary(mantissa: bigint, exponent: number): Binary {
  const excess = bitsIn(mantissa) - BITS;
  if (Math.abs(exponent + excess) > LARGEST_EXPONENT) throw new TooHard();
  return [mantissa >> BigInt(excess), exponent + excess];
}

function quotient([above, raise]: Binary, [below, lower]: Binary): Binary {
  return binary((above << BigInt(BITS)) / below, raise - lower - BITS);
}

export class Scalar {
  static readonly ZERO = Scalar.ratio(0n);
  static readonly ONE = Scalar.ratio(1n);
  /** A decimal has none: it stands for a measurement, and what follows from it is shown as a decimal. */
  readonly fraction: Fraction | undefined;
  readonly sign: number;
  #binary: Binary | undefined;

  constructor(value: Fraction | Binary) {
    if (value instanceof Fraction) {
      if (value.n > TOO_LONG || value.d > TOO_LONG) throw new TooHard();
      this.fraction = value;
      this.sign = value.n ? Number(value.s) : 0;
    } else {
      this.#binary = value;
      this.sign = Number(value[0] > 0n) - Number(value[0] < 0n);
    }
  }

  static ratio(above: bigint, below = 1n): Scalar {
    return new Scalar(new Fraction(above, below));
  }

  /** From digits such as `12`, `0.25` or `-3e8`. */
  static written(text: string): Scalar {
    const [digits = "", exponent = 0] = text.toLowerCase().split("e");
    const [whole = "", decimals = ""] = digits.split(".");
    if (!/[.e]/i.test(text)) return Scalar.ratio(BigInt(whole));
    const power = Number(exponent) - decimals.length;
    if (Math.abs(power) > 400) throw new TooHard();
    const [above, below] = [power, -power].map((own) => 10n ** BigInt(Math.max(0, own))) as [
      bigint,
      bigint,
    ];
    return new Scalar(quotient(binary(BigInt(whole + decimals) * above, 0), binary(below, 0)));
  }

  static near(value: number): Scalar {
    return Scalar.written(value.toExponential());
  }

  get isExact(): boolean {
    return this.fraction !== undefined;
  }

  get number(): number {
    const [mantissa, exponent] = this.#rough;
    return Number(mantissa) * 2 ** -BITS * 2 ** (exponent + BITS);
  }

  /** The whole number nearest to it. */
  get whole(): bigint {
    const [mantissa, exponent] = this.#rough;
    return ((mantissa << BigInt(exponent + 1)) + 1n) >> 1n;
  }

  get negated(): Scalar {
    return new Scalar(this.fraction?.neg() ?? [-this.#rough[0], this.#rough[1]]);
  }

  /** Of its size, and not exact. */
  get root(): Scalar {
    const [mantissa, exponent] = (this.sign < 0 ? this.negated : this).#rough;
    const shift = BITS + (exponent & 1);
    return new Scalar(binary(wholeRoot(mantissa << BigInt(shift)), (exponent - shift) / 2));
  }

  plus(other: Scalar): Scalar {
    if (!this.sign || !other.sign) return this.sign ? this : other;
    if (this.fraction && other.fraction) return new Scalar(this.fraction.add(other.fraction));
    const [[a, first], [b, second]] = [this.#rough, other.#rough];
    const exponent = Math.max(first, second);
    const sum = (a >> BigInt(exponent - first)) + (b >> BigInt(exponent - second));
    return bitsIn(sum) < BITS - CANCELLED ? Scalar.ZERO : new Scalar(binary(sum, exponent));
  }

  times(other: Scalar): Scalar {
    if (this === Scalar.ONE || other === Scalar.ONE) return this === Scalar.ONE ? other : this;
    if (this.fraction && other.fraction) return new Scalar(this.fraction.mul(other.fraction));
    const [[a, first], [b, second]] = [this.#rough, other.#rough];
    return new Scalar(binary(a * b, first + second));
  }

  over(other: Scalar): Scalar {
    if (this.fraction && other.fraction) return new Scalar(this.fraction.div(other.fraction));
    return new Scalar(quotient(this.#rough, other.#rough));
  }

  get #rough(): Binary {
    const exact = this.fraction as Fraction;
    this.#binary ??= quotient(binary(exact.s * exact.n, 0), binary(exact.d, 0));
    return this.#binary;
  }
}
