// All that leaves the desk for students. It is built from a list of what may go out.

import { amended } from "../../base/maths/lists.ts";
import { canonical } from "../../base/maths/text.ts";
import type { Language } from "../../base/text/languages.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import type { Folder } from "./folder.ts";
import { type Assignment, identityOf, type Part, type Question } from "./format.ts";

/** An id that its place implies would only make the link longer. */
function briefly<Thing extends Question | Part>(thing: Thing, index: number): Thing {
  return thing.id === `${index}`
    ? amended<Thing>(thing, { id: undefined } as Partial<Thing>)
    : thing;
}

function questionOut(question: Question, index: number): Question {
  const { id, text, setup, quantities, parts, attempts, experiment, solution, digits } = question;
  const { oneDimensional, polar, restitutionSymbol } = setup;
  const problem = amended<Setup>(fieldsWith(setup, "topic", "problem"), {
    oneDimensional,
    polar,
    restitutionSymbol,
  });
  const rules = { attempts, experiment, solution, digits };
  return briefly(
    { id, text, setup: problem, quantities, parts: parts.map(briefly), ...rules },
    index,
  );
}

/** Whether progress of version 1, which knows answers only by their places, still means what it did. */
function keepsPlaces({ assignment, editions }: Folder): boolean {
  const former = editions.find((edition) => identityOf(edition) === assignment.former);
  const essence = (question: Question): string =>
    canonical([
      identityOf({ ...assignment, questions: [question] }),
      question.parts.map((part) => "options" in part && part.options),
    ]);
  return assignment.questions.every((question) => {
    const old = former?.questions.find(({ id }) => id === question.id);
    return !old || essence(old) === essence(question);
  });
}

/** In the teacher's language, like its texts. */
export function handoutOf(folder: Folder, title: string, lang: Language): Assignment {
  const { id, dealing, former, questions } = folder.assignment;
  const isNeeded = former !== identityOf(folder.assignment) && keepsPlaces(folder);
  return amended<Assignment>(
    { homework: 1, title, lang, questions: questions.map(questionOut) },
    { id, dealing, former: isNeeded ? former : undefined },
  );
}
