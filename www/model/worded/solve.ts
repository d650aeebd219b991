// All that Carom makes of a worded problem. It is worked out once for each, in steps.

import { TooHard } from "../../base/algebra/scalar.ts";
import { memo } from "../../base/maths/memo.ts";
import { canonical } from "../../base/maths/text.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import type { Worded } from "../format/worded.ts";
import { type Failure, Search } from "./search.ts";
import { ASKED } from "./sheet.ts";
import { type Need, Solution } from "./solution.ts";
import { System } from "./system.ts";

/** Undo, and dealing a question, come back to a problem by its value. */
const MOST_KEPT = 40;

export interface Verdict {
  system: System;
  /** Each differs from the others in something that the givens settle. */
  solutions: readonly Solution[];
  /** Why there is none. */
  failure?: Failure | "tooHard";
  /** For what is asked and is not fixed, by its name. */
  needs: ReadonlyMap<string, Need>;
}

const kept = new Map<string, Verdict>();
/** A problem that is still open somewhere keeps its verdict, however many have been solved since. */
const held = new WeakMap<Worded, Verdict>();
const keyOf = memo(({ solution, ...problem }: Worded): string => canonical(problem));

function* solutionsOf(system: System): Generator<void, Pick<Verdict, "solutions" | "failure">> {
  const search = new Search(system);
  const all = (yield* search.run()).map((found) => new Solution(found));
  const shown = [...system.quantities.values()].filter(({ isMain, text }) => isMain || text);
  for (const solution of all)
    for (const { name } of shown) {
      solution.answer(name);
      yield;
    }
  const isAlike = (a: Solution, b: Solution): boolean =>
    shown.every(({ name }) => {
      const [one, other] = [a.answer(name), b.answer(name)];
      return !one || !other || one.equals(other);
    });
  const solutions = all.filter((own, at) => all.findIndex((other) => isAlike(own, other)) === at);
  // The one that got furthest says most about the problem.
  const { failures } = search;
  const doubtful = failures.find(({ isCertain }) => !isCertain);
  const furthest = [...failures].sort((a, b) => b.values.size - a.values.size)[0];
  return { solutions, failure: solutions[0] ? undefined : (doubtful ?? furthest) };
}

function* needsOf(solution: Solution): Generator<void, Map<string, Need>> {
  const { quantities, asked } = solution.system;
  const boxes = [...quantities.values()].filter(
    ({ isMain, text }) => (isMain && !text) || text === ASKED,
  );
  const open = asked.filter(
    ({ name }) => solution.calculation.value(name) && !solution.isFixed(name),
  );
  // With no question marks, the last box that follows from the others stands for them all.
  const sought = asked[0]?.text
    ? open
    : open.filter(({ isInput, unit }) => !isInput && unit === "m/s").slice(-1);
  const needs = new Map<string, Need>();
  for (const { name } of sought) needs.set(name, yield* solution.needFor(name, boxes));
  return needs;
}

/** Throws if its events cannot follow each other. */
export function* solving(worded: Worded): Generator<void, Verdict> {
  const known = solvedAlready(worded);
  if (known) return known;
  const system = System.of(worded);
  let verdict: Verdict = { system, solutions: [], failure: "tooHard", needs: new Map() };
  try {
    const found = yield* solutionsOf(system);
    const [first] = found.solutions;
    verdict = { ...verdict, ...found, needs: first ? yield* needsOf(first) : new Map() };
  } catch (error) {
    if (!(error instanceof TooHard)) throw error;
  }
  held.set(worded, verdict);
  kept.set(keyOf(worded), verdict);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return verdict;
}

export function solvedAlready(worded: Worded): Verdict | undefined {
  const verdict = held.get(worded) ?? kept.get(keyOf(worded));
  if (verdict) held.set(worded, verdict);
  return verdict;
}

export const solved = (worded: Worded): Verdict => atOnce(solving(worded));

export function solutionOnShow(worded: Worded): Solution | undefined {
  const { solutions } = solved(worded);
  return solutions[worded.solution ?? 0] ?? solutions[0];
}
