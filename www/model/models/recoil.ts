import { speedIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import type { Rectangle, Vector } from "../../engine/types.ts";
import { defineModel, type Mark, type Parameters, reading, type Slider } from "./model.ts";
import { ballOnTrack, G, GRAVITY, isLeaving, outline, region, shelf, trackFrom } from "./scenes.ts";
import { massSlider, radiusForMass, slider } from "./sliders.ts";

const TRACK = trackFrom(-4, 4);

/** Seconds until the burst. */
const FUSE = 0.4;

/** A stick with a fuse, which stands in the gap above the point where the balls touch. */
function charge({ m1, m2 }: Parameters<"m1" | "m2">): Mark[] {
  const [low, high] = [Math.min(m1, m2), Math.max(m1, m2)].map(radiusForMass) as Vector;
  const top = high + low + 0.1;
  return [
    { block: region(-0.06, high, 0.06, top), colour: "before" },
    { line: outline([0, top], [0, 0, 0, 0.07, 0.03, 0.13, 0.09, 0.16]) },
  ];
}

function energySlider(value: number, max: number): Slider {
  return slider("edit.energy", "E", "J", value, [1, max, 1], { above: 0 });
}

export const burstFromRest = defineModel({
  id: "rest",
  title: "recoil.rest",
  sliders: { m1: massSlider("m_1", 3), m2: massSlider("m_2", 1), energy: energySlider(6, 12) },
  scene: ({ m1, m2, energy }) => ({
    bodies: [ballOnTrack(-radiusForMass(m1), m1), ballOnTrack(radiusForMass(m2), m2)],
    bursts: [{ time: FUSE, between: [0, 1], energy }],
  }),
  isOnLine: true,
  view: () => TRACK,
  isOver: (frame) => isLeaving(frame, trackFrom(-2.8, 2.8)),
  bestTime: 0.7,
  speed: 0.5,
  opensAtImpact: true,
  overlays: ["grid", "labels", "impact"],
  hiddenControls: ["inside"],
  marks: ({ time, parameters }) => (time < FUSE ? charge(parameters) : []),
  readings: {
    recoilRatio: reading("recoil.ratio", "", ({ frame }) => speedIn(frame, 0) / speedIn(frame, 1)),
  },
  usualReadings: [],
  arrowScale: 0.25,
});

/** It is in the air for two seconds, and bursts at the top. */
const SHELL = { radius: 0.2, speed: 4, seconds: 2 };
const FIELD: Rectangle = region(-1.5, -1, 15, 6.5);
const ARC = indices(33).map((part) => {
  const time = (SHELL.seconds * part) / 32;
  return [SHELL.speed * time, 0.5 * G * time * (SHELL.seconds - time)] as const;
});

export const shell = defineModel({
  id: "shell",
  title: "recoil.shell",
  sliders: { energy: energySlider(4, 30) },
  scene: ({ energy }) => ({
    gravity: GRAVITY,
    restitution: 0,
    walls: [shelf(-SHELL.radius, -50, 50)],
    bodies: [-1, 1].map((side) => ({
      position: [side * SHELL.radius, 0],
      velocity: [SHELL.speed, 0.5 * G * SHELL.seconds],
      radius: SHELL.radius,
    })),
    bursts: [{ time: SHELL.seconds / 2, between: [0, 1], energy }],
  }),
  view: () => FIELD,
  // Just short of the landing, so that the burst stays the event on show.
  duration: () => SHELL.seconds - 1e-6,
  speed: 0.5,
  overlays: ["grid", "trails", "centre-of-mass"],
  marks: () => [{ line: ARC, colour: "muted", dashed: true }],
  readsInAnyFrame: true,
  usualReadings: ["position1x@now", "position2x@now", "position-x@now"],
});
