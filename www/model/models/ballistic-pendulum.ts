import { defineModel, type ReadingContext, reading } from "./model.ts";
import { G, GRAVITY, region } from "./scenes.ts";
import { massSlider, speedSlider } from "./sliders.ts";

const PELLET = { radius: 0.03, mass: 0.05 };
/** A real block hangs from two strings, which keep it from turning. */
const BLOCK = { radius: 0.16, inertiaFactor: 1e6 };
const STRING = 1.2;
const RANGE = 1.8;

const highestRise = ({ collisions: [join], history }: ReadingContext<never>) =>
  join && Math.max(0, ...(history[2] ?? []));

export const ballisticPendulum = defineModel({
  id: "pendulum",
  sliders: {
    u1: speedSlider("u_1", 60, 20, 60, 1),
    m2: { ...massSlider("m_2", 0.95), min: 0.95, max: 3.95, step: 0.05 },
  },
  // The pellet arrives level, at the top of its flight.
  scene({ u1, m2 }) {
    const seconds = RANGE / u1;
    return {
      gravity: GRAVITY,
      stick: true,
      bodies: [
        {
          ...PELLET,
          position: [-RANGE - PELLET.radius - BLOCK.radius, -0.5 * G * seconds ** 2],
          velocity: [u1, G * seconds],
        },
        { ...BLOCK, position: [0, 0], mass: m2 },
      ],
      strings: [{ body: 1, anchor: [0, STRING], length: STRING }],
    };
  },
  looks: ["bullet", "block"],
  view: () => region(-2.2, -0.45, 1.5, STRING + 0.15),
  // A little past the top of the swing.
  duration: () => 0.75,
  bestTime: 0.25,
  bestView: region(-1.3, -0.3, 1.5, STRING + 0.1),
  speed: 0.15,
  overlays: ["grid", "labels", "trails"],
  arrowScale: 0.02,
  chart: {
    title: "pendulum.share",
    lines: [
      ["legend.momentum", "momentum"],
      ["pendulum.energy", "ink", "dashed"],
    ],
    measure(world, { u1 }) {
      const { momentum, kinetic, potential } = world.totals();
      const start = PELLET.mass * u1;
      const energy = (kinetic + potential) / (0.5 * start * u1);
      return [(100 * momentum[0]) / start, 100 * energy, world.body(1).position[1]];
    },
  },
  readings: {
    joined: reading("pendulum.speed", "m/s", ({ collisions: [join] }) => join?.a.after[0]),
    left: reading("pendulum.left", "%", ({ history }) => history[1]?.at(-1)),
    top: reading("pendulum.rise", "m", highestRise, "h"),
  },
});
