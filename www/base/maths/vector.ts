// Plane geometry.
import type { Vector, VectorInput } from "../../engine/types.ts";
import { clamp } from "./rounding.ts";

export const ZERO: VectorInput = [0, 0];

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

/** The same turn, from −180 to 180 degrees. */
export const shortestTurn = (angle: number): number => angle - 360 * Math.round(angle / 360);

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
