// Springs, pivots and given forces.

import { positionIn } from "../base/maths/frame.ts";
import { indices } from "../base/maths/lists.ts";
import { clamp } from "../base/maths/rounding.ts";
import {
  along,
  distance,
  length,
  nearestOnSegment,
  perpendicular,
  scale,
  subtract,
  unit,
} from "../base/maths/vector.ts";
import type { Spring, Vector, VectorInput } from "../engine/types.ts";
import { endsOf, tiedBy } from "../model/document/commands/strings.ts";
import { forceAt, peakOf } from "../model/document/mechanisms.ts";
import type { FigureSketch } from "./figure-state.ts";
import { pointOfPush } from "./looks.ts";
import { hangingLine } from "./scenery.ts";

/** With more springs than this, each is a plain line. */
const MOST_COILED = 200;
const POINTS_IN_COIL = 12;
/** In pixels: the arrow of the scene's greatest force. */
const LONGEST_FORCE = 90;
const MOST_LABELLED = 4;

/** A helix seen a little from one end, with a straight piece at each. */
function coilOf(from: VectorInput, to: VectorInput, turns: number, radius: number): VectorInput[] {
  const [way, span] = [unit(subtract(to, from)), distance(from, to)];
  const lead = Math.min(0.1 * span, 10);
  const loop = Math.min(0.3 * radius, 0.05 * span);
  const points = indices(turns * POINTS_IN_COIL + 1).map((step) => {
    const phase = (2 * Math.PI * step) / POINTS_IN_COIL;
    const share = step / POINTS_IN_COIL / turns;
    const place = lead + share * (span - 2 * lead) + loop * (1 - Math.cos(phase));
    return along(along(from, way, place), perpendicular(way), radius * Math.sin(phase));
  });
  return [from, ...points, to];
}

const barAt = (point: VectorInput, way: VectorInput, half: number): Vector[] =>
  [-half, half].map((reach) => along(point, perpendicular(way), reach));

/** It is tied at centres, and drawn between rims. A bumper at ease stops short of its first body. */
function drawSpring(sketch: FigureSketch, spring: Spring): void {
  const { palette, camera, state } = sketch;
  const ends = endsOf(spring, (body) => positionIn(state.frame, body));
  const [free, base] = [sketch.project(ends[0]), sketch.project(ends[1])];
  const [way, span] = [unit(subtract(free, base)), distance(free, base)];
  const natural = spring.length * camera.pixelsPerMetre;
  const [first, second] = tiedBy(spring);
  const paint = { stroke: palette.muted, width: 1.8 };
  const radius = clamp(0.5 * sketch.radiusOf(first), 5, 16);
  if (spring.anchor) sketch.path(barAt(base, way, radius + 5), { ...paint, width: 5 });
  if (spring.acts === "pull" || state.springs.length > MOST_COILED) {
    const slack = spring.acts === "pull" ? natural : 0;
    sketch.path(hangingLine(free, base, slack), { stroke: palette.impulse, width: 2.2 });
    return;
  }
  const rimOf = (body?: number): number =>
    body === undefined || state.rods.has(body) ? 0 : sketch.radiusOf(body);
  const start = Math.min(rimOf(second), span);
  const end = (spring.acts === "push" ? Math.min(span, natural) : span) - rimOf(first);
  const [from, to] = [along(base, way, start), along(base, way, Math.max(start, end))];
  const turns = Math.round(clamp((natural - rimOf(first) - start) / radius, 5, 16));
  sketch.path(coilOf(from, to, turns, radius), paint);
  sketch.obstacles.segments.push([from, to]);
  if (spring.acts === "push") sketch.path(barAt(to, way, radius + 2), { ...paint, width: 3.5 });
}

export function drawSprings(sketch: FigureSketch): void {
  for (const spring of sketch.state.springs)
    if (tiedBy(spring).every((body = 0) => sketch.radiusOf(body) > 0)) drawSpring(sketch, spring);
}

/** A pin, with an arm to a body that does not cover it. */
export function drawPivots(sketch: FigureSketch): void {
  const { palette, state } = sketch;
  for (const { at, body } of state.pivots) {
    const pin = sketch.project(at);
    const nearest = nearestOnSegment(pin, ...sketch.endsOf(body));
    const gap = distance(pin, nearest) - sketch.radiusOf(body);
    if (gap > 0 && sketch.radiusOf(body) > 0)
      sketch.line([pin, along(pin, unit(subtract(nearest, pin)), gap)], {
        stroke: palette.muted,
        width: 3,
      });
    sketch.circle(pin, 5.5, { fill: palette.background, stroke: palette.ink, width: 2 });
    sketch.circle(pin, 1.8, { fill: palette.ink });
    sketch.obstacles.outlines.push({ centre: pin, radius: 6 });
  }
}

/** Each arrow pushes on its body from behind, which keeps it clear of the velocity's. */
export function drawForces(sketch: FigureSketch): void {
  const { forces, time, words } = sketch.state;
  const greatest = Math.max(0, ...forces.map(peakOf));
  for (const force of forces) {
    const [x, y] = forceAt(force, time);
    const radius = sketch.radiusOf(force.body);
    if (length([x, y]) === 0 || radius === 0) continue;
    const span = scale([x, -y], LONGEST_FORCE / greatest);
    const point = pointOfPush(sketch.state, force.body, unit(span));
    const tip = along(sketch.centreOf(force.body), point, radius);
    const label = forces.length <= MOST_LABELLED ? words.symbol("F", force.body) : undefined;
    sketch.arrow(subtract(tip, span), span, "force", { label, labelAtTail: true });
  }
}

export function drawMomentPoint(sketch: FigureSketch): void {
  const { about } = sketch.state;
  if (!about) return;
  const [point, stroke] = [sketch.project(about), sketch.palette.momentum];
  for (const way of [
    [1, 1],
    [1, -1],
  ] as const)
    sketch.line(barAt(point, way, 5), { stroke, width: 2 });
  sketch.label("O", point, [1, -1], { isSymbol: true, fill: stroke });
}
