// A step of the course. Its one answer is kept in the document, as `stepAnswer`.

import type { Language } from "../../base/text/languages.ts";
import { Attempt } from "../activity/attempt.ts";
import { shipped } from "../activity/shipped.ts";
import { moveSliders } from "../document/commands/problem.ts";
import { type Command, type Doc, stepOf, topicOf } from "../document/document.ts";
import { openSetup } from "../document/open.ts";
import type { Setup } from "../format/setup.ts";

/** The key of what is typed in its box and not yet checked, among the lab's drafts. */
export const ANSWER_DRAFT = "answer";

export function attemptIn(doc: Setup, language: Language = "en"): Attempt {
  const attempt = new Attempt(shipped(doc.lesson ?? "", language), "");
  if (doc.stepAnswer !== undefined) attempt.give((doc.step ?? 1) - 1, 0, doc.stepAnswer);
  return attempt;
}

/** A verdict takes a run, and the gallery asks for that of every step. So the store remembers them. */
const verdicts = new Map<string, boolean>();
const keyOf = (doc: Doc): string => `${topicOf(doc)} ${doc.stepAnswer}`;

export function noteVerdict(doc: Doc, isRight: boolean | undefined): void {
  if (isRight !== undefined) verdicts.set(keyOf(doc), isRight);
}

export function isSolved(doc: Doc | undefined): boolean {
  if (!doc?.step || doc.stepAnswer === undefined) return false;
  if (!verdicts.has(keyOf(doc))) noteVerdict(doc, attemptIn(doc).isFinished(doc.step - 1));
  return verdicts.get(keyOf(doc)) === true;
}

/** So that the right answer never stands over the numbers of another case. */
export function goToCase(attempt: Attempt): Command {
  return (doc) => {
    const asked = attempt.asked((doc.step ?? 1) - 1);
    const isThere = Object.entries(asked).every(
      ([name, value]) => doc.parameters?.[name] === value,
    );
    return isThere ? doc : moveSliders(asked)(doc);
  };
}

/** Puts the step's sliders where it opens with them. */
export const leaveCase: Command = (doc) => {
  const { parameters = {} } = openSetup({ lesson: doc.lesson, step: doc.step }).doc;
  const starts = (stepOf(doc)?.sliders ?? []).map(({ name }) => [name, parameters[name]]);
  return moveSliders(Object.fromEntries(starts))(doc);
};
