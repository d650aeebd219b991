import type { BodyInput } from "../api/types.ts";
import { defineVariant, type Lesson } from "./lesson.ts";
import { massSlider, restitutionSlider } from "./sliders.ts";

const BALLS = 5;
const RADIUS = 0.25;
const SWING = 1;
const SPEED = 1;
const END = BALLS * RADIUS + SWING;

const row = defineVariant({
  id: "row",
  text: "cradle.text",
  question: "cradle.question",
  sliders: {
    pulled: {
      label: "slider.pulled",
      value: 1,
      min: 1,
      max: BALLS - 1,
      step: 1,
      limits: { min: 1, max: BALLS - 1, whole: true },
    },
    m1: massSlider("m_1", 1),
    restitution: restitutionSlider(1),
  },
  scene: ({ pulled, m1, restitution }) => ({
    restitution,
    wallRestitution: 1,
    walls: [-END, END].map((x) => ({ from: [x, -2 * RADIUS], to: [x, 2 * RADIUS] })),
    bodies: Array.from({ length: BALLS }, (_, ball): BodyInput => {
      const seat = (2 * ball + 1 - BALLS) * RADIUS;
      const isPulled = ball < pulled;
      return {
        position: [isPulled ? seat - 0.75 * SWING : seat, 0],
        velocity: [isPulled ? SPEED : 0, 0],
        radius: RADIUS,
        mass: ball === 0 ? m1 : 1,
      };
    }),
  }),
  view: () => ({ min: [-END - 0.3, -1], max: [END + 0.3, 1] }),
  isOnLine: true,
  overlays: ["labels", "velocity"],
  hiddenControls: ["predict"],
  instruments: ["velocities"],
  impactTable: false,
  arrowScale: 0.45,
});

export const cradle: Lesson = { id: "cradle", title: "cradle.title", variants: [row] };
