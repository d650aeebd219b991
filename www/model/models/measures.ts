// Counting and averaging over what the engine gives.

import { countIn, positionIn } from "../../base/maths/frame.ts";
import { sizeOf } from "../../base/maths/rectangle.ts";
import { distance } from "../../base/maths/vector.ts";
import { lengthOfWall } from "../../base/maths/walls.ts";
import type { AnyWall, Collision, Rectangle } from "../../engine/types.ts";
import type { ReadingContext } from "./model.ts";

/** kT in joules, of a scene that is all one gas. */
export const temperatureIn = ({ totals, frame }: ReadingContext<never>): number =>
  totals.kinetic / countIn(frame);

/** The median distance from each of the first `count` bodies to the next. */
export function neighbourSeparation(frame: Float64Array, count: number): number {
  const distances = Float64Array.from({ length: Math.max(0, count - 1) }, (_, body) =>
    distance(positionIn(frame, body), positionIn(frame, body + 1)),
  );
  return distances.sort()[distances.length >> 1] ?? 0;
}

export function bouncesByBall(collisions: readonly Collision[], count: number): number[] {
  const bounces: number[] = Array(count).fill(0);
  for (const { a } of collisions) if (a.id < count) bounces[a.id] = (bounces[a.id] ?? 0) + 1;
  return bounces;
}

/** How many bodies are in each of the equal columns of a region. */
export function binCounts(frame: Float64Array, { min, max }: Rectangle, bins: number): number[] {
  const counts: number[] = Array(bins).fill(0);
  for (let body = 0; body < countIn(frame); body++) {
    const [x, y] = positionIn(frame, body);
    const bin = Math.floor((bins * (x - min[0])) / (max[0] - min[0]));
    if (y < max[1] && bin >= 0 && bin < bins) counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return counts;
}

export function moments(values: readonly number[], counts: readonly number[]) {
  const sum = (term: (value: number) => number): number =>
    values.reduce((total, value, index) => total + term(value) * (counts[index] ?? 0), 0);
  const total = sum(() => 1);
  const mean = sum((value) => value) / total;
  return { total, mean, variance: sum((value) => (value - mean) ** 2) / total };
}

/** The length that discs can press on: the box, less its corners, and both sides of each wall. */
export function lengthPressed(
  box: Rectangle | null | undefined,
  walls: readonly (AnyWall | undefined)[],
  radius: number,
): number {
  const [width, height] = box ? sizeOf(box) : [0, 0];
  const ofBox = box ? 2 * (width + height) - 8 * radius : 0;
  return walls.reduce((sum, wall) => sum + (wall ? 2 * lengthOfWall(wall) : 0), ofBox);
}
