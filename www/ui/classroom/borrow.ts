import { html, type TemplateResult } from "lit";
import type { Question } from "../../model/activity/format.ts";
import { SHIPPED_NAMES, shipped } from "../../model/activity/shipped.ts";
import type { Desk } from "../../model/classroom/desk.ts";
import { choice } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";

const LONGEST_NAME = 80;

const startOf = (text: string): string =>
  text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME).replace(/\s+\S*$/, "")}…` : text;

/** Takes steps from a shipped activity, or from another of one's own. */
export class Borrow extends FormElement {
  @reactive accessor desk!: Desk;
  @reactive private accessor source = "";

  protected override render(): TemplateResult {
    const { say, desk, language } = this;
    const sources = new Map([
      ...desk.assignments.filter(([, { questions }]) => questions[0]),
      ...SHIPPED_NAMES.map((name) => [name, shipped(name, language)] as const),
    ]);
    const titles = [...sources].map(
      ([id, { title }]) => [id, title || say("desk.untitled")] as const,
    );
    const row = (question: Question, at: number): TemplateResult => {
      const name =
        question.title || startOf(question.text) || say("desk.stepNumber", { number: `${at + 1}` });
      const add = (): unknown => this.dispatchEvent(new CustomEvent("take", { detail: question }));
      return html`<div class="row"><p class="grow text">${at + 1}. ${name}</p><button aria-label="${say("desk.take")} ${name}" @click=${add}>${say("desk.take")}</button></div>`;
    };
    return html`<div class="card stack small">
      <div class="row">${this.button("desk.addQuestion", () => location.assign(`#lang=${language}`))}
        ${choice(say("desk.borrow"), [["", say("desk.borrow")], ...titles], this.source, (id) => (this.source = id))}</div>
      ${sources.get(this.source)?.questions.map(row)}
    </div>`;
  }
}

defineTag("carom-borrow", Borrow);
