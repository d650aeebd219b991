import { countSlider, SINGLE_COLLISION_CONTROLS, temperatureSlider } from "./crowd.ts";
import { defineVariant, type Lesson } from "./lesson.ts";
import { massSlider } from "./sliders.ts";

const grain = defineVariant({
  id: "grain",
  text: "brownian.text",
  question: "brownian.question",
  sliders: {
    mass: { ...massSlider("M", 10), min: 1, max: 100, step: 1 },
    temperature: temperatureSlider(4),
    count: { ...countSlider(500, 100, 1500, 50), label: "slider.molecules" },
  },
  scene: ({ mass, temperature, count }) => ({
    box: { min: [-5, -4], max: [5, 4] },
    bodies: [{ position: [0, 0], radius: 0.35, mass }],
    fills: [{ count, radius: 0.04, temperature }],
  }),
  bestTime: 4,
  bestView: { min: [-2.6, -1.4], max: [2.6, 1.4] },
  overlays: ["trails"],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  instruments: ["equipartition"],
  colouring: (body) => (body === 0 ? "impulse" : "disc-1"),
  trails: () => [0],
});

export const brownian: Lesson = { id: "brownian", title: "brownian.title", variants: [grain] };
