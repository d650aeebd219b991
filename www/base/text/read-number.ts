// The one place that reads numbers, as people type them: 1,5 or 2/3, 1/√3, 5 cos 30° or 250 g.
import { applied, constant, type Expression, namesIn, numberOf } from "../algebra/expression.ts";
import { bearingIn, directionIn, pointIn, type Sense, signAlong } from "./directions.ts";
import { Formula } from "./formula.ts";
import { looksTyped, type NumberStyle } from "./numbers.ts";
import { Refusal } from "./refusal.ts";
import { plainSpelling } from "./spelling.ts";
import { convert, isUnit, type Unit } from "./units.ts";

const LONGEST_TEXT = 100;
const LONGEST_QUOTED = 30;
/** A number is shown back with all that was typed of it, and a formula's result is rounded. */
const DIGITS_SHOWN = { typed: 12, workedOut: 4 };

/** Texts that people mean in two ways, each with a way to write either meaning. */
const TWO_MEANINGS: readonly (readonly [RegExp, string, string])[] = [
  // Some schools raise the decimal point, and others multiply by that dot.
  [/(?<![\d.,]|[\^e]\(?-?)(\d+)·(\d+)(?![\d.,^])/i, "$1.$2", "$1×$2"],
  // A power of ten that has lost its superscript, or else plain arithmetic.
  [/([\d.,]+) ?[*·] ?10 ?([+-]) ?(\d+)(?![\d.,])/, "$1×10^$2$3", "($1×10)$2$3"],
  [/^([+-]?[\d.,]+) ?[*·] ?10([1-9])(?![\d.,])/, "$1×10^$2", "$1×(10$2)"],
  [/^10-(\d+)(?![\d.,])/, "10^-$1", "(10)-$1"],
];

function refuseTwoMeanings(text: string): void {
  for (const [pattern, ...meanings] of TWO_MEANINGS) {
    const [found] = pattern.exec(text) ?? [];
    if (!found) continue;
    const [first = "", second = ""] = meanings.map((meaning) => found.replace(pattern, meaning));
    throw new Refusal("number.ambiguous", { text: found.replace("*", "×"), first, second });
  }
}

/** Nobody means degrees by π/6, or radians by 0.5236×180/π. */
function unitOfBareAngle(text: string, formula: Expression): string {
  const angle = numberOf(formula);
  const growth = numberOf(formula, () => 2 * Math.PI) / angle;
  const grows = (factor: number): boolean => Math.abs(growth - factor) < 1e-9;
  if (grows(2)) return "rad";
  if (angle === 0 || grows(1) || /\/ ?\(?[\d* ]*(π|pi)/i.test(text)) return "°";
  throw new Refusal("number.angleUnit");
}

/** Why the words after a number cannot be taken. */
function refusalOf(words: string, unit: Unit | undefined): Refusal | undefined {
  const text = words.slice(0, LONGEST_QUOTED);
  if (isUnit(words))
    return new Refusal(unit ? "number.wrongUnit" : "number.noUnit", { text, unit: unit ?? "" });
  const word = words.match(/\p{L}+/gu)?.find((each) => !isUnit(each));
  if (!word || !/^[*·/(]? ?[\p{L}°%]/u.test(words) || /^\p{L}\d+$/u.test(words)) return undefined;
  return new Refusal("number.unknownWord", { text: word.slice(0, LONGEST_QUOTED) });
}

/** Takes in the unit and the direction that follow a number. */
function withWords(number: number, words: string, unit?: Unit, sense?: Sense): number {
  const value = words ? convert(number, words, unit) : number;
  if (value !== undefined) return value;
  const direction = directionIn(words);
  if (direction) {
    const sign = signAlong(direction.angle, sense);
    // "−2 m/s west" may be meant as westward, or as eastward.
    if (!sign || number < 0) throw new Refusal("number.direction", { text: direction.word });
    return sign * withWords(number, direction.unit, unit);
  }
  const refusal = refusalOf(words, unit);
  if (refusal) throw refusal;
  return Number.NaN;
}

/** What was typed, and its value in the field's unit. */
function valueIn(
  text: string,
  style: NumberStyle,
  unit?: Unit,
  sense?: Sense,
): [Expression, number] {
  const bearing =
    bearingIn(text, (size) => numberOf(new Formula(size, style).sum())) ??
    (sense === "heading" ? pointIn(text) : undefined);
  if (Number.isFinite(bearing) && sense !== "heading")
    throw new Refusal("number.bearing", { text });
  if (bearing !== undefined) return [constant(bearing), bearing];
  refuseTwoMeanings(text);
  const formula = new Formula(text, style);
  const typed = formula.sum();
  const number = numberOf(typed);
  if (!Number.isFinite(number)) return [typed, Number.NaN];
  const words = formula.rest.trim() || (unit === "°" ? unitOfBareAngle(text, typed) : "");
  return [typed, withWords(number, words, unit, sense)];
}

function notANumber(text: string, style: NumberStyle): Refusal {
  const example = style.brief(1.5);
  return new Refusal("number.notANumber", { text: text.trim().slice(0, LONGEST_QUOTED), example });
}

/** Where the comma is the decimal mark, the point in 2.10^3 multiplies. */
function spelt(text: string, { decimalMark }: NumberStyle): string {
  const plain = plainSpelling(text);
  if (decimalMark !== ",") return plain;
  return plain.replace(
    /(?<![\d.,])(\d+)\.10 ?\^ ?(?:\(([+-]?\d+)\)|([+-]?\d+))(?![\d.,^])/g,
    "$1e$2$3",
  );
}

function read(text: string, style: NumberStyle, unit?: Unit, sense?: Sense): [Expression, number] {
  const [typed, value] =
    text.length <= LONGEST_TEXT ? valueIn(spelt(text, style), style, unit, sense) : [];
  if (typed && Number.isFinite(value)) return [typed, (value as number) + 0];
  throw notANumber(text, style);
}

/**
 * The value in the field's `unit`. Throws a `Refusal` that says why there is none. A direction in
 * words is read only with a `sense`, since "2 m/s west" is 2 as a speed and −2 as a velocity.
 */
export function readNumber(text: string, style: NumberStyle, unit?: Unit, sense?: Sense): number {
  return read(text, style, unit, sense)[1];
}

/** After a number, and after one with its unit. */
const UNCERTAINTY =
  /(?<=[\d⁰-⁹¹²³])\s*(±|\+\/-)\s*\d[\d.,]*(\s*%|e[+-]?\d+|\s*[×·]\s*10\S+)?|(?<=\d.*\p{L})\s*(±|\+\/-)\s*\d.*/u;

/** An answer may be copied with its ±, as in 0.935 ± 0.009 m/s. Only its value is marked. */
export const withoutUncertainty = (text: string): string =>
  text.length > LONGEST_TEXT ? text : text.replace(UNCERTAINTY, "");

/** Like `readNumber`, but a fraction or a root stays one unless its unit had to be converted. */
export function readExactly(
  text: string,
  style: NumberStyle,
  unit?: Unit,
  sense?: Sense,
): Expression {
  const [typed, value] = read(text, style, unit, sense);
  if (value === numberOf(typed)) return typed;
  if (value === -numberOf(typed)) return applied("negate", typed);
  // 1.5 t is a measurement, though it is a whole number of kilograms.
  return constant(/\d[.,]\d/.test(text) ? value.toExponential() : value);
}

/** A formula in letters, such as −8u/27. Nothing unless it is one, and `isLetter` takes them all. */
export function readAlgebra(
  text: string,
  style: NumberStyle,
  isLetter: (name: string) => boolean,
): Expression | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const formula = new Formula(plainSpelling(text).replaceAll("ε", "e"), style, true);
  const typed = formula.sum();
  const names = namesIn(typed);
  const isWhole = !formula.rest.trim() && !JSON.stringify(typed).includes("NaN");
  return isWhole && names[0] && names.every(isLetter) ? typed : undefined;
}

/**
 * How a text was read, such as "0.045 m/s", for a box to show. Its `label` may spell the unit another
 * way, as kg·m/s does N·s. Throws as `readNumber` does.
 */
export function readingOf(
  text: string,
  style: NumberStyle,
  unit?: Unit,
  { sense, label = unit }: { sense?: Sense; label?: string } = {},
): string {
  const value = readNumber(text, style, unit, sense);
  const number = looksTyped(value)
    ? style.brief(value, DIGITS_SHOWN.typed)
    : `≈${style.brief(value, DIGITS_SHOWN.workedOut)}`;
  return unit === "°" ? `${number}°` : `${number} ${unit ? label : ""}`.trim();
}

const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;

/**
 * A cell of a table whose decimal mark is mostly `mark`, or NaN. It does no arithmetic, since "3-4" or
 * "1/2" in a file is a date. A time may be written as on a stopwatch.
 */
export function numberInCell(cell: string, mark: "." | ","): number {
  if (cell.length > LONGEST_TEXT || !/\p{Nd}/u.test(cell)) return Number.NaN;
  const text = /^[-−\d.,eE]*\d$/.test(cell)
    ? cell.replaceAll("−", "-")
    : plainSpelling(cell.replace(/^'|^="(.*)"$/, "$1")).replace(/^\((.*)\)$|^(.*)-$/, "-$1$2");
  const [, grouping, more, decimals] = GROUPED.exec(text) ?? [];
  const isGrouped = grouping && (grouping !== mark || more || decimals);
  const plain = (isGrouped ? text.replaceAll(grouping, "") : text).replace(",", ".");
  if (PLAIN_NUMBER.test(plain)) return Math.abs(Number(plain)) < 1e30 ? Number(plain) : Number.NaN;
  if (!/^\d+(:\d\d){1,2}(\.\d+)?$/.test(plain)) return Number.NaN;
  return plain.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
}
