import type { Vector, VectorInput } from "../api/types.ts";
import { countIn, positionIn, radiusIn } from "../maths/frame.ts";
import { add, clamp, distance, scale, subtract } from "../maths/vector.ts";
import { MOST_NAMED } from "../shown/appearance.ts";
import type { FigureState } from "./figure-state.ts";
import { cornersOf } from "./shapes.ts";
import type { Sketch } from "./sketch.ts";

const SMALLEST_RADIUS = 1.2;
const SMALLEST_OUTLINED = 7;

/** Where a point of the lab, at a given time, lies in the figure. */
export function projector(
  sketch: Sketch,
  state: FigureState,
  time = state.time,
): (point: VectorInput) => Vector {
  const { position } = state.originAt(time);
  return (point) => sketch.camera.toPixels(subtract(point, position));
}

export function drawWalls(sketch: Sketch, state: FigureState): void {
  const { box, walls } = state;
  const project = projector(sketch, state);
  const stroke = sketch.palette.ink;
  if (box)
    sketch.shapes.push({ points: cornersOf(box).map(project), closed: true, stroke, width: 2 });
  for (const [index, wall] of walls.entries()) {
    if (!wall) continue;
    const points: [Vector, Vector] = [project(wall.from), project(wall.to)];
    if (index === state.selectedWall) sketch.glow(points, sketch.palette.accent);
    sketch.shapes.push({ points, stroke, width: 2 });
  }
}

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

export function drawBodies(sketch: Sketch, state: FigureState): void {
  const { camera, palette, shapes } = sketch;
  const { min, max } = camera.plot;
  const project = projector(sketch, state);
  const isFew = countIn(state.frame) <= MOST_NAMED;
  for (let body = 0; body < state.drawnBodies; body++) {
    const centre = project(positionIn(state.frame, body));
    const radius = Math.max(radiusIn(state.frame, body) * camera.pixelsPerMetre, SMALLEST_RADIUS);
    const nearest: Vector = [clamp(centre[0], min[0], max[0]), clamp(centre[1], min[1], max[1])];
    if (distance(centre, nearest) > radius) continue;
    const isFixed = state.masses[body] === 0;
    const fill = isFixed ? palette.muted : state.colourOf(body);
    if (radius < SMALLEST_OUTLINED || !(isFew || isFixed)) {
      shapes.push({ centre, radius, fill });
    } else {
      // Large discs are pale, because arrows lie over them.
      shapes.push({ centre, radius, fill, opacity: isFixed ? 0.16 : clamp(9 / radius, 0.1, 0.75) });
      shapes.push({ centre, radius, stroke: palette.ink, width: 1.5 });
    }
    if (isFew) sketch.obstacles.outlines.push({ centre, radius });
  }
  if (state.selectedBody !== undefined) {
    const centre = project(positionIn(state.frame, state.selectedBody));
    const radius = radiusIn(state.frame, state.selectedBody) * camera.pixelsPerMetre + 4;
    shapes.push({ centre, radius, stroke: palette.accent, width: 3, opacity: 0.6 });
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

/** Drawn after the arrows, whose labels get the first choice of place. */
export function nameBodies(sketch: Sketch, state: FigureState): void {
  const project = projector(sketch, state);
  const isFew = countIn(state.frame) <= MOST_NAMED;
  let named = 0;
  for (let body = 0; body < state.drawnBodies && named < MOST_NAMED; body++) {
    const hasLabel = state.hasLabel(body);
    if (!hasLabel && (!isFew || state.masses[body] === 0)) continue;
    const radius = radiusIn(state.frame, body) * sketch.camera.pixelsPerMetre;
    const centre = project(positionIn(state.frame, body));
    const place =
      radius < 12
        ? { anchor: add(centre, [0, -radius]), side: [0, -1] as const }
        : { anchor: add(centre, [0, radius > 26 ? 0.55 * radius : 0]) };
    sketch.label({
      ...place,
      text: state.words.bodyName(body),
      fill: sketch.palette.ink,
      size: 14,
      halo: undefined,
    });
    named++;
  }
}

export function drawMarks(sketch: Sketch, state: FigureState): void {
  const project = projector(sketch, state);
  for (const mark of state.marks) {
    const colour = sketch.palette[mark.colour ?? "ink"];
    if ("line" in mark)
      sketch.line(mark.line.map(project), { stroke: colour, width: 1.3, dashed: mark.dashed });
    else sketch.label({ text: mark.text, anchor: project(mark.at), fill: colour, size: 14 });
  }
}
