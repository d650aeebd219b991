// Reads one body out of `World.frame()`.
import type { Vector } from "../../engine/types.ts";
import { FRAME_STRIDE } from "../../engine/world.ts";

export const countIn = (frame: Float64Array): number => frame.length / FRAME_STRIDE;

function field(frame: Float64Array, body: number, offset: number): number {
  return frame[body * FRAME_STRIDE + offset] as number;
}

export function positionIn(frame: Float64Array, body: number): Vector {
  return [field(frame, body, 0), field(frame, body, 1)];
}

export function velocityIn(frame: Float64Array, body: number): Vector {
  return [field(frame, body, 2), field(frame, body, 3)];
}

export function setVelocityIn(frame: Float64Array, body: number, velocity: Vector): void {
  frame.set(velocity, body * FRAME_STRIDE + 2);
}

export const radiusIn = (frame: Float64Array, body: number): number => field(frame, body, 4);

export function speedIn(frame: Float64Array, body: number): number {
  return Math.sqrt(field(frame, body, 2) ** 2 + field(frame, body, 3) ** 2);
}

/** A point that moves, such as the origin of a frame of reference. */
export interface Motion {
  position: Vector;
  velocity: Vector;
}

export const AT_REST: Motion = { position: [0, 0], velocity: [0, 0] };

export function weightedMean(frame: Float64Array, weights: Float64Array): Motion {
  let [total, x, y, vx, vy] = [0, 0, 0, 0, 0];
  for (let body = 0; body < weights.length; body++) {
    const weight = weights[body] as number;
    total += weight;
    x += weight * field(frame, body, 0);
    y += weight * field(frame, body, 1);
    vx += weight * field(frame, body, 2);
    vy += weight * field(frame, body, 3);
  }
  if (total === 0) return AT_REST;
  return { position: [x / total, y / total], velocity: [vx / total, vy / total] };
}
