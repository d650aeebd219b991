import { BODIES, MOST_RECORDS_KEPT } from "../../base/tasks/limits.ts";
import type { Body, Collision } from "../../engine/types.ts";
import type { World } from "../../engine/world.ts";

/** The first count of records to look through. It is enough for all but a pile. */
const FEW_RECORDS = 8;
/** One tick of a large pile has thousands of records, which take too long to read in every frame. */
const MOST_RECORDS_IN_CROWD = 200;

/** The collisions at one time: all of them, or the last of very many. */
export interface Instant {
  records: readonly Collision[];
  /** `World.frame()` just after them, where that is known and no record is left out. */
  frame?: Float64Array;
  /** The joined groups that were struck, where that is known: each member just before and after. */
  groups?: readonly (readonly { before: Body; after: Body }[])[];
}

/** The instant of the world's latest collision. */
export function latestInstant(
  world: Pick<World, "collisions" | "time" | "frame" | "count">,
): Instant {
  const most = world.count > BODIES.few ? MOST_RECORDS_IN_CROWD : MOST_RECORDS_KEPT;
  let records = world.collisions({ limit: FEW_RECORDS });
  const time = records.at(-1)?.time;
  const mayStartEarlier = ([first]: Collision[]): boolean =>
    first !== undefined && first.index > 0 && first.time === time;
  if (mayStartEarlier(records)) records = world.collisions({ limit: most });
  return {
    records: records.filter((record) => record.time === time),
    frame: world.time === time && !mayStartEarlier(records) ? world.frame() : undefined,
  };
}

export const hasGroup = ({ a, b }: Collision): boolean => Boolean(a.joined || b?.joined);

/** The last time at which a world still shows the state before a collision at `time`. */
export function justBefore(time: number): number {
  return time * (1 - Number.EPSILON);
}
