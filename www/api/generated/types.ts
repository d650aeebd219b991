// Written by src/generate. Do not edit.

/** `[x, y]` in SI units, with y up. */
export type Vector = [x: number, y: number];

/** A vector as input, which is never changed or kept. */
export type VectorInput = readonly [x: number, y: number];

/** A side of the box, or the id of a wall. A scene's walls have the ids from 0 up. */
export type WallName = "left" | "right" | "bottom" | "top" | number;

/** An upright rectangle. */
export interface Rectangle {
  /** The corner of least x and y. */
  min: VectorInput;
  /** The corner of greatest x and y. */
  max: VectorInput;
}

/** A two-sided segment of no thickness. */
export interface Wall {
  /** One end. */
  from: VectorInput;
  /** The other end. */
  to: VectorInput;
}

/** A smooth disc. */
export interface BodyInput {
  /** Its centre, in metres. */
  position: VectorInput;
  /** In m/s. A fixed body must be at rest. Default: `[0, 0]`. */
  velocity?: VectorInput;
  /** In metres. */
  radius: number;
  /** In kilograms. Default: `1`. */
  mass?: number;
  /** A fixed body never moves. */
  fixed?: boolean;
  /** A ghost passes through other moving bodies, and still meets fixed bodies and walls. */
  ghost?: boolean;
  /** A short text, which the engine only carries along. */
  label?: string;
}

/** Equal discs spread over a region, clear of all that is there already. */
export interface Fill {
  /** How many discs. */
  count: number;
  /** Of each disc, in metres. */
  radius: number;
  /** Of each disc, in kilograms. Default: `1`. */
  mass?: number;
  /** Unless it is set, the discs fill the box. */
  region?: Rectangle;
  /** kT in joules, which in two dimensions is the mean kinetic energy of a disc. Default: `0`. */
  temperature?: number;
  /** How that energy is shared out: as in equilibrium, or equally. Directions are random. Default: `"maxwell"`. */
  speeds?: "maxwell" | "equal";
  /** A whole number. The same seed gives the same discs everywhere. Default: `1`. */
  seed?: number;
}

/** All of a scene that is not a body. */
export interface Settings {
  /** In m/s². Default: `[0, 0]`. */
  gravity?: VectorInput;
  /** Between bodies, fixed ones included, from 0 to 1. Default: `1`. */
  restitution?: number;
  /** For the box and the walls. Unless it is set, it follows `restitution`. */
  wallRestitution?: number | null;
  /** The box that holds every body, if there is one. */
  box?: Rectangle | null;
  /** They get the ids from 0 up. */
  walls?: readonly Wall[];
}

/** Everything that a run starts from, in SI units with y up. */
export interface Scene extends Settings {
  $schema?: string;
  version?: 1;
  /** They get the ids from 0 up. */
  bodies: readonly BodyInput[];
  /** Their discs follow `bodies`, in order. */
  fills?: readonly Fill[];
}

/** A smooth disc. */
export interface Body {
  /** A scene's bodies count from 0. An id is never given out twice. */
  id: number;
  /** Its centre, in metres. */
  position: Vector;
  /** In m/s. A fixed body must be at rest. */
  velocity: Vector;
  /** In metres. */
  radius: number;
  /** In kilograms. */
  mass: number;
  /** A fixed body never moves. */
  fixed: boolean;
  /** A ghost passes through other moving bodies, and still meets fixed bodies and walls. Present only where it is set. */
  ghost?: true;
  /** A short text, which the engine only carries along. Present only where it is set. */
  label?: string;
}

/** Sums over a world's bodies. */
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

/** One impact. */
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
