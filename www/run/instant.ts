import type { Body, Collision } from "../api/types.ts";
import type { World } from "../api/world.ts";

/** The first count of records to look through. It is enough for all but a pile. */
const FEW_RECORDS = 8;

/** All the collisions at one time. */
export interface Instant {
  records: readonly Collision[];
  /** `World.frame()` just after them, where that is known. */
  frame?: Float64Array;
  /** The joined groups that were struck, where that is known: each member just before and after. */
  groups?: readonly (readonly { before: Body; after: Body }[])[];
}

/** The instant of the world's latest collision. */
export function latestInstant(world: Pick<World, "collisions" | "time" | "frame">): Instant {
  let records = world.collisions({ limit: FEW_RECORDS });
  const time = records.at(-1)?.time;
  if (records.length === FEW_RECORDS && records[0]?.time === time) records = world.collisions();
  return {
    records: records.filter((record) => record.time === time),
    frame: world.time === time ? world.frame() : undefined,
  };
}

export const hasGroup = ({ a, b }: Collision): boolean => Boolean(a.joined || b?.joined);

/** The last time at which a world still shows the state before a collision at `time`. */
export function justBefore(time: number): number {
  return time * (1 - Number.EPSILON);
}
