// Simultaneous polynomial equations, by taking out one unknown at a time.

import type { Polynomial } from "./polynomial.ts";
import { rootsOf } from "./roots.ts";
import { Value } from "./value.ts";

/** An unknown that the equations leave free is not in it. */
export type Roots = ReadonlyMap<string, Value>;

export interface Elimination {
  solutions: Roots[];
  /** The equation in one unknown that the others were reduced to. */
  last?: { unknown: string; polynomial: Polynomial };
}

const has = (polynomial: Polynomial, name: string): boolean => polynomial.degree(name) > 0;

/** Best is an unknown that stands alone in a short equation. */
function pivotOf(equations: readonly Polynomial[], unknowns: readonly string[]) {
  const pivots = equations.flatMap((equation) =>
    unknowns
      .filter((name) => has(equation, name))
      .map((name) => {
        const lead = equation.coefficients(name).at(-1) as Polynomial;
        const isTangled = unknowns.some((other) => has(lead, other));
        const others = unknowns.filter((other) => has(equation, other)).length;
        return { equation, name, cost: 100 * equation.degree(name) + 50 * +isTangled + others };
      }),
  );
  return pivots.reduce((best, pivot) => (pivot.cost < best.cost ? pivot : best));
}

/** An equation that holds wherever both do, and lacks the unknown. */
function eliminated(equation: Polynomial, pivot: Polynomial, name: string): Polynomial {
  let [larger, smaller] = [pivot, equation.remainder(pivot, name)];
  while (has(smaller, name)) [larger, smaller] = [smaller, larger.remainder(smaller, name).monic];
  return smaller;
}

/** Each equation says that its polynomial is zero. Those unknowns that are `nonzero` are divided out. */
export function solveTogether(
  all: readonly Polynomial[],
  unknowns: readonly string[],
  nonzero: readonly string[] = [],
): Elimination {
  const equations = all
    .filter(({ isZero }) => !isZero)
    .map((each) => each.without(each.commonAtoms.filter(({ name }) => nonzero.includes(name))));
  if (!equations[0]) return { solutions: [new Map()] };
  if (!equations.every((each) => unknowns.some((name) => has(each, name))))
    return { solutions: [] };
  const { equation: pivot, name } = pivotOf(equations, unknowns);
  const others = unknowns.filter((other) => other !== name);
  const reduced = equations
    .filter((each) => each !== pivot)
    .map((each) => (has(each, name) ? eliminated(each, pivot, name) : each));
  const rest = others[0] ? solveTogether(reduced, others, nonzero) : { solutions: [new Map()] };
  const solutions = rest.solutions.flatMap((known: Roots): Roots[] => {
    const left = equations
      .filter((each) => has(each, name))
      .map((each) => Value.substituted(each, known).above)
      .filter((each) => !each.isZero && !others.some((other) => has(each, other)))
      .sort((a, b) => a.degree(name) - b.degree(name));
    if (!left[0]) return [known];
    return rootsOf(left[0], name)
      .map((root) => new Map([...known, [name, root]]))
      .filter((roots) => left.slice(1).every((each) => Value.substituted(each, roots).isZero));
  });
  const last = others[0] ? (rest as Elimination).last : { unknown: name, polynomial: pivot };
  return { solutions, last };
}
