// A worded problem's events, quantities and values, for one reader.

import { constant, type Expression, numberOf } from "../../base/algebra/expression.ts";
import type { End, Interval } from "../../base/algebra/ranges.ts";
import { tidied } from "../../base/algebra/tidy.ts";
import { signOf, Value } from "../../base/algebra/value.ts";
import { capitalised } from "../../base/maths/text.ts";
import type { MessageKey, Translate } from "../../base/text/index.ts";
import {
  inWords,
  type Notation,
  plainText,
  row,
  rowOf,
  withUnit,
} from "../../base/text/notation.ts";
import { looksTyped, type NumberStyle } from "../../base/text/numbers.ts";
import { typeset } from "../../base/text/typeset.ts";
import { hasFallen, type Worded, type WordedEvent } from "../format/worded.ts";
import { groupsAfter } from "./chain.ts";
import { hasUnit } from "./givens.ts";
import type { Failure, Proviso } from "./search.ts";
import { letterOf, nameOf, type Quantity, type Sheet } from "./sheet.ts";
import type { System } from "./system.ts";

/** A fraction with more digits than this says less than its decimal. */
const LONGEST_FRACTION = 11;
const MOST_DIGITS = 12;

export interface Reader {
  translate: Translate;
  numbers: NumberStyle;
  /** Decimal places. A worded problem's numbers get one significant digit more. */
  digits: number;
}

/** Such as "Problem: a push or a stop". */
export function problemTitle(
  { plane, events: [first, second] }: Worded,
  translate: Translate,
): string {
  const then = { swing: "pendulum", spring: "spring" }[second?.kind as string];
  const ofImpact = plane ? "plane" : (then ?? "line");
  const start = { impact: ofImpact, burst: "explosion", strike: "rod" }[first?.kind as string];
  return translate(`problem.start.${start ?? first?.kind}` as MessageKey);
}

/** Of an event that has a place in a problem, or that would come next. Bodies that move as one are 1+2. */
export function eventTitle(
  event: WordedEvent,
  worded: Worded,
  translate: Translate,
  isBefore = false,
): string {
  const { events } = worded;
  const earlier = events.slice(0, events.includes(event) ? events.indexOf(event) : undefined);
  const groups = isBefore
    ? [events[0]?.kind === "burst" ? events[0].bodies : []]
    : groupsAfter(earlier);
  const [a = "", b = ""] = event.bodies.map((body) =>
    (groups.find((group) => group.includes(body)) ?? [body]).map((each) => each + 1).join("+"),
  );
  const kind = event.kind === "wall" && hasFallen(worded, event) ? "floor" : event.kind;
  const isTurned = isBefore && /swing|spring/.test(kind);
  return translate(`problem.event.${kind}${isTurned ? ".before" : ""}` as MessageKey, { a, b });
}

export class ProblemWords {
  readonly system: System;
  readonly translate: Translate;
  readonly numbers: NumberStyle;
  /** Significant. */
  readonly digits: number;

  constructor(system: System, { translate, numbers, digits }: Reader) {
    this.system = system;
    this.translate = translate;
    this.numbers = numbers;
    this.digits = Math.min(digits + 1, MOST_DIGITS);
  }

  /** With its letter, if the problem has several. */
  eventTitle({ event, place, isBefore }: Sheet): string {
    const { events, before = [] } = this.system.worded;
    const at = place - before.length;
    const title = eventTitle(event, this.system.worded, this.translate, isBefore);
    return events[1] && !isBefore ? `(${letterOf(at)}) ${title}` : title;
  }

  /** Such as "Body 1: velocity after (x)". */
  title({ noun, part, when, of = [], isTotal, place }: Quantity, withEvent = false): string {
    const { translate, system } = this;
    const ofVelocity =
      noun === "quantity.v" &&
      { size: "outcome.speed", angle: "problem.q.heading" }[part as string];
    const own = translate((ofVelocity || noun) as MessageKey);
    const whole = isTotal ? translate("outcome.total", { what: own }) : own;
    const timed = when ? translate(`problem.${when}`, { what: whole }) : whole;
    const what =
      part === "angle" && !ofVelocity ? translate("problem.direction", { what: timed }) : timed;
    const isAlone = system.sheets.every(({ event }) => !event.bodies.some(Boolean));
    const owner =
      of.length === 1 && !isAlone
        ? translate.labelled(translate("problem.body", { name: (of[0] ?? 0) + 1 }), "")
        : "";
    const event =
      withEvent && system.sheets[1] ? ` · ${this.eventTitle(system.sheets[place] as Sheet)}` : "";
    return capitalised(`${owner}${what}${part?.length === 1 ? ` (${part})` : ""}${event}`);
  }

  formula(expression: Expression): Notation {
    return typeset(expression, this.numbers, (name) => this.system.symbolOf(name));
  }

  /** Exact if it can be, and otherwise with so many `extra` digits. A typed decimal keeps all its own. */
  written(value: Value, extra = 0, mayBeTyped = false): Expression {
    const { number } = value;
    const digits = this.digits + extra;
    const exact = tidied(value, digits);
    const isLong = JSON.stringify(exact).replace(/\D/g, "").length > LONGEST_FRACTION;
    if (number === undefined || (value.isExact && !isLong)) return exact;
    const isTyped = mayBeTyped && looksTyped(number);
    return constant(Number(number.toPrecision(Math.min(isTyped ? MOST_DIGITS : digits, 17))));
  }

  /** The decimal that goes with a fraction or a surd, and whether it is all of it. */
  decimalOf(value: Value): { math: Notation; sign: "=" | "≈" } | undefined {
    const { number } = value;
    if (number === undefined || Number.isInteger(number) || this.written(value).is === "number")
      return undefined;
    const rounded = constant(Number(number.toPrecision(this.digits)));
    return { math: this.formula(rounded), sign: numberOf(rounded) === number ? "=" : "≈" };
  }

  /** One that is in letters has its unit in them. */
  withUnit(math: Notation, value: Value, { unit }: Pick<Quantity, "unit">): Notation {
    const isPure = !value.letters.some(hasUnit);
    const isSum = this.written(value).is === "+" || this.written(value).is === "-";
    return isPure ? withUnit(isSum && unit ? row`(${math})` : math, unit) : math;
  }

  /** Such as `30/7 ≈ 4.286`, with no unit. */
  text(value: Value): string {
    const decimal = this.decimalOf(value);
    const exact = plainText(this.formula(this.written(value)));
    return decimal ? `${exact} ${decimal.sign} ${plainText(decimal.math)}` : exact;
  }

  /** Such as `1/4 < e ≤ 1`. */
  range(letter: string, intervals: readonly Interval[]): Notation {
    const symbol = this.system.symbolOf(letter);
    const end = ({ value }: End): Notation => this.formula(this.written(value));
    const sign = ({ isIncluded }: End): string => (isIncluded ? "≤" : "<");
    // Only a restitution may be zero.
    const mayBeZero = /^[ef]/.test(symbol);
    const written = ({ from: start, to }: Interval): Notation => {
      const from =
        start.value.isZero && !mayBeZero && to !== start ? { ...start, isIncluded: false } : start;
      if (!to) return row`${symbol} ${from.isIncluded ? "≥" : ">"} ${end(from)}`;
      return to === from
        ? row`${symbol} = ${end(from)}`
        : row`${end(from)} ${sign(from)} ${symbol} ${sign(to)} ${end(to)}`;
    };
    const or = inWords(this.translate("problem.or"));
    return rowOf(
      intervals.flatMap((interval, at) => (at ? [or, written(interval)] : [written(interval)])),
    );
  }

  proviso({ value, orZero }: Proviso): Notation {
    const own =
      signOf(value.below) === 1 ? new Value(value.above.without(value.above.commonAtoms)) : value;
    return row`${this.formula(this.written(own))} ${orZero ? "≥" : ">"} 0`;
  }

  /** Why a problem has no solution. */
  failure(failure: Failure | "tooHard" | undefined): string {
    const { translate, system } = this;
    if (!failure || failure === "tooHard") return translate("problem.tooHard");
    const { condition, laws = [], isCertain } = failure;
    const titles = laws.map(({ title, left }) =>
      title ? translate(title) : system.symbolOf(nameOf(left)),
    );
    const name = condition ? nameOf(condition.greater) : "";
    const isUnturned =
      condition?.why === "problem.why.sign" && system.quantities.get(name)?.key === "e";
    const breach =
      condition &&
      translate(isUnturned ? "problem.why.back" : condition.why, { name: system.symbolOf(name) });
    const cause = breach ?? translate("problem.clash", { laws: [...new Set(titles)].join("; ") });
    const sheet = system.sheets[1] && system.sheets[(condition ?? laws[0])?.place ?? 0];
    const where = sheet ? translate.labelled(this.eventTitle(sheet), "") : "";
    return where + translate(isCertain ? "problem.none" : "problem.noneFound", { cause });
  }

  /** All that happens, for a question that has no words of its own. */
  get story(): string {
    const { translate, system } = this;
    const told = system.sheets.map((sheet) => {
      const { kind, outcome, target = "end", shape, way } = sheet.event;
      const choices = { target: kind === "strike" && target, outcome, shape, way };
      const notes = Object.entries(choices).flatMap(([key, value]) =>
        value ? [translate(`problem.${key}.${value}` as MessageKey)] : [],
      );
      return [this.eventTitle(sheet), ...notes].map((sentence) => `${sentence}.`).join(" ");
    });
    return [...told, this.axes].join(" ");
  }

  get axes(): string {
    const { worded, sheets } = this.system;
    return this.translate(
      `problem.axes.${worded.plane ? "plane" : sheets[0]?.isUpright ? "up" : "right"}`,
    );
  }
}
