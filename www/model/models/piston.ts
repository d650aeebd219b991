import { clamp } from "../../base/maths/rounding.ts";
import { isSegment } from "../../base/maths/walls.ts";
import type { MessageKey } from "../../base/text/index.ts";
import type { Scene } from "../../engine/types.ts";
import { temperatureIn } from "./measures.ts";
import { defineModel, type Model, reading } from "./model.ts";
import { CROWD, region, resized, upright } from "./scenes.ts";
import { gasSizeSlider, speedSlider } from "./sliders.ts";

const [LENGTH, HEIGHT] = [10, 6];
const STROKE = LENGTH / 2;
/** Small, to be nearly ideal; light, so that a slow stroke takes only seconds. They go at 7 m/s. */
const GAS = { count: 300, radius: 0.03, mass: 0.04, temperature: 1 };

/** The temperature after a slow stroke, which in two dimensions goes inversely with the area. */
function adiabat({ box, walls: [piston] = [], fills: [gas] = [] }: Scene, time: number): number {
  if (!box || !piston || !isSegment(piston)) return 0;
  const [start, end] = [piston.from[0] - box.min[0], box.max[0] - box.min[0]];
  // The piston stalls before the gas has no room at all.
  const length = clamp(start + (piston.velocity?.[0] ?? 0) * time, Math.min(1, start), end);
  return ((gas?.temperature ?? 0) * start) / length;
}

/** The piston halves the area, going in the `direction` −1, or doubles it. */
function cylinder(id: string, title: MessageKey, direction: 1 | -1): Model {
  const start = direction < 0 ? LENGTH : STROKE;
  return defineModel({
    id,
    title,
    sliders: {
      speed: { ...speedSlider("w", 0.5, 0.5, 20, 0.5), label: "piston.speed" },
      count: gasSizeSlider(GAS.count),
    },
    scene: ({ speed, count }) => ({
      box: region(0, 0, LENGTH + 1, HEIGHT),
      walls: [{ ...upright(start, 0, HEIGHT), velocity: [direction * speed, 0] }],
      bodies: [],
      fills: [{ ...resized(GAS, count), region: region(0, 0, start, HEIGHT) }],
    }),
    duration: ({ speed }) => STROKE / speed,
    bestTime: 7,
    ...CROWD,
    chart: {
      title: "crowd.temperature",
      lines: [
        ["piston.measured", "before"],
        ["piston.adiabat", "ink", "dashed"],
      ],
      measure: (world, _, scene) => [
        world.totals().kinetic / world.count,
        adiabat(scene, world.time),
      ],
    },
    canRead: ({ box, bodies, walls = [], fills = [] }) =>
      Boolean(box && fills[0]?.count) &&
      bodies.length === 0 &&
      fills.length === 1 &&
      walls.slice(0, 1).some(isSegment),
    readings: {
      kT: reading("slider.temperature", "J", temperatureIn, "kT"),
      work: reading("piston.work", "J", ({ totals }) => totals.supplied),
    },
    colouring: "speed",
    trails: () => [],
  });
}

export const squeeze = cylinder("compress", "piston.compress", -1);
export const expand = cylinder("expand", "piston.expand", 1);
