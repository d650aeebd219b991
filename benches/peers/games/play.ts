// Plays a game, and times the stepping and the edits.
import type { Scene } from "../../../dist/carom.js";
import { deepestOverlap, milliseconds, STEP, toState } from "../adapter.ts";
import { World } from "../engines/carom.ts";
import { pour } from "../scenes.ts";
import { box2dPlayer } from "./box2d.ts";
import { type Game, type GameName, newGame, type Player, type Seen } from "./games.ts";

export interface Outcome {
  /** Of the slowest simulated second. */
  ms: number;
  /** In radii. A string's stretch counts as one. */
  overlap: number;
}

const RUNS = 3;

function caromPlayer(scene: Scene): Player {
  const world = new World(scene);
  return {
    step: () => world.advance(STEP),
    read: () => world.bodies(),
    add: (body) => world.add(body, { overlaps: "part" }),
    remove: (id) => world.remove(id),
    steer: (id, velocity) => world.update(id, { velocity }),
    steerWall: (id, velocity) => world.updateWall(id, { velocity }),
    free: () => world.free(),
  };
}

/** Rods that have not crossed are nearest at an end of one of them. */
function overlapOfRods(rods: Seen[]): number {
  const depth = (
    { position: [x, y], length = 0, angle = 0, radius }: Seen,
    other: Seen,
    end: number,
  ) => {
    const [turn, reach] = [other.angle ?? 0, (end * (other.length ?? 0)) / 2];
    const [dx, dy] = [
      other.position[0] + reach * Math.cos(turn) - x,
      other.position[1] + reach * Math.sin(turn) - y,
    ];
    const beyond = Math.max(Math.abs(dx * Math.cos(angle) + dy * Math.sin(angle)) - length / 2, 0);
    return (
      1 + (other.radius - Math.hypot(beyond, dy * Math.cos(angle) - dx * Math.sin(angle))) / radius
    );
  };
  const deepest = (rod: Seen) =>
    Math.max(
      ...rods.flatMap((other) =>
        other === rod ? 0 : [-1, 1].map((end) => depth(rod, other, end)),
      ),
    );
  return Math.max(...rods.map(deepest));
}

function worstOverlap(player: Player, { strings = [] }: Scene): number {
  const bodies = player.read();
  if (bodies.some((body) => body.length)) return overlapOfRods(bodies);
  const stretches = strings.map(({ between, length }) => {
    const [a, b] = between?.map((id) => bodies[id]) ?? [];
    if (!a || !b) return 0;
    return (
      (Math.hypot(a.position[0] - b.position[0], a.position[1] - b.position[1]) - length) / a.radius
    );
  });
  return Math.max(deepestOverlap({ bodies }, bodies.map(toState)), ...stretches);
}

function playOnce(makePlayer: (scene: Scene) => Player, { scene, seconds, edits }: Game): Outcome {
  const [player, outcome] = [makePlayer(scene), { ms: 0, overlap: 0 }];
  for (let frame = 0, ms = 0; frame < 60 * seconds; frame++) {
    const due = edits?.(frame, player.read()) ?? [];
    if (frame % 60 === 0) ms = 0;
    ms += milliseconds(() => {
      for (const edit of due) edit(player);
      player.step();
    });
    outcome.ms = Math.max(outcome.ms, ms);
    if (frame % 30 === 29) outcome.overlap = Math.max(outcome.overlap, worstOverlap(player, scene));
  }
  player.free();
  return outcome;
}

const faster = (a: Outcome, b: Outcome) => (a.ms < b.ms ? a : b);

/** Carom's best run and Box2D's. They take turns, so that a busy machine slows both. */
export function race(name: GameName): [Outcome, Outcome] {
  const runs = Array.from({ length: RUNS }, () => ({
    carom: playOnce(caromPlayer, newGame(name)),
    box2d: playOnce(box2dPlayer, newGame(name)),
  }));
  return [runs.map((run) => run.carom).reduce(faster), runs.map((run) => run.box2d).reduce(faster)];
}

/** Milliseconds for the slowest simulated second of a pour of each size. */
export function pours(counts: number[], friction: number): number[] {
  const once = (count: number) =>
    playOnce(caromPlayer, { scene: { ...pour(count), friction }, seconds: 4 }).ms;
  const runs = Array.from({ length: RUNS - 1 }, () => counts.map(once));
  return counts.map((_, index) => Math.min(...runs.map((run) => run[index] as number)));
}
