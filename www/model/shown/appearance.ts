// What a document leaves open about the look of the figure is chosen here, once for each run.

import { boundsOf, contains, extent, padded, sizeOf } from "../../base/maths/rectangle.ts";
import { roundDown } from "../../base/maths/rounding.ts";
import {
  add,
  along,
  distance,
  dot,
  length,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import { outlineOf } from "../../base/maths/walls.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import { discColour } from "../../base/theme/palette.ts";
import type { Rectangle, Scene, VectorInput } from "../../engine/types.ts";
import { modelOf } from "../document/document.ts";
import { aheadOf, axisOf, extentOf } from "../document/mechanisms.ts";
import type { Model } from "../models/model.ts";
import type { Run } from "../run/run.ts";
import { speedToCome } from "../run/tempo.ts";

/** Real seconds. A later collision is too far off to be brought into view. */
const SOON = 10;
const EMPTY_VIEW: Rectangle = { min: [-4, -3], max: [4, 3] };

/** Where springs are tied and may lead, and all that a pivoted body can sweep over. */
function mechanismPoints(scene: Scene): VectorInput[] {
  const { bodies, springs = [], pivots = [], forces = [], gravity = ZERO } = scene;
  const tied = springs.flatMap(({ anchor, body = -1, length, stiffness, acts }) => {
    const { position = ZERO, mass = 1 } = bodies[body] ?? {};
    if (!anchor) return [];
    const rest = along(anchor, unit(subtract(position, anchor)), length);
    const isHanging = acts !== "push" && dot(subtract(position, anchor), gravity) > 0;
    return [anchor, rest, along(rest, gravity, isHanging ? (2 * mass) / stiffness : 0)];
  });
  const swept = pivots.flatMap(({ at, body }) => {
    const own = bodies[body];
    if (!own) return [at];
    const radius = Math.max(...axisOf(own).map((end) => distance(end, at))) + own.radius;
    // Under gravity it seldom swings far above its pivot.
    return length(gravity) > 0
      ? [add(at, [-radius, 0]), add(at, [radius, -radius])]
      : extent({ position: at, radius });
  });
  const pushed = forces.flatMap((force) => aheadOf(force, bodies));
  return [...tied, ...swept, ...pushed];
}

/** Shows the box, or else all the bodies and walls and the first collision. */
function fittingView({ doc: { scene }, forecast, speed }: Run): Rectangle {
  if (scene.box) return padded(scene.box, 0.035);
  const first = forecast?.collisions.slice(0, 1).find(({ time }) => time < SOON * speed);
  const points = [
    ...scene.bodies.flatMap(extentOf),
    ...(first ? [first.a, first.b ?? first.a] : []).flatMap(extent),
    ...mechanismPoints(scene),
    ...(scene.walls ?? []).flatMap(outlineOf),
    ...(scene.strings ?? []).flatMap(({ anchor, length }) =>
      anchor ? [anchor, along(anchor, [-0.7, -1], length), along(anchor, [0.7, -1], length)] : [],
    ),
    ...(scene.pockets ?? []).flatMap(({ centre, radius }) => extent({ position: centre, radius })),
    ...(scene.fills ?? []).flatMap(({ region }) => (region ? [region.min, region.max] : [])),
  ];
  return points.length > 0 ? padded(boundsOf(points), 0.35) : EMPTY_VIEW;
}

/** The speed of a fall through half the view, or that a spring or a force gives. It only sets the scale of arrows and colours. */
function gainedSpeed(scene: Scene, view: Rectangle): number {
  const falling = Math.sqrt(length(scene.gravity ?? ZERO) * Math.min(...sizeOf(view)));
  return Math.max(falling, speedToCome(scene));
}

/** The lesson's own scale, or 1 m for 1 m/s, unless that makes arrows too long or too short. */
function chooseArrowScale({ doc, masses, typicalSpeed }: Run, view: Rectangle): number {
  const lessons = modelOf(doc)?.arrowScale;
  const preferred = lessons ?? 1;
  const speeds = doc.scene.bodies
    .slice(0, BODIES.named)
    .map(({ velocity }) => length(velocity ?? ZERO));
  const fastest = Math.max(typicalSpeed, gainedSpeed(doc.scene, view), ...speeds);
  const room = Math.max(...sizeOf(view)) / (masses.length > BODIES.named && !lessons ? 8 : 1);
  const share = (preferred * fastest) / room;
  return fastest === 0 || (share > 0.03 && share < 0.55)
    ? preferred
    : roundDown((0.4 * room) / fastest);
}

export class Appearance {
  readonly view: Rectangle;
  /** For editing. A lesson's own view may leave out where its discs start. */
  readonly viewOfStart: Rectangle;
  /** Metres of arrow for 1 m/s. */
  readonly arrowScale: number;
  /** The speed that gets the hottest colour. The typical one falls inside a step of the scale. */
  readonly topSpeed: number;
  readonly colouring: NonNullable<Model["colouring"]>;

  constructor(run: Run) {
    const { doc, masses } = run;
    const variant = modelOf(doc);
    const view = (doc.parameters && variant?.view?.(doc.parameters)) ?? fittingView(run);
    const isCrowd = masses.length > BODIES.named;
    this.view = view;
    this.arrowScale = chooseArrowScale(run, doc.view ?? view);
    this.topSpeed = Math.max(1.8 * run.typicalSpeed, 1.2 * gainedSpeed(doc.scene, view)) || 1;
    this.colouring = variant?.colouring ?? (isCrowd ? "speed" : discColour);
    const starts = (isCrowd ? [] : doc.scene.bodies).flatMap((body): VectorInput[] => [
      ...extentOf(body),
      along(body.position, body.velocity ?? ZERO, this.arrowScale),
    ]);
    const isInView = !doc.parameters || starts.every((point) => contains(view, point));
    this.viewOfStart = isInView ? view : padded(boundsOf([view.min, view.max, ...starts]), 0.04);
  }
}

/** A view of a track: its own length, and a height with room for the discs and the arrows above them. */
export function viewOfTrack({ min, max }: Rectangle, { bodies }: Scene): Rectangle {
  const radius = Math.max(
    (max[0] - min[0]) / 40,
    ...bodies.slice(0, BODIES.named).map((body) => body.radius),
  );
  return { min: [min[0], -1.1 * radius], max: [max[0], 5.1 * radius] };
}
