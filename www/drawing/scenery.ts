// What the discs move among.

import { positionIn } from "../base/maths/frame.ts";
import { indices, multiples } from "../base/maths/lists.ts";
import { centreOf, sizeOf } from "../base/maths/rectangle.ts";
import {
  add,
  along,
  distance,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
} from "../base/maths/vector.ts";
import { isSegment, outlineOf } from "../base/maths/walls.ts";
import { BODIES } from "../base/tasks/limits.ts";
import { CLOTH } from "../base/theme/palette.ts";
import type { Vector, VectorInput, Wall } from "../engine/types.ts";
import { endsOf } from "../model/document/commands/strings.ts";
import { type Ramp, rampAt, wallsOf } from "../model/document/ramps.ts";
import type { FigureSketch } from "./figure-state.ts";
import { cornersOf } from "./shapes.ts";
import type { Sketch } from "./sketch.ts";
import { drawBuffer } from "./track.ts";

const STRING_PIECES = 16;
/** In pixels. */
const BELT_PITCH = 28;

export function drawCloth(sketch: FigureSketch): void {
  const { box } = sketch.state;
  if (!box) return;
  const rim = 0.045 * Math.min(...sizeOf(box));
  const outer = { min: subtract(box.min, [rim, rim]), max: add(box.max, [rim, rim]) };
  const wood = { fill: CLOTH.wood, stroke: CLOTH.wood, width: 8 };
  sketch.polygon(cornersOf(outer).map(sketch.project), wood);
  sketch.polygon(cornersOf(box).map(sketch.project), { fill: CLOTH.baize });
}

export function drawPockets(sketch: FigureSketch): void {
  const { state, camera, palette } = sketch;
  const fill = state.look === "cloth" ? CLOTH.pocket : palette.muted;
  for (const { centre, radius } of state.pockets)
    sketch.circle(sketch.project(centre), radius * camera.pixelsPerMetre, { fill });
}

/** The line of a string between two pixels. One that is slack sags. */
export function hangingLine(from: VectorInput, to: VectorInput, pixelsLong: number): Vector[] {
  const sag = 0.45 * Math.sqrt(Math.max(0, pixelsLong ** 2 - distance(from, to) ** 2));
  return indices(STRING_PIECES + 1).map((piece) => {
    const share = piece / STRING_PIECES;
    return add(along(from, subtract(to, from), share), [0, 4 * sag * share * (1 - share)]);
  });
}

export function drawStrings(sketch: FigureSketch): void {
  const { palette, camera, state } = sketch;
  for (const string of state.strings) {
    const ends = endsOf(string, (body) => positionIn(state.frame, body));
    const [from, to] = [sketch.project(ends[0]), sketch.project(ends[1])];
    const points = hangingLine(from, to, string.length * camera.pixelsPerMetre);
    sketch.path(points, { stroke: palette.muted, width: 1.6 });
    if (!string.anchor) continue;
    sketch.path([add(to, [-12, -2]), add(to, [12, -2])], { stroke: palette.muted, width: 5 });
    sketch.circle(to, 3, { fill: palette.ink });
  }
}

/** A rod behind a driven wall makes a piston of it. */
function drawRod(sketch: Sketch, [from, to]: readonly VectorInput[], drive: VectorInput): void {
  if (!from || !to) return;
  const [back, middle] = [unit([-drive[0], drive[1]]), scale(add(from, to), 0.5)];
  const paint = { stroke: sketch.palette.border, width: 10 };
  sketch.path([along(middle, back, 6), along(middle, back, sketch.camera.size[0])], paint);
  sketch.path([along(from, back, 6), along(to, back, 6)], paint);
}

/** Chevrons that point the way of a belt's surface, and move with it. */
function drawBelt(sketch: FigureSketch, wall: Wall, speed: number): void {
  const { camera, palette, state } = sketch;
  const [from, to] = [sketch.project(wall.from), sketch.project(wall.to)];
  const [way, span] = [unit(subtract(to, from)), distance(from, to)];
  // Only the stretch that can be in sight gets them.
  const middle = dot(subtract(centreOf(camera.plot), from), way);
  const sight = length(camera.size) / 2;
  const moved = (speed * state.time * camera.pixelsPerMetre) % BELT_PITCH;
  const stretch = [
    Math.max(4, middle - sight) - moved,
    Math.min(span - 4, middle + sight) - moved,
  ] as const;
  for (const place of multiples(BELT_PITCH, ...stretch)) {
    const tip = along(from, way, place + moved + 2.5 * Math.sign(speed));
    const barb = (side: number): Vector =>
      along(along(tip, way, -5 * Math.sign(speed)), perpendicular(way), 5 * side);
    sketch.path([barb(1), tip, barb(-1)], { stroke: palette.impulse, width: 2 });
  }
}

/** The wedge under a ramp, with its angle marked. */
function drawRamp(sketch: FigureSketch, ramp: Ramp): void {
  const { palette, state } = sketch;
  const [slope, arc] = wallsOf(ramp);
  const corner = sketch.project([slope.from[0], ramp.foot[1]]);
  const [top, bend] = [sketch.project(slope.from), sketch.project(slope.to)];
  const { way } = ramp;
  const curve = outlineOf(arc).map(sketch.project);
  sketch.polygon([corner, top, ...(way > 0 ? curve : curve.reverse())], {
    fill: palette.muted,
    opacity: 0.16,
  });
  const radius = Math.min(0.45 * way * (bend[0] - top[0]), 60);
  if (radius < 20 || !state.overlays.has("labels")) return;
  const paint = { stroke: palette.muted, width: 1.2 };
  sketch.path([bend, add(bend, [-1.3 * way * radius, 0])], { ...paint, dashed: true });
  const side = sketch.arc(bend, radius, [[-way, 0], subtract(top, bend)], paint);
  sketch.label(`${state.words.numbers.brief(ramp.angle)}°`, along(bend, side, radius), side, {
    fill: palette.muted,
  });
}

export function drawWalls(sketch: FigureSketch): void {
  const { state } = sketch;
  const { box, walls, look } = state;
  const stroke = look === "cloth" ? CLOTH.cueBall : sketch.palette.muted;
  if (box && look === "track") for (const [x] of [box.min, box.max]) drawBuffer(sketch, x);
  else if (box && look !== "cloth")
    sketch.polygon(cornersOf(box).map(sketch.project), { stroke, width: 3 });
  for (const [index, wall] of walls.entries()) {
    if (!wall) continue;
    const isSelected = index === state.selectedWall;
    if (look === "track" && isSegment(wall) && wall.from[1] * wall.to[1] <= 0) {
      drawBuffer(sketch, wall.from[0], isSelected);
      continue;
    }
    const [points, drive] = [outlineOf(wall).map(sketch.project), state.driveOf(index)];
    if (isSegment(wall) && length(drive) > 0) {
      // The rod of a piston that draws back from a gas is ahead of it.
      const isDrawingBack =
        state.masses.length > BODIES.named &&
        dot(subtract(positionIn(state.frame, 0), wall.from), drive) < 0;
      drawRod(sketch, points, scale(drive, isDrawingBack ? -1 : 1));
    }
    const ramp = rampAt(state, index);
    if (ramp?.index === index) drawRamp(sketch, ramp);
    if (isSelected || (ramp && ramp.index === state.selectedWall))
      sketch.path(points, { stroke: sketch.palette.accent, width: 13, opacity: 0.28 });
    sketch.path(points, { stroke, width: 3 });
    if (isSegment(wall) && wall.beltSpeed) drawBelt(sketch, wall, wall.beltSpeed);
  }
}
