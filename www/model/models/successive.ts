import { velocityIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { defineVariant, type Lesson, type Reading, type Variant } from "./lesson.ts";
import { ballOnTrack, isLeaving, trackFrom, upright } from "./scenes.ts";
import { massSlider, plainSlider, restitutionSlider } from "./sliders.ts";

const SPEED = 4;
const WALL = 4;
const IN_SIGHT = trackFrom(-4.2, 5.2);

const velocitiesIn = (frame: Float64Array): number[] =>
  indices(3).map((ball) => velocityIn(frame, ball)[0]);

/** The first ball that is gaining on the next, or −1. */
const chaserIn = (frame: Float64Array): number =>
  velocitiesIn(frame).findIndex((own, ball, all) => own > (all[ball + 1] ?? Infinity) + 1e-9);

const three = defineVariant({
  id: "three",
  title: "successive.three",
  sliders: {
    restitution: restitutionSlider(1),
    m2: massSlider("m_2", 1),
    m3: massSlider("m_3", 1),
  },
  scene: ({ restitution, m2, m3 }) => ({
    restitution,
    bodies: [ballOnTrack(-3, 1, SPEED), ballOnTrack(0, m2), ballOnTrack(1.8, m3)],
  }),
  isOnLine: true,
  view: () => trackFrom(-5.3, 6.3),
  isOver: (frame) => isLeaving(frame, IN_SIGHT) && chaserIn(frame) < 0,
  bestTime: 0.3,
  speed: 0.5,
  overlays: ["grid", "labels", "velocity"],
  arrowScale: 0.3,
  impactTable: false,
  readsInAnyFrame: true,
  readings: ({ frame, totals }) => [
    ...velocitiesIn(frame).map(
      (velocity, ball): Reading => ["slider.velocity", velocity, "m/s", `v_${ball + 1}`],
    ),
    ["control.collisions", totals.collisions, ""],
  ],
  readouts({ frame, words }) {
    const chaser = chaserIn(frame);
    const names = { first: String(chaser + 1), second: String(chaser + 2) };
    return [words.translate(chaser < 0 ? "successive.done" : "successive.gaining", names)];
  },
});

const wall: Variant = {
  ...three,
  id: "wall",
  title: "successive.wall",
  sliders: { ...three.sliders, wall: plainSlider("successive.bounce", "ε", 1, { min: 0.2 }) },
  scene: (parameters) => ({
    ...three.scene(parameters),
    wallRestitution: parameters.wall,
    walls: [upright(WALL, -1.2, 1.2)],
  }),
  // The wall sends them all away, and any further chase with them.
  isOver: (frame) => isLeaving(frame, IN_SIGHT),
  readouts: undefined,
};

export const successive: Lesson = {
  id: "successive",
  title: "successive.title",
  variants: [three, wall],
  steps: [
    {
      variant: three,
      sliders: ["restitution"],
      asks: { restitution: 0.5 },
      answer: { value: 2.25, unit: "m/s" },
    },
    {
      variant: three,
      given: { m2: 2, m3: 4 },
      sliders: ["restitution"],
      answer: { value: 0.5, within: 0.015 },
    },
    { variant: wall, sliders: ["wall"], asks: { wall: 0.5 }, answer: { value: -2, unit: "m/s" } },
  ],
};
