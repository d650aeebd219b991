// Finds the points of a track that are no measurements of its body: false echoes, slips and frozen values.

import { indices, neighbours } from "../../base/maths/lists.ts";
import { quantile, spanOf } from "../../base/maths/statistics.ts";
import { picked, type Samples, type Track } from "./track.ts";

type List = readonly number[];

/** In standard deviations. */
const STRAY = 6;
/** A median takes in so many points on each side, and so outvotes as many false ones in a row. */
const REACH = 4;
const SHORTEST_FREEZE = 4;

/** How far a point lies from the line through two others. */
function offLine(times: List, values: List, row: number, from: number, to: number): number {
  const [t = NaN, t0 = NaN, t1 = NaN] = [times[row], times[from], times[to]];
  const [x = NaN, x0 = NaN, x1 = NaN] = [values[row], values[from], values[to]];
  return x - x0 - ((x1 - x0) * (t - t0)) / (t1 - t0);
}

/** Where the value changes at all, how far each point lies off its neighbours' line. */
function wiggles(times: List, values: List): number[] {
  return indices(Math.max(0, times.length - 2))
    .filter((at) => values[at] !== values[at + 1] || values[at] !== values[at + 2])
    .map((at) => offLine(times, values, at + 1, at, at + 2));
}

/** From medians, so that impacts and a steady acceleration add nothing. */
export function noiseOf({ times, axes }: Samples, resolution: number): number {
  const ofAxis = (values: List): number => {
    const all = wiggles(times, values);
    const usual = all.length > 8 ? quantile(all) : 0;
    const sizes = all.map((each) => Math.abs(each - usual));
    // For normal errors a wiggle is √1.5 times one, and its median size 0.674 times that.
    // Among a few points, half of them may be at the impact.
    return all.length > 8 ? quantile(sizes) / 0.826 : quantile(sizes, 0.3) / 0.47;
  };
  return Math.max(resolution / Math.sqrt(12), ...axes.map(ofAxis));
}

function straysIn({ times, noise }: Track, values: List): number[] {
  const steps = neighbours(values).map(([a, b]) => Math.abs(b - a));
  const isStray = (row: number): boolean => {
    const near = (list: List): List => list.slice(Math.max(0, row - REACH), row + REACH + 1);
    const off = (from: number, to: number): number =>
      offLine(times, values, row, row + from, row + to);
    const [left, right, across] = [off(-2, -1), off(1, 2), off(-1, 1)];
    // At an impact, a point still lies on the line of one side.
    const isLone =
      Math.abs(across) > STRAY * noise &&
      [left, right].every((side) => Math.abs(side / across - 1) < 0.5);
    if (isLone) return true;
    // The step of a wild point is among these, so most points need no median.
    if (Math.max(...near(steps)) < STRAY * noise + 2 * Math.min(...near(steps))) return false;
    const away = Math.abs((values[row] as number) - quantile(near(values)));
    const isOnALine = [left, right].some(
      (side, at) => Math.abs(side) < 0.2 * away && steps[row - 1 + at],
    );
    return !isOnALine && away > STRAY * (noise + quantile(near(steps)));
  };
  return [...values.keys()].filter(isStray);
}

/** An encoder or a ruler repeats its reading when a cart stands. A scattering instrument does not. */
function scatters({ times, axes: [values = []], resolution }: Track): boolean {
  const sizes = wiggles(times, values).map(Math.abs);
  const floor = Math.max(0.25 * resolution, 0.1 * quantile(sizes, 0.9));
  const step = quantile(sizes.filter((size) => size > floor));
  const isStepped = (size: number): boolean => size <= floor || Math.abs(size / step - 1) < 0.3;
  return sizes.filter(isStepped).length < 0.8 * sizes.length;
}

/** Runs of one value, begun in full flight or kept to the end. */
function frozenIn(track: Track): number[] {
  const { times, axes, noise, isVelocity } = track;
  const rows: number[] = [];
  for (let start = 1, end = 2; start < times.length; start = end++) {
    while (axes.every((values) => values[end] === values[start])) end++;
    if (end - start < SHORTEST_FREEZE) continue;
    const isSudden = (values: List): boolean =>
      isVelocity || spanOf(values.slice(Math.max(0, start - 3), start + 1)) > 2 * STRAY * noise;
    if (axes.some(isSudden) || (end === times.length && scatters(track)))
      rows.push(...indices(end - start).map((at) => start + at));
  }
  return rows;
}

export function withoutStrays(track: Track): Track {
  const without = (some: Track, rows: List): Track => {
    const gone = new Set(rows);
    return picked(
      some,
      [...some.times.keys()].filter((row) => !gone.has(row)),
    );
  };
  const frozen = frozenIn(track);
  const thawed = frozen.length > 0 && scatters(track) ? without(track, frozen) : track;
  const start = frozen.findLast((row, at) => frozen[at - 1] !== row - 1) ?? 0;
  const stillFrom = frozen.at(-1) === track.times.length - 1 ? track.times[start] : undefined;
  const rows = [...new Set(thawed.axes.flatMap((values) => straysIn(thawed, values)))];
  const strays = rows.map((row) => thawed.times[row] as number).sort((a, b) => a - b);
  return { ...without(thawed, rows), strays, stillFrom };
}
