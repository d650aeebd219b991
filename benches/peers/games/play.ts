// Plays a scene once, and times the stepping and the edits.
import { milliseconds } from "../adapter.ts";
import type { Contest } from "./contests.ts";
import type { MakePlayer } from "./games.ts";
import { energy, worstOverlap } from "./readings.ts";

const FRAMES_A_SECOND = 60;
const FRAMES_BETWEEN_LOOKS = 12;

export interface Run {
  /** Milliseconds for each simulated second that it began. */
  times: number[];
  /** In radii. */
  overlap: number;
  /** In joules, at the start and the end. A run that was given up has none. */
  energies?: [number, number];
}

export interface Rules {
  /** Of a peer, in each frame. */
  steps?: number;
  /** The run is given up past this overlap, or this much processor time. */
  mostOverlap?: number;
  mostMs?: number;
  /** It has been judged before, so it is only timed. */
  isRepeat?: boolean;
}

export function play(makePlayer: MakePlayer, contest: Contest, rules: Rules = {}): Run {
  const { steps = 1, mostOverlap = Infinity, mostMs = Infinity, isRepeat } = rules;
  const { scene, seconds, edits } = contest.start();
  const player = makePlayer(scene, { ...contest, steps });
  const given = energy(player.read(), scene);
  const run: Run = { times: [], overlap: 0 };
  // Reading the clock costs as much as a frame of a small gas.
  const framesAtOnce = edits ? 1 : FRAMES_BETWEEN_LOOKS;
  let [frame, spent] = [0, 0];
  while (frame < FRAMES_A_SECOND * seconds && run.overlap <= mostOverlap && spent <= mostMs) {
    const due = edits?.(frame, player.read) ?? [];
    const ms = milliseconds(() => {
      for (const edit of due) edit(player);
      for (let left = framesAtOnce; left > 0; left--) player.step();
    });
    const second = Math.floor(frame / FRAMES_A_SECOND);
    run.times[second] = (run.times[second] ?? 0) + ms;
    [frame, spent] = [frame + framesAtOnce, spent + ms];
    if (isRepeat || frame % FRAMES_BETWEEN_LOOKS > 0) continue;
    run.overlap = Math.max(run.overlap, worstOverlap(player.read(), scene));
  }
  if (frame === FRAMES_A_SECOND * seconds) run.energies = [given, energy(player.read(), scene)];
  player.free();
  return run;
}
