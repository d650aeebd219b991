import { velocityIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { defineModel, type Model } from "./model.ts";
import { ballOnTrack, isLeaving, trackFrom, upright } from "./scenes.ts";
import { massSlider, restitutionSlider, slider } from "./sliders.ts";

const SPEED = 4;
const WALL = 4;
const IN_SIGHT = trackFrom(-4.2, 5.2);

const velocitiesIn = (frame: Float64Array): number[] =>
  indices(3).map((ball) => velocityIn(frame, ball)[0]);

/** The first ball that is gaining on the next, or −1. */
const chaserIn = (frame: Float64Array): number =>
  velocitiesIn(frame).findIndex((own, ball, all) => own > (all[ball + 1] ?? Infinity) + 1e-9);

export const three = defineModel({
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
  readsInAnyFrame: true,
  usualReadings: ["v1x@now", "v2x@now", "v3x@now", "collisions@now"],
  readouts({ frame, words }) {
    const chaser = chaserIn(frame);
    const names = { first: String(chaser + 1), second: String(chaser + 2) };
    return [words.translate(chaser < 0 ? "successive.done" : "successive.gaining", names)];
  },
});

export const threeAndWall: Model = {
  ...three,
  id: "wall",
  title: "successive.wall",
  sliders: { ...three.sliders, wall: slider("successive.bounce", "ε", "", 1, [0.2, 1, 0.01]) },
  scene: (parameters) => ({
    ...three.scene(parameters),
    wallRestitution: parameters.wall,
    walls: [upright(WALL, -1.2, 1.2)],
  }),
  // The wall sends them all away, and any further chase with them.
  isOver: (frame) => isLeaving(frame, IN_SIGHT),
  readouts: undefined,
};
