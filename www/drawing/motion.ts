// Overlays that follow the bodies as they move.

import { countIn, velocityIn, weightedMean } from "../base/maths/frame.ts";
import { indices } from "../base/maths/lists.ts";
import { boundsOf, centreOf, sizeOf } from "../base/maths/rectangle.ts";
import { add, along, perpendicular, scale, subtract, ZERO } from "../base/maths/vector.ts";
import { BODIES } from "../base/tasks/limits.ts";
import type { Vector, VectorInput } from "../engine/types.ts";
import { phasesOf } from "../model/quantities/encounter.ts";
import type { FigureSketch, FigureState } from "./figure-state.ts";
import { cornersOf } from "./shapes.ts";
import { ARROWS, arrowShapes } from "./sketch.ts";

export const MOST_ARROWS = 400;
const MOST_LABELLED_ARROWS = 4;

/** Metres of arrow for 1 kg·m/s: a little shorter than the heaviest body's velocity arrow. */
export function momentumScale(state: FigureState): number {
  const heaviest = state.masses.subarray(0, MOST_ARROWS).reduce((a, b) => Math.max(a, b), 0);
  return (0.75 * state.arrowScale) / (heaviest || 1);
}

function movingBodies(state: FigureState): number[] {
  return indices(Math.min(countIn(state.frame), MOST_ARROWS)).filter(
    (body) => state.masses[body] !== 0,
  );
}

const momentumLabel = ({ words }: FigureState, bodies: readonly number[], body: number) =>
  bodies.length <= MOST_LABELLED_ARROWS ? words.symbol("p", body) : undefined;

/** The bodies in `skipped` have an impact's arrows on them just now. */
export function drawMotionArrows(sketch: FigureSketch, skipped: readonly number[]): void {
  const { state } = sketch;
  const drift = state.originAt(state.time).velocity;
  const bodies = movingBodies(state);
  const perMomentum = momentumScale(state);
  for (const body of bodies) {
    const from = sketch.centreOf(body);
    const velocity = sketch.camera.stretch(subtract(velocityIn(state.frame, body), drift));
    const momentum = scale(velocity, perMomentum * (state.masses[body] ?? 0));
    if (state.overlays.has("momentum"))
      sketch.arrow(from, momentum, "momentum", { label: momentumLabel(state, bodies, body) });
    const isShown = state.overlays.has("velocity") || body === state.selectedBody;
    const bare = bodies.length > BODIES.named;
    if (isShown && state.isVelocityShown(body) && !skipped.includes(body))
      sketch.arrow(from, scale(velocity, state.arrowScale), "velocity", { bare });
  }
}

export function drawCentreOfMass(sketch: FigureSketch): void {
  const { frame, masses, words } = sketch.state;
  const centre = sketch.project(weightedMean(frame, masses).position);
  const paint = { stroke: sketch.palette.ink, width: 1.5 };
  sketch.circle(centre, 7, { ...paint, fill: sketch.palette.background });
  sketch.line([add(centre, [-7, 0]), add(centre, [7, 0])], paint);
  sketch.line([add(centre, [0, -7]), add(centre, [0, 7])], paint);
  sketch.label(words.translate("figure.centreOfMass"), add(centre, [5, 5]), [1, 1]);
}

interface Chain {
  kind: "before" | "after" | "momentum";
  links: { momentum: Vector; label?: string }[];
}

/** An impact of all the discs before and after, or else every body's momentum now. */
function momentumChains(state: FigureState): Chain[] {
  const { encounter, masses } = state;
  const bodies = movingBodies(state);
  const link = (body: number, velocity: VectorInput, drift: VectorInput) => ({
    momentum: scale(subtract(velocity, drift), masses[body] ?? 0),
    label: momentumLabel(state, bodies, body),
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
  const links = bodies.map((body) => link(body, velocityIn(state.frame, body), drift));
  return [{ kind: "momentum", links }];
}

/** Momenta tip to tail in a corner of the plot, with their sum. */
export function drawMomentumDiagram(sketch: FigureSketch): void {
  const { camera, palette, shapes, state } = sketch;
  const side = Math.min(210, 0.48 * Math.min(...sizeOf(camera.plot)));
  const max = subtract(camera.plot.max, [8, 8]);
  const inset = { min: subtract(max, [side, side]), max };
  sketch.polygon(cornersOf(inset), { fill: palette.background, stroke: palette.border });
  const isComplete = countIn(state.frame) <= MOST_ARROWS;
  const text = state.words.translate(isComplete ? "figure.momentumDiagram" : "figure.tooMany");
  shapes.push(sketch.caption(text, add(inset.min, [7, 12]), "start", 12));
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
  const look = { isSymbol: true, size: 15 };
  for (const { kind, links, joints } of chains) {
    for (const [index, { momentum, label }] of links.entries()) {
      const from = place(joints[index] ?? ZERO);
      const span: Vector = [momentum[0] * pixels, -momentum[1] * pixels];
      sketch.arrow(from, span, kind, { width: links.length > BODIES.named ? 1 : 2 });
      if (!label || Math.hypot(...span) < 2) continue;
      const fill = sketch.colourOf(kind);
      sketch.label(label, along(from, span, 0.5), [span[1], -span[0]], { ...look, fill });
    }
  }
  if (state.hasTotals) sketch.label("Σp", along(start, total, 0.5), perpendicular(total), look);
}
