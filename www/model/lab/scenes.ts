// Work on a scene, as the store holds it.

import * as v from "valibot";
import { amended } from "../../base/maths/lists.ts";
import { canonical } from "../../base/maths/text.ts";
import type { Kind, Merged } from "../../base/store/item.ts";
import type { Translate } from "../../base/text/index.ts";
import { flag, parse, recordOf, textUpTo } from "../../base/text/schema.ts";
import { type Doc, isSameRun, topicTitle } from "../document/document.ts";
import { openSetup } from "../document/open.ts";
import { fieldsWith, SETUP } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import { isSolved, noteVerdict } from "./course-step.ts";
import type { Work } from "./work.ts";

export type Scene = Omit<Work, "id">;

/** Its name in a list, where a lesson's steps must be told apart. */
export function titleOf(setup: Setup, translate: Translate): string {
  const lesson = topicTitle(setup, translate);
  const topic = setup.step ? translate("work.step", { lesson, step: `${setup.step}` }) : lesson;
  return setup.title?.trim() || topic;
}

const STORED = v.object({
  setup: SETUP,
  origin: SETUP,
  isSolved: v.optional(flag),
  drafts: v.optional(recordOf(textUpTo()), {}),
});

function read(stored: unknown): Scene {
  const { setup, origin: opened, drafts, isSolved } = parse(STORED, stored);
  const { doc } = openSetup(setup);
  noteVerdict(doc, isSolved);
  const origin = opened.scene
    ? openSetup(opened).doc
    : amended(opened as Doc, fieldsWith(doc, "topic", "problem"));
  return { doc, origin, drafts };
}

/** An origin with the same problem does not repeat it. */
function write({ doc, origin, drafts }: Scene): unknown {
  const brief = isSameRun(doc, origin) && amended(origin, fieldsWith({}, "topic", "problem"));
  const verdict = doc.stepAnswer === undefined ? undefined : isSolved(doc);
  return { setup: doc, origin: brief || origin, drafts, isSolved: verdict };
}

function madeIn({ doc, drafts = {} }: Scene): unknown[] {
  const measurements = [doc.trials, doc.trialTable?.own, doc.data];
  return [fieldsWith(doc, "problem"), doc.title, doc.prediction, measurements, doc.unknown, drafts];
}

const isSameWork = (a: Scene, b: Scene): boolean => canonical(madeIn(a)) === canonical(madeIn(b));

function isMade(scene: Scene): boolean {
  return !isSameWork(scene, { doc: scene.origin, origin: scene.origin });
}

/** Whether more has changed than the way in which it is shown. */
export function hasWorkDone(scene: Scene): boolean {
  return scene.doc.stepAnswer !== scene.origin.stepAnswer || isMade(scene);
}

/** A step that was solved on either side is solved. */
function merge(later: Scene, earlier: Scene, isAncestor: boolean): Merged<Scene> {
  if (isAncestor) return { value: later, isWhole: !isMade(earlier) || isSameWork(later, earlier) };
  const [kept, other] = isMade(later) || !isMade(earlier) ? [later, earlier] : [earlier, later];
  const answered = [kept.doc, other.doc].find(isSolved) ?? kept.doc;
  return {
    value: { ...kept, doc: amended(kept.doc, { stepAnswer: answered.stepAnswer }) },
    isWhole: !isMade(other) || isSameWork(kept, other),
  };
}

export const SCENES: Kind<Scene> = { name: "scene", read, write, merge };
