// One step of a solution: a few laws that are solved together. Steps can be taken again with other numbers.

import {
  applied,
  type Expression,
  evaluate,
  namesIn,
  namesUnderCalls,
} from "../../base/algebra/expression.ts";
import type { Polynomial } from "../../base/algebra/polynomial.ts";
import { type Elimination, solveTogether } from "../../base/algebra/simultaneous.ts";
import { type Letters, Value } from "../../base/algebra/value.ts";
import { total } from "../../base/maths/lists.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import { isLetter } from "./givens.ts";
import { f, type Law } from "./sheet.ts";
import type { System } from "./system.ts";

export type LookUp = (name: string) => Value | undefined;

/** With no laws, the givens leave its one unknown free, and Carom has chosen it. */
export interface Step {
  laws: readonly Law[];
  unknowns: readonly string[];
}

const isSize = ({ is }: Expression): boolean => is === "abs" || is === "sqrt";

const squared = (side: Expression): Expression => {
  if (!("of" in side) || !isSize(side)) return f`${side}^2`;
  return side.is === "abs" ? f`${side.of[0] as Expression}^2` : (side.of[0] as Expression);
};

/** With both sides squared, if one is a size. The signs of the quantities tell its roots apart. */
const squaredForm = memo(
  ({ left, right }: Law): Expression =>
    [left, right].some(isSize)
      ? applied("-", squared(left), squared(right))
      : applied("-", left, right),
);

/** The names that must be known before a law can be solved for any other. */
export const needsOf = memo((law: Law): string[] => namesUnderCalls(squaredForm(law)));

function polynomialOf(
  law: Law,
  unknowns: readonly string[],
  known: LookUp,
): Polynomial | undefined {
  const plain = applied("-", law.left, law.right);
  const isPlain = !namesUnderCalls(plain).some((name) => unknowns.includes(name));
  const lookUp: LookUp = (name) => (unknowns.includes(name) ? Value.letter(name) : known(name));
  return evaluate(isPlain ? plain : squaredForm(law), lookUp)?.above;
}

export const inputsOf = ({ laws, unknowns }: Step): string[] =>
  [...new Set(laws.flatMap(({ names }) => names))].filter((name) => !unknowns.includes(name));

/** The side that a law gives a name by, if the name stands alone on the other. */
export function formulaFor({ left, right }: Law, name: string): Expression | undefined {
  const isAlone = left.is === "name" && left.name === name && !namesIn(right).includes(name);
  return isAlone ? right : undefined;
}

export function solveStep(system: System, { laws, unknowns }: Step, known: LookUp): Elimination {
  const [[law, second], [name = ""]] = [laws, unknowns];
  const formula = law && !second && formulaFor(law, name);
  if (formula) {
    const value = evaluate(formula, known);
    return { solutions: value ? [new Map([[name, value]])] : [] };
  }
  const equations = laws.flatMap((each) => polynomialOf(each, unknowns, known) ?? []);
  const nonzero = unknowns.filter(
    (each) => isLetter(each) || system.quantities.get(each)?.sign === "positive",
  );
  return equations.length < laws.length
    ? { solutions: [] }
    : solveTogether(equations, unknowns, nonzero);
}

/** Values by name, each worked out by its step when it is first wanted. */
export class Calculation {
  readonly system: System;
  readonly steps: readonly Step[];
  /** Values of the letters at which one root can be told from another. */
  readonly letters: Letters;
  readonly #values: Map<string, Value | undefined>;
  readonly #guide: Calculation | undefined;

  /** Where a step has several solutions, it takes the one nearest to its `guide`'s. */
  constructor(
    system: System,
    steps: readonly Step[],
    values: ReadonlyMap<string, Value>,
    letters: Letters,
    guide?: Calculation,
  ) {
    this.system = system;
    this.steps = steps;
    this.letters = letters;
    this.#values = new Map(values);
    this.#guide = guide;
  }

  /** Nothing if it has none, as a body at rest has no direction. */
  readonly value: LookUp = (name) => cached(this.#values, name, () => this.#find(name));

  /** With the letters at their values. */
  number(what: string | Expression): number | undefined {
    const value = typeof what === "string" ? this.value(what) : evaluate(what, this.value);
    return value?.at(this.letters)?.number;
  }

  stepFor(name: string): Step | undefined {
    return this.steps.findLast(({ unknowns }) => unknowns.includes(name));
  }

  /** All that lead to these names, each after those that it uses. */
  stepsTo(names: readonly string[]): Step[] {
    const found = new Set<Step>();
    const visit = (name: string): void => {
      const step = this.stepFor(name);
      if (!step || found.has(step)) return;
      for (const input of inputsOf(step)) visit(input);
      found.add(step);
    };
    for (const name of names) visit(name);
    return [...found];
  }

  /** The same steps, with some values put in by hand. */
  with(changes: ReadonlyMap<string, Value>, letters = this.letters): Calculation {
    return new Calculation(this.system, this.steps, changes, letters, this);
  }

  #find(name: string): Value | undefined {
    const step = this.stepFor(name);
    if (!step?.laws[0])
      return this.#guide?.value(name) ?? (isLetter(name) ? Value.letter(name) : undefined);
    const inputs = inputsOf(step);
    if (!inputs.every(this.value)) return undefined;
    const guide = this.#guide;
    if (guide && inputs.every((input) => this.value(input) === guide.value(input)))
      return guide.value(name);
    const miss = (roots: ReadonlyMap<string, Value>): number =>
      total(
        step.unknowns.map((each) => {
          const own = roots.get(each)?.at(this.letters)?.number ?? Number.NaN;
          const near = guide ? (guide.number(each) ?? 0) : Math.abs(own);
          return own === near ? 0 : Math.abs(own - near) / (Math.abs(own) + Math.abs(near)) || 2;
        }),
      );
    const { solutions } = solveStep(this.system, step, this.value);
    const [roots] = solutions[1] ? solutions.sort((a, b) => miss(a) - miss(b)) : solutions;
    for (const [other, value] of roots ?? [])
      if (!this.#values.has(other) && this.stepFor(other) === step) this.#values.set(other, value);
    return roots?.get(name);
  }
}
