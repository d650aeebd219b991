import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { restoreProblem } from "../document/commands/problem.ts";
import { lessonOf, variantOf } from "../document/document.ts";
import { restitutionField, sliderField } from "../document/fields.ts";
import { recordTrial } from "../lab/trials.ts";
import { freshWork } from "../lab/work.ts";
import type { Slider } from "../lessons/lesson.ts";
import { restitutionSlider } from "../lessons/sliders.ts";
import { INSTRUMENTS } from "../study/instruments/index.ts";
import { controlStyles } from "../widgets/control-styles.ts";
import { button, sliderRow } from "../widgets/controls.ts";
import { define, LabElement } from "../widgets/lab-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { impactResults, totalsTable } from "./results.ts";

/** The lesson's text, its sliders and its results. */
class LessonPanel extends LabElement {
  static override styles = [
    controlStyles,
    css`
      details > .sliders { margin-top: 0.2em; }
    `,
  ];

  protected override render(): TemplateResult {
    const { lab } = this;
    const content = html`<div class="stack">
      ${this.#variants()} ${lab.shows("text") ? this.#text() : nothing} ${this.#editedNote()}
      ${lab.shows("sliders") ? this.#mainSliders() : nothing}
      ${lab.shows("sliders") ? this.#secondarySliders() : nothing}
      ${lab.shows("results") ? this.#results() : nothing}
      ${lab.shows("text") ? this.#question() : nothing}
      ${lab.shows("trials") ? html`<div class="row">${button(lab, "trials.record", () => recordTrial(lab))}</div>` : nothing}
    </div>`;
    // A range input clamps its value to its old limits, so each lesson gets fresh ones.
    return html`${keyed(variantOf(lab.doc), content)}`;
  }

  #variants(): unknown {
    const { lab } = this;
    const lesson = lessonOf(lab.doc);
    if (!lesson || lesson.variants.length < 2 || !lab.shows("lessons")) return nothing;
    const open = async (variant: string, index: number): Promise<void> => {
      lab.visit({ lesson: lesson.id, variant });
      await this.updateComplete;
      this.renderRoot.querySelectorAll("button")[index]?.focus();
    };
    return html`<div class="row">${lesson.variants.map(
      ({ id, title = lesson.title }, index) =>
        html`<button aria-pressed=${id === lab.doc.variant} @click=${() => open(id, index)}>${lab.words.translate(title)}</button>`,
    )}</div>`;
  }

  #text(): unknown {
    const variant = variantOf(this.lab.doc);
    const { translate } = this.lab.words;
    if (!variant) return nothing;
    return html`<p>${richText(translate(variant.text))}</p>`;
  }

  #question(): unknown {
    const variant = variantOf(this.lab.doc);
    const { translate } = this.lab.words;
    if (!variant) return nothing;
    return html`<p class="callout"><strong>${translate("lab.try")}</strong> ${richText(translate(variant.question))}</p>`;
  }

  #editedNote(): unknown {
    const { lab } = this;
    const { lesson, variant } = lab.doc;
    if (!lesson || lab.shown.parameters || !lab.shows("lessons")) return nothing;
    return html`<div class="row">
      <span class="hint">${lab.words.translate("lab.edited")}</span>
      ${lab.work.origin.parameters && !lab.work.origin.actions ? nothing : button(lab, "lab.backToLesson", () => lab.change(restoreProblem(freshWork({ lesson, variant }).doc)))}
    </div>`;
  }

  #sliders(isWanted: (slider: Slider) => boolean): TemplateResult[] {
    const { lab } = this;
    return Object.entries(lab.doc.parameters ? (variantOf(lab.doc)?.sliders ?? {}) : {})
      .filter(([, slider]) => !slider.hidden && isWanted(slider))
      .map(([name, slider]) => sliderRow(lab, slider, sliderField(name, slider)));
  }

  #mainSliders(): TemplateResult {
    const rows = this.lab.doc.parameters
      ? this.#sliders((slider) => !slider.secondary)
      : sliderRow(this.lab, restitutionSlider(1), restitutionField("restitution"));
    return html`<div class="sliders">${rows}</div>`;
  }

  #secondarySliders(): unknown {
    const rows = this.#sliders((slider) => slider.secondary === true);
    if (rows.length === 0) return nothing;
    return html`<details>
      <summary>${this.lab.words.translate("lab.more")}</summary>
      <div class="sliders">${rows}</div>
    </details>`;
  }

  #results(): unknown {
    const { lab } = this;
    const variant = lab.shown.parameters && variantOf(lab.doc);
    const instruments = (variant?.instruments ?? []).map((name) => INSTRUMENTS[name]?.(lab));
    if (variant?.impactTable ?? lab.shown.isForecast) return [instruments, impactResults(lab)];
    return instruments.length > 0 ? instruments : totalsTable(lab);
  }
}

define("carom-lesson", LessonPanel);
