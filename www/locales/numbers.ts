import type { VectorInput } from "../api/types.ts";

/** From here up, a number is shown with an exponent. */
const LONGEST_PLAIN = 1e9;
/** Characters that fit in a number field. */
const FIELD_WIDTH = 6;
const SHORTEST_PLAIN = 0.01;
/** Of a typical value: anything smaller is a rounding error, and reads as zero. */
const ROUNDING = 1e-12;

export type ParsedNumber =
  | { value: number }
  | { fault: "notANumber" }
  | { fault: "ambiguous"; decimal: string; whole: string };

/** Writes and reads numbers as the readers of one locale do. */
export class NumberStyle {
  readonly #locale: string;
  readonly #formats = new Map<string, Intl.NumberFormat>();
  readonly #decimalMark: string;
  /** Between the numbers of a list: a semicolon where the decimal mark is a comma. */
  readonly separator: string;

  constructor(locale: string) {
    this.#locale = locale;
    this.#decimalMark = this.fixed(0.5, 1).charAt(1);
    this.separator = this.#decimalMark === "," ? ";" : ",";
  }

  /**
   * Never "−0.00", and without grouping, which other locales would read as a decimal mark. If even
   * the `typical` value of its kind is tiny, as for atoms, the number gets an exponent.
   */
  fixed(value: number, digits: number, typical = 0): string {
    const isTiny = typical > 0 && typical < SHORTEST_PLAIN && Math.abs(value) > ROUNDING * typical;
    return this.#write(value, {
      notation: isTiny || Math.abs(value) >= LONGEST_PLAIN ? "scientific" : "standard",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  }

  /** As short as it can be, in a form that `parse` reads back without doubt. */
  brief(value: number, significant = 6): string {
    const size = Math.abs(value);
    const isPlain = size === 0 || (size >= 1e-5 && size < LONGEST_PLAIN);
    const notation = isPlain ? "standard" : "scientific";
    const digits = isPlain && Number.isInteger(value) ? 21 : significant;
    return this.#write(value, { notation, maximumSignificantDigits: digits });
  }

  /** Like `brief`, but with an exponent wherever that helps a long number into a narrow field. */
  compact(value: number, significant: number): string {
    const plain = this.brief(value, significant);
    const short = this.#write(value, {
      notation: "scientific",
      maximumSignificantDigits: significant,
    });
    return plain.length > FIELD_WIDTH &&
      short.length < plain.length &&
      Number(value.toPrecision(significant)) === value
      ? short
      : plain;
  }

  vector([x, y]: VectorInput, digits: number, typical = 0): string {
    return `(${this.fixed(x, digits, typical)}${this.separator} ${this.fixed(y, digits, typical)})`;
  }

  /** Takes either decimal mark. "1,500" could be 1.5 or 1500, unless the comma is the reader's. */
  parse(text: string): ParsedNumber {
    const plain = text
      .replace(/\s/g, " ")
      .trim()
      .replace(/[−–‒]/g, "-")
      .replace(/(?<=\d) (?=\d{3}(?!\d))/g, "")
      .replace(/\s*[×x*·]\s*10\^/, "e");
    if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(plain)) return { fault: "notANumber" };
    const value = Number(plain.replace(",", "."));
    if (!Number.isFinite(value)) return { fault: "notANumber" };
    const mark = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(plain)?.[1];
    if (mark === undefined || mark === this.#decimalMark) return { value };
    const whole = plain.replace(mark, "");
    return { fault: "ambiguous", decimal: this.brief(value), whole };
  }

  #write(value: number, options: Intl.NumberFormatOptions): string {
    const key = JSON.stringify(options);
    let format = this.#formats.get(key);
    if (!format) {
      format = new Intl.NumberFormat(this.#locale, {
        ...options,
        useGrouping: false,
        signDisplay: "negative",
        numberingSystem: "latn",
      });
      this.#formats.set(key, format);
    }
    return format.format(value).replaceAll("-", "−").replace("E", "e");
  }
}
