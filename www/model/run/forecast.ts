import { SLICE } from "../../base/tasks/limits.ts";
import { workLater } from "../../base/tasks/scheduler.ts";
import type { Collision } from "../../engine/types.ts";
import type { Doc } from "../document/document.ts";
import type { Instant } from "./instant.ts";
import { Simulation } from "./simulation.ts";

const MOST_COLLISIONS = 1000;
const FIRST_COLLISION = { budget: 20_000 };
/** Slices of work done at once, enough to find the end of any calm scene. */
const FIRST_SLICES = 3;
/** How often to ask whether the show is over, in simulated seconds. */
const WATCH_INTERVAL = 0.02;

export interface ForecastOptions {
  horizon: number;
  /** How far to look for the first collision. */
  searchHorizon: number;
  isOver: ((frame: Float64Array) => boolean) | undefined;
  onProgress(): void;
}

/** A second copy of a small scene that runs ahead, so that the page knows what is coming. */
export class Forecast {
  readonly collisions: Collision[] = [];
  readonly first: Instant | undefined;
  /** When `isOver` first held. */
  endsAt: number | undefined;
  readonly #simulation: Simulation;
  readonly #options: ForecastOptions;
  #horizon: number;
  #slicesUsedUp = 0;
  #isRefused = false;
  #isWorking = false;
  #isFreed = false;

  /** All of this is bounded by work and not by the clock, so that it is the same everywhere. */
  constructor(doc: Doc, options: ForecastOptions) {
    this.#simulation = new Simulation(doc);
    this.#options = options;
    this.#horizon = options.horizon;
    this.first = this.#unlessRefused(() => this.#findFirst());
    this.collisions.push(...(this.first?.records.slice(0, MOST_COLLISIONS) ?? []));
    while (this.#slicesUsedUp < FIRST_SLICES) if (this.#step()) return;
    this.#schedule();
  }

  extendTo(horizon: number): void {
    if (horizon <= this.#horizon) return;
    this.#horizon = horizon;
    this.#schedule();
  }

  free(): void {
    this.#isFreed = true;
    this.#simulation.free();
  }

  #schedule(): void {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const report = (): boolean => {
      if (!this.#isFreed) this.#options.onProgress();
      return !this.#isFreed;
    };
    const step = (): boolean => {
      this.#isWorking = !this.#step();
      return !this.#isWorking;
    };
    void workLater(step, report).then(report);
  }

  #findFirst(): Instant | undefined {
    const simulation = this.#simulation;
    if (simulation.nextCollision(this.#options.searchHorizon, FIRST_COLLISION))
      return simulation.instant();
    simulation.seek(0, {});
    return undefined;
  }

  /** The run itself reports an action that the engine refuses, when it gets there. */
  #unlessRefused<Result>(work: () => Result): Result | undefined {
    try {
      return this.#isRefused ? undefined : work();
    } catch {
      this.#isRefused = true;
      return undefined;
    }
  }

  /** Returns whether there is no more to do. */
  #step(): boolean {
    return this.#unlessRefused(() => this.#advance()) ?? true;
  }

  #advance(): boolean {
    const { isOver } = this.#options;
    const room = MOST_COLLISIONS - this.collisions.length;
    if (this.endsAt !== undefined || (room === 0 && !isOver)) return true;
    const { world } = this.#simulation;
    const watch = (Math.floor(world.time / WATCH_INTERVAL + 1e-6) + 1) * WATCH_INTERVAL;
    const stop = isOver ? Math.min(this.#horizon, watch) : this.#horizon;
    const arrived = this.#simulation.seek(stop, SLICE);
    if (!arrived) this.#slicesUsedUp++;
    if (room > 0) {
      const since = (this.collisions.at(-1)?.index ?? -1) + 1;
      this.collisions.push(...world.collisions({ since }).slice(0, room));
    }
    if (arrived && isOver?.(world.frame())) this.endsAt = world.time;
    return arrived && stop === this.#horizon;
  }
}
