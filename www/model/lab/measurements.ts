// Bringing measurements into the lab, and laying the model over them.

import { amended } from "../../base/maths/lists.ts";
import { breathe, inSlices } from "../../base/tasks/scheduler.ts";
import { sceneFor } from "../data/lay-over.ts";
import { readData } from "../data/read-data.ts";
import { measuredIn, printOf, type Study, studyInSteps } from "../data/study.ts";
import { type Doc, isSameRun } from "../document/document.ts";
import { LONGEST_TEXT } from "../format/names.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Data } from "../format/setup.ts";
import { errorName } from "../quantities/trial-table.ts";
import { discard, openPanel } from "./intents.ts";
import type { Lab } from "./lab.ts";
import { showsOf } from "./lesson-context.ts";
import { addTrial } from "./trials.ts";
import { ownSeries, preferencesIn, workOn } from "./work.ts";

/** In a trial, it tells which measured impact that is of. */
const SOURCE = "source";
/** What the table shows of one, and plots, until others are chosen. */
const USUAL = /^(p-before|p-after|restitution|[uv]\d)/;
const MOMENTA = { x: "p-before-x@impact", y: "p-after-x@impact" };

/** A step takes them in place. Anywhere else they become a scene of their own, and the last one stays as it is. */
export async function openData(lab: Lab, data: Data, title: string): Promise<void> {
  await inSlices(studyInSteps(data));
  // Drawing them is a task of its own, and so is storing them.
  await breathe();
  if (showsOf(lab).includes("data")) return discard(lab, (doc) => ({ ...doc, data }));
  await lab.endPreview();
  // A class goes from run to run, and its table of results comes along.
  const { trials, trialTable, trialAxes }: Partial<Doc> = lab.doc.data ? lab.doc : {};
  const blank: Doc = { version: 1, scene: { bodies: [] }, title: title.slice(0, LONGEST_TEXT) };
  const work = workOn(amended(blank, preferencesIn(lab.doc)), ownSeries(lab.shelf.place));
  await lab.open(
    { ...work, doc: amended(work.doc, { data, trials, trialTable, trialAxes }) },
    "user",
  );
  openPanel(lab, "data");
  await breathe();
  lab.keep();
}

/** Rejects with the cause if they hold no table, and nothing has changed then. */
export async function openTexts(lab: Lab, texts: readonly string[], title: string): Promise<void> {
  const data = await inSlices(readData(texts));
  if (data) await openData(lab, data, title);
}

/** The fitted scene becomes the original. One that has been edited since goes to the bin. */
export async function layOver(lab: Lab, study: Study): Promise<void> {
  const { id, doc, origin } = lab.work;
  const fitted = amended(doc, fieldsWith(sceneFor(study), "problem", "framing"));
  // The fit, the new scene and its run are a task each.
  await breathe();
  if (lab.doc !== doc) return;
  if (!isSameRun(doc, origin)) lab.shelf.store.copyToBin(id);
  await lab.open({ id, doc: fitted, origin: amended(fitted, fieldsWith({}, "answer")) }, "user");
  lab.keep();
  await breathe();
  if (lab.isLively) lab.playback.tour(lab.shown.end);
  else lab.playback.goTo(lab.shown.end);
}

/** A run that is there already takes its own row. A step's rows travel in a hand-in, and so are kept short. */
export async function addStudyToTrials(lab: Lab, study: Study): Promise<void> {
  const { doc, posing } = lab;
  const { trials = [], trialTable, trialAxes } = doc;
  const measured = measuredIn(study).filter(([name]) => !posing || !/^[pK]-/.test(name));
  const trial: Record<string, number> = { [SOURCE]: printOf(study) };
  for (const [name, { value, uncertainty }] of measured) {
    trial[name] = Number(value.toPrecision(posing ? 4 : 7)) + 0;
    if (uncertainty && !posing) trial[errorName(name)] = Number(uncertainty.toPrecision(3));
  }
  // A column that was taken off the table stays off.
  const chosen = trialTable?.columns;
  const fresh = measured
    .map(([name]) => name)
    .filter((name) => USUAL.test(name) && !(chosen && trials.some((each) => name in each)));
  const columns = [...new Set([...fresh, ...(chosen ?? [])])];
  const form = {
    trialTable: { ...trialTable, columns },
    trialAxes: trialAxes ?? (study.results?.momentum && MOMENTA),
  };
  const known = trials.findIndex((each) => each[SOURCE] === trial[SOURCE]);
  const row = known < 0 ? trials.length : known;
  await addTrial(lab, trial, row, posing ? {} : form);
  const key = known < 0 ? "trials.recorded" : "trials.replaced";
  if (!posing || known >= 0) lab.focus.notify(lab.words.translate(key, { number: `${row + 1}` }));
}
