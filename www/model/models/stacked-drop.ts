import { defineModel, type Mark, reading } from "./model.ts";
import { G, region } from "./scenes.ts";
import { heightSlider, massSlider, restitutionSlider } from "./sliders.ts";

const HEAVY_RADIUS = 0.24;
const LIGHT_RADIUS = 0.09;
/** Enough to make two impacts that can be studied in turn, too little to change the heights. */
const GAP = 1e-4;
const HIGHEST_MULTIPLE = 9;

/** The light ball's centre when the pair lands, from where its rise is counted. */
const LANDING_HEIGHT = 2 * HEAVY_RADIUS + LIGHT_RADIUS;

export const stackedDrop = defineModel({
  id: "pair",
  sliders: {
    m1: { ...massSlider("m_1", 2), max: 5, step: 0.05, min: 0.05 },
    m2: { ...massSlider("m_2", 0.1), max: 1, step: 0.01, min: 0.01 },
    restitution: restitutionSlider(1),
    height: { ...heightSlider(0.5, 0.2, 1, { min: 0.05, max: 100 }), secondary: true },
  },
  scene: ({ m1, m2, restitution, height }) => ({
    gravity: [0, -G],
    restitution,
    walls: [{ from: [-2, 0], to: [2, 0] }],
    bodies: [
      { position: [0, HEAVY_RADIUS + height], radius: HEAVY_RADIUS, mass: m1 },
      { position: [0, LANDING_HEIGHT + GAP + height], radius: LIGHT_RADIUS, mass: m2 },
    ],
  }),
  view: ({ height }) => region(-2, -0.2, 2, LANDING_HEIGHT + (HIGHEST_MULTIPLE + 0.6) * height),
  // One time of fall down, and three up to the highest peak that there can be.
  duration: ({ height }) => 4.4 * Math.sqrt((2 * height) / G),
  bestTime: 0.45,
  bestView: { min: [-2, -0.15], max: [2, 2.5] },
  speed: 0.35,
  overlays: ["velocity", "trails"],
  // Each ball's height above where it lands, in heights of the drop.
  chart: {
    title: "heights.title",
    lines: [
      ["stackedDrop.lowerBall", "disc-1", "dashed"],
      ["stackedDrop.upperBall", "disc-2"],
    ],
    range: () => [0, HIGHEST_MULTIPLE + 0.5],
    measure(world, { height }) {
      const [lower, upper] = [world.body(0).position[1], world.body(1).position[1]];
      const rises = [lower - HEAVY_RADIUS, upper - LANDING_HEIGHT];
      return [...rises.map((rise) => rise / height), world.totals().collisions];
    },
  },
  readings: {
    peak: reading("heights.peak", "h", ({ history: [, upper = [], impacts = []] }) => {
      const rebound = upper.filter((_, sample) => impacts[sample]);
      return rebound.length > 0 ? Math.max(...rebound) : undefined;
    }),
    lower: reading("stackedDrop.lower", "m/s", ({ collisions }) => {
      const velocity = collisions.find(({ b }) => b)?.a.after[1];
      // Rounded, since the gap leaves a trace of speed where there should be none.
      return velocity && Math.round(100 * velocity) / 100;
    }),
  },
  arrowScale: 0.1,
  marks: ({ parameters: { height } }) =>
    [0, 1, 3, 5, 7, HIGHEST_MULTIPLE].flatMap((multiple): Mark[] => {
      const y = LANDING_HEIGHT + multiple * height;
      const text = ["0", "h"][multiple] ?? `${multiple}h`;
      const ends = [-1.2, 1.2].map((x) => [x, y] as const);
      return [
        { line: ends, colour: "border", dashed: true },
        { text, at: [1.45, y], colour: "muted" },
      ];
    }),
});
