import type { Collision, Scene } from "../../api/types.ts";
import { World } from "../../api/world.ts";
import { SLICE, workUntil } from "./work.ts";

const MOST_COLLISIONS = 1000;
const FIRST_COLLISION_BUDGET = 20_000;
const SLICE_MS = 4;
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
  /** When `isOver` first held. */
  endsAt: number | undefined;
  readonly #world: World;
  readonly #options: ForecastOptions;
  #horizon = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scene: Scene, options: ForecastOptions) {
    this.#world = new World(scene);
    this.#options = options;
    // Bounded by work and not by the clock, so that the opening figure is the same everywhere.
    const first = this.#world.nextCollision({
      within: options.searchHorizon,
      budget: FIRST_COLLISION_BUDGET,
    });
    if (first)
      this.collisions.push(...this.#world.collisions({ since: 0 }).slice(0, MOST_COLLISIONS));
    else this.#world.seek(0);
    this.#horizon = options.horizon;
    this.#work();
  }

  extendTo(horizon: number): void {
    if (horizon <= this.#horizon) return;
    this.#horizon = horizon;
    this.#schedule();
  }

  free(): void {
    clearTimeout(this.#timer);
    this.#world.free();
  }

  #schedule(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#work();
      this.#options.onProgress();
    });
  }

  #work(): void {
    if (!workUntil(performance.now() + SLICE_MS, () => this.#step())) this.#schedule();
  }

  #step(): boolean {
    const { isOver } = this.#options;
    const room = MOST_COLLISIONS - this.collisions.length;
    if (this.endsAt !== undefined || (room === 0 && !isOver)) return true;
    const world = this.#world;
    const watch = (Math.floor(world.time / WATCH_INTERVAL + 1e-6) + 1) * WATCH_INTERVAL;
    const stop = isOver ? Math.min(this.#horizon, watch) : this.#horizon;
    const arrived = world.seek(stop, SLICE);
    if (room > 0) {
      const since = (this.collisions.at(-1)?.index ?? -1) + 1;
      this.collisions.push(...world.collisions({ since }).slice(0, room));
    }
    if (arrived && isOver?.(world.frame())) this.endsAt = world.time;
    return arrived && stop === this.#horizon;
  }
}
