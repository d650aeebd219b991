// Scenes with a known answer, and how far an engine ends from it.
import { type Create, type DiscState, deepestOverlap, energyChange, run } from "./adapter.ts";
import * as scenes from "./scenes.ts";

export interface Accuracy {
  exampleError: number;
  gasEnergy: number;
  gasOverlap: number;
  dropEnergy: number;
  cradleError: number;
  bulletError: number;
  galperinError: number;
  /** These three are left out for an engine whose adapter has no friction. */
  rollingError?: number;
  bowlingError?: number;
  roughBounceError?: number;
}

function simulate(
  create: Create,
  scene: scenes.BenchScene,
  seconds: number,
  { bullets = false, watch }: { bullets?: boolean; watch?: (state: DiscState[]) => void } = {},
): DiscState[] {
  const simulation = create(scene, { bullets });
  run(simulation, seconds, () => watch?.(simulation.state()));
  const state = simulation.state();
  simulation.free();
  return state;
}

type Pair = [scenes.Disc, scenes.Disc];

/** The closed form of an elastic impact along a unit normal. */
function afterImpact([a, b]: Pair, [nx, ny]: [number, number]): Pair {
  const closing = nx * (a.velocity[0] - b.velocity[0]) + ny * (a.velocity[1] - b.velocity[1]);
  const impulse = (2 * closing) / (1 / a.mass + 1 / b.mass);
  const kicked = (disc: scenes.Disc, by: number): scenes.Disc => ({
    ...disc,
    velocity: [disc.velocity[0] + (by * nx) / disc.mass, disc.velocity[1] + (by * ny) / disc.mass],
  });
  return [kicked(a, -impulse), kicked(b, impulse)];
}

/** Galperin's collisions alternate between ball and wall, so velocities alone decide them. */
function afterGalperin(pair: Pair): Pair {
  const [light, heavy] = pair;
  if (light.velocity[0] > heavy.velocity[0]) return afterGalperin(afterImpact(pair, [1, 0]));
  if (light.velocity[0] >= 0) return pair;
  return afterGalperin([{ ...light, velocity: [-light.velocity[0], 0] }, heavy]);
}

function velocityError(state: DiscState[], exact: number[][]): number {
  const errors = state.map(({ vx, vy }, i) => {
    const [x = 0, y = 0] = exact[i] ?? [];
    return Math.hypot(vx - x, vy - y);
  });
  return Math.max(...errors);
}

function measureFriction(create: Create): Partial<Accuracy> {
  const placeError = (scene: scenes.BenchScene, seconds: number, way: number): number => {
    const [{ x, y }] = simulate(create, scene, seconds) as [DiscState];
    return Math.hypot(x - way, y - 0.5);
  };
  // A uniform disc rolls at 2/3 g sin θ, and slips until it is down to 2/3 of its speed.
  const slipping = 7 / (3 * 0.2 * scenes.G);
  return {
    rollingError: placeError(scenes.rolling(), 2, (4 / 3) * scenes.G * Math.sin(scenes.SLOPE)),
    bowlingError: placeError(scenes.bowling(), 2, 28 / 3 + (7 / 6) * slipping),
    roughBounceError: velocityError(simulate(create, scenes.roughBounce(), 1), [
      [4 - 0.1 * 1.8 * 2, 0.8 * 2],
    ]),
  };
}

export function measureAccuracy(create: Create): Accuracy {
  const velocities = (pair: Pair): number[][] => pair.map((disc) => disc.velocity);
  const [example, gas, drop] = [scenes.twoSpheres(), scenes.gas(1000), scenes.drop()];
  const galperin = scenes.galperin();
  let gasOverlap = 0;
  const watch = (state: DiscState[]): void => {
    gasOverlap = Math.max(gasOverlap, deepestOverlap(gas, state));
  };
  const gasEnergy = energyChange(gas, simulate(create, gas, 60, { watch }));
  return {
    ...(create.isSmooth ? {} : measureFriction(create)),
    exampleError: velocityError(
      simulate(create, example, 1.5),
      velocities(afterImpact(example.bodies as Pair, scenes.EXAMPLE_NORMAL)),
    ),
    gasEnergy,
    gasOverlap,
    dropEnergy: energyChange(drop, simulate(create, drop, 3)),
    cradleError: velocityError(simulate(create, scenes.cradle(), 3), [
      [0],
      [0],
      [0],
      [0],
      [0],
      [1],
    ]),
    bulletError: velocityError(simulate(create, scenes.bullet(), 0.5, { bullets: true }), [
      [0],
      [1000],
    ]),
    galperinError: velocityError(
      simulate(create, galperin, 10),
      velocities(afterGalperin(galperin.bodies as Pair)),
    ),
  };
}
