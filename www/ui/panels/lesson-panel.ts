import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Slider } from "../../lessons/lesson.ts";
import { restitutionSlider } from "../../lessons/sliders.ts";
import type { Setup } from "../../setup/index.ts";
import { INSTRUMENTS } from "../../study/index.ts";
import { define } from "../panel.ts";
import { richText } from "../rich-text.ts";
import type { Lab } from "../state/lab.ts";
import { impactResults, totalsTable } from "./results.ts";
import { LabElement, sliderRow } from "./widgets.ts";

/** Opens another lesson or scene, and keeps what the reader and the teacher have chosen. */
export function switchTo(lab: Lab, content: Pick<Setup, "lesson" | "variant" | "scene">): void {
  const { lang, digits, controls } = lab.plan.setup;
  lab.attempt(async () => {
    const loading = lab.load({ ...content, lang, digits, controls });
    lab.openTab(content.scene ? "edit" : "lesson");
    await loading;
  });
}

export function restitutionRow(lab: Lab): TemplateResult {
  const value = lab.scene.restitution ?? 1;
  return sliderRow(lab, restitutionSlider(1), value, (restitution, gesture) =>
    lab.editor.configure({ restitution }, gesture),
  );
}

/** The lesson's text, its sliders and its results. */
class LessonPanel extends LabElement {
  static override styles = [
    ...LabElement.styles,
    css`
      .question { padding-inline-start: 0.65em; border-inline-start: 3px solid var(--accent); }
      details > .sliders { margin-top: 0.2em; }
    `,
  ];

  protected override render(): TemplateResult {
    const lab = this.session;
    const content = html`<div class="stack">
      ${this.#variants()} ${lab.shows("text") ? this.#text() : nothing} ${this.#editedNote()}
      ${lab.shows("sliders") ? this.#mainSliders() : nothing}
      ${lab.shows("results") ? this.#results() : nothing}
      ${lab.shows("sliders") ? this.#secondarySliders() : nothing}
    </div>`;
    // A range input clamps its value to its old limits, so each lesson gets fresh ones.
    return html`${keyed(lab.variant, content)}`;
  }

  #variants(): unknown {
    const lab = this.session;
    const { lesson } = lab;
    if (!lesson || lesson.variants.length < 2 || !lab.shows("lessons")) return nothing;
    const open = async (variant: string, index: number): Promise<void> => {
      switchTo(lab, { lesson: lesson.id, variant });
      await this.updateComplete;
      this.renderRoot.querySelectorAll("button")[index]?.focus();
    };
    return html`<div class="row">${lesson.variants.map(
      ({ id, title = lesson.title }, index) =>
        html`<button aria-pressed=${id === lab.variant?.id} @click=${() => open(id, index)}>${lab.translate(title)}</button>`,
    )}</div>`;
  }

  #text(): unknown {
    const { variant, translate } = this.session;
    if (!variant) return nothing;
    return html`<p>${richText(translate(variant.text))}</p>
      <p class="question"><strong>${translate("lab.try")}</strong> ${richText(translate(variant.question))}</p>`;
  }

  #editedNote(): unknown {
    const lab = this.session;
    if (!lab.lesson || lab.parameters || !lab.shows("lessons")) return nothing;
    const restore = (): void => switchTo(lab, { lesson: lab.lesson?.id, variant: lab.variant?.id });
    return html`<div class="row">
      <span class="hint">${lab.translate("lab.edited")}</span>
      <button @click=${restore}>${lab.translate("lab.restore")}</button>
    </div>`;
  }

  #sliders(isWanted: (slider: Slider) => boolean): TemplateResult[] {
    const lab = this.session;
    return Object.entries(lab.parameters ? (lab.variant?.sliders ?? {}) : {})
      .filter(([, slider]) => !slider.hidden && isWanted(slider))
      .map(([name, slider]) =>
        sliderRow(lab, slider, lab.parameters?.[name] ?? slider.value, (value, gesture) =>
          lab.setParameters({ [name]: value }, { gesture }),
        ),
      );
  }

  #mainSliders(): TemplateResult {
    const rows = this.session.parameters
      ? this.#sliders((slider) => !slider.secondary)
      : restitutionRow(this.session);
    return html`<div class="sliders">${rows}</div>`;
  }

  #secondarySliders(): unknown {
    const rows = this.#sliders((slider) => slider.secondary === true);
    if (rows.length === 0) return nothing;
    return html`<details open>
      <summary>${this.session.translate("lab.more")}</summary>
      <div class="sliders">${rows}</div>
    </details>`;
  }

  #results(): unknown {
    const lab = this.session;
    const variant = lab.parameters && lab.variant;
    const instruments = (variant?.instruments ?? []).map((name) => INSTRUMENTS[name]?.(lab));
    const hasTable = variant?.impactTable ?? lab.run.forecast !== undefined;
    if (hasTable) return [instruments, impactResults(lab)];
    return instruments.length > 0 ? instruments : totalsTable(lab);
  }
}

define("carom-lesson", LessonPanel);
