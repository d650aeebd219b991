// The cost of each call of the JavaScript API.
import { collide, unfoldImpact, type Vector } from "../../dist/carom.js";
import { milliseconds, STEP } from "./adapter.ts";
import { World } from "./engines/carom.ts";
import { type BenchScene, G, GAS_RADIUS, gas, gasSide, roughPour } from "./scenes.ts";

export type Crowd = "gas" | "heap";

/** Makes ready, untimed, and gives the work. That gets the number of its turn. */
type Call = (world: World, scene: BenchScene) => (turn: number) => unknown;

const MOST_FRAMES = 120;
const TRIES = 3;
const TIME_FOR_MS = 10;
const MOST_TURNS = 500;
const WARM_UP_COUNT = 100;
/** Far from the box, where walls and ghosts disturb nothing. */
const OUTSIDE = -5;

const sideOf = (scene: BenchScene) => scene.box?.max[0] ?? 0;
/** Places all over the lower part of the box. */
function place(scene: BenchScene, turn: number): Vector {
  const [x, y] = [(0.618 * turn) % 1, (0.755 * turn) % 1];
  return [(0.1 + 0.8 * x) * sideOf(scene), (0.1 + 0.2 * y) * sideOf(scene)];
}
const disc = (scene: BenchScene, turn: number) => ({
  position: place(scene, turn),
  radius: GAS_RADIUS,
});
const wall = (turn: number) => ({ from: [OUTSIDE, turn], to: [OUTSIDE, turn + 1] }) as const;
const idOf = (scene: BenchScene, turn: number) => turn % scene.bodies.length;

function withWalls(work: (world: World, turn: number) => unknown): Call {
  return (world) => {
    world.configure({ walls: Array.from({ length: MOST_TURNS }, (_, turn) => wall(turn)) });
    return (turn) => work(world, turn);
  };
}

const CALLS: Record<string, Call> = {
  "`new World`, `free`": (_, scene) => () => new World(scene).free(),
  "`time`, `earliest`, `count`, `wallImpulse`": (world) => () =>
    world.time + world.earliest + world.count + world.wallImpulse,
  "`nextCollision`": (world) => () => world.nextCollision(),
  "`previousCollision`": (world) => () => world.previousCollision(),
  "`seek` to anywhere": (world) => {
    const end = world.time;
    return (turn) => world.seek(end * ((0.618 * (turn + 1)) % 1));
  },
  "`bodies`": (world) => () => world.bodies(),
  "`body`": (world, scene) => (turn) => world.body(idOf(scene, turn)),
  "`wall`": withWalls((world, turn) => world.wall(turn)),
  "`frame`": (world) => {
    const frame = world.frame();
    return () => world.frame(frame);
  },
  "`poses`": (world) => {
    const poses = world.poses();
    return () => world.poses(poses);
  },
  "`totals`": (world) => () => world.totals(),
  "`collisions`, all that are kept": (world) => () => world.collisions(),
  "`collisions`, the latest": (world) => () => world.collisions({ limit: 1 }),
  "`contacts`": (world) => () => world.contacts(),
  "`contacts` of a body": (world, scene) => (turn) => world.contacts({ body: idOf(scene, turn) }),
  "`settings`": (world) => () => world.settings(),
  "`toScene`": (world) => () => world.toScene(),
  "`freePlace`": (world, scene) => (turn) => world.freePlace(disc(scene, turn)),
  "`bodyAt`": (world, scene) => (turn) => world.bodyAt(place(scene, turn)),
  "`firstContact`": (world, scene) => (turn) =>
    world.firstContact({ ...disc(scene, turn), velocity: [1, 1] }),
  "`collide`": () => () =>
    collide({ position: [0, 0], velocity: [1, 0], radius: 1 }, { position: [2, 0], radius: 1 }),
  "`unfoldImpact`": (world) => {
    const [record] = world.collisions({ limit: 1 });
    return () => record && unfoldImpact(record, 0.01);
  },
  "`add`, parting overlaps": (world, scene) => (turn) =>
    world.add(disc(scene, turn), { overlaps: "part" }),
  "`update`": (world, scene) => (turn) => world.update(idOf(scene, turn), { velocity: [0, 0.1] }),
  "`remove`": (world, scene) => (turn) => turn < scene.bodies.length && world.remove(turn),
  "`addWall`": (world) => (turn) => world.addWall(wall(turn)),
  "`updateWall`": withWalls((world, turn) => world.updateWall(turn, { restitution: 0.5 })),
  "`removeWall`": withWalls((world, turn) => world.removeWall(turn)),
  "`scaleVelocities`": (world) => () => world.scaleVelocities(-1),
  "`configure` gravity": (world) => (turn) => world.configure({ gravity: [0, -1 - (turn % 2)] }),
  "`configure` restitution": (world) => (turn) =>
    world.configure({ restitution: 0.5 + 0.1 * (turn % 2) }),
};

/** Doubles its turns between readings of the clock, which cost more than a quick call. */
function timePerTurn(work: (turn: number) => unknown): number {
  let [turn, ms] = [0, 0];
  while (turn < MOST_TURNS && ms < TIME_FOR_MS) {
    const end = Math.min(2 * turn + 1, MOST_TURNS);
    ms += milliseconds(() => {
      for (; turn < end; turn++) work(turn);
    });
  }
  return ms / turn;
}

function timeFrames(frames: number, step: () => unknown): number {
  return milliseconds(() => {
    for (let left = frames; left > 0; left--) step();
  });
}

export const FORWARD = "`advance` a frame";
export const BACK = "`seek` a frame back";

function measure(crowd: Crowd, count: number): Record<string, number> {
  const scene = crowd === "gas" ? gas(count) : roughPour(count);
  const world = new World(scene);
  // A heap is timed until the last of it has fallen.
  const seconds = crowd === "gas" ? 4 : Math.sqrt((2 * gasSide(count)) / G);
  const frames = Math.min(Math.floor(seconds / STEP), MOST_FRAMES);
  world.advance(seconds - frames * STEP + STEP);
  const forward = timeFrames(frames, () => world.advance(STEP));
  const end = world.time;
  const [first = 0, later = 0] = [1, frames - 1].map((count) =>
    timeFrames(count, () => world.seek(world.time - STEP)),
  );
  const times = {
    [FORWARD]: forward / frames,
    [BACK]: (first + later) / frames,
    "The first of those steps back": first,
  };

  let start = end;
  const others = Object.entries(CALLS).map(([name, call]) => {
    const tries = Array.from({ length: TRIES }, () => {
      // An edit made after going back drops the edits of the try before.
      start -= 1e-9;
      world.seek(start);
      return timePerTurn(call(world, scene));
    });
    return [name, Math.min(...tries)];
  });
  world.free();
  return { ...times, ...Object.fromEntries(others) };
}

/** Milliseconds for each call, by its name, in a world of each size. */
export function measureCalls(crowd: Crowd, counts: number[]): Record<string, number>[] {
  measure(crowd, WARM_UP_COUNT);
  return counts.map((count) => measure(crowd, count));
}
