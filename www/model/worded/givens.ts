// Reads what was typed in a problem's boxes: numbers with units, letters, other quantities and bounds.

import {
  type Expression,
  named,
  namesIn,
  numberOf,
  rewritten,
} from "../../base/algebra/expression.ts";
import { unlessThrown } from "../../base/maths/failure.ts";
import type { NumberStyle } from "../../base/text/numbers.ts";
import { readAlgebra, readExactly } from "../../base/text/read-number.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { asUnit, dimensionOf, type Unit } from "../../base/text/units.ts";
import { type Quantity, STORED_STYLE } from "./sheet.ts";

/** A letter's name starts with this, which no quantity's does. */
export const LETTER = "$";

/** What each letter stands for, as in the books. */
const UNITS_OF_LETTERS: readonly (readonly [RegExp, Unit | undefined])[] = [
  [/^[mM]/, "kg"],
  [/^[uvwUV]/, "m/s"],
  [/^[efkλμn]/, undefined],
  [/^[adhlLrRsx]/, "m"],
  [/^[tT]/, "s"],
  [/^g/, "m/s²"],
  [/^[FP]/, "N"],
  [/^[IJ]/, "N·s"],
  [/^E/, "J"],
  [/^ω/, "rad/s"],
];

const BOUND = /^([<>]=?|[≤≥])\s*/;

export interface Given {
  formula: Expression;
  /** With a bound, the quantity is only known to lie on this side of the formula. */
  side?: "above" | "below";
  orEqual?: boolean;
}

/** Whether a box's text has letters that are a unit, or stand in for one. */
export const carriesUnit = (text: string): boolean =>
  /[\p{L}°%]/u.test(text.replace(/\de[+-]?\d|sqrt|pi|π/gi, ""));

/** Givens are stored with a decimal point. The same swap of the two marks leads there and back. */
export function swappedMarks(text: string, { decimalMark }: NumberStyle): string {
  return decimalMark === "," ? text.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : text;
}

/** As one would type it: `K_2′` is `K2'`. */
export const typedForm = (symbol: string): string => symbol.replace("_", "").replace("′", "'");

export const letterFor = (typed: string): string =>
  LETTER + typed.replace(/(?<=^\p{L})(?=[\p{L}\d])/u, "_");

export const isLetter = (name: string): boolean => name.startsWith(LETTER);

const kindOf = (typed: string) => UNITS_OF_LETTERS.find(([letters]) => letters.test(typed));

export const unitOfLetter = (letter: string): Unit | undefined => kindOf(letter.slice(1))?.[1];

/** Whether a letter stands for more than a pure number. */
export const hasUnit = (letter: string): boolean => unitOfLetter(letter) !== undefined;

/** Whether a formula changes as a quantity of this unit should, when the base units do. */
function scalesAs(
  formula: Expression,
  unit: Unit | undefined,
  unitOf: (name: string) => Unit | undefined,
) {
  const growth = (own: Unit | undefined): number =>
    dimensionOf(own).reduce((product, power, base) => product * ([2, 3, 5][base] ?? 1) ** power, 1);
  const names = namesIn(formula);
  const [plain, grown] = [false, true].map((isGrown) =>
    numberOf(formula, (name) =>
      names.includes(name)
        ? (0.6 + 0.07 * names.indexOf(name)) * (isGrown ? growth(unitOf(name)) : 1)
        : undefined,
    ),
  ) as [number, number];
  return !(Math.abs(grown / plain / growth(unit) - 1) > 1e-9);
}

/** Reads the boxes of one problem. */
export class GivensReader {
  readonly #bySymbol: ReadonlyMap<string, Quantity>;

  /** A letter that fills a box of its own kind, as L does a length's, is no other kind's symbol. */
  constructor(quantities: Iterable<Quantity>) {
    const all = [...quantities];
    const isTaken = ({ symbol, unit }: Quantity): boolean =>
      all.some(
        (other) =>
          other.unit !== unit &&
          other.text.replace(/^\d+/, "") === symbol &&
          (kindOf(symbol)?.[1] ?? "") === other.unit &&
          kindOf(symbol),
      );
    this.#bySymbol = new Map(
      all.flatMap((each) => (isTaken(each) ? [] : [[typedForm(each.symbol), each]])),
    );
  }

  /** Throws a `Refusal` that says why it cannot be read. `style` is the reader's. */
  read(quantity: Quantity, style = STORED_STYLE): Given {
    const [bound = "", sign = ""] = BOUND.exec(quantity.text) ?? [];
    const formula = this.#formula(
      swappedMarks(quantity.text.slice(bound.length), style),
      quantity,
      style,
    );
    if (!bound) return { formula };
    return { formula, side: /[>≥]/.test(sign) ? "above" : "below", orEqual: /[=≤≥]/.test(sign) };
  }

  /** The quantity that a typed name stands for. One that is in its own box is a letter instead. */
  #meantBy(typed: string): Quantity | undefined {
    const quantity = this.#bySymbol.get(typed);
    const own =
      quantity && unlessThrown(() => readAlgebra(quantity.text, STORED_STYLE, () => true));
    const isUnit = own && unlessThrown(() => this.#number(quantity.text, quantity, STORED_STYLE));
    return own && !isUnit && namesIn(own).includes(typed) ? undefined : quantity;
  }

  #number(text: string, { unit, sense }: Quantity, style: NumberStyle): Expression {
    return readExactly(text, style, asUnit(unit), sense);
  }

  /** A unit comes first, so `2 m` is a length in a length's box, and twice a mass in a mass's. */
  #formula(text: string, quantity: Quantity, style: NumberStyle): Expression {
    try {
      return this.#number(text, quantity, style);
    } catch (error) {
      const isKnown = (typed: string): boolean => Boolean(this.#meantBy(typed) ?? kindOf(typed));
      const formula = readAlgebra(text, style, isKnown);
      if (!formula) throw error;
      const unitOf = (typed: string): Unit | undefined => {
        const meant = this.#meantBy(typed);
        return meant ? asUnit(meant.unit) : kindOf(typed)?.[1];
      };
      const names = namesIn(formula);
      const isAngle = (typed: string): boolean => this.#meantBy(typed)?.unit === "°";
      // As in a stiffness of k, or an impulse of 2λ: so many of the box's unit. `5 k` is half a unit.
      const isCount =
        names.every((typed) => /^[kλ]/.test(typed) && !unitOf(typed)) && !/\d\s+\p{L}/u.test(text);
      const fits =
        quantity.unit === "°"
          ? names.every(isAngle)
          : isCount || scalesAs(formula, asUnit(quantity.unit), unitOf);
      if (fits)
        return rewritten(formula, (typed) =>
          names.includes(typed) ? named(this.#meantBy(typed)?.name ?? letterFor(typed)) : undefined,
        );
      const isUnitMeant = error instanceof Refusal && /Unit$/.test(error.key);
      throw isUnitMeant ? error : new Refusal("problem.letters", { text });
    }
  }
}
