import { indices } from "../../base/maths/lists.ts";
import { length } from "../../base/maths/vector.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import { defineModel, type Parameters, reading } from "./model.ts";
import { G, GRAVITY, region, upright } from "./scenes.ts";
import { massSlider, restitutionSlider, wholeSlider } from "./sliders.ts";

const BALLS = 5;
const RADIUS = 0.25;
const STRING = 2;
/** At the bottom of the first swing. */
const SPEED = 3;
const LIFT = SPEED ** 2 / (2 * G);
const PULL = Math.sqrt(LIFT * (2 * STRING - LIFT));

const seatOf = (ball: number): number => (2 * ball + 1 - BALLS) * RADIUS;

function balls(
  { pulled, m1 }: Parameters<"pulled" | "m1">,
  [back, up, speed]: readonly [number, number, number],
): BodyInput[] {
  return indices(BALLS).map((ball) => ({
    position: ball < pulled ? [seatOf(ball) - back, up] : [seatOf(ball), 0],
    velocity: [ball < pulled ? speed : 0, 0],
    radius: RADIUS,
    mass: ball === 0 ? m1 : 1,
  }));
}

export const cradle = defineModel({
  id: "row",
  sliders: {
    pulled: wholeSlider("slider.pulled", 1, 1, BALLS - 1),
    m1: massSlider("m_1", 1),
    restitution: restitutionSlider(1),
  },
  scene: (parameters) => ({
    gravity: GRAVITY,
    restitution: parameters.restitution,
    bodies: balls(parameters, [PULL, LIFT, 0]),
    strings: indices(BALLS).map((body) => ({
      body,
      anchor: [seatOf(body), STRING],
      length: STRING,
    })),
  }),
  formerScene: (parameters): Scene => ({
    restitution: parameters.restitution,
    wallRestitution: 1,
    walls: [-2.25, 2.25].map((x) => upright(x, -2 * RADIUS, 2 * RADIUS)),
    bodies: balls(parameters, [0.75, 0, 1]),
  }),
  // Only the former scene lies on the line.
  isOnLine: true,
  view: () => region(-3.3, -0.5, 3.3, STRING + 0.2),
  speed: 0.7,
  overlays: ["labels", "velocity"],
  hiddenControls: ["predict"],
  instruments: ["velocities"],
  // A ball's height gives back the speed that it had at the bottom.
  chart: {
    measure(world) {
      const { position, velocity } = world.body(BALLS - 1);
      const speed = Math.sqrt(Math.max(0, length(velocity) ** 2 + 2 * G * position[1]));
      const isOut = (ball: number): boolean => world.body(ball).position[0] > seatOf(ball) + RADIUS;
      return [speed, indices(BALLS).filter(isOut).length];
    },
  },
  readings: {
    last: reading("cradle.last", "m/s", ({ history }) => history[0]?.find((speed) => speed > 0.01)),
    swinging: reading("cradle.swinging", "", ({ history }) => history[1]?.find(Boolean)),
  },
  usualReadings: ["p-x@now", "K@now", "last@now"],
  arrowScale: 0.25,
});
