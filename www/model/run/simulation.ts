import { along } from "../../base/maths/vector.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Body, Collision, WorkOptions } from "../../engine/types.ts";
import { World } from "../../engine/world.ts";
import type { Doc } from "../document/document.ts";
import type { Action } from "../format/setup.ts";
import { hasGroup, type Instant, justBefore, latestInstant } from "./instant.ts";

/** What can be asked of a world without moving it. */
export type WorldReader = Pick<
  World,
  | "time"
  | "count"
  | "body"
  | "bodies"
  | "frame"
  | "poses"
  | "contacts"
  | "totals"
  | "collisions"
  | "wallImpulse"
  | "toScene"
  | "settings"
>;

function perform(world: World, action: Action, wallsGone: Set<number>): void {
  if (action.kind === "kick") {
    const { velocity, mass, pocketed, fixed } = world.body(action.body);
    // It may have stuck to a wall by now.
    if (!pocketed && !fixed)
      world.update(action.body, { velocity: along(velocity, action.impulse, 1 / mass) });
  } else if (action.kind === "remove-wall") {
    if (!wallsGone.has(action.wall)) world.removeWall(action.wall);
    wallsGone.add(action.wall);
  } else {
    world.scaleVelocities(action.kind === "reverse" ? -1 : Math.sqrt(action.factor));
  }
}

/**
 * A document's world, with its timed actions. Each is done once, when the world first gets to its
 * time; after a rewind, the engine replays it by itself.
 */
export class Simulation {
  readonly #world: World;
  /** The soonest first. */
  readonly #toDo: Action[] = [];
  readonly #wallsGone = new Set<number>();

  /** Throws if the engine refuses the scene. */
  constructor({ scene, actions = [] }: Pick<Doc, "scene" | "actions">, world = new World(scene)) {
    this.#world = world;
    this.schedule(actions);
    try {
      this.seek(0, {});
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get world(): WorldReader {
    return this.#world;
  }

  get time(): number {
    return this.#world.time;
  }

  /** They must come no earlier than any action that it has. */
  schedule(actions: readonly Action[]): void {
    this.#toDo.push(...[...actions].sort((a, b) => a.time - b.time));
  }

  /** Returns false if the budget ran out first. */
  seek(time: number, work: WorkOptions): boolean {
    for (let next = this.#toDo[0]; next && next.time <= time; next = this.#toDo[0]) {
      if (!this.#world.seek(next.time, work)) return false;
      perform(this.#world, next, this.#wallsGone);
      this.#toDo.shift();
    }
    return this.#world.seek(time, work);
  }

  /** Like `seek`, which at the start or at an action stops short of the impacts due at once. */
  seekPast({ time, index }: Pick<Collision, "time" | "index">, work: WorkOptions): boolean {
    const hasPassed = (): boolean =>
      (this.#world.collisions({ limit: 1 })[0]?.index ?? -1) >= index;
    if (this.time === time && hasPassed()) return true;
    if (!this.seek(time, work)) return false;
    if (!hasPassed()) this.#world.nextCollision({ within: 0 });
    return true;
  }

  /** Runs to just after the next collision, to the time `until`, or until the budget has run out. */
  nextCollision(until: number, work: WorkOptions): Collision | null {
    for (;;) {
      const stop = Math.max(this.time, Math.min(until, this.#toDo[0]?.time ?? until));
      const found = this.#world.nextCollision({ ...work, within: stop - this.time });
      const isAtStop = this.time >= stop * (1 - 1e-15);
      if (found || !isAtStop || stop >= until || !this.seek(stop, work)) return found;
    }
  }

  /** The instant of the collision that it stands at. It steps back for the groups that were struck. */
  instant(): Instant {
    const world = this.#world;
    const instant = latestInstant(world);
    const last = instant.records.at(-1);
    if (!last || !instant.frame || !instant.records.some(hasGroup) || world.count > BODIES.few)
      return instant;
    const after = world.bodies();
    this.seek(justBefore(last.time), {});
    const struck = instant.records.flatMap(({ a, b }) => [a.id, b?.id]);
    const groups = (world.settings().joined ?? [])
      .filter((group) => group.some((id) => struck.includes(id)))
      .map((group) => group.map((id) => ({ before: world.body(id), after: after[id] as Body })));
    this.seekPast(last, {});
    return { ...instant, groups };
  }

  previousCollision(work: WorkOptions): Collision | null {
    return this.#world.previousCollision(work);
  }

  free(): void {
    this.#world.free();
  }
}

/** Puts one question to a run that exists only for that. */
export function withSimulation<Answer>(doc: Doc, ask: (run: Simulation) => Answer): Answer {
  const run = new Simulation(doc);
  try {
    return ask(run);
  } finally {
    run.free();
  }
}
