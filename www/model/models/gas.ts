import { clamp } from "../../base/maths/vector.ts";
import { defineVariant, type Lesson } from "./lesson.ts";
import { region, SINGLE_COLLISION_CONTROLS, settledMean } from "./scenes.ts";
import { countSlider, gravitySlider, temperatureSlider } from "./sliders.ts";

const RADIUS = 0.1;
const ASPECT = 1.25;

const box = defineVariant({
  id: "box",
  title: "gas.box",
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
  instruments: ["speeds", "pressure"],
  hasHeater: true,
  colouring: "speed",
  trails: () => [0],
});

const COLUMN = { width: 15, height: 10, count: 280 };

const atmosphere = defineVariant({
  id: "atmosphere",
  title: "gas.atmosphere",
  sliders: {
    g: { ...gravitySlider(), value: 2.5, min: 2, max: 6, step: 0.1, limits: { min: 1, max: 50 } },
    temperature: { ...temperatureSlider(4), min: 2, max: 5 },
  },
  // The gas starts with the mean height that it will keep, so that settling does not heat it.
  scene({ g, temperature }) {
    const { width, height, count } = COLUMN;
    const start = region(0, 0, width, clamp((2 * temperature) / g, 0.5, height));
    return {
      gravity: [0, -g],
      box: region(0, 0, width, height),
      bodies: [],
      fills: [{ count, radius: 0.05, temperature, region: start }],
    };
  },
  overlays: ["grid"],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  instruments: ["atmosphere"],
  chart: { measure: (world, { g }) => [world.totals().potential / world.count / g] },
  readings: ({ history }) => [["gas.height", settledMean(history[0]), "m"]],
  colouring: "speed",
  trails: () => [],
});

const pressed = { ...box, instruments: ["pressure"] };

export const gas: Lesson = {
  id: "gas",
  title: "gas.title",
  variants: [box, atmosphere],
  steps: [
    {
      variant: { ...box, instruments: ["speeds"], hasHeater: false },
      sliders: ["count", "temperature"],
      answer: { value: 63, unit: "%", within: 6 },
    },
    { variant: pressed, sliders: [], answer: { value: 2, within: 0.25 } },
    {
      variant: { ...pressed, hasHeater: false },
      sliders: ["packing"],
      asks: { packing: 0.2 },
      answer: { choice: 2 },
    },
    {
      variant: atmosphere,
      sliders: ["g"],
      asks: { g: 2 },
      answer: { value: 2, unit: "m", within: 0.25 },
    },
  ],
};
