// Times stepping alone: building a world and reading its state are left out.
import { type Create, milliseconds, run, warmUp } from "./adapter.ts";
import * as scenes from "./scenes.ts";

const SCENES = {
  gas: scenes.gas,
  fallingGas: scenes.fallingGas,
  denseGas: scenes.denseGas,
  specks: scenes.specks,
};

export interface Workload {
  scene: keyof typeof SCENES;
  count: number;
  /** Simulated seconds that are timed, the same for every engine. */
  seconds: number;
}

export interface Pour {
  scene: "pour" | "roughPour" | "stickyPour";
  count: number;
}

/** Not timed, since the first steps build the broad phase. */
const SETTLING_SECONDS = 0.25;
const WARM_UP_COUNT = 300;
const MOST_RUNS = 7;
/** No further run starts after this long. */
const REPEAT_FOR_MS = 2500;
/** An engine that takes longer than this over the pour is not keeping up, and is stopped. */
const POUR_LIMIT_MS = 90_000;
export const POUR_SECONDS = 20;

/** Milliseconds for a simulated second: the median of as many runs as there is time for. */
export function measureSpeed(create: Create, { scene, count, seconds }: Workload): number {
  warmUp(create, SCENES[scene](WARM_UP_COUNT));
  const start = SCENES[scene](count);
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

/** Milliseconds for each simulated second of the pour. */
export function measurePour(create: Create, { scene, count }: Pour): number[] {
  warmUp(create, scenes[scene](100));
  const simulation = create(scenes[scene](count));
  const end = performance.now() + POUR_LIMIT_MS;
  let reached = 0;
  const stopIfLate = (): void => {
    if (performance.now() < end) return;
    throw new Error(`the pour had not passed ${reached + 1} s after ${POUR_LIMIT_MS / 1000} s`);
  };
  return Array.from({ length: POUR_SECONDS }, (_, second) => {
    reached = second;
    return milliseconds(() => run(simulation, 1, stopIfLate));
  });
}
