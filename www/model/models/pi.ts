import { positionIn, velocityIn } from "../../base/maths/frame.ts";
import { defineModel } from "./model.ts";
import { slider } from "./sliders.ts";

const HEAVY_START = 3;

export const pi = defineModel({
  id: "count",
  sliders: {
    ratio: {
      ...slider("slider.mass", "m_2", "kg", 100, [1, 1e10, 2], { min: 1, max: 1e12 }),
      logarithmic: true,
    },
  },
  scene: ({ ratio }) => ({
    walls: [{ from: [0, -1.2], to: [0, 1.2] }],
    bodies: [
      { position: [0.75, 0], radius: 0.25 },
      { position: [HEAVY_START, 0], velocity: [-1, 0], radius: 0.6, mass: ratio },
    ],
  }),
  view: () => ({ min: [-0.4, -1.5], max: [5.4, 1.5] }),
  isOver(frame) {
    const [[light], [heavy]] = [velocityIn(frame, 0), velocityIn(frame, 1)];
    return light >= 0 && heavy > light && positionIn(frame, 1)[0] > HEAVY_START;
  },
  isOnLine: true,
  speed: 0.7,
  overlays: ["grid", "labels"],
  hiddenControls: ["predict"],
  instruments: ["collision-count"],
  usualReadings: ["collisions@now"],
});
