import { positionIn } from "../../base/maths/frame.ts";
import type { BodyInput } from "../../engine/types.ts";
import { defineModel, reading } from "./model.ts";
import { region, trackFrom } from "./scenes.ts";
import { massSlider, slider, speedSlider } from "./sliders.ts";

const BULLET = { radius: 0.05, mass: 0.02 };
const BLOCK_RADIUS = 0.12;
const RANGE = 0.7;
const SPEED = 100;
const BRAKING = 4;

const bullet = (speed: number): BodyInput => ({
  ...BULLET,
  position: [-RANGE - BULLET.radius - BLOCK_RADIUS, 0],
  velocity: [speed, 0],
});

const block = (mass: number): BodyInput => ({ position: [0, 0], radius: BLOCK_RADIUS, mass });

const SHOT = {
  isOnLine: true,
  looks: ["bullet", "block"],
  overlays: ["grid", "labels", "velocity"],
  hiddenControls: ["inside"],
  arrowScale: 0.004,
} as const;

export const lodging = defineModel({
  ...SHOT,
  id: "lodging",
  title: "bullet.lodging",
  sliders: {
    u1: speedSlider("u_1", SPEED, 50, 160, 5),
    m2: { ...massSlider("m_2", 0.98), min: 0.98, max: 2.98, step: 0.1 },
  },
  // Only the block rubs on the table, but it bears the weight of both.
  scene: ({ u1, m2 }) => ({
    stick: true,
    bodies: [bullet(u1), { ...block(m2), deceleration: BRAKING * (1 + BULLET.mass / m2) }],
  }),
  view: () => trackFrom(-1.1, 1.55),
  duration: ({ u1, m2 }) => RANGE / u1 + (BULLET.mass * u1) / (BULLET.mass + m2) / BRAKING + 0.05,
  bestTime: 0.004,
  bestView: region(-0.7, -0.1, 0.4, 0.55),
  speed: 0.25,
  hasQuickPhase: true,
  instruments: ["chart-energy-bars"],
  readings: {
    joined: reading("pendulum.speed", "m/s", ({ collisions: [join] }) => join?.a.after[0]),
    skid: reading("crash.skid", "m", ({ frame }) => positionIn(frame, 1)[0], "s"),
  },
});

const LIGHT_BLOCK = 0.2;

export const piercing = defineModel({
  ...SHOT,
  id: "piercing",
  title: "bullet.piercing",
  sliders: {
    // Any faster backwards, and the impact would have to add energy.
    exit: {
      ...slider("bullet.exit", "v_1", "m/s", 60, [-80, 90, 5], { min: -80, max: 99 }),
      body: 0,
    },
  },
  // A restitution below 0 lets it pass through.
  scene({ exit }) {
    const parting = (BULLET.mass * (SPEED - exit)) / LIGHT_BLOCK - exit;
    return {
      bodies: [bullet(SPEED), block(LIGHT_BLOCK)],
      pairs: [{ between: [0, 1], restitution: parting / SPEED }],
    };
  },
  view: () => trackFrom(-1.3, 1.2),
  duration: () => (RANGE + 1.2) / SPEED,
  speed: 0.005,
  readsInAnyFrame: true,
  usualReadings: ["v2x@now", "p-x@now", "dissipated@now"],
});
