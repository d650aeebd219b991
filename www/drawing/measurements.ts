// Photogates, motion detectors, and the measured points that are laid over a scene.

import { add } from "../base/maths/vector.ts";
import type { Vector } from "../engine/types.ts";
import { GATE_LETTERS } from "../model/quantities/photogates.ts";
import { type FigureSketch, pixelOf } from "./figure-state.ts";
import { cornersOf, down } from "./shapes.ts";
import { heightOnTrack } from "./track.ts";

/** In pixels: on a track, each body's points lie in a row of their own, as on a ticker tape. */
const TAPE = { top: 44, row: 9 };

export function drawInstruments(sketch: FigureSketch): void {
  const { state, camera, palette } = sketch;
  const isOnTrack = state.look === "track";
  const [, ground] = camera.toPixels([0, 0]);
  const lift = heightOnTrack(state.frame) * camera.pixelsPerMetre;
  const [top, bottom] = isOnTrack
    ? [ground - 2 * lift - 8, ground]
    : [camera.plot.min[1] + 30, camera.plot.max[1]];
  const name = (index: number, at: Vector): void =>
    sketch.label(GATE_LETTERS[index] ?? "", at, [0, -1], { size: 14, isBold: true });
  for (const [index, place] of state.gates.entries()) {
    const [x] = sketch.project([place, 0]);
    sketch.line(down(x, top, bottom), { stroke: palette.momentum, width: 1.5, dashed: [2, 3] });
    for (const y of [top, bottom])
      sketch.polygon(cornersOf({ min: [x - 7, y - 5], max: [x + 7, y] }), { fill: palette.muted });
    name(index, [x, top - 5]);
  }
  for (const [index, place] of state.detectors.entries()) {
    const [x, y] = sketch.project([place, 0]);
    const middle = isOnTrack ? ground - Math.max(lift, 12) : y;
    sketch.polygon(
      cornersOf({ min: [x - 6, middle - 12], max: [x + 6, isOnTrack ? ground : y + 12] }),
      { fill: palette.muted },
    );
    sketch.circle([x, middle], 4, { fill: palette["disc-2"] });
    name(index, [x, middle - 12]);
  }
}

/** Those that are still to come are pale, and the one of this moment has a ring. */
export function drawMeasured(sketch: FigureSketch): void {
  const { state, camera, palette } = sketch;
  for (const [body, { points }] of state.measured.entries()) {
    const now = points.findLastIndex(([time]) => time <= state.time + 1e-9);
    const fill = state.colourOf(body);
    for (const [at, [time, x, y]] of points.entries()) {
      const place = pixelOf(state, camera, [x, y], time);
      const centre = state.look === "track" ? add(place, [0, TAPE.top + TAPE.row * body]) : place;
      sketch.circle(centre, 2.2, {
        fill,
        stroke: palette.background,
        width: 0.5,
        opacity: at > now ? 0.3 : 1,
      });
      if (at !== now) continue;
      sketch.circle(centre, 5.5, { stroke: palette.ink, width: 1.8 });
      if (state.look === "track")
        sketch.path([place, centre], { stroke: palette.ink, opacity: 0.5 });
    }
  }
}
