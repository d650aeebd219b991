import { positionIn, velocityIn } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { clamp } from "../../base/maths/rounding.ts";
import { defineModel, type Mark, type Parameters, reading } from "./model.ts";
import { outline, region, SINGLE_COLLISION_CONTROLS } from "./scenes.ts";
import { slider, wholeSlider } from "./sliders.ts";

/** Nothing here turns. */
const LOCKED = { inertiaFactor: 1e6 };
const EMPTY = { mass: 25, radius: 0.3, ...LOCKED };
/** Each piece parts from the rocket at this speed. */
const EXHAUST = 4;
/** The room for the fuel, which lies in a row behind the cabin. */
const TANK = 2.4;
const SECONDS = { before: 0.2, burn: 1, after: 0.2 };

// biome-ignore format: x and y in turn
const HULL = [-2.7, 0.5, 0.2, 0.5, 0.65, 0.38, 1, 0.2, 1.25, 0, 1, -0.2, 0.65, -0.38, 0.2, -0.5, -2.7, -0.5];

function hull(frame: Float64Array): Mark[] {
  const cabin = positionIn(frame, 0);
  const fin = (side: number): Mark => ({
    shape: outline(cabin, [-1.6, 0.5 * side, -2.5, 1.05 * side, -3, 1.05 * side, -2.7, 0.5 * side]),
    colour: "disc-1",
  });
  const shape = outline(cabin, HULL);
  return [
    { shape, colour: "disc-1", opacity: 0.2 },
    fin(1),
    fin(-1),
    { line: shape, colour: "disc-1" },
  ];
}

/** Tsiolkovsky's equation, for a steady stream that has used this share of the fuel. */
const ideal = ({ fuel }: Parameters<"fuel">, share = 1): number =>
  EXHAUST * Math.log((EMPTY.mass + fuel) / (EMPTY.mass + (1 - share) * fuel));

export const rocket = defineModel({
  id: "throws",
  sliders: {
    throws: { ...wholeSlider("rocket.throws", 5, 1, 50), symbol: "N" },
    fuel: slider("rocket.fuel", "", "kg", 75, [25, 200, 5], { min: 1, max: 1000 }),
  },
  scene({ throws, fuel }) {
    const [mass, radius] = [fuel / throws, Math.min(0.4, TANK / 2 / throws)];
    // Piece 1 is next to the cabin, and goes last.
    const pieces = indices(throws).map((ahead) => ({
      position: [-EMPTY.radius - (2 * ahead + 1) * radius, 0] as const,
      radius,
      mass,
      ...LOCKED,
    }));
    const bursts = indices(throws).map((ahead) => {
      const left = EMPTY.mass + ahead * mass;
      return {
        time: SECONDS.before + (SECONDS.burn * (throws - ahead - 0.5)) / throws,
        between: [ahead, ahead + 1] as const,
        energy: (0.5 * mass * left * EXHAUST ** 2) / (mass + left),
      };
    });
    return {
      bodies: [{ ...EMPTY, position: [0, 0] }, ...pieces],
      joined: [indices(throws + 1)],
      bursts: bursts.reverse(),
    };
  },
  view: (sliders) => region(-7.8, -2, Math.max(7, ideal(sliders) * 0.7), 2),
  duration: () => SECONDS.before + SECONDS.burn + SECONDS.after,
  bestTime: 0.95,
  bestView: region(-6, -2, 3, 2),
  speed: 0.25,
  overlays: ["grid", "centre-of-mass"],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  colouring: (body) => (body ? "disc-2" : "disc-1"),
  marks: ({ frame }) => hull(frame),
  chart: {
    title: "rocket.chart",
    lines: [
      ["rocket.rocket", "disc-1"],
      ["rocket.equation", "ink", "dashed"],
    ],
    range: (sliders) => [0, 1.1 * ideal(sliders)],
    measure: (world, sliders) => [
      world.body(0).velocity[0],
      ideal(sliders, clamp((world.time - SECONDS.before) / SECONDS.burn, 0, 1)),
    ],
  },
  readings: {
    reached: reading("rocket.speed", "m/s", ({ frame }) => velocityIn(frame, 0)[0], "v"),
    limit: reading("rocket.equation", "m/s", ({ parameters }) => ideal(parameters)),
  },
});
