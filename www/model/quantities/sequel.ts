// What a disc does once it has left an impact.

import { distance, dot, length, unit, ZERO } from "../../base/maths/vector.ts";
import type { Body } from "../../engine/types.ts";
import type { Doc } from "../document/document.ts";
import { latestInstant } from "../run/instant.ts";
import { type Simulation, withSimulation } from "../run/simulation.ts";
import { type Encounter, type Mover, moversOf } from "./encounter.ts";

/** A run with more impacts than this has no end to ask about. */
export const MOST_IMPACTS = 60;
export const HORIZON = 1e12;
export const WORK = { budget: 30_000 };
const HALVINGS = 44;

/** A distance, a time or a height after an impact, and the disc at the end of it. */
export interface Sequel extends Pick<Body, "position" | "radius"> {
  value: number;
  time: number;
}

/** The first time after now at which `holds`, by steps that double and then halve. */
function firstTime(run: Simulation, id: number, step: number, holds: (body: Body) => boolean) {
  let [early, late] = [run.time, run.time + step];
  for (let span = step; ; span *= 2) {
    if (late > HORIZON || !run.seek(late, WORK)) return undefined;
    if (holds(run.world.body(id))) break;
    [early, late] = [late, late + span];
  }
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (early + late) / 2;
    run.seek(middle, {});
    if (holds(run.world.body(id))) late = middle;
    else early = middle;
  }
  run.seek(late, {});
  return late;
}

/** When a disc that has left an impact next stops or meets something. The run is left there. */
function nextHalt(run: Simulation, { id, radius, after = [0, 0] }: Mover): number | undefined {
  const start = run.time;
  if (length(after) === 0) return start;
  const isStill = ({ velocity }: Body): boolean => length(velocity) === 0;
  let meeting = Infinity;
  for (let count = 0; count < MOST_IMPACTS && meeting === Infinity; count++) {
    if (!run.nextCollision(HORIZON, WORK)) break;
    const mover = latestInstant(run.world)
      .records.flatMap(moversOf)
      .find((each) => each.id === id);
    if (mover && length(mover.before) > 0) return run.time;
    if (mover) meeting = run.time;
  }
  if (meeting === Infinity && !isStill(run.world.body(id))) return undefined;
  run.seek(start, {});
  return firstTime(run, id, radius / length(after), (body) => isStill(body) || run.time >= meeting);
}

export function sequel(doc: Doc, kind: string, { time, indices }: Encounter, mover: Mover) {
  return withSimulation(doc, (run) => {
    run.seekPast({ time, index: indices.at(-1) ?? 0 }, {});
    const place = (): Body["position"] => run.world.body(mover.id).position;
    const ending = (value: number): Sequel => ({
      value,
      time: run.time,
      position: place(),
      radius: mover.radius,
    });
    if (kind === "rise") {
      const gravity = doc.scene.gravity ?? ZERO;
      const step = (0.01 * length(mover.after ?? ZERO)) / length(gravity);
      const isFalling = ({ velocity }: Body): boolean => dot(velocity, gravity) >= 0;
      if (!(step > 0 && step < Infinity) || !firstTime(run, mover.id, step, isFalling))
        return undefined;
      const height = dot(mover.position, unit(gravity)) - dot(place(), unit(gravity));
      return height > 0 ? ending(height) : undefined;
    }
    if (kind === "turnback") {
      const way = mover.after ?? ZERO;
      const hasTurned = ({ velocity }: Body): boolean => dot(velocity, way) <= 0;
      const step = (0.01 * mover.radius) / length(way);
      const isFound = step < Infinity && firstTime(run, mover.id, step, hasTurned);
      return isFound ? ending(distance(place(), mover.position)) : undefined;
    }
    if (kind === "sweep") {
      const { spin = 0, angle: start = 0 } = run.world.body(mover.id);
      const turned = ({ angle = 0 }: Body): number => (Math.abs(angle - start) * 180) / Math.PI;
      // One that goes over the top has no such angle.
      const isOver = (body: Body): boolean => (body.spin ?? 0) * spin <= 0 || turned(body) > 360;
      if (!spin || !firstTime(run, mover.id, 1e-4 / Math.abs(spin), isOver)) return undefined;
      const angle = turned(run.world.body(mover.id));
      return angle < 360 ? ending(angle) : undefined;
    }
    const halt = nextHalt(run, mover);
    if (halt === undefined) return undefined;
    return ending(kind === "travel" ? distance(place(), mover.position) : halt - time);
  });
}
