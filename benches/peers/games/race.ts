// Runs one scene in several engines. They take turns in one process, so that a busy machine slows all.

import type Rapier from "@dimforge/rapier2d-compat";
import { caromPlayer } from "./carom.ts";
import { CONTESTS, type Contest, type ContestName, poured, type Rival } from "./contests.ts";
import type { MakePlayer } from "./games.ts";
import { play, type Run } from "./play.ts";
import { rapierPlayer } from "./rapier.ts";
import { roundsFor } from "./rounds.ts";

const WARM_UP_COUNT = 50;
const WARM_UP_MS = 200;
const MOST_STEPS = 64;
/** In radii. A peer need do no better, since Carom counts so small a gap as touching. */
const LEAST_OVERLAP = 1e-3;

const PLAYERS: Record<Rival, () => Promise<MakePlayer>> = {
  carom: async () => caromPlayer,
  box2d3: async () => (await import("./box2d.ts")).box2dPlayer,
  rapier: async () => rapierPlayer((await import("@dimforge/rapier2d-compat")).default),
  "rapier-simd": async () =>
    rapierPlayer(
      (await import("@dimforge/rapier2d-simd-compat")).default as unknown as typeof Rapier,
    ),
};

/** The last try of a search for a step that matches Carom's overlap. */
export interface FineRun extends Run {
  steps: number;
  ending: "matched" | "too coarse" | "out of time";
}

export interface Entry {
  rival: Rival;
  usual: Run;
  fine?: FineRun;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Doubles the steps in a frame. A try ends at its first deep overlap, so failures are cheap. */
function search(makePlayer: MakePlayer, contest: Contest, overlap: number, ms: number): FineRun {
  for (let [steps, mostMs] = [2, ms]; ; steps *= 2) {
    const run = play(makePlayer, contest, { steps, mostOverlap: overlap, mostMs });
    mostMs = Math.max(mostMs - sum(run.times), 0);
    if (run.overlap <= overlap) {
      return { ...run, steps, ending: run.energies ? "matched" : "out of time" };
    }
    if (steps === MOST_STEPS) return { ...run, steps, ending: "too coarse" };
  }
}

/** Has the code compiled that a heap takes, and that this scene starts with. */
function warmUp(makePlayer: MakePlayer, contest: Contest): void {
  play(makePlayer, poured(WARM_UP_COUNT, 0.3), { isRepeat: true });
  play(makePlayer, contest, { mostMs: WARM_UP_MS, isRepeat: true });
}

/** Each second counts at its best of as many runs as there is time for. */
function bestRuns(rivals: Rival[], players: MakePlayer[], contest: Contest): Run[] {
  for (const player of players) warmUp(player, contest);
  const entries = players.map((player) => ({ player, run: play(player, contest) }));
  const rounds = roundsFor(
    rivals,
    entries.map(({ run }) => sum(run.times)),
  );
  for (let round = 1; round < rounds; round++) {
    for (const { player, run } of entries) {
      const { times } = play(player, contest, { isRepeat: true });
      run.times = run.times.map((best, second) => Math.min(best, times[second] as number));
    }
  }
  return entries.map(({ run }) => run);
}

export async function race(
  name: ContestName,
  rivals: Rival[],
  searchSeconds: number,
): Promise<Entry[]> {
  const contest = CONTESTS[name];
  const players = await Promise.all(rivals.map((rival) => PLAYERS[rival]()));
  const runs = bestRuns(rivals, players, contest);
  const wanted = Math.max(runs[rivals.indexOf("carom")]?.overlap ?? Infinity, LEAST_OVERLAP);
  return rivals.map((rival, index) => {
    const [player, usual] = [players[index] as MakePlayer, runs[index] as Run];
    if (searchSeconds === 0 || contest.atRest || usual.overlap <= wanted) return { rival, usual };
    return { rival, usual, fine: search(player, contest, wanted, 1000 * searchSeconds) };
  });
}

/** Milliseconds for the slowest simulated second of a pour of each size. */
export function pours(counts: number[], friction: number): number[] {
  const once = (count: number) =>
    Math.max(...play(caromPlayer, poured(count, friction), { isRepeat: true }).times);
  const first = counts.map(once);
  return counts.map((count, index) => Math.min(first[index] as number, once(count)));
}
