import type { Rectangle, Vector, VectorInput } from "../../engine/types.ts";
import { add, scale, subtract } from "./vector.ts";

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

export function shifted({ min, max }: Rectangle, by: VectorInput): Rectangle {
  return { min: add(min, by), max: add(max, by) };
}

export function contains({ min, max }: Rectangle, [x, y]: VectorInput): boolean {
  return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
}

/** The corners of the square round a disc. */
export function extent({ position, radius }: { position: VectorInput; radius: number }): Vector[] {
  return [subtract(position, [radius, radius]), add(position, [radius, radius])];
}
