// The ruler and the protractor.

import { indices } from "../base/maths/lists.ts";
import { roundDown } from "../base/maths/rounding.ts";
import {
  along,
  degreesBetween,
  distance,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../base/maths/vector.ts";
import type { VectorInput } from "../engine/types.ts";
import type { FigureSketch } from "./figure-state.ts";

const RULER_WIDTH = 20;
const MOST_TICKS = 400;
const READING = { size: 15, isBold: true };

function drawRuler(sketch: FigureSketch, ends: readonly [VectorInput, VectorInput]): void {
  const { palette, camera, state } = sketch;
  const [from, to] = [sketch.project(ends[0]), sketch.project(ends[1])];
  const direction = unit(subtract(to, from));
  const across = scale(perpendicular(direction), direction[0] < 0 ? -1 : 1);
  const points = [from, to, along(to, across, RULER_WIDTH), along(from, across, RULER_WIDTH)];
  sketch.polygon(points, { fill: palette["disc-2"], opacity: 0.25 });
  sketch.line([from, to], { stroke: palette.ink, width: 1.5 });
  const step = roundDown(16 / camera.pixelsPerMetre) * camera.pixelsPerMetre;
  for (const tick of indices(Math.min(MOST_TICKS, Math.floor(distance(from, to) / step + 1.001)))) {
    const foot = along(from, direction, tick * step);
    sketch.path([foot, along(foot, across, tick % 5 ? 5 : 11)], { stroke: palette.ink });
  }
  const anchor = along(along(from, subtract(to, from), 0.5), across, RULER_WIDTH);
  sketch.label(state.rulerReading, anchor, across, READING);
}

function drawProtractor(sketch: FigureSketch, points: readonly VectorInput[]): void {
  const { palette, state } = sketch;
  const [first = ZERO, corner = ZERO, second = ZERO] = points.map(sketch.project);
  const arms: [VectorInput, VectorInput] = [subtract(first, corner), subtract(second, corner)];
  const radius = Math.min(56, 0.7 * Math.min(distance(first, corner), distance(second, corner)));
  sketch.line([first, corner, second], { stroke: palette.ink, width: 1.5 });
  const side = sketch.arc(corner, radius, arms, { stroke: palette["disc-2"], width: 4 });
  const text = `${state.words.fixed(degreesBetween(...arms), 1)}°`;
  sketch.label(text, along(corner, side, radius), side, READING);
}

export function drawTools(sketch: FigureSketch): void {
  const { ruler, protractor } = sketch.state;
  if (ruler) drawRuler(sketch, ruler);
  if (protractor) drawProtractor(sketch, protractor);
}
