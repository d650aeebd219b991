// The ruler and the protractor.

import { indices } from "../base/maths/lists.ts";
import {
  along,
  degreesBetween,
  distance,
  perpendicular,
  roundDown,
  scale,
  subtract,
  unit,
} from "../base/maths/vector.ts";
import type { VectorInput } from "../engine/types.ts";
import { type FigureState, projector } from "./figure-state.ts";
import type { Sketch } from "./sketch.ts";

const RULER_WIDTH = 20;
const MOST_TICKS = 400;

function drawRuler(
  sketch: Sketch,
  state: FigureState,
  ends: readonly [VectorInput, VectorInput],
): void {
  const { palette, shapes, camera } = sketch;
  const project = projector(sketch, state);
  const [from, to] = [project(ends[0]), project(ends[1])];
  const direction = unit(subtract(to, from));
  const across = scale(perpendicular(direction), direction[0] < 0 ? -1 : 1);
  const points = [from, to, along(to, across, RULER_WIDTH), along(from, across, RULER_WIDTH)];
  shapes.push({ points, closed: true, fill: palette["disc-2"], opacity: 0.25 });
  sketch.line([from, to], { stroke: palette.ink, width: 1.5 });
  const step = roundDown(16 / camera.pixelsPerMetre) * camera.pixelsPerMetre;
  for (const tick of indices(Math.min(MOST_TICKS, Math.floor(distance(from, to) / step + 1.001)))) {
    const foot = along(from, direction, tick * step);
    shapes.push({ points: [foot, along(foot, across, tick % 5 ? 5 : 11)], stroke: palette.ink });
  }
  const anchor = along(along(from, subtract(to, from), 0.5), across, RULER_WIDTH);
  sketch.label({
    text: `${state.words.quantity(distance(...ends))} m`,
    anchor,
    side: across,
    size: 15,
    isBold: true,
    fill: palette.ink,
  });
}

function drawProtractor(
  sketch: Sketch,
  state: FigureState,
  points: readonly [VectorInput, VectorInput, VectorInput],
): void {
  const { palette } = sketch;
  const project = projector(sketch, state);
  const [first, corner, second] = [project(points[0]), project(points[1]), project(points[2])];
  const arms: [VectorInput, VectorInput] = [subtract(first, corner), subtract(second, corner)];
  const radius = Math.min(56, 0.7 * Math.min(distance(first, corner), distance(second, corner)));
  sketch.line([first, corner, second], { stroke: palette.ink, width: 1.5 });
  const side = sketch.arc(corner, radius, arms, { stroke: palette["disc-2"], width: 4 });
  const text = `${state.words.fixed(degreesBetween(...arms), 1)}°`;
  sketch.label({
    text,
    anchor: along(corner, side, radius),
    side,
    size: 15,
    isBold: true,
    fill: palette.ink,
  });
}

export function drawTools(sketch: Sketch, state: FigureState): void {
  if (state.ruler) drawRuler(sketch, state, state.ruler);
  if (state.protractor) drawProtractor(sketch, state, state.protractor);
}
