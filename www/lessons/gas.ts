import { countSlider, SINGLE_COLLISION_CONTROLS, temperatureSlider } from "./crowd.ts";
import { defineVariant, type Lesson } from "./lesson.ts";

const RADIUS = 0.1;
const ASPECT = 1.25;

const box = defineVariant({
  id: "box",
  text: "gas.text",
  question: "gas.question",
  sliders: {
    count: { ...countSlider(1000, 100, 100_000, 0.25), logarithmic: true },
    temperature: temperatureSlider(1),
    packing: {
      label: "slider.packing",
      symbol: "φ",
      value: 0.1,
      min: 0.01,
      max: 0.5,
      step: 0.01,
      limits: { min: 0.001, max: 0.6 },
    },
  },
  // The box grows with the number of discs, so each disc collides as often in any size of gas.
  scene({ count, temperature, packing }) {
    const height = Math.sqrt((count * Math.PI * RADIUS ** 2) / packing / ASPECT);
    return {
      box: { min: [0, 0], max: [ASPECT * height, height] },
      bodies: [],
      fills: [{ count, radius: RADIUS, temperature, speeds: "equal" }],
    };
  },
  bestTime: 1.5,
  bestView: { min: [6, 5], max: [13, 9] },
  speed: 0.7,
  overlays: [],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  instruments: ["gas"],
  colouring: "speed",
  trails: () => [0],
});

export const gas: Lesson = { id: "gas", title: "gas.title", variants: [box] };
