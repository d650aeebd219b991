import { countIn, speedIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { sizeOf } from "../../base/maths/rectangle.ts";
import { clamp } from "../../base/maths/rounding.ts";
import { ZERO } from "../../base/maths/vector.ts";
import { type Gas, pressures } from "../../engine/theory.ts";
import { lengthPressed, temperatureIn } from "./measures.ts";
import { defineModel, type ReadingContext, reading } from "./model.ts";
import { CROWD, meanOfLine, region } from "./scenes.ts";
import { countSlider, gravitySlider, slider, temperatureSlider } from "./sliders.ts";

const RADIUS = 0.1;
const ASPECT = 1.25;

function gasIn({ scene: { box }, frame, totals }: ReadingContext<never>): Gas {
  const [count, size] = [countIn(frame), box ? sizeOf(box) : ZERO];
  return { count, radius: RADIUS, mass: 1, temperature: totals.kinetic / count, size };
}

/** In per cent: the discs that are slower than the root mean square. */
function shareSlower({ frame, totals }: ReadingContext<never>): number {
  const count = countIn(frame);
  // Just short of it, so that rounding puts no disc below the common speed of the start.
  const typical = (1 - 1e-9) * Math.sqrt((2 * totals.kinetic) / count);
  return (100 * indices(count).filter((body) => speedIn(frame, body) < typical).length) / count;
}

/** The mean since the gas was last heated. */
function pressureOnWalls(context: ReadingContext<never>): number | undefined {
  const { actions, time, wallImpulse, scene } = context;
  const heated = actions.findLast((action) => action.time <= time)?.time;
  const first = heated ? context.times.findIndex((each) => each >= heated) : undefined;
  const [since, before] =
    first === undefined ? [0, 0] : [context.times[first], context.history[0]?.[first]];
  const force = (wallImpulse - Number(before)) / (time - Number(since));
  return force ? force / lengthPressed(scene.box, [], RADIUS) : undefined;
}

export const gasInBox = defineModel({
  id: "box",
  title: "gas.box",
  sliders: {
    count: { ...countSlider(1000, 100, 100_000, 0.25), logarithmic: true },
    temperature: temperatureSlider(1),
    packing: slider("slider.packing", "φ", "", 0.1, [0.01, 0.5, 0.01], { min: 0.001, max: 0.6 }),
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
  ...CROWD,
  instruments: ["speeds"],
  chart: { measure: (world) => [world.wallImpulse] },
  readings: {
    slower: reading("gas.slower", "%", shareSlower),
    kT: reading("slider.temperature", "J", temperatureIn, "kT"),
    wallPressure: reading("gas.pressure", "N/m", pressureOnWalls),
    hardDiscs: reading("gas.hardDiscs", "N/m", (context) => pressures(gasIn(context)).hardDiscs),
    ideal: reading("gas.ideal", "N/m", (context) => pressures(gasIn(context)).ideal),
  },
  hasHeater: true,
  colouring: "speed",
  trails: () => [0],
});

const COLUMN = { width: 15, height: 10, count: 280 };

export const atmosphere = defineModel({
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
  ...CROWD,
  overlays: ["grid"],
  instruments: ["atmosphere"],
  chart: { measure: (world, { g }) => [world.totals().potential / world.count / g] },
  readings: {
    height: reading("gas.height", "m", meanOfLine(0)),
  },
  colouring: "speed",
  trails: () => [],
});
