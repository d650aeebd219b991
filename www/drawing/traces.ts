// What is drawn of other times than now: trails, starts, flashes, and a lesson's marks.

import { positionIn } from "../base/maths/frame.ts";
import { indices } from "../base/maths/lists.ts";
import { add, fromPolar, scale, subtract } from "../base/maths/vector.ts";
import type { Vector } from "../engine/types.ts";
import { type FigureState, projector } from "./figure-state.ts";
import { cornersOf } from "./shapes.ts";
import type { Sketch } from "./sketch.ts";

const RAYS = 8;

export function drawTrails(sketch: Sketch, state: FigureState): void {
  const project = projector(sketch, state);
  for (const [body, path] of state.trails) {
    const points: Vector[] = [];
    for (let index = 0; index < path.length; index += 3) {
      const time = path[index] as number;
      if (time >= state.time) break;
      const point = [path[index + 1], path[index + 2]] as Vector;
      points.push(sketch.camera.toPixels(subtract(point, state.originAt(time).position)));
    }
    points.push(project(positionIn(state.frame, body)));
    // A line of one pixel is drawn many times faster than a wider one.
    const width = state.trails.size > 4 ? 1 : 1.5;
    sketch.shapes.push({ points, stroke: state.colourOf(body), width, opacity: 0.65 });
  }
}

export function drawStarts(sketch: Sketch, state: FigureState): void {
  const { camera, shapes } = sketch;
  const project = projector(sketch, state, 0);
  const drift = state.originAt(0).velocity;
  for (const { id, position, velocity, radius } of state.starts) {
    const [centre, stroke] = [project(position), state.colourOf(id)];
    shapes.push({
      centre,
      radius: radius * camera.pixelsPerMetre,
      stroke,
      width: 1.5,
      dashed: true,
    });
    const span = camera.stretch(scale(subtract(velocity, drift), state.arrowScale));
    sketch.arrow(centre, span, "velocity", { dashed: true, opacity: 0.5 });
  }
}

export function drawFlashes(sketch: Sketch, state: FigureState): void {
  const project = projector(sketch, state);
  for (const { point, age, strength } of state.flashes) {
    const [centre, reach] = [project(point), (12 + 26 * strength) * (0.4 + 0.6 * age)];
    for (const ray of indices(RAYS)) {
      const points = [0.5, 1].map((share) =>
        add(centre, fromPolar(share * reach, (360 * (ray + 0.5)) / RAYS)),
      );
      sketch.shapes.push({
        points,
        stroke: sketch.palette["disc-2"],
        width: 2.5,
        opacity: 1 - age,
      });
    }
  }
}

export function drawBlocks(sketch: Sketch, state: FigureState): void {
  for (const mark of state.marks) {
    if (!("block" in mark)) continue;
    const points = cornersOf(mark.block).map(projector(sketch, state));
    sketch.shapes.push({
      points,
      fill: sketch.palette[mark.colour],
      opacity: mark.opacity,
      closed: true,
    });
  }
}

export function drawMarks(sketch: Sketch, state: FigureState): void {
  const project = projector(sketch, state);
  for (const mark of state.marks) {
    const colour = sketch.palette[mark.colour ?? "ink"];
    if ("line" in mark)
      sketch.line(mark.line.map(project), { stroke: colour, width: 1.3, dashed: mark.dashed });
    else if ("text" in mark)
      sketch.label({ text: mark.text, anchor: project(mark.at), fill: colour, size: 14 });
  }
}
