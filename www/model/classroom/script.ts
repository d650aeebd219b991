// One hand-in, laid against the assignment as it is now. Each answer is judged as an answer to what
// its student was asked, with the teacher's present marks, tolerance and right option.

import { memo } from "../../base/maths/memo.ts";
import { fingerprint } from "../../base/maths/text.ts";
import { Attempt, workingOn } from "../activity/attempt.ts";
import {
  type Activity,
  type Column,
  columnsOf,
  isChoice,
  type Part,
  type Question,
  type Response,
} from "../activity/format.ts";
import { identityOf, idOf, isAskedBy, problemOf } from "../activity/identity.ts";
import { askedBy } from "../activity/parts/index.ts";
import type { Verdict } from "../activity/parts/kind.ts";
import { answersIn, type Sitting, type Working } from "../activity/sitting.ts";
import type { Folder } from "./folder.ts";
import type { HandIn } from "./hand-in.ts";
import { awardKey } from "./markbook.ts";
import { type ReleasedHandIn, sittingFrom } from "./released.ts";

export interface MarkedColumn extends Column {
  /** The ids of its question and its part, which stay when they are moved. */
  key: string;
}

export function markedColumns(assignment: Activity): MarkedColumn[] {
  return columnsOf(assignment).map((column) => ({
    ...column,
    key: `${assignment.questions[column.question]?.id} ${column.part.id}`,
  }));
}

/** Where an answer to a column is found: in an attempt at the assignment as that student had it. */
export interface Place {
  attempt: Attempt;
  question: number;
  index: number;
}

/** What a hand-in has for one column. */
export interface Entry {
  /** Undefined for a part that the teacher has added since. */
  place: Place | undefined;
  verdict: Verdict;
  response: Response | undefined;
  /** A teacher's mark is for one response in one attempt, and passes to no other. */
  awardKey: string;
}

/** Why a hand-in has no marks: it is for another assignment, or for an edition that is not here. */
export type Misfit = "foreign" | "unknown-edition";

const knownIdentityOf = memo(identityOf);

function editionWith({ editions, assignment }: Folder, identity: string): Activity | undefined {
  return [...editions, assignment].find((edition) => knownIdentityOf(edition) === identity);
}

/** Whether a question has the problem that was worked on, and asks what was answered. */
function fits(question: Question, { problem, answers }: Working): boolean {
  const isAnswered = (part: Part, at: number): boolean => {
    const own = answers.filter((answer) => answer.part === idOf(part, at));
    return own.length === 0 || own.some(({ asked }) => isAskedBy(asked, part));
  };
  return problemOf(question) === problem && question.parts.every(isAnswered);
}

/** An earlier form of a question, with all that may be mended afterwards taken from the present. */
const revisedBy = memo((present: Question) =>
  memo((earlier: Question): Question => {
    const revise = (old: Part): Part => {
      const now = present.parts.find(({ id }) => id === old.id) ?? old;
      const isSame = old.kind === now.kind && isAskedBy(askedBy(old), now);
      return isSame ? now : { ...old, marks: now.marks };
    };
    return { ...earlier, parts: earlier.parts.map(revise) };
  }),
);

export class Script {
  readonly code: string;
  /** As the hand-in gives it. */
  readonly student: string;
  readonly sitting: Sitting;
  /** At the activity as this student had it. */
  readonly attempt: Attempt;
  /** By the `key` of their columns. */
  readonly entries: ReadonlyMap<string, Entry>;

  /** Throws if its numbers make no scene. */
  static of(code: string, handIn: HandIn | ReleasedHandIn, folder: Folder): Script | Misfit {
    const { assignment, editions } = folder;
    const edition = editionWith(folder, handIn.identity);
    const isOurs = "id" in handIn && handIn.id === assignment.id;
    if (!edition && !isOurs) return "foreign";
    const sitting: Sitting =
      "sitting" in handIn
        ? handIn.sitting
        : sittingFrom(edition ?? assignment, handIn.student, handIn.progress);
    const earlier = editions.flatMap(({ questions }) => questions).reverse();
    const questions = assignment.questions.map((present) => {
      const working = sitting.workings.find(({ question }) => question === present.id);
      if (!working || fits(present, working)) return present;
      const asked = earlier.find((each) => each.id === present.id && fits(each, working));
      return asked && revisedBy(present)(asked);
    });
    if (!questions.every((question) => question !== undefined)) return "unknown-edition";
    const attempt = new Attempt({ ...assignment, questions }, handIn.student, sitting);
    return new Script(code, attempt, markedColumns(assignment));
  }

  private constructor(code: string, attempt: Attempt, columns: readonly MarkedColumn[]) {
    this.code = code;
    this.student = attempt.student;
    this.sitting = attempt.sitting;
    this.attempt = attempt;
    this.entries = new Map(columns.map((column) => [column.key, this.#entry(attempt, column)]));
  }

  /** The numbers of the steps, from 1. Handing in closes a step, but does not finish it. */
  get finished(): number[] {
    const { attempt } = this;
    const isDone = ({ parts }: Question, step: number): boolean =>
      attempt.isFinished(step) && parts.every((_, part) => attempt.verdict(step, part) !== "blank");
    return attempt.assignment.questions.flatMap((question, step) =>
      isDone(question, step) ? [step + 1] : [],
    );
  }

  get tries(): number {
    return answersIn(this.sitting).reduce((sum, { tries }) => sum + tries, 0);
  }

  #entry(attempt: Attempt, { question, part, key }: MarkedColumn): Entry {
    const asked = attempt.assignment.questions[question] as Question;
    const index = asked.parts.findIndex(({ id }) => id === part.id);
    const working = index < 0 ? undefined : workingOn(this.sitting, asked, question);
    const response = working && attempt.response(question, index);
    // An option is known by the place that it had for the student, which stays when options move.
    const tried = (working && attempt.answer(question, index)?.responses) ?? [];
    const given = working?.answers.findLast((answer) => answer.part === part.id)?.responses;
    const said = isChoice(part) ? given?.[tried.lastIndexOf(response ?? "")] : response;
    return {
      place: working && { attempt, question, index },
      verdict: working ? attempt.verdict(question, index) : "blank",
      response,
      awardKey: awardKey(key, fingerprint(`${said}`), this.sitting.seed),
    };
  }
}
