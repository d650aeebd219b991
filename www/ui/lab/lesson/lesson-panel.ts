import "../measure/bench.ts";
import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { QuestionWords } from "../../../model/activity/wording.ts";
import { restoreProblem } from "../../../model/document/commands/problem.ts";
import { lessonOf, modelOf, modelsIn, stepNumberOf } from "../../../model/document/document.ts";
import { restitutionField, sliderField } from "../../../model/document/fields.ts";
import { type Lesson, lessonTitle } from "../../../model/format/lessons.ts";
import { attemptIn, isSolved } from "../../../model/lab/course-step.ts";
import { startAfresh } from "../../../model/lab/intents.ts";
import { showsOf } from "../../../model/lab/lesson-context.ts";
import {
  hasBegunLesson,
  hasLeftStep,
  isFirstScreen,
  nextInCourse,
} from "../../../model/lab/steps.ts";
import { recordTrial } from "../../../model/lab/trials.ts";
import { COURSE_STEPS, freshWork, type Topic } from "../../../model/lab/work.ts";
import type { Model, Slider } from "../../../model/models/model.ts";
import { restitutionSlider } from "../../../model/models/sliders.ts";
import { button, sliderRow } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { givensStyles } from "../../widgets/form-element.ts";
import { withTerms } from "../../widgets/rich-text.ts";
import { onward, stepList, stepStyles } from "./navigation.ts";
import { statement, stepTitle } from "./statement.ts";
import { heater } from "./task.ts";

/** The lesson's text, its question, its sliders and its results. */
export class LessonPanel extends LabElement {
  static override styles = [
    stepStyles,
    givensStyles,
    css`details > .sliders { margin-top: 0.2em; }`,
  ];

  protected override onFrame(): void {}

  protected override render(): TemplateResult {
    const { lab } = this;
    const { doc, posing, words } = lab;
    const { isPresenting } = lab.focus;
    const isFirst = isFirstScreen(lab);
    // A step of one's own activity is no part of the course, though it may use a lesson's model.
    const lesson =
      lab.shows("text") && (doc.step || !posing) && !isFirst ? lessonOf(doc) : undefined;
    const canRecord = !isPresenting && !isFirst && lab.shows("trials") && !lab.shown.policy.results;
    const record =
      canRecord &&
      !showsOf(lab).includes("trials") &&
      button(lab, "trials.record", () => recordTrial(lab));
    const title = posing && stepTitle(posing.attempt, posing.index, words.translate);
    const content = html`<div class="stack">
      ${isFirst && !isPresenting ? this.#welcome() : nothing} ${lesson || title ? this.#header(lesson, title) : nothing}
      ${lesson && !posing ? this.#models(lesson) : nothing}
      ${this.#text(lesson)} ${this.#editedNote()}
      ${posing ? this.#task() : lab.shows("sliders") ? [this.#sliders(), heater(lab)] : nothing}
      ${lab.shows("results") ? html`<carom-bench .lab=${lab}></carom-bench>` : nothing}
      ${record || (lesson && !isPresenting) ? html`<div class="row">${record || nothing} ${lesson && !isSolved(doc) ? onward(lab, this.#go) : nothing}</div>` : nothing}
    </div>`;
    // A range input clamps its value to its old limits, so each step gets fresh ones.
    return html`${keyed(`${lab.work.id} ${lab.isPreviewing}`, content)}`;
  }

  #welcome(): TemplateResult {
    const { say } = this;
    const next = nextInCourse(this.lab);
    return html`<p>${say("lab.welcome")}</p>
      <div><button class="primary" @click=${() => this.#go(next ?? COURSE_STEPS[0] ?? {})}>${say(next ? "lab.goOnCourse" : "lab.startCourse")}</button></div>`;
  }

  /** A model that is explored freely is introduced by its first step. The course is taught aloud. */
  #text(lesson: Lesson | undefined): unknown {
    const { doc, posing, words, focus } = this.lab;
    if ((lesson && focus.isPresenting) || !(lesson || posing)) return nothing;
    const number = stepNumberOf({ lesson: doc.lesson, variant: doc.variant }) ?? 1;
    const { attempt, index } = posing ?? {
      attempt: attemptIn({ lesson: doc.lesson }, words.language),
      index: number - 1,
    };
    const say = new QuestionWords(attempt.template(index), words.language, doc.restitutionSymbol);
    return posing
      ? statement(say, attempt, index, false, this.lab)
      : html`<p>${withTerms(say.text(attempt.printed(index)))}</p>`;
  }

  #task(): TemplateResult {
    const { lab } = this;
    return html`<div class="callout stack"><carom-task class="plain" .lab=${lab}></carom-task>
      ${isSolved(lab.doc) && !lab.focus.isPresenting ? html`<div class="row"><span class="small">${button(lab, "step.askAgain", () => startAfresh(lab))}</span> ${onward(lab, this.#go)}</div>` : nothing}</div>`;
  }

  /** The button that was pressed is gone afterwards, so the focus moves to the new heading. */
  readonly #go = async (topic: Topic): Promise<void> => {
    this.lab.visit(topic);
    const start = await this.rendered("h2, [aria-pressed=true], nav [aria-current]");
    start?.focus({ preventScroll: true });
    this.renderRoot.querySelector("header")?.scrollIntoView({ block: "nearest" });
  };

  #header(lesson: Lesson | undefined, title: string | undefined): unknown {
    const { lab } = this;
    // A teacher's own set-up, with no choice of lesson, does not lead off into the steps.
    if (!title && !hasBegunLesson(lab) && !lab.shows("lessons")) return nothing;
    return html`<header role="none">
      ${title ? html`<h2 tabindex="-1">${title}</h2>` : nothing} ${lesson ? stepList(lab, lesson, this.#go) : nothing}
    </header>`;
  }

  #models(lesson: Lesson): unknown {
    const { lab, say } = this;
    const models = modelsIn(lesson.questions);
    if (models.length < 2 || !lab.shows("lessons")) return nothing;
    const pick = ({ id, title }: Model) =>
      html`<button aria-pressed=${id === lab.doc.variant} @click=${() => this.#go({ lesson: lesson.id, variant: id, parameters: {} })}>${title ? say(title) : lessonTitle(lesson, say)}</button>`;
    return html`<div class="row">${models.map(pick)}</div>`;
  }

  #editedNote(): unknown {
    const { lab } = this;
    const onShow = lab.doc.step && lab.posing;
    const { lesson, variant, step } = lab.doc;
    const isEdited = !lab.shown.parameters || (onShow && hasLeftStep(lab.doc));
    if (!lesson || !isEdited || !(onShow || lab.shows("lessons"))) return nothing;
    const { origin } = lab.work;
    const canRestore = origin.parameters && !origin.actions && !hasLeftStep(origin);
    const back = (): Promise<void> =>
      lab.change(restoreProblem(freshWork({ lesson, variant, step, parameters: {} }).doc));
    return html`<div class="row">
      <span class="hint">${lab.words.translate("lab.edited")}</span>
      ${canRestore ? nothing : button(lab, "lab.backToLesson", back)}
    </div>`;
  }

  #sliders(): unknown {
    const { lab } = this;
    const grid = (rows: unknown): TemplateResult => html`<div class="sliders">${rows}</div>`;
    if (!lab.doc.parameters)
      return grid(sliderRow(lab, restitutionSlider(1), restitutionField("restitution")));
    const rows = (isWanted: (slider: Slider) => unknown): TemplateResult[] =>
      Object.entries(modelOf(lab.doc)?.sliders ?? {})
        .filter(([, slider]) => !slider.hidden && isWanted(slider))
        .map(([name, slider]) => sliderRow(lab, slider, sliderField(name, slider)));
    const more = rows(({ secondary }) => secondary);
    return html`${grid(rows(({ secondary }) => !secondary))}
      ${more.length ? html`<details><summary>${lab.words.translate("lab.more")}</summary>${grid(more)}</details>` : nothing}`;
  }
}

defineTag("carom-lesson", LessonPanel);
