import type { BodyInput } from "../api/types.ts";
import { fromPolar } from "../drawing/vector.ts";
import { defineVariant, type Lesson, type Slider } from "./lesson.ts";
import { massSlider, restitutionSlider } from "./sliders.ts";

const DIAGRAM_RADIUS = 0.5;

/** A pool ball and the cloth of a nine-foot table. */
const BALL = { radius: 0.028575, mass: 0.17 };
const TABLE = { min: [-1.27, -0.635], max: [1.27, 0.635] } as const;
const SPOT = 0.635;

function speedSlider(value: number, max: number): Slider {
  const range = { min: 0.5, max, step: 0.1, limits: { above: 0 } };
  return { label: "slider.speed", symbol: "u_1", unit: "m/s", value, ...range };
}

const rightAngle = defineVariant({
  id: "right-angle",
  title: "billiards.rightAngle.title",
  text: "billiards.rightAngle.text",
  question: "billiards.rightAngle.question",
  sliders: {
    angle: {
      label: "slider.contactAngle",
      symbol: "φ",
      unit: "°",
      value: 35,
      min: -85,
      max: 85,
      step: 1,
      limits: { min: -89.9, max: 89.9 },
    },
    speed: speedSlider(2.5, 3),
    restitution: restitutionSlider(1),
    m2: massSlider("m_2", 1),
  },
  scene: ({ angle, speed, restitution, m2 }) => ({
    restitution,
    bodies: [
      { position: [-speed, 0], velocity: [speed, 0], radius: DIAGRAM_RADIUS },
      { position: fromPolar(2 * DIAGRAM_RADIUS, angle), radius: DIAGRAM_RADIUS, mass: m2 },
    ],
  }),
  view: ({ speed }) => {
    const size = Math.max(1, speed / 3);
    return { min: [-3.2 * size, -2.6 * size], max: [4.2 * size, 2.8 * size] };
  },
  duration: () => 2.2,
  speed: 0.6,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact", "trails"],
  arrowScale: 1,
});

function rack(): BodyInput[] {
  // Real balls never all touch; a hair between them makes the break a chain of two-ball impacts.
  const pitch = 2.002 * BALL.radius;
  const balls: BodyInput[] = [];
  for (let row = 0; row < 5; row++) {
    for (let seat = 0; seat <= row; seat++) {
      const x = SPOT + (row * pitch * Math.sqrt(3)) / 2;
      balls.push({ ...BALL, position: [x, (seat - row / 2) * pitch] });
    }
  }
  return balls;
}

const breakShot = defineVariant({
  id: "break",
  title: "billiards.break.title",
  text: "billiards.break.text",
  question: "billiards.break.question",
  sliders: {
    aim: { label: "slider.aim", unit: "°", value: 0.3, min: -3, max: 3, step: 0.05 },
    speed: speedSlider(5, 12),
    restitution: restitutionSlider(1),
  },
  scene: ({ aim, speed, restitution }) => ({
    restitution,
    box: TABLE,
    bodies: [{ ...BALL, position: [-SPOT, 0], velocity: fromPolar(speed, aim) }, ...rack()],
  }),
  duration: () => 4,
  speed: 0.35,
  overlays: ["trails"],
  hiddenControls: ["predict"],
  arrowScale: 0.08,
  colouring: (body) => (body === 0 ? "ink" : body % 2 === 0 ? "disc-1" : "disc-2"),
  trails: () => [0],
});

export const billiards: Lesson = {
  id: "billiards",
  title: "billiards.title",
  variants: [rightAngle, breakShot],
};
