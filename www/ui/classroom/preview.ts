import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { LIMITS } from "../../model/activity/format.ts";
import type { Folder } from "../../model/classroom/folder.ts";
import { handoutOf } from "../../model/classroom/handout.ts";
import type { Session } from "../../model/classroom/session.ts";
import { firstSitting, trial } from "../../model/classroom/students.ts";
import { typedIn } from "../widgets/controls.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import { answerKey } from "./paper.ts";
import "./student.ts";

/** An assignment as students get it, with the key. Nothing that is done here is kept. */
export class Preview extends FormElement {
  @reactive accessor folder!: Folder;
  #student = "";
  #session: Session | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("folder")) void this.act(() => this.#deal());
  }

  #deal(): void {
    const student = this.#student || this.say("marks.student");
    this.#session = undefined;
    const assignment = handoutOf(this.folder, this.folder.assignment.title, this.language);
    this.#session = trial(assignment, student, firstSitting(assignment, student));
  }

  #dealer(): TemplateResult {
    if (this.folder.assignment.dealing === "attempt")
      return html`<div>${this.button("desk.otherNumbers", () => this.#deal(), "small")}</div>`;
    const setName = (event: Event): unknown =>
      this.act(() => {
        this.#student = typedIn(event).trim();
        this.#deal();
      });
    const box = html`<input maxlength=${LIMITS.name} placeholder=${this.say("marks.student")} .value=${this.#student} @change=${setName}>`;
    return this.field(this.say("desk.previewAs"), box);
  }

  protected override render(): TemplateResult {
    const { language } = this;
    const session = this.#session;
    const view =
      session &&
      html`<carom-student .session=${session} .language=${language}></carom-student>
      <div class="card scrolls" tabindex="0">${answerKey([session.attempt], language)}</div>`;
    return html`<div class="stack">${this.#dealer()} ${this.notice} ${view ? keyed(session, view) : nothing}</div>`;
  }
}

defineTag("carom-preview", Preview);
