// What shows that discs turn, and that some are joined.

import { countIn } from "../base/maths/frame.ts";
import { indices } from "../base/maths/lists.ts";
import {
  along,
  distance,
  fromPolar,
  nearestOnSegment,
  subtract,
  unit,
} from "../base/maths/vector.ts";
import { BODIES } from "../base/tasks/limits.ts";
import { inkOn } from "../base/theme/palette.ts";
import type { Vector } from "../engine/types.ts";
import type { FigureSketch } from "./figure-state.ts";
import { capsuleOf } from "./shapes.ts";
import type { Sketch } from "./sketch.ts";

/** Radii in pixels. */
const RADII = { marked: 4, withArrow: 12 };
/** With a greater inertia factor, most of the mass is in the rim. */
const HOOP = 0.8;
/** From this one on, a disc stands for something that cannot turn. */
const LOCKED = 1e6;
const ARROW_DEGREES = 70;

/** The page's y runs down. */
const onScreen = (degrees: number): Vector => fromPolar(1, -degrees);

/** A rim round each group, under its discs, and a bar across each joint. */
export function drawGroups(sketch: FigureSketch): void {
  const { palette, shapes, state } = sketch;
  const place = (body: number): Vector => sketch.centreOf(body);
  for (const group of state.turning.groups) {
    for (const [index, body] of group.entries()) {
      if (body >= state.drawnBodies) continue;
      const radius = sketch.radiusOf(body);
      const rim = radius + Math.min(3, radius / 4);
      if (state.rods.has(body))
        sketch.polygon(capsuleOf(sketch.endsOf(body), rim), { fill: palette.ink });
      else if (state.lookOf(body) === "disc")
        sketch.circle(place(body), rim, { fill: palette.ink });
      if (index === 0 || group.length > BODIES.named) continue;
      const [nearest = body] = group
        .slice(0, index)
        .sort((a, b) => distance(place(a), place(body)) - distance(place(b), place(body)));
      const isTouching =
        distance(place(nearest), place(body)) < radius + sketch.radiusOf(nearest) + 1;
      // A bar would show through the gaps of a look.
      if (isTouching && [body, nearest].some((id) => state.lookOf(id) !== "disc")) continue;
      const width = 0.6 * Math.min(radius, sketch.radiusOf(nearest));
      const from = nearestOnSegment(place(nearest), ...sketch.endsOf(body));
      const to = nearestOnSegment(from, ...sketch.endsOf(nearest));
      const points = [nearestOnSegment(to, ...sketch.endsOf(body)), to];
      shapes.push({ points, stroke: palette.ink, width });
    }
  }
}

function drawSpinArrow(sketch: Sketch, centre: Vector, radius: number, spin: number): void {
  const points = indices(9).map((step) =>
    along(centre, onScreen(90 + Math.sign(spin) * ARROW_DEGREES * (step / 8 - 0.5)), radius + 8),
  );
  const [last = centre, tip = centre] = points.slice(-2);
  const forward = unit(subtract(tip, last));
  const barb = (side: number): Vector =>
    along(along(tip, forward, -6), [-forward[1], forward[0]], 4 * side);
  const paint = { stroke: sketch.palette.muted, width: 1.8 };
  sketch.line(points, paint);
  sketch.shapes.push({ points: [barb(1), tip, barb(-1)], ...paint });
}

/** A mark on each rim, which turns with its disc. */
export function drawSpinMarks(sketch: FigureSketch): void {
  const { palette, shapes, state } = sketch;
  const isFew = countIn(state.frame) <= BODIES.named;
  for (const { id, angle = 0, spin = 0, inertiaFactor = 0, fixed } of state.turning.bodies) {
    const centre = sketch.centreOf(id);
    const radius = sketch.radiusOf(id);
    if (radius < RADII.marked || (fixed && !spin) || inertiaFactor >= LOCKED) continue;
    if (state.rods.has(id) || state.lookOf(id) !== "disc") continue;
    const stroke = fixed || state.look === "plot" ? palette.ink : inkOn(state.colourOf(id));
    const direction = onScreen((angle * 180) / Math.PI);
    const width = Math.min(4, Math.max(1.2, radius / 6));
    // A name needs the disc's own colour behind it.
    const inside = state.overlays.has("labels")
      ? { stroke, opacity: 0.7 }
      : { fill: palette.background };
    if (inertiaFactor > HOOP) shapes.push({ centre, radius: 0.78 * radius, ...inside });
    const mark = [0.66 * radius, radius - width].map((reach) => along(centre, direction, reach));
    sketch.path(mark, { stroke, width });
    if (isFew && radius >= RADII.withArrow && Math.abs(spin) > 1e-9 && state.isVelocityShown(id))
      drawSpinArrow(sketch, centre, radius, spin);
  }
  for (const wall of state.walls) {
    if (!wall || !("centre" in wall) || !wall.spin) continue;
    for (const step of indices(12)) {
      const turned = fromPolar(1, 30 * step + (wall.spin * state.time * 180) / Math.PI);
      const centre = sketch.project(along(wall.centre, turned, wall.radius));
      sketch.circle(centre, 3.5, { fill: palette.muted });
    }
  }
}
