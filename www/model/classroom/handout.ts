// All that leaves the desk for students. It is built from a list of what may go out.

import { amended } from "../../base/maths/lists.ts";
import { canonical } from "../../base/maths/text.ts";
import type { Language } from "../../base/text/languages.ts";
import { type Activity, isChoice, type Part, type Question } from "../activity/format.ts";
import { identityOf } from "../activity/identity.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import type { Folder } from "./folder.ts";

/** An id that its place implies would only make the link longer. */
function briefly<Thing extends Question | Part>(thing: Thing, index: number): Thing {
  return thing.id === `${index}`
    ? amended<Thing>(thing, { id: undefined } as Partial<Thing>)
    : thing;
}

function questionOut(question: Question, index: number): Question {
  const { id, text, setup, quantities, parts, attempts, experiment, solution, digits } = question;
  const { title, sliders, readings, shows, instruments, given } = question;
  const { gates, detectors, trialTable, trialAxes } = setup;
  const measuring = { gates, detectors, trialTable, trialAxes, measured: given && setup.measured };
  const { oneDimensional, polar, restitutionSymbol, overlays, view } = setup;
  const look = { oneDimensional, polar, restitutionSymbol, overlays, view };
  const problem = amended<Setup>(fieldsWith(setup, "topic", "problem"), { ...look, ...measuring });
  const rules = { attempts, experiment, solution, digits };
  const essence = { id, text, setup: problem, quantities, parts: parts.map(briefly), ...rules };
  return briefly(
    amended<Question>(essence, { title, sliders, readings, shows, instruments, given }),
    index,
  );
}

/** Whether progress of version 1, which knows answers only by their places, still means what it did. */
function keepsPlaces({ assignment, editions }: Folder): boolean {
  const former = editions.find((edition) => identityOf(edition) === assignment.former);
  const essence = (question: Question): string =>
    canonical([
      identityOf({ ...assignment, questions: [question] }),
      question.parts.map((part) => isChoice(part) && part.options),
    ]);
  return assignment.questions.every((question) => {
    const old = former?.questions.find(({ id }) => id === question.id);
    return !old || essence(old) === essence(question);
  });
}

/** In the teacher's language, like its texts. */
export function handoutOf(folder: Folder, title: string, lang: Language): Activity {
  const { id, dealing, former, practice, questions } = folder.assignment;
  const isNeeded = former !== identityOf(folder.assignment) && keepsPlaces(folder);
  return amended<Activity>(
    { homework: 1, title, lang, questions: questions.map(questionOut) },
    { id, dealing, practice, former: isNeeded ? former : undefined },
  );
}
