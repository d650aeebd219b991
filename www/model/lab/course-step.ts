// The step of the course that a lab is at. Its one answer is kept in the document, as `stepAnswer`.

import { amended } from "../../base/maths/lists.ts";
import { cached } from "../../base/maths/memo.ts";
import type { Language } from "../../base/text/languages.ts";
import { Attempt } from "../activity/attempt.ts";
import type { Question, Response } from "../activity/format.ts";
import type { Stage } from "../activity/secrets.ts";
import { shipped } from "../activity/shipped.ts";
import { moveSliders } from "../document/commands/problem.ts";
import { type Command, type Doc, inTurn, stepOf, topicOf } from "../document/document.ts";
import { type Field, sliderField } from "../document/fields.ts";
import { openSetup } from "../document/open.ts";
import type { Setup } from "../format/setup.ts";
import type { Slider } from "../models/model.ts";
import type { Drafts } from "./drafts.ts";
import type { Posing } from "./posing.ts";
import { stepBeside, type Topic } from "./work.ts";

/** The key of what is typed in its box and not yet checked, among the lab's drafts. */
const ANSWER_DRAFT = "answer";

/** What a step needs of its lab. */
export interface CourseLab {
  doc: Doc;
  /** A class is asked afresh, and its answer is no one's progress. */
  focus: { isPresenting: boolean };
  drafts: Drafts;
  try(command: Command): void;
  visit(topic: Topic): void;
  shows(control: "lessons"): boolean;
}

export class CourseStep implements Posing {
  readonly attempt: Attempt;
  readonly index: number;
  readonly #lab: CourseLab;

  constructor(lab: CourseLab, language: Language) {
    const { doc, drafts, focus } = lab;
    const typed = drafts.texts[ANSWER_DRAFT];
    this.#lab = lab;
    this.index = (doc.step ?? 1) - 1;
    this.attempt = attemptIn(focus.isPresenting ? { lesson: doc.lesson } : doc, language);
    if (typed && !focus.isPresenting) this.attempt.type(this.index, 0, typed);
  }

  get question(): Question {
    return this.attempt.template(this.index).question;
  }

  get answer(): Response | undefined {
    return this.attempt.answer(this.index, 0)?.responses.at(-1);
  }

  /** An edited scene is no longer the one asked about, and Predict does its own hiding. */
  get stage(): Stage {
    const { parameters, predict } = this.#lab.doc;
    return parameters && !predict ? this.attempt.stage(this.index) : "solution";
  }

  act(command: (attempt: Attempt) => void): void {
    const { attempt, index } = this;
    const [before, wasRevealed] = [this.answer, attempt.isRevealed(index)];
    command(attempt);
    const stepAnswer = this.answer as number | undefined;
    const typed = stepAnswer === before ? attempt.draft(index, 0) : undefined;
    const isRevealed = attempt.isRevealed(index) && (!wasRevealed || attempt.isFinished(index));
    const { isPresenting } = this.#lab.focus;
    const answer: Command = (doc) => (isPresenting ? { ...doc } : amended(doc, { stepAnswer }));
    this.#lab.try(isRevealed ? inTurn([answer, goToCase(attempt)]) : answer);
    if (!isPresenting) this.#lab.drafts.note(ANSWER_DRAFT, typed);
  }

  slider(name: string): Field {
    return sliderField(name, this.attempt.template(this.index).sliders.get(name) as Slider);
  }

  turn(direction: 1 | -1): void {
    const lab = this.#lab;
    lab.visit(stepBeside(lab.doc, direction, lab.shows("lessons")) ?? lab.doc);
  }
}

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
  const step = doc?.step;
  if (!step || doc.stepAnswer === undefined) return false;
  return cached(verdicts, keyOf(doc), () => attemptIn(doc).isFinished(step - 1));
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
