import { indices } from "../../base/maths/lists.ts";
import type { BodyInput } from "../../engine/types.ts";
import { bouncesByBall, neighbourSeparation } from "./measures.ts";
import { defineModel, type ReadingContext, reading } from "./model.ts";
import { GRAVITY, SINGLE_COLLISION_CONTROLS } from "./scenes.ts";
import { heightSlider, slider } from "./sliders.ts";

const BALLS = 240;
const BALL_RADIUS = 0.03;
const CIRCLE: BodyInput = { position: [0, 0], radius: 1.47, fixed: true };
/** Where a ball's centre is when it touches the top of the circle. */
const TOP = CIRCLE.radius + BALL_RADIUS;
/** The drops of the second variant span this many powers of ten, up to 1 m off centre. */
const DECADES = 8;
/** Neighbours this far apart have plainly gone their own ways, in metres. */
const PARTED = 0.1;
/** A logarithmic axis has no zero. */
const SMALLEST_SHOWN = 1e-16;

/** The balls come first, so that a ball's id is its place in the row. */
function ballsOverCircle(height: number, dropAt: (ball: number) => number): BodyInput[] {
  const ball = { radius: BALL_RADIUS, ghost: true };
  const balls = indices(BALLS).map(
    (id): BodyInput => ({ position: [dropAt(id), TOP + height], ...ball }),
  );
  return [...balls, CIRCLE];
}

const timeOfParting = ({ times, history: [gaps = []] }: ReadingContext<never>) =>
  times[gaps.findIndex((gap) => gap >= PARTED)];

export const fan = defineModel({
  id: "fan",
  title: "chaos.fan.title",
  sliders: {
    gap: {
      ...slider("slider.gap", "d", "m", 1e-6, [1e-12, 1e-3, 1], { min: 1e-14, max: 1e-3 }),
      logarithmic: true,
    },
    x: slider("slider.drop", "x", "m", 0.2, [-1.2, 1.2, 0.01], { min: -1.5, max: 1.5 }),
  },
  scene: ({ gap, x }) => ({
    gravity: GRAVITY,
    box: { min: [-2.6, -1.75], max: [2.6, 2.7] },
    bodies: ballsOverCircle(1, (ball) => x + ball * gap),
  }),
  bestTime: 7,
  bestView: { min: [-2.4, 0.1], max: [2.4, 2.6] },
  duration: () => 20,
  overlays: ["trails"],
  hiddenControls: [...SINGLE_COLLISION_CONTROLS, "charts"],
  chart: {
    title: "separation.title",
    lines: [["separation.title", "accent"]],
    range: ({ gap }) => [10 ** Math.floor(Math.log10(gap) - 0.5), 10],
    isLogarithmic: true,
    measure: (world) => [Math.max(SMALLEST_SHOWN, neighbourSeparation(world.frame(), BALLS))],
  },
  readings: { parted: reading("separation.parted", "s", timeOfParting) },
  colouring: "order",
  trails: () => [0, BALLS - 1],
});

export const bounces = defineModel({
  id: "bounces",
  title: "chaos.bounces.title",
  sliders: {
    // From any lower, the bounces would outnumber the collision records that the plot counts.
    height: heightSlider(1.5, 0.2, 3, { min: 0.2, max: 10 }),
  },
  scene: ({ height }) => ({
    gravity: GRAVITY,
    bodies: ballsOverCircle(height, (ball) => 10 ** (DECADES * (ball / (BALLS - 1) - 1))),
  }),
  view: ({ height }) => ({ min: [-1.8, -1.6], max: [4.2, TOP + height + 0.3] }),
  duration: () => 13,
  overlays: ["grid"],
  hiddenControls: [...SINGLE_COLLISION_CONTROLS, "charts"],
  instruments: ["bounces"],
  readings: {
    bounces: reading("bounces.best", "", ({ collisions }) => bouncesByBall(collisions, 1)[0]),
  },
  colouring: "order",
  trails: () => [],
});
