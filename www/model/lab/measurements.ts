// Bringing measurements into the lab, and laying the model over them.

import { amended } from "../../base/maths/lists.ts";
import { breathe, inSlices } from "../../base/tasks/scheduler.ts";
import { sceneFor } from "../data/lay-over.ts";
import { readData } from "../data/read-data.ts";
import { type Study, studyInSteps, trialOf } from "../data/study.ts";
import { type Doc, isSameRun } from "../document/document.ts";
import { LONGEST_TEXT } from "../format/names.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Data } from "../format/setup.ts";
import { discard, openPanel } from "./intents.ts";
import type { Lab } from "./lab.ts";
import { showsOf } from "./lesson-context.ts";
import { addTrial } from "./trials.ts";
import { ownSeries, preferencesIn, workOn } from "./work.ts";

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

export async function addStudyToTrials(lab: Lab, study: Study): Promise<void> {
  await addTrial(lab, trialOf(study));
  const number = `${lab.doc.trials?.length}`;
  if (!lab.posing) lab.focus.notify(lab.words.translate("trials.recorded", { number }));
}
