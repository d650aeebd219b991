// Plane geometry and rounding.
import type { Rectangle, Vector, VectorInput } from "../../engine/types.ts";

export const ZERO: VectorInput = [0, 0];
/** The engine solves impacts to this share of the speeds in them. */
const NOISE = 1e-12;

export const add = (a: VectorInput, b: VectorInput): Vector => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: VectorInput, b: VectorInput): Vector => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: VectorInput, factor: number): Vector => [a[0] * factor, a[1] * factor];
export const dot = (a: VectorInput, b: VectorInput): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: VectorInput, b: VectorInput): number => a[0] * b[1] - a[1] * b[0];
export const length = (a: VectorInput): number => Math.hypot(a[0], a[1]);
export const distance = (a: VectorInput, b: VectorInput): number => length(subtract(a, b));
export const perpendicular = (a: VectorInput): Vector => [-a[1], a[0]];

/** The point reached from `start` after `amount` times `direction`. */
export function along(start: VectorInput, direction: VectorInput, amount: number): Vector {
  return [start[0] + direction[0] * amount, start[1] + direction[1] * amount];
}

/** The zero vector has no direction, and gets that of the x axis. */
export function unit(a: VectorInput): Vector {
  const size = length(a);
  return size > 0 ? [a[0] / size, a[1] / size] : [1, 0];
}

/** The direction from the x axis, from −180 to 180. */
export function degrees(a: VectorInput): number {
  return (Math.atan2(a[1], a[0]) * 180) / Math.PI;
}

export function degreesBetween(a: VectorInput, b: VectorInput): number {
  return Math.abs(degrees([dot(a, b), cross(a, b)]));
}

export function fromPolar(size: number, angleInDegrees: number): Vector {
  const radians = (angleInDegrees * Math.PI) / 180;
  const direction: Vector = [Math.cos(radians), Math.sin(radians)];
  // cos 90° must be 0 and not 6e-17, or a shot straight up would drift.
  const isOnAxis = angleInDegrees % 90 === 0;
  const exact = (part: number): number => size * (isOnAxis ? Math.round(part) : part) + 0;
  return [exact(direction[0]), exact(direction[1])];
}

export function nearestOnSegment(point: VectorInput, from: VectorInput, to: VectorInput): Vector {
  const span = subtract(to, from);
  const fraction = dot(subtract(point, from), span) / (dot(span, span) || 1);
  return along(from, span, clamp(fraction, 0, 1));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function boundsOf(points: Iterable<VectorInput>): Rectangle {
  const min: Vector = [Infinity, Infinity];
  const max: Vector = [-Infinity, -Infinity];
  for (const point of points) {
    for (const axis of [0, 1] as const) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

export const sizeOf = ({ min, max }: Rectangle): Vector => subtract(max, min);
export const centreOf = ({ min, max }: Rectangle): Vector => scale(add(min, max), 0.5);

/** Grown on every side by a fraction of its longer side. */
export function padded(rectangle: Rectangle, fraction: number): Rectangle {
  const margin = fraction * Math.max(...sizeOf(rectangle));
  return {
    min: subtract(rectangle.min, [margin, margin]),
    max: add(rectangle.max, [margin, margin]),
  };
}

export function contains({ min, max }: Rectangle, [x, y]: VectorInput): boolean {
  return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
}

/** The largest of 1, 2 or 5 times a power of ten that is at most `value`. */
export function roundDown(value: number): number {
  const exponent = Math.floor(Math.log10(value) + 1e-12);
  const leading = value / 10 ** exponent + 1e-9;
  return Number(`${leading >= 5 ? 5 : leading >= 2 ? 2 : 1}e${exponent}`);
}

/** Zero in place of a value that is only rounding beside the `typical` one of its kind. */
export function withoutNoise(value: number, typical: number): number {
  return Math.abs(value) <= NOISE * typical ? 0 : value;
}

export function vectorWithoutNoise([x, y]: VectorInput, typical: number): Vector {
  return [withoutNoise(x, typical), withoutNoise(y, typical)];
}

/** To the nearest multiples of a round step, with no stray digits such as 0.30000000000000004. */
export function roundTo(vector: VectorInput, step: number, round = Math.round): Vector {
  return vector.map((value) => Number((round(value / step) * step).toPrecision(14)) + 0) as Vector;
}

/** The corners of the square round a disc. */
export function extent({ position, radius }: { position: VectorInput; radius: number }): Vector[] {
  return [subtract(position, [radius, radius]), add(position, [radius, radius])];
}

export function shifted({ min, max }: Rectangle, by: VectorInput): Rectangle {
  return { min: add(min, by), max: add(max, by) };
}
