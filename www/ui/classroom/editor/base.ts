// What the sections of a step's editor share.

import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { amended } from "../../../base/maths/lists.ts";
import { LIMITS, type Question, type Range } from "../../../model/activity/format.ts";
import { Template } from "../../../model/activity/version.ts";
import { QuestionWords } from "../../../model/activity/wording.ts";
import { choice, menu, typedIn } from "../../widgets/controls.ts";
import { reactive } from "../../widgets/element.ts";
import { FormElement, type NumberBox } from "../../widgets/form-element.ts";
import { richText } from "../../widgets/rich-text.ts";

export class StepSection extends FormElement {
  static override styles = css`
    .quantity { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2em 0.5em; padding: 0.25em 0; border-top: 1px solid var(--grid); }
    .quantity > p, .quantity > select.grow { flex: 1 1 11em; }
    .quantity > .row { flex: 100%; justify-content: end; }
    input.option { flex-basis: 6em; }
    .up svg { rotate: 90deg; }
    details > :not(summary) { margin-top: var(--space-1); }
  `;

  @reactive accessor question!: Question;
  /** All that its scene has to give or to ask for. */
  @reactive accessor outcomes!: readonly string[];
  /** Edits that share a `gesture` are undone together. */
  @reactive accessor onEdit!: (question: Question, gesture?: string) => void;

  protected get template(): Template {
    return Template.of(this.question);
  }

  protected get words(): QuestionWords {
    return new QuestionWords(this.template, this.language);
  }

  protected edit(changes: Partial<Question>, gesture?: string): void {
    this.onEdit(amended(this.question, changes), gesture);
  }

  protected textBox(
    label: string,
    text: string,
    apply: (text: string) => void,
    placeholder = "",
    rows = 2,
  ) {
    return this.field(
      label,
      html`<textarea rows=${rows} maxlength=${LIMITS.text} placeholder=${placeholder} .value=${live(text)}
        @input=${(event: Event) => apply(typedIn(event))}></textarea>`,
    );
  }

  /** A list of quantities, with one of them chosen. */
  protected quantityChoice(
    label: string,
    names: readonly string[],
    chosen: string,
    apply: (name: string) => void,
  ) {
    const { words } = this;
    const option = (name: string) => {
      const [title, sign] = [words.title(name), words.symbol(name)];
      return (title.endsWith(sign) ? title : `${title}, ${sign}`).replaceAll("_", "");
    };
    const known = [...new Set([...names, chosen])].filter(Boolean);
    const options = known.map((name) => [name, option(name)] as const);
    return chosen ? choice(label, options, chosen, apply) : menu(label, options, apply);
  }

  /** Such as `m_1  Disc 1: Mass (kg)`. */
  protected nameOf(name: string): TemplateResult {
    const { words } = this;
    const [sign, title, unit] = [words.symbol(name), words.title(name), words.unit(name)];
    return html`<p>${title.endsWith(sign) ? nothing : richText(sign)} <span class="hint">${richText(title)}${unit && ` (${unit})`}</span></p>`;
  }

  protected smallBox(word: string, box: Omit<NumberBox, "isBare">): TemplateResult {
    return html`<span class="hint" aria-hidden="true">${word}</span> ${this.numberBox({ ...box, isBare: true })}`;
  }

  protected rangeBoxes(
    name: string,
    owner: string,
    range: Range,
    apply: (range: Range) => void,
  ): TemplateResult[] {
    const { unit, limits } = this.template.input(name)?.field ?? {};
    return (["from", "to", "step"] as const).map((key) =>
      this.smallBox(this.say(`desk.${key}`), {
        label: `${owner} ${this.say(`desk.${key}`)}`,
        value: range[key],
        unit,
        limits: key === "step" ? { above: 0 } : limits,
        apply: (value) => apply({ ...range, [key]: value }),
      }),
    );
  }
}
