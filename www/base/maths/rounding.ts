import type { Vector, VectorInput } from "../../engine/types.ts";

/** The engine solves impacts to this share of the speeds in them. */
const NOISE = 1e-12;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The largest of 1, 2 or 5 times a power of ten that is at most `value`. */
export function roundDown(value: number): number {
  const exponent = Math.floor(Math.log10(value) + 1e-12);
  const leading = value / 10 ** exponent + 1e-9;
  return Number(`${leading >= 5 ? 5 : leading >= 2 ? 2 : 1}e${exponent}`);
}

/** To the nearest multiples of a round step, with no stray digits such as 0.30000000000000004. */
export function roundTo(vector: VectorInput, step: number, round = Math.round): Vector {
  return vector.map((value) => asTyped(round(value / step) * step) + 0) as Vector;
}

/** To fourteen digits, which gives a value back as it was typed. */
export const asTyped = (value: number): number => Number(value.toPrecision(14));

/** To twelve digits, which clears the rounding that a few steps of arithmetic leave. */
export const withoutStrayDigits = (value: number): number => Number(value.toPrecision(12));

/** Zero in place of a value that is only rounding beside the `typical` one of its kind. */
export function withoutNoise(value: number, typical: number): number {
  return Math.abs(value) <= NOISE * typical ? 0 : value;
}

export function vectorWithoutNoise([x, y]: VectorInput, typical: number): Vector {
  return [withoutNoise(x, typical), withoutNoise(y, typical)];
}
