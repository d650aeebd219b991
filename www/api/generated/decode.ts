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

export function readWall(next: Cursor): types.Wall {
  const result: types.Wall = {
    from: next.vector(),
    to: next.vector(),
  };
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
  return result;
}

export function readTotals(next: Cursor): types.Totals {
  const result: types.Totals = {
    kinetic: next.number(),
    potential: next.number(),
    dissipated: next.number(),
    momentum: next.vector(),
    collisions: next.number(),
  };
  return result;
}

export function readCollisionBody(next: Cursor): types.CollisionBody {
  const result: types.CollisionBody = {
    id: next.number(),
    position: next.vector(),
    radius: next.number(),
    mass: next.number(),
    fixed: next.flag(),
    before: next.vector(),
    after: next.vector(),
  };
  return result;
}

export function readCollision(next: Cursor): types.Collision {
  const result: types.Collision = {
    index: next.number(),
    time: next.number(),
    a: readCollisionBody(next),
    b: next.flag() ? readCollisionBody(next) : null,
    wall: next.flag() ? next.nameOrId(BOX_SIDES) : null,
    point: next.vector(),
    normal: next.vector(),
    impulse: next.number(),
    restitution: next.number(),
    energyLost: next.number(),
    simultaneous: next.flag(),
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
    v1n: next.number(),
    v2n: next.number(),
    v1t: next.number(),
    v2t: next.number(),
    v1: next.vector(),
    v2: next.vector(),
    impulse: next.number(),
    momentumBefore: next.vector(),
    momentumAfter: next.vector(),
    kineticBefore: next.number(),
    kineticAfter: next.number(),
    energyLost: next.number(),
  };
  return result;
}
