// Times stepping alone: building a world and reading its state are left out.
import { type Create, milliseconds, run, warmUp } from "./adapter.ts";
import * as scenes from "./scenes.ts";

/** An elastic gas. */
export interface Workload {
  count: number;
  /** Simulated seconds that are timed, the same for every engine. */
  seconds: number;
}

/** Not timed, since the first steps build the broad phase. */
const SETTLING_SECONDS = 0.25;
const WARM_UP_COUNT = 300;
const MOST_RUNS = 7;
/** No further run starts after this long. */
const REPEAT_FOR_MS = 2500;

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
