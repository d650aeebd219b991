// Lays a formula's tree out, with no more brackets than it needs.

import type { Expression } from "../algebra/expression.ts";
import { fraction, type Notation, named, number, power, root, row, rowOf } from "./notation.ts";
import type { NumberStyle } from "./numbers.ts";

const CALLS: Readonly<Record<string, string>> = { asin: "arcsin", acos: "arccos", atan: "arctan" };

const isSum = ({ is }: Expression): boolean => is === "+" || is === "-";

/** What is written first in it. */
function startOf(expression: Expression): Expression {
  const isInfix = isSum(expression) || expression.is === "*";
  return isInfix && "of" in expression ? startOf(expression.of[0] as Expression) : expression;
}

const isNegative = (expression: Expression): boolean => {
  const start = startOf(expression);
  return start.is === "negate" || (start.is === "number" && start.digits.startsWith("-"));
};

/** A fraction counts too, or it would make a mixed number with what stands before it. */
function startsWithDigit(expression: Expression): boolean {
  const start = startOf(expression);
  const base = start.is === "^" ? (start.of[0] as Expression) : start;
  return start.is === "/" || (base.is === "number" && !isNegative(base));
}

/** Whether a next factor could be taken for part of it. */
function endsOpen(expression: Expression): boolean {
  if (expression.is === "*") return endsOpen(expression.of[1] as Expression);
  return /^(sin|cos|tan)$/.test(expression.is);
}

/** The terms of a sum, each with the sign that joins it on. The first has none. */
export function typesetTerms(
  ...[sum, ...rest]: Parameters<typeof typeset>
): { sign: string; math: Notation }[] {
  if (sum.is !== "+" && sum.is !== "-") return [{ sign: "", math: typeset(sum, ...rest) }];
  const [first, last] = sum.of as [Expression, Expression];
  const own = typeset(last, ...rest);
  const isLoose = isNegative(last) || (sum.is === "-" && isSum(last));
  const math = isLoose ? row`(${own})` : own;
  return [...typesetTerms(first, ...rest), { sign: sum.is === "+" ? "+" : "−", math }];
}

/** `symbolOf` gives the notation for a name. */
export function typeset(
  expression: Expression,
  style: NumberStyle,
  symbolOf: (name: string) => string = (name) => name,
): Notation {
  const plain = (part: Expression): Notation => typeset(part, style, symbolOf);
  const closed = (part: Expression, isLoose: boolean): Notation =>
    isLoose ? row`(${plain(part)})` : plain(part);
  if (expression.is === "name") return symbolOf(expression.name);
  if (expression.is === "number") {
    const { digits } = expression;
    return number(/^\d{16,}$/.test(digits) ? digits : style.significant(Number(digits)));
  }
  const [a, b] = expression.of as [Expression, Expression];
  switch (expression.is) {
    case "+":
    case "-":
      return rowOf(
        typesetTerms(expression, style, symbolOf).flatMap(({ sign, math }) => [
          sign && ` ${sign} `,
          math,
        ]),
      );
    case "negate":
      return row`−${closed(a, isSum(a) || isNegative(a))}`;
    case "*": {
      const isLoose = isSum(b) || isNegative(b);
      const needsDot = endsOpen(a) || (!isLoose && startsWithDigit(b));
      const isHalf =
        a.is === "/" &&
        a.of.every((part, at) => part.is === "number" && part.digits === `${at + 1}`);
      const hasExponent = a.is === "number" && /e/.test(style.significant(Number(a.digits)));
      return row`${isHalf ? "½" : closed(a, isSum(a))}${needsDot || hasExponent ? " · " : ""}${closed(b, isLoose)}`;
    }
    case "/":
      return fraction(plain(a), plain(b));
    case "^": {
      if (
        a.is === "name" &&
        b.is === "number" &&
        b.digits === "2" &&
        !symbolOf(a.name).endsWith("′")
      )
        return `${symbolOf(a.name)}²`;
      const isBare =
        a.is === "name" ||
        (a.is === "number" && /^[\d.,]+$/.test(style.significant(Number(a.digits))));
      return power(closed(a, !isBare), plain(b));
    }
    case "sqrt":
      return root(plain(a));
    case "abs":
      return row`|${plain(a)}|`;
    case "angle":
      return row`${named("atan2")}(${plain(b)}${style.separator} ${plain(a)})`;
    default: {
      const inverse = CALLS[expression.is];
      if (inverse) return row`${named(inverse)}(${plain(a)})`;
      const angle = a.is === "name" ? plain(a) : row`${plain(a)}°`;
      const isBare = a.is === "name" || (a.is === "number" && !isNegative(a));
      return row`${named(expression.is)}${isBare ? angle : row`(${angle})`}`;
    }
  }
}
