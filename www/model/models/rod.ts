import { positionIn } from "../../base/maths/frame.ts";
import { degrees, fromPolar, ZERO } from "../../base/maths/vector.ts";
import { arcOf } from "../../base/maths/walls.ts";
import { defineModel, type Mark } from "./model.ts";
import { arrivingLevel, G, GRAVITY, region } from "./scenes.ts";
import { massSlider, slider, speedSlider } from "./sliders.ts";

/** It hangs from the origin, about which it has 0.6 kg·m². */
const ROD = { length: 1.2, radius: 0.012, mass: 1.25 };
const CLAY_RADIUS = 0.025;
const RANGE = 0.8;

/** The angle that the rod has swung through, from where it hung. */
function swing(frame: Float64Array): Mark[] {
  const angle = degrees(positionIn(frame, 1)) + 90;
  if (angle < 1) return [];
  return [
    { line: [ZERO, [0, -ROD.length]], colour: "muted", dashed: true },
    { line: arcOf(ZERO, 0.35, -90, angle), colour: "muted" },
    { text: "φ", at: fromPolar(0.43, angle / 2 - 90), colour: "muted" },
  ];
}

export const hangingRod = defineModel({
  id: "hanging",
  sliders: {
    depth: slider("rod.depth", "d", "m", 1, [0.2, 1.2, 0.02], { min: 0.05, max: ROD.length }),
    u1: { ...speedSlider("u_1", 8, 4, 12, 0.5), limits: { min: 3, max: 40 } },
    m1: { ...massSlider("m_1", 0.2), min: 0.05, max: 0.4, step: 0.05 },
  },
  scene: ({ depth, u1, m1 }) => ({
    gravity: GRAVITY,
    stick: true,
    bodies: [
      {
        ...arrivingLevel([-CLAY_RADIUS - ROD.radius, -depth], u1, RANGE / u1),
        radius: CLAY_RADIUS,
        mass: m1,
      },
      { ...ROD, position: [0, -ROD.length / 2], angle: Math.PI / 2 },
    ],
    pivots: [{ body: 1, at: [0, 0] }],
  }),
  view: () => region(-1.1, -1.45, 1.35, 0.3),
  // About the top of the swing.
  duration: ({ u1 }) => RANGE / u1 + 0.5,
  bestTime: 0.4,
  speed: 0.15,
  overlays: ["grid", "labels", "velocity", "trails"],
  hiddenControls: ["inside"],
  arrowScale: 0.06,
  marks: ({ frame }) => swing(frame),
  chart: {
    title: "charts.energy",
    lines: [
      ["charts.kinetic", "accent"],
      ["rod.gained", "after", "dashed"],
      ["charts.dissipated", "before"],
    ],
    measure(world, { depth, m1 }) {
      const { kinetic, potential, dissipated } = world.totals();
      return [kinetic, potential + G * (m1 * depth + (ROD.mass * ROD.length) / 2), dissipated];
    },
  },
  usualReadings: ["spin2@impact", "sweep2@impact", "p-change-x@impact"],
});
