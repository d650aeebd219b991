import type { BodyInput, Rectangle, Wall } from "../api/types.ts";
import { defineVariant, type Lesson } from "./lesson.ts";
import { SINGLE_COLLISION_CONTROLS } from "./scenes.ts";
import { countSlider, restitutionSlider } from "./sliders.ts";

export const BIN_COUNT = 15;
const PITCH = 0.36;
const HALF_WIDTH = (BIN_COUNT * PITCH) / 2;
const TOP_ROW = 5.8;
const SHELF = 6.4;
const PEG_RADIUS = 0.1;
const ROW_HEIGHT = 0.31;
const BALL_RADIUS = 0.05;
const QUEUE_SPACING = 0.125;
const QUEUE_SPEED = 1.5;
const SETTLING_SECONDS = 7;
const GOLDEN_FRACTION = 0.618_033_988_7;

/** To a tenth of a millimetre, which keeps the lesson's link short. */
const tidy = (length: number): number => Math.round(length * 1e4) / 1e4;

/** Fewer rows leave taller bins, which their narrower bell needs. */
export function binRegion(rows: number): Rectangle {
  const height = tidy(TOP_ROW - (rows - 1) * ROW_HEIGHT - 0.2);
  return { min: [-HALF_WIDTH, 0], max: [HALF_WIDTH, height] };
}

/** A widening triangle, with half pegs in the side walls so that no ball can wedge there. */
function pegs(rows: number): BodyInput[] {
  return Array.from({ length: rows }, (_, row) => {
    const count = Math.min(row + 5, BIN_COUNT + (row % 2));
    const y = tidy(TOP_ROW - row * ROW_HEIGHT);
    return Array.from({ length: count }, (_, seat): BodyInput => {
      const x = tidy((seat - (count - 1) / 2) * PITCH);
      return { position: [x, y], radius: PEG_RADIUS, fixed: true };
    });
  }).flat();
}

/**
 * A hopper would jam, so the balls slide in along a shelf. Their sizes differ a little, or each
 * would take the path of the one before.
 */
function queue(count: number): BodyInput[] {
  return Array.from({ length: count }, (_, ball) => {
    const radius = tidy(BALL_RADIUS * (0.95 + 0.1 * ((ball * GOLDEN_FRACTION) % 1)));
    const x = tidy(-0.4 - ball * QUEUE_SPACING);
    return { position: [x, tidy(SHELF + radius)], velocity: [QUEUE_SPEED, 0], radius, mass: 0.01 };
  });
}

function walls(count: number, rows: number): Wall[] {
  const dividers = Array.from({ length: BIN_COUNT + 1 }, (_, index): Wall => {
    const x = tidy(index * PITCH - HALF_WIDTH);
    return {
      from: [x, 0],
      to: [x, index % BIN_COUNT === 0 ? SHELF - 0.1 : binRegion(rows).max[1]],
    };
  });
  const floor: Wall = { from: [-HALF_WIDTH, 0], to: [HALF_WIDTH, 0] };
  const feed: Wall = { from: [-1 - count * QUEUE_SPACING, SHELF], to: [-0.2, SHELF] };
  // It stops each ball dead above the first peg.
  const backstop: Wall = { from: [BALL_RADIUS, SHELF - 0.25], to: [BALL_RADIUS, SHELF + 0.2] };
  return [...dividers, floor, feed, backstop];
}

const board = defineVariant({
  id: "board",
  sliders: {
    rows: {
      label: "slider.rows",
      value: 12,
      min: 3,
      max: 12,
      step: 1,
      limits: { min: 1, max: 12, whole: true },
    },
    count: { ...countSlider(300, 50, 300, 10), label: "slider.balls" },
    restitution: { ...restitutionSlider(0.35), min: 0.25, max: 0.6 },
  },
  scene: ({ rows, count, restitution }) => ({
    gravity: [0, -9.81],
    restitution,
    wallRestitution: 0,
    walls: walls(count, rows),
    bodies: [...pegs(rows), ...queue(count)],
  }),
  view: () => ({
    min: [-HALF_WIDTH - 0.3, -0.1],
    max: [HALF_WIDTH + 0.3, SHELF + 0.3],
  }),
  duration: ({ count }) => Math.ceil((count * QUEUE_SPACING) / QUEUE_SPEED) + SETTLING_SECONDS,
  bestTime: 5,
  overlays: [],
  hiddenControls: [...SINGLE_COLLISION_CONTROLS, "charts"],
  instruments: ["bins"],
  colouring: () => "disc-1",
  trails: () => [],
});

export const galton: Lesson = { id: "galton", title: "galton.title", variants: [board],
  steps: [
    { variant: board, sliders: ["count"], answer: { choice: 1 } },
    { variant: board, sliders: ["rows"], answer: { choice: 1 } },
  ],
};
