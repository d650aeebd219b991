// What a reader may not know. `Shown` leaves it out, so no view has to.

import type { Motion } from "../../base/maths/frame.ts";
import type { Vector } from "../../engine/types.ts";
import type { OverlayName } from "../format/names.ts";
import { type Encounter, withoutOutcome } from "../quantities/encounter.ts";

export interface Policy {
  /** The ids of the bodies. */
  masses: ReadonlySet<number>;
  velocities: ReadonlySet<number>;
  /** Those whose velocity is secret only once time runs. */
  laterVelocities: ReadonlySet<number>;
  spins: ReadonlySet<number>;
  /** Those whose angle is secret from the start. */
  tilts: ReadonlySet<number>;
  /** Those whose place is secret once time runs. */
  laterPositions: ReadonlySet<number>;
  /** Whether lengths are, so that the figure can have no scale. */
  lengths: boolean;
  restitution: boolean;
  /** The sums over all the discs. */
  totals: boolean;
  /** All that the run leads to. It can be watched, but not read. */
  results: boolean;
  /** The `stemOf` each quantity that is hidden at every moment. */
  names: ReadonlySet<string>;
}

export const ALL_OPEN: Policy = {
  ...{ masses: new Set(), velocities: new Set(), laterVelocities: new Set() },
  ...{ spins: new Set(), tilts: new Set(), laterPositions: new Set(), names: new Set() },
  ...{ lengths: false, restitution: false, totals: false, results: false },
};

const UNKNOWN: Vector = [NaN, NaN];

/** `time` and `hasChanged` say whether the run has begun, and whether it has changed any velocity. */
export function isVelocitySecret(
  policy: Policy,
  body: number,
  time: number,
  hasChanged: boolean,
): boolean {
  const isLater = (time > 0 && policy.laterVelocities.has(body)) || (hasChanged && policy.results);
  return isLater || policy.velocities.has(body);
}

export function discUnder<Disc extends Motion>(
  policy: Policy,
  id: number,
  disc: Disc,
  time: number,
  hasChanged: boolean,
): Disc {
  const isSecret = isVelocitySecret(policy, id, time, hasChanged);
  const hasMoved = (policy.results && hasChanged) || (time > 0 && policy.laterPositions.has(id));
  return {
    ...disc,
    ...(policy.spins.has(id) && { spin: NaN }),
    ...(policy.masses.has(id) && { mass: NaN }),
    ...(isSecret && { velocity: UNKNOWN, spin: NaN }),
    ...((policy.lengths || hasMoved) && { position: UNKNOWN }),
  };
}

export function encounterUnder(policy: Policy, encounter: Encounter): Encounter {
  const isSecret = (body: number): boolean => isVelocitySecret(policy, body, Infinity, true);
  const ids = encounter.movers.map(({ id }) => id);
  const known = ids.some(isSecret) ? withoutOutcome(encounter, isSecret) : encounter;
  const movers = known.movers.map((mover) => ({
    ...mover,
    ...(policy.masses.has(mover.id) && { mass: NaN }),
    ...(policy.velocities.has(mover.id) && { before: UNKNOWN }),
    ...(policy.spins.has(mover.id) && { spin: { before: NaN, after: NaN } }),
  }));
  const contacts = known.contacts.map((contact) => ({
    ...contact,
    ...(policy.restitution && { restitution: NaN }),
  }));
  const hasRecord = policy.masses.size === 0 && policy.spins.size === 0 && !policy.restitution;
  return { ...known, movers, contacts, record: hasRecord ? known.record : undefined } as never;
}

export function overlaysUnder(
  policy: Policy,
  overlays: readonly OverlayName[],
): readonly OverlayName[] {
  const telling = policy === ALL_OPEN ? [] : ["momentum", "momentum-diagram", "impulse"];
  if (policy.masses.size > 0) telling.push("centre-of-mass");
  if (policy.velocities.size > 0) telling.push("impact", "components");
  if (policy.lengths) telling.push("grid");
  return overlays.filter((name) => !telling.includes(name));
}
