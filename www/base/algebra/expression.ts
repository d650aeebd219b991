// A formula as a tree, and what it comes to.

import { fromPolar } from "../maths/vector.ts";
import { angleOf, directionAt, opposite } from "./angles.ts";
import { Scalar, TooHard } from "./scalar.ts";
import { Value } from "./value.ts";

/** Angles are in degrees. `angle` is the direction of the vector (x, y). */
type Call = "abs" | "sqrt" | "sin" | "cos" | "tan" | "asin" | "acos" | "atan" | "angle";

export type Operator = "+" | "-" | "*" | "/" | "^" | "negate" | Call;

export type Expression =
  | { is: "number"; digits: string }
  | { is: "name"; name: string }
  | { is: Operator; of: readonly Expression[] };

export const PI = "π";
const HIGHEST_POWER = 40;

export const constant = (digits: string | number): Expression => ({
  is: "number",
  digits: `${digits}`,
});

export const named = (name: string): Expression => ({ is: "name", name });

export const applied = (is: Operator, ...of: Expression[]): Expression => ({ is, of });

/** Each once, in the order in which they are written. */
export function namesIn(expression: Expression): string[] {
  const names: string[] = [];
  const visit = (part: Expression): void => {
    if ("of" in part) part.of.forEach(visit);
    else if (part.is === "name" && part.name !== PI && !names.includes(part.name))
      names.push(part.name);
  };
  visit(expression);
  return names;
}

/** The names that must be known before it is a ratio of polynomials in the others. */
export function namesUnderCalls(expression: Expression): string[] {
  if (!("of" in expression)) return [];
  const isCall = /^(?!negate)\w/.test(expression.is);
  return isCall ? namesIn(expression) : expression.of.flatMap(namesUnderCalls);
}

/** With each name replaced by what `put` gives for it. */
export function rewritten(
  expression: Expression,
  put: (name: string) => Expression | undefined,
): Expression {
  if (expression.is === "name") return put(expression.name) ?? expression;
  if (expression.is === "number") return expression;
  return { ...expression, of: expression.of.map((part) => rewritten(part, put)) };
}

const inDegrees = (radians: number): number => (radians * 180) / Math.PI;

const IN_NUMBERS: Readonly<Record<Operator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  // Browsers round powers differently, and all read 1e-27 alike.
  "^": (a, b) => (a === 10 && Number.isInteger(b) ? Number(`1e${b}`) : a ** b),
  negate: (a) => -a,
  abs: Math.abs,
  sqrt: Math.sqrt,
  cos: (a) => fromPolar(1, a)[0],
  sin: (a) => fromPolar(1, a)[1],
  tan: (a) => fromPolar(1, a)[1] / fromPolar(1, a)[0],
  acos: (a) => inDegrees(Math.acos(a)),
  asin: (a) => inDegrees(Math.asin(a)),
  atan: (a) => inDegrees(Math.atan(a)),
  angle: (x, y) => inDegrees(Math.atan2(y, x)),
};

/** As a calculator works it out. NaN if it has no value. */
export function numberOf(
  expression: Expression,
  lookUp: (name: string) => number | undefined = () => undefined,
): number {
  if (expression.is === "number") return Number(expression.digits);
  if (expression.is === "name")
    return lookUp(expression.name) ?? (expression.name === PI ? Math.PI : Number.NaN);
  const [a = 0, b = 0] = expression.of.map((part) => numberOf(part, lookUp));
  return IN_NUMBERS[expression.is](a, b);
}

function raised(base: Value, exponent: Value): Value | undefined {
  const halves = 2 * (exponent.number ?? Number.NaN);
  if (!Number.isInteger(halves) || Math.abs(halves) > 2 * HIGHEST_POWER) throw new TooHard();
  let power = halves % 2 ? base.root(true) : Value.ONE;
  for (let left = Math.abs(halves); left > 1; left -= 2) power = power?.times(base);
  return halves < 0 ? power && IN_VALUES["/"](Value.ONE, power) : power;
}

const otherSide = (side: Value): Value | undefined => Value.ONE.minus(side.times(side)).root(true);

const IN_VALUES: Readonly<Record<Operator, (a: Value, b: Value) => Value | undefined>> = {
  "+": (a, b) => a.plus(b),
  "-": (a, b) => a.minus(b),
  "*": (a, b) => a.times(b),
  "/": (a, b) => (b.isZero ? undefined : a.over(b)),
  "^": raised,
  negate: opposite,
  abs: (a) => a.size,
  sqrt: (a) => a.root(true),
  cos: (a) => directionAt(a)[0],
  sin: (a) => directionAt(a)[1],
  tan: (a) => IN_VALUES["/"](directionAt(a)[1], directionAt(a)[0]),
  acos: (a) => otherSide(a) && angleOf(a, otherSide(a) as Value),
  asin: (a) => otherSide(a) && angleOf(otherSide(a) as Value, a),
  atan: (a) => angleOf(Value.ONE, a),
  angle: angleOf,
};

/** Exactly. Nothing if it has no value, as after a division by zero. */
export function evaluate(
  expression: Expression,
  lookUp: (name: string) => Value | undefined,
): Value | undefined {
  if (expression.is === "number") return Value.of(Scalar.written(expression.digits));
  if (expression.is === "name")
    return expression.name === PI ? Value.of(Scalar.near(Math.PI)) : lookUp(expression.name);
  const parts = expression.of.map((part) => evaluate(part, lookUp));
  const [a, b = Value.ZERO] = parts;
  return a && parts.every(Boolean) ? IN_VALUES[expression.is](a, b) : undefined;
}
