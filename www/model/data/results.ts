// What follows from the fitted velocities: ε, the ratio of the masses, momentum and energy.

import { total } from "../../base/maths/lists.ts";
import { type Estimate, propagate } from "../../base/maths/statistics.ts";
import {
  add,
  cross,
  degreesBetween,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import type { Vector, VectorInput } from "../../engine/types.ts";
import type { Data } from "../format/setup.ts";
import type { Analysis } from "./analysis.ts";
import { type Impact, jumpOf, type Measured } from "./impact.ts";
import { massKey } from "./tracks.ts";

/** Motion is along a line if no body crosses it at more than this share of the change of velocity. */
const ACROSS = 0.025;
/** The line of centres is believed if it lies within so many degrees of the impulse. */
const ROUGHEST = 35;
/** In radians. A marker is seldom so near to a centre that a smaller slant would mean friction. */
const SMOOTH = 0.02;
/** The value of χ² that chance stays under 95 times in 100, on a line and in a plane. */
const KEPT = { onLine: 4, inPlane: 6.18 };

export const SIDES = ["before", "after"] as const;

type Phase = (typeof SIDES)[number];

/** One part on a line, and two in a plane. */
type Parts = Estimate[];

export interface Results {
  /** The direction of the one line of motion, if there is one. */
  line?: Vector;
  /** By party. */
  velocities: Record<Phase, Parts>[];
  /** By party, before and after, where its angle was measured. */
  spins: (Estimate | undefined)[][];
  /** From the first body to the second, or to the wall. */
  normal: Vector;
  restitution?: Estimate;
  /** Of the second mass to the first, if momentum is kept. */
  massRatio?: Estimate;
  /** The angle from the normal to the impulse, which friction gives. */
  slant?: Estimate;
  /** By party, if all are known. */
  masses?: number[];
  momentum?: Record<Phase | "change", Parts>;
  /** That of spin is left out. */
  energy?: Record<Phase | "change", Estimate>;
  isMomentumKept?: boolean;
}

interface State extends Record<Phase | "position", Vector> {
  mass: number;
}

function lineOf({ parties }: Impact, isOnLine: boolean | undefined): Vector | undefined {
  if (parties.every(({ track }) => !track.axes[1])) return [1, 0];
  const velocities = parties.flatMap(({ before, after }) => [before.velocity, after.velocity]);
  // Doubling each angle makes opposite directions alike.
  const [cos, sin] = velocities
    .map(({ value: [x, y] }): Vector => [x * x - y * y, 2 * x * y])
    .reduce(add);
  const angle = Math.atan2(sin, cos) / 2;
  const line = scale([Math.cos(angle), Math.sin(angle)], angle < -Math.PI / 4 ? -1 : 1);
  const change = Math.max(...parties.map((party) => length(jumpOf(party))));
  const isAlong = ({ value, uncertainty }: Measured): boolean =>
    Math.abs(cross(line, value)) <
    Math.max(ACROSS * change, 3 * Math.abs(dot(perpendicular(line), uncertainty)));
  return (isOnLine ?? velocities.every(isAlong)) ? line : undefined;
}

export function resultsOf({ impact, kind }: Analysis, data: Data): Results | undefined {
  if (!impact?.parties[0]) return undefined;
  const { parties } = impact;
  const line = lineOf(impact, data.onLine);
  const masses = parties.map(({ track }) => data.masses?.[massKey(data, track)] ?? 0);
  const partsOf = ({ value, uncertainty }: Measured): Parts =>
    value.map((part, axis) => ({ value: part, uncertainty: uncertainty[axis] ?? 0 }));
  const inputs = parties.flatMap(({ before, after }, at) => [
    ...[before.velocity, after.velocity, before.position].flatMap(partsOf),
    { value: masses[at] ?? 0, uncertainty: data.massUncertainty ?? 0 },
  ]);
  const statesIn = (values: readonly number[]): State[] =>
    parties.map((_, at) => {
      const [before, after, position] = [0, 2, 4].map((start): Vector => {
        const vector = values.slice(7 * at + start, 7 * at + start + 2) as Vector;
        return line ? [dot(vector, line), 0] : vector;
      }) as [Vector, Vector, Vector];
      return { before, after, position, mass: values[7 * at + 6] ?? 0 };
    });
  const estimate = (compute: (states: State[]) => number): Estimate =>
    propagate(inputs, (values) => compute(statesIn(values)));
  const estimates = (compute: (states: State[]) => VectorInput): Parts =>
    (line ? [0] : [0, 1]).map((axis) => estimate((states) => compute(states)[axis] ?? 0));
  const relative = ([a, b]: State[], key: Phase | "position"): Vector =>
    subtract(b?.[key] ?? ZERO, a?.[key] ?? ZERO);
  const impulse = (states: State[]): Vector =>
    unit(subtract(relative(states, "after"), relative(states, "before")));
  const centres = (states: State[]): Vector => unit(relative(states, "position"));

  const states = statesIn(inputs.map(({ value }) => value));
  const slant = estimate((each) => Math.asin(cross(centres(each), impulse(each))));
  const hasCentres =
    !line &&
    parties[1] &&
    !parties[1].track.isVelocity &&
    degreesBetween(centres(states), impulse(states)) < ROUGHEST;
  const isRough = hasCentres && Math.abs(slant.value) > 3 * slant.uncertainty + SMOOTH;
  const normalOf = isRough ? centres : impulse;
  const velocities = parties.map((_, at) => ({
    before: estimates((each) => each[at]?.before ?? ZERO),
    after: estimates((each) => each[at]?.after ?? ZERO),
  }));
  const spins = line ? [] : parties.map(({ before, after }) => [before.spin, after.spin]);
  const results: Results = { line, velocities, spins, normal: normalOf(states) };
  if (kind === "change") return results;
  if (isRough) results.slant = slant;
  if (kind !== "burst")
    results.restitution = estimate(
      (each) =>
        -dot(relative(each, "after"), normalOf(each)) /
        dot(relative(each, "before"), normalOf(each)),
    );
  if (parties[1])
    results.massRatio = estimate((each) => {
      const [first = 0, second = 0] = each.map(({ before, after }) =>
        dot(subtract(after, before), impulse(each)),
      );
      return -first / second;
    });
  if (!masses.every((mass) => mass > 0)) return results;
  const momentum = (each: State[], phase: Phase): Vector =>
    each.map((state) => scale(state[phase], state.mass)).reduce(add);
  const energy = (each: State[], phase: Phase): number =>
    total(each.map((state) => (state.mass * dot(state[phase], state[phase])) / 2));
  const change = estimates((each) => subtract(momentum(each, "after"), momentum(each, "before")));
  const misfit = total(change.map(({ value, uncertainty }) => (value / uncertainty) ** 2));
  return {
    ...results,
    masses,
    momentum: {
      before: estimates((each) => momentum(each, "before")),
      after: estimates((each) => momentum(each, "after")),
      change,
    },
    energy: {
      before: estimate((each) => energy(each, "before")),
      after: estimate((each) => energy(each, "after")),
      change: estimate((each) => energy(each, "after") - energy(each, "before")),
    },
    isMomentumKept: parties[1] && misfit <= KEPT[line ? "onLine" : "inPlane"],
  };
}
