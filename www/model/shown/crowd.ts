// Averages over a crowd.

import { positionIn, speedIn } from "../../base/maths/frame.ts";
import { distance } from "../../base/maths/vector.ts";
import type { Group, Shown } from "./shown.ts";

function meanOver(
  { start, count }: Group,
  masses: Float64Array,
  term: (body: number) => number,
): number {
  let [sum, moving] = [0, 0];
  for (let body = start; body < start + count; body++) {
    if (!masses[body]) continue;
    sum += term(body);
    moving++;
  }
  return sum / moving;
}

/** kT in joules, which in two dimensions is a disc's mean kinetic energy. */
export function temperatureOf(group: Group, frame: Float64Array, masses: Float64Array): number {
  const energy = (body: number) => 0.5 * (masses[body] as number) * speedIn(frame, body) ** 2;
  return meanOver(group, masses, energy);
}

export function meanMassOf(group: Group, masses: Float64Array): number {
  return meanOver(group, masses, (body) => masses[body] as number);
}

export function meanSquareDisplacement(group: Group, frame: Float64Array, shown: Shown): number {
  const way = (body: number) =>
    distance(positionIn(frame, body), positionIn(shown.startFrame, body));
  return meanOver(group, shown.masses, (body) => way(body) ** 2);
}

/** How many of a group's moving discs fall in each of so many equal ranges of a measure. */
export function countInBins(
  { start, count }: Group,
  masses: Float64Array,
  bins: number,
  shareOfRange: (body: number) => number,
): number[] {
  const counts: number[] = Array(bins).fill(0);
  for (let body = start; body < start + count; body++) {
    const bin = Math.floor(bins * shareOfRange(body));
    if (masses[body] && bin >= 0 && bin < bins) counts[bin] = (counts[bin] as number) + 1;
  }
  return counts;
}
