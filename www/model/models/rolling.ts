import { positionIn, velocityIn } from "../../base/maths/frame.ts";
import { along, dot, fromPolar, subtract } from "../../base/maths/vector.ts";
import type { MessageKey } from "../../base/text/index.ts";
import type { Vector } from "../../engine/types.ts";
import { defineModel, type Mark, type Reading, reading } from "./model.ts";
import { G, GRAVITY, region, SINGLE_COLLISION_CONTROLS, shelf } from "./scenes.ts";
import { massSlider, radiusSlider, slider, speedSlider } from "./sliders.ts";

const RADIUS = 0.3;
const [DOWNHILL, UP] = [fromPolar(1, -10), fromPolar(1, 80)];
const COURSE = 4;
const RACERS = [
  { name: "rolling.hoop", inertiaFactor: 1 },
  { name: "rolling.disc", inertiaFactor: 0.5 },
  { name: "rolling.sphere", inertiaFactor: 0.4 },
] as const;

/** Each has a ramp of its own, one under the other. */
const onRamp = (lane: number, distance: number, height = 0): Vector =>
  along(along([0, -lane], DOWNHILL, distance), UP, height);

const travelled = (frame: Float64Array, lane: number): number =>
  dot(subtract(positionIn(frame, lane), onRamp(lane, 0)), DOWNHILL);

/** Each speeds up steadily from rest, so any later moment tells when it crossed the line. */
const timeOf = (label: MessageKey, lane: number): Reading<never> =>
  reading(label, "s", ({ frame, time }) => {
    const share = COURSE / travelled(frame, lane);
    return share > 0 && share <= 1 ? time * Math.sqrt(share) : undefined;
  });

export const race = defineModel({
  id: "race",
  title: "rolling.race",
  sliders: {
    m1: massSlider("m_1", 1),
    r1: { ...radiusSlider("R_1", RADIUS, 0.5), min: 0.1 },
    friction: slider("slider.friction", "μ", "", 0.2, [0, 0.3, 0.01]),
  },
  scene: ({ m1, r1, friction }) => ({
    gravity: GRAVITY,
    restitution: 0,
    friction,
    walls: RACERS.map((_, lane) => ({ from: onRamp(lane, -0.5), to: onRamp(lane, 6.3) })),
    bodies: RACERS.map(({ inertiaFactor }, lane) => {
      const [radius, mass] = lane ? [RADIUS, 1] : [r1, m1];
      return { position: onRamp(lane, 0, radius), radius, mass, inertiaFactor };
    }),
  }),
  view: () => region(-1.5, -3.3, 6.5, 1.1),
  isOver: (frame) => RACERS.every((_, lane) => travelled(frame, lane) > COURSE),
  bestTime: 2.5,
  overlays: [],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  marks: ({ words }) =>
    RACERS.flatMap(({ name }, lane): Mark[] => [
      { line: [onRamp(lane, COURSE), onRamp(lane, COURSE, 0.75)], colour: "muted", dashed: true },
      { text: words.translate(name), at: onRamp(lane, -0.9, RADIUS) },
    ]),
  readings: Object.fromEntries(
    RACERS.map(({ name }, lane) => [name.slice("rolling.".length), timeOf(name, lane)]),
  ),
});

export const bowling = defineModel({
  id: "bowling",
  title: "rolling.bowling",
  sliders: {
    friction: slider("slider.friction", "μ", "", 0.2, [0.2, 0.6, 0.01], { min: 0.01 }),
    speed: speedSlider("u", 3.5, 2, 3.5),
    backspin: slider("rolling.backspin", "ωR", "m/s", 0, [0, 7, 0.1]),
  },
  scene: ({ friction, speed, backspin }) => ({
    gravity: GRAVITY,
    restitution: 0,
    friction,
    walls: [shelf(0, -500, 500)],
    bodies: [
      { position: [0, RADIUS], velocity: [speed, 0], radius: RADIUS, spin: backspin / RADIUS },
    ],
  }),
  view: () => region(-1.1, -0.3, 5.8, 1.5),
  // Long enough for it to roll.
  duration: ({ friction, speed, backspin }) => Math.max(2, (speed + backspin) / (3 * friction * G)),
  speed: 0.4,
  overlays: ["grid", "velocity"],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  arrowScale: 0.3,
  chart: {
    title: "rolling.speeds",
    lines: [
      ["rolling.centre", "disc-1"],
      ["rolling.rim", "disc-2", "dashed"],
    ],
    measure(world) {
      const { velocity, spin = 0 } = world.body(0);
      return [velocity[0], -spin * RADIUS];
    },
  },
  readings: {
    centre: reading("rolling.centre", "m/s", ({ frame }) => velocityIn(frame, 0)[0]),
    rim: reading("rolling.rim", "m/s", ({ disc }) => 0 - Number(disc(0)?.spin) * RADIUS),
  },
});
