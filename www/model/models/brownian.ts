import { speedIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import { defineModel, type Parameters, reading } from "./model.ts";
import { CROWD, meanOfLine, region } from "./scenes.ts";
import { countSlider, massSlider, temperatureSlider } from "./sliders.ts";

const RADIUS = 0.35;
/** One grain alone would need minutes for its mean energy to settle. */
const GRAINS = [0, -3, 3].flatMap((x) => [0, -1.5, 1.5, -3, 3].map((y) => [x, y] as const));

function among(
  places: readonly BodyInput["position"][],
  { mass, temperature, count }: Parameters<"mass" | "temperature" | "count">,
): Scene {
  return {
    box: region(-5, -4, 5, 4),
    bodies: places.map((position) => ({ position, radius: RADIUS, mass })),
    fills: [{ count, radius: 0.04, temperature }],
  };
}

export const brownian = defineModel({
  id: "grain",
  sliders: {
    mass: { ...massSlider("M", 10), min: 1, max: 100, step: 1 },
    temperature: temperatureSlider(4),
    count: { ...countSlider(500, 100, 1500, 50), label: "slider.molecules" },
  },
  scene: (parameters) => among(GRAINS, parameters),
  formerScene: (parameters) => among([[0, 0]], parameters),
  bestTime: 3,
  bestView: region(-3.6, -2, 3.6, 2),
  ...CROWD,
  overlays: ["trails"],
  chart: {
    title: "brownian.energy",
    lines: [
      ["brownian.grains", "disc-1"],
      ["slider.molecules", "disc-2", "dashed"],
    ],
    measure(world, { mass, count }) {
      const frame = world.frame();
      const speeds = indices(world.count - count).map((body) => speedIn(frame, body));
      const energy = speeds.reduce((sum, speed) => sum + 0.5 * mass * speed ** 2, 0);
      const speed = speeds.reduce((a, b) => a + b) / speeds.length;
      return [energy / speeds.length, (world.totals().kinetic - energy) / count, speed];
    },
  },
  readings: {
    moleculeEnergy: reading("brownian.molecule", "J", meanOfLine(1)),
    grainEnergy: reading("brownian.grain", "J", meanOfLine(0)),
    grainSpeed: reading("brownian.speed", "m/s", meanOfLine(2)),
  },
  colouring: "group",
  trails: () => [0],
});
