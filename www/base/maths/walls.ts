// Straight and round walls, as the page draws and measures them.
import type { AnyWall, Vector, VectorInput, Wall } from "../../engine/types.ts";
import { indices } from "./lists.ts";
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
  return indices(pieces + 1).map(
    (piece): Vector => add(centre, fromPolar(radius, start * DEGREES + (sweep * piece) / pieces)),
  );
}

function piecesOf(wall: AnyWall): [VectorInput, VectorInput][] {
  const points = outlineOf(wall);
  return points.slice(1).map((point, index) => [points[index] as VectorInput, point]);
}

export function lengthOfWall(wall: AnyWall): number {
  return piecesOf(wall).reduce((sum, ends) => sum + distance(...ends), 0);
}

export function distanceToWall(point: VectorInput, wall: AnyWall): number {
  return Math.min(
    ...piecesOf(wall).map((ends) => distance(point, nearestOnSegment(point, ...ends))),
  );
}
