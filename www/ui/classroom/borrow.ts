import { html, type TemplateResult } from "lit";
import type { Question } from "../../model/activity/format.ts";
import { SHIPPED_NAMES, shipped } from "../../model/activity/shipped.ts";
import type { Desk } from "../../model/classroom/desk.ts";
import { FOLDERS } from "../../model/classroom/folder.ts";
import { choice } from "../widgets/controls.ts";
import { FormElement } from "../widgets/form-element.ts";
import { define } from "../widgets/lab-element.ts";

/** Takes steps from a shipped activity, or from another of one's own. */
class Borrow extends FormElement {
  static override properties = { desk: { attribute: false } };

  declare desk: Desk;
  #source = "";

  protected override render(): TemplateResult {
    const { say, desk, language } = this;
    const own = desk.store
      .list(FOLDERS)
      .flatMap(({ id, value }) =>
        value?.assignment.questions[0] ? [[id, value.assignment] as const] : [],
      );
    const sources = new Map([
      ...own,
      ...SHIPPED_NAMES.map((name) => [name, shipped(name, language)] as const),
    ]);
    const titles = [...sources].map(
      ([id, { title }]) => [id, title || say("desk.untitled")] as const,
    );
    const pick = (id: string): void => {
      this.#source = id;
      this.requestUpdate();
    };
    const row = (question: Question, at: number): TemplateResult => {
      const name =
        question.title ||
        question.text.slice(0, 80) ||
        say("desk.stepNumber", { number: `${at + 1}` });
      const add = (): unknown => this.dispatchEvent(new CustomEvent("take", { detail: question }));
      return html`<div class="row"><p class="grow text">${at + 1}. ${name}</p><button aria-label="${say("desk.take")} ${name}" @click=${add}>${say("desk.take")}</button></div>`;
    };
    return html`<div class="card stack small">
      <div class="row">${this.button("desk.addQuestion", () => location.assign(`#lang=${language}`))}
        ${choice(say("desk.borrow"), [["", say("desk.borrow")], ...titles], this.#source, pick)}</div>
      ${sources.get(this.#source)?.questions.map(row)}
    </div>`;
  }
}

define("carom-borrow", Borrow);
