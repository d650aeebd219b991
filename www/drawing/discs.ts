// The bodies themselves, with their names and masses.

import { countIn, positionIn, radiusIn } from "../base/maths/frame.ts";
import { indices } from "../base/maths/lists.ts";
import { clamp } from "../base/maths/rounding.ts";
import { add, along, degreesBetween, distance, fromPolar } from "../base/maths/vector.ts";
import { BODIES } from "../base/tasks/limits.ts";
import { inkOn } from "../base/theme/palette.ts";
import type { Vector } from "../engine/types.ts";
import { type FigureSketch, type FigureState, pixelOf } from "./figure-state.ts";
import { drawLook, isRoomy } from "./looks.ts";
import { across, capsuleOf, textWidth } from "./shapes.ts";
import type { Sketch } from "./sketch.ts";

/** Radii in pixels. Arrows pass under a disc that is not `large`, which leaves its name clear. */
const RADII = { least: 1.2, rod: 2.5, shaded: 4, named: 8, large: 24 };
/** With more discs, masses are written only where they fit inside. */
const MOST_WEIGHED = 4;
const MOST_SHADED = 400;

interface Disc {
  body: number;
  centre: Vector;
  radius: number;
  isFixed: boolean;
  fill: string;
  /** Of a rod's axis. */
  ends?: [Vector, Vector];
}

/** Rods are always among them, since the layer that draws a crowd knows only discs. */
export function discsInView(sketch: FigureSketch): Disc[] {
  const { camera, palette, state } = sketch;
  const rods = [...state.rods.keys()].filter((body) => body >= state.drawnBodies);
  const { min, max } = camera.plot;
  return [...indices(state.drawnBodies), ...rods].flatMap((body) => {
    const centre = pixelOf(state, camera, positionIn(state.frame, body));
    const metres = radiusIn(state.frame, body);
    const radius = Math.max(metres * camera.pixelsPerMetre, RADII.least);
    const nearest: Vector = [clamp(centre[0], min[0], max[0]), clamp(centre[1], min[1], max[1])];
    const ends = state.rods.has(body) ? sketch.endsOf(body) : undefined;
    const reach = radius + (ends ? distance(...ends) / 2 : 0);
    if (metres === 0 || distance(centre, nearest) > reach) return [];
    const isFixed = state.masses[body] === 0;
    const fill = isFixed ? palette.muted : state.colourOf(body);
    return [{ body, centre, radius, isFixed, fill, ends }];
  });
}

export const isLarge = ({ radius }: Disc): boolean => radius >= RADII.large;

/** In a plot, large discs are pale, so that the grid and the arrows read through them. */
const isPale = (disc: Disc, state: FigureState): boolean =>
  isLarge(disc) && state.lookOf(disc.body) === "disc" && (disc.isFixed || state.look === "plot");

/** A shadow on the track, and a stand for a disc that does not reach down to it. */
function drawFooting(sketch: Sketch, { centre: [x, y], radius }: Disc): void {
  const [, ground] = sketch.camera.toPixels([0, 0]);
  const level = (half: number, height: number): Vector[] => across(height, x - half, x + half);
  sketch.path(level(0.6 * radius, ground + 2), { stroke: "#000000", width: 5, opacity: 0.12 });
  if (y + radius > ground - 1) return;
  const top = level(-0.2 * radius, y + radius - 0.1 * radius);
  sketch.polygon([...level(0.55 * radius, ground), ...top], { fill: sketch.palette.muted });
}

function drawRod(sketch: FigureSketch, { body, radius, fill }: Disc, ends: [Vector, Vector]): void {
  const { palette, state } = sketch;
  const isFew = countIn(state.frame) <= BODIES.named;
  const outline = capsuleOf(ends, Math.max(radius, isFew ? RADII.rod : 0));
  sketch.polygon(outline, { fill });
  if (isFew) {
    sketch.path(ends, {
      stroke: "#ffffff",
      width: 0.7 * Math.max(radius, RADII.rod),
      opacity: 0.22,
    });
    sketch.obstacles.segments.push(ends);
  }
  if (body === state.selectedBody)
    sketch.polygon(capsuleOf(ends, radius + 5), { stroke: palette.accent, width: 3, opacity: 0.6 });
}

export function drawDiscs(sketch: FigureSketch, discs: readonly Disc[]): void {
  const { palette, shapes, state } = sketch;
  const count = countIn(state.frame);
  for (const disc of discs) {
    const { body, centre, radius, fill } = disc;
    if (disc.ends) {
      drawRod(sketch, disc, disc.ends);
      continue;
    }
    const isSphere = (state.turning.bodies[body]?.inertiaFactor ?? 0) < 0.5;
    const isShaded = isSphere && radius >= RADII.shaded && count <= MOST_SHADED;
    const look = state.lookOf(body);
    if (state.look === "track" && look === "disc") drawFooting(sketch, disc);
    if (look !== "disc") drawLook(sketch, body, look, fill);
    else if (isPale(disc, state))
      shapes.push(
        { centre, radius, fill, isShaded, opacity: 0.3 },
        { centre, radius, stroke: fill, width: 1.8 },
      );
    else shapes.push({ centre, radius, fill, isShaded });
    if (count <= BODIES.named) sketch.obstacles.outlines.push({ centre, radius });
    if (body === state.selectedBody)
      shapes.push({ centre, radius: radius + 4, stroke: palette.accent, width: 3, opacity: 0.6 });
  }
}

/** The middle of the disc, or the part of it that is furthest from the arrows that start there. */
function clearPlace({ spokes }: Sketch, disc: Disc): Vector {
  const { centre, radius } = disc;
  const own = spokes.filter(({ from }) => distance(from, centre) < 0.6 * radius);
  if (own.length === 0 || !isLarge(disc)) return centre;
  const clearance = (direction: Vector): number =>
    Math.min(110, ...own.map(({ span }) => degreesBetween(span, direction)));
  const directions = [90, 45, 135, 270, 0, 180, 225, 315].map((angle) => fromPolar(1, angle));
  const best = directions.reduce((a, b) => (clearance(b) > clearance(a) ? b : a));
  return along(centre, best, 0.5 * radius);
}

function nameDisc(sketch: FigureSketch, disc: Disc): void {
  const { state } = sketch;
  const { body, centre, radius } = disc;
  const at = clearPlace(sketch, disc);
  const room = at === centre ? radius : 0.62 * radius;
  const fill = isPale(disc, state) ? sketch.palette.ink : inkOn(disc.fill);
  const name = { text: state.words.bodyName(body), size: clamp(0.5 * room, 11, 24) };
  const mass = { text: state.massText(body), size: clamp(0.32 * room, 11, 17) };
  const isNameIn =
    isRoomy(state.lookOf(body)) && radius >= RADII.named && textWidth(name) < 1.9 * room;
  const isMassIn = isNameIn && mass.text !== "" && room >= 19 && textWidth(mass) < 1.85 * room;
  const style = { align: "middle", fill, isBold: true } as const;
  if (isNameIn)
    sketch.text({ ...name, ...style, at: add(at, [0, isMassIn ? -0.55 * mass.size : 0]) });
  if (isMassIn) sketch.text({ ...mass, ...style, at: add(at, [0, 0.6 * name.size]) });
  const isWeighed =
    !isMassIn &&
    state.movingCount <= MOST_WEIGHED &&
    (state.look !== "plot" || sketch.camera.size[0] > 480);
  const outside = [isNameIn ? "" : name.text, isWeighed ? mass.text : ""]
    .filter(Boolean)
    .join(`${state.words.translate("text.colon")} `);
  // Above a person's head is the row of arrows.
  const above: Vector = state.lookOf(body) === "person" ? [-0.6, -0.6] : [0, -1];
  const side: Vector = state.look === "track" ? above : [0, 1];
  if (outside) sketch.label(outside, along(centre, side, radius), side);
}

/** Drawn after the arrows, so that each name can keep clear of them. */
export function nameDiscs(sketch: FigureSketch, discs: readonly Disc[]): void {
  const { state } = sketch;
  const isFew = countIn(state.frame) <= BODIES.named;
  const named = discs.filter(({ body, isFixed }) => state.hasLabel(body) || (isFew && !isFixed));
  for (const disc of named.slice(0, BODIES.named)) nameDisc(sketch, disc);
}
