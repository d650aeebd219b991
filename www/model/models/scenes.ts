// What the scenes of several lessons share.

import { countIn, positionIn, speedIn } from "../../base/maths/frame.ts";
import { indices, meanOf } from "../../base/maths/lists.ts";
import { contains, padded } from "../../base/maths/rectangle.ts";
import { add } from "../../base/maths/vector.ts";
import { arcOf } from "../../base/maths/walls.ts";
import type { BodyInput, Rectangle, Vector, VectorInput, Wall } from "../../engine/types.ts";
import type { ControlName } from "../format/names.ts";
import type { ReadingContext } from "./model.ts";
import { radiusForMass } from "./sliders.ts";

export const G = 9.81;
export const GRAVITY = [0, -G] as const;

/** Tools for one collision at a time, for a scene with thousands of them or with none. */
export const SINGLE_COLLISION_CONTROLS: readonly ControlName[] = [
  "table",
  "inside",
  "backwards",
  "predict",
  "solution",
  "collisions",
];

/** What the models of a crowd have in common. */
export const CROWD = { overlays: [], hiddenControls: SINGLE_COLLISION_CONTROLS } as const;

export function ballOnTrack(x: number, mass: number, velocity = 0): BodyInput {
  return { position: [x, 0], velocity: [velocity, 0], radius: radiusForMass(mass), mass };
}

/** A throw that is level, at the top of its flight, as it gets to `point` after so many seconds. */
export function arrivingLevel([x, y]: VectorInput, speed: number, seconds: number) {
  return {
    position: [x - speed * seconds, y - 0.5 * G * seconds ** 2],
    velocity: [speed, G * seconds],
  } as const;
}

export function region(left: number, bottom: number, right: number, top: number): Rectangle {
  return { min: [left, bottom], max: [right, top] };
}

export const trackFrom = (left: number, right: number): Rectangle => region(left, -1.5, right, 1.5);

export const ring = (centre: VectorInput, radius: number): Vector[] =>
  arcOf(centre, radius, 0, 360, 24);

/** Points from a list of x and y in turn, moved by `origin`. */
export const outline = (origin: VectorInput, numbers: readonly number[]): Vector[] =>
  indices(numbers.length / 2).map((at) => add(origin, numbers.slice(2 * at) as Vector));

export function shelf(y: number, left: number, right: number): Wall {
  return { from: [left, y], to: [right, y] };
}

export function upright(x: number, bottom: number, top: number): Wall {
  return { from: [x, bottom], to: [x, top] };
}

/** Whether a body is about to go out of the view. */
export function isLeaving(frame: Float64Array, view: Rectangle): boolean {
  const inside = padded(view, -0.04);
  return indices(countIn(frame)).some((body) => !contains(inside, positionIn(frame, body)));
}

/** With more discs they are smaller, so that they cover no more of the floor. */
export function resized<Gas extends { count: number; radius: number }>(
  gas: Gas,
  count: number,
): Gas {
  return { ...gas, count, radius: gas.radius * Math.sqrt(gas.count / Math.max(count, gas.count)) };
}

/** Reads the mean of a chart's line over its last three quarters, by when the start is forgotten. */
export function meanOfLine(line: number) {
  return ({ history }: ReadingContext<never>): number | undefined => {
    const values = history[line] ?? [];
    const settled = values.slice(values.length >> 2);
    return settled.length > 1 ? meanOf(settled) : undefined;
  };
}

export function isAtRest(frame: Float64Array): boolean {
  return indices(countIn(frame)).every((body) => speedIn(frame, body) === 0);
}
