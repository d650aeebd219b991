// One student's way through an activity: what may be answered, and what each answer earns.

import { cached, lastAnswer } from "../../base/maths/memo.ts";
import { NumberStyle } from "../../base/text/numbers.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { deal, studentKey, varies } from "./deal.ts";
import {
  type Activity,
  type Column,
  columnsOf,
  isChoice,
  isNumber,
  LIMITS,
  type Part,
  type Question,
  RANGES,
  type Response,
  type Values,
} from "./format.ts";
import { idOf, isAskedBy, problemOf } from "./identity.ts";
import { givenTrials } from "./instruments.ts";
import { chosenIn, placesNow } from "./parts/choice.ts";
import {
  askedBy,
  isChallenge,
  isDoneInFigure,
  isRight,
  isWritten,
  kindOf,
  verdictOn,
} from "./parts/index.ts";
import type { Verdict } from "./parts/kind.ts";
import { numberFor } from "./parts/number.ts";
import { isSlope, onGivenTrials } from "./parts/slope.ts";
import type { Stage } from "./secrets.ts";
import {
  type Answer,
  type Bench,
  MOST_KEPT,
  NEW_BENCH,
  newSitting,
  type Sitting,
  type Working,
  withTrials,
} from "./sitting.ts";
import { type Printed, Template, type Version } from "./version.ts";

/** Practice has no end of tries, and only the latest are kept. */
const MOST_RESPONSES = RANGES.attempts.max;

const TABLE_DRAFT = "#table";

/** For parts in which nothing is typed. */
const ANY_STYLE = new NumberStyle("en");

export function workingOn(sitting: Sitting, question: Question, index: number) {
  const [id, problem] = [idOf(question, index), problemOf(question)];
  return sitting.workings.find((each) => each.question === id && each.problem === problem);
}

function answerTo(working: Working | undefined, part: Part, at: number): Answer | undefined {
  const answer = working?.answers
    .filter((each) => each.part === idOf(part, at) && isAskedBy(each.asked, part))
    .sort((a, b) => b.at - a.at)[0];
  if (!answer || !isChoice(part)) return answer;
  const places = placesNow(answer.asked, part);
  const responses = answer.responses.map((option) => places[Number(option)] ?? option);
  return { ...answer, asked: askedBy(part), responses };
}

export class Attempt {
  readonly assignment: Activity;
  readonly student: string;
  sitting: Sitting;
  readonly #versions = new Map<number, ReturnType<typeof lastAnswer<Version>>>();
  readonly #verdicts = new Map<string, Verdict>();

  /** With no sitting, the name decides the numbers, as it does on paper. */
  constructor(assignment: Activity, student: string, sitting = newSitting(student)) {
    this.assignment = assignment;
    this.student = student;
    this.sitting = sitting;
  }

  template(index: number): Template {
    return Template.of(this.#question(index));
  }

  /** Deals the question if this attempt has no numbers for it yet. */
  version(index: number): Version {
    const template = this.template(index);
    const dealt = this.#working(index) ? undefined : this.#deal(index);
    const own = this.#dealtNumbers(index);
    if (!own) return template.ownVersion;
    const values = { ...template.preset, ...own };
    const latest = cached(this.#versions, index, lastAnswer<Version>);
    return latest([JSON.stringify(values)], () => dealt ?? template.versionWith(values));
  }

  /** For wording. It runs the scene only if an outcome is given. */
  printed(index: number): Printed {
    const template = this.template(index);
    if (template.givenOutcomes[0] || varies(template.question) || this.#dealtNumbers(index))
      return this.version(index);
    return { template, values: template.preset };
  }

  /** The inputs in a step's figure. */
  onShow(index: number): Values {
    const template = this.template(index);
    const hasAll = template.question.quantities.every(
      ({ name, solves }) => !solves || template.sliders.has(name),
    );
    const isRevealed = !template.question.parts.some(isDoneInFigure) && this.isRevealed(index);
    const { values } = hasAll && !isRevealed ? this.printed(index) : this.version(index);
    const moved = Object.entries(this.#working(index)?.bench?.values ?? {});
    return {
      ...(isRevealed ? values : template.startOf(values)),
      ...Object.fromEntries(moved.filter(([name]) => template.sliders.has(name))),
    };
  }

  /** The sliders in the case that a step asks about. A challenge has no one such case. */
  asked(index: number): Values {
    const { template, values } = this.version(index);
    const { quantities, parts } = template.question;
    const all = Object.assign({}, values, ...quantities.map(({ ratioAt }) => ratioAt));
    const names = parts.some(isDoneInFigure) ? [] : [...template.sliders.keys()];
    return Object.fromEntries(names.map((name) => [name, all[name]]));
  }

  trials(index: number): readonly Values[] {
    return this.#working(index)?.bench?.trials ?? [];
  }

  /** It decides the scatter of a step's instruments. */
  seedOf(index: number): string {
    return `${studentKey(this.sitting.seed)} ${idOf(this.#question(index), index)}`;
  }

  /** What the student has made of a step's table of trials. It is kept with the drafts, and is not handed in. */
  table(index: number): string | undefined {
    return this.#working(index)?.drafts.find(({ part }) => part === TABLE_DRAFT)?.text;
  }

  setTable(index: number, text: string): void {
    if (text.length > LIMITS.writtenAnswer) throw new Refusal("trials.longFormula");
    this.#draft(index, TABLE_DRAFT, text);
  }

  /** Moves sliders, and with `trials` replaces those. */
  setBench(index: number, values: Values, trials = this.trials(index)): void {
    this.#changeBench(index, (bench) => ({
      ...withTrials(bench, trials),
      values: { ...bench.values, ...values },
    }));
    // What is done in the figure and costs no try counts as soon as it is done.
    for (const [at, part] of this.#question(index).parts.entries())
      if (isDoneInFigure(part) && !isChallenge(part)) this.check(index, at, ANY_STYLE);
  }

  /** Whether the figure stands as it did for the latest try at a part that is answered in it. */
  isTried(index: number): boolean {
    return this.#question(index).parts.some((part, at) => {
      const last = isChallenge(part) ? this.answer(index, at)?.responses.at(-1) : undefined;
      return last !== undefined && last === this.#read(index, part, "", ANY_STYLE);
    });
  }

  isDealtAfresh(index: number): boolean {
    const question = this.#question(index);
    return varies(question) && question.parts.length === 1 && question.parts.every(isChallenge);
  }

  /** For a further try. */
  dealAfresh(index: number): void {
    const question = this.#question(index);
    const seed = `${this.sitting.seed} ${this.answer(index, 0)?.tries} ${this.#working(index)?.bench?.at}`;
    const { template, values } = deal(question, index, seed);
    const { numbers: dealt } = blankWorking(template, values, index);
    this.#changeBench(index, () => ({ values: {}, dealt }));
  }

  stage(index: number): Stage {
    const { experiment, parts } = this.#question(index);
    const isAnswered = parts.every((_, at) => this.answer(index, at));
    if (this.isRevealed(index)) return "solution";
    if (parts.length === 0 || (this.isPractice && experiment === "watch" && isAnswered))
      return "open";
    if (experiment === true || this.isTried(index)) return "experiment";
    return experiment ? "watch" : "picture";
  }

  /** A choice or a count can be seen in the motion itself, so there the sliders wait for the answer. */
  canSlide(index: number): boolean {
    const isSeen = (part: Part): boolean => isChoice(part) || (isNumber(part) && part.within === 0);
    if (this.isDealtAfresh(index) && this.isTried(index)) return false;
    return this.stage(index) !== "watch" || !this.#question(index).parts.some(isSeen);
  }

  get isPractice(): boolean {
    return this.assignment.practice === true;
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
    return cached(this.#verdicts, key, () =>
      this.#judge(verdictOn, question, part, this.response(question, part) as Response),
    );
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

  /** On the latest try, which in a challenge may come after a right one. */
  latestVerdict(question: number, index: number): Verdict {
    const last = this.answer(question, index)?.responses.at(-1);
    if (last === undefined || !isChallenge(this.#part(question, index)))
      return this.verdict(question, index);
    return this.isTried(question) ? this.#judge(verdictOn, question, index, last) : "blank";
  }

  triesLeft(question: number, index: number): number {
    if (this.isPractice) return Infinity;
    const part = this.#part(question, index);
    const { tries = 0 } = this.answer(question, index) ?? {};
    const most = kindOf(part).mostTries?.(part) ?? Infinity;
    return Math.min(this.#question(question).attempts, most) - tries;
  }

  /** Whether a part takes another response. A written one is a draft until it is handed in. */
  isOpen(question: number, part: number): boolean {
    const { isHandedIn, isGivenUp } = this.#working(question) ?? {};
    const isWritable = isWritten(this.#part(question, part));
    if (this.isPractice)
      return isWritable || this.isDealtAfresh(question) || this.verdict(question, part) !== "right";
    if (isHandedIn && this.#question(question).solution !== "never") return false;
    if (isWritable) return true;
    return (
      !isGivenUp && this.verdict(question, part) !== "right" && this.triesLeft(question, part) > 0
    );
  }

  isFinished(question: number): boolean {
    const { parts } = this.#question(question);
    const { isGivenUp, bench } = this.#working(question) ?? {};
    const isDone = (part: Part, index: number): boolean =>
      !this.isOpen(question, index) ||
      this.verdict(question, index) === "right" ||
      (isWritten(part) && this.answer(question, index) !== undefined);
    // A step that asks nothing is done once its figure has been used.
    return (
      (isGivenUp && !this.isPractice) || (parts[0] ? parts.every(isDone) : bench !== undefined)
    );
  }

  isRevealed(question: number): boolean {
    const { solution, parts } = this.#question(question);
    const { isHandedIn = false, isGivenUp = false } = this.#working(question) ?? {};
    if (parts.length === 0) return false;
    if (this.isPractice && isGivenUp) return true;
    if (this.isPractice)
      return this.isDealtAfresh(question) ? this.isTried(question) : this.isFinished(question);
    if (solution === "never") return false;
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
    const hasNewTrials = this.sitting.workings.some(
      ({ bench }) => bench?.trials[0] && bench.at > this.sitting.handedInAt,
    );
    return this.assignment.questions.every(isIn) && this.news.length === 0 && !hasNewTrials;
  }

  /** The marks that need no teacher, and the most that there are of those. */
  get score(): { marks: number; most: number } {
    const score = { marks: 0, most: 0 };
    for (const { question, index, part } of columnsOf(this.assignment)) {
      if (!isWritten(part)) score.most += part.marks;
      if (this.verdict(question, index) === "right") score.marks += part.marks;
    }
    return score;
  }

  type(question: number, index: number, text: string): void {
    this.#draft(question, idOf(this.#part(question, index), index), text);
  }

  #draft(question: number, part: string, text: string): void {
    this.#change(question, ({ drafts }) => ({
      drafts: [...drafts.filter((each) => each.part !== part), { part, text, at: this.#now }],
    }));
  }

  /** Throws a `Refusal` if a number cannot be read. That, a blank or a repeat uses no try. */
  check(question: number, index: number, style: NumberStyle): void {
    const part = this.#part(question, index);
    const isReady = isDoneInFigure(part) && this.isOpen(question, index);
    const typed = isReady ? "" : this.#unchecked(question, index);
    const response = typed === undefined ? undefined : this.#read(question, part, typed, style);
    if (response !== undefined) this.give(question, index, response);
  }

  give(question: number, index: number, response: Response): void {
    const part = this.#part(question, index);
    const { responses = [], tries = 0 } = this.answer(question, index) ?? {};
    if (response === responses.at(-1)) return;
    const counts = this.response(question, index);
    const kept = responses.filter(
      (each, at) => at > responses.length - MOST_RESPONSES || each === counts,
    );
    const answer: Answer = {
      part: idOf(part, index),
      asked: askedBy(part),
      responses: isWritten(part) ? [response] : [...kept, response],
      tries: isWritten(part) ? 1 : Math.min(tries + 1, MOST_KEPT),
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
    for (const { question, index, label, part } of columnsOf(this.assignment)) {
      try {
        if (!isDoneInFigure(part)) this.check(question, index, style);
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
    const times = workings.flatMap(({ answers, drafts, bench = [] }) =>
      [answers, drafts, bench].flat(),
    );
    return Math.max(Date.now(), handedInAt + 1, ...times.map(({ at }) => at + 1));
  }

  /** The text in an open part's box, if it was typed after its answer and the latest hand-in. */
  #unchecked(question: number, index: number): string | undefined {
    const part = this.#part(question, index);
    const draft = this.#working(question)?.drafts.find((each) => each.part === idOf(part, index));
    const answer = this.answer(question, index);
    const isNew = draft && draft.at > Math.max(answer?.at ?? 0, this.sitting.handedInAt);
    if (!isNew || !this.isOpen(question, index)) return undefined;
    if (isChoice(part)) return chosenIn(part, draft.text) < 0 ? undefined : draft.text;
    return draft.text.trim() || (isWritten(part) && answer) ? draft.text : undefined;
  }

  #read(question: number, part: Part, typed: string, style: NumberStyle): Response | undefined {
    const template = this.template(question);
    const values = isDoneInFigure(part) ? this.onShow(question) : {};
    const isGiven = template.question.given?.of === "trials" && !isDoneInFigure(part);
    const trials = isGiven
      ? givenTrials(this.version(question), this.seedOf(question))
      : this.trials(question);
    return kindOf(part).read(part, typed, { template, style, values, trials });
  }

  /** Those of the latest try. Nothing if the step has the teacher's own. */
  #dealtNumbers(index: number): Values | undefined {
    const { numbers, bench } = this.#working(index) ?? {};
    const own = { ...numbers, ...bench?.dealt };
    return Object.keys(own).length > 0 ? own : undefined;
  }

  #changeBench(index: number, change: (bench: Bench) => Partial<Bench>): void {
    this.#change(index, ({ bench = NEW_BENCH }) => ({
      bench: { ...bench, ...change(bench), at: this.#now },
    }));
  }

  #deal(index: number): Version {
    const version = deal(this.#question(index), index, this.sitting.seed);
    this.#begin(blankWorking(version.template, version.values, index));
    return version;
  }

  #begin(working: Working): void {
    this.sitting = { ...this.sitting, workings: [...this.sitting.workings, working] };
  }

  /**
   * Every try at an earlier part, so that mending one never takes a later part's mark away. The first
   * release carried no error forward, and its answers keep the marks that it gave.
   */
  #earlier(question: number, index: number): [string, number][] {
    const { isReleased } = this.answer(question, index) ?? {};
    const { parts } = this.#question(question);
    return parts.slice(0, index).flatMap((part, at) => {
      if (!isNumber(part) || (isReleased && this.verdict(question, at) !== "right")) return [];
      const { responses = [] } = this.answer(question, at) ?? {};
      return responses.map((value): [string, number] => [
        part.asks,
        numberFor(this.version(question), part, value),
      ]);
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
    const [version, part] = [this.version(question), this.#part(question, index)];
    const isGiven = isSlope(part) && version.template.question.given?.of === "trials";
    const refitted = isGiven
      ? onGivenTrials(part, version, this.seedOf(question), response)
      : undefined;
    return judge(version, part, refitted ?? response, circumstances);
  }

  #change(index: number, changesTo: (working: Working) => Partial<Working>): void {
    const template = this.template(index);
    if (!this.#working(index) && varies(template.question)) this.#deal(index);
    else if (!this.#working(index)) this.#begin(blankWorking(template, {}, index));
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

export function blankWorking({ question }: Template, values: Values, index: number): Working {
  const varied = question.quantities.filter(
    ({ range, solves }) => range || (solves && varies(question)),
  );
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
