// A worded problem's quantities under the names that questions use. A given is an input, such as `m1`.
// Any other is an outcome, such as `v1-b@solved`.

import { namesIn, numberOf } from "../../base/algebra/expression.ts";
import type { Value } from "../../base/algebra/value.ts";
import { asUnit } from "../../base/text/units.ts";
import type { Field } from "../document/fields.ts";
import type { Worded } from "../format/worded.ts";
import { give } from "../worded/edits.ts";
import { carriesUnit, swappedMarks, unitOfLetter } from "../worded/givens.ts";
import { ASKED, type Quantity, STORED_STYLE } from "../worded/sheet.ts";
import type { Solution } from "../worded/solution.ts";
import { solutionOnShow, solved } from "../worded/solve.ts";
import { System } from "../worded/system.ts";
import { ProblemWords, type Reader } from "../worded/words.ts";

export const SOLVED = "@solved";
/** The ends of the range in which a problem's letter must lie. */
export const ENDS = ["least", "most"] as const;

const LIMITS_OF_SIGNS = { positive: { above: 0 }, notNegative: { min: 0 } };

/** Nothing if it is in letters, or is only a bound. */
function plainNumberOf(system: System, quantity: Quantity): number | undefined {
  const { formula, side } = system.reader.read(quantity);
  return side || namesIn(formula)[0] ? undefined : numberOf(formula);
}

/** A write leaves the scene as it was, until the problem is posed again. */
function fieldOf({ name, place, key, unit, sign }: Quantity): Field {
  return {
    key: `worded ${name}`,
    unit: asUnit(unit),
    limits: sign && LIMITS_OF_SIGNS[sign],
    read({ worded }) {
      const system = worded && System.of(worded);
      const quantity = system?.givens.find((each) => each.name === name);
      return system && quantity && (plainNumberOf(system, quantity) ?? 0);
    },
    write: (value) => (doc) => ({
      ...doc,
      worded: give(place, key, STORED_STYLE.full(value))(doc.worded as Worded),
    }),
  };
}

export function wordedInputs(worded: Worded, reader: Reader) {
  const words = new ProblemWords(System.of(worded), reader);
  return words.system.givens.map((quantity) => {
    const { name, symbol, noun: label, text, unit } = quantity;
    const isNumber = plainNumberOf(words.system, quantity) !== undefined;
    const suffix = carriesUnit(text) || !unit ? "" : unit === "°" ? unit : `\u00a0${unit}`;
    const typed = swappedMarks(text, reader.numbers).replaceAll("-", "−") + suffix;
    return {
      name,
      symbol,
      label,
      field: fieldOf(quantity),
      title: words.title(quantity, true),
      typed,
      isFixed: !isNumber,
    };
  });
}

/** Nothing unless the givens fix it. */
function answerIn(solution: Solution, stem: string): Value | undefined {
  if (stem !== ENDS[0] && stem !== ENDS[1])
    return (solution.system.quantities.has(stem) || solution.lettersFound.includes(stem)) &&
      solution.isFixed(stem)
      ? solution.answer(stem)
      : undefined;
  const [[interval, other] = []] = solution.isBounded ? solution.ranges().values() : [];
  return other ? undefined : (stem === ENDS[0] ? interval?.from : interval?.to)?.value;
}

/** That of the solution on show comes first. Any other solution's is right too. */
export function answersTo(
  worded: Worded,
  stem: string,
): { solution: Solution; value: Value; number: number }[] {
  const first = solutionOnShow(worded);
  return [...new Set([first, ...solved(worded).solutions])].flatMap((solution) => {
    const value = solution && answerIn(solution, stem);
    const number = first && value?.at(first.calculation.letters)?.number;
    return solution && value && number !== undefined ? [{ solution, value, number }] : [];
  });
}

/** Those that are asked come first. */
export function wordedOutcomes(worded: Worded): string[] {
  const { asked, quantities, letters } = System.of(worded);
  const open = [...asked, ...quantities.values()].filter(({ text }) => !text || text === ASKED);
  const stems = new Set([...letters, ...open.map(({ name }) => name), ...ENDS]);
  return [...stems].filter((stem) => answersTo(worded, stem)[0]).map((stem) => stem + SOLVED);
}

export function wordedHeading(worded: Worded, stem: string, reader: Reader) {
  const words = new ProblemWords(System.of(worded), reader);
  const quantity = words.system.quantities.get(stem);
  if (quantity) return { ...quantity, title: words.title(quantity, true), isGiven: false };
  if (words.system.letters.includes(stem)) {
    const symbol = words.system.symbolOf(stem);
    return {
      symbol,
      unit: unitOfLetter(stem) ?? "",
      title: words.translate("problem.valueOf", { symbol }),
      isGiven: false,
    };
  }
  const end = ENDS.find((each) => each === stem);
  const [letter] = (end && solutionOnShow(worded)?.ranges().keys()) || [];
  if (!end || !letter) return undefined;
  const symbol = words.system.symbolOf(letter);
  return { symbol, unit: "", title: words.translate(`problem.${end}`, { symbol }), isGiven: false };
}
