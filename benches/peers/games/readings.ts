// What is read off an engine's bodies to judge it, in the same way for all.
import type { Scene } from "../../../dist/carom.js";
import { deepestOverlap, toState } from "../adapter.ts";
import type { Seen } from "./games.ts";

/** For rods of one size. Those that have not crossed are nearest at an end of one of them. */
function overlapOfRods(rods: Seen[]): number {
  const depth = (
    { position: [x, y], length = 0, angle = 0, radius }: Seen,
    other: Seen,
    end: number,
  ) => {
    const [turn, reach] = [other.angle ?? 0, (end * (other.length ?? 0)) / 2];
    const [dx, dy] = [
      other.position[0] + reach * Math.cos(turn) - x,
      other.position[1] + reach * Math.sin(turn) - y,
    ];
    const beyond = Math.max(Math.abs(dx * Math.cos(angle) + dy * Math.sin(angle)) - length / 2, 0);
    return (
      1 + (other.radius - Math.hypot(beyond, dy * Math.cos(angle) - dx * Math.sin(angle))) / radius
    );
  };
  let deepest = 0;
  for (const rod of rods) {
    const reach = (rod.length ?? 0) + 2 * rod.radius;
    for (const other of rods) {
      if (other === rod || Math.abs(other.position[0] - rod.position[0]) > reach) continue;
      deepest = Math.max(deepest, depth(rod, other, -1), depth(rod, other, 1));
    }
  }
  return deepest;
}

/** In radii. A string's stretch counts as one. */
export function worstOverlap(bodies: Seen[], { strings = [] }: Scene): number {
  if (bodies.some((body) => body.length)) return overlapOfRods(bodies);
  const stretches = strings.map(({ between, length }) => {
    const [a, b] = between?.map((id) => bodies[id]) ?? [];
    if (!a || !b) return 0;
    return (
      (Math.hypot(a.position[0] - b.position[0], a.position[1] - b.position[1]) - length) / a.radius
    );
  });
  return Math.max(deepestOverlap({ bodies }, bodies.map(toState)), ...stretches);
}

/** Of motion and height, in joules. It leaves out spin and springs. */
export function energy(bodies: Seen[], { gravity: [gx, gy] = [0, 0] }: Scene): number {
  const own = ({ mass, position: [x, y], velocity: [u, v] }: Seen) =>
    mass * ((u * u + v * v) / 2 - gx * x - gy * y);
  return bodies.reduce((sum, body) => (body.fixed ? sum : sum + own(body)), 0);
}
