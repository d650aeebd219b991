import type { Pair, Scene, VectorInput } from "./generated/types.ts";

export type * from "./generated/types.ts";

/** How two bodies act on each other where they touch. */
export type Surface = Omit<Pair, "between" | "passing">;

export interface EditOptions {
  /** `"part"` moves discs out of the way. The default refuses an edit that overlaps them deeply. */
  overlaps?: Scene["overlaps"];
}

export interface ShotOptions {
  /** The id of a body to leave out, such as the one that is to be shot. */
  ignore?: number;
}

/** An impact spread over a contact time. The four lists have one entry for each sample. */
export interface UnfoldedImpact {
  /** Seconds from first touch to the greatest force, which is in newtons. */
  peakTime: number;
  peakForce: number;
  /** Evenly spaced, from 0 to the contact time. */
  times: number[];
  forces: number[];
  /** The area under the force so far, in N·s. */
  impulses: number[];
  /** How far the two surfaces have pressed into each other, in metres. */
  squeezes: number[];
}

export interface WorkOptions {
  /**
   * Stop early after about this much work. A unit is one simple event, a microsecond or less, and
   * is the same on every machine. Stopping early never changes a result.
   */
  budget?: number;
}

export interface NextCollisionOptions extends WorkOptions {
  /** How many seconds to look ahead. Default: 60. */
  within?: number;
}

export interface FreePlaceOptions {
  /** The id of a body to leave out, such as the one that is being moved. */
  ignore?: number;
  /** Keeps the search to the line through the body's position in this direction. */
  along?: VectorInput;
}

export interface ContactQuery {
  /** Only the contacts of the body with this id. */
  body?: number;
}

export interface CollisionQuery {
  /** Only collisions whose `index` is at least this. */
  since?: number;
  /** Only the latest so many. */
  limit?: number;
}
