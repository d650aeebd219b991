import { RawLoading, RawScene, RawWorld, require_memory } from "../../build/wasm/carom.js";
import {
  anyToJson,
  checkOptions,
  loneVelocity,
  refuse,
  refuseType,
  toId,
  toJson,
  toNumber,
  toOptions,
  toVector,
} from "./arguments.ts";
import { decodeAll, decodeOne } from "./cursor.ts";
import { CaromError } from "./errors.ts";
import {
  readBody,
  readCollision,
  readContact,
  readFirstContact,
  readSettings,
  readTotals,
  readWall,
} from "./generated/decode.ts";
import {
  BODY_KEYS,
  LONGEST_SCENE_TEXT,
  MOST_BODIES,
  SCENE_KEYS,
  SETTINGS_KEYS,
  WALL_KEYS,
} from "./generated/input.ts";
import { requireEngine } from "./init.ts";
import type {
  AnyWall,
  Body,
  BodyInput,
  Collision,
  CollisionQuery,
  Contact,
  ContactQuery,
  EditOptions,
  FirstContact,
  FreePlaceOptions,
  NextCollisionOptions,
  Scene,
  Settings,
  ShotOptions,
  Totals,
  Vector,
  VectorInput,
  WorkOptions,
} from "./types.ts";

/** The numbers that `World.frame` gives for each body: x, y, vx, vy, radius. */
export const FRAME_STRIDE = 5;

/** The numbers that `World.poses` gives for each body: angle, spin, length. */
export const POSE_STRIDE = 3;

const UNLIMITED = { budget: Number.POSITIVE_INFINITY };

/** Refuses what is too large before it is copied; the engine checks the same limits again. */
function textOf(scene: Scene | string): string {
  if (typeof scene === "string") {
    if (scene.length <= LONGEST_SCENE_TEXT) return scene;
    const message = `the scene text has ${scene.length} characters; the limit is 256 MB`;
    throw new CaromError("too-long", message, [], {
      count: scene.length,
      limit: LONGEST_SCENE_TEXT,
    });
  }
  if (Array.isArray(scene?.bodies) && scene.bodies.length > MOST_BODIES) {
    const count = scene.bodies.length;
    const message = `bodies has ${count} entries; the limit is ${MOST_BODIES}`;
    throw new CaromError("too-many", message, ["bodies"], { count, limit: MOST_BODIES });
  }
  return toJson("scene", scene, SCENE_KEYS);
}

function sceneText(scene: Scene | string): string {
  const text = textOf(scene);
  require_memory(text.length);
  return text;
}

/** What `settings()` has returned. There, a field that is left out has its default. */
const wholeSettings = new WeakSet<object>();

/** Whether an edit is to part the overlaps that it makes. */
function parts(options: EditOptions | undefined): boolean {
  checkOptions(options, ["overlaps"]);
  const overlaps = options?.overlaps;
  if (overlaps === undefined || overlaps === "refuse") return false;
  return overlaps === "part" || refuse("options.overlaps", overlaps, '"refuse" or "part"');
}

function arrayOf(length: number, reuse: Float64Array | undefined): Float64Array {
  if (reuse !== undefined && !(reuse instanceof Float64Array)) {
    refuseType(["reuse"], reuse, "float64-array");
  }
  return reuse?.length === length ? reuse : new Float64Array(length);
}

function ignored(id: number | undefined): number | undefined {
  return id === undefined ? id : toId(id, "body", "options.ignore");
}

/** A running scene. A call that throws changes nothing. */
export class World {
  #handle: RawWorld | undefined;

  /** Takes a scene or its JSON text. `init()` must have finished. */
  constructor(scene: Scene | string) {
    requireEngine();
    this.#handle = scene instanceof RawWorld ? scene : new RawWorld(sceneText(scene));
  }

  get #raw(): RawWorld {
    if (this.#handle) return this.#handle;
    throw new CaromError("freed", "this world was released by free(); make a new World", [], {});
  }

  /** Seconds since the start. */
  get time(): number {
    return this.#raw.time();
  }

  /** The earliest time that `seek` can reach: 0, unless very many edits have filled the history. */
  get earliest(): number {
    return this.#raw.earliest();
  }

  /** The number of bodies. */
  get count(): number {
    return this.#raw.count();
  }

  /** The summed impulse of all impacts on the box and the walls, in N·s, for measuring pressure. */
  get wallImpulse(): number {
    return this.#raw.wall_impulse();
  }

  /** Runs on. Returns false if the budget ran out first; `time` says where. */
  advance(seconds: number, options?: WorkOptions): boolean {
    return this.#raw.advance(toNumber("seconds", seconds), toOptions(options, UNLIMITED).budget);
  }

  /**
   * Goes to any time, back or forward. Returns false if the budget ran out first, which leaves the
   * world at an earlier time; the same call again goes on from there.
   */
  seek(time: number, options?: WorkOptions): boolean {
    return this.#raw.seek(toNumber("time", time), toOptions(options, UNLIMITED).budget);
  }

  /**
   * Runs to just after the next collision and returns it. With none in time, or once the budget has
   * run out, returns `null` and stays where the search ended.
   */
  nextCollision(options?: NextCollisionOptions): Collision | null {
    const { within, budget } = toOptions(options, { ...UNLIMITED, within: 60 });
    return decodeAll(this.#raw.next_collision(within, budget), readCollision)[0] ?? null;
  }

  /**
   * Goes back to just after the last collision before `time` and returns it; with none, returns
   * `null` and stays. If the budget runs out, `seek(collision.time)` finishes the way.
   */
  previousCollision(options?: WorkOptions): Collision | null {
    const { budget } = toOptions(options, UNLIMITED);
    return decodeAll(this.#raw.previous_collision(budget), readCollision)[0] ?? null;
  }

  /** The collisions up to now, oldest first. The world keeps the latest 4,096. */
  collisions(query?: CollisionQuery): Collision[] {
    const { since, limit } = toOptions(query, { since: 0, limit: Number.POSITIVE_INFINITY });
    return decodeAll(this.#raw.collisions(since, limit), readCollision);
  }

  /** Every body, in the order added. */
  bodies(): Body[] {
    const bodies: Body[] = [];
    while (bodies.length < this.count) {
      bodies.push(...decodeAll(this.#raw.bodies(bodies.length), readBody));
    }
    return bodies;
  }

  body(id: number): Body {
    return decodeOne(this.#raw.body(toId(id)), readBody);
  }

  wall(id: number): AnyWall {
    return decodeOne(this.#raw.wall(toId(id, "wall")), readWall);
  }

  /**
   * x, y, vx, vy and radius of every body in one array, in the order of `bodies()`. Pass the last
   * frame back to have it filled again; if its length no longer fits, a new array is returned. A
   * pocketed disc keeps its row, with a radius of 0.
   */
  frame(reuse?: Float64Array): Float64Array {
    const frame = arrayOf(this.count * FRAME_STRIDE, reuse);
    this.#raw.frame(frame);
    return frame;
  }

  /** As `frame`, for every body's angle, spin and length. A disc's length is 0. */
  poses(reuse?: Float64Array): Float64Array {
    const poses = arrayOf(this.count * POSE_STRIDE, reuse);
    this.#raw.poses(poses);
    return poses;
  }

  totals(): Totals {
    return decodeOne(this.#raw.totals(), readTotals);
  }

  /**
   * The place nearest to `body.position` where that body could be added now, or `null` if there is
   * no room. That is its own position if possible, and otherwise a place a hair clear of touching.
   */
  freePlace(body: BodyInput, options?: FreePlaceOptions): Vector | null {
    checkOptions(options, ["ignore", "along"]);
    const { ignore, along } = options ?? {};
    const place = this.#raw.free_place(
      toJson("body", body, BODY_KEYS),
      ignored(ignore),
      along === undefined ? new Float64Array() : toVector("options.along", along),
    );
    return place.length > 0 ? ([...place] as Vector) : null;
  }

  /** What touches what now, and with which forces. */
  contacts(query?: ContactQuery): Contact[] {
    checkOptions(query, ["body"]);
    const body = query?.body === undefined ? undefined : toId(query.body, "body", "options.body");
    return decodeAll(this.#raw.contacts(body), readContact);
  }

  /** The id of the body that covers a point, or `null`. Of several, it is the one added last. */
  bodyAt(point: VectorInput): number | null {
    return this.#raw.body_at(toVector("point", point)) ?? null;
  }

  /**
   * What a body would meet first if it set off now, with all else standing where it is. It is `null`
   * if the body would meet nothing, stop first, or start outside the box. The world does not change.
   */
  firstContact(body: BodyInput, options?: ShotOptions): FirstContact | null {
    checkOptions(options, ["ignore"]);
    const found = this.#raw.first_contact(
      toJson("body", body, BODY_KEYS),
      ignored(options?.ignore),
    );
    return decodeAll(found, readFirstContact)[0] ?? null;
  }

  /** Adds a body now and returns its id. */
  add(body: BodyInput, options?: EditOptions): number {
    return this.#raw.add(toJson("body", body, BODY_KEYS), parts(options));
  }

  /**
   * Changes the given fields of a body now. A disc in a group shares a new velocity or spin with the
   * others, as it would an impulse. To set a group's motion, part it with `configure({ joined: [] })`,
   * update each disc, and list it in `joined` again.
   */
  update(id: number, changes: Partial<BodyInput>, options?: EditOptions): void {
    // A game may steer every body in every frame, and JSON would be most of the cost.
    const velocity = loneVelocity(changes);
    if (velocity) this.#raw.steer(toId(id), velocity[0], velocity[1], parts(options));
    else this.#raw.update(toId(id), toJson("changes", changes, BODY_KEYS), parts(options));
  }

  /** Removes a body now, with all in the settings that names it. */
  remove(id: number): void {
    this.#raw.remove(toId(id));
  }

  /** Adds a wall now and returns its id. A scene's walls have the ids from 0 up. */
  addWall(wall: AnyWall, options?: EditOptions): number {
    return this.#raw.add_wall(toJson("wall", wall, WALL_KEYS), parts(options));
  }

  /** Changes the given fields of a wall now. */
  updateWall(id: number, changes: Partial<AnyWall>, options?: EditOptions): void {
    this.#raw.update_wall(toId(id, "wall"), toJson("changes", changes, WALL_KEYS), parts(options));
  }

  /** Removes a wall now. The others keep their ids. */
  removeWall(id: number): void {
    this.#raw.remove_wall(toId(id, "wall"));
  }

  /** Multiplies the velocity of every body that is not fixed. A factor of −1 reverses the motion. */
  scaleVelocities(factor: number): void {
    this.#raw.scale_velocities(toNumber("factor", factor));
  }

  /**
   * Changes settings now. What is left out stays, and a list that is given replaces the old one. An
   * object that `settings()` returned replaces them all.
   */
  configure(changes: Settings, options?: EditOptions): void {
    const text = toJson("changes", changes, SETTINGS_KEYS);
    this.#raw.configure(text, wholeSettings.has(changes), parts(options));
  }

  /** All that is not a body, as it is now. It names bodies by their ids. */
  settings(): Settings {
    const settings = decodeOne(this.#raw.settings(), readSettings);
    wholeSettings.add(settings);
    return settings;
  }

  /** The present state as a scene, which always loads again. */
  toScene(): Scene {
    const bodies = this.bodies().map(({ id: _, ...body }) => body);
    const settings = decodeOne(this.#raw.scene_settings(), readSettings);
    const scene: Scene = { version: 1, ...settings, bodies };
    return this.#raw.needs_parting() ? { ...scene, overlaps: "part" } : scene;
  }

  /** Releases the memory now, rather than at garbage collection. A second call does nothing. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }
}

const BODIES_IN_A_STEP = 4000;
/** With so many listed bodies, reading counts as half of the progress. */
const LISTED_FOR_HALF = 1000;

/** For the page: `new World(scene)` in short steps, of plain data. It yields the share that is done. */
export function* worldInSteps(scene: Scene): Generator<number, World> {
  requireEngine();
  // A list that is missing or too long stays in the scene, to be refused there.
  const listed =
    Array.isArray(scene.bodies) && scene.bodies.length <= MOST_BODIES ? scene.bodies : [];
  const read = new RawScene(sceneText(listed.length > 0 ? { ...scene, bodies: [] } : scene));
  const whole = listed.length + LISTED_FOR_HALF;
  let loading: RawLoading | undefined;
  try {
    for (const [index, body] of listed.entries()) {
      read.add(anyToJson(body, BODY_KEYS, ["bodies", index]));
      yield index / whole;
    }
    loading = new RawLoading(read);
    for (;;) {
      yield (listed.length + LISTED_FOR_HALF * loading.progress()) / whole;
      const raw = loading.step(BODIES_IN_A_STEP);
      if (raw) return new World(raw as never);
    }
  } finally {
    read.free();
    loading?.free();
  }
}
