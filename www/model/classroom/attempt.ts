// One student's way through an assignment: what may be answered, and what each answer earns.
import type { NumberStyle } from "../../base/text/numbers.ts";
import { readNumber } from "../../base/text/read-number.ts";
import { asUnit } from "../../base/text/units.ts";
import { deal } from "./deal.ts";
import { type Assignment, type Column, columnsOf, type Part, type Question } from "./format.ts";
import { askedBy, idOf, isAskedBy, placesNow, problemOf } from "./identity.ts";
import { isRight, type Response, type Verdict, verdictOn } from "./marking.ts";
import { type Answer, answersIn, newSitting, type Sitting, type Working } from "./sitting.ts";
import { Template, type Version } from "./version.ts";
import { senseOf, unitOf } from "./wording.ts";

const SAVED_DIGITS = 8;

export function workingOn(
  sitting: Sitting,
  question: Question,
  index: number,
): Working | undefined {
  const [id, problem] = [idOf(question, index), problemOf(question)];
  return sitting.workings.find((each) => each.question === id && each.problem === problem);
}

function answerTo(working: Working | undefined, part: Part, at: number): Answer | undefined {
  const answer = working?.answers
    .filter((each) => each.part === idOf(part, at) && isAskedBy(each.asked, part))
    .sort((a, b) => b.at - a.at)[0];
  if (!answer || part.kind !== "choice") return answer;
  const places = placesNow(answer.asked, part);
  const responses = answer.responses.map((option) => places[Number(option)] ?? option);
  return { ...answer, asked: askedBy(part), responses };
}

export class Attempt {
  readonly assignment: Assignment;
  readonly student: string;
  sitting: Sitting;
  readonly #versions: Version[] = [];
  readonly #verdicts = new Map<string, Verdict>();

  /** With no sitting, the name decides the numbers, as it does on paper. */
  constructor(assignment: Assignment, student: string, sitting = newSitting(student)) {
    this.assignment = assignment;
    this.student = student;
    this.sitting = sitting;
  }

  /** Deals the question if this attempt has no numbers for it yet. */
  version(index: number): Version {
    const question = this.#question(index);
    const working = this.#working(index);
    if (working) {
      const template = Template.of(question);
      this.#versions[index] ??= template.versionWith({ ...template.own, ...working.numbers });
      return this.#versions[index];
    }
    const version = deal(question, index, this.sitting.seed);
    this.#versions[index] = version;
    const workings = [...this.sitting.workings, blankWorking(version, index)];
    this.sitting = { ...this.sitting, workings };
    return version;
  }

  /** A question that cannot be dealt is better found at the start than in the middle of the work. */
  dealAll(): this {
    for (const index of this.assignment.questions.keys()) this.version(index);
    return this;
  }

  answer(question: number, part: number): Answer | undefined {
    return answerTo(this.#working(question), this.#part(question, part), part);
  }

  /** The try that counts: a right one if there is any, else the last. */
  response(question: number, index: number): Response | undefined {
    const { responses = [] } = this.answer(question, index) ?? {};
    if (responses.length < 2) return responses[0];
    const right = responses.findLast((each) => this.#judge(isRight, question, index, each));
    return right ?? responses.at(-1);
  }

  verdict(question: number, part: number): Verdict {
    const answer = this.answer(question, part);
    if (!answer) return "blank";
    if (answer.responses.length === 0) return "written";
    const key = JSON.stringify([question, part, answer.responses, this.#earlier(question, part)]);
    const verdict =
      this.#verdicts.get(key) ??
      this.#judge(verdictOn, question, part, this.response(question, part) as Response);
    this.#verdicts.set(key, verdict);
    return verdict;
  }

  /** Whether a part is right only because it follows from the student's own earlier answer. */
  isCarried(question: number, index: number): boolean {
    if (this.verdict(question, index) !== "right") return false;
    const { isReleased } = this.answer(question, index) ?? {};
    const part = this.#part(question, index);
    return !isRight(this.version(question), part, this.response(question, index), { isReleased });
  }

  /** What is typed in a part's box and has not been checked or saved. */
  draft(question: number, index: number): string | undefined {
    const id = idOf(this.#part(question, index), index);
    return this.#working(question)?.drafts.find(({ part }) => part === id)?.text;
  }

  /** A choice never has so many that all its options can be tried. */
  triesLeft(question: number, index: number): number {
    const part = this.#part(question, index);
    const most = part.kind === "choice" ? Math.max(1, part.options.length - 1) : Infinity;
    const { tries = 0 } = this.answer(question, index) ?? {};
    return Math.min(this.#question(question).attempts, most) - tries;
  }

  /** Whether a part takes another response. A written one is a draft until it is handed in. */
  isOpen(question: number, part: number): boolean {
    const { isHandedIn, isGivenUp } = this.#working(question) ?? {};
    if (isHandedIn && this.#question(question).solution !== "never") return false;
    if (this.#part(question, part).kind === "written") return true;
    return (
      !isGivenUp && this.verdict(question, part) !== "right" && this.triesLeft(question, part) > 0
    );
  }

  isFinished(question: number): boolean {
    const isDone = (part: Part, index: number): boolean =>
      !this.isOpen(question, index) ||
      (part.kind === "written" && this.answer(question, index) !== undefined);
    return this.#working(question)?.isGivenUp || this.#question(question).parts.every(isDone);
  }

  isRevealed(question: number): boolean {
    const { solution } = this.#question(question);
    if (solution === "never") return false;
    const isHandedIn = this.#working(question)?.isHandedIn === true;
    return isHandedIn || (solution === "finished" && this.isFinished(question));
  }

  /** The parts that have been typed in or answered since the latest hand-in. */
  get news(): Column[] {
    return columnsOf(this.assignment).filter(
      ({ question, index }) =>
        (this.answer(question, index)?.at ?? 0) > this.sitting.handedInAt ||
        this.#unchecked(question, index) !== undefined,
    );
  }

  /** Whether the latest hand-in holds all that there is. */
  get isHandedIn(): boolean {
    const isIn = (_: Question, index: number): unknown => this.#working(index)?.isHandedIn;
    return this.assignment.questions.every(isIn) && this.news.length === 0;
  }

  /** The marks that need no teacher, and the most that there are of those. */
  get score(): { marks: number; most: number } {
    const score = { marks: 0, most: 0 };
    for (const { question, index, part } of columnsOf(this.assignment)) {
      if (part.kind !== "written") score.most += part.marks;
      if (this.verdict(question, index) === "right") score.marks += part.marks;
    }
    return score;
  }

  type(question: number, index: number, text: string): void {
    const part = idOf(this.#part(question, index), index);
    this.#change(question, ({ drafts }) => ({
      drafts: [...drafts.filter((each) => each.part !== part), { part, text, at: this.#now }],
    }));
  }

  /** Throws a `Refusal` if a number cannot be read. That, a blank or a repeat uses no try. */
  check(question: number, index: number, style: NumberStyle): void {
    const part = this.#part(question, index);
    const typed = this.#unchecked(question, index);
    if (typed === undefined) return;
    const response = this.#read(question, part, typed, style);
    const { responses = [], tries = 0 } = this.answer(question, index) ?? {};
    if (response === responses.at(-1)) return;
    const isWritten = part.kind === "written";
    const answer: Answer = {
      part: idOf(part, index),
      asked: askedBy(part),
      responses: isWritten ? [response] : [...responses, response],
      tries: isWritten ? 1 : tries + 1,
      at: this.#now,
      isReleased: false,
    };
    const isReplaced = (old: Answer): boolean =>
      old.part === answer.part && isAskedBy(old.asked, part);
    this.#change(question, ({ answers }) => ({
      answers: [...answers.filter((old) => !isReplaced(old)), answer],
    }));
  }

  /** Takes what was typed and not checked as well. If any of it cannot be read, nothing changes. */
  handIn(style: NumberStyle, onUnread: (label: string, error: unknown) => never): void {
    const before = this.dealAll().sitting;
    for (const { question, index, label } of columnsOf(this.assignment)) {
      try {
        this.check(question, index, style);
      } catch (error) {
        this.sitting = before;
        onUnread(label, error);
      }
    }
    for (const index of this.assignment.questions.keys())
      this.#change(index, () => ({ isHandedIn: true }));
    this.sitting = { ...this.sitting, handedInAt: this.#now };
  }

  giveUp(question: number): void {
    this.#change(question, () => ({ isGivenUp: true }));
  }

  /** Later than all that has gone before, also on a computer whose clock is behind. */
  get #now(): number {
    const { handedInAt, workings } = this.sitting;
    const times = [...answersIn(this.sitting), ...workings.flatMap(({ drafts }) => drafts)];
    return Math.max(Date.now(), handedInAt + 1, ...times.map(({ at }) => at + 1));
  }

  /** The text in an open part's box, if it was typed after its answer and the latest hand-in. */
  #unchecked(question: number, index: number): string | undefined {
    const part = this.#part(question, index);
    const draft = this.#working(question)?.drafts.find((each) => each.part === idOf(part, index));
    const answer = this.answer(question, index);
    const isNew = draft && draft.at > Math.max(answer?.at ?? 0, this.sitting.handedInAt);
    if (!isNew || !this.isOpen(question, index)) return undefined;
    if (part.kind === "choice") return chosenIn(part, draft.text) < 0 ? undefined : draft.text;
    return draft.text.trim() || (part.kind === "written" && answer) ? draft.text : undefined;
  }

  #read(question: number, part: Part, typed: string, style: NumberStyle): Response {
    if (part.kind !== "number") return part.kind === "choice" ? chosenIn(part, typed) : typed;
    const unit = asUnit(unitOf(this.version(question).template, part.asks));
    return Number(readNumber(typed, style, unit, senseOf(part.asks)).toPrecision(SAVED_DIGITS));
  }

  /**
   * Every try at an earlier part, so that mending one never takes a later part's mark away. The first
   * release carried no error forward, and its answers keep the marks that it gave.
   */
  #earlier(question: number, index: number): [string, number][] {
    const { isReleased } = this.answer(question, index) ?? {};
    const { parts } = this.#question(question);
    return parts.slice(0, index).flatMap((part, at) => {
      if (part.kind !== "number" || (isReleased && this.verdict(question, at) !== "right"))
        return [];
      const { responses = [] } = this.answer(question, at) ?? {};
      return responses.map((value): [string, number] => [part.asks, Number(value)]);
    });
  }

  #judge<Result>(
    judge: (...given: Parameters<typeof isRight>) => Result,
    question: number,
    index: number,
    response: Response,
  ): Result {
    const { isReleased } = this.answer(question, index) ?? {};
    const circumstances = { earlier: this.#earlier(question, index), isReleased };
    return judge(this.version(question), this.#part(question, index), response, circumstances);
  }

  #change(index: number, changesTo: (working: Working) => Partial<Working>): void {
    this.version(index);
    const old = this.#working(index);
    const workings = this.sitting.workings.map((each) =>
      each === old ? { ...each, ...changesTo(each) } : each,
    );
    this.sitting = { ...this.sitting, workings };
  }

  #working(index: number): Working | undefined {
    return workingOn(this.sitting, this.#question(index), index);
  }

  #question(index: number): Question {
    return this.assignment.questions[index] as Question;
  }

  #part(question: number, index: number): Part {
    return this.#question(question).parts[index] as Part;
  }
}

export function blankWorking({ template: { question }, values }: Version, index: number): Working {
  const varied = question.quantities.filter(({ range }) => range);
  return {
    question: idOf(question, index),
    problem: problemOf(question),
    numbers: Object.fromEntries(varied.map(({ name }) => [name, values[name] ?? 0])),
    answers: [],
    drafts: [],
    isGivenUp: false,
    isHandedIn: false,
  };
}

/** A picked option as a draft. It says which options there were, since they may be moved. */
export const picked = (part: Part, option: number): string => `${option}${askedBy(part)}`;

/** Negative if that option is there no longer. */
export function chosenIn(part: Part, draft: string): number {
  return placesNow(draft.slice(1), part)[Number.parseInt(draft, 10)] ?? -1;
}
