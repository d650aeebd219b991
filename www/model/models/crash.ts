import { speedIn, weightedMean } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { add, along, degrees, fromPolar, length, scale, ZERO } from "../../base/maths/vector.ts";
import type { BodyInput, Vector } from "../../engine/types.ts";
import { defineVariant, type Lesson, type Mark, type Variant } from "./lesson.ts";
import { region } from "./scenes.ts";
import { speedSlider } from "./sliders.ts";

const MASSES = Float64Array.of(1000, 1500);
const RADIUS = 1.1;
const BRAKING = 5;
const APPROACH_SECONDS = 0.35;
/** From the middle of the road. */
const KERB = 3.5;
/** Where the police find the wreck. */
const WRECK = fromPolar(14.4, 30);

/** It is braking already, and has its `speed` as the two meet, with their centre of mass at the origin. */
function car(index: 0 | 1, speed: number): BodyInput {
  const heading: Vector = index ? [0, 1] : [1, 0];
  const atImpact = fromPolar(2 * RADIUS * (index ? 0.4 : -0.6), -45);
  const shed = BRAKING * APPROACH_SECONDS;
  return {
    position: along(atImpact, heading, -(speed + shed / 2) * APPROACH_SECONDS),
    velocity: scale(heading, speed + shed),
    radius: RADIUS,
    mass: MASSES[index],
  };
}

const ROADS: Mark[] = [
  { block: region(-99, -KERB, 99, KERB), colour: "grid" },
  { block: region(-KERB, -99, KERB, 99), colour: "grid" },
];

const crossing = defineVariant({
  id: "crossing",
  sliders: { u1: speedSlider("u_1", 12, 2, 30, 0.5), u2: speedSlider("u_2", 14, 2, 16, 0.5) },
  scene: ({ u1, u2 }) => ({ stick: true, deceleration: BRAKING, bodies: [car(0, u1), car(1, u2)] }),
  view: () => region(-13.5, -8, 21, 17),
  isOver: (frame) => speedIn(frame, 0) + speedIn(frame, 1) === 0,
  bestTime: 1.2,
  bestView: region(-8, -5, 12, 9),
  speed: 0.5,
  overlays: ["labels", "velocity", "trails"],
  arrowScale: 0.25,
  impactTable: false,
  marks: () => ROADS,
  readings({ frame, collisions: [join] }) {
    const before =
      join?.b && [join.a, join.b].map(({ before, mass }) => scale(before, mass / 2500));
    const velocity = before?.reduce(add);
    return [
      ["crash.speed", velocity && length(velocity), "m/s", "v"],
      ["crash.direction", velocity && degrees(velocity), "°"],
      ["crash.skid", join && length(weightedMean(frame, MASSES).position), "m", "s"],
    ];
  },
});

const report: Variant = {
  ...crossing,
  marks: ({ words }) => [
    ...ROADS,
    { line: [ZERO, WRECK], colour: "before", dashed: true },
    { line: indices(25).map((part) => add(WRECK, fromPolar(2.5, 15 * part))), colour: "before" },
    { text: `${words.fixed(length(WRECK), 1)} m, 30°`, at: add(WRECK, [0, 3.6]), colour: "before" },
  ],
};

export const crash: Lesson = {
  id: "crash",
  title: "crash.title",
  variants: [crossing],
  steps: [
    { variant: crossing, sliders: ["u2"], asks: { u2: 8 }, answer: { value: 8, unit: "m/s" } },
    {
      variant: crossing,
      sliders: ["u1", "u2"],
      asks: { u1: 18, u2: 9 },
      answer: { value: 9, unit: "m/s" },
    },
    {
      variant: report,
      sliders: ["u1", "u2"],
      asks: { u1: 26, u2: 10 },
      answer: { value: 26, unit: "m/s" },
    },
    {
      variant: report,
      given: { u1: 26 },
      sliders: ["u2"],
      asks: { u2: 10 },
      answer: { value: 10, unit: "m/s" },
    },
  ],
};
