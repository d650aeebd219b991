// Version 1 of the hand-in and of a student's progress. Both list answers by their places and hold no
// numbers, so they are dealt again from the name, and mean something only beside their assignment.

import * as v from "valibot";
import {
  finite,
  flag,
  listOf,
  parse,
  recordOf,
  textUpTo,
  tupleOf,
  wholeIn,
} from "../../base/text/schema.ts";
import { blankWorking } from "../activity/attempt.ts";
import { deal, MOST_DRAWS } from "../activity/deal.ts";
import { type Activity, isChoice, LIMITS, type Question } from "../activity/format.ts";
import { idOf } from "../activity/identity.ts";
import { picked } from "../activity/parts/choice.ts";
import { askedBy, isWritten } from "../activity/parts/index.ts";
import {
  type Answer,
  type Draft,
  RESPONSE,
  type Sitting,
  type Working,
} from "../activity/sitting.ts";

export interface Progress {
  /** By question and then by part: the last response and the number of tries. */
  answers: v.InferOutput<typeof ANSWERS>;
  givenUp?: readonly number[];
  isHandedIn: boolean;
  /** By `question part`. */
  drafts?: Record<string, string>;
  /** For each question, how many draws were unfit. */
  skips?: readonly number[];
}

export interface ReleasedHandIn {
  student: string;
  identity: string;
  progress: Progress;
}

/** Earlier than any time that a later release records. A draft is the later of the two. */
const [ANSWERED_AT, HANDED_IN_AT, TYPED_AT] = [1, 2, 3];

const name = textUpTo(LIMITS.name);
const ANSWERS = listOf(
  listOf(v.nullable(tupleOf(RESPONSE, finite)), LIMITS.parts),
  LIMITS.questions,
);
const SKIPS = listOf(wholeIn({ max: MOST_DRAWS }), LIMITS.questions);
const PROGRESS = v.object({ answers: ANSWERS, givenUp: listOf(finite), isHandedIn: flag });

export function readReleasedHandIn(value: unknown): ReleasedHandIn {
  const [student, identity, answers, skips] = parse(v.tuple([name, name, ANSWERS, SKIPS]), value);
  return { student, identity, progress: { answers, skips, isHandedIn: true } };
}

export function readProgress(progress: unknown, drafts: unknown = {}): Progress {
  return { ...parse(PROGRESS, progress), drafts: parse(recordOf(textUpTo()), drafts) };
}

function workingFrom(question: Question, index: number, student: string, old: Progress): Working {
  const id = idOf(question, index);
  // The ids of a released assignment's questions and parts are the places that they had.
  const place = Number(id);
  const answers: Answer[] = [];
  const drafts: Draft[] = [];
  for (const [at, each] of question.parts.entries()) {
    const part = idOf(each, at);
    const [response, tries = 0] = old.answers[place]?.[Number(part)] ?? [];
    const answer = { part, asked: askedBy(each), tries, at: ANSWERED_AT, isReleased: true };
    if (response !== undefined) answers.push({ ...answer, responses: [response] });
    const typed = old.drafts?.[`${id} ${part}`]?.slice(0, LIMITS.writtenAnswer);
    const isChecked =
      typed === `${response}` || (old.isHandedIn && response !== undefined && !isWritten(each));
    const text = typed && isChoice(each) ? picked(each, Number(typed)) : typed;
    if (text) drafts.push({ part, text, at: isChecked ? ANSWERED_AT : TYPED_AT });
  }
  const { template, values } = deal(question, place, student, old.skips?.[place]);
  return {
    ...blankWorking(template, values, index),
    answers,
    drafts,
    isGivenUp: old.givenUp?.includes(place) === true,
    isHandedIn: old.isHandedIn,
  };
}

/** Throws if a question cannot be dealt. */
export function sittingFrom(assignment: Activity, student: string, progress: Progress): Sitting {
  return {
    seed: student,
    handedInAt: progress.isHandedIn ? HANDED_IN_AT : 0,
    workings: assignment.questions.flatMap((question, index) =>
      Number(idOf(question, index)) < (progress.answers.length || Infinity)
        ? [workingFrom(question, index, student, progress)]
        : [],
    ),
  };
}

/** Whether a time is a real one, and not one of the stand-ins above. */
export const isDated = (time: number): boolean => time > TYPED_AT;
