// What is drawn of other times than now: trails, starts, flashes, and a lesson's marks.

import { indices } from "../base/maths/lists.ts";
import { add, along, fromPolar, scale, subtract } from "../base/maths/vector.ts";
import type { Vector } from "../engine/types.ts";
import { axisOf } from "../model/document/mechanisms.ts";
import type { Mark } from "../model/models/model.ts";
import { type FigureSketch, pixelOf } from "./figure-state.ts";
import { capsuleOf, cornersOf } from "./shapes.ts";

const RAYS = 8;

export function drawTrails(sketch: FigureSketch): void {
  const { state, camera } = sketch;
  for (const [body, path] of state.trails) {
    const points: Vector[] = [];
    for (let index = 0; index < path.length; index += 3) {
      const time = path[index] as number;
      if (time >= state.time) break;
      const point = [path[index + 1], path[index + 2]] as Vector;
      points.push(pixelOf(state, camera, point, time));
    }
    points.push(sketch.centreOf(body));
    // A line of one pixel is drawn many times faster than a wider one.
    const width = state.trails.size > 4 ? 1 : 1.5;
    sketch.shapes.push({ points, stroke: state.colourOf(body), width, opacity: 0.65 });
  }
}

export function drawStarts(sketch: FigureSketch): void {
  const { camera, state } = sketch;
  const drift = state.originAt(0).velocity;
  for (const start of state.starts) {
    const { id, position, velocity } = start;
    const [centre, stroke] = [pixelOf(state, camera, position, 0), state.colourOf(id)];
    const [radius, paint] = [
      start.radius * camera.pixelsPerMetre,
      { stroke, width: 1.5, dashed: true },
    ];
    const ends = axisOf(start).map((end) => pixelOf(state, camera, end, 0)) as [Vector, Vector];
    if (start.length) sketch.polygon(capsuleOf(ends, radius), paint);
    else sketch.circle(centre, radius, paint);
    const span = camera.stretch(scale(subtract(velocity, drift), state.arrowScale));
    sketch.arrow(centre, span, "velocity", { dashed: true, opacity: 0.5 });
  }
}

export function drawFlashes(sketch: FigureSketch): void {
  for (const { point, age, strength } of sketch.state.flashes) {
    const [centre, reach] = [sketch.project(point), (12 + 26 * strength) * (0.4 + 0.6 * age)];
    for (const ray of indices(RAYS)) {
      const points = [0.5, 1].map((share) =>
        add(centre, fromPolar(share * reach, (360 * (ray + 0.5)) / RAYS)),
      );
      sketch.path(points, { stroke: sketch.palette["disc-2"], width: 2.5, opacity: 1 - age });
    }
  }
}

export function drawBlocks(sketch: FigureSketch): void {
  for (const mark of sketch.state.marks) {
    if (!("block" in mark || "shape" in mark)) continue;
    const points = ("block" in mark ? cornersOf(mark.block) : mark.shape).map(sketch.project);
    sketch.polygon(points, { fill: sketch.palette[mark.colour], opacity: mark.opacity });
  }
}

export function drawMarks(sketch: FigureSketch): void {
  for (const mark of sketch.state.marks) {
    const colour = sketch.palette[mark.colour ?? "ink"];
    if ("line" in mark)
      sketch.line(mark.line.map(sketch.project), {
        stroke: colour,
        width: 1.3,
        dashed: mark.dashed,
      });
    else if ("text" in mark)
      sketch.label(mark.text, sketch.project(mark.at), undefined, { fill: colour, size: 14 });
    else if ("corner" in mark) drawAngle(sketch, mark, colour);
  }
}

function drawAngle(
  sketch: FigureSketch,
  mark: Extract<Mark, { name: string }>,
  colour: string,
): void {
  const { corner, from, to, name, ring = 0 } = mark;
  const [centre, radius] = [sketch.project(corner), 44 + 18 * ring];
  // The page's y runs down.
  const arms: [Vector, Vector] = [fromPolar(1, -from), fromPolar(1, -to)];
  for (const arm of arms)
    sketch.line([centre, along(centre, arm, radius + 16)], {
      stroke: colour,
      width: 1,
      dashed: [3, 3],
    });
  const side = sketch.arc(centre, radius, arms, { stroke: colour, width: 1.4 });
  sketch.label(name, along(centre, side, radius), side, { fill: colour, isSymbol: true });
}
