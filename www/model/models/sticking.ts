import { length } from "../../base/maths/vector.ts";
import { headOn } from "./head-on.ts";
import { defineModel, type Model, reading } from "./model.ts";
import { region } from "./scenes.ts";
import { massSlider, slider, velocitySlider } from "./sliders.ts";

export const stickingOnLine: Model = {
  ...headOn,
  title: "sticking.line",
  sliders: {
    m1: massSlider("m_1", 2),
    m2: massSlider("m_2", 3),
    u1: { ...velocitySlider("u_1", 3, 3), min: 1.5 },
    u2: { ...velocitySlider("u_2", 0, 3), max: 1 },
  },
  scene: (parameters) => ({ ...headOn.scene({ ...parameters, restitution: 0 }), stick: true }),
  formerScene: undefined,
  usualReadings: [],
  bestTime: 1.3,
};

/** Two solid spheres of 1 kg. */
const RADIUS = 0.5;
const SPEED = 2;

export const offCentre = defineModel({
  id: "off-centre",
  title: "sticking.offCentre",
  sliders: {
    offset: slider("sticking.offset", "b", "m", 0.35, [0, 0.95, 0.05], { min: -0.99, max: 0.99 }),
  },
  // They meet after a second, with their centre of mass on the x axis.
  scene: ({ offset }) => ({
    stick: true,
    bodies: [
      {
        position: [-SPEED - Math.sqrt(4 * RADIUS ** 2 - offset ** 2), -offset / 2],
        velocity: [SPEED, 0],
        radius: RADIUS,
      },
      { position: [0, offset / 2], radius: RADIUS },
    ],
  }),
  view: () => region(-3.8, -1.6, 4.8, 1.6),
  duration: () => 5,
  overlays: ["grid", "labels", "trails", "centre-of-mass"],
  readsInAnyFrame: true,
  readings: {
    centre: reading("sticking.centre", "m/s", ({ totals }) => length(totals.momentum) / 2),
    turning: reading("sticking.turning", "rad/s", ({ collisions: [join] }) => join?.a.spinAfter),
  },
  usualReadings: ["centre@now", "turning@now", "dissipated@now"],
});
