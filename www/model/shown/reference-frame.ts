// What someone sees who moves with the centre of mass.

import {
  countIn,
  type Motion,
  positionIn,
  velocityIn,
  weightedMean,
} from "../../base/maths/frame.ts";
import { vectorWithoutNoise, withoutNoise } from "../../base/maths/rounding.ts";
import { cross, dot, length, subtract, ZERO } from "../../base/maths/vector.ts";
import type { Collision, CollisionBody, Totals, Vector, VectorInput } from "../../engine/types.ts";
import { FRAME_STRIDE } from "../../engine/world.ts";
import type { Disc, Encounter } from "../quantities/encounter.ts";
import type { Run } from "../run/run.ts";

const relative = (value: VectorInput, origin: VectorInput): Vector =>
  vectorWithoutNoise(subtract(value, origin), length(origin));

export function frameFrom(frame: Float64Array, { position, velocity }: Motion): Float64Array {
  const seen = frame.slice();
  for (let body = 0; body < countIn(frame); body++) {
    const place = relative(positionIn(frame, body), position);
    seen.set([...place, ...relative(velocityIn(frame, body), velocity)], body * FRAME_STRIDE);
  }
  return seen;
}

export function recordFrom(record: Collision, { position, velocity }: Motion): Collision {
  const seen = (body: CollisionBody): CollisionBody => ({
    ...body,
    position: relative(body.position, position),
    before: relative(body.before, velocity),
    after: relative(body.after, velocity),
  });
  const { a, b, point, wallVelocity } = record;
  const moved = { ...record, a: seen(a), b: b && seen(b), point: relative(point, position) };
  if (b && !b.fixed) return moved;
  // An obstacle moves in this frame, so it does work.
  const work = a.mass * dot(subtract(a.before, a.after), velocity);
  return {
    ...moved,
    wallVelocity: b ? wallVelocity : relative(wallVelocity, velocity),
    energySupplied: record.energySupplied + work,
  };
}

export function encounterFrom(encounter: Encounter, origin: Motion): Encounter {
  const placed = <Seen extends Disc>(disc: Seen): Seen => ({
    ...disc,
    position: relative(disc.position, origin.position),
  });
  const movers = encounter.movers.map((mover) => ({
    ...placed(mover),
    before: relative(mover.before, origin.velocity),
    after: mover.after && relative(mover.after, origin.velocity),
  }));
  const contacts = encounter.contacts.map(({ a, b, point, obstacleVelocity, ...contact }) => ({
    ...contact,
    a: placed(a),
    b: b && placed(b),
    point: relative(point, origin.position),
    obstacleVelocity: contact.isObstacle ? relative(obstacleVelocity, origin.velocity) : ZERO,
  }));
  const record = encounter.record && recordFrom(encounter.record, origin);
  return { ...encounter, movers, contacts, record, isFromCentre: true } as unknown as Encounter;
}

/** The energy that the motion of the centre itself has lost counts as supplied, so the accounts balance. */
export function totalsFrom(totals: Totals, centre: Motion, run: Run): Totals {
  const { totalMass, startFrame, masses, doc } = run;
  const energiesOf = ({ position, velocity }: Motion): [number, number] => [
    0.5 * totalMass * dot(velocity, velocity),
    -totalMass * dot(doc.scene.gravity ?? ZERO, position),
  ];
  const [kinetic, potential] = energiesOf(centre);
  const start = energiesOf(weightedMean(startFrame, masses));
  const typical = Math.max(totals.kinetic, ...[potential, ...start].map(Math.abs));
  const less = (whole: number, part: number): number => withoutNoise(whole - part, typical);
  const orbital = totalMass * cross(centre.position, centre.velocity);
  return {
    ...totals,
    kinetic: less(totals.kinetic, kinetic),
    potential: less(totals.potential, potential),
    supplied: less(totals.supplied, kinetic + potential - start[0] - start[1]),
    momentum: [0, 0],
    angularMomentum: withoutNoise(totals.angularMomentum - orbital, Math.abs(orbital)),
  };
}
