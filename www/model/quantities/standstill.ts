// Tells a disc that has stopped from one that is slow.
import { length, ZERO } from "../../base/maths/vector.ts";
import type { Encounter, Mover } from "./encounter.ts";

/** Swings on strings are followed to some 1e-8 of their speed, so less than this share is nothing. */
export const RESIDUE = 1e-6;

/** The most speed that an impact has to give this disc. For a very heavy one, that is very little. */
export function speedAtStake({ movers }: Encounter, { mass }: Mover): number {
  const speedOf = ({ before, after = [0, 0] }: Mover): number =>
    Math.max(length(before), length(after));
  const momentum = Math.max(...movers.map((mover) => mover.mass * speedOf(mover)));
  return Math.min(Math.max(...movers.map(speedOf)), momentum / mass);
}

/** A disc's speed before or after an impact, with zero for what is only left over from the run. */
export function trueSpeed(encounter: Encounter, mover: Mover, phase: "before" | "after"): number {
  const speed = length(mover[phase] ?? ZERO);
  return speed > RESIDUE * speedAtStake(encounter, mover) ? speed : 0;
}
