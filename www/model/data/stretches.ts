// Cuts a track into stretches of steady or evenly accelerated motion, and finds the sudden changes between them.

import { indices, neighbours, total } from "../../base/maths/lists.ts";
import { spanOf } from "../../base/maths/statistics.ts";
import { distance, length } from "../../base/maths/vector.ts";
import { Curve, picked, type Samples, type Track } from "./track.ts";

/** The search is over means of neighbouring points, at most so many. */
const MOST_MEANS = 500;
/** Real motion is never quite a parabola. A misfit of this share of the whole range is let pass. */
const SLACK = { position: 4e-4, velocity: 6e-3 };
/** In a contact, the acceleration is at least so many times that on either side. */
const SUDDEN = 3;
/** A stretch so much shorter than its neighbours, with a velocity between theirs, cuts the corner of one contact. */
const CHORD = 0.25;
const MOST_SKIPPED = 5;
export const FEWEST_FITTED = 3;

export interface Change {
  before: Curve;
  after: Curve;
  /** Of the velocity, from the end of one to the start of the other. */
  size: number;
}

function meansOf({ times, axes }: Samples, count: number): Samples {
  const mean = (values: readonly number[]): number[] =>
    indices(Math.ceil(values.length / count)).map((at) => {
      const own = values.slice(at * count, (at + 1) * count);
      return total(own) / own.length;
    });
  return { times: mean(times), axes: axes.map(mean) };
}

/**
 * Optimal partitioning (Jackson and others, 2005): the least sum of squared residuals and of a `price`
 * for each fitted number. For each end, it gives where the last stretch starts and whether it is bent.
 */
function partition({ times, axes: [xs = [], ys = xs] }: Samples, order: number, price: number) {
  const costs = new Float64Array(times.length + 1).fill(Infinity, 1);
  const last: [start: number, isBent: boolean][] = [];
  for (let start = 0; start < times.length; start++) {
    // Sums of powers of the time, and of x and y times them. Plain variables keep this quick.
    let [n, t1, t2, t3, t4, x0, x1, x2, y0, y1, y2, squares] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let end = start; end < times.length; end++) {
      const t = (times[end] as number) - (times[start] as number);
      const x = (xs[end] as number) - (xs[start] as number);
      const y = ys === xs ? 0 : (ys[end] as number) - (ys[start] as number);
      n++;
      t1 += t;
      t2 += t * t;
      t3 += t * t * t;
      t4 += t * t * t * t;
      x0 += x;
      x1 += x * t;
      x2 += x * t * t;
      y0 += y;
      y1 += y * t;
      y2 += y * t * t;
      squares += x * x + y * y;
      const tt = t2 - (t1 * t1) / n;
      const xt = x1 - (x0 * t1) / n;
      const yt = y1 - (y0 * t1) / n;
      const lean = (t3 - (t1 * t2) / n) / tt;
      const xq = x2 - (x0 * t2) / n - lean * xt;
      const yq = y2 - (y0 * t2) / n - lean * yt;
      const level = squares - (x0 * x0 + y0 * y0) / n;
      const line = n > 2 ? level - (xt * xt + yt * yt) / tt : 0;
      const parabola =
        n > 3 ? line - (xq * xq + yq * yq) / (t4 - (t2 * t2) / n - lean * lean * tt) : 0;
      const straight = order ? line : level;
      const bent = (order ? parabola : line) + price;
      const cost = (costs[start] as number) + Math.min(straight, bent) + 3 * price;
      const best = costs[end + 1] as number;
      if (cost < best) {
        costs[end + 1] = cost;
        last[end + 1] = [start, bent < straight];
        // A stretch this bad can only get worse than beginning another.
      } else if (cost > best + 5 * price) break;
    }
  }
  return last;
}

export function stretchesOf(track: Track): Curve[] {
  const { times, axes, noise, isVelocity } = track;
  const count = Math.ceil(times.length / MOST_MEANS);
  const means = meansOf(track, count);
  const slack = SLACK[isVelocity ? "velocity" : "position"] * Math.max(...axes.map(spanOf));
  const variance = Math.max(noise ** 2 / count, slack ** 2);
  const price = 1.5 * variance * (2 + axes.length + Math.log(means.times.length));
  const last = partition(means, isVelocity ? 0 : 1, price);
  const stretches: Curve[] = [];
  for (let end = means.times.length; end > 0; ) {
    const [start = 0, isBent = false] = last[end] ?? [];
    // A mean that has a change in it could belong to either side.
    const edge = count > 1 ? count >> 1 : 0;
    const [from, to] = [start && start * count + edge, Math.min(end * count - edge, times.length)];
    const rows = indices(Math.max(0, to - from)).map((at) => from + at);
    if (end - start > 1 && rows.length > (isBent ? 2 : 1))
      stretches.unshift(new Curve(picked(track, rows), isBent));
    end = start;
  }
  return stretches;
}

/** A soft contact has stretches of its own, so the two sides of a change need not be neighbours. */
export function changesIn(stretches: readonly Curve[]): Change[] {
  const lasts = ({ from, to }: Curve): number => to - from;
  const all = stretches.flatMap((before, at) =>
    stretches.slice(at + 1, at + 2 + MOST_SKIPPED).flatMap((after, skipped): Change[] => {
      const gap = after.from - before.to;
      const size = distance(before.velocityAt(before.to), after.velocityAt(after.from));
      const isFree = ({ acceleration }: Curve): boolean =>
        SUDDEN * length(acceleration) < size / gap;
      const isChord = (curve: Curve): boolean => {
        const middle = curve.velocityAt((curve.from + curve.to) / 2);
        const way =
          distance(before.velocityAt(before.to), middle) +
          distance(middle, after.velocityAt(after.from));
        return gap < CHORD * Math.min(lasts(before), lasts(after)) && way < 1.2 * size;
      };
      const isFlight = (curve: Curve): boolean =>
        isFree(curve) &&
        lasts(curve) > 0.4 * gap &&
        curve.samples.times.length > FEWEST_FITTED &&
        !isChord(curve);
      const isChange =
        isFree(before) &&
        isFree(after) &&
        gap <= 1.01 * Math.min(lasts(before), lasts(after)) &&
        !stretches.slice(at + 1, at + 1 + skipped).some(isFlight);
      return isChange ? [{ before, after, size }] : [];
    }),
  );
  // Of those that share a gap, one with long sides is worth a little less size.
  const worth = ({ before, after, size }: Change): number =>
    size * Math.min(lasts(before), lasts(after)) ** 0.1;
  const kept: Change[] = [];
  for (const change of all.sort((a, b) => worth(b) - worth(a)))
    if (
      kept.every(
        ({ before, after }) => after.from <= change.before.to || before.to >= change.after.from,
      )
    )
      kept.push(change);
  return kept;
}

/** When a track leaps to somewhere else, as when a tracker takes up another thing. */
export function leapIn(
  { axes, noise, isVelocity }: Track,
  stretches: readonly Curve[],
): number | undefined {
  const least = 20 * noise + 0.02 * Math.max(...axes.map(spanOf));
  const leaps = ([before, after]: [Curve, Curve]): boolean => {
    const speed = Math.max(
      length(before.velocityAt(before.to)),
      length(after.velocityAt(after.from)),
    );
    return (
      distance(before.valueAt(before.to), after.valueAt(after.from)) >
      least + 1.5 * speed * (after.from - before.to)
    );
  };
  const long = stretches.filter(({ samples }) => samples.times.length > FEWEST_FITTED);
  return isVelocity ? undefined : neighbours(long).find(leaps)?.[0].to;
}
