// One dimension: discs on a track with a scale, and their velocities in rows above them.

import { countIn, positionIn, radiusIn, velocityIn } from "../base/maths/frame.ts";
import { indices } from "../base/maths/lists.ts";
import { add, length } from "../base/maths/vector.ts";
import { BODIES } from "../base/tasks/limits.ts";
import type { Vector, VectorInput } from "../engine/types.ts";
import { isHidden, LETTERS, type Phase } from "../model/quantities/encounter.ts";
import { gridStep, scaleUnit, ticks } from "./axes.ts";
import type { Camera } from "./camera.ts";
import { type FigureSketch, type FigureState, hasKeptOn, pixelOf } from "./figure-state.ts";
import { across, cornersOf, down, textWidth } from "./shapes.ts";
import type { ArrowKind } from "./sketch.ts";

const MOST_LABELLED = 4;
const MINOR_TICKS = 5;

const bodiesOnTrack = (frame: Float64Array) => indices(Math.min(countIn(frame), BODIES.named));

/** Of the line of centres. Smaller discs ride on stands, so that each touches what it hits. */
export function heightOnTrack(frame: Float64Array): number {
  return Math.max(0, ...bodiesOnTrack(frame).map((body) => radiusIn(frame, body)));
}

const tallest = ({ frame }: FigureState, camera: Camera): number =>
  2 * heightOnTrack(frame) * camera.pixelsPerMetre;

/** Neighbours have rows of their own, so that no arrow hides another however close they come. */
export function rootOnTrack(
  state: FigureState,
  camera: Camera,
  body: number,
  phase: Phase,
): Vector {
  const rows = Math.min(countIn(state.frame), state.encounter?.movers.length === 3 ? 3 : 2);
  const top = camera.toPixels([0, 0])[1] - tallest(state, camera);
  const height = Math.min(28, Math.max(14, (top - 26) / (2 * rows + 0.3)));
  const row = (phase === "before" ? rows : 0) + rows - (body % rows);
  return [pixelOf(state, camera, positionIn(state.frame, body))[0], top - (row - 0.2) * height];
}

export function drawTrack(sketch: FigureSketch): void {
  const { camera, palette, shapes, state } = sketch;
  const [width, height] = camera.size;
  const [, y] = camera.toPixels([0, 0]);
  sketch.polygon(cornersOf({ min: [0, y], max: [width, height] }), {
    fill: palette.grid,
    opacity: 0.55,
  });
  sketch.path(across(y + 1, 0, width), { stroke: palette.muted, width: 2.5 });
  if (!state.overlays.has("grid")) return;
  const step = gridStep(camera);
  const { name, size } = scaleUnit(camera);
  const marks = ticks(camera, 0);
  const place = (value: number): number => camera.toPixels([value, 0])[0];
  for (const value of [(marks[0] ?? 0) - step, ...marks]) {
    for (const part of indices(MINOR_TICKS)) {
      const x = place(value + (part * step) / MINOR_TICKS);
      sketch.path(down(x, y + 2, y + (part ? 7 : 13)), { stroke: palette.muted, opacity: 0.7 });
    }
  }
  const numbered = marks.filter((value) => place(value) > 14 && place(value) < width - 22);
  for (const value of numbered) {
    const text =
      state.words.numbers.brief(value / size, 10) + (value === numbered.at(-1) ? ` ${name}` : "");
    shapes.push(sketch.caption(text, [place(value), y + 25], "middle"));
  }
}

/** A wall across the line, or an end of the box, as a block that stands on the track. */
export function drawBuffer(sketch: FigureSketch, x: number, isSelected = false): void {
  const { camera, palette, state } = sketch;
  const { frame } = state;
  const [face, ground] = sketch.project([x, 0]);
  const isLeftOfAll = bodiesOnTrack(frame).every((body) => positionIn(frame, body)[0] > x);
  const top = ground - Math.max(40, 1.1 * tallest(state, camera));
  const back = face + (isLeftOfAll ? -12 : 12);
  if (isSelected) sketch.glow(down(face, ground, top), palette.accent);
  const block = cornersOf({ min: [face, top], max: [back, ground] });
  sketch.polygon(block, { fill: palette.muted, opacity: 0.45 });
  sketch.line(down(face, ground, top), { stroke: palette.ink, width: 2.5 });
}

function drawVelocity(
  sketch: FigureSketch,
  body: number,
  kind: ArrowKind,
  velocity: VectorInput,
  drift: VectorInput,
): void {
  const { camera, palette, state } = sketch;
  const { words, highlighted } = state;
  const phase = kind === "before" ? kind : "after";
  const from = rootOnTrack(state, camera, body, phase);
  const speed = velocity[0] - drift[0];
  const span = camera.stretch([speed * state.arrowScale, 0]);
  const foot = sketch.centreOf(body)[1] - sketch.radiusOf(body);
  sketch.path(down(from[0], foot, from[1]), { stroke: palette.border, opacity: 0.7 });
  const isLit = highlighted.includes(`${LETTERS[phase]}${body + 1}`);
  sketch.arrow(from, span, kind, { lit: isLit, bare: true, width: kind === "after" ? 4 : 2.2 });
  const fill = sketch.colourOf(kind);
  if (length(span) < 1.5) sketch.shapes.push({ centre: from, radius: 3, fill });
  if (countIn(state.frame) > MOST_LABELLED || !state.overlays.has("labels") || !state.hasSpeeds)
    return;
  const text = `${words.rough.quantity(speed, Math.max(state.typicalSpeed, Math.abs(drift[0])))} m/s`;
  const size = camera.size[0] < 480 ? 13 : 15;
  // Behind the tail, unless the figure ends there.
  const backwards = span[0] < 0 ? 1 : -1;
  const end = from[0] + backwards * (textWidth({ text, size }) + 8);
  const side = end > 0 && end < camera.size[0] ? backwards : -backwards;
  const at = add(from, [side * 8 + (side === backwards ? 0 : span[0] + 6 * side), 0]);
  const look = { size, fill, isBold: kind === "after", halo: palette.background };
  sketch.text({ text, at, align: side < 0 ? "end" : "start", ...look });
}

/** The kind of arrow that a disc's present velocity gets, if any. */
export function kindOnTrack(
  state: FigureState,
  body: number,
): "before" | "after" | "velocity" | undefined {
  const { encounter, overlays, time, highlighted } = state;
  const mover = encounter?.movers.find(({ id }) => id === body);
  const isStudied = overlays.has("impact") || highlighted.length > 0;
  if (encounter && mover && (isStudied || isHidden(encounter))) {
    if (time < encounter.time || isHidden(encounter) || encounter.kind === "parting")
      return "before";
    return hasKeptOn(state, mover) ? "after" : "velocity";
  }
  return overlays.has("velocity") || overlays.has("impact") || body === state.selectedBody
    ? "velocity"
    : undefined;
}

export function drawTrackArrows(sketch: FigureSketch): void {
  const { state } = sketch;
  const { encounter, frame, masses, drift } = state;
  for (const body of bodiesOnTrack(frame)) {
    const kind = masses[body] && state.isVelocityShown(body) ? kindOnTrack(state, body) : undefined;
    const mover = encounter?.movers.find(({ id }) => id === body);
    // A disc whose new velocity is secret keeps its old arrow.
    const hasOnlyOld = !kind && mover && !mover.after && length(mover.before) > 0;
    if ((kind === "after" || hasOnlyOld) && mover)
      drawVelocity(sketch, body, "before", mover.before, drift);
    const ownDrift = kind === "after" ? drift : state.originAt(state.time).velocity;
    if (kind) drawVelocity(sketch, body, kind, velocityIn(frame, body), ownDrift);
    const guess = state.guesses.get(body);
    if (guess && kind === "before") drawVelocity(sketch, body, "guess", guess, drift);
  }
}
