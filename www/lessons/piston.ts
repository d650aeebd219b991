import type { MessageKey } from "../locales/index.ts";
import { defineVariant, type Lesson, type Variant } from "./lesson.ts";
import { region, SINGLE_COLLISION_CONTROLS, upright } from "./scenes.ts";
import { speedSlider } from "./sliders.ts";

const [LENGTH, HEIGHT] = [10, 6];
const STROKE = LENGTH / 2;
/** Small, to be nearly ideal; light, so that a slow stroke takes only seconds. They go at 7 m/s. */
const GAS = { count: 300, radius: 0.03, mass: 0.04, temperature: 1 };

/** The piston halves the area, going in the `direction` −1, or doubles it. */
function cylinder(id: string, title: MessageKey, direction: 1 | -1): Variant {
  const start = direction < 0 ? LENGTH : STROKE;
  const lengthAt = (time: number, speed: number): number => start + direction * speed * time;
  return defineVariant({
    id,
    title,
    sliders: { speed: { ...speedSlider("w", 0.5, 0.5, 20, 0.5), label: "piston.speed" } },
    scene: ({ speed }) => ({
      box: region(0, 0, LENGTH + 1, HEIGHT),
      walls: [{ ...upright(start, 0, HEIGHT), velocity: [direction * speed, 0] }],
      bodies: [],
      fills: [{ ...GAS, region: region(0, 0, start, HEIGHT) }],
    }),
    duration: ({ speed }) => STROKE / speed,
    bestTime: 7,
    overlays: [],
    hiddenControls: SINGLE_COLLISION_CONTROLS,
    chart: {
      title: "crowd.temperature",
      lines: [
        ["piston.measured", "before"],
        ["piston.adiabat", "ink", "dashed"],
      ],
      measure: (world, { speed }) => [
        world.totals().kinetic / GAS.count,
        // The piston stalls before the gas has no room at all.
        (GAS.temperature * start) / Math.max(1, Math.min(LENGTH + 1, lengthAt(world.time, speed))),
      ],
    },
    readings: ({ totals }) => [
      ["slider.temperature", totals.kinetic / GAS.count, "J", "kT"],
      ["piston.work", totals.supplied, "J"],
    ],
    colouring: "speed",
    trails: () => [],
  });
}

const squeeze = cylinder("compress", "piston.compress", -1);
const expand = cylinder("expand", "piston.expand", 1);

export const piston: Lesson = {
  id: "piston",
  title: "piston.title",
  variants: [squeeze, expand],
  steps: [
    { variant: squeeze, sliders: [], answer: { value: 2, unit: "J", within: 0.2 } },
    { variant: squeeze, sliders: ["speed"], asks: { speed: 10 }, answer: { choice: 2 } },
    {
      variant: expand,
      sliders: ["speed"],
      asks: { speed: 20 },
      answer: { value: 1, unit: "J", within: 0.05 },
    },
  ],
};
