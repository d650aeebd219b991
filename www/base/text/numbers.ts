// The one place that writes numbers. `read-number.ts` reads them.
import type { VectorInput } from "../../engine/types.ts";
import { unlessThrown } from "../maths/failure.ts";
import { cached } from "../maths/memo.ts";
import { withoutNoise } from "../maths/rounding.ts";
import type { Estimate } from "../maths/statistics.ts";
import { codeOf } from "./languages.ts";

/** Outside this range a quantity gets an exponent. */
const PLAIN = { least: 1e-4, most: 1e7 };
/** Characters that fit in a number field. */
const FIELD_WIDTH = 6;
/** A value with no more significant digits was typed, and is shown in full. */
const MOST_TYPED_DIGITS = 12;
/** The digits past these are left over from arithmetic, as in 0.1 + 0.2. */
const SURE_DIGITS = 14;
const ROUNDED_DIGITS = 4;
const LARGEST_DENOMINATOR = 24;

/** How the parts of one quantity are written. They share it, so that they line up. */
export interface Precision {
  notation: "standard" | "scientific";
  decimals: number;
}

/** `digits` decimal places, or more where that would leave fewer significant digits. */
export function precisionFor(values: readonly number[], digits: number, typical = 0): Precision {
  const size = Math.max(...values.map((value) => Math.abs(withoutNoise(value, typical))));
  // Among tiny values, "0.000" would look like one that had lost its digits, so zero is just "0".
  const isTiny = size === 0 ? typical > 0 && typical < 0.1 : size < PLAIN.least;
  if (isTiny || size >= PLAIN.most) return { notation: "scientific", decimals: digits };
  const leadingZeros = size === 0 ? -1 : -Math.floor(Math.log10(size) + 1e-12) - 1;
  const decimals = leadingZeros < 0 ? digits : Math.max(digits, 1) + leadingZeros;
  return { notation: "standard", decimals };
}

export function looksTyped(value: number): boolean {
  return Number(value.toPrecision(MOST_TYPED_DIGITS)) === Number(value.toPrecision(SURE_DIGITS));
}

/** Such as [2, 3] for two thirds. */
function asFraction(value: number): [number, number] | undefined {
  for (let below = 3; below <= LARGEST_DENOMINATOR && Math.abs(value) < 100; below++) {
    const above = Math.round(value * below);
    if (above / below === value) return [above, below];
  }
  return undefined;
}

/** Whether it can be written in full: as a few digits, or as a fraction. */
export const isExact = (value: number): boolean => looksTyped(value) || Boolean(asFraction(value));

/** Writes numbers as the readers of one locale do. */
export class NumberStyle {
  readonly #locale: string;
  readonly #formats = new Map<string, Intl.NumberFormat>();
  readonly decimalMark: string;
  /** Between the numbers of a list: a semicolon where the decimal mark is a comma. */
  readonly separator: string;

  constructor(locale: string) {
    this.#locale = locale;
    this.decimalMark = this.fixed(0.5, 1).charAt(1);
    this.separator = this.decimalMark === "," ? ";" : ",";
  }

  /** For what has a natural unit, such as a count or an angle. */
  fixed(value: number, decimals: number): string {
    return this.to(value, { notation: "standard", decimals });
  }

  to(value: number, { notation, decimals }: Precision): string {
    if (value === 0 && notation === "scientific") return "0";
    const places = Math.min(decimals, 20);
    return this.#write(value, {
      notation,
      minimumFractionDigits: places,
      maximumFractionDigits: places,
    });
  }

  /**
   * A measured value, with significant digits at any scale. It reads as zero if it is only rounding
   * beside the `typical` value of its kind.
   */
  quantity(value: number, digits: number, typical = 0): string {
    return this.parts([value], digits, typical).join();
  }

  vector(value: VectorInput, digits: number, typical = 0): string {
    return `(${this.parts(value, digits, typical).join(`${this.separator} `)})`;
  }

  /** Values of one kind, written to one precision. */
  parts(values: readonly number[], digits: number, typical = 0): string[] {
    // NaN stands for what the reader may not know.
    if (values.some(Number.isNaN)) return values.map(() => "?");
    const precision = precisionFor(values, digits, typical);
    const largest = Math.max(typical, ...values.map(Math.abs));
    return values.map((value) => this.to(withoutNoise(value, largest), precision));
  }

  /** At least `digits`, and as many as it takes to show values that were typed in full. */
  digitsFor(values: readonly number[], digits: number): number {
    if (!values.every(looksTyped)) return digits;
    const isFull = (tried: number): boolean =>
      this.parts(values, tried).every(
        (text, at) => this.numberIn(text) === Number(values[at]?.toPrecision(SURE_DIGITS)),
      );
    for (let tried = digits; tried <= MOST_TYPED_DIGITS; tried++) if (isFull(tried)) return tried;
    return digits;
  }

  /** To the decimal place of a step, such as an instrument's resolution. */
  toStep(value: number, step: number): string {
    const [digits = "", exponent] = Number(step.toPrecision(3)).toExponential().split("e");
    const decimals = Math.max(0, digits.length - 2) - Number(exponent);
    return decimals > 8 ? this.brief(value) : this.fixed(value, Math.max(0, decimals));
  }

  /** Such as "0.725 ± 0.003". The uncertainty has one digit, or two if the first is 1 or 2. */
  estimate({ value, uncertainty }: Estimate, digits: number, typical = 0): string {
    const size = Math.max(Math.abs(value), typical);
    if (!(uncertainty > 1e-7 * size && uncertainty < Infinity))
      return this.quantity(value, digits, typical);
    const step = 10 ** Math.floor(Math.log10(uncertainty / 2.95));
    const write = (number: number): string => this.toStep(Math.round(number / step) * step, step);
    return `${write(value)}\u00a0±\u00a0${write(uncertainty)}`;
  }

  /** The number that a text from `to` stands for. */
  numberIn(text: string): number {
    return Number(text.replace(this.decimalMark, ".").replaceAll("−", "-"));
  }

  /** With no trailing zeros. */
  brief(value: number, significant = 6): string {
    const size = Math.abs(value);
    const isPlain = size === 0 || (size >= 1e-5 && size < 1e9);
    return this.#write(value, {
      notation: isPlain ? "standard" : "scientific",
      maximumSignificantDigits: isPlain && Number.isInteger(value) ? 21 : significant,
    });
  }

  /** With just the digits that it has, and an exponent in place of a long row of zeros. */
  significant(value: number): string {
    const size = Math.abs(value);
    const isPlain = size === 0 || (size >= PLAIN.least && size < PLAIN.most);
    return this.#write(value, {
      notation: isPlain ? "standard" : "scientific",
      maximumSignificantDigits: 17,
    });
  }

  /** Every digit that matters, in the shortest form that reads back as the same value. */
  full(value: number): string {
    if (!looksTyped(value)) {
      const fraction = asFraction(value);
      return fraction?.map((part) => this.brief(part)).join("/") ?? this.brief(value, 21);
    }
    const plain = this.brief(value, MOST_TYPED_DIGITS);
    const short = this.#write(value, {
      notation: "scientific",
      maximumSignificantDigits: MOST_TYPED_DIGITS,
    });
    return plain.length > FIELD_WIDTH && short.length < plain.length ? short : plain;
  }

  /** A given value: in full if it was typed, and else rounded and marked as such. */
  given(value: number, longest = Infinity): string {
    if (Number.isNaN(value)) return "?";
    if (isExact(value) && this.full(value).length <= longest) return this.full(value);
    return `≈${this.full(Number(value.toPrecision(ROUNDED_DIGITS)))}`;
  }

  /** For a spreadsheet, which takes no true minus sign. */
  forSpreadsheet(value: number): string {
    const text = this.brief(value, MOST_TYPED_DIGITS).replaceAll("−", "-");
    // With just three decimals, a spreadsheet set to another language would take the mark for a
    // thousands separator, and be wrong without a word.
    return /\d[^\de-]\d{3}($|e)/.test(text) ? text.replace(/(?=e|$)/, "0") : text;
  }

  /** Never "−0.00", and without grouping, which other locales would read as a decimal mark. */
  #write(value: number, options: Intl.NumberFormatOptions): string {
    const common = { useGrouping: false, numberingSystem: "latn" };
    const create = () => new Intl.NumberFormat(this.#locale, { ...options, ...common });
    const format = cached(this.#formats, JSON.stringify(options), create);
    const parts = format.formatToParts(value).map(({ type, value: text }) => {
      if (type === "minusSign" || type === "exponentMinusSign") return "−";
      return type === "exponentSeparator" ? "e" : type === "literal" ? "" : text;
    });
    return parts.join("").replace(/^−(?!.*[1-9])/, "");
  }
}

const styles = new Map<string, NumberStyle>();

/** A tag as `Intl` takes it, or nothing. Some systems give such tags as `en-US@posix`. */
export function canonicalLocale(tag: string): string[] {
  const plain = tag.replace(/[@.].*/, "").replace("_", "-");
  return unlessThrown(() => Intl.getCanonicalLocales(plain)) ?? [];
}

/**
 * The style of the first of the reader's locales, or with a `language`, of the first that speaks it:
 * Mexico writes 1.5, and Spain 1,5.
 */
export function readersStyle(language?: string, tags = readersLocales()): NumberStyle {
  return cached(styles, `${language} ${tags}`, () => {
    const own = tags
      .flatMap(canonicalLocale)
      .find((tag) => !language || codeOf(tag) === codeOf(language));
    return new NumberStyle(own ?? language ?? "en");
  });
}

export function readersLocales(): readonly string[] {
  return globalThis.navigator?.languages ?? [];
}
