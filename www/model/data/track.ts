// One body's measurements in SI units, and the curves that are fitted to them.

import { type Fit, fitPowers } from "../../base/maths/fit.ts";
import { indices } from "../../base/maths/lists.ts";
import type { Vector } from "../../engine/types.ts";

export interface Samples {
  /** In order. */
  times: readonly number[];
  /** x, and y if there is one. */
  axes: readonly (readonly number[])[];
  /** In radians, never wrapped. */
  angles?: readonly number[];
}

export interface Track extends Samples {
  name: string;
  /** The axes hold velocities, and no positions. */
  isVelocity: boolean;
  /** The last decimal place that its values have. */
  resolution: number;
  /** How far its points scatter from one to the next. */
  noise: number;
  /** The times of the points that were left out. */
  strays: readonly number[];
  /** When it ends early, has a long gap or stands frozen. */
  lostAt?: number;
  /** When it stops dead and keeps one value to its end. An impact may do that too. */
  stillFrom?: number;
  /** How many make up its body. */
  markers: number;
}

export function picked<Some extends Samples>(samples: Some, rows: readonly number[]): Some {
  const pick = (values: readonly number[]): number[] => rows.map((row) => values[row] as number);
  const { times, axes, angles } = samples;
  return { ...samples, times: pick(times), axes: axes.map(pick), angles: angles && pick(angles) };
}

export function between<Some extends Samples>(samples: Some, from: number, to: number): Some {
  const slack = 1e-9 * Math.min(to - from, 1);
  const isWithin = (time = NaN): boolean => time >= from - slack && time <= to + slack;
  return picked(
    samples,
    [...samples.times.keys()].filter((row) => isWithin(samples.times[row])),
  );
}

/** At most so many, evenly spread. */
export function thinned<Some extends Samples>(samples: Some, most: number): Some {
  const stride = Math.ceil(samples.times.length / most);
  return picked(
    samples,
    [...samples.times.keys()].filter((row) => row % stride === 0),
  );
}

/** The time from one point to the next, near a time. */
export function intervalAt({ times }: Samples, time: number): number {
  const later = times.findIndex((each) => each >= time);
  const row = later < 0 ? times.length : later;
  const near = times.slice(Math.max(0, row - 3), row + 3);
  return Math.min(...near.slice(1).map((each, at) => each - (near[at] as number)));
}

export const vectorOf = ([x = 0, y = 0]: readonly (number | undefined)[]): Vector => [x, y];

/** Steady or evenly accelerated motion. */
export class Curve {
  readonly from: number;
  readonly to: number;
  readonly samples: Track;
  /** By axis, in powers of the time since `origin`. */
  readonly fits: readonly Fit[];
  readonly origin: number;
  readonly isBent: boolean;
  /** The power whose coefficient is the velocity. */
  readonly order: number;

  /** There must be two points, or three if it `isBent`. */
  constructor(samples: Track, isBent: boolean, origin = samples.times[0] ?? 0) {
    const { times, axes, isVelocity } = samples;
    [this.from, this.to] = [times[0] ?? 0, times.at(-1) ?? 0];
    this.samples = samples;
    this.origin = origin;
    this.isBent = isBent;
    this.order = isVelocity ? 0 : 1;
    const [since, powers] = [
      times.map((time) => time - origin),
      indices(this.order + (isBent ? 2 : 1)),
    ];
    this.fits = axes.flatMap((values) => fitPowers(since, values, powers) ?? []);
  }

  /** What its track would hold at a time. */
  valueAt(time: number): Vector {
    const since = time - this.origin;
    return vectorOf(
      this.fits.map(({ coefficients: [a = 0, b = 0, c = 0] }) => a + since * (b + since * c)),
    );
  }

  velocityAt(time: number): Vector {
    const since = (time - this.origin) * (this.order + 1);
    const rate = ({ coefficients }: Fit): number =>
      (coefficients[this.order] ?? 0) + since * (coefficients[this.order + 1] ?? 0);
    return vectorOf(this.fits.map(rate));
  }

  get acceleration(): Vector {
    const { order } = this;
    return vectorOf(
      this.fits.map(({ coefficients }) => (order + 1) * (coefficients[order + 1] ?? 0)),
    );
  }
}
