import type { VectorInput } from "./generated/types.ts";

export type * from "./generated/types.ts";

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

export interface CollisionQuery {
  /** Only collisions whose `index` is at least this. */
  since?: number;
  /** Only the latest so many. */
  limit?: number;
}
