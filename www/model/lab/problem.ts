// A worded problem in a lab. It is solved in slices, and only then does the document change.

import { inSlices } from "../../base/tasks/scheduler.ts";
import { askedOf } from "../activity/roles.ts";
import { pose } from "../document/commands/worded.ts";
import type { Doc } from "../document/document.ts";
import { hasLeftItsProblem, openSetup } from "../document/open.ts";
import type { Worded } from "../format/worded.ts";
import { stemOf } from "../quantities/names.ts";
import { STARTS, type Start } from "../worded/chain.ts";
import type { Edit } from "../worded/edits.ts";
import type { Solution } from "../worded/solution.ts";
import { solutionOnShow, solvedAlready } from "../worded/solve.ts";
import { type Staging, stagingInSteps, stagingOf } from "../worded/staging.ts";
import { ProblemWords } from "../worded/words.ts";
import type { Lab } from "./lab.ts";
import { ownSeries, preferencesIn, workOn } from "./work.ts";

/** Each edit starts from the one before, however quickly they come. */
const queues = new WeakMap<Lab, Promise<void>>();

export function editProblem(lab: Lab, edit: Edit): Promise<void> {
  const { id } = lab.work;
  const apply = async (): Promise<void> => {
    const { worded } = lab.doc;
    if (!worded || lab.work.id !== id) return;
    const next = edit(worded);
    await inSlices(stagingInSteps(next));
    // An undo, or another tab, may have come between.
    if (lab.doc.worded === worded) await lab.change(pose(next));
    else await apply();
  };
  const done = (queues.get(lab) ?? Promise.resolve()).then(apply);
  queues.set(
    lab,
    done.catch(() => {}),
  );
  return done;
}

export function startProblem(lab: Lab, start: Start): void {
  const worded: Worded = STARTS[start];
  const { doc } = openSetup({ worded, polar: true, restitutionSymbol: "e" });
  const { lang, digits } = preferencesIn(lab.doc);
  lab.goTo(
    workOn(
      { ...doc, ...(lang && { lang }), ...(digits !== undefined && { digits }) },
      ownSeries(lab.shelf.place),
    ),
  );
}

/** Nothing while it is being solved. */
export const solutionIn = ({ worded }: Doc): Solution | undefined =>
  worded && solvedAlready(worded) && solutionOnShow(worded);

/** Nothing once the scene has been edited by hand. */
export function stagingIn(doc: Doc): Staging | undefined {
  const { worded } = doc;
  return worded && solvedAlready(worded) && !hasLeftItsProblem(doc) ? stagingOf(worded) : undefined;
}

/** A mass that the scene has only a stand-in for: its letters, or else an empty text. */
export function massInProblem({ doc, words, shown }: Lab, body: number): string | undefined {
  const solution = stagingIn(doc) && solutionIn(doc);
  if (!solution || shown.policy.masses.has(body))
    return doc.worded && !solutionIn(doc) ? "" : undefined;
  const mass = [...solution.system.quantities.values()].find(({ key }) => key === `m${body + 1}`);
  const value = mass && solution.answer(mass.name);
  return value?.number === undefined
    ? value
      ? new ProblemWords(solution.system, words).text(value).replaceAll("_", "")
      : ""
    : undefined;
}

/** Whether the scene's speeds are a problem's own, and not stand-ins for its letters and blanks. */
export function hasOwnSpeeds(doc: Doc): boolean {
  const solution = solutionIn(doc);
  if (!doc.worded || (solution && !stagingIn(doc))) return true;
  const speeds = [...(solution?.system.quantities.values() ?? [])].filter(
    ({ unit, isMain }) => isMain && unit === "m/s",
  );
  return (
    Boolean(solution) && speeds.every(({ name }) => solution?.answer(name)?.number !== undefined)
  );
}

/** What a question asks, or else what is marked or left blank. */
export function askedIn({ posing, doc }: Lab, solution: Solution): string[] {
  if (posing) return askedOf(posing.question).map(stemOf);
  return solution.asked(doc.polar);
}
