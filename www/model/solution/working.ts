import { withoutNoise } from "../../base/maths/rounding.ts";
import { ZERO } from "../../base/maths/vector.ts";
import type { MessageKey } from "../../base/text/index.ts";
import { type Notation, number, row, withUnit } from "../../base/text/notation.ts";
import { looksTyped, type Precision, precisionFor } from "../../base/text/numbers.ts";
import type { Pivot, VectorInput } from "../../engine/types.ts";
import type { ArrowName } from "../lab/focus.ts";
import {
  type Encounter,
  type Mover,
  type Phase,
  type Sums,
  sumsOver,
} from "../quantities/encounter.ts";
import type { Wording } from "../quantities/wording.ts";
import type { Term, Value } from "./terms.ts";

/** Near a cancellation, a result's first digits lie this deep in the numbers that it comes from. */
const MOST_EXTRA_DIGITS = 10;
/** No number of digits makes rounded values cancel to exactly zero, so a few must do. */
const EXTRA_DIGITS_FOR_ZERO = 3;
/** One computed value in a hundred happens to look typed, but none is as short as this. */
const LONGEST_DATUM = 12;

/** The terms of a long sum, between which the line may break. */
export type Sum = Notation | readonly Notation[];

/** Reads: name = law = working = value. With no value, it is hidden. */
export interface Equation {
  name: Notation;
  law?: Sum;
  working?: Sum;
  value?: Notation;
  /** The working, as printed, does not give the value to its last digit. */
  isApproximate?: boolean;
  /** It states a law, and comes to no value. */
  isLaw?: boolean;
}

export interface Step {
  title: MessageKey;
  note?: MessageKey;
  /** Tells it from other steps with its title. */
  number?: number;
  arrows: ArrowName[];
  equations: Equation[];
  /** Short equations that can share a line. */
  isCompact?: boolean;
}

/** The titles that have a message `<title>.note`. */
type Noted<Key = MessageKey> = Key extends `${infer Title extends MessageKey}.note` ? Title : never;

/** A step with its own note under its title. */
export function explained(title: Noted, arrows: ArrowName[], equations: Equation[]): Step {
  return { title, note: `${title}.note`, arrows, equations };
}

export interface Result {
  /** Undefined while it is hidden. */
  value: number | VectorInput | undefined;
  unit?: string;
  /** Beside this, a value that is only rounding reads as zero. */
  typical?: number;
  working?: Term;
}

export function inUnit(unit: string, value: Result["value"], working?: Term, typical = 0): Result {
  return { value, unit, typical, working };
}

/** The ways to write one encounter's numbers in a formula. */
export class Working {
  readonly words: Wording;
  readonly encounter: Encounter;
  /** The discs that get lines of their own. */
  readonly listed: readonly Mover[];
  /** Over all the discs that take part. */
  readonly sums: Record<Phase, Sums | undefined>;
  /** All those of the scene. */
  readonly pivots: readonly Pivot[];

  constructor(
    words: Wording,
    encounter: Encounter,
    mostListed: number,
    pivots: readonly Pivot[] = [],
  ) {
    this.pivots = pivots;
    this.listed = encounter.movers.slice(0, mostListed);
    this.words = words;
    this.encounter = encounter;
    const sumsIn = (phase: Phase) => sumsOver(encounter, phase, ZERO);
    this.sums = { before: sumsIn("before"), after: sumsIn("after") };
  }

  get movers(): readonly Mover[] {
    return this.encounter.movers;
  }

  /** A number in a working. It is in brackets wherever a sign or a power could be misread. */
  number(value: number, typical = 0): Term {
    return (extra) =>
      this.#operand(this.words.numbers.quantity(value, this.words.digits + extra, typical));
  }

  /** A mass, a radius or a restitution: as it was typed, if it was. */
  datum(value: number): Term {
    const text = this.words.numbers.given(value, LONGEST_DATUM);
    if (text.startsWith("≈")) return this.number(value);
    return () => ({ ...this.#operand(text), value: [value] });
  }

  angle(value: number, unit = ""): Term {
    const { numbers, angleDecimals } = this.words;
    return (extra) =>
      this.#operand(
        looksTyped(value) ? numbers.full(value) : numbers.fixed(value, angleDecimals + extra),
        unit,
      );
  }

  vector(value: VectorInput, typical = 0): Term {
    const { numbers, digits, isOnLine } = this.words;
    if (isOnLine) return this.number(value[0], typical);
    return (extra) => {
      const parts = numbers.parts(value, digits + extra, typical);
      return { math: this.#list(parts), value: parts.map((part) => numbers.numberIn(part)) };
    };
  }

  /** A value that is given, with all its digits if it was typed. */
  given(symbol: string, whole: number | VectorInput, unit?: string): Equation {
    const [name, value] = [this.written(symbol), this.#onShow(whole)];
    const { numbers, digits } = this.words;
    const parts =
      typeof value === "number"
        ? [numbers.given(value, LONGEST_DATUM)]
        : numbers.parts(value, numbers.digitsFor(value, digits));
    const list = this.#list(parts.map((part) => part.replace("≈", "")));
    return { name, value: withUnit(list, unit), isApproximate: parts[0]?.startsWith("≈") };
  }

  /** The working gets as few digits as let a calculator come to the value as it is printed. */
  line(left: Notation, right: Sum | undefined, result: Result): Equation {
    const name = this.written(left);
    const law = right && [right].flat().map((term) => this.written(term));
    if (result.value === undefined) return { name, law };
    const { numbers, digits, angleDecimals } = this.words;
    const { unit, typical = 0, working } = result;
    const values: Value = [this.#onShow(result.value)].flat();
    const precision: Precision =
      unit === "°"
        ? { notation: "standard", decimals: angleDecimals }
        : precisionFor(values, digits, typical);
    const largest = Math.max(typical, ...values.map(Math.abs));
    const parts = values.map((value) => numbers.to(withoutNoise(value, largest), precision));
    const line = { name, law, value: withUnit(this.#list(parts), unit) };
    if (!working) return line;
    const most = parts.includes("0") ? EXTRA_DIGITS_FOR_ZERO : MOST_EXTRA_DIGITS;
    for (let extra = 0; ; extra++) {
      const { math, value, terms = math } = working(extra);
      const holds = value.every((part, axis) => numbers.to(part, precision) === parts[axis]);
      // A result that ends in an exact 5 may round either way, whatever the digits.
      const isTie = value.every((part, axis) => Math.abs(part / (values[axis] ?? 0) - 1) < 1e-12);
      if (holds || isTie || extra === most)
        return { ...line, working: terms, isApproximate: !holds };
    }
  }

  law(left: Notation, right: Sum): Equation {
    return { ...this.line(left, right, { value: undefined }), isLaw: true };
  }

  arrows(letter: "u" | "v", part: "" | "n" | "t" = ""): ArrowName[] {
    return this.movers.map(({ id }): ArrowName => `${letter}${id + 1}${part}`);
  }

  /** Writes the law's symbols with the discs' own numbers: `a` is the first disc and `b` the second. */
  readonly numbered = (formula: string): string => {
    const [{ a, b }] = this.encounter.contacts;
    return this.written(formula).replace(
      /(\p{L})_([ab])(\w?)/gu,
      (_, letter: string, which: string, part: string) =>
        which === "a"
          ? this.words.symbol(letter, a.id, part)
          : `${letter}_${this.words.subscript(b?.id ?? 0)}${part}`,
    );
  };

  /** In the document's own notation: its symbol for restitution, and no bold on a line. */
  written<Text extends Notation>(formula: Text): Text {
    const { epsilon, isOnLine } = this.words;
    if (typeof formula !== "string") return formula;
    return formula.replaceAll("ε", epsilon).replaceAll("*", isOnLine ? "" : "*") as Text;
  }

  #onShow(value: number | VectorInput): number | VectorInput {
    return typeof value !== "number" && this.words.isOnLine ? value[0] : value;
  }

  #operand(text: string, unit = ""): ReturnType<Term> {
    const bare = unit ? row`${number(text)}${unit}` : number(text);
    const math = /[−e/]/.test(text) ? row`(${bare})` : bare;
    return { math, value: [this.words.numbers.numberIn(text)] };
  }

  #list([x = "", y]: readonly string[]): Notation {
    return y === undefined
      ? number(x)
      : row`(${number(x)}${this.words.numbers.separator}${number(y)})`;
  }
}
