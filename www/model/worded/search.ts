// Finds every solution of a problem's equations. Where the givens leave room, it chooses values.

import {
  applied,
  type Expression,
  evaluate,
  named,
  namesIn,
} from "../../base/algebra/expression.ts";
import { holds, type Inequality } from "../../base/algebra/ranges.ts";
import { TooHard } from "../../base/algebra/scalar.ts";
import { Value } from "../../base/algebra/value.ts";
import { indices } from "../../base/maths/lists.ts";
import { blocksAmong, withoutDefinitions } from "./blocks.ts";
import { choiceFor, lettersWhere, unrelated } from "./choices.ts";
import { hasUnit, isLetter, LETTER } from "./givens.ts";
import { ASKED, type Condition, type Law, NOUGHT, type Quantity } from "./sheet.ts";
import { Calculation, type Step, solveStep } from "./steps.ts";
import type { System } from "./system.ts";

const TRIES_AT_CHOICES = 24;
/** Givens that say more than is needed may disagree by this share, as rounded numbers do. */
const ROUNDING = 0.01;
const NO_DIFFERENCE = 1e-12;

/** It holds only for some values of the letters. */
export interface Proviso extends Inequality {
  condition?: Condition;
}

/** A law that the givens meet only to within so large a share. */
export interface Slack {
  law: Law;
  share: number;
}

/** One way through the equations, as far as it has got. */
interface Branch {
  values: ReadonlyMap<string, Value>;
  steps: readonly Step[];
  laws: readonly Law[];
  conditions: readonly Condition[];
  provisos: readonly Proviso[];
  /** The soft conditions that it breaks. */
  broken: readonly Condition[];
  slacks: readonly Slack[];
  /** Which try at the choices this is, once one has been made. */
  attempt?: number;
}

export interface Found extends Pick<Branch, "provisos" | "broken" | "slacks"> {
  calculation: Calculation;
}

/** Where a way through ended: at laws that cannot hold, or at a condition that does not. */
export interface Failure {
  laws?: readonly Law[];
  condition?: Condition;
  values: ReadonlyMap<string, Value>;
  /** No choice of Carom's had a part in it. */
  isCertain: boolean;
}

export const differenceOf = ({ greater, lesser }: Condition): Expression =>
  applied("-", greater, lesser);

function signConditionOf({
  name,
  sign,
  place,
}: Pick<Quantity, "name" | "sign" | "place">): Condition {
  const orEqual = sign === "notNegative";
  return { why: "problem.why.sign", place, greater: named(name), lesser: NOUGHT, orEqual };
}

const termsOf = (side: Expression): Expression[] =>
  side.is === "+" || side.is === "-" ? side.of.flatMap(termsOf) : [side];

const flawsIn = ({ broken, slacks }: Found): number => broken.length + slacks.length;

export class Search {
  readonly failures: Failure[] = [];
  readonly #system: System;
  readonly #core: readonly Law[];
  readonly #definitions: readonly Step[];

  constructor(system: System) {
    const needed = system.conditions.flatMap((condition) => namesIn(differenceOf(condition)));
    const { core, definitions } = withoutDefinitions(system.laws, needed);
    this.#system = system;
    this.#core = core;
    this.#definitions = definitions;
  }

  /** Letters stay letters, unless the givens hold for only one value of some. */
  *run(): Generator<void, Found[]> {
    const { letters } = this.#system;
    const pure = letters.filter((name) => !hasUnit(name));
    const singly = [...new Set([...pure, ...letters])].map((name) => [name]);
    for (const sought of [[], ...singly, ...(pure[1] ? [pure] : [])]) {
      const found = yield* this.#explore(this.#start(sought));
      const least = Math.min(...found.map(flawsIn));
      if (found[0]) return found.filter((each) => flawsIn(each) === least);
      if (!this.failures.some(({ laws }) => laws)) break;
    }
    return [];
  }

  #start(sought: readonly string[]): Branch {
    const { letters, conditions, quantities } = this.#system;
    const kept = letters.filter((name) => !sought.includes(name));
    const inCore = new Set(this.#core.flatMap(({ names }) => names));
    const signed = [
      ...[...quantities.values()].filter(({ name, sign }) => sign && inCore.has(name)),
      ...sought.map((name) => ({ name, sign: "positive", place: 0 }) as const),
    ];
    return {
      values: new Map(kept.map((name) => [name, Value.letter(name)])),
      ...{ laws: this.#core, conditions: [...signed.map(signConditionOf), ...conditions] },
      ...{ steps: [], provisos: [], broken: [], slacks: [] },
    };
  }

  *#explore(start: Branch): Generator<void, Found[]> {
    const branch = this.#checked(start);
    if (!branch) return [];
    const { values, laws } = branch;
    yield;
    for (const step of blocksAmong(laws, (name) => values.has(name))) {
      const { solutions } = solveStep(this.#system, step, (name) => values.get(name));
      // Its laws say the same thing, or nothing.
      if (solutions[0] && solutions.every(({ size }) => size === 0)) continue;
      if (!solutions[0]) this.#fail(branch, { laws: step.laws });
      const found: Found[] = [];
      for (const roots of solutions.filter(({ size }) => size > 0)) {
        const isWhole = roots.size === step.unknowns.length;
        const left = isWhole ? laws.filter((law) => !step.laws.includes(law)) : laws;
        found.push(...(yield* this.#explore({ ...this.#taking(branch, step, roots), laws: left })));
      }
      return found;
    }
    return yield* this.#choose(branch);
  }

  #taking(branch: Branch, step: Step, roots: ReadonlyMap<string, Value>): Branch {
    const radicands = [...roots.values()]
      .flatMap(({ above }) =>
        above.atoms.flatMap(({ square }) => (square ? new Value(square) : [])),
      )
      .filter(({ sign }) => sign === undefined);
    return {
      ...branch,
      values: new Map([...branch.values, ...roots]),
      steps: [...branch.steps, step],
      provisos: [...branch.provisos, ...radicands.map((value) => ({ value, orZero: true }))],
    };
  }

  /** What is asked for and a restitution become letters if that settles more, so that ranges can be found. */
  *#choose(branch: Branch): Generator<void, Found[]> {
    const { values, laws, conditions } = branch;
    const open = [
      ...laws.flatMap(({ names }) => names),
      ...conditions.flatMap((each) => namesIn(differenceOf(each))),
    ];
    const rank = ({ text, isInput, key }: Quantity): number =>
      isInput ? (text === ASKED ? 0 : key === "e" ? 2 : 1) : 3;
    const quantity = [...this.#system.quantities.values()]
      .filter(({ name, unit }) => !values.has(name) && open.includes(name) && unit !== "°")
      .sort((a, b) => rank(a) - rank(b))[0];
    if (!quantity) return this.#finished(branch);
    const { name, symbol, sign } = quantity;
    const choosing = (value: Value, attempt?: number): Branch => ({
      ...this.#taking(branch, { laws: [], unknowns: [name] }, new Map([[name, value]])),
      attempt,
    });
    const settles = blocksAmong(laws, (other) => other === name || values.has(other))[0];
    if (rank(quantity) % 2 === 0 && sign && settles) {
      try {
        return yield* this.#explore(choosing(Value.letter(LETTER + symbol), branch.attempt));
      } catch (error) {
        if (!(error instanceof TooHard)) throw error;
      }
    }
    let best: Found[] = [];
    for (const attempt of branch.attempt === undefined
      ? indices(TRIES_AT_CHOICES)
      : [branch.attempt]) {
      const value = choiceFor(this.#system, quantity, values, attempt);
      const found = yield* this.#explore(choosing(value, attempt));
      const least = (all: Found[]): number => Math.min(...all.map(flawsIn));
      if (least(found) < least(best)) best = found;
      if (least(best) === branch.broken.length + branch.slacks.length) break;
    }
    return best;
  }

  /** With all that can be tested by now. Nothing if it fails. */
  #checked(start: Branch): Branch | undefined {
    const { values } = start;
    const known = (name: string): Value | undefined => values.get(name);
    const branch = { ...start };
    for (const condition of start.conditions) {
      const difference = differenceOf(condition);
      if (!namesIn(difference).every(known)) continue;
      const proviso = {
        value: evaluate(difference, known) ?? Value.ZERO,
        orZero: condition.orEqual,
        condition,
      };
      const { sign } = proviso.value;
      branch.conditions = branch.conditions.filter((other) => other !== condition);
      if (sign === undefined) branch.provisos = [...branch.provisos, proviso];
      else if (holds(proviso, sign)) continue;
      else if (condition.isSoft) branch.broken = [...branch.broken, condition];
      else return this.#fail(start, { condition });
    }
    for (const law of start.laws.filter(({ names }) => names.every(known))) {
      const share = this.#slackIn(law, known);
      branch.laws = branch.laws.filter((other) => other !== law);
      if (!(share <= ROUNDING)) return this.#fail(start, { laws: [law] });
      if (share > NO_DIFFERENCE) branch.slacks = [...branch.slacks, { law, share }];
    }
    return branch;
  }

  /** As a share of its largest term. */
  #slackIn({ left, right }: Law, known: (name: string) => Value | undefined): number {
    const difference = applied("-", left, right);
    const value = evaluate(difference, known);
    if (!value || value.isZero) return value ? 0 : Number.NaN;
    const terms = termsOf(difference).map((term) => evaluate(term, known) as Value);
    const letters = unrelated(terms.flatMap((term) => term.letters));
    const sizeOf = (each: Value): number => Math.abs(each.at(letters)?.number ?? Number.NaN);
    // Only a number can have been rounded.
    const isInProportion = terms.every((term) => term.isZero || !value.over(term).letters[0]);
    return isInProportion ? sizeOf(value) / Math.max(...terms.map(sizeOf)) : Number.NaN;
  }

  #finished(branch: Branch): Found[] {
    const system = this.#system;
    const { provisos, broken, slacks } = branch;
    const names = [...new Set([...branch.values.values()].flatMap(({ letters }) => letters))];
    const letters = lettersWhere(names.filter(isLetter), provisos);
    if (!letters) {
      const isPossible = (count: number) => lettersWhere(names, provisos.slice(0, count + 1));
      this.#fail(branch, { condition: provisos.find((_, at) => !isPossible(at))?.condition });
      return [];
    }
    const values = new Map(branch.values);
    const steps = [...branch.steps, ...this.#definitions];
    for (const quantity of system.quantities.values()) {
      const { name, unit } = quantity;
      if (unit === "°" || steps.some(({ unknowns }) => unknowns.includes(name))) continue;
      values.set(name, choiceFor(system, quantity, values));
      steps.push({ laws: [], unknowns: [name] });
    }
    return [
      { calculation: new Calculation(system, steps, values, letters), provisos, broken, slacks },
    ];
  }

  #fail({ values, attempt }: Branch, cause: Pick<Failure, "laws" | "condition">): undefined {
    this.failures.push({ ...cause, values, isCertain: attempt === undefined });
  }
}
