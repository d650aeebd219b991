import { cross, fromPolar, ZERO } from "../../base/maths/vector.ts";
import { arcOf } from "../../base/maths/walls.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import type { World } from "../../engine/world.ts";
import { defineModel, type Mark, reading } from "./model.ts";
import { region, SINGLE_COLLISION_CONTROLS } from "./scenes.ts";
import { massSlider, slider, speedSlider } from "./sliders.ts";

/** How far from the axle the child rides. */
const SEAT = 2;
/** The child counts as a point mass. */
const CHILD = { radius: 0.4, inertiaFactor: 1e-6 };
/** Of the whole roundabout, in kg·m². */
const INERTIA = 200;
/** The disc is its middle, which the child holds on to. */
const MIDDLE = {
  position: ZERO,
  radius: SEAT - CHILD.radius,
  mass: 125,
  inertiaFactor: INERTIA / 125 / (SEAT - CHILD.radius) ** 2,
};
const DECK: Mark = {
  shape: arcOf(ZERO, SEAT + CHILD.radius, 0, 360, 72),
  colour: "disc-2",
  opacity: 0.25,
};
const RUN_UP = 3;

const withChild = (
  child: Pick<BodyInput, "position" | "velocity" | "spin" | "mass">,
  spin: number,
): Scene => ({
  bodies: [
    { ...CHILD, ...child },
    { ...MIDDLE, spin },
  ],
  pivots: [{ body: 1, at: ZERO }],
});

const spinSlider = (value: number, min: number) =>
  slider("edit.spin", "ω_0", "rad/s", value, [min, 1.5, 0.1], {
    min: min < 0 ? -10 : 0.1,
    max: 10,
  });

const FROM_ABOVE = {
  looks: ["person"],
  view: () => region(-5.6, -3, 3.6, 3),
  overlays: ["velocity", "trails"],
  hiddenControls: ["inside"],
  arrowScale: 0.35,
  trails: () => [0],
  chart: {
    title: "roundabout.chart",
    lines: [
      ["roundabout.child", "disc-1"],
      ["roundabout.deck", "disc-2"],
      ["table.total", "ink", "dashed"],
    ],
    measure(world: Pick<World, "body" | "totals">) {
      const { mass, position, velocity } = world.body(0);
      const own = INERTIA * Number(world.body(1).spin);
      return [mass * cross(position, velocity), own, world.totals().angularMomentum];
    },
  },
  readings: { turning: reading("roundabout.spin", "rad/s", ({ disc }) => disc(1)?.spin, "ω") },
  usualReadings: ["turning@now", "L@now", "K@now"],
} as const;

const CHILD_MASS = { ...massSlider("m_1", 25), min: 15, max: 60, step: 5 };

export const jumpingOn = defineModel({
  ...FROM_ABOVE,
  id: "on",
  title: "roundabout.on",
  sliders: {
    offset: slider("sticking.offset", "b", "m", 1.5, [-1.9, 1.9, 0.1], { min: -1.99, max: 1.99 }),
    spin: spinSlider(0, -1.5),
    u1: speedSlider("u_1", 4, 2, 6),
    m1: { ...CHILD_MASS, secondary: true },
  },
  // With a positive offset the child passes below the axle, and so turns it anticlockwise.
  scene({ offset, spin, u1, m1 }) {
    const position = [-Math.sqrt(SEAT ** 2 - offset ** 2) - RUN_UP, -offset] as const;
    return { ...withChild({ position, velocity: [u1, 0], mass: m1 }, spin), stick: true };
  },
  duration: ({ u1 }) => RUN_UP / u1 + 4,
  bestTime: 0.4,
  marks: ({ parameters: { offset } }) => [
    DECK,
    { line: [[-9, -offset], [0, -offset], ZERO], dashed: true },
    ...(offset ? [{ text: "b", at: [0.2, -offset / 2] as const }] : []),
  ],
});

/** The child lets go at the top, after this many radians. */
const RIDE = 2;
/** In joules: enough to part the two, and far too little to push. */
const RELEASE = 1e-9;

export const lettingGo = defineModel({
  ...FROM_ABOVE,
  id: "off",
  title: "roundabout.off",
  sliders: { spin: spinSlider(1, 0.5), m1: CHILD_MASS },
  scene({ spin, m1 }) {
    const start = 90 - (RIDE * 180) / Math.PI;
    const velocity = fromPolar(SEAT * spin, start + 90);
    return {
      ...withChild({ position: fromPolar(SEAT, start), velocity, spin, mass: m1 }, spin),
      joined: [[0, 1]],
      bursts: [{ time: RIDE / spin, between: [0, 1], energy: RELEASE }],
    };
  },
  duration: ({ spin }) => (RIDE + 2.2) / spin,
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  marks: () => [DECK],
});
