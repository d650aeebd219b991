// Going through a lesson's steps.
import { addAction } from "../document/commands/actions.ts";
import { moveSliders } from "../document/commands/problem.ts";
import { type Command, type Doc, lessonOf, stepOf } from "../document/document.ts";
import { LESSONS } from "../models/index.ts";
import { defaultParameters, type Lesson } from "../models/lesson.ts";
import type { Lab } from "./lab.ts";
import { hasWorkDone, isSolved } from "./scenes.ts";
import type { Topic } from "./work.ts";

/** For each step of a lesson, whether it has had its right answer. */
export function progressIn({ work, shelf }: Lab, { id: lesson, steps }: Lesson): boolean[] {
  return steps.map((_, index) => {
    return isSolved(shelf.workOn({ lesson, step: index + 1 }, work)?.doc);
  });
}

function courseSteps(): Required<Pick<Topic, "lesson" | "step">>[] {
  return LESSONS.flatMap(({ id: lesson, steps }) =>
    steps.map((_, index) => ({ lesson, step: index + 1 })),
  );
}

/** Where to go on with the course: the step last worked on, or if that is solved, the next that is not. */
export function nextInCourse(lab: Lab): Topic | undefined {
  const steps = courseSteps();
  const works = steps.map((topic) => lab.shelf.workOn(topic, lab.work));
  const times = works.map(
    (work) => (work && hasWorkDone(work) && lab.shelf.store.item(work.id)?.changedAt) || 0,
  );
  const latest = Math.max(...times);
  if (latest === 0) return undefined;
  const unsolved = [...steps.keys()].filter((at) => !isSolved(works[at]?.doc));
  return steps[unsolved.find((at) => at >= times.indexOf(latest)) ?? unsolved[0] ?? -1];
}

/** The next step or the one before. With the gallery on offer, they lead on into other lessons. */
export function stepBeside(lab: Lab, direction: 1 | -1): Topic | undefined {
  const { lesson, step } = lab.doc;
  const steps = courseSteps().filter((topic) => topic.lesson === lesson || lab.shows("lessons"));
  const at = steps.findIndex((topic) => topic.lesson === lesson && topic.step === step);
  return at < 0 ? undefined : steps[at + direction];
}

/** So that “Right” never stands over the numbers of another case. */
export function answerStep(stepAnswer: number): Command {
  return (doc) => {
    const answered = { ...doc, stepAnswer };
    const asks = isSolved(answered) && stepOf(doc)?.asks;
    const isElsewhere =
      asks && Object.entries(asks).some(([name, value]) => doc.parameters?.[name] !== value);
    return isElsewhere ? moveSliders(asks)(answered) : answered;
  };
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
