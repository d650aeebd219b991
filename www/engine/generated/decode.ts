// Written by src/generate. Do not edit.
import type { Cursor } from "../cursor.ts";
import type * as types from "./types.ts";

const BOX_SIDES = ["left", "right", "bottom", "top"] as const;

export function readRectangle(next: Cursor): types.Rectangle {
  const result: types.Rectangle = {
    min: next.vector(),
    max: next.vector(),
  };
  return result;
}

export function readWall(next: Cursor): types.AnyWall {
  const result = {} as types.Wall & types.RoundWall;
  if (next.flag()) result.from = next.vector();
  if (next.flag()) result.to = next.vector();
  if (next.flag()) result.beltSpeed = next.number();
  if (next.flag()) result.centre = next.vector();
  if (next.flag()) result.radius = next.number();
  if (next.flag()) result.start = next.number();
  if (next.flag()) result.end = next.number();
  if (next.flag()) result.spin = next.number();
  if (next.flag()) result.restitution = next.number();
  if (next.flag()) result.velocity = next.vector();
  if (next.flag()) result.friction = next.number();
  if (next.flag()) result.tangentialRestitution = next.number();
  if (next.flag()) result.stick = next.flag();
  if (next.flag()) result.rollingResistance = next.number();
  return result;
}

export function readPair(next: Cursor): types.Pair {
  const result: types.Pair = {
    between: next.vector(),
  };
  if (next.flag()) result.restitution = next.number();
  if (next.flag()) result.friction = next.number();
  if (next.flag()) result.tangentialRestitution = next.number();
  if (next.flag()) result.stick = next.flag();
  if (next.flag()) result.rollingResistance = next.number();
  if (next.flag()) result.passing = true;
  return result;
}

export function readTether(next: Cursor): types.Tether {
  const result: types.Tether = {
    length: next.number(),
  };
  if (next.flag()) result.body = next.number();
  if (next.flag()) result.anchor = next.vector();
  if (next.flag()) result.between = next.vector();
  if (next.flag()) result.restitution = next.number();
  return result;
}

export function readBurst(next: Cursor): types.Burst {
  const result: types.Burst = {
    time: next.number(),
    between: next.vector(),
    energy: next.number(),
  };
  return result;
}

export function readPocket(next: Cursor): types.Pocket {
  const result: types.Pocket = {
    centre: next.vector(),
    radius: next.number(),
  };
  return result;
}

export function readForce(next: Cursor): types.Force {
  const result: types.Force = {
    body: next.number(),
    times: next.list(() => next.number()),
    values: next.list(() => next.vector()),
  };
  return result;
}

export function readSpring(next: Cursor): types.Spring {
  const result: types.Spring = {
    length: next.number(),
    stiffness: next.number(),
    acts: next.choice(["both", "push", "pull"] as const),
  };
  if (next.flag()) result.body = next.number();
  if (next.flag()) result.anchor = next.vector();
  if (next.flag()) result.between = next.vector();
  if (next.flag()) result.damping = next.number();
  return result;
}

export function readPivot(next: Cursor): types.Pivot {
  const result: types.Pivot = {
    body: next.number(),
    at: next.vector(),
  };
  if (next.flag()) result.stops = next.vector();
  return result;
}

export function readSettings(next: Cursor): types.Settings {
  const result: types.Settings = {
    gravity: next.vector(),
    restitution: next.number(),
  };
  if (next.flag()) result.wallRestitution = next.number();
  if (next.flag()) result.box = readRectangle(next);
  if (next.flag()) result.walls = next.list(() => readWall(next));
  if (next.flag()) result.deceleration = next.number();
  if (next.flag()) result.gainLimit = next.number();
  if (next.flag()) result.pairs = next.list(() => readPair(next));
  if (next.flag()) result.strings = next.list(() => readTether(next));
  if (next.flag()) result.bursts = next.list(() => readBurst(next));
  if (next.flag()) result.pockets = next.list(() => readPocket(next));
  if (next.flag()) result.friction = next.number();
  if (next.flag()) result.tangentialRestitution = next.number();
  if (next.flag()) result.stick = true;
  if (next.flag()) result.joined = next.list(() => next.list(() => next.number()));
  if (next.flag()) result.rollingResistance = next.number();
  if (next.flag()) result.forces = next.list(() => readForce(next));
  if (next.flag()) result.springs = next.list(() => readSpring(next));
  if (next.flag()) result.pivots = next.list(() => readPivot(next));
  return result;
}

export function readBody(next: Cursor): types.Body {
  const result: types.Body = {
    id: next.number(),
    position: next.vector(),
    velocity: next.vector(),
    radius: next.number(),
    mass: next.number(),
    fixed: next.flag(),
  };
  if (next.flag()) result.ghost = true;
  if (next.flag()) result.label = next.text();
  if (next.flag()) result.restitution = next.number();
  if (next.flag()) result.deceleration = next.number();
  if (next.flag()) result.pocketed = true;
  if (next.flag()) result.angle = next.number();
  if (next.flag()) result.spin = next.number();
  if (next.flag()) result.inertiaFactor = next.number();
  if (next.flag()) result.friction = next.number();
  if (next.flag()) result.tangentialRestitution = next.number();
  if (next.flag()) result.stick = next.flag();
  if (next.flag()) result.rollingResistance = next.number();
  if (next.flag()) result.length = next.number();
  if (next.flag()) result.inertia = next.number();
  return result;
}

export function readTotals(next: Cursor): types.Totals {
  const result: types.Totals = {
    kinetic: next.number(),
    potential: next.number(),
    elastic: next.number(),
    dissipated: next.number(),
    supplied: next.number(),
    momentum: next.vector(),
    angularMomentum: next.number(),
    collisions: next.number(),
    approximated: next.number(),
  };
  return result;
}

export function readCollisionBody(next: Cursor): types.CollisionBody {
  const result: types.CollisionBody = {
    id: next.number(),
    fixed: next.flag(),
    position: next.vector(),
    radius: next.number(),
    mass: next.number(),
    before: next.vector(),
    after: next.vector(),
    inertiaFactor: next.number(),
    spinBefore: next.number(),
    spinAfter: next.number(),
    joined: next.flag(),
    pivoted: next.flag(),
    length: next.number(),
    offset: next.vector(),
  };
  return result;
}

export function readCollision(next: Cursor): types.Collision {
  const result: types.Collision = {
    index: next.number(),
    time: next.number(),
    kind: next.choice(["impact", "burst", "jerk", "pocket"] as const),
    a: readCollisionBody(next),
    b: next.flag() ? readCollisionBody(next) : null,
    wallVelocity: next.vector(),
    normal: next.vector(),
    impulse: next.number(),
    restitution: next.number(),
    tangentialImpulse: next.number(),
    slip: next.number(),
    friction: next.number(),
    tangentialRestitution: next.number(),
    stuck: next.flag(),
    energyLost: next.number(),
    energySupplied: next.number(),
    simultaneous: next.flag(),
    wall: next.flag() ? next.nameOrId(BOX_SIDES) : null,
    string: next.flag() ? next.number() : null,
    pocket: next.flag() ? next.number() : null,
    point: next.vector(),
  };
  return result;
}

export function readImpact(next: Cursor): types.Impact {
  const result: types.Impact = {
    approaching: next.flag(),
    normal: next.vector(),
    tangent: next.vector(),
    contactPoint: next.vector(),
    u1: next.vector(),
    u2: next.vector(),
    u1n: next.number(),
    u2n: next.number(),
    u1t: next.number(),
    u2t: next.number(),
    v1t: next.number(),
    v2t: next.number(),
    spin1Before: next.number(),
    spin2Before: next.number(),
    spin1After: next.number(),
    spin2After: next.number(),
    slip: next.number(),
    tangentialMass: next.number(),
    tangentialImpulse: next.number(),
    grips: next.flag(),
    stuck: next.flag(),
    angularMomentumBefore: next.number(),
    angularMomentumAfter: next.number(),
    v1n: next.number(),
    v2n: next.number(),
    v1: next.vector(),
    v2: next.vector(),
    impulse: next.number(),
    momentumBefore: next.vector(),
    momentumAfter: next.vector(),
    kineticBefore: next.number(),
    kineticAfter: next.number(),
    energyLost: next.number(),
    energySupplied: next.number(),
  };
  return result;
}

export function readFirstContact(next: Cursor): types.FirstContact {
  const result: types.FirstContact = {
    after: next.number(),
    position: next.vector(),
    velocity: next.vector(),
    normal: next.vector(),
    body: next.flag() ? next.number() : null,
    wall: next.flag() ? next.nameOrId(BOX_SIDES) : null,
    pocket: next.flag() ? next.number() : null,
  };
  return result;
}

export function readContact(next: Cursor): types.Contact {
  const result: types.Contact = {
    a: next.number(),
    b: next.flag() ? next.number() : null,
    wall: next.flag() ? next.nameOrId(BOX_SIDES) : null,
    string: next.flag() ? next.number() : null,
    point: next.vector(),
    normal: next.vector(),
    gap: next.number(),
    force: next.number(),
    tangentialForce: next.number(),
    couple: next.number(),
  };
  return result;
}
