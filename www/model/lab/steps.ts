// Going through a lesson's steps.

import { addAction } from "../document/commands/actions.ts";
import { type Doc, FIRST_LESSON, lessonOf, modelOf, stepOf } from "../document/document.ts";
import { LESSONS, type Lesson } from "../format/lessons.ts";
import { defaultParameters } from "../models/model.ts";
import { isSolved } from "./course-step.ts";
import type { Lab } from "./lab.ts";
import { hasWorkDone } from "./scenes.ts";
import { COURSE_STEPS, type Topic } from "./work.ts";

/** For each step of a lesson, whether it has had its right answer. */
export function progressIn({ work, shelf }: Lab, { id: lesson, questions }: Lesson): boolean[] {
  return questions.map((_, at) => isSolved(shelf.workOn({ lesson, step: at + 1 }, work)?.doc));
}

/** Where to go on with the course: the step last worked on, or if that is solved, the next that is not. */
export function nextInCourse(lab: Lab): Topic | undefined {
  const works = COURSE_STEPS.map((topic) => lab.shelf.workOn(topic, lab.work));
  const times = works.map(
    (work) => (work && hasWorkDone(work) && lab.shelf.store.item(work.id)?.changedAt) || 0,
  );
  const latest = Math.max(...times);
  if (latest === 0) return undefined;
  const unsolved = [...works.keys()].filter((at) => !isSolved(works[at]?.doc));
  return COURSE_STEPS[unsolved.find((at) => at >= times.indexOf(latest)) ?? unsolved[0] ?? -1];
}

export function lessonAfter(doc: Doc): Lesson | undefined {
  return LESSONS[LESSONS.indexOf(lessonOf(doc) as Lesson) + 1];
}

/** The question takes for granted every slider that the step does not offer. A drag can move one. */
export function hasLeftStep(doc: Doc): boolean {
  const [step, model] = [stepOf(doc), modelOf(doc)];
  if (!step || !model) return false;
  return Object.entries({ ...defaultParameters(model), ...step.setup.parameters }).some(
    ([name, value]) =>
      !step.sliders?.some((slider) => slider.name === name) && doc.parameters?.[name] !== value,
  );
}

/** Multiplies the temperature now, in place of whatever was to be done later. */
export function heatNow(lab: Lab, factor: number): Promise<void> {
  const { time } = lab.shown;
  return lab.change((doc) => {
    const actions = doc.actions?.filter((action) => action.time <= time);
    return addAction({ kind: "heat", time, factor })({ ...doc, actions });
  });
}

export const hasBegunLesson = ({ shelf, doc }: Lab): boolean =>
  shelf.topics.some((topic) => new RegExp(`^${doc.lesson}/\\d`).test(topic));

/** The two spheres with no question, where the page opens. */
export function isFirstScreen(lab: Lab): boolean {
  const { lesson, step, parameters } = lab.doc;
  const isFree = lesson === FIRST_LESSON && !step && Boolean(parameters) && !hasBegunLesson(lab);
  return isFree && lab.panel === "lesson" && lab.shows("lessons") && lab.shows("text");
}
