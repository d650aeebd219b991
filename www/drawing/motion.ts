// Overlays that follow the bodies as they move.

import { countIn, positionIn, velocityIn, weightedMean } from "../base/maths/frame.ts";
import {
  add,
  along,
  boundsOf,
  centreOf,
  scale,
  sizeOf,
  subtract,
  ZERO,
} from "../base/maths/vector.ts";
import { BODIES } from "../base/tasks/limits.ts";
import type { Vector, VectorInput } from "../engine/types.ts";
import { phasesOf } from "../model/quantities/encounter.ts";
import { type FigureState, projector } from "./figure-state.ts";
import { cornersOf } from "./shapes.ts";
import { ARROWS, arrowShapes, type Sketch } from "./sketch.ts";

export const MOST_ARROWS = 400;
const MOST_LABELLED_ARROWS = 4;

/** Metres of arrow for 1 kg·m/s: a little shorter than the heaviest body's velocity arrow. */
export function momentumScale(state: FigureState): number {
  const heaviest = state.masses.subarray(0, MOST_ARROWS).reduce((a, b) => Math.max(a, b), 0);
  return (0.75 * state.arrowScale) / (heaviest || 1);
}

function movingBodies(state: FigureState, most: number): number[] {
  const bodies = Array.from({ length: Math.min(countIn(state.frame), most) }, (_, body) => body);
  return bodies.filter((body) => state.masses[body] !== 0);
}

/** The bodies in `skipped` have an impact's arrows on them just now. */
export function drawMotionArrows(
  sketch: Sketch,
  state: FigureState,
  skipped: readonly number[],
): void {
  const project = projector(sketch, state);
  const drift = state.originAt(state.time).velocity;
  const bodies = movingBodies(state, MOST_ARROWS);
  const perMomentum = momentumScale(state);
  for (const body of bodies) {
    const from = project(positionIn(state.frame, body));
    const velocity = sketch.camera.stretch(subtract(velocityIn(state.frame, body), drift));
    if (state.overlays.has("momentum")) {
      const label =
        bodies.length <= MOST_LABELLED_ARROWS ? state.words.symbol("p", body) : undefined;
      sketch.arrow(from, scale(velocity, perMomentum * (state.masses[body] ?? 0)), "momentum", {
        label,
      });
    }
    const isShown = state.overlays.has("velocity") || body === state.selectedBody;
    if (isShown && state.isVelocityShown(body) && !skipped.includes(body))
      sketch.arrow(from, scale(velocity, state.arrowScale), "velocity", {
        bare: bodies.length > BODIES.named,
      });
  }
}

export function drawCentreOfMass(sketch: Sketch, state: FigureState): void {
  const centre = projector(sketch, state)(weightedMean(state.frame, state.masses).position);
  const { ink, background } = sketch.palette;
  sketch.shapes.push({ centre, radius: 7, stroke: ink, fill: background, width: 1.5 });
  sketch.line([add(centre, [-7, 0]), add(centre, [7, 0])], { stroke: ink, width: 1.5 });
  sketch.line([add(centre, [0, -7]), add(centre, [0, 7])], { stroke: ink, width: 1.5 });
  const text = state.words.translate("figure.centreOfMass");
  sketch.label({ text, anchor: add(centre, [5, 5]), side: [1, 1], fill: ink });
}

interface Chain {
  kind: "before" | "after" | "momentum";
  links: { momentum: Vector; label?: string }[];
}

/** An impact of all the discs before and after, or else every body's momentum now. */
function momentumChains(state: FigureState): Chain[] {
  const { encounter, masses } = state;
  const bodies = movingBodies(state, MOST_ARROWS);
  const link = (
    body: number,
    velocity: VectorInput,
    drift: VectorInput,
  ): Chain["links"][number] => ({
    momentum: scale(subtract(velocity, drift), masses[body] ?? 0),
    label: bodies.length <= MOST_LABELLED_ARROWS ? state.words.symbol("p", body) : undefined,
  });
  const isOfAll =
    encounter?.movers.length === bodies.length &&
    !encounter.contacts.some(({ isObstacle }) => isObstacle);
  if (encounter && isOfAll && state.time >= encounter.time) {
    return phasesOf(encounter).map((kind) => ({
      kind,
      links: encounter.movers.map((mover) => link(mover.id, mover[kind] ?? ZERO, state.drift)),
    }));
  }
  const drift = state.originAt(state.time).velocity;
  return [
    {
      kind: "momentum",
      links: bodies.map((body) => link(body, velocityIn(state.frame, body), drift)),
    },
  ];
}

/** Momenta tip to tail in a corner of the plot, with their sum. */
export function drawMomentumDiagram(sketch: Sketch, state: FigureState): void {
  const { camera, palette, shapes } = sketch;
  const side = Math.min(210, 0.48 * Math.min(...sizeOf(camera.plot)));
  const max = subtract(camera.plot.max, [8, 8]);
  const inset = { min: subtract(max, [side, side]), max };
  shapes.push({
    points: cornersOf(inset),
    closed: true,
    fill: palette.background,
    stroke: palette.border,
  });
  const isComplete = countIn(state.frame) <= MOST_ARROWS;
  const text = state.words.translate(isComplete ? "figure.momentumDiagram" : "figure.tooMany");
  shapes.push({ text, at: add(inset.min, [7, 12]), align: "start", size: 12, fill: palette.muted });
  if (!isComplete) return;

  const chains = momentumChains(state).map(({ kind, links }) => {
    const joints: VectorInput[] = [ZERO];
    for (const { momentum } of links) joints.push(add(joints.at(-1) ?? ZERO, momentum));
    return { kind, links, joints };
  });
  const bounds = boundsOf(chains.flatMap(({ joints }) => joints));
  const pixels = (0.62 * side) / (Math.max(...sizeOf(bounds)) || 1);
  const place = (momentum: VectorInput): Vector => {
    const [x, y] = subtract(momentum, centreOf(bounds));
    return along(add(centreOf(inset), [0, 7]), [x, -y], pixels);
  };
  const start = place(ZERO);
  const total = subtract(place(chains[0]?.joints.at(-1) ?? ZERO), start);
  if (state.hasTotals)
    shapes.push(...arrowShapes(start, total, { ...ARROWS.velocity, dashed: true }, palette));
  sketch.obstacles.segments.push([start, add(start, total)]);
  for (const { kind, links, joints } of chains) {
    for (const [index, { momentum, label }] of links.entries()) {
      const from = place(joints[index] ?? ZERO);
      const span: Vector = [momentum[0] * pixels, -momentum[1] * pixels];
      sketch.arrow(from, span, kind, { width: links.length > BODIES.named ? 1 : 2 });
      if (!label || Math.hypot(...span) < 2) continue;
      const fill = palette[ARROWS[kind].colour];
      sketch.label({
        text: label,
        isSymbol: true,
        size: 15,
        anchor: along(from, span, 0.5),
        side: [span[1], -span[0]],
        fill,
      });
    }
  }
  if (!state.hasTotals) return;
  const anchor = along(start, total, 0.5);
  sketch.label({
    text: "Σp",
    isSymbol: true,
    size: 15,
    anchor,
    side: [-total[1], total[0]],
    fill: palette.ink,
  });
}
