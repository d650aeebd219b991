// One solution of a problem: what its givens settle, for which values it holds, and what would settle more.

import {
  applied,
  type Expression,
  evaluate,
  named,
  namesIn,
} from "../../base/algebra/expression.ts";
import { hangsOn, type Interval } from "../../base/algebra/ranges.ts";
import { Scalar, TooHard } from "../../base/algebra/scalar.ts";
import { Value } from "../../base/algebra/value.ts";
import { unlessThrown } from "../../base/maths/failure.ts";
import { cached, lazy } from "../../base/maths/memo.ts";
import type { WordedEvent } from "../format/worded.ts";
import { eventsAfter } from "./chain.ts";
import { rangesOf } from "./choices.ts";
import { LETTER } from "./givens.ts";
import { differenceOf, type Found, type Proviso, type Slack } from "./search.ts";
import { type Condition, type Group, NOUGHT, type Quantity } from "./sheet.ts";
import { type Calculation, needsOf, solveStep } from "./steps.ts";
import { isInForm, type System } from "./system.ts";

/** A choice is moved by this share, to see what moves with it. The arithmetic has digits to spare. */
const NUDGE = 1e-7;
const PARALLEL = 1e-4;

/** An impact that the problem does not list, and whether it comes after those that it does. */
export interface Sequel {
  event: WordedEvent;
  /** It comes if this holds. */
  condition: Condition;
  /** Whether it does, or for which values of a letter. */
  verdict: boolean | { letter: string; intervals: Interval[] };
}

/** Further givens: any one of these if `isEither`, and else all of them. */
export interface Need {
  names: string[];
  isEither: boolean;
}

export const unlessTooHard = <Result>(work: () => Result): Result | undefined =>
  unlessThrown(work, (error) => error instanceof TooHard);

export class Solution {
  readonly system: System;
  /** It has a value for everything, with Carom's own choices for what the givens leave open. */
  readonly calculation: Calculation;
  readonly broken: readonly Condition[];
  readonly slacks: readonly Slack[];
  /** What the givens leave open. */
  readonly choices: readonly string[];
  /** What it takes of its letters. It is empty if that depends on a choice. */
  readonly provisos: readonly Proviso[];
  readonly #answers = new Map<string, Value | undefined>();
  readonly #nudged = new Map<string, Calculation>();

  constructor({ calculation, provisos, broken, slacks }: Found) {
    this.system = calculation.system;
    this.calculation = calculation;
    this.slacks = slacks;
    this.choices = calculation.steps.flatMap(({ laws, unknowns }) => (laws[0] ? [] : unknowns));
    const isSettled = (condition?: Condition) =>
      !condition || this.settled(differenceOf(condition));
    this.broken = broken.filter(isSettled);
    this.provisos = provisos.every(({ condition }) => isSettled(condition)) ? provisos : [];
  }

  /** Nothing if it depends on a number that Carom chose. It may have the letter of an open quantity. */
  answer(name: string): Value | undefined {
    return cached(this.#answers, name, () => this.settled(named(name)));
  }

  settled(formula: Expression): Value | undefined {
    return unlessTooHard(() => {
      const { calculation } = this;
      const value = evaluate(formula, calculation.value);
      const numbers = this.#choicesBehind(namesIn(formula)).filter((name) => !this.#letterOf(name));
      if (!value || !numbers[0]) return value;
      const other = evaluate(formula, this.#withNudged(this.#numbers).value);
      // An angle has only a double's digits.
      const isAlike =
        Math.abs((other?.number ?? Number.NaN) - (value.number ?? Number.NaN)) < 1e-12;
      const isAngle = this.system.quantities.get(namesIn(formula)[0] ?? "")?.unit === "°";
      if (!other?.equals(value) && !(isAngle && isAlike)) return undefined;
      // A choice is a decimal, and would leave an exact answer as one.
      const exact = unlessTooHard(() => evaluate(formula, this.inLetters().value));
      return exact?.letters.every((letter) => value.letters.includes(letter)) ? exact : value;
    });
  }

  /** The letters that the givens leave only one value for. */
  get lettersFound(): string[] {
    return this.system.letters.filter((letter) => this.calculation.stepFor(letter));
  }

  /** Whether its box tells its value: not a bound, nor in terms of something that has to be found. */
  isGivenOutright(name: string): boolean {
    const { laws, letters } = this.system;
    const told = laws.find(({ isGiven, left }) => isGiven && namesIn(left)[0] === name);
    const stays = (letter: string): boolean =>
      letters.includes(letter) && !this.lettersFound.includes(letter);
    return told !== undefined && namesIn(told.right).every(stays);
  }

  /** The names of what is asked, with vectors in the reader's form. */
  asked(isPolar = false): string[] {
    const own = this.system.asked.filter(
      (quantity) => quantity.text || isInForm(quantity, isPolar),
    );
    return [...this.lettersFound, ...own.map(({ name }) => name)];
  }

  /** Each after those that it is worked out from, and otherwise as they were. */
  inOrderFound(names: readonly string[]): string[] {
    const found = this.calculation
      .stepsTo(names)
      .flatMap(({ unknowns }) => names.filter((name) => unknowns.includes(name)));
    return [...new Set([...found, ...names])];
  }

  /** Whether the givens fix it, in the letters that they have. */
  isFixed(name: string): boolean {
    return (
      this.answer(name)?.letters.every((letter) => this.system.letters.includes(letter)) ?? false
    );
  }

  /** The same steps with a letter for each choice, which drops out of whatever the givens settle. */
  readonly inLetters = lazy((): Calculation => {
    const { calculation, system } = this;
    const letters = new Map(calculation.letters);
    const values = this.#numbers.map((name) => {
      const letter = LETTER + system.symbolOf(name);
      letters.set(letter, calculation.value(name)?.at(calculation.letters) ?? Scalar.ONE);
      return [name, Value.letter(letter)] as const;
    });
    return calculation.with(new Map(values), letters);
  });

  /** For each letter that it holds for only some values of, those values. */
  readonly ranges = lazy(
    () => unlessTooHard(() => rangesOf(this.provisos)) ?? new Map<string, Interval[]>(),
  );

  /** Whether it takes more of some letter than a restitution's usual range. */
  get isBounded(): boolean {
    const isUsual = ([first, other]: Interval[]): boolean =>
      !other && first?.from.value.isZero === true && (first.to?.value.number ?? 1) === 1;
    return ![...this.ranges().values()].every(isUsual);
  }

  /** The provisos that take several letters to state. */
  get assumptions(): Proviso[] {
    const letters = [...this.ranges().keys()];
    const open = this.provisos.filter(
      ({ value }) => !letters.some((letter) => hangsOn(value, letter)),
    );
    const isSquare = ({ condition }: Proviso): boolean => condition?.greater.is === "^";
    return open.filter((proviso) => !isSquare(proviso));
  }

  /** On a line: which neighbours still close on each other, or on a wall that the problem has. */
  readonly sequels = lazy((): Sequel[] => {
    const { worded, groups } = this.system;
    const { events, plane } = worded;
    const isLevel = events.every(
      ({ kind, outcome }) => /impact|wall|burst|push|glide/.test(kind) && outcome !== "through",
    );
    if (plane || !isLevel || groups.size < 2) return [];
    return eventsAfter(worded).flatMap((event) => {
      const [a, b] = event.bodies.map((body) => groups.get(body)) as [Group, Group?];
      const isSame = (other: WordedEvent): boolean =>
        other.kind === event.kind &&
        other.bodies.every((body, at) => groups.get(body) === [a, b][at]);
      const latest = events.findLast(({ bodies }) =>
        bodies.some((body) => [a, b].includes(groups.get(body))),
      );
      const isPossible = event.kind === "wall" ? events.some(isSame) : event.kind === "impact" && b;
      if (!isPossible || !latest || isSame(latest) || latest.kind === "burst") return [];
      const sides =
        b || a.bodies[0] ? [a.velocity.x, b?.velocity.x ?? NOUGHT] : [NOUGHT, a.velocity.x];
      const [greater, lesser] = sides as [Expression, Expression];
      const condition = { why: "problem.why.meet", place: events.length, greater, lesser } as const;
      const verdict = this.#verdictOn(applied("-", greater, lesser));
      return verdict === undefined ? [] : [{ event, condition, verdict }];
    });
  });

  /** What else would have to be given, for a quantity that is not fixed. */
  *needFor(name: string, candidates: readonly Quantity[]): Generator<void, Need> {
    const names = candidates
      .map((each) => each.name)
      .filter((other) => other !== name && !this.isFixed(other));
    const choices = this.#choicesBehind([name, ...names]);
    const slopes = new Map([name, ...names].map((each) => [each, [] as number[]]));
    for (const choice of choices)
      for (const [each, list] of slopes) {
        list.push(this.#slope(each, choice));
        yield;
      }
    const own = slopes.get(name) as number[];
    const isParallel = (other: number[]): boolean => {
      const ratios = own.flatMap((slope, at) =>
        slope || other[at] ? [slope / (other[at] as number)] : [],
      );
      return ratios.every((ratio) => Math.abs(ratio / (ratios[0] as number) - 1) < PARALLEL);
    };
    const either = own.some(Boolean)
      ? names.filter((other) => isParallel(slopes.get(other) as number[]))
      : [];
    if (either[0]) return { names: either, isEither: true };
    return { names: choices.filter((choice, at) => own[at] && choice !== name), isEither: false };
  }

  /** What a quantity comes to from wrong values of others: by the same steps, or by any one law. */
  following(name: string, wrong: ReadonlyMap<string, number>): number[] {
    const { calculation, system } = this;
    const values = [...wrong].filter(([, value]) => Number.isFinite(value));
    const letters = [...calculation.letters].map(
      ([letter, value]) => [letter, Value.of(value)] as const,
    );
    const given = values.map(([other, value]) => [other, Value.of(Scalar.near(value))] as const);
    const reworked = calculation.with(new Map([...letters, ...given]));
    const laws = system.laws.filter(
      (law) =>
        !law.isGiven && law.names.includes(name) && needsOf(law).every((other) => other !== name),
    );
    const roots = (): (Value | undefined)[] => [
      reworked.value(name),
      ...laws.flatMap((law) =>
        solveStep(system, { laws: [law], unknowns: [name] }, reworked.value).solutions.map((each) =>
          each.get(name),
        ),
      ),
    ];
    return (unlessTooHard(roots) ?? []).flatMap(
      (root) => root?.at(calculation.letters)?.number ?? [],
    );
  }

  #verdictOn(difference: Expression): Sequel["verdict"] | undefined {
    const value = this.settled(difference);
    if (!value || value.sign !== undefined) return value && value.sign === 1;
    const letter = value.letters.find((each) => hangsOn(value, each)) ?? "";
    const where = (sought: Value) =>
      unlessTooHard(() =>
        rangesOf([...this.provisos, { value: sought, orZero: sought !== value }]).get(letter),
      );
    const [intervals, otherwise] = [where(value), where(value.negated)];
    if (!intervals?.[0] || !otherwise?.[0]) return intervals && Boolean(intervals[0]);
    return { letter, intervals };
  }

  get #numbers(): string[] {
    return this.choices.filter((name) => !this.#letterOf(name));
  }

  /** If that is what was chosen for it. */
  #letterOf(choice: string): string | undefined {
    const letter = LETTER + this.system.symbolOf(choice);
    return this.calculation.value(choice)?.equals(Value.letter(letter)) ? letter : undefined;
  }

  #choicesBehind(names: readonly string[]): string[] {
    return this.calculation
      .stepsTo(names)
      .flatMap(({ laws, unknowns }) => (laws[0] ? [] : unknowns));
  }

  /** Each by another share, so that no ratio of them stays as it was. */
  #withNudged(choices: readonly string[]): Calculation {
    const { calculation } = this;
    return cached(this.#nudged, choices.join(), () => {
      const nudged = choices.map((name, at) => {
        const factor = Value.of(Scalar.near(1 + NUDGE * Math.sqrt(at + 2)));
        return [name, (calculation.value(name) as Value).times(factor)] as const;
      });
      return calculation.with(new Map(nudged));
    });
  }

  #slope(name: string, choice: string): number {
    const { calculation } = this;
    const slope = (): number | undefined => {
      const [own, other] = [calculation.value(name), this.#withNudged([choice]).value(name)];
      return own && other?.minus(own).at(calculation.letters)?.number;
    };
    return unlessTooHard(slope) ?? 0;
  }
}
