import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { canonical } from "../../../base/maths/text.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { Attempt } from "../../../model/activity/attempt.ts";
import {
  isLive,
  LIMITS,
  type Part,
  type Question,
  RANGES,
  SOLUTION_TIMES,
} from "../../../model/activity/format.ts";
import { blankQuestion, withQuantities } from "../../../model/activity/new-question.ts";
import { kindOf } from "../../../model/activity/parts/index.ts";
import { type Remark, review } from "../../../model/activity/review.ts";
import { Template } from "../../../model/activity/version.ts";
import { type Listed, outcomesOn } from "../../../model/activity/wording.ts";
import { EMPTY } from "../../../model/classroom/desk.ts";
import { StepLab } from "../../../model/classroom/step-lab.ts";
import { writeLink } from "../../../model/format/link.ts";
import { LONGEST_TEXT } from "../../../model/format/names.ts";
import { choice, typedIn } from "../../widgets/controls.ts";
import { defineTag, reactive } from "../../widgets/element.ts";
import { richText } from "../../widgets/rich-text.ts";
import { StepHolder } from "../experiment.ts";
import { StepSection } from "./base.ts";
import "./bench.ts";
import "./measuring.ts";
import "./numbers.ts";
import "./parts.ts";

/** Versions are tried once the typing has stopped for so long. */
const PAUSE_MS = 300;

/** The controls that set one step. What is seldom needed is folded away. */
export class StepEditor extends StepSection {
  static override styles = css`
    .warning, .fault { color: var(--before); }
    /* Old remarks keep their room, so that the controls below stay where they are. */
    .callout { display: grid; }
    .callout > * { grid-area: 1 / 1; }
    .stale { visibility: hidden; }
    .fault { font-weight: 600; }
    .sections > details { padding: var(--space-1) 0; border-top: 1px solid var(--grid); }
    .sections > details > summary { font-weight: 600; }
  `;

  @reactive accessor isPractice!: boolean;
  readonly #picture = new StepHolder(this);
  #remarks: Remark[] = [];
  /** Finding them takes many runs, so they too wait for a pause in the typing. */
  #constants: Listed[] = [];
  #isReviewed = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { question, language } = this;
    if (!changed.has("question") && !changed.has("language")) return;
    // Typing a text leaves the outcomes and the picture as they are.
    const before = changed.get("question") ?? question;
    const parts = ({ parts }: Question): Part[] =>
      parts.filter((part) => kindOf(part).marks).map((part) => ({ ...part, text: "" }));
    const { setup, digits } = question;
    const bare = { ...blankQuestion(setup), digits, experiment: true, parts: parts(question) };
    const isNewScene = before.setup !== setup || !this.#picture.step;
    if (isNewScene) {
      const { doc, preset } = Template.of(bare);
      this.outcomes = outcomesOn({ ...doc, scene: Template.of(bare).docWith(preset).scene });
    }
    const look = { language, isStill: true };
    if (isNewScene || changed.has("language") || canonical(parts(before)) !== canonical(bare.parts))
      this.#picture.replace(new StepLab(new Attempt({ ...EMPTY, questions: [bare] }, ""), 0, look));
    this.#isReviewed = false;
    void this.#review();
  }

  async #review(): Promise<void> {
    const { question, template } = this;
    const remarks = await this.inSlices(review(question, this.language), PAUSE_MS);
    if (!remarks) return;
    const own = isLive(question) ? undefined : template.versionIfAny(template.preset);
    this.#remarks = remarks;
    this.#constants = own ? this.words.constants(own) : [];
    this.#isReviewed = true;
    this.requestUpdate();
  }

  #texts(): TemplateResult {
    const { words, question } = this;
    const insert = (name: string): void => {
      const box = this.renderRoot.querySelector("textarea") as HTMLTextAreaElement;
      box.setRangeText(`{${name}}`, box.selectionStart, box.selectionEnd, "end");
      box.focus();
      this.edit({ text: box.value.slice(0, LIMITS.text) });
    };
    const setTitle = (event: Event): void =>
      this.edit({ title: typedIn(event) || undefined }, "title");
    return html`${this.field(this.say("desk.stepTitle"), html`<input maxlength=${LONGEST_TEXT} .value=${live(question.title ?? "")} @input=${setTitle}>`)}
      ${this.textBox(this.say("desk.text"), question.text, (text) => this.edit({ text }, "text"), "", 4)}
      <div class="row small" ?hidden=${!this.template.given[0]}><span class="hint">${this.say("desk.insert")}</span>
        ${this.template.given.map((name) => html`<button title=${words.title(name)} aria-label="${this.say("desk.insert")} ${name}" @click=${() => insert(name)}>${richText(words.symbol(name))}</button>`)}
      </div>`;
  }

  #remarkList(): TemplateResult {
    const unsaid = [...new Set(this.#remarks.flatMap((remark) => remark.unsaid ?? []))];
    const stateAll = (): void =>
      this.onEdit(withQuantities(this.question, unsaid, { role: "stated" }));
    const list = (areNotes: boolean): TemplateResult[] =>
      this.#remarks
        .filter(({ level }) => (level === "note") === areNotes)
        .map(({ level, text }) => html`<p class=${level}>${richText(text)}</p>`);
    return html`${list(false)}
      ${unsaid[0] ? html`<div class="small">${this.button("desk.stateAll", stateAll)}</div>` : nothing} ${list(true)}`;
  }

  #rules(): TemplateResult {
    const { question, say } = this;
    const times = this.options(SOLUTION_TIMES, (time) => `desk.solution.${time}`);
    const box = (key: "attempts" | "digits"): TemplateResult =>
      this.numberBox({
        label: say(`desk.${key}`),
        value: question[key],
        limits: RANGES[key],
        apply: (value) => this.edit({ [key]: value }),
      });
    const solution = choice(say("desk.solution"), times, question.solution, (solution) =>
      this.edit({ solution }),
    );
    return html`<div class="row ends">${box("digits")} ${this.isPractice ? nothing : [box("attempts"), this.field(say("desk.solution"), solution)]}</div>`;
  }

  protected override render(): TemplateResult {
    const { question, outcomes, onEdit, language, say } = this;
    const openInLab = (): void => location.assign(writeLink({ setup: question.setup }));
    const section = (key: MessageKey, content: unknown): TemplateResult =>
      html`<details><summary>${say(key)}</summary>${content}</details>`;
    return html`<div class="two">
      <div class="stack">
        ${this.#texts()}
        <carom-parts-editor .question=${question} .outcomes=${outcomes} .onEdit=${onEdit} .language=${language} .isPractice=${this.isPractice}></carom-parts-editor>
      </div>
      <div class="stack">
        ${this.#picture.figure}
        <div class="callout" role="status"><div class=${this.#isReviewed ? "" : "stale"}>${this.#remarkList()}</div>
          ${this.#isReviewed ? nothing : html`<p aria-hidden="true">${say("desk.trying")}</p>`}</div>
        <div class="sections">
          ${section("desk.numbers", html`<carom-numbers-editor .question=${question} .outcomes=${outcomes} .onEdit=${onEdit} .language=${language} .constants=${this.#constants}></carom-numbers-editor>`)}
          ${section("desk.bench", html`<carom-bench-editor .question=${question} .outcomes=${outcomes} .onEdit=${onEdit} .language=${language}></carom-bench-editor>`)}
          ${section("desk.measuring", html`<carom-measuring-editor .question=${question} .outcomes=${outcomes} .onEdit=${onEdit} .language=${language}></carom-measuring-editor>`)}
          ${section("desk.rules", this.#rules())}
        </div>
        <div class="small">${this.button("desk.openInLab", openInLab)}</div> ${this.notice}
      </div>
    </div>`;
  }
}

defineTag("carom-question-editor", StepEditor);
