// The steps of the law for two bodies, as the engine takes them.

import { withoutNoise } from "../../base/maths/rounding.ts";
import { cross, distance, length, scale, subtract } from "../../base/maths/vector.ts";
import { collide } from "../../engine/collide.ts";
import type { Impact } from "../../engine/types.ts";
import { type Encounter, hasLever, type Mover } from "../quantities/encounter.ts";

/** A velocity along n and along t. */
export interface Parts {
  n: number;
  t: number;
}

type Result = "impulse" | "energyLost" | "tangentialMass" | "tangentialImpulse";

export interface Law {
  tangent: Impact["tangent"];
  /** For each mover in turn. */
  before: Parts[];
  /** Undefined while the outcome is hidden. */
  outcome: ({ after: Parts[] } & Pick<Impact, Result>) | undefined;
}

/** Undefined if the law does not describe the encounter. */
export function lawOf(encounter: Encounter): Law | undefined {
  if (hasLever(encounter)) return undefined;
  const { kind, movers } = encounter;
  const [contact] = encounter.contacts;
  const { normal, restitution, friction, tangentialRestitution, obstacleVelocity, slip } = contact;
  if (kind !== "single" && kind !== "parting") return undefined;
  if (contact.kind === "burst" || contact.kind === "pocket" || contact.stuck) return undefined;
  const [first, second] = movers;
  const disc = ({ mass, radius, inertiaFactor, before, spin }: Mover) => ({
    ...{ mass, radius, inertiaFactor },
    velocity: before,
    spin: spin.before,
  });
  // A wall acts as a fixed circle would whose surface moves as fast.
  const sliding = cross(normal, subtract(first.before, obstacleVelocity));
  const spin = friction && (slip - sliding) / first.radius - first.spin.before;
  const other = second
    ? disc(second)
    : { fixed: true, radius: first.radius, velocity: obstacleVelocity, spin };
  const impact = collide(
    { position: [0, 0], ...disc(first) },
    { position: scale(normal, first.radius + other.radius), ...other },
    { restitution, friction, tangentialRestitution },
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

  return {
    tangent: impact.tangent,
    before: partsOf("u"),
    outcome: first.after && { ...impact, after: partsOf("v") },
  };
}
