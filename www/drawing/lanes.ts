// In a head-on impact all the arrows would lie on one line, so each is set aside in a lane.

import { cross, length, scale } from "../base/maths/vector.ts";
import type { Vector } from "../engine/types.ts";
import type { Encounter, Mover, Phase } from "../model/quantities/encounter.ts";

/** In pixels. */
const LANE_WIDTH = 13;

export function isHeadOn({ movers, contacts }: Encounter): boolean {
  const [{ normal }] = contacts;
  const isAlongNormal = ({ before }: Mover): boolean =>
    Math.abs(cross(before, normal)) <= 0.02 * length(before);
  const isInLine = contacts.every((contact) => Math.abs(cross(contact.normal, normal)) <= 0.02);
  return movers.length > 1 && isInLine && movers.every(isAlongNormal);
}

export function laneOf(encounter: Encounter, body: number, phase: Phase): Vector {
  const index = encounter.movers.findIndex(({ id }) => id === body);
  if (index < 0 || !isHeadOn(encounter)) return [0, 0];
  const [x, y] = encounter.contacts[0].normal;
  const upwards = scale([-y, -x], x < 0 ? -1 : 1);
  return scale(upwards, (phase === "before" ? 1 : -1) * (index % 2 === 0 ? 2 : 1) * LANE_WIDTH);
}
