// How large each outcome of an impact could be, and so which values of it are zero.

import { distance, length, ZERO } from "../../base/maths/vector.ts";
import type { Doc } from "../document/document.ts";
import type { Encounter } from "./encounter.ts";
import { RESIDUE, speedAtStake } from "./standstill.ts";

/** An outcome, as far as its size goes. */
interface Asked {
  kind: string;
  body: number | undefined;
  part: string | undefined;
}

/** The size of such outcomes in this impact. It is zero for those that are exact, such as a count. */
export function stakeOf(encounter: Encounter, { kind, body, part }: Asked): number {
  if (part === "angle" || kind === "deflection") return 1;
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
  return /^(K-|lost|rise)/.test(kind) ? 2 : Number(/^([uv]$|p-|impulse|spin)/.test(kind));
}
