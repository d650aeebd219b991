import { toNumber, toRanged } from "./arguments.ts";
import type { Collision, CollisionBody, UnfoldedImpact, Vector } from "./types.ts";

const MOST_SAMPLES = 100_000;
const QUARTER_TURN = Math.PI / 2;

/** The speed at which the two sides of a record came together. */
function approachOf({ a, b, wallVelocity, normal }: Collision): number {
  const along = ([x, y]: Vector) => x * normal[0] + y * normal[1];
  const speed = ({ before, spinBefore, offset }: CollisionBody) =>
    along(before) + (offset ? spinBefore * along([-offset[1], offset[0]]) : 0);
  return speed(a) - (b ? speed(b) : along(wallVelocity));
}

/**
 * Spreads a record's impulse over `contactTime` seconds, as a spring would that is stiffer unloading
 * than loading (Walton and Braun). The force rises as a quarter sine and falls as a quarter cosine,
 * and the second part's area is the restitution times the first's. Between bodies that pass through
 * each other, it rises and falls alike. It needs no `init()`.
 */
export function unfoldImpact(
  record: Collision,
  contactTime: number,
  samples = 101,
): UnfoldedImpact {
  const impulse = toNumber("record.impulse", record?.impulse);
  const restitution = toNumber("record.restitution", record.restitution);
  toRanged("contactTime", contactTime, 1e-30, 1e15);
  toRanged("samples", samples, 2, MOST_SAMPLES, "whole-number");

  // A burst is a spring that is let go: nothing is pressed together, and its force only falls.
  const isBurst = record.kind === "burst";
  const passes = restitution < 0;
  const loading = isBurst ? 0 : 1 / (1 + (passes ? 1 : restitution));
  const peakTime = loading * contactTime;
  const peakForce = (QUARTER_TURN * impulse) / contactTime;
  const approach = isBurst ? 0 : Math.max(approachOf(record), 0);
  const deepest = (approach * peakTime) / QUARTER_TURN;

  const times = Array.from({ length: samples }, (_, i) => contactTime * (i / (samples - 1)));
  const phases = times.map((time) => {
    if (time <= peakTime && !isBurst) {
      const angle = (QUARTER_TURN * time) / peakTime;
      return {
        force: Math.sin(angle),
        area: loading * (1 - Math.cos(angle)),
        depth: Math.sin(angle),
      };
    }
    const angle = (QUARTER_TURN * (time - peakTime)) / (contactTime - peakTime);
    return {
      force: Math.cos(angle),
      area: loading + (1 - loading) * Math.sin(angle),
      depth: 1 - restitution ** 2 * (1 - Math.cos(angle)),
    };
  });
  const wayIn = (time: number) => {
    const slowed = time - (contactTime / Math.PI) * Math.sin((Math.PI * time) / contactTime);
    return approach * (time - ((1 + restitution) * slowed) / 2);
  };
  return {
    peakTime,
    peakForce,
    times,
    forces: phases.map(({ force }) => force * peakForce),
    impulses: phases.map(({ area }) => area * impulse),
    squeezes: passes ? times.map(wayIn) : phases.map(({ depth }) => depth * deepest),
  };
}
