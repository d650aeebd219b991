// What a set-up leaves open about the look of the figure is chosen here.
import type { Rectangle, VectorInput } from "../../api/types.ts";
import { MOST_NAMED } from "../../drawing/bodies.ts";
import { shifted } from "../../drawing/camera.ts";
import { speedIn } from "../../drawing/frame.ts";
import { DISC_COLOURS, type Palette, speedColour } from "../../drawing/palette.ts";
import {
  add,
  boundsOf,
  centreOf,
  length,
  padded,
  roundDown,
  scale,
  sizeOf,
  subtract,
  ZERO,
} from "../../drawing/vector.ts";
import type { Variant } from "../../lessons/lesson.ts";
import type { Plan } from "./plan.ts";
import type { Run } from "./run.ts";

/** Real seconds. A later collision is too far off to be brought into view. */
const SOON = 10;
const EMPTY_VIEW: Rectangle = { min: [-4, -3], max: [4, 3] };

export function extent({
  position,
  radius,
}: {
  position: VectorInput;
  radius: number;
}): VectorInput[] {
  return [subtract(position, [radius, radius]), add(position, [radius, radius])];
}

/** Shows the box, or else all the bodies and walls and the first collision. */
export function fitAround(
  bodies: readonly { position: VectorInput; radius: number }[],
  { setup: { scene } }: Plan,
): Rectangle {
  if (scene.box) return padded(scene.box, 0.02);
  const points = [
    ...bodies.flatMap(extent),
    ...(scene.walls ?? []).flatMap(({ from, to }) => [from, to]),
    ...(scene.fills ?? []).flatMap(({ region }) => (region ? [region.min, region.max] : [])),
  ];
  return points.length > 0 ? padded(boundsOf(points), 0.35) : EMPTY_VIEW;
}

export function naturalView(plan: Plan, run: Run): Rectangle {
  const { scene, parameters } = plan.setup;
  const first = run.forecast?.collisions.slice(0, 1).find(({ time }) => time < SOON * run.speed);
  const bodies = first ? [...scene.bodies, first.a, first.b ?? first.a] : scene.bodies;
  return (parameters && plan.variant?.view?.(parameters)) ?? fitAround(bodies, plan);
}

export function centredOnOrigin(view: Rectangle): Rectangle {
  return shifted(view, scale(centreOf(view), -1));
}

/** The speed of a fall through half the view. It only sets the scale of arrows and colours. */
function fallingSpeed({ setup }: Plan, view: Rectangle): number {
  return Math.sqrt(length(setup.scene.gravity ?? ZERO) * Math.min(...sizeOf(view)));
}

/** The lesson's own scale, or 1 m for 1 m/s, unless that makes arrows too long or too short. */
export function chooseArrowScale(plan: Plan, run: Run, view: Rectangle): number {
  const preferred = plan.variant?.arrowScale ?? 1;
  const isCrowd = run.masses.length > MOST_NAMED;
  const speeds = plan.setup.scene.bodies
    .slice(0, MOST_NAMED)
    .map(({ velocity }) => length(velocity ?? ZERO));
  const fastest = Math.max(run.typicalSpeed, fallingSpeed(plan, view), ...speeds);
  const room = Math.max(...sizeOf(view)) / (isCrowd && !plan.variant?.arrowScale ? 8 : 1);
  const share = (preferred * fastest) / room;
  return fastest === 0 || (share > 0.03 && share < 0.55)
    ? preferred
    : roundDown((0.4 * room) / fastest);
}

/** The speed that gets the hottest colour. The typical one falls inside a step of the scale. */
export function chooseTopSpeed(plan: Plan, run: Run, view: Rectangle): number {
  return Math.max(1.8 * run.typicalSpeed, 1.2 * fallingSpeed(plan, view)) || 1;
}

export function colouringOf({ variant }: Plan, run: Run): NonNullable<Variant["colouring"]> {
  if (variant?.colouring) return variant.colouring;
  return run.masses.length > MOST_NAMED
    ? "speed"
    : (body) => DISC_COLOURS[body % DISC_COLOURS.length] ?? "ink";
}

export function colourOf(
  body: number,
  plan: Plan,
  run: Run,
  palette: Palette,
  topSpeed: number,
): string {
  const colouring = colouringOf(plan, run);
  if (typeof colouring === "function") return palette[colouring(body)];
  const fraction =
    colouring === "speed" ? speedIn(run.frame, body) / topSpeed : body / run.masses.length;
  return speedColour(fraction, palette);
}
