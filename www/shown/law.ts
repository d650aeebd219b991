// The steps of the law for two bodies, as the engine takes them.
import { collide } from "../api/collide.ts";
import type { Impact } from "../api/types.ts";
import { distance, length, scale, withoutNoise } from "../maths/vector.ts";
import type { Encounter, Mover } from "./encounter.ts";

/** A velocity along n and along t. */
export interface Parts {
  n: number;
  t: number;
}

export interface Law {
  tangent: Impact["tangent"];
  /** For each mover in turn. */
  before: Parts[];
  /** Undefined while the outcome is hidden. */
  outcome: { after: Parts[]; impulse: number; energyLost: number } | undefined;
}

/** Undefined if the law does not describe the encounter. */
export function lawOf({
  kind,
  movers,
  contacts: [{ normal, restitution, obstacleVelocity, kind: cause }],
}: Encounter): Law | undefined {
  if (kind !== "single" && kind !== "parting") return undefined;
  if (cause === "burst" || cause === "pocket") return undefined;
  const [first, second] = movers;
  const motion = ({ mass, before }: Mover) => ({ mass, velocity: before });
  // A wall acts as a fixed circle would. The law needs only the normal, so unit discs stand in.
  const impact = collide(
    { position: [0, 0], radius: 1, ...motion(first) },
    {
      position: scale(normal, 2),
      radius: 1,
      ...(second ? motion(second) : { fixed: true, velocity: obstacleVelocity }),
    },
    restitution,
  );
  // In a pile, lasting contacts push too.
  const fastest = Math.max(length(impact.u1), length(impact.u2));
  if (first.after && distance(first.after, impact.v1) > 1e-6 * fastest) return undefined;
  const partsOf = (letter: "u" | "v"): Parts[] =>
    movers.map((_, index) => {
      const place = index === 0 ? 1 : 2;
      const size = Math.max(length(impact[`u${place}`]), length(impact[`${letter}${place}`]));
      const [n, t] = [impact[`${letter}${place}n`], impact[`${letter}${place}t`]];
      return { n: withoutNoise(n, size), t: withoutNoise(t, size) };
    });
  const { tangent, impulse, energyLost } = impact;
  return {
    tangent,
    before: partsOf("u"),
    outcome: first.after && { after: partsOf("v"), impulse, energyLost },
  };
}
