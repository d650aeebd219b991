// A given force, and the points of its graph.

import { replaced, without } from "../../../base/maths/lists.ts";
import { clamp, roundDown, withoutStrayDigits } from "../../../base/maths/rounding.ts";
import { ZERO } from "../../../base/maths/vector.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { Force, VectorInput } from "../../../engine/types.ts";
import type { Command } from "../document.ts";
import { forceAt, peakOf } from "../mechanisms.ts";
import { addToScene, setInScene } from "./problem.ts";

type Point = readonly [time: number, value: VectorInput];

function redraw(index: number, change: (points: Point[], force: Force) => Point[]): Command {
  return (doc) => {
    const force = doc.scene.forces?.[index];
    if (!force) return doc;
    const points = change(
      force.times.map((time, at) => [time, force.values[at] ?? ZERO]),
      force,
    );
    const graph = { times: points.map(([time]) => time), values: points.map(([, value]) => value) };
    return setInScene(["forces", index], { ...force, ...graph })(doc);
  };
}

const withPart = ([x, y]: VectorInput, axis: 0 | 1, part: number): VectorInput =>
  axis ? [x, part] : [part, y];

/** A steady push to the right for so many seconds, which takes its body a couple of radii. */
export function addForce(body: number, seconds: number): Command {
  return (doc) => {
    const { mass = 1, radius = 1 } = doc.scene.bodies[body] ?? {};
    const push: VectorInput = [roundDown((4 * mass * radius) / seconds ** 2), 0];
    return addToScene("forces", { body, times: [0, seconds], values: [push, push] })(doc);
  };
}

/** It stays between its neighbours. */
export function movePoint(
  index: number,
  at: number,
  axis: 0 | 1,
  [time, part]: VectorInput,
): Command {
  return redraw(index, (points, { times, values }) => {
    const between = clamp(time, times[at - 1] ?? 0, times[at + 1] ?? Infinity);
    return replaced(points, at, [between, withPart(values[at] ?? ZERO, axis, part)]);
  });
}

/** A stroke of the pencil from the time `since` to a new point, in place of the points on its way. */
export function drawTo(
  index: number,
  axis: 0 | 1,
  since: number,
  [time, part]: VectorInput,
): Command {
  return redraw(index, (points, force) => {
    const isPassed = ([each]: Point): boolean =>
      each === time || (each - since) * (each - time) < 0;
    const [, value = forceAt(force, time)] = points.findLast(([each]) => each === time) ?? [];
    const drawn: Point[] = [
      ...points.filter((point) => !isPassed(point)),
      [time, withPart(value, axis, part)],
    ];
    return drawn[1] ? drawn.sort(([a], [b]) => a - b) : points;
  });
}

/** A last point, at which the force has fallen to nothing. */
export function addPoint(index: number): Command {
  return redraw(index, (points, { times }) => {
    const [first = 0, last = 0] = [times[0], times.at(-1)];
    return [...points, [withoutStrayDigits(last + roundDown((last - first) / 2 || 1)), [0, 0]]];
  });
}

export const removePoint = (index: number, at: number): Command =>
  redraw(index, (points) => without(points, at));

/** Keeps the shape of the graph. */
export function setPeak(index: number, peak: number): Command {
  return redraw(index, (points, force) => {
    if (peakOf(force) === 0) throw new Refusal("edit.needsGraph");
    const scaled = (part: number): number =>
      Number(((part * peak) / peakOf(force)).toPrecision(15));
    return points.map(([time, [x, y]]) => [time, [scaled(x), scaled(y)]]);
  });
}
