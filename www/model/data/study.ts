// A table of measurements with all that has been worked out from it.

import { amended } from "../../base/maths/lists.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import type { Command } from "../document/document.ts";
import type { Data } from "../format/setup.ts";
import { type Analysis, analyse } from "./analysis.ts";
import { type Results, resultsOf } from "./results.ts";

export interface Study extends Analysis {
  data: Data;
  results?: Results;
}

const studies = new WeakMap<Data, Study>();

export const studyIfDone = (data: Data): Study | undefined => studies.get(data);

/** Yields between its steps. */
export function* studyInSteps(data: Data): Generator<void, Study> {
  if (!studies.has(data)) {
    const analysis = yield* analyse(data);
    studies.set(data, { ...analysis, data, results: resultsOf(analysis, data) });
  }
  return studies.get(data) as Study;
}

export const studyOf = (data: Data): Study => atOnce(studyInSteps(data));

export const choose =
  (choices: Partial<Data>): Command =>
  (doc) =>
    doc.data ? { ...doc, data: amended(doc.data, choices) } : doc;

/** As a row of the trials, under the names that a run's impact would have. */
export function trialOf({ results, kind }: Study): Record<string, number> {
  const { velocities = [], masses, restitution } = results ?? {};
  const entries = velocities.flatMap(({ before, after }, at) => [
    [`mass${at + 1}`, masses?.[at]],
    ...before.map(({ value }, axis) => [`u${at + 1}${"xy"[axis]}`, value]),
    ...after.map(({ value }, axis) => [`v${at + 1}${"xy"[axis]}`, value]),
  ]);
  const known = [...entries, ["restitution", restitution?.value]].filter(
    ([, value]) => value !== undefined && kind !== "change",
  );
  return Object.fromEntries(
    known.map(([name, value]) => [`${name}@impact`, Number(Number(value).toPrecision(4)) + 0]),
  );
}
