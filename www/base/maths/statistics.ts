// Measured values and their standard uncertainties.

import { replaced, total } from "./lists.ts";
import { fingerprint } from "./text.ts";

export interface Estimate {
  value: number;
  /** One standard deviation. NaN if it is not known. */
  uncertainty: number;
}

/** The value that a `share` of them lie below. Zero if there are none. */
export function quantile(values: readonly number[], share = 0.5): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;
}

export const spanOf = (values: readonly number[]): number =>
  Math.max(...values) - Math.min(...values);

/** With its standard error. */
export function meanWithError(values: readonly number[]): Estimate {
  const { length } = values;
  const value = total(values) / length;
  const squares = total(values.map((each) => (each - value) ** 2));
  return { value, uncertainty: Math.sqrt(squares / (length - 1) / length) };
}

/** A function of independent inputs, with their uncertainties carried through it to first order. */
export function propagate(
  inputs: readonly Estimate[],
  compute: (values: readonly number[]) => number,
): Estimate {
  const values = inputs.map(({ value }) => value);
  const value = compute(values);
  const shares = inputs.map((input, at) =>
    input.uncertainty
      ? 1e3 * (compute(replaced(values, at, input.value + 1e-3 * input.uncertainty)) - value)
      : 0,
  );
  return { value, uncertainty: Math.hypot(...shares) };
}

/** From 0 up to 1. Texts that are alike get values that are not. */
export function chance(text: string): number {
  let bits = fingerprint(text);
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A draw from the standard normal distribution, by Box and Muller. */
export function normalChance(text: string): number {
  const size = Math.sqrt(-2 * Math.log(1 - chance(`size ${text}`)));
  return size * Math.cos(2 * Math.PI * chance(`turn ${text}`));
}
