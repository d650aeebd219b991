import { speedIn, weightedMean } from "../../base/maths/frame.ts";
import { add, along, degrees, fromPolar, length, scale, ZERO } from "../../base/maths/vector.ts";
import type { BodyInput, Collision, Vector } from "../../engine/types.ts";
import {
  defineModel,
  type LessonWords,
  type Mark,
  type Reading,
  type ReadingContext,
  reading,
} from "./model.ts";
import { region, ring } from "./scenes.ts";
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

const report = (words: LessonWords): Mark[] => [
  { line: [ZERO, WRECK], colour: "before", dashed: true },
  { line: ring(WRECK, 2.5), colour: "before" },
  { text: `${words.fixed(length(WRECK), 1)} m, 30°`, at: add(WRECK, [0, 3.6]), colour: "before" },
];

function wreckVelocity({ a, b }: Collision): Vector {
  const mass = a.mass + (b?.mass ?? 0);
  return along(scale(a.before, a.mass / mass), b?.before ?? ZERO, (b?.mass ?? 0) / mass);
}

function ofWreck(measure: (velocity: Vector) => number): Reading<never>["read"] {
  return ({ collisions: [join] }) => join && measure(wreckVelocity(join));
}

const skid = ({ frame, collisions: [join] }: ReadingContext<never>) =>
  join && length(weightedMean(frame, MASSES).position);

export const crash = defineModel({
  id: "crossing",
  sliders: { u1: speedSlider("u_1", 12, 2, 30, 0.5), u2: speedSlider("u_2", 14, 2, 16, 0.5) },
  scene: ({ u1, u2 }) => ({ stick: true, deceleration: BRAKING, bodies: [car(0, u1), car(1, u2)] }),
  looks: ["car", "car"],
  view: () => region(-13.5, -8, 21, 17),
  isOver: (frame) => speedIn(frame, 0) + speedIn(frame, 1) === 0,
  bestTime: 1.2,
  bestView: region(-8, -5, 12, 9),
  speed: 0.5,
  overlays: ["labels", "velocity", "trails"],
  arrowScale: 0.25,
  extras: ["report"],
  marks: ({ words, shows }) => (shows.includes("report") ? [...ROADS, ...report(words)] : ROADS),
  readings: {
    wreckSpeed: reading("crash.speed", "m/s", ofWreck(length), "v"),
    direction: reading("crash.direction", "°", ofWreck(degrees)),
    skid: reading("crash.skid", "m", skid, "s"),
  },
});
