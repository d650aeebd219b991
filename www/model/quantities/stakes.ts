// How large each outcome of an impact could be, and so which values of it are zero.

import { distance, length, ZERO } from "../../base/maths/vector.ts";
import type { Doc } from "../document/document.ts";
import type { Encounter, Mover } from "./encounter.ts";

/** An outcome, as far as its size goes. */
interface Asked {
  kind: string;
  body: number | undefined;
  part: string | undefined;
}

/** The size of such outcomes in this impact. It is zero for those that are exact, such as a count. */
export function stakeOf(encounter: Encounter, { kind, body, part }: Asked): number {
  if (part === "angle" || kind === "deflection" || kind === "sweep") return 1;
  const { movers } = encounter;
  const energies = movers.map((each) => 0.5 * each.mass * speedAtStake(encounter, each) ** 2);
  // A fly that hits a lorry can lose only its own energy.
  if (kind === "lost") return Math.min(...energies);
  const mover = movers.find(({ id }) => id === body);
  if (!mover) return kind.startsWith("K-") ? Math.max(...energies) : 0;
  const speed = speedAtStake(encounter, mover);
  const jolts = movers.map(({ mass, before, after = ZERO }) => mass * distance(before, after));
  const stakes: Record<string, number> = {
    u: speed,
    v: speed,
    "v-change": speed,
    "p-after": mover.mass * speed,
    "p-change": Math.max(...jolts),
    "K-after": 0.5 * mover.mass * speed ** 2,
    spin: speed / mover.radius,
    approach: mover.radius,
    travel: mover.radius,
    turnback: mover.radius,
    rise: mover.radius,
    "travel-time": length(mover.before) && mover.radius / speed,
  };
  return stakes[kind] ?? 0;
}

/** Zero in place of what is only left over from the run. Energies and heights go with a speed's square. */
export function withoutResidue(value: number, stake: number, { kind }: Asked): number {
  const share = /^(K-|rise|travel$)/.test(kind) ? RESIDUE ** 2 : RESIDUE;
  return Math.abs(value) <= share * stake ? 0 : value;
}

/** The power of a disc's speed that an outcome goes with. */
export function speedPowerOf({ kind, part, body = -1 }: Asked, { scene }: Doc): number {
  if (part === "angle") return 0;
  const isSlowed =
    (scene.bodies[body]?.deceleration ?? scene.deceleration) || length(scene.gravity ?? ZERO);
  if (kind === "travel") return isSlowed ? 2 : 0;
  if (kind === "travel-time") return isSlowed ? 1 : -1;
  return /^(K-|lost|rise)/.test(kind) ? 2 : Number(/^([uv]$|p-|impulse|spin|turnback)/.test(kind));
}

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
