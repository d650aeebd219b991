// Where one event of a problem writes down its quantities, its laws and what must hold for it to happen.

import {
  applied,
  constant,
  type Expression,
  named,
  namesIn,
  rewritten,
} from "../../base/algebra/expression.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import type { Sense } from "../../base/text/directions.ts";
import { Formula } from "../../base/text/formula.ts";
import type { MessageKey } from "../../base/text/index.ts";
import { NumberStyle } from "../../base/text/numbers.ts";
import { eventsOf, type Worded, type WordedEvent } from "../format/worded.ts";

export const ASKED = "?";
export const STORED_STYLE = new NumberStyle("en");

export interface Traits {
  unit: string;
  noun: MessageKey;
  when?: "before" | "after";
  /** The bodies that it belongs to. With none it is the event's own. */
  of?: readonly number[];
  /** It is summed over the bodies. */
  isTotal?: boolean;
  part?: "x" | "y" | "size" | "angle";
  /** It has a box from the start. */
  isMain?: boolean;
  /** It is among what sets the event going, and so is the first to be chosen if the givens leave room. */
  isInput?: boolean;
  sign?: "positive" | "notNegative";
  /** What a blank box stands for. */
  usual?: string;
  sense?: Sense;
}

export interface Quantity extends Traits {
  /** Within its event. */
  key: string;
  /** Within its problem. Stored questions hold these. */
  name: string;
  symbol: string;
  place: number;
  /** What is in its box, or else what that stands for. */
  text: string;
}

export interface Law {
  /** A definition has none, and goes by its quantity's title. */
  title?: MessageKey;
  axis?: "x" | "y" | "n" | "t";
  place: number;
  left: Expression;
  right: Expression;
  names: readonly string[];
  /** If nothing else speaks of this quantity, the law serves only to work it out. */
  defines?: string;
  isGiven?: boolean;
}

export interface Condition {
  why: MessageKey;
  place: number;
  greater: Expression;
  lesser: Expression;
  orEqual?: boolean;
  /** It chooses among solutions, and is given up if it would leave none. */
  isSoft?: boolean;
}

/** On a line it has only `x`. */
export interface Directed {
  x: Expression;
  y?: Expression;
  size?: Expression;
  angle?: Expression;
}

/** A body, or several that move as one. */
export interface Group {
  bodies: readonly number[];
  /** Their numbers, as in a subscript. */
  label: string;
  mass: Expression;
  velocity: Directed;
}

export type Axis = "x" | "y";

export const NOUGHT = constant(0);
export const HALF = applied("/", constant(1), constant(2));

const skeletonOf = memo((texts: TemplateStringsArray): Expression => {
  const text = texts.reduce((all, next, at) => `${all} q${at - 1} ${next}`);
  return new Formula(text, STORED_STYLE, true).sum();
});

/** A template tag for a formula, whose values are formulas too. */
export function f(texts: TemplateStringsArray, ...parts: Expression[]): Expression {
  return rewritten(skeletonOf(texts), (name) => name.match(/\d+/)?.map((at) => parts[+at])[0]);
}

export const sum = (terms: readonly Expression[]): Expression =>
  terms.reduce((a, b) => applied("+", a, b));

export const part = (vector: Directed, axis: Axis): Expression => vector[axis] ?? NOUGHT;

export const sizeOf = ({ x, size }: Directed): Expression => size ?? applied("abs", x);

export const squareOf = ({ x, size = x }: Directed): Expression => f`${size}^2`;

export const energyOf = ({ mass, velocity }: Group): Expression =>
  f`${HALF} ${mass} ${squareOf(velocity)}`;

export const nameOf = (quantity: Expression): string => namesIn(quantity)[0] ?? "";

export const isValue = (text: string): boolean => /^(?![?<>≤≥])./.test(text);

/** What the sheets of one problem share. */
export class Ledger {
  readonly quantities = new Map<string, Quantity>();
  readonly laws: Law[] = [];
  readonly conditions: Condition[] = [];
  readonly sheets: Sheet[] = [];
  /** By body, as things stand after the events so far. */
  readonly groups = new Map<number, Group>();
  /** What later events use again, such as g or the restitution of a pair. */
  readonly shared = new Map<string, Expression>();
  readonly worded: Worded;

  constructor(worded: Worded) {
    this.worded = worded;
  }
}

export class Sheet {
  readonly ledger: Ledger;
  readonly event: WordedEvent;
  readonly place: number;
  /** The groups that take part, as it begins and as it ends. */
  from: readonly Group[] = [];
  to: readonly Group[] = [];
  /** Tells this event's symbols from those of the first. */
  readonly #letter: string;
  readonly #suffix: string;

  constructor(ledger: Ledger, place: number) {
    const later = place - (ledger.worded.before?.length ?? 0);
    this.ledger = ledger;
    this.place = place;
    this.event = eventsOf(ledger.worded)[place] as WordedEvent;
    this.#letter = later > 0 ? letterOf(later) : "";
    this.#suffix = later ? `-${this.#letter || 0}` : "";
    ledger.sheets[place] = this;
  }

  get isPlane(): boolean {
    return this.ledger.worded.plane === true;
  }

  get isBefore(): boolean {
    return this.#suffix === "-0";
  }

  get axes(): Axis[] {
    return this.isPlane ? ["x", "y"] : ["x"];
  }

  /** Nothing if this event has no such quantity. */
  find(key: string): Expression | undefined {
    return this.ledger.quantities.has(key + this.#suffix) ? named(key + this.#suffix) : undefined;
  }

  hasTyped(key: string): boolean {
    return isValue(this.event.givens?.[key]?.trim() ?? "");
  }

  /** Whether a box with such a key holds such a letter, which then cannot be a quantity's symbol. */
  isLetterOf(keys: RegExp, letter: RegExp): boolean {
    const givens = Object.entries(this.event.givens ?? {});
    return givens.some(([key, text]) => keys.test(key) && letter.test(text.trim()));
  }

  isGiven(quantity: Expression | undefined): boolean {
    return isValue(this.#textOf(quantity));
  }

  /** Whether its box has just this number, with any unit. */
  is(quantity: Expression | undefined, digit: 0 | 1): boolean {
    return new RegExp(`^${digit}([.,]0*)?${digit ? "" : "[^\\d.,+-]*"}$`).test(
      this.#textOf(quantity),
    );
  }

  /** `symbol` is a letter with any prime, and then after `_` any subscript of its own. */
  quantity(key: string, symbol: string, traits: Traits): Expression {
    const { place, event } = this;
    const name = key + this.#suffix;
    const text = event.givens?.[key]?.trim() || (traits.usual ?? "");
    const own = { key, name, place, text, symbol: this.#symbol(symbol, traits) };
    this.ledger.quantities.set(name, { ...traits, ...own });
    return named(name);
  }

  /** A quantity that is defined by others. */
  derived(key: string, symbol: string, formula: Expression, traits: Traits): Expression {
    const quantity = this.quantity(key, symbol, traits);
    this.define(quantity, formula);
    return quantity;
  }

  define(quantity: Expression, formula: Expression): void {
    this.law(undefined, quantity, formula, { defines: nameOf(quantity) });
  }

  law(title: Law["title"], left: Expression, right: Expression, rest: Partial<Law> = {}): void {
    const names = namesIn(applied("-", left, right));
    this.ledger.laws.push({ title, place: this.place, left, right, names, ...rest });
  }

  /** One law for each axis. */
  lawAlongAxes(title: MessageKey, sides: (axis: Axis) => [Expression, Expression]): void {
    for (const axis of this.axes)
      this.law(title, ...sides(axis), this.isPlane ? { axis } : undefined);
  }

  require(why: MessageKey, greater: Expression, lesser = NOUGHT, rest: Partial<Condition> = {}) {
    this.ledger.conditions.push({ why, place: this.place, greater, lesser, ...rest });
  }

  /** In a plane it has two parts, a size and an angle. A `formula` defines each part. */
  directed(
    key: string,
    symbol: string,
    traits: Traits,
    formula?: (axis: Axis) => Expression,
  ): Directed {
    const { usual, ...common } = traits;
    const along = (axis: Axis, own: Partial<Traits>): Expression => {
      const [suffix, below] = this.isPlane ? [axis, { part: axis }] : ["", { usual }];
      const quantity = this.quantity(key + suffix, symbol, { ...common, ...below, ...own });
      if (formula) this.define(quantity, formula(axis));
      return quantity;
    };
    if (!this.isPlane) return { x: along("x", { sense: this.isUpright ? "y" : "x" }) };
    const ofSize = { part: "size", sense: "size", sign: "notNegative", usual } as const;
    const size = this.quantity(key, symbol, { ...common, ...ofSize });
    const letter = { u: "α", v: "β" }[symbol] ?? `θ_${symbol.replace("′", "")}`;
    // A book measures its angles from the way that the first body goes, unless it gives parts.
    const isDatum = key === "u1" && !this.ledger.worded.before?.[0];
    const stems = this.hasTyped(key) ? [key] : ["u1", "u2", "v1", "v2", "V"];
    const hasParts = stems.some((stem) => this.hasTyped(`${stem}x`) || this.hasTyped(`${stem}y`));
    const angle = this.quantity(`${key}angle`, letter + (symbol.endsWith("′") ? "′" : ""), {
      ...common,
      ...{ unit: "°", part: "angle", sense: "heading", isInput: false },
      usual: isDatum && !hasParts ? "0" : undefined,
    });
    const [x, y] = [along("x", { sense: "x" }), along("y", { sense: "y" })];
    if (this.is(size, 0)) {
      for (const each of [x, y]) this.law("problem.law.resolve", each, NOUGHT);
    } else if (this.isGiven(angle)) {
      if (!this.isGiven(size)) this.require("problem.why.sign", size, NOUGHT, { isSoft: true });
      this.law("problem.law.resolve", x, f`${size} ${applied("cos", angle)}`);
      this.law("problem.law.resolve", y, f`${size} ${applied("sin", angle)}`);
    } else {
      this.define(size, f`√(${x}^2 + ${y}^2)`);
      this.define(angle, applied("angle", x, y));
    }
    return { x, y, size, angle };
  }

  velocity(letter: string, group: Pick<Group, "bodies" | "label">, traits: Partial<Traits>) {
    const own = { unit: "m/s", noun: "quantity.v", of: group.bodies, isMain: true } as const;
    const isTaken = letter === "V" && this.isLetterOf(/^u\d/, /^V$/);
    return this.directed(letter + group.label, isTaken ? "V′" : letter, { ...own, ...traits });
  }

  massOf(body: number): Expression {
    const traits = { unit: "kg", noun: "quantity.mass", of: [body], sign: "positive" } as const;
    return this.quantity(`m${body + 1}`, "m", { ...traits, isMain: true, isInput: true });
  }

  /** One that has not been met before gets a mass and a velocity. */
  group(body: number): Group {
    return cached(this.ledger.groups, body, () => {
      const alone = { bodies: [body], label: `${body + 1}`, mass: this.massOf(body) };
      return { ...alone, velocity: this.velocity("u", alone, { when: "before", isInput: true }) };
    });
  }

  /** Notes how the event leaves its bodies. */
  changes(from: readonly Group[], to: readonly Group[]): void {
    [this.from, this.to] = [from, to];
    if (this.isBefore) return;
    for (const group of to) for (const body of group.bodies) this.ledger.groups.set(body, group);
  }

  /** It is the first event's, so that it stays as it was typed when others come and go. */
  get gravity(): Expression {
    const traits = { unit: "m/s²", noun: "problem.q.gravity", sign: "positive" } as const;
    const { shared, sheets, worded } = this.ledger;
    return cached(shared, "g", () =>
      (sheets[worded.before?.length ?? 0] as Sheet).quantity("g", "g", {
        ...traits,
        isMain: true,
        isInput: true,
        usual: "9.81",
      }),
    );
  }

  /** A line on which something falls has up for positive. */
  get isUpright(): boolean {
    return eventsOf(this.ledger.worded).some(({ kind }) => kind === "fall" || kind === "rise");
  }

  #textOf(quantity: Expression | undefined): string {
    return (quantity && this.ledger.quantities.get(nameOf(quantity))?.text) ?? "";
  }

  #symbol(symbol: string, { of = [], part, isInput }: Traits): string {
    const [, letter = "", own = "", prime = ""] = /^([^_′]+)_?([^′]*)(′?)$/.exec(symbol) ?? [];
    const isAlone = eventsOf(this.ledger.worded).every(({ bodies }) => !bodies.some(Boolean));
    const number = isAlone || of[1] !== undefined ? "" : of.map((body) => body + 1).join("");
    const isOnlyOne = isInput && number && /^[muα]$/.test(symbol);
    const below = `${number}${own}${isOnlyOne ? "" : this.#letter}${part?.length === 1 ? part : ""}`;
    return `${letter}${below && `_${below}`}${prime}`;
  }
}

/** Events are lettered from (a), which is the first. */
export const letterOf = (index: number): string => String.fromCharCode(97 + index);
