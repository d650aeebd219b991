// The working of a worded problem: each law as an examiner marks it, then with its numbers, then solved.

import {
  constant,
  type Expression,
  evaluate,
  namesIn,
  rewritten,
} from "../../base/algebra/expression.ts";
import { tidiedSide } from "../../base/algebra/tidy.ts";
import { Value } from "../../base/algebra/value.ts";
import { indices } from "../../base/maths/lists.ts";
import { canonical } from "../../base/maths/text.ts";
import { plainText } from "../../base/text/notation.ts";
import { typesetTerms } from "../../base/text/typeset.ts";
import { unitOfLetter } from "../worded/givens.ts";
import { differenceOf } from "../worded/search.ts";
import { type Condition, type Law, nameOf, type Quantity, type Sheet } from "../worded/sheet.ts";
import { type Sequel, type Solution, unlessTooHard } from "../worded/solution.ts";
import { type Calculation, formulaFor, inputsOf, type Step, solveStep } from "../worded/steps.ts";
import { eventTitle, type ProblemWords } from "../worded/words.ts";
import type { Line, Piece, Section } from "./sections.ts";

/** Near a cancellation, a result's first digits lie this deep in the numbers that it comes from. */
const MOST_EXTRA_DIGITS = 12;

const isSame = (a: Expression, b: Expression): boolean => canonical(a) === canonical(b);

/** Nobody writes 1v. */
function withoutOnes(formula: Expression): Expression {
  if (!("of" in formula)) return formula;
  const [first, second] = formula.of.map(withoutOnes) as [Expression, Expression?];
  const isOne = formula.is === "*" && isSame(first, constant(1)) && second && namesIn(second)[0];
  return isOne ? second : { ...formula, of: second ? [first, second] : [first] };
}

/** Such as v = 30/7 ≈ 4.286 m/s. Unless it `holds`, the numbers that were printed do not quite give it. */
export function answerLine(
  words: ProblemWords,
  name: string,
  value: Value,
  isGiven = false,
  holds = true,
): Line {
  const quantity = words.system.quantities.get(name) ?? { unit: unitOfLetter(name) ?? "" };
  const math = words.formula(words.written(value, 0, isGiven));
  const decimal = isGiven ? undefined : words.decimalOf(value);
  const sides = [{ sign: holds ? "=" : "≈", math }, ...(decimal ? [decimal] : [])];
  return [
    { sign: "", math: words.system.symbolOf(name), role: "name" },
    ...sides.map(
      ({ sign, math }, at): Piece => ({
        sign,
        math: sides[at + 1] ? math : words.withUnit(math, value, quantity),
        role: "value",
      }),
    ),
  ];
}

class Writer {
  readonly sections: Section[] = [];
  readonly #words: ProblemWords;
  readonly #calculation: Calculation;
  readonly #done = new Set<Step>();

  constructor(words: ProblemWords, calculation: Calculation) {
    this.#words = words;
    this.#calculation = calculation;
  }

  /** Those that the working will use. A letter that stands for itself says nothing. */
  givens(names: readonly string[]): void {
    const { system, translate } = this.#words;
    const steps = this.#calculation.stepsTo(names);
    const isPlain = ({ laws: [law, other], unknowns: [name = ""] }: Step): boolean =>
      law?.isGiven === true &&
      !other &&
      !namesIn(formulaFor(law, name) ?? law.left).some((each) => system.quantities.has(each));
    // In a plane, a speed or a line of centres of zero is built into the laws.
    const isBuiltIn = ({ unknowns: [name = ""] }: Step): unknown =>
      system.worded.plane &&
      system.quantities.get(name)?.isMain &&
      this.#calculation.value(name)?.isZero;
    const plain = this.#calculation.steps.filter(
      (step) => isPlain(step) && (steps.includes(step) || isBuiltIn(step)),
    );
    const lines = plain.flatMap(({ unknowns: [name = ""] }) => {
      const line = this.#result(name, true);
      return plainText(line[0]?.math ?? "") === plainText(line[1]?.math ?? "") ? [] : [line];
    });
    const open = steps.flatMap(({ laws, unknowns }) => (laws[0] ? [] : unknowns));
    const letters = open.map((name) => system.symbolOf(name)).join(", ");
    const { axes } = this.#words;
    const note = letters ? `${axes} ${translate("problem.keptAsLetters", { letters })}` : axes;
    for (const step of plain) this.#done.add(step);
    this.sections.push({
      title: translate("solution.given"),
      note,
      arrows: [],
      lines,
      isCompact: true,
    });
  }

  /** The steps to these names that have not been written yet. */
  reach(names: readonly string[]): void {
    const needed = this.#calculation.stepsTo(names);
    for (const step of this.#calculation.steps)
      if (step.laws[0] && needed.includes(step) && !this.#done.has(step)) this.#step(step);
  }

  /** A condition, first in symbols and then in values. `holds` says which way round it comes out. */
  comparison(condition: Condition, holds = true): Line[] {
    const { orEqual = false } = condition;
    // A quantity stands on the left of the number that bounds it.
    const isTurned = !namesIn(condition.greater)[0];
    const sides = isTurned
      ? [condition.lesser, condition.greater]
      : [condition.greater, condition.lesser];
    const sign = (holds === isTurned ? "<≤" : ">≥").charAt(Number(orEqual === holds));
    const worked = (extra: number): Expression[] =>
      sides.map((side) =>
        this.#words.written(evaluate(side, this.#calculation.value) as Value, extra),
      );
    const isTold = (both: Expression[]): boolean => !isSame(...(both as [Expression, Expression]));
    const [left, right] = worked(
      indices(MOST_EXTRA_DIGITS).find((extra) => isTold(worked(extra))) ?? 0,
    ) as [Expression, Expression];
    const inSymbols = this.#equation(...(sides as [Expression, Expression]), "law", sign);
    const inValues = this.#equation(left, right, "working", sign);
    return canonical(inSymbols.map(({ math }) => math)) ===
      canonical(inValues.map(({ math }) => math))
      ? [inSymbols]
      : [inSymbols, inValues];
  }

  add(title: string, lines: readonly Line[], note?: string): void {
    const last = this.sections.at(-1);
    if (last?.title === title && !note) last.lines = [...last.lines, ...lines];
    else this.sections.push({ title, note, arrows: [], lines });
  }

  #step(step: Step): void {
    const { translate } = this.#words;
    const [[first, second], [name = ""]] = [step.laws as [Law, Law?], step.unknowns];
    const { extra, holds, elimination } = this.#digitsFor(step);
    const filled = (side: Expression): Expression => this.#filled(side, step, extra);
    const found = step.unknowns.filter(
      (each) => this.#calculation.stepFor(each) === step && this.#calculation.value(each),
    );
    const results = found.map((each) => this.#result(each, false, holds));
    const formula = !second && formulaFor(first, name);
    this.#done.add(step);
    if (formula) {
      const [own, ...value] = results[0] ?? [];
      const isNews = !isSame(
        filled(formula),
        this.#words.written(this.#calculation.value(name) as Value),
      );
      const working =
        isNews && !isSame(filled(formula), formula)
          ? this.#side(filled(formula), "working", "=")
          : [];
      const law = formula.is === "number" ? [] : this.#side(formula, "law", "=");
      this.add(this.#titleOf(first), [[own as Piece, ...law, ...working, ...value]]);
      return;
    }
    // Parts that are only resolved from a speed are put into the other laws, as one would by hand.
    const resolving = step.laws.filter(
      ({ title, left }) => title === "problem.law.resolve" && step.unknowns.includes(nameOf(left)),
    );
    for (const law of new Set([...resolving, ...step.laws])) {
      const { left, right } = law;
      const partOf = (name: string) =>
        resolving.includes(law)
          ? undefined
          : resolving.find((each) => nameOf(each.left) === name)?.right;
      const [worked, workedRight] = [left, right].map((side) =>
        filled(rewritten(side, partOf)),
      ) as [Expression, Expression];
      const lines = [this.#equation(left, right, "law")];
      if (!isSame(worked, left) || !isSame(workedRight, right))
        lines.push(this.#equation(worked, workedRight, "working"));
      this.add(this.#titleOf(law), lines);
    }
    const { last, solutions } = elimination;
    const reduced =
      last && second && last.polynomial.degree(last.unknown) > 1
        ? [
            this.#equation(
              tidiedSide(last.polynomial, last.unknown, this.#words.digits + extra + 2),
              constant(0),
              "working",
              last.polynomial.isExact ? "=" : "≈",
            ),
          ]
        : [];
    const note = second && solutions[1] ? translate("problem.otherRoots") : undefined;
    this.add(
      second ? translate("problem.together") : this.#titleOf(first),
      [...reduced, ...results],
      note,
    );
  }

  /** As few digits as let a calculator come from the printed numbers to the printed results. */
  #digitsFor(step: Step) {
    const [words, calculation] = [this.#words, this.#calculation];
    const printed = (value: Value | undefined): string =>
      canonical(value && words.written(value.times(Value.ROUGH)));
    for (let extra = 0; ; extra++) {
      const rounded = (name: string): Value | undefined => {
        const value = calculation.value(name);
        const text = value && words.written(value, extra, this.#isGiven(name));
        // An angle that was given by its tangent is printed in degrees, and read back as that.
        return text && evaluate(text, Value.letter);
      };
      const elimination = solveStep(words.system, step, rounded);
      const holds = elimination.solutions.some((roots) =>
        step.unknowns.every((name) => {
          const [own, found] = [calculation.value(name), roots.get(name)];
          return own?.isExact && found?.isExact
            ? own.equals(found)
            : printed(own) === printed(found);
        }),
      );
      if (holds || extra === MOST_EXTRA_DIGITS) return { extra, holds, elimination };
    }
  }

  #isGiven(name: string): boolean {
    return this.#calculation.stepFor(name)?.laws[0]?.isGiven === true;
  }

  #filled(side: Expression, step: Step, extra: number): Expression {
    const inputs = inputsOf(step);
    const filled = rewritten(side, (name) => {
      const value = inputs.includes(name) ? this.#calculation.value(name) : undefined;
      return value && this.#words.written(value, extra, this.#isGiven(name));
    });
    return withoutOnes(filled);
  }

  #titleOf({ title, axis, place, isGiven, left }: Law): string {
    const { translate, system } = this.#words;
    const quantity = system.quantities.get(namesIn(left)[0] ?? "") as Quantity;
    const name = title
      ? translate(title)
      : isGiven
        ? translate("solution.given")
        : this.#words.title(quantity);
    const own = axis ? translate("problem.along", { law: name, axis }) : name;
    return system.sheets[1] && !isGiven
      ? `${this.#words.eventTitle(system.sheets[place] as Sheet)} · ${own}`
      : own;
  }

  #result(name: string, isGiven: boolean, holds = true): Line {
    return answerLine(this.#words, name, this.#calculation.value(name) as Value, isGiven, holds);
  }

  /** A piece for each term of a sum. */
  #side(side: Expression, role: Piece["role"], sign: string): Piece[] {
    const { numbers, system } = this.#words;
    const terms = typesetTerms(side, numbers, (name) => system.symbolOf(name));
    return terms.map((term, at) => (at ? { ...term, role: "further" } : { ...term, sign, role }));
  }

  #equation(left: Expression, right: Expression, role: Piece["role"], sign = "="): Line {
    return [...this.#side(left, "name", ""), ...this.#side(right, role, sign)];
  }
}

/** Why each later impact of a chain happens. */
function approachOf({ ledger, place, isBefore }: Sheet): Condition | undefined {
  const isLater = !isBefore && place > (ledger.worded.before?.length ?? 0);
  return ledger.conditions.find(
    (each) =>
      isLater && each.place === place && each.why === "problem.why.meet" && each.greater.is !== "^",
  );
}

/** Such as "1 hits 2 follows if 1/4 < e ≤ 1". */
export function sequelText(words: ProblemWords, { event, verdict }: Sequel): string {
  const title = eventTitle(event, words.system.worded, words.translate);
  if (typeof verdict === "boolean")
    return words.translate(verdict ? "problem.follows" : "problem.followsNot", { event: title });
  const range = plainText(words.range(verdict.letter, verdict.intervals));
  return words.translate("problem.followsIf", { event: title, range });
}

function writeRanges(writer: Writer, words: ProblemWords, solution: Solution): void {
  const conditions = solution.provisos.flatMap(({ condition }) =>
    condition && condition.greater.is !== "^" ? [condition] : [],
  );
  const ranges = [...solution.ranges()].map(
    ([letter, intervals]): Line => [
      { sign: "", math: words.range(letter, intervals), role: "value" },
    ],
  );
  if (!solution.isBounded && !solution.assumptions[0]) return;
  writer.reach(conditions.flatMap((condition) => namesIn(differenceOf(condition))));
  const lines = conditions.flatMap((condition) => writer.comparison(condition));
  writer.add(
    words.translate("problem.forWhich"),
    [...lines, ...ranges],
    words.translate("problem.forWhich.note"),
  );
}

/** `asked` are names. Those that the givens leave open get no working. */
export function problemSections(
  words: ProblemWords,
  solution: Solution,
  asked: readonly string[],
): Section[] {
  const { system, translate } = words;
  const names = asked.filter((name) => solution.answer(name) && !solution.choices.includes(name));
  const hasChoices = solution.calculation.stepsTo(names).some(({ laws }) => !laws[0]);
  const write = (): Section[] => {
    const writer = new Writer(words, hasChoices ? solution.inLetters() : solution.calculation);
    writer.givens(names);
    for (const sheet of system.sheets) {
      const approach = approachOf(sheet);
      if (approach && solution.settled(differenceOf(approach))?.sign) {
        writer.reach(namesIn(differenceOf(approach)));
        writer.add(
          `${words.eventTitle(sheet)} · ${translate("problem.why")}`,
          writer.comparison(approach),
        );
      }
      writer.reach(names.filter((name) => system.quantities.get(name)?.place === sheet.place));
    }
    writer.reach(names);
    writeRanges(writer, words, solution);
    for (const sequel of solution.sequels()) {
      writer.reach(namesIn(differenceOf(sequel.condition)));
      writer.add(
        sequelText(words, sequel),
        writer.comparison(sequel.condition, sequel.verdict !== false),
      );
    }
    return writer.sections;
  };
  return names[0] || solution.isBounded ? (unlessTooHard(write) ?? []) : [];
}
