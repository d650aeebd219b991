import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { restoreProblem } from "../../../model/document/commands/problem.ts";
import {
  type Doc,
  lessonOf,
  stepNumberOf,
  stepOf,
  topicOf,
  variantOf,
} from "../../../model/document/document.ts";
import { restitutionField, sliderField } from "../../../model/document/fields.ts";
import { measuredWith, readoutsOf } from "../../../model/lab/lesson-context.ts";
import { isSolved } from "../../../model/lab/scenes.ts";
import { hasLeftStep, heatNow } from "../../../model/lab/steps.ts";
import { recordTrial } from "../../../model/lab/trials.ts";
import { freshWork, type Topic } from "../../../model/lab/work.ts";
import type { Lesson, Slider, Step } from "../../../model/models/lesson.ts";
import { restitutionSlider } from "../../../model/models/sliders.ts";
import { stepWords } from "../../../model/models/step-words.ts";
import { controlStyles } from "../../widgets/control-styles.ts";
import { button, sliderRow } from "../../widgets/controls.ts";
import { define, LabElement } from "../../widgets/lab-element.ts";
import { frameNote, labFrameNote } from "../../widgets/notes.ts";
import { richText } from "../../widgets/rich-text.ts";
import { instrumentsOf } from "../measure/instruments/index.ts";
import { impactResults, totalsTable } from "../measure/results.ts";
import { onward, stepList, stepStyles, task, withTerms } from "./step.ts";

/** The lesson's text, its question, its sliders and its results. */
class LessonPanel extends LabElement {
  static override styles = [
    controlStyles,
    stepStyles,
    css`
      details > .sliders { margin-top: 0.2em; }
    `,
  ];

  #rendered: Doc | undefined;

  protected override render(): TemplateResult {
    const { lab } = this;
    const { doc, words } = lab;
    // With no text there is no question, and so no reason to hold any slider back.
    const lesson = lab.shows("text") ? lessonOf(doc) : undefined;
    const step = lesson && stepOf(doc);
    // A variant that is explored freely is introduced by its first step.
    const number = stepNumberOf({ lesson: doc.lesson, variant: doc.variant, step: doc.step });
    const text = lesson && stepWords(words, lesson.id, number ?? 1);
    const { isPresenting } = lab.focus;
    const record =
      !isPresenting && lab.shows("trials") && button(lab, "trials.record", () => recordTrial(lab));
    const controls = lab.shows("sliders") ? [this.#sliders(step), this.#heater()] : nothing;
    const content = html`<div class="stack">
      ${lesson ? this.#header(lesson, step && text?.title) : nothing}
      ${step ? nothing : this.#variants()}
      ${text && !isPresenting ? html`<p>${withTerms(text.text)}</p>` : nothing} ${this.#editedNote(step)}
      ${step && text ? task(lab, step.answer, text, controls, this.#go) : controls}
      ${lab.shows("results") ? this.#results() : nothing}
      ${record || (lesson && !isPresenting) ? html`<div class="row">${record || nothing} ${lesson && !isSolved(doc) ? onward(lab, this.#go) : nothing}</div>` : nothing}
    </div>`;
    // A range input clamps its value to its old limits, so each step gets fresh ones.
    return html`${keyed(topicOf(doc), content)}`;
  }

  /** On a phone, the reply to an answer may lie below the edge. */
  protected override updated(): void {
    const { doc } = this.lab;
    const before = this.#rendered ?? doc;
    this.#rendered = doc;
    if (topicOf(doc) === topicOf(before) && doc.stepAnswer !== before.stepAnswer)
      this.renderRoot.querySelector(".callout > :last-child")?.scrollIntoView({ block: "nearest" });
  }

  /** The button that was pressed is gone afterwards, so the focus moves to the new heading. */
  readonly #go = async (topic: Topic): Promise<void> => {
    this.lab.visit(topic);
    await this.updateComplete;
    const start = this.renderRoot.querySelector<HTMLElement>(
      "h2, [aria-pressed=true], nav [aria-current]",
    );
    start?.focus({ preventScroll: true });
    this.renderRoot.querySelector("header")?.scrollIntoView({ block: "nearest" });
  };

  #header(lesson: Lesson, title: string | undefined): unknown {
    const { lab } = this;
    // A teacher's own set-up, with no choice of lesson, does not lead off into the steps.
    const hasCome = lab.shelf.topics.some((topic) => new RegExp(`^${lesson.id}/\\d`).test(topic));
    if (!title && !hasCome && !lab.shows("lessons")) return nothing;
    return html`<header>
      ${title ? html`<h2 tabindex="-1">${title}</h2>` : nothing} ${stepList(lab, lesson, this.#go)}
    </header>`;
  }

  #variants(): unknown {
    const { lab } = this;
    const lesson = lessonOf(lab.doc);
    if (!lesson || lesson.variants.length < 2 || !lab.shows("lessons")) return nothing;
    return html`<div class="row">${lesson.variants.map(
      ({ id, title = lesson.title }) =>
        html`<button aria-pressed=${id === lab.doc.variant} @click=${() => this.#go({ lesson: lesson.id, variant: id, parameters: {} })}>${lab.words.translate(title)}</button>`,
    )}</div>`;
  }

  #editedNote(onShow: Step | undefined): unknown {
    const { lab } = this;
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

  #sliders(step: Step | undefined): unknown {
    const { lab } = this;
    const grid = (rows: unknown): TemplateResult => html`<div class="sliders">${rows}</div>`;
    if (!lab.doc.parameters)
      return grid(sliderRow(lab, restitutionSlider(1), restitutionField("restitution")));
    const rows = (isWanted: (slider: Slider, name: string) => unknown): TemplateResult[] =>
      Object.entries(variantOf(lab.doc)?.sliders ?? {})
        .filter(([name, slider]) => !slider.hidden && isWanted(slider, name))
        .map(([name, slider]) => sliderRow(lab, slider, sliderField(name, slider)));
    if (step)
      return step.sliders.length ? grid(rows((_, name) => step.sliders.includes(name))) : nothing;
    const more = rows(({ secondary }) => secondary);
    return html`${grid(rows(({ secondary }) => !secondary))}
      ${more.length ? html`<details><summary>${lab.words.translate("lab.more")}</summary>${grid(more)}</details>` : nothing}`;
  }

  #heater(): unknown {
    const { lab } = this;
    if (!variantOf(lab.doc)?.hasHeater) return nothing;
    return html`<div class="row">
      ${button(lab, "gas.heat", () => heatNow(lab, 2))} ${button(lab, "gas.cool", () => heatNow(lab, 0.5))}
    </div>`;
  }

  #results(): unknown {
    const { lab } = this;
    const variant = measuredWith(lab) && variantOf(lab.doc);
    const instruments = variant ? instrumentsOf(lab, variant) : [];
    const hasTable = variant?.impactTable ?? lab.shown.isForecast;
    const noteOfFrame = variant?.readsInAnyFrame ? frameNote : labFrameNote;
    const lines = readoutsOf(lab).map((line) => html`<p>${richText(line)}</p>`);
    return [
      hasTable ? impactResults(lab) : nothing,
      hasTable || instruments.length > 0 ? instruments : totalsTable(lab),
      lines.length > 0 ? html`<div>${lines}</div>` : nothing,
      instruments.length + lines.length > 0 ? noteOfFrame(lab) : nothing,
    ];
  }
}

define("carom-lesson", LessonPanel);
