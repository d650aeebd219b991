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

/** A wall has two sides and no thickness. It is a segment, or round if it has a centre. */
export interface Wall {
  /** One end. */
  from: VectorInput;
  /** The other end. */
  to: VectorInput;
  /** In m/s. Its surface moves from `from` towards `to`, while the wall stays. Default: `0`. */
  beltSpeed?: number;
  /** Its own, from 0 to 10. */
  restitution?: number | null;
  /** In m/s. It drives the wall, which no impact slows, until the discs have no room left. */
  velocity?: VectorInput | null;
  /** Its own μ, from 0 to 1,000. */
  friction?: number | null;
  /** Its own β, from 0 to 1. */
  tangentialRestitution?: number | null;
  /** A disc that meets it stays there, and becomes fixed. */
  stick?: boolean | null;
  /** Its own c, from 0 to 10. */
  rollingResistance?: number | null;
}

/** A wall has two sides and no thickness. It is a segment, or round if it has a centre. */
export interface RoundWall {
  /** Of the circle. */
  centre: VectorInput;
  /** In metres. */
  radius: number;
  /** The angle at which an arc starts, in radians anticlockwise from the x axis. */
  start?: number | null;
  /** The angle at which it ends, going anticlockwise. */
  end?: number | null;
  /** Of a whole circle, in rad/s anticlockwise. Nothing slows it. Default: `0`. */
  spin?: number;
  /** Its own, from 0 to 10. */
  restitution?: number | null;
  /** In m/s. It drives the wall, which no impact slows, until the discs have no room left. */
  velocity?: VectorInput | null;
  /** Its own μ, from 0 to 1,000. */
  friction?: number | null;
  /** Its own β, from 0 to 1. */
  tangentialRestitution?: number | null;
  /** A disc that meets it stays there, and becomes fixed. */
  stick?: boolean | null;
  /** Its own c, from 0 to 10. */
  rollingResistance?: number | null;
}

export type AnyWall = Wall | RoundWall;

/** The surface between two bodies, which comes before their own. */
export interface Pair {
  /** Two bodies: their indices in a scene, and their ids in a world. */
  between: readonly [number, number];
  /** From −1 to 10. Below 0 the two go on approaching, and pass through each other. */
  restitution?: number;
  /** Their μ, from 0 to 1,000. */
  friction?: number;
  /** Their β, from 0 to 1. */
  tangentialRestitution?: number;
  /** Whether the two join when they meet. */
  stick?: boolean;
  /** Their c, from 0 to 10. */
  rollingResistance?: number;
  /** The two have had their impact, and are still passing through each other. */
  passing?: boolean;
}

/** A string of no mass, tied at centres, that pulls and never pushes. It has `body` and `anchor`, or else `between`. */
export interface Tether {
  /** In metres. */
  length: number;
  /** The body on the anchor: its index in a scene, and its id in a world. */
  body?: number;
  /** The point that it is tied to. */
  anchor?: VectorInput;
  /** Two bodies that are tied to each other. */
  between?: readonly [number, number];
  /** Of its jerk on becoming taut, from 0 to 1. Default: `0`. */
  restitution?: number;
}

/** A push that parts two bodies along their line of centres, touching or not. */
export interface Burst {
  /** In seconds since the start. */
  time: number;
  /** Two bodies: their indices in a scene, and their ids in a world. */
  between: readonly [number, number];
  /** The kinetic energy that it adds, in joules. */
  energy: number;
}

/** A circle that takes a disc out of play when the disc's centre enters it. */
export interface Pocket {
  /** In metres. */
  centre: VectorInput;
  /** In metres. */
  radius: number;
}

/** A force at a body's centre. It is linear between the listed times, and zero outside them. */
export interface Force {
  /** Its index in a scene, and its id in a world. */
  body: number;
  /** In seconds since the start, in order. A time that is listed twice gives a jump. */
  times: readonly number[];
  /** In newtons, one for each time. */
  values: readonly VectorInput[];
}

/** A spring of no mass, tied at centres, that passes through everything. It has `body` and `anchor`, or else `between`. */
export interface Spring {
  /** In metres, with no force on it. */
  length: number;
  /** In N/m. */
  stiffness: number;
  /** A bumper can only push, and an elastic string only pull. Default: `"both"`. */
  acts?: "both" | "push" | "pull";
  /** The body on the anchor: its index in a scene, and its id in a world. */
  body?: number;
  /** The point that it is tied to. */
  anchor?: VectorInput;
  /** Two bodies that it joins. */
  between?: readonly [number, number];
  /** In N·s/m. It resists the change of length while the spring acts. Default: `0`. */
  damping?: number;
}

/** A point about which a body, or its group, turns freely. A fixed body turns about it at its own `spin`. */
export interface Pivot {
  /** Its index in a scene, and its id in a world. */
  body: number;
  /** In metres. */
  at: VectorInput;
  /** For a fixed body, the least and the greatest `angle`. On reaching either, its spin becomes 0. */
  stops?: VectorInput;
}

/** A disc, or a rod if it has a length. */
export interface BodyInput {
  /** Its centre, in metres. */
  position: VectorInput;
  /** In m/s. It drives a fixed body, until the discs have no room left. Default: `[0, 0]`. */
  velocity?: VectorInput;
  /** In metres. */
  radius: number;
  /** In kilograms. Default: `1`. */
  mass?: number;
  /** No impact moves a fixed body. */
  fixed?: boolean;
  /** A ghost passes through other moving bodies, and still meets fixed bodies and walls. */
  ghost?: boolean;
  /** A short text, which the engine only carries along. */
  label?: string;
  /** Its own, from 0 to 10. */
  restitution?: number | null;
  /** Its own friction with the table, in m/s², in place of the scene's. */
  deceleration?: number | null;
  /** It is out of play: at rest, and met by nothing. */
  pocketed?: boolean;
  /** How far it has turned, in radians anticlockwise. It is never wrapped. Default: `0`. */
  angle?: number;
  /** In rad/s anticlockwise. Nothing slows a fixed body's. Default: `0`. */
  spin?: number;
  /** k = I / (m r²). Unless it is set, it is a solid sphere's 0.4. A disc has 0.5, and a hoop 1. */
  inertiaFactor?: number | null;
  /** Its own μ, from 0 to 1,000. */
  friction?: number | null;
  /** Its own β, from 0 to 1. */
  tangentialRestitution?: number | null;
  /** Whether it joins the discs that it meets. A fixed body sticks only if it says so itself. */
  stick?: boolean | null;
  /** Its own c, from 0 to 10. */
  rollingResistance?: number | null;
  /** In metres. A rod is all points within `radius` of a segment this long, along its `angle`. */
  length?: number | null;
  /** In kg·m² about its own centre, in place of `inertiaFactor`. Unless it is set, a rod has m L² / 12. */
  inertia?: number | null;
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
  walls?: readonly AnyWall[];
  /** Friction with a table seen from above, μg in m/s². It cannot go with gravity. Default: `0`. */
  deceleration?: number;
  /** The parting speed, in m/s, past which a restitution above 1 adds nothing. Unless it is set, it is 1,000 times the greatest speed that the scene was given. */
  gainLimit?: number | null;
  /** Surfaces that hold between two particular bodies. */
  pairs?: readonly Pair[];
  /** A record names a string by its index here. */
  strings?: readonly Tether[];
  /** In a running world, those still to come. */
  bursts?: readonly Burst[];
  /** A record names a pocket by its index here. */
  pockets?: readonly Pocket[];
  /** μ between bodies, and with the box and the walls, from 0 to 1,000. Default: `0`. */
  friction?: number;
  /** β, from 0 to 1: the share of its slip that a rough impact reverses, if it grips. Default: `0`. */
  tangentialRestitution?: number;
  /** Moving discs that meet go on as one rigid group. */
  stick?: boolean;
  /** The rigid groups, each a list of bodies: their indices in a scene, and their ids in a world. */
  joined?: readonly (readonly number[])[];
  /** c, from 0 to 10. In lasting contact, a couple of up to c × the smaller radius × the push opposes rolling. Default: `0`. */
  rollingResistance?: number;
  /** Forces that are given against time. */
  forces?: readonly Force[];
  /** Springs, bumpers and elastic strings. */
  springs?: readonly Spring[];
  /** Points that bodies are pinned to. */
  pivots?: readonly Pivot[];
}

/** Everything that a run starts from, in SI units with y up. */
export interface Scene extends Settings {
  $schema?: string;
  version?: 1;
  /** They get the ids from 0 up. */
  bodies: readonly BodyInput[];
  /** Their discs follow `bodies`, in order. */
  fills?: readonly Fill[];
  /** What to do with discs that overlap each other, a wall or the box. Default: `"refuse"`. */
  overlaps?: "refuse" | "part";
}

/** A disc, or a rod if it has a length. */
export interface Body {
  /** A scene's bodies count from 0. An id is never given out twice. */
  id: number;
  /** Its centre, in metres. */
  position: Vector;
  /** In m/s. It drives a fixed body, until the discs have no room left. */
  velocity: Vector;
  /** In metres. */
  radius: number;
  /** In kilograms. */
  mass: number;
  /** No impact moves a fixed body. */
  fixed: boolean;
  /** A ghost passes through other moving bodies, and still meets fixed bodies and walls. Present only where it is set. */
  ghost?: true;
  /** A short text, which the engine only carries along. Present only where it is set. */
  label?: string;
  /** Its own, from 0 to 10. Present only where it is set. */
  restitution?: number;
  /** Its own friction with the table, in m/s², in place of the scene's. Present only where it is set. */
  deceleration?: number;
  /** It is out of play: at rest, and met by nothing. Present only where it is set. */
  pocketed?: true;
  /** How far it has turned, in radians anticlockwise. It is never wrapped. Left out while it is 0. */
  angle?: number;
  /** In rad/s anticlockwise. Nothing slows a fixed body's. Left out while it is 0. */
  spin?: number;
  /** k = I / (m r²). Unless it is set, it is a solid sphere's 0.4. A disc has 0.5, and a hoop 1. Present only where it is set. */
  inertiaFactor?: number;
  /** Its own μ, from 0 to 1,000. Present only where it is set. */
  friction?: number;
  /** Its own β, from 0 to 1. Present only where it is set. */
  tangentialRestitution?: number;
  /** Whether it joins the discs that it meets. A fixed body sticks only if it says so itself. Present only where it is set. */
  stick?: boolean;
  /** Its own c, from 0 to 10. Present only where it is set. */
  rollingResistance?: number;
  /** In metres. A rod is all points within `radius` of a segment this long, along its `angle`. Present only where it is set. */
  length?: number;
  /** In kg·m² about its own centre, in place of `inertiaFactor`. Unless it is set, a rod has m L² / 12. Present only where it is set. */
  inertia?: number;
}

/** Sums over a world's bodies. */
export interface Totals {
  /** In joules, of motion and of spin. */
  kinetic: number;
  /** In joules: of gravity, which is zero at the origin, and of the springs. */
  potential: number;
  /** The springs' part of that. */
  elastic: number;
  /** The energy taken so far by impacts, contact forces, dampers, the table and pockets. */
  dissipated: number;
  /** The energy from bursts, restitution above 1, given forces and driven things, less what those took. */
  supplied: number;
  /** In kg·m/s. */
  momentum: Vector;
  /** In kg·m²/s about the origin, each disc's own spin included. */
  angularMomentum: number;
  /** Records so far, of every kind. The push of a lasting contact is not one. */
  collisions: number;
  /** The time steps that heaps have taken so far. While it is 0, every impact has had its exact time. */
  approximated: number;
}

/** One of the bodies in a collision, as it was then. */
export interface CollisionBody {
  /** The body's id. */
  id: number;
  /** Whether no impact moves it. */
  fixed: boolean;
  /** Its centre. */
  position: Vector;
  /** Its radius. */
  radius: number;
  /** Its mass. */
  mass: number;
  /** Its velocity before the impact. */
  before: Vector;
  /** Its velocity after the impact. */
  after: Vector;
  /** Its moment of inertia over its mass times its radius squared. */
  inertiaFactor: number;
  /** Its spin before the impact. */
  spinBefore: number;
  /** Its spin after the impact. */
  spinAfter: number;
  /** It was part of a group, which the impulse moved as a whole. */
  joined: boolean;
  /** It or its group turned on a pivot, which took part of the impulse. */
  pivoted: boolean;
  /** Its length if it is a rod, and otherwise 0. */
  length: number;
  /** For a rod, the way from its centre to the point of its axis that is nearest to the contact. */
  offset: Vector;
}

/** One impact, or another sudden change of velocity. */
export interface Collision {
  /** Counts from 0 over the whole run. */
  index: number;
  /** Seconds since the start. */
  time: number;
  /** What happened. */
  kind: "impact" | "burst" | "jerk" | "pocket";
  /** A moving body; of two moving bodies, the one with the lower id. */
  a: CollisionBody;
  /** What it hit. In JavaScript that is the other body, or `null` for anything else. */
  b: CollisionBody | null;
  /** The velocity of the wall, if it hit a driven one. */
  wallVelocity: Vector;
  /** A unit vector: from `a` towards what it hit; for a jerk, away from the other end. */
  normal: Vector;
  /** In N·s: `a` gets −impulse × normal, and `b` the opposite. */
  impulse: number;
  /** The restitution that applied. */
  restitution: number;
  /** In N·s, along the tangent t = (−n_y, n_x): `a` gets the negative of it, at the contact point. */
  tangentialImpulse: number;
  /** How fast the surface of `a` passed that of `b` along the tangent, before the impact. */
  slip: number;
  /** The μ that applied. */
  friction: number;
  /** The β that applied. */
  tangentialRestitution: number;
  /** The two went on as one, or `a` became fixed. A join also passes a couple, so its impulses alone do not give the spins. */
  stuck: boolean;
  /** In joules. */
  energyLost: number;
  /** In joules: from a burst, a restitution above 1 or a driven thing, which may also take some. */
  energySupplied: number;
  /** Other contacts pushed at the same instant, so the two-body law alone does not give `after`. */
  simultaneous: boolean;
  /** The wall that it hit, or `null` for anything else. */
  wall: WallName | null;
  /** For a `"jerk"`, which is a string becoming taut, the index of the string. */
  string: number | null;
  /** The index of the pocket that took `a`, if one did. */
  pocket: number | null;
  /** Where they touch. A string and a pocket act at the centre of `a`. */
  point: Vector;
}

/** Every step of the impact law for two touching bodies; 1 is the first body and 2 the second. */
export interface Impact {
  /** If not, nothing happens: v1 and v2 equal u1 and u2. */
  approaching: boolean;
  /** The unit vector n from the first centre to the second. */
  normal: Vector;
  /** The unit vector t, a quarter turn anticlockwise from n. */
  tangent: Vector;
  /** Where the bodies touch. */
  contactPoint: Vector;
  /** The velocities u1 and u2. */
  u1: Vector;
  /** The velocities u1 and u2. */
  u2: Vector;
  /** The parts of u1 and u2 along n. */
  u1n: number;
  /** The parts of u1 and u2 along n. */
  u2n: number;
  /** The parts of u1 and u2 along t, which a smooth impact leaves alone. */
  u1t: number;
  /** The parts of u1 and u2 along t, which a smooth impact leaves alone. */
  u2t: number;
  /** The parts of v1 and v2 along t. */
  v1t: number;
  /** The parts of v1 and v2 along t. */
  v2t: number;
  /** The spins before. */
  spin1Before: number;
  /** The spins before. */
  spin2Before: number;
  /** The spins after. */
  spin1After: number;
  /** The spins after. */
  spin2After: number;
  /** How fast the first's surface passes the second's along t, before the impact. */
  slip: number;
  /** The impulse along t that changes the slip by 1 m/s. */
  tangentialMass: number;
  /** In N·s: the first body gets −tangential impulse × tangent, and the second the opposite. */
  tangentialImpulse: number;
  /** Friction was enough to stop or reverse the slip. */
  grips: boolean;
  /** The two go on as one. */
  stuck: boolean;
  /** The total angular momentum about the origin, before and after. */
  angularMomentumBefore: number;
  /** The total angular momentum about the origin, before and after. */
  angularMomentumAfter: number;
  /** The parts of v1 and v2 along n. */
  v1n: number;
  /** The parts of v1 and v2 along n. */
  v2n: number;
  /** The velocities v1 and v2. */
  v1: Vector;
  /** The velocities v1 and v2. */
  v2: Vector;
  /** In N·s: the first body gets −impulse × normal, and the second the opposite. */
  impulse: number;
  /** The momentum of the bodies that are not fixed, before and after. */
  momentumBefore: Vector;
  /** The momentum of the bodies that are not fixed, before and after. */
  momentumAfter: Vector;
  /** The total kinetic energy before and after. */
  kineticBefore: number;
  /** The total kinetic energy before and after. */
  kineticAfter: number;
  /** The energy that the impulse took. */
  energyLost: number;
  /** The energy that a restitution above 1 or a driven body gave. */
  energySupplied: number;
}

/** Where a shot first meets something. One of `body`, `wall` and `pocket` says what. */
export interface FirstContact {
  /** Seconds from now. */
  after: number;
  /** The shot's centre then. */
  position: Vector;
  /** Its velocity as it arrives. */
  velocity: Vector;
  /** A unit vector from the shot towards what it meets. */
  normal: Vector;
  /** The id of a body. */
  body: number | null;
  /** A wall, or a side of the box. */
  wall: WallName | null;
  /** The index of a pocket. */
  pocket: number | null;
}

/** Two things that touch, or a string that is taut. */
export interface Contact {
  /** The id of a moving body; of two moving bodies, the lower. */
  a: number;
  /** The id of the other body, if there is one. */
  b: number | null;
  /** A wall, or a side of the box. */
  wall: WallName | null;
  /** The index of a string. */
  string: number | null;
  /** Where they touch. A string acts at the centre of `a`. */
  point: Vector;
  /** A unit vector from `a` towards what it touches; for a string, away from the other end. */
  normal: Vector;
  /** Negative for an overlap. */
  gap: number;
  /** In newtons: `a` gets −force × normal, and `b` the opposite. */
  force: number;
  /** The same along the tangent t = (−n_y, n_x). */
  tangentialForce: number;
  /** In N·m, against rolling: `a` gets the negative of it, and `b` gets it. */
  couple: number;
}
