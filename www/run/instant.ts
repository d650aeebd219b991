import type { Collision } from "../api/types.ts";
import type { WorldReader } from "./simulation.ts";

/** The first count of records to look through. It is enough for all but a pile. */
const FEW_RECORDS = 8;

/** All the collisions at one time. */
export interface Instant {
  records: readonly Collision[];
  /** `World.frame()` just after them, where that is known. */
  frame?: Float64Array;
}

/** The instant of the world's latest collision. */
export function latestInstant(world: WorldReader): Instant {
  let records = world.collisions({ limit: FEW_RECORDS });
  const time = records.at(-1)?.time;
  if (records.length === FEW_RECORDS && records[0]?.time === time) records = world.collisions();
  return {
    records: records.filter((record) => record.time === time),
    frame: world.time === time ? world.frame() : undefined,
  };
}

/** The last time at which a world still shows the state before a collision at `time`. */
export function justBefore(time: number): number {
  return time * (1 - Number.EPSILON);
}
