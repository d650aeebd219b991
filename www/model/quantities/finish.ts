// A run where it is over, for a quantity that is asked for "in the end".

import { speedIn, weightedMean } from "../../base/maths/frame.ts";
import { indices } from "../../base/maths/lists.ts";
import { lazy } from "../../base/maths/memo.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { Body } from "../../engine/types.ts";
import { type Doc, isBraked, modelOf, parametersOf } from "../document/document.ts";
import { inertiaFactorOf, momentPoint, visibleSpin } from "../document/mechanisms.ts";
import { isAtRest } from "../models/scenes.ts";
import { massesOf } from "../run/run.ts";
import { type Simulation, withSimulation } from "../run/simulation.ts";
import { loadsOn } from "./loads.ts";
import type { DiscState, Moment } from "./registry.ts";

/** A run that would go on for ever is read after so many seconds. */
const OPEN_END = 20;
const LONGEST = 200;
/** In seconds. Play stops at a multiple of this too. */
const WATCH = 0.02;
const WATCH_FOR_REST = 0.25;
const SAMPLES = 400;

export function discStateOf(whole: Body): DiscState | undefined {
  const { fixed, spin = 0, ...body } = whole;
  return fixed
    ? undefined
    : { ...body, spin: visibleSpin(whole, spin), inertiaFactor: inertiaFactorOf(whole) };
}

/** Whether a run is over at some time: where its model says, a table has stopped it, or its forces end. */
export const hasFinish = (doc: Doc): boolean =>
  Boolean(parametersOf(doc)) || isBraked(doc) || endOfForces(doc) > 0;

/** When the last given force ends. It is 0 if there is none. */
const endOfForces = ({ scene: { forces = [] } }: Doc): number =>
  Math.max(0, ...forces.map(({ times }) => times.at(-1) ?? 0));

function runToFinish(run: Simulation, doc: Doc): void {
  const parameters = parametersOf(doc);
  const { duration, isOver } = (parameters && modelOf(doc)) || {};
  if (duration || !(isOver || isBraked(doc))) {
    run.seek(duration?.(parameters ?? {}) ?? (endOfForces(doc) || OPEN_END), {});
    return;
  }
  // A disc that nothing slows may go on for ever, and may yet strike one that has stopped.
  const { bodies, deceleration } = doc.scene;
  const hasStopped = (frame: Float64Array): boolean => {
    const { time } = run;
    if (time < endOfForces(doc)) return false;
    if (bodies.some((body, id) => (body.deceleration ?? deceleration) && speedIn(frame, id) > 0))
      return false;
    const isStruck = !isAtRest(frame) && run.nextCollision(LONGEST, {});
    run.seek(time, {});
    return !isStruck;
  };
  const [step, ends] = isOver ? [WATCH, isOver] : [WATCH_FOR_REST, hasStopped];
  for (let count = 1; count * step <= LONGEST; count++) {
    run.seek(count * step, {});
    if (ends(run.world.frame(), parameters ?? {})) return;
  }
}

function recording(doc: Doc, until: number): { times: number[]; history: number[][] } {
  const times = indices(SAMPLES + 1).map((sample) => (until * sample) / SAMPLES);
  return withSimulation(doc, (run) => {
    const rows = times.map((time) => {
      run.seek(time, {});
      return modelOf(doc)?.chart?.measure(run.world, doc.parameters ?? {}, doc.scene) ?? [];
    });
    return { times, history: (rows[0] ?? []).map((_, at) => rows.map((row) => row[at] as number)) };
  });
}

export function finishOf(doc: Doc): Moment {
  return withSimulation(doc, (run) => {
    runToFinish(run, doc);
    const { world, time } = run;
    const { scene, parameters = {}, actions = [] } = doc;
    const [frame, collisions] = [world.frame(), world.collisions()];
    const discs = indices(Math.min(world.count, BODIES.few)).map((id) => {
      const [state, loads] = [discStateOf(world.body(id)), loadsOn(id, world, scene)];
      return state && { ...state, loads: () => loads };
    });
    const record = lazy(() => recording(doc, time));
    return {
      ...{ scene, parameters, actions, frame, time, collisions },
      collision: collisions.at(-1),
      totals: world.totals(),
      wallImpulse: world.wallImpulse,
      walls: world.settings().walls ?? [],
      centre: weightedMean(frame, massesOf(scene, world.count)),
      about: momentPoint(doc),
      gates: doc.gates,
      disc: (id) => discs[id],
      get times() {
        return record().times;
      },
      get history() {
        return record().history;
      },
    };
  });
}
