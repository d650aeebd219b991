/** `[x, y]` in SI units, with y up. */
export type Vector = [x: number, y: number];

/** A vector as input, which is never changed or kept. */
export type VectorInput = readonly [x: number, y: number];

export interface Rectangle {
  min: VectorInput;
  max: VectorInput;
}

/** A two-sided segment of no thickness. */
export interface Wall {
  from: VectorInput;
  to: VectorInput;
}

export interface BodyInput {
  position: VectorInput;
  radius: number;
  /** Default: at rest. A fixed body must be at rest. */
  velocity?: VectorInput;
  /** Default: 1 kg. */
  mass?: number;
  /** A fixed body never moves. */
  fixed?: boolean;
  /** A ghost passes through other moving bodies, and still meets fixed bodies and walls. */
  ghost?: boolean;
  /** Up to 100 characters, which the engine only carries along. */
  label?: string;
}

/** Equal discs spread over a region, clear of all that is there already, with Maxwell velocities. */
export interface Fill {
  count: number;
  radius: number;
  /** Default: the box. */
  region?: Rectangle;
  /** Default: 1 kg. */
  mass?: number;
  /** kT in joules, which in two dimensions is the mean kinetic energy of a disc. Default: 0. */
  temperature?: number;
  /** `"equal"` gives every disc the same speed in a random direction. Default: `"maxwell"`. */
  speeds?: "maxwell" | "equal";
  /** A whole number from 0 to 2³² − 1. Default: 1. */
  seed?: number;
}

/** All of a scene that is not a body. */
export interface Settings {
  /** Default: none. */
  gravity?: VectorInput;
  /** Between bodies, fixed ones included, from 0 to 1. Default: 1. */
  restitution?: number;
  /** For the box and the walls. The default, `null`, follows `restitution`. */
  wallRestitution?: number | null;
  /** Default: `null`, no box. */
  box?: Rectangle | null;
  walls?: readonly Wall[];
}

export interface Scene extends Settings {
  $schema?: string;
  version?: 1;
  bodies: readonly BodyInput[];
  /** Their discs follow `bodies`, in order. */
  fills?: readonly Fill[];
}

export interface Body {
  /** A scene's bodies count from 0. An id is never given out twice. */
  id: number;
  position: Vector;
  velocity: Vector;
  radius: number;
  mass: number;
  fixed: boolean;
  /** Present only on a ghost. */
  ghost?: true;
  /** Present only on a body that has one. */
  label?: string;
}

export interface Totals {
  kinetic: number;
  /** Zero at the origin. */
  potential: number;
  /** Energy taken by the impulses applied so far. */
  dissipated: number;
  momentum: Vector;
  /** Impacts so far, on walls too. The push of a lasting contact is not one. */
  collisions: number;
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

export interface CollisionQuery {
  /** Only collisions whose `index` is at least this. */
  since?: number;
  /** Only the latest so many. */
  limit?: number;
}

/** One of the bodies in a collision, as it was then. */
export interface CollisionBody {
  id: number;
  position: Vector;
  radius: number;
  mass: number;
  fixed: boolean;
  /** Velocity before the impact. */
  before: Vector;
  /** Velocity after the impact. */
  after: Vector;
}

/** A side of the box, or the id of a wall. A scene's walls have the ids from 0 up. */
export type WallName = "left" | "right" | "bottom" | "top" | number;

export interface Collision {
  /** Counts from 0 over the whole run. */
  index: number;
  time: number;
  /** A moving body; of two moving bodies, the one with the lower id. */
  a: CollisionBody;
  /** The other body, or `null` for a wall. */
  b: CollisionBody | null;
  /** The wall, or `null` for a body. */
  wall: WallName | null;
  point: Vector;
  /** A unit vector from `a` towards what it hit. */
  normal: Vector;
  /** In N·s: `a` gets −impulse × normal, and `b` the opposite. */
  impulse: number;
  restitution: number;
  energyLost: number;
  /** Other contacts pushed at the same instant, so the two-body law alone does not give `after`. */
  simultaneous: boolean;
}

/** Every step of the impact law for two touching bodies; 1 is the first body and 2 the second. */
export interface Impact {
  /** If not, nothing happens: v1 and v2 equal u1 and u2. */
  approaching: boolean;
  normal: Vector;
  tangent: Vector;
  contactPoint: Vector;
  u1: Vector;
  u2: Vector;
  u1n: number;
  u2n: number;
  u1t: number;
  u2t: number;
  v1n: number;
  v2n: number;
  v1t: number;
  v2t: number;
  v1: Vector;
  v2: Vector;
  /** In N·s: the first body gets −impulse × normal, and the second the opposite. */
  impulse: number;
  /** Sums over the bodies that are not fixed. */
  momentumBefore: Vector;
  momentumAfter: Vector;
  kineticBefore: number;
  kineticAfter: number;
  energyLost: number;
}
