// One step of an attempt, with the lab that runs it. The attempt holds all that is done there.

import { amended } from "../../base/maths/lists.ts";
import { boundsOf, centreOf, contains, extent, padded } from "../../base/maths/rectangle.ts";
import { canonical } from "../../base/maths/text.ts";
import type { Language } from "../../base/text/languages.ts";
import type { Attempt } from "../activity/attempt.ts";
import { varies } from "../activity/deal.ts";
import { hasBench, type Question, type Values } from "../activity/format.ts";
import { tableIn, tableText } from "../activity/own-table.ts";
import { isDoneInFigure } from "../activity/parts/index.ts";
import { type Stage, secretsOf } from "../activity/secrets.ts";
import { isGivenAtTouch, type Template } from "../activity/version.ts";
import { withProblem } from "../document/commands/problem.ts";
import type { Command, Doc } from "../document/document.ts";
import type { ControlName, OverlayName } from "../format/names.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Setting } from "../lab/drafts.ts";
import { Lab } from "../lab/lab.ts";
import { marksOf } from "../lab/lesson-context.ts";
import { isMotionReduced } from "../lab/playback.ts";
import type { Posing } from "../lab/posing.ts";
import { workOn } from "../lab/work.ts";
import type { Slider } from "../models/model.ts";
import type { Course } from "../quantities/course.ts";
import { finishOf, hasFinish } from "../quantities/finish.ts";
import { parseOutcome } from "../quantities/names.ts";

const PLAYING: readonly ControlName[] = ["playback", "timeline"];

/** What a step needs of whoever keeps its attempt. */
export interface Keeping {
  act(command: (attempt: Attempt) => void): void;
  turn?(direction: 1 | -1): void;
}

export interface Look {
  language: Language;
  /** A picture, whatever has been answered. */
  isStill?: boolean;
  /** Beside those that play it. */
  controls?: readonly ControlName[];
}

export class StepLab implements Posing {
  readonly attempt: Attempt;
  readonly index: number;
  readonly lab: Lab;
  readonly #keeping: Keeping;
  readonly #look: Look;
  readonly #template: Template;
  readonly #madeFor: string;
  #values: Values;

  /** Throws if the engine refuses the scene. */
  constructor(
    attempt: Attempt,
    index: number,
    look: Look,
    keeping: Keeping = { act: (command) => command(attempt) },
  ) {
    this.attempt = attempt;
    this.index = index;
    this.#look = look;
    this.#keeping = keeping;
    this.#template = attempt.template(index);
    this.#values = { ...attempt.onShow(index), ...(look.isStill && this.#givenCase) };
    this.#madeFor = this.#basis;
    this.lab = this.#labThatShowsAll();
    this.lab.audience.host = { controls: this.#controls };
    this.lab.events.on("document", () => this.#keepTrials());
  }

  get question(): Question {
    return this.#template.question;
  }

  get stage(): Stage {
    return this.#look.isStill ? "picture" : this.attempt.stage(this.index);
  }

  /** Other numbers need another lab, and so does each stage of a step with no controls to keep. */
  get isCurrent(): boolean {
    return this.#madeFor === this.#basis;
  }

  act(command: (attempt: Attempt) => void): void {
    const { attempt, index } = this;
    const [wasRevealed, wasTried] = [attempt.isRevealed(index), attempt.isTried(index)];
    this.#keeping.act(() => {
      command(attempt);
      const isNews = !wasRevealed && attempt.isRevealed(index) && this.#template.sliders.size > 0;
      if (isNews) attempt.setBench(index, attempt.asked(index));
    });
    this.follow();
    if (!wasTried && attempt.isTried(index)) this.playThrough();
  }

  slider(name: string): Setting {
    const { unit, limits } = this.#template.sliders.get(name) as Slider;
    const apply = async (value: number): Promise<void> => {
      const values = { ...this.#values, [name]: value };
      await this.lab.change(this.#poseWith(values), name);
      this.#values = values;
      this.act((attempt) => attempt.setBench(this.index, { [name]: value }));
    };
    return { key: name, unit, limits, read: () => this.#values[name], apply };
  }

  turn(direction: 1 | -1): void {
    this.#keeping.turn?.(direction);
  }

  /** Takes up what has happened to the attempt, here or in another tab. */
  follow(): void {
    const { lab, attempt, index } = this;
    const [values, trials] = [attempt.onShow(index), attempt.trials(index)];
    if (!this.isCurrent) return;
    if (canonical(values) !== canonical(this.#values)) lab.try(this.#poseWith(values));
    this.#values = values;
    if (trials !== lab.doc.trials) lab.try((doc) => ({ ...doc, trials }));
    if (this.stage === "picture" && !lab.doc.predict) lab.playback.goTo(0);
    lab.setHost({ controls: this.#controls });
  }

  /** To the end of what is asked about. Where motion is reduced, it goes straight there. */
  playThrough(isCalm = isMotionReduced()): void {
    const { lab } = this;
    if (hasBench(this.question)) {
      const end = hasFinish(lab.doc) ? finishOf(lab.doc).time : lab.shown.end;
      lab.playback.reset();
      if (isCalm) lab.playback.goTo(end);
      else void lab.playback.seek(0).then(() => lab.playback.tour(end));
      return;
    }
    const { course, template } = this.attempt.version(this.index);
    const impacts = template.outcomes.map((name) => parseOutcome(name)?.impact ?? 1);
    const [impact] =
      course.instants[Math.min(Math.max(1, ...impacts), course.instants.length) - 1] ?? [];
    const ends = course.sequels.map(({ time }) => time);
    if (!isCalm) lab.playback.tour(impact && Math.max(2 * impact.time + lab.shown.speed, ...ends));
    else if (impact) lab.playback.goTo(impact.time);
  }

  /** With no sliders to move, a picture must show the case that is asked about. */
  get #givenCase(): Values {
    const { attempt, index } = this;
    if (this.#template.sliders.size === 0) return {};
    const { values } = attempt.version(index);
    const isGiven = (name: string): boolean => !this.#template.hidden.includes(name);
    const names = Object.keys(attempt.asked(index)).filter(isGiven);
    return Object.fromEntries(names.map((name) => [name, values[name] ?? 0]));
  }

  get #basis(): string {
    const { attempt, index, question } = this;
    const numbers = varies(question) && attempt.version(index).values;
    return canonical([numbers, hasBench(question) || this.stage]);
  }

  get #controls(): ControlName[] {
    return [...(this.stage === "picture" ? [] : PLAYING), ...(this.#look.controls ?? [])];
  }

  #poseWith(values: Values): Command {
    return (doc) => withProblem(doc, fieldsWith(this.#template.docWith(values), "problem"));
  }

  #keepTrials(): void {
    const { trials = [] } = this.lab.doc;
    const table = tableText(this.lab.doc, this.question);
    if (table !== tableText(tableIn(this.attempt, this.index), this.question))
      this.#keeping.act((attempt) => attempt.setTable(this.index, table));
    if (canonical(trials) !== canonical(this.attempt.trials(this.index)))
      this.#keeping.act((attempt) => attempt.setBench(this.index, {}, trials));
  }

  /** A model that is about one oblique impact is pictured as a textbook would, at the touch. */
  #atTouch(course: Course | undefined): Partial<Doc> | undefined {
    const movers = course?.encounter({ impact: 1 })?.movers ?? [];
    const canShow =
      this.stage === "picture" && secretsOf(this.#template, "picture").velocities.size === 0;
    if (!isGivenAtTouch(this.#template.doc) || !canShow || movers.length < 2) return undefined;
    return { predict: true, view: padded(boundsOf(movers.flatMap(extent)), 0.12) };
  }

  /** Its view takes in its targets, the impacts that are asked about and what follows. It holds still. */
  #labThatShowsAll(): Lab {
    const { attempt, index, question, stage } = this;
    const plain = this.#template.docWith(this.#values);
    const isPlain = !hasBench(question) && !question.parts.some(isDoneInFigure);
    const course = isPlain ? attempt.version(index).course : undefined;
    const extras: OverlayName[] = !isPlain ? ["trails"] : stage === "solution" ? ["impact"] : [];
    const usual: OverlayName[] = ["labels", "velocity", "grid", ...extras];
    const { view, overlays = plain.lesson ? undefined : usual } = question.setup;
    const look = {
      lang: this.#look.language,
      title: attempt.assignment.title,
      overlays,
      view: plain.view ?? view,
    };
    const trials = attempt.trials(index);
    const doc = amended<Doc>(plain, {
      ...look,
      trials,
      ...tableIn(attempt, index),
      ...this.#atTouch(course),
    });
    const lab = new Lab(workOn(doc), undefined, this);
    const impacts =
      course && stage !== "picture"
        ? [...course.instants.flat().flatMap(({ movers }) => movers), ...course.sequels]
        : [];
    const targets = (plain.lesson ? [] : marksOf(lab)).flatMap((mark) =>
      "line" in mark ? mark.line : "block" in mark ? [centreOf(mark.block)] : [],
    );
    const points = [...impacts.flatMap(extent), ...targets];
    const { min, max } = lab.view;
    if (!points.every((point) => contains({ min, max }, point)))
      lab.lookAt(padded(boundsOf([min, max, ...points]), 0.08));
    else if (!isPlain && !plain.lesson) lab.lookAt({ min, max });
    return lab;
  }
}
