// Least squares.

import { total } from "./lists.ts";
import type { Estimate } from "./statistics.ts";

type List = readonly number[];

export interface Fit {
  /** One for each power. */
  coefficients: number[];
  /** Their standard uncertainties, if the points scatter by 1. */
  spreads: number[];
  residuals: number[];
  /** The sum of the squared residuals. */
  squares: number;
  /** Degrees of freedom. */
  freedom: number;
}

const inner = (a: List, b: List): number => a.reduce((sum, x, at) => sum + x * (b[at] ?? 0), 0);
const plus = (a: List, b: List, factor: number): number[] =>
  a.map((x, at) => x + factor * (b[at] ?? 0));

/** A sum of these powers of x, by modified Gram–Schmidt. Undefined unless the points fix it. */
export function fitPowers(xs: List, ys: List, powers: List): Fit | undefined {
  const basis: [column: List, makeUp: List][] = [];
  let [residuals, coefficients, spreads] = [[...ys], powers.map(() => 0), powers.map(() => 0)];
  for (const power of powers) {
    let column = xs.map((x) => x ** power);
    let makeUp = powers.map((each) => Number(each === power));
    const whole = inner(column, column);
    for (const [other, itsMakeUp] of basis) {
      const share = inner(column, other);
      [column, makeUp] = [plus(column, other, -share), plus(makeUp, itsMakeUp, -share)];
    }
    const size = Math.sqrt(inner(column, column));
    if (!(size > 1e-12 * Math.sqrt(whole))) return undefined;
    [column, makeUp] = [column.map((x) => x / size), makeUp.map((x) => x / size)];
    basis.push([column, makeUp]);
    const share = inner(residuals, column);
    residuals = plus(residuals, column, -share);
    coefficients = plus(coefficients, makeUp, share);
    spreads = spreads.map((spread, at) => Math.hypot(spread, makeUp[at] ?? 0));
  }
  const freedom = xs.length - powers.length;
  return { coefficients, spreads, residuals, squares: inner(residuals, residuals), freedom };
}

/** The coefficients, with uncertainties from the residuals. With no point to spare, those are NaN. */
export function estimatesOf({ coefficients, spreads, squares, freedom }: Fit): Estimate[] {
  const scatter = freedom > 0 ? Math.sqrt(squares / freedom) : NaN;
  return coefficients.map((value, at) => ({ value, uncertainty: scatter * (spreads[at] ?? 0) }));
}

/** R²: the share of the variance of y that a fit explains. */
export function qualityOf({ squares }: Fit, ys: List): number {
  const mean = total(ys) / ys.length;
  const variation = total(ys.map((y) => (y - mean) ** 2));
  return variation > ys.length * (1e-12 * mean) ** 2 ? 1 - squares / variation : 1;
}

/** Under the straight pieces that join the points, whose x must be in order. */
export function areaUnder(xs: List, ys: List): number {
  const strip = (x: number, at: number): number =>
    ((x - (xs[at] ?? 0)) * ((ys[at] ?? 0) + (ys[at + 1] ?? 0))) / 2;
  return total(xs.slice(1).map(strip));
}
