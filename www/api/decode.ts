// Turns the flat arrays of src/bindings/encode.rs into plain values. The two agree on the order.
import type {
  Body,
  Collision,
  CollisionBody,
  Impact,
  Settings,
  Totals,
  Vector,
  Wall,
  WallName,
} from "./types.ts";

const BOX_SIDES = ["left", "right", "bottom", "top"] as const;

class Cursor {
  #next = 0;
  readonly #values: Float64Array;

  constructor(values: Float64Array) {
    this.#values = values;
  }

  number(): number {
    return this.#values[this.#next++] as number;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  vector(): Vector {
    return [this.number(), this.number()];
  }

  rest<Item>(read: (cursor: Cursor) => Item): Item[] {
    const items: Item[] = [];
    while (this.#next < this.#values.length) items.push(read(this));
    return items;
  }
}

export const BODY_STRIDE = 10;

export function decodeBodies(values: Float64Array, labelOf: (id: number) => string): Body[] {
  return new Cursor(values).rest((next) => {
    const body: Body = {
      id: next.number(),
      position: next.vector(),
      velocity: next.vector(),
      radius: next.number(),
      mass: next.number(),
      fixed: next.flag(),
    };
    if (next.flag()) body.ghost = true;
    if (next.flag()) body.label = labelOf(body.id);
    return body;
  });
}

export function decodeTotals(values: Float64Array): Totals {
  const next = new Cursor(values);
  return {
    kinetic: next.number(),
    potential: next.number(),
    dissipated: next.number(),
    momentum: next.vector(),
    collisions: next.number(),
  };
}

export function decodeSettings(values: Float64Array): Settings {
  const next = new Cursor(values);
  const settings: Settings = { gravity: next.vector(), restitution: next.number() };
  if (next.flag()) settings.wallRestitution = next.number();
  if (next.flag()) settings.box = { min: next.vector(), max: next.vector() };
  const walls = next.rest((): Wall => ({ from: next.vector(), to: next.vector() }));
  if (walls.length > 0) settings.walls = walls;
  return settings;
}

function readCollisionBody(next: Cursor): CollisionBody {
  return {
    id: next.number(),
    position: next.vector(),
    radius: next.number(),
    mass: next.number(),
    fixed: next.flag(),
    before: next.vector(),
    after: next.vector(),
  };
}

function readWallName(next: Cursor): WallName {
  const code = next.number();
  return BOX_SIDES[code] ?? code - BOX_SIDES.length;
}

export function decodeCollisions(values: Float64Array): Collision[] {
  return new Cursor(values).rest((next) => ({
    index: next.number(),
    time: next.number(),
    a: readCollisionBody(next),
    ...(next.flag()
      ? { b: readCollisionBody(next), wall: null }
      : { b: null, wall: readWallName(next) }),
    point: next.vector(),
    normal: next.vector(),
    impulse: next.number(),
    restitution: next.number(),
    energyLost: next.number(),
    simultaneous: next.flag(),
  }));
}

export function decodeImpact(values: Float64Array): Impact {
  const next = new Cursor(values);
  return {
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
}
