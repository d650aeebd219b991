// A table of measurements with all that has been worked out from it.

import { amended, total } from "../../base/maths/lists.ts";
import type { Estimate } from "../../base/maths/statistics.ts";
import type { Command } from "../document/document.ts";
import type { Data } from "../format/setup.ts";
import { type Analysis, analyse } from "./analysis.ts";
import { type Results, resultsOf, SIDES } from "./results.ts";
import { isInRun } from "./tracks.ts";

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

export const choose =
  (choices: Partial<Data>): Command =>
  (doc) =>
    doc.data ? { ...doc, data: amended(doc.data, choices) } : doc;

/** What the impact gives, under the names that a run's would have. What tells most comes first. */
export function measuredIn({ results, data }: Study): [name: string, Estimate][] {
  const { velocities = [], masses = [], restitution, momentum, energy } = results ?? {};
  const parts = (stem: string, each: readonly Estimate[] = []) =>
    each.map((part, axis) => [stem + "xy"[axis], part] as const);
  const uncertainty = data.massUncertainty ?? 0;
  return [
    ...SIDES.flatMap((phase) => parts(`p-${phase}-`, momentum?.[phase])),
    ["restitution", restitution] as const,
    ...velocities.flatMap(({ before }, at) => parts(`u${at + 1}`, before)),
    ...velocities.flatMap(({ after }, at) => parts(`v${at + 1}`, after)),
    ...masses.map((value, at) => [`mass${at + 1}`, { value, uncertainty }] as const),
    ...parts("p-change-", momentum?.change),
    ...([...SIDES, "change"] as const).map((phase) => [`K-${phase}`, energy?.[phase]] as const),
  ].flatMap(([stem, estimate]) => (estimate ? [[`${stem}@impact`, estimate]] : []));
}

/** A number that tells this impact from those of other runs and tables, however it is fitted. */
export function printOf({ data, chosen }: Study): number {
  const values = data.columns.flatMap((column) => (isInRun(data, column) ? column.values : []));
  return (
    chosen +
    (Math.round(1e6 * total(values.map((value, at) => Number(value) * (1 + (at % 7))))) % 1e9)
  );
}
