import { workLater } from "../../base/tasks/scheduler.ts";
import type { Collision } from "../../engine/types.ts";
import type { Doc } from "../document/document.ts";
import { buildWorld } from "./build.ts";
import type { Instant } from "./instant.ts";
import { Simulation } from "./simulation.ts";

/** Less than the records that a world keeps, so that none can be missed. */
const STRIDE = { budget: 2000 };
/** Bounded by work and not by the clock, so that a small scene's answer is always there at once. */
const FIRST_STRIDES = 20;

/** The first `count` collisions of a run, which have all happened by the time `until`. */
export async function firstCollisions(
  doc: Doc,
  count: number,
  until: number,
): Promise<Collision[]> {
  const simulation = new Simulation(doc, await buildWorld(doc.scene, () => true));
  const records: Collision[] = [];
  const step = (): boolean => {
    const arrived = simulation.seek(until, STRIDE);
    records.push(...simulation.world.collisions({ since: (records.at(-1)?.index ?? -1) + 1 }));
    return arrived || records.length >= count;
  };
  try {
    await workLater(step);
  } finally {
    simulation.free();
  }
  return records.filter(({ index }) => index < count);
}

/** Finds the collision with a given index, on a copy of the run, while the run itself waits. */
export class CollisionSearch {
  readonly index: number;
  /** Undefined while it is being looked for, and if it never happens. */
  found: { collision: Collision; instant: Instant } | undefined;
  /** Resolves once the search has ended or been given up. */
  readonly searched: Promise<void>;
  #simulation: Simulation | undefined;
  #record: Collision | undefined;
  readonly #horizon: number;

  constructor(doc: Doc, index: number, horizon: number) {
    this.index = index;
    this.#horizon = horizon;
    this.#simulation = new Simulation(doc);
    this.searched = this.#search();
  }

  get isSearching(): boolean {
    return this.#simulation !== undefined;
  }

  free(): void {
    this.#simulation?.free();
    this.#simulation = undefined;
  }

  async #search(): Promise<void> {
    let strides = 0;
    try {
      while (strides++ < FIRST_STRIDES) if (this.#step()) return;
      await workLater(() => this.#step());
    } catch {
      // The run itself reports the action that the engine refuses.
    } finally {
      this.free();
    }
  }

  #step(): boolean {
    const simulation = this.#simulation;
    if (!simulation) return true;
    if (!this.#record) {
      const arrived = simulation.seek(this.#horizon, STRIDE);
      [this.#record] = simulation.world.collisions({ since: this.index });
      if (!this.#record) return arrived;
    }
    if (!simulation.seekPast(this.#record, STRIDE)) return false;
    this.found = { collision: this.#record, instant: simulation.instant() };
    return true;
  }
}
