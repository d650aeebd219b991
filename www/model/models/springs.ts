import { defineModel, type Parameters, type ReadingContext, reading } from "./model.ts";
import { region, SINGLE_COLLISION_CONTROLS, trackFrom } from "./scenes.ts";
import { massSlider, slider } from "./sliders.ts";

/** The carts are of one size, so that the spring lies level. */
const RADIUS = 0.3;
/** Between their centres, as the spring is first touched. */
const REACH = 2 * RADIUS + 1;
const SPEED = 2;
const SECONDS = { before: 0.4, after: 0.5 };
/** With lighter carts or a stiffer spring, too few of the chart's samples would fall in the impact. */
const MASSES = { min: 0.5, max: 4, limits: { min: 0.25, max: 100 } };

type Sliders = Parameters<"m1" | "m2" | "stiffness">;

/** Half a period of the two carts on the spring. */
const contactTime = ({ m1, m2, stiffness }: Sliders): number =>
  Math.PI * Math.sqrt((m1 * m2) / (m1 + m2) / stiffness);

/** Reads a line of the chart where cart 1 has just stopped gaining on cart 2. */
function atGreatestSqueeze(line: number) {
  return ({ history }: ReadingContext<never>): number | undefined => {
    const [first = [], second = []] = history;
    const gains = first.map((own, at) => own - (second[at] as number));
    const at = gains.findIndex((gain) => gain <= 0);
    if (at < 1) return undefined;
    const [early = 0, late = 0] = gains.slice(at - 1);
    const [from = 0, to = 0] = history[line]?.slice(at - 1) ?? [];
    return from + ((to - from) * early) / (early - late);
  };
}

/** From the cart's own mass and acceleration, so that the third law is found and not assumed. */
function greatestForce(cart: 0 | 1) {
  return ({ history, times, scene, collisions }: ReadingContext<never>): number | undefined => {
    // Carts that squash the spring flat hit each other, with no finite force.
    if (collisions[0]) return undefined;
    const velocities = history[cart] ?? [];
    // The last sample is the moment on show, which may be next to the one before it.
    const rates = velocities
      .slice(1, -1)
      .map((velocity, at) => Math.abs(velocity - (velocities[at] as number)) / Number(times[1]));
    return Number(scene.bodies[cart]?.mass) * Math.max(0, ...rates);
  };
}

export const bumper = defineModel({
  id: "bumper",
  sliders: {
    m1: { ...massSlider("m_1", 3), ...MASSES },
    m2: { ...massSlider("m_2", 1), ...MASSES },
    stiffness: slider("edit.stiffness", "k", "N/m", 10, [10, 160, 5], { min: 1, max: 400 }),
  },
  scene: ({ m1, m2, stiffness }) => ({
    bodies: [
      {
        position: [-REACH - SPEED * SECONDS.before, 0],
        velocity: [SPEED, 0],
        radius: RADIUS,
        mass: m1,
      },
      { position: [0, 0], radius: RADIUS, mass: m2 },
    ],
    springs: [{ between: [0, 1], length: REACH, stiffness, acts: "push" }],
  }),
  isOnLine: true,
  looks: ["cart", "cart"],
  view: () => trackFrom(-3, 3.6),
  duration: (sliders) => SECONDS.before + contactTime(sliders) + SECONDS.after,
  bestTime: 0.6,
  bestView: region(-2.2, -0.25, 1.2, 1.4),
  speed: 0.35,
  overlays: ["grid", "labels", "velocity"],
  hiddenControls: SINGLE_COLLISION_CONTROLS,
  arrowScale: 0.35,
  instruments: ["chart-energy-bars"],
  chart: {
    measure(world) {
      const [first, second] = [world.body(0), world.body(1)];
      const squeeze = REACH + first.position[0] - second.position[0];
      return [first.velocity[0], second.velocity[0], world.totals().elastic, squeeze];
    },
  },
  readings: {
    pushOnFirst: reading("springs.force1", "N", greatestForce(0)),
    pushOnSecond: reading("springs.force2", "N", greatestForce(1)),
    shared: reading("springs.shared", "m/s", atGreatestSqueeze(0)),
    stored: reading("springs.stored", "J", atGreatestSqueeze(2)),
    squeeze: reading("inside.squeeze", "m", atGreatestSqueeze(3)),
  },
  usualReadings: ["v1x@now", "v2x@now", "squeeze@now", "stored@now"],
});
