// A ramp is two walls in a row: a slope, and an arc that turns it level.

import { withoutStrayDigits } from "../../base/maths/rounding.ts";
import { add, along, cross, distance, dot, fromPolar, subtract } from "../../base/maths/vector.ts";
import { isSegment } from "../../base/maths/walls.ts";
import type { AnyWall, RoundWall, Scene, Vector, VectorInput, Wall } from "../../engine/types.ts";

const BOTTOM = 1.5 * Math.PI;
/** Browsers round sines differently, so parts that fit may be this share of their size apart. */
const FIT = 1e-9;

export interface Ramp {
  /** Of its slope among the walls. Its foot is the next. */
  index: number;
  /** Where it comes level. */
  foot: VectorInput;
  /** Of the top above the foot. */
  height: number;
  /** In degrees from the level. */
  angle: number;
  /** Of the foot's arc. */
  radius: number;
  /** It slopes down to the right at 1, and to the left at −1. */
  way: 1 | -1;
}

type Walled = { walls?: readonly (AnyWall | undefined)[] };

/** Where the slope meets the arc, the ways up it and out of it, and how long it is. */
export function slopeOf({ foot, height, angle, radius, way }: Omit<Ramp, "index">) {
  const [up, out] = [fromPolar(1, way > 0 ? 180 - angle : angle), fromPolar(1, 90 - way * angle)];
  const bend = along(add(foot, [0, radius]), out, -radius);
  return { bend, up, out, span: (foot[1] + height - bend[1]) / up[1] };
}

export function wallsOf(ramp: Omit<Ramp, "index">): [Wall, RoundWall] {
  const { foot, angle, radius, way } = ramp;
  const { bend, up, span } = slopeOf(ramp);
  const steepest = BOTTOM - (way * angle * Math.PI) / 180;
  const [start, end] = way > 0 ? [steepest, BOTTOM] : [BOTTOM, steepest];
  return [
    { from: along(bend, up, span), to: bend },
    { centre: add(foot, [0, radius]), radius, start, end },
  ];
}

function rampFrom({ walls = [] }: Walled, index: number): Ramp | undefined {
  const [slope, arc] = [walls[index], walls[index + 1]];
  if (!slope || !arc || !isSegment(slope) || isSegment(arc)) return undefined;
  const { centre, radius } = arc;
  const [start, end] = [arc.start ?? 0, arc.end ?? 0];
  if (start !== BOTTOM && end !== BOTTOM) return undefined;
  const angle = withoutStrayDigits(((end - start) * 180) / Math.PI);
  const foot: Vector = [
    centre[0],
    withoutStrayDigits(centre[1]) === radius ? 0 : withoutStrayDigits(centre[1] - radius),
  ];
  const way = end === BOTTOM ? 1 : -1;
  const ramp: Ramp = {
    index,
    foot,
    height: withoutStrayDigits(slope.from[1] - foot[1]),
    angle,
    radius,
    way,
  };
  const [{ from, to }] = wallsOf(ramp);
  const misfit = distance(from, slope.from) + distance(to, slope.to);
  return angle > 0 && angle <= 90 && misfit <= FIT * distance(from, foot) ? ramp : undefined;
}

/** The ramp that a wall is part of. */
export const rampAt = (scene: Walled, wall: number): Ramp | undefined =>
  rampFrom(scene, wall) ?? rampFrom(scene, wall - 1);

/** Where a disc lies on the slope, so that its centre has `drop` to fall. Nothing if that is off it. */
export function placeOn(ramp: Ramp, radius: number, drop: number): Vector | undefined {
  const { bend, up, out, span } = slopeOf(ramp);
  const lowest = along(bend, out, radius);
  const reach = (ramp.foot[1] + radius + drop - lowest[1]) / up[1];
  return reach >= 0 && reach <= span ? along(lowest, up, reach) : undefined;
}

/** The ramp on whose slope a disc starts, and how far its centre falls on the way to the foot. */
export function perchOf(scene: Scene, id: number): { ramp: Ramp; drop: number } | undefined {
  const body = scene.bodies[id];
  if (!body || body.fixed || body.length) return undefined;
  for (const index of scene.walls?.keys() ?? []) {
    const ramp = rampFrom(scene, index);
    if (!ramp) continue;
    const { bend, up, span } = slopeOf(ramp);
    const arm = subtract(body.position, bend);
    const isTouching = Math.abs(ramp.way * cross(arm, up) - body.radius) <= FIT * span;
    if (isTouching && Math.abs(dot(arm, up) - span / 2) <= (0.5 + FIT) * span)
      return { ramp, drop: withoutStrayDigits(body.position[1] - body.radius - ramp.foot[1]) };
  }
  return undefined;
}
