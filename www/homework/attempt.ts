// One student's way through an assignment.

import type { NumberStyle } from "../locales/numbers.ts";
import { readNumber } from "../locales/read-number.ts";
import { asUnit } from "../locales/units.ts";
import { type Dealt, deal } from "./deal.ts";
import { type Assignment, columnsOf, type Part, type Question } from "./format.ts";
import { type Response, type Verdict, verdictOn } from "./marking.ts";
import { unitOf } from "./wording.ts";

/** The last response to a part, and how many there have been. */
export type Answer = readonly [response: Response, tries: number];

/** By question and then by part, with `null` for a blank. */
export type Answers = readonly (readonly (Answer | null)[])[];

/** All that must be kept for a student to go on later. */
export interface Progress {
  answers: Answers;
  /** The questions that the student has stopped trying. */
  givenUp: readonly number[];
  isHandedIn: boolean;
}

/** What has been typed and not yet checked, by `draftKey`. */
export type Drafts = Record<string, string>;

export const draftKey = (question: number, part: number): string => `${question} ${part}`;

export const NO_PROGRESS: Progress = { answers: [], givenUp: [], isHandedIn: false };

export class Attempt {
  readonly assignment: Assignment;
  readonly student: string;
  progress: Progress;
  readonly #skips: readonly number[];
  readonly #versions: Dealt[] = [];
  readonly #verdicts = new Map<string, Verdict>();

  /** `skips` are those of a hand-in, for each question. */
  constructor(
    assignment: Assignment,
    student: string,
    progress = NO_PROGRESS,
    skips: readonly number[] = [],
  ) {
    this.#skips = skips;
    this.assignment = assignment;
    this.student = student;
    this.progress = progress;
  }

  version(question: number): Dealt {
    this.#versions[question] ??= deal(
      this.#question(question),
      question,
      this.student,
      this.#skips[question],
    );
    return this.#versions[question];
  }

  answer(question: number, part: number): Answer | undefined {
    return this.progress.answers[question]?.[part] ?? undefined;
  }

  verdict(question: number, part: number): Verdict {
    const [response] = this.answer(question, part) ?? [];
    if (response === undefined) return "blank";
    const key = `${question} ${part} ${response}`;
    const verdict =
      this.#verdicts.get(key) ??
      verdictOn(this.version(question), this.#part(question, part), response);
    this.#verdicts.set(key, verdict);
    return verdict;
  }

  /** A choice never has so many that all its options can be tried. */
  triesLeft(question: number, index: number): number {
    const part = this.#part(question, index);
    const most = part.kind === "choice" ? Math.max(1, part.options.length - 1) : Infinity;
    const [, tries = 0] = this.answer(question, index) ?? [];
    return Math.min(this.#question(question).attempts, most) - tries;
  }

  /** Whether a part takes another response. A written one does until the solution shows. */
  isOpen(question: number, part: number): boolean {
    if (this.#part(question, part).kind === "written") return !this.isRevealed(question);
    const isOver = this.progress.isHandedIn && this.#question(question).solution !== "never";
    if (isOver || this.progress.givenUp.includes(question)) return false;
    return this.verdict(question, part) !== "right" && this.triesLeft(question, part) > 0;
  }

  isFinished(question: number): boolean {
    const isDone = (part: Part, index: number): boolean =>
      part.kind === "written"
        ? this.verdict(question, index) !== "blank"
        : !this.isOpen(question, index);
    return this.progress.givenUp.includes(question) || this.#question(question).parts.every(isDone);
  }

  isRevealed(question: number): boolean {
    const { solution } = this.#question(question);
    if (solution === "never") return false;
    return this.progress.isHandedIn || (solution === "finished" && this.isFinished(question));
  }

  /** The marks that need no teacher, and the most that there are of those. */
  get score(): { marks: number; most: number } {
    const score = { marks: 0, most: 0 };
    for (const [question, { parts }] of this.assignment.questions.entries()) {
      for (const [index, { kind, marks }] of parts.entries()) {
        if (kind !== "written") score.most += marks;
        if (this.verdict(question, index) === "right") score.marks += marks;
      }
    }
    return score;
  }

  /** Throws a `Refusal` if a number cannot be read. That, a blank or a repeat uses no attempt. */
  respond(question: number, index: number, typed: string, style: NumberStyle): void {
    const part = this.#part(question, index);
    if (!this.isOpen(question, index) || (part.kind !== "written" && !typed.trim())) return;
    const { template } = this.version(question);
    const response =
      part.kind === "number"
        ? Number(readNumber(typed, style, asUnit(unitOf(template, part.asks))).toPrecision(8))
        : part.kind === "choice"
          ? Number(typed)
          : typed;
    const [last, tries = 0] = this.answer(question, index) ?? [];
    if (response === last) return;
    const given: Answer = [response, part.kind === "written" ? 1 : tries + 1];
    const answers = this.assignment.questions.map(({ parts }, at) =>
      parts.map((_, place) =>
        at === question && place === index ? given : (this.answer(at, place) ?? null),
      ),
    );
    this.progress = { ...this.progress, answers };
  }

  /** Takes what was typed and not checked as well. If any of it cannot be read, nothing changes. */
  handIn(
    drafts: Drafts,
    style: NumberStyle,
    onUnread: (label: string, error: unknown) => never,
  ): void {
    const before = this.progress;
    for (const { question, index, label } of columnsOf(this.assignment)) {
      try {
        const typed = drafts[draftKey(question, index)];
        if (typed !== undefined) this.respond(question, index, typed, style);
      } catch (error) {
        this.progress = before;
        onUnread(label, error);
      }
    }
    this.progress = { ...this.progress, isHandedIn: true };
  }

  giveUp(question: number): void {
    this.progress = { ...this.progress, givenUp: [...this.progress.givenUp, question] };
  }

  #question(index: number): Question {
    return this.assignment.questions[index] as Question;
  }

  #part(question: number, index: number): Part {
    return this.#question(question).parts[index] as Part;
  }
}
