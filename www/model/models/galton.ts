import { indices } from "../../base/maths/lists.ts";
import type { BodyInput, Rectangle, Wall } from "../../engine/types.ts";
import { binCounts, moments } from "./measures.ts";
import { defineModel, type MarkContext, reading } from "./model.ts";
import { GRAVITY, region, SINGLE_COLLISION_CONTROLS, shelf, upright } from "./scenes.ts";
import { countSlider, restitutionSlider, wholeSlider } from "./sliders.ts";

/** With fewer balls in, a fitted curve would only jump about. */
const FEWEST_FITTED = 10;
const BIN_COUNT = 15;
const PITCH = 0.36;
const HALF_WIDTH = (BIN_COUNT * PITCH) / 2;
const TOP_ROW = 5.8;
const SHELF = 6.4;
const PEG_RADIUS = 0.1;
const ROW_HEIGHT = 0.31;
const BALL_RADIUS = 0.05;
const QUEUE_SPACING = 0.125;
const QUEUE_SPEED = 1.5;
/** Shallow, since a deep pile is slow to compute. An outlet under three balls wide could jam. */
const HOPPER = { outlet: 0.24, bottom: 6.15, rim: 6.6, top: 7.25 };
/**
 * Small enough for the fullest bin to hold them, and to pass between a peg and the side. Balls of
 * one size would stack into a tower against a wall.
 */
const HOPPER_RADII = [0.035, 0.032];
const BALLS_A_SECOND = 35;
const SETTLING_SECONDS = 7;
const GOLDEN_FRACTION = 0.618_033_988_7;

/** To a tenth of a millimetre, which keeps the lesson's link short. */
const tidy = (length: number): number => Math.round(length * 1e4) / 1e4;

/** Fewer rows leave taller bins, which their narrower bell needs. */
function binRegion(rows: number): Rectangle {
  const height = tidy(TOP_ROW - (rows - 1) * ROW_HEIGHT - 0.2);
  return { min: [-HALF_WIDTH, 0], max: [HALF_WIDTH, height] };
}

/** The balls in each bin, counted from the middle one, with their mean and standard deviation. */
export function bell(frame: Float64Array, rows: number) {
  const counts = binCounts(frame, binRegion(rows), BIN_COUNT);
  const places = counts.map((_, bin) => bin - (BIN_COUNT - 1) / 2);
  const { total, mean, variance } = moments(places, counts);
  const spread = total >= FEWEST_FITTED && variance > 0 ? Math.sqrt(variance) : undefined;
  return { counts, places, total, mean, spread };
}

const bellAt = ({ frame, parameters }: MarkContext) => bell(frame, parameters.rows ?? 0);

/** A widening triangle, with half pegs in the side walls so that no ball can wedge there. */
function pegs(rows: number): BodyInput[] {
  return indices(rows).flatMap((row) => {
    const count = Math.min(row + 5, BIN_COUNT + (row % 2));
    const y = tidy(TOP_ROW - row * ROW_HEIGHT);
    return Array.from({ length: count }, (_, seat): BodyInput => {
      const x = tidy((seat - (count - 1) / 2) * PITCH);
      return { position: [x, y], radius: PEG_RADIUS, fixed: true };
    });
  });
}

/** In the former scene, balls of slightly different sizes slide in along a shelf. */
function queue(count: number): BodyInput[] {
  return Array.from({ length: count }, (_, ball) => {
    const radius = tidy(BALL_RADIUS * (0.95 + 0.1 * ((ball * GOLDEN_FRACTION) % 1)));
    const x = tidy(-0.4 - ball * QUEUE_SPACING);
    return { position: [x, tidy(SHELF + radius)], velocity: [QUEUE_SPEED, 0], radius, mass: 0.01 };
  });
}

function bins(rows: number, sides: number): Wall[] {
  const top = (at: number): number => (at % BIN_COUNT ? binRegion(rows).max[1] : sides);
  const dividers = indices(BIN_COUNT + 1).map((at) =>
    upright(tidy(at * PITCH - HALF_WIDTH), 0, top(at)),
  );
  return [...dividers, shelf(0, -HALF_WIDTH, HALF_WIDTH)];
}

const FUNNEL = [-1, 1].map(
  (side): Wall => ({
    from: [(side * HOPPER.outlet) / 2, HOPPER.bottom],
    to: [side * HALF_WIDTH, HOPPER.rim],
  }),
);

export const galton = defineModel({
  id: "board",
  sliders: {
    rows: wholeSlider("slider.rows", 12, 3, 12),
    count: { ...countSlider(300, 50, 300, 10), label: "slider.balls" },
    restitution: { ...restitutionSlider(0.35), min: 0.25, max: 0.6 },
  },
  scene: ({ rows, count, restitution }) => ({
    gravity: GRAVITY,
    restitution,
    wallRestitution: 0,
    walls: [...bins(rows, HOPPER.top), ...FUNNEL],
    bodies: pegs(rows),
    fills: HOPPER_RADII.map((radius, size) => ({
      radius,
      mass: 0.01,
      count: (count + size) >> 1,
      seed: size + 1,
      region: region(-HALF_WIDTH, HOPPER.rim, HALF_WIDTH, HOPPER.top),
    })),
  }),
  formerScene: ({ rows, count, restitution }) => ({
    gravity: GRAVITY,
    restitution,
    wallRestitution: 0,
    walls: [
      ...bins(rows, SHELF - 0.1),
      shelf(SHELF, -1 - count * QUEUE_SPACING, -0.2),
      upright(BALL_RADIUS, SHELF - 0.25, SHELF + 0.2),
    ],
    bodies: [...pegs(rows), ...queue(count)],
  }),
  view: () => region(-HALF_WIDTH - 0.3, -0.1, HALF_WIDTH + 0.3, HOPPER.top + 0.1),
  duration: ({ count }) => Math.ceil(count / BALLS_A_SECOND) + SETTLING_SECONDS,
  bestTime: 2.2,
  bestView: region(-HALF_WIDTH, 3.9, HALF_WIDTH, 6.9),
  overlays: [],
  hiddenControls: [...SINGLE_COLLISION_CONTROLS, "charts"],
  instruments: ["bins"],
  readings: {
    landed: reading("bins.landed", "", (now) => bellAt(now).total),
    spread: reading("bins.spread", "", (now) => bellAt(now).spread),
  },
  colouring: () => "disc-1",
  trails: () => [],
});
