// Fits each body's motion on both sides of an impact, with its uncertainty.

import { estimatesOf, type Fit, fitPowers } from "../../base/maths/fit.ts";
import { neighbours, total } from "../../base/maths/lists.ts";
import { clamp } from "../../base/maths/rounding.ts";
import { type Estimate, quantile } from "../../base/maths/statistics.ts";
import { add, distance, dot, length, subtract, unit } from "../../base/maths/vector.ts";
import type { Vector } from "../../engine/types.ts";
import type { Data } from "../format/setup.ts";
import { FEWEST_FITTED } from "./stretches.ts";
import { between, Curve, picked, type Track, vectorOf } from "./track.ts";

export type Windows = NonNullable<Data["windows"]>;

/** With fewer points than this, a parabola is fitted only on request, or to a plain bend. */
const FEWEST_FOR_PARABOLA = 6;
/** A parabola is fitted anyway if it gives the velocities to this share of their change. */
const PRECISE = 0.0012;
/** In standard deviations. */
const STRAY = 5.5;
/** A velocity is not steady if it alters within a window by this share of its change at the impact. */
const DRIFT = 0.05;

export interface Measured {
  value: Vector;
  uncertainty: Vector;
}

/** At the time of the impact. */
export interface Side {
  curve: Curve;
  position: Measured;
  velocity: Measured;
  acceleration: Measured;
  spin?: Estimate;
}

export interface Party {
  track: Track;
  before: Side;
  after: Side;
}

export interface Impact {
  time: number;
  windows: Windows;
  isBent: boolean;
  parties: Party[];
  /** The times of points that lay far from their curves. */
  strays: number[];
}

type Pair = readonly [before: Curve, after: Curve];

export const jumpOf = ({ before, after }: Party): Vector =>
  subtract(after.velocity.value, before.velocity.value);

/** The change of velocity, in standard uncertainties. */
export function significanceOf(party: Party): number {
  return (
    length(jumpOf(party)) /
    Math.hypot(...party.before.velocity.uncertainty, ...party.after.velocity.uncertainty)
  );
}

/** Residuals that follow each other, as those of a wobbling cart do, are fewer than they seem. */
function wobbleOf({ residuals, squares }: Fit): number {
  const likeness = total(neighbours(residuals).map(([a, b]) => a * b)) / squares;
  if (!(likeness > 3 / Math.sqrt(residuals.length))) return 1;
  return Math.sqrt(Math.min((1 + likeness) / (1 - likeness), residuals.length / 3));
}

const wobbles = ({ fits }: Curve): boolean => fits.some((fit) => wobbleOf(fit) > 1);

/** The speeds at both ends of a window, if a line was fitted to points that plainly bend. Otherwise none. */
export function driftOf(party: Party, phase: "before" | "after"): number[] {
  const { curve } = party[phase];
  if (curve.isBent || !wobbles(curve)) return [];
  const bent = new Curve(curve.samples, true);
  const [first, last] = [bent.velocityAt(bent.from), bent.velocityAt(bent.to)];
  return distance(first, last) > DRIFT * length(jumpOf(party)) ? [first, last].map(length) : [];
}

/** One instrument has measured both sides, so they share one scatter. */
function scatterOf(pair: Pair, axis: number): number {
  const fits = pair.flatMap((curve) => curve.fits[axis] ?? []);
  const freedom = total(fits.map((fit) => fit.freedom));
  const { resolution, noise } = pair[0].samples;
  const scatter = freedom > 0 ? Math.sqrt(total(fits.map((fit) => fit.squares)) / freedom) : noise;
  // A scatter found from few points is often too small. This is Student's t for 68%, to within 1%.
  const widening = 1 + 0.5 / Math.max(freedom - 0.4, 0.6);
  // Rounded values may happen to lie just on a line.
  return Math.max(widening * scatter, scatter < 0.1 * resolution ? resolution / Math.sqrt(12) : 0);
}

function sideOf(curve: Curve, pair: Pair): Side {
  const { fits, order, origin, samples } = curve;
  const spreads = fits.map((fit, axis) => {
    const own = fit.freedom > 8 ? Math.sqrt(fit.squares / fit.freedom) : 0;
    const shared = scatterOf(pair, axis);
    // A cart at rest may be read far more steadily than one in flight.
    const scatter = (own > 1.3 * shared ? own : shared) * wobbleOf(fit);
    return fit.spreads.map((spread) => scatter * spread);
  });
  const measured = (value: Vector, power: number, factor = 1): Measured => ({
    value,
    uncertainty: vectorOf(spreads.map((each) => factor * (each[power] ?? 0))),
  });
  const velocity = measured(curve.velocityAt(origin), order);
  if (!curve.isBent && wobbles(curve)) {
    // The points bend away from the line, so the truth may lie towards what a parabola gives.
    const doubt = subtract(new Curve(samples, true, origin).velocityAt(origin), velocity.value);
    velocity.uncertainty = vectorOf(
      velocity.uncertainty.map((part, axis) => Math.hypot(part, (doubt[axis] ?? 0) / 2)),
    );
  }
  const since = samples.times.map((time) => time - origin);
  const turning =
    samples.angles?.every(Number.isFinite) &&
    fitPowers(since, samples.angles, since[9] === undefined ? [0, 1] : [0, 1, 2]);
  return {
    curve,
    position: measured(curve.valueAt(origin), 0),
    velocity,
    acceleration: measured(curve.acceleration, order + 1, order + 1),
    spin: turning ? estimatesOf(turning)[1] : undefined,
  };
}

/** When the curves from before and after meet, which a soft contact does not alter. */
function meetingOf(pairs: readonly Pair[], [, from, to]: Windows): number {
  let time = (from + to) / 2;
  const placed = pairs.filter(([{ order }]) => order > 0);
  for (let round = 0; round < 3; round++) {
    const terms = placed.map(([before, after]): Vector => {
      const jump = subtract(after.velocityAt(time), before.velocityAt(time));
      return [dot(subtract(after.valueAt(time), before.valueAt(time)), jump), dot(jump, jump)];
    });
    const step = total(terms.map(([miss]) => miss)) / total(terms.map(([, weight]) => weight)) || 0;
    time = clamp(time - step, 2 * from - to, 2 * to - from);
  }
  return time;
}

function withoutMisfits(samples: Track): Track {
  if (samples.times.length < 2 * FEWEST_FOR_PARABOLA) return samples;
  const isNear = new Curve(samples, true).fits.map(({ residuals }) => {
    const scatter = Math.max(samples.noise, quantile(residuals.map(Math.abs)) / 0.674);
    return residuals.map((residual) => Math.abs(residual) <= STRAY * scatter);
  });
  return picked(
    samples,
    [...samples.times.keys()].filter((row) => isNear.every((axis) => axis[row])),
  );
}

/** The mean deceleration on those sides where the body moves, weighted by how well each gives it. */
export function slowingOf(sides: readonly Side[]): Estimate {
  const terms = sides.map(({ velocity, acceleration: { value, uncertainty } }): Vector => {
    const moves = length(velocity.value) > 3 * length(velocity.uncertainty);
    const weight = moves ? Math.max(...uncertainty) ** -2 : 0;
    return [-weight * dot(value, unit(velocity.value)), weight];
  });
  const [sum, weight] = terms.reduce(add, [0, 0]);
  return { value: sum / weight, uncertainty: weight ** -0.5 };
}

/** Straight lines through a slowing cart would give its mean velocity, and not that at the impact. */
function needsBend({ parties, time }: Impact): boolean {
  const sides = parties.flatMap(({ before, after }) => [before, after]);
  // A parabola through ringing, carried far past its ends, can give anything.
  const isFar = ({ from, to }: Curve): boolean =>
    Math.max(from - time, time - to) > (to - from) / 2;
  if (sides.some(({ curve }) => isFar(curve) && wobbles(curve))) return false;
  const slowing = slowingOf(sides);
  if (slowing.value > 2 * slowing.uncertainty) return true;
  const bends = sides.flatMap(({ acceleration: { value, uncertainty }, curve }) =>
    curve.fits.map((_, axis) => ((value[axis] ?? 0) / (uncertainty[axis] ?? 0)) ** 2 || 0),
  );
  // About the value of χ² that chance passes once in a hundred times.
  if (total(bends) > bends.length + 3.3 * Math.sqrt(bends.length) + 3) return true;
  const change = total(parties.map((party) => length(jumpOf(party))));
  return sides.every(
    ({ velocity, curve }) =>
      curve.samples.times.length >= FEWEST_FOR_PARABOLA &&
      Math.max(...velocity.uncertainty) < PRECISE * change,
  );
}

/** A track with too few points in either window is no party to it. Of more than two, those that change most surely are. */
export function fitImpact(
  tracks: readonly Track[],
  windows: Windows,
  { fit, keepsAll }: Partial<Data>,
): Impact {
  const [start, from, to, end] = windows;
  const cuts = tracks
    .map((track) => ({ track, all: [between(track, start, from), between(track, to, end)] }))
    .filter(({ all }) => all.every(({ times }) => times.length >= FEWEST_FITTED))
    .map((cut) => ({ ...cut, kept: keepsAll ? cut.all : cut.all.map(withoutMisfits) }));
  const strays = cuts.flatMap(({ all, kept }) => {
    const used = new Set(kept.flatMap(({ times }) => times));
    return all.flatMap(({ times }) => times.filter((time) => !used.has(time)));
  });
  const fitted = (isBent: boolean): Impact => {
    const pairsAt = (origin?: number): Pair[] =>
      cuts.map(
        ({ kept }) => kept.map((samples) => new Curve(samples, isBent, origin)) as [Curve, Curve],
      );
    const time = meetingOf(pairsAt(), windows);
    const parties = pairsAt(time).map((pair, at) => ({
      track: cuts[at]?.track as Track,
      before: sideOf(pair[0], pair),
      after: sideOf(pair[1], pair),
    }));
    const surest = [...parties].sort((a, b) => significanceOf(b) - significanceOf(a)).slice(0, 2);
    return {
      time,
      windows,
      isBent,
      parties: parties.filter((party) => surest.includes(party)),
      strays,
    };
  };
  if (fit) return fitted(fit === "parabola");
  const bent = fitted(true);
  return needsBend(bent) ? bent : fitted(false);
}
