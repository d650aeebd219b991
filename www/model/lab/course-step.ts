// The step of the course that a lab is at.

import { amended } from "../../base/maths/lists.ts";
import type { Language } from "../../base/text/languages.ts";
import type { Attempt } from "../activity/attempt.ts";
import type { Question, Response } from "../activity/format.ts";
import type { Stage } from "../activity/secrets.ts";
import { Template } from "../activity/version.ts";
import { type Command, type Doc, inTurn } from "../document/document.ts";
import { type Field, sliderField } from "../document/fields.ts";
import type { Slider } from "../models/model.ts";
import { ANSWER_DRAFT, attemptIn, goToCase } from "./course-answers.ts";
import type { Drafts } from "./drafts.ts";
import type { Posing } from "./posing.ts";

/** What a step needs of its lab. */
export interface CourseLab {
  doc(): Doc;
  drafts: Drafts;
  change(command: Command): void;
  turn(direction: 1 | -1): void;
}

export class CourseStep implements Posing {
  readonly attempt: Attempt;
  readonly index: number;
  readonly #lab: CourseLab;

  constructor(lab: CourseLab, language: Language) {
    const doc = lab.doc();
    const typed = lab.drafts.texts[ANSWER_DRAFT];
    this.#lab = lab;
    this.index = (doc.step ?? 1) - 1;
    this.attempt = attemptIn(doc, language);
    if (typed) this.attempt.type(this.index, 0, typed);
  }

  get question(): Question {
    return this.attempt.assignment.questions[this.index] as Question;
  }

  get answer(): Response | undefined {
    return this.attempt.answer(this.index, 0)?.responses.at(-1);
  }

  /** An edited scene is no longer the one asked about, and Predict does its own hiding. */
  get stage(): Stage {
    const { parameters, predict } = this.#lab.doc();
    return parameters && !predict ? this.attempt.stage(this.index) : "solution";
  }

  act(command: (attempt: Attempt) => void): void {
    const { attempt, index } = this;
    const [before, wasRevealed] = [this.answer, attempt.isRevealed(index)];
    command(attempt);
    const stepAnswer = this.answer as number | undefined;
    const typed = stepAnswer === before ? attempt.draft(index, 0) : undefined;
    const isRevealed = attempt.isRevealed(index) && (!wasRevealed || attempt.isFinished(index));
    const answer: Command = (doc) => amended(doc, { stepAnswer });
    this.#lab.change(isRevealed ? inTurn([answer, goToCase(attempt)]) : answer);
    this.#lab.drafts.note(ANSWER_DRAFT, typed);
  }

  slider(name: string): Field {
    return sliderField(name, Template.of(this.question).sliders.get(name) as Slider);
  }

  turn(direction: 1 | -1): void {
    this.#lab.turn(direction);
  }
}
