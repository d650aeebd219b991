import type { Scene } from "../api/types.ts";
import { boundsOf, extent, length, roundDown, sizeOf, ZERO } from "../maths/vector.ts";

/** Real seconds that the fastest disc may take to cross the scene, and that it gets otherwise. */
const CROSSING = { least: 0.1, most: 300, chosen: 2 };

/** The preferred speed of play, unless that is hopeless, as for a bullet or for two planets. */
export function watchableSpeed({ bodies, box, gravity }: Scene, preferred: number): number {
  const size = Math.max(...sizeOf(box ?? boundsOf(bodies.flatMap(extent))));
  const falling = Math.sqrt(length(gravity ?? ZERO) * size);
  const crossing =
    size / Math.max(falling, ...bodies.map(({ velocity }) => length(velocity ?? ZERO)));
  const seconds = crossing / preferred;
  const isHopeless = seconds < CROSSING.least || seconds > CROSSING.most;
  return isHopeless && crossing > 0 && crossing < Infinity
    ? roundDown(crossing / CROSSING.chosen)
    : preferred;
}
