// Who takes part in an encounter, and where their arrows go.
import type { CollisionBody, Vector } from "../api/types.ts";
import type { Encounter } from "./figure-state.ts";
import { cross, length, scale } from "./vector.ts";

const LANE_WIDTH = 13;

export function movingIn({ a, b }: Encounter): CollisionBody[] {
  return b && !b.fixed ? [a, b] : [a];
}

export function isHeadOn(encounter: Encounter): boolean {
  const bodies = movingIn(encounter);
  const isAlongNormal = ({ before }: CollisionBody): boolean =>
    Math.abs(cross(before, encounter.normal)) <= 0.02 * length(before);
  return bodies.length === 2 && bodies.every(isAlongNormal);
}

/** In a head-on impact all four arrows would lie on one line, so each is set aside, in pixels. */
export function laneOf(encounter: Encounter, body: number, phase: "before" | "after"): Vector {
  const index = movingIn(encounter).findIndex(({ id }) => id === body);
  if (index < 0 || !isHeadOn(encounter)) return [0, 0];
  const [x, y] = encounter.normal;
  const upwards = scale([-y, -x], x < 0 ? -1 : 1);
  return scale(upwards, (phase === "before" ? 1 : -1) * (index === 0 ? 2 : 1) * LANE_WIDTH);
}
