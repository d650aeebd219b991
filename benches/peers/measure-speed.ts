// Times stepping alone: building a world and reading its state are left out.
import { type Create, deepestOverlap, energyChange, milliseconds, run, warmUp } from "./adapter.ts";
import * as scenes from "./scenes.ts";

const SCENES = {
  gas: scenes.gas,
  fallingGas: scenes.fallingGas,
  denseGas: scenes.denseGas,
  specks: scenes.specks,
  pour: scenes.pour,
  roughPour: scenes.roughPour,
  stickyPour: scenes.stickyPour,
  tiltedPour: scenes.tiltedPour,
  hopper: scenes.hopper,
  struckStack: scenes.struckStack,
};

/** An elastic gas. */
export interface Workload {
  count: number;
  /** Simulated seconds that are timed, the same for every engine. */
  seconds: number;
}

export interface Course extends Workload {
  scene: keyof typeof SCENES;
  /** The peers may sleep, and only the last second counts. */
  atRest?: true;
}

export interface CourseResult {
  /** Milliseconds for each simulated second. */
  times: number[];
  /** In radii, looked for five times a second. */
  overlap: number;
  energyChange: number;
}

/** Not timed, since the first steps build the broad phase. */
const SETTLING_SECONDS = 0.25;
const WARM_UP_COUNT = 300;
const MOST_RUNS = 7;
/** No further run starts after this long. */
const REPEAT_FOR_MS = 2500;
const MOST_COURSES = 3;
const LOOKS_A_SECOND = 5;

/** Milliseconds for a simulated second: the median of as many runs as there is time for. */
export function measureSpeed(create: Create, { count, seconds }: Workload): number {
  warmUp(create, scenes.gas(WARM_UP_COUNT));
  const start = scenes.gas(count);
  const end = performance.now() + REPEAT_FOR_MS;
  const times: number[] = [];
  do {
    const simulation = create(start);
    run(simulation, SETTLING_SECONDS);
    times.push(milliseconds(() => run(simulation, seconds)) / seconds);
    simulation.free();
  } while (times.length < MOST_RUNS && performance.now() < end);
  return times.sort((a, b) => a - b)[times.length >> 1] as number;
}

/** Each second counts at its best of as many runs as there is time for. */
export function measureCourse(create: Create, course: Course): CourseResult {
  const { scene, count, seconds, atRest } = course;
  warmUp(create, SCENES[scene === "specks" ? "gas" : scene](Math.min(count, WARM_UP_COUNT)));
  const start = SCENES[scene](count);
  const result = { times: Array(seconds).fill(Infinity), overlap: 0, energyChange: 0 };
  const end = performance.now() + 4 * REPEAT_FOR_MS;
  for (let runs = 0; runs < MOST_COURSES && performance.now() < end; runs++) {
    const simulation = create(start, { sleeps: atRest ?? false });
    result.times = result.times.map((best) => {
      let time = 0;
      for (let look = 0; look < LOOKS_A_SECOND; look++) {
        time += milliseconds(() => run(simulation, 1 / LOOKS_A_SECOND));
        if (runs > 0) continue;
        result.overlap = Math.max(result.overlap, deepestOverlap(start, simulation.state()));
      }
      return Math.min(best, time);
    });
    result.energyChange = energyChange(start, simulation.state());
    simulation.free();
  }
  return result;
}
