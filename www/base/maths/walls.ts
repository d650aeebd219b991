// Straight and round walls, as the page draws and measures them.
import type { AnyWall, Vector, VectorInput, Wall } from "../../engine/types.ts";
import { indices, neighbours } from "./lists.ts";
import { add, distance, fromPolar, nearestOnSegment } from "./vector.ts";

const PIECES_IN_CIRCLE = 120;
const DEGREES = 180 / Math.PI;

export const isSegment = (wall: AnyWall): wall is Wall => !("centre" in wall);

/** Its ends, or for a round wall enough points to look smooth. */
export function outlineOf(wall: AnyWall): VectorInput[] {
  if (isSegment(wall)) return [wall.from, wall.to];
  const { centre, radius } = wall;
  const [start, end] = [wall.start ?? 0, wall.end ?? 2 * Math.PI];
  const sweep = ((((end - start) * DEGREES) % 360) + 360) % 360 || 360;
  const pieces = Math.ceil((PIECES_IN_CIRCLE * sweep) / 360);
  return arcOf(centre, radius, start * DEGREES, sweep, pieces);
}

/** Points along an arc. Its angles are in degrees. */
export function arcOf(
  centre: VectorInput,
  radius: number,
  from: number,
  sweep: number,
  pieces = 16,
): Vector[] {
  return indices(pieces + 1).map((at) =>
    add(centre, fromPolar(radius, from + (sweep * at) / pieces)),
  );
}

export function lengthOfWall(wall: AnyWall): number {
  return neighbours(outlineOf(wall)).reduce((sum, ends) => sum + distance(...ends), 0);
}

export function distanceToWall(point: VectorInput, wall: AnyWall): number {
  const nearest = neighbours(outlineOf(wall)).map((ends) => nearestOnSegment(point, ...ends));
  return Math.min(...nearest.map((each) => distance(point, each)));
}
