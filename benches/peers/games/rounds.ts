import type { Rival } from "./contests.ts";

const MOST_ROUNDS = 3;
/** Once an engine has had so long, no further round starts. */
const REPEAT_FOR_MS = 2000;
/** The targets compare these two, so a slower third does not cost them their repeats. */
const COMPARED: Rival[] = ["carom", "box2d3"];

/** From each engine's first run. All get as many, since the best of more runs is a lower time. */
export function roundsFor(rivals: Rival[], firstMs: number[]): number {
  const compared = firstMs.filter((_, index) => COMPARED.includes(rivals[index] as Rival));
  const slowest = Math.max(...(compared.length > 0 ? compared : firstMs));
  return Math.min(MOST_ROUNDS, 1 + Math.floor(REPEAT_FOR_MS / slowest));
}
