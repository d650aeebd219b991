// The peers have no hollow shapes, so a drum is made of capsules.
import type { Vector } from "../../../dist/carom.js";

const STAVES = 64;
export const STAVE_RADIUS = 0.3;

/** The ends of each capsule's axis, from the centre of a drum with this inner radius. */
export function staves(inner: number): [Vector, Vector][] {
  const corner = (index: number): Vector => {
    const [radius, angle] = [inner + STAVE_RADIUS, (2 * Math.PI * index) / STAVES];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  };
  return Array.from({ length: STAVES }, (_, index) => [corner(index), corner(index + 1)]);
}
