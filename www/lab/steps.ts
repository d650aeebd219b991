// Going through a lesson's steps.
import { addAction } from "../document/commands/actions.ts";
import { type Doc, lessonOf, stepOf } from "../document/document.ts";
import { LESSONS } from "../lessons/index.ts";
import { defaultParameters, isRight, type Lesson } from "../lessons/lesson.ts";
import type { Lab } from "./lab.ts";

export function isSolved(doc: Doc | undefined): boolean {
  const step = doc && stepOf(doc);
  return (
    step !== undefined && doc?.stepAnswer !== undefined && isRight(step.answer, doc.stepAnswer)
  );
}

/** For each step of a lesson, whether it has had its right answer. */
export function progressIn({ doc, shelf }: Lab, { id: lesson, steps }: Lesson): boolean[] {
  return steps.map((_, index) => {
    const isOpen = doc.lesson === lesson && doc.step === index + 1;
    return isSolved(isOpen ? doc : shelf.get({ lesson, step: index + 1 })?.doc);
  });
}

export function lessonAfter(doc: Doc): Lesson | undefined {
  return LESSONS[LESSONS.indexOf(lessonOf(doc) as Lesson) + 1];
}

/** The question takes for granted every slider that the step does not offer. A drag can move one. */
export function hasLeftStep(doc: Doc): boolean {
  const step = stepOf(doc);
  if (!step) return false;
  return Object.entries({ ...defaultParameters(step.variant), ...step.given }).some(
    ([name, value]) => !step.sliders.includes(name) && doc.parameters?.[name] !== value,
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
