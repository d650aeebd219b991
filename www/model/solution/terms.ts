// Arithmetic that is printed and worked out together, so that a line can be checked as it reads.

import { cross, degrees, dot, fromPolar, scale } from "../../base/maths/vector.ts";
import { fraction, type Notation, named, root, row, squared } from "../../base/text/notation.ts";
import type { VectorInput } from "../../engine/types.ts";

/** A number is a list of one. */
export type Value = readonly number[];

/** What stands on the page, and what a calculator makes of just that. */
export interface Printed {
  math: Notation;
  value: Value;
  /** If it is a sum, what is added. */
  terms?: readonly Notation[];
}

/** Prints itself, with so many `extra` digits in each rounded number. */
export type Term = (extra: number) => Printed;

function unary(print: (math: Notation) => Notation, work: (value: Value) => Value) {
  return (term: Term): Term =>
    (extra) => {
      const { math, value } = term(extra);
      return { math: print(math), value: work(value) };
    };
}

function binary(
  print: (a: Notation, b: Notation) => Notation,
  work: (a: Value, b: Value) => Value,
): (...terms: Term[]) => Term {
  return (...terms) =>
    (extra) =>
      terms
        .map((term) => term(extra))
        .reduce((a, b) => ({ math: print(a.math, b.math), value: work(a.value, b.value) }));
}

const only = (value: Value): number => value[0] as number;
const pair = (value: Value): VectorInput => value as VectorInput;

function product(a: Value, b: Value): Value {
  if (a.length === 2 && b.length === 2) return [dot(pair(a), pair(b))];
  return a.length === 2 ? scale(pair(a), only(b)) : b.map((part) => only(a) * part);
}

export const ONE: Term = () => ({ math: "1", value: [1] });
export const HALF: Term = () => ({ math: "½", value: [0.5] });

const sum = binary(
  (a, b) => row`${a} + ${b}`,
  (a, b) => a.map((part, axis) => part + (b[axis] as number)),
);

export const plus =
  (...terms: Term[]): Term =>
  (extra) => ({
    ...sum(...terms)(extra),
    terms: terms.map((term) => term(extra)).flatMap(({ math, terms }) => terms ?? [math]),
  });

export const minus = binary(
  (a, b) => row`${a} − ${b}`,
  (a, b) => a.map((part, axis) => part - (b[axis] as number)),
);

export const times = binary((a, b) => row`${a} · ${b}`, product);

export const crossed = binary(
  (a, b) => row`${a} × ${b}`,
  (a, b) => [cross(pair(a), pair(b))],
);

export const over = binary(fraction, (a, b) => a.map((part) => part / only(b)));

export const bracketed = unary(
  (math) => row`(${math})`,
  (value) => value,
);

export const negated = unary(
  (math) => row`−${math}`,
  (value) => [-only(value)],
);

export const square = unary(squared, (value) => [only(value) ** 2]);

export const squareRoot = unary(root, (value) => [Math.sqrt(only(value))]);

/** The unit vector at an angle in degrees, which prints its own ° sign. */
export function direction(angle: Term, separator: string): Term {
  const print = (math: Notation) => row`(${named("cos")}${math}${separator}${named("sin")}${math})`;
  return unary(print, (value) => fromPolar(1, only(value)))(angle);
}

/** The angle of a vector, in degrees. */
export function angleOf(y: Term, x: Term, separator: string): Term {
  const print = (y: Notation, x: Notation) => row`${named("atan2")}(${y}${separator}${x})`;
  return binary(print, (y, x) => [degrees([only(x), only(y)])])(y, x);
}
