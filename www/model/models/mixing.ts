import { positionIn, speedIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import type { Scene } from "../../engine/types.ts";
import { defineModel, type ReadingContext, reading } from "./model.ts";
import { CROWD, meanOfLine, region, resized } from "./scenes.ts";
import { gasSizeSlider, massSlider, slider, temperatureSlider } from "./sliders.ts";

/** Of each gas. */
const GAS = { count: 100, radius: 0.07 };
const [HALF, HEIGHT] = [4, 5];

/** The moment at which the wall between them is taken away. */
function sideBySide(temperature: number, mass: number, count: number): Scene {
  const gas = resized(GAS, count);
  return {
    box: region(-HALF, 0, HALF, HEIGHT),
    bodies: [],
    fills: [
      { ...gas, temperature: 1, region: region(-HALF, 0, 0, HEIGHT) },
      { ...gas, temperature, mass, seed: 2, region: region(0, 0, HALF, HEIGHT) },
    ],
  };
}

function meanOver(
  { bodies, fills = [] }: Scene,
  gas: 0 | 1,
  measure: (body: number) => number,
): number {
  const [first, count] = [bodies.length + gas * (fills[0]?.count ?? 0), fills[gas]?.count ?? 0];
  return indices(count).reduce((sum, disc) => sum + measure(first + disc), 0) / count;
}

/** In per cent. */
function shareAtHome(frame: Float64Array, scene: Scene): number {
  const border = scene.fills?.[1]?.region?.min[0] ?? 0;
  const isOnRight = (body: number): number => Number(positionIn(frame, body)[0] > border);
  return 50 * (1 - meanOver(scene, 0, isOnRight) + meanOver(scene, 1, isOnRight));
}

const speedRatio = (now: ReadingContext<never>) =>
  Number(meanOfLine(3)(now)) / Number(meanOfLine(2)(now));

const SHARED = {
  ...CROWD,
  colouring: "group",
  trails: () => [],
  canRead: ({ fills = [] }: Scene) => fills.length === 2 && fills.every(({ count }) => count > 0),
} as const;

export const mix = defineModel({
  ...SHARED,
  id: "mix",
  title: "mixing.mix",
  sliders: {
    temperature: { ...temperatureSlider(3), symbol: "kT_2", body: 1 },
    m2: { ...massSlider("m_2", 1), min: 0.25, max: 4, step: 0.25 },
    count: gasSizeSlider(GAS.count),
  },
  scene: ({ temperature, m2, count }) => sideBySide(temperature, m2, count),
  duration: () => 20,
  bestTime: 0.8,
  chart: {
    title: "crowd.temperature",
    lines: [
      ["mixing.first", "disc-1"],
      ["mixing.second", "disc-2"],
    ],
    measure(world, _, scene) {
      const frame = world.frame();
      const mean = (gas: 0 | 1, power: number): number =>
        meanOver(scene, gas, (body) => speedIn(frame, body) ** power);
      const temperature = (gas: 0 | 1): number =>
        ((scene.fills?.[gas]?.mass ?? 1) * mean(gas, 2)) / 2;
      return [temperature(0), temperature(1), mean(0, 1), mean(1, 1)];
    },
  },
  readings: {
    firstHeat: reading("mixing.temperature", "J", meanOfLine(0), "kT_1"),
    secondHeat: reading("mixing.temperature", "J", meanOfLine(1), "kT_2"),
    firstSpeed: reading("mixing.speed", "m/s", meanOfLine(2), "v_1"),
    secondSpeed: reading("mixing.speed", "m/s", meanOfLine(3), "v_2"),
    speedRatio: reading("mixing.ratio", "", speedRatio),
  },
});

export const reverse = defineModel({
  ...SHARED,
  id: "reverse",
  title: "action.reverse",
  sliders: {
    time: slider("mixing.time", "t", "s", 1, [1, 10, 0.5], { above: 0, max: 1000 }),
    count: gasSizeSlider(GAS.count),
  },
  scene: ({ count }) => sideBySide(3, 1, count),
  actions: ({ time }) => [{ kind: "reverse", time }],
  duration: ({ time }) => 2 * time,
  chart: {
    title: "mixing.home",
    lines: [["mixing.home", "accent"]],
    measure: (world, _, scene) => [shareAtHome(world.frame(), scene)],
  },
  readings: {
    home: reading("mixing.home", "%", ({ frame, scene }) => shareAtHome(frame, scene)),
  },
});
