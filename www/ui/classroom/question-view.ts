import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { readingOf } from "../../base/text/read-number.ts";
import { asUnit } from "../../base/text/units.ts";
import { type Attempt, chosenIn, picked } from "../../model/classroom/attempt.ts";
import { LIMITS, type Part, type Question } from "../../model/classroom/format.ts";
import type { Session } from "../../model/classroom/session.ts";
import { QuestionWords, senseOf, unitOf } from "../../model/classroom/wording.ts";
import { describeCause } from "../../model/shown/explain.ts";
import { typedIn } from "../widgets/controls.ts";
import { define } from "../widgets/lab-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { ClassroomElement, onEnter } from "./base.ts";
import "./experiment.ts";
import type { Stage } from "./question-lab.ts";
import { prompt, statement } from "./statement.ts";

/** One question, as a student answers it. It fires `answer` when a try has been used or a text saved. */
class QuestionView extends ClassroomElement {
  static override properties = {
    session: { attribute: false },
    index: { attribute: false },
    sitting: { attribute: false },
    isReadOnly: { attribute: false },
  };
  static override styles = [
    ...ClassroomElement.styles,
    css`
      .question { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-2) var(--space-3); align-items: start; }
      .solution carom-experiment { order: 1; }
      @container (width >= 50em) {
        .question { grid: auto 1fr / minmax(0, 1fr) minmax(0, 1fr); }
        carom-experiment { grid-area: 1 / 2 / 3; }
      }
      .answer { width: 9em; }
      label.choice { padding: 0.15em 0; }
    `,
  ];

  declare session: Session;
  declare index: number;
  declare isReadOnly: boolean;
  /** Why a part's text could not be read. */
  readonly #faults = new Map<number, string>();

  get attempt(): Attempt {
    return this.session.attempt;
  }

  get #question(): Question {
    return this.attempt.version(this.index).template.question;
  }

  #isOpen(part: number): boolean {
    return !this.isReadOnly && this.attempt.isOpen(this.index, part);
  }

  #answer(command: (attempt: Attempt) => void): void {
    this.session.act(command);
    this.dispatchEvent(new Event("answer"));
  }

  #check(part: number): void {
    const { attempt, index } = this;
    if (!this.#isOpen(part)) return;
    this.#faults.delete(part);
    try {
      this.#answer(() => attempt.check(index, part, this.numbers));
      const isBlank =
        (attempt.draft(index, part) ?? `${attempt.response(index, part) ?? ""}`).trim() === "";
      if (isBlank) this.#faults.set(part, this.say("verdict.blank"));
    } catch (error) {
      this.#faults.set(part, describeCause(error, this.language));
    }
    this.requestUpdate();
  }

  /** How the text in a box is read, or why it cannot be, before a try is spent on it. */
  #reading(asks: string, typed: string): string {
    const unit = asUnit(unitOf(this.attempt.version(this.index).template, asks));
    try {
      const reading = readingOf(typed, this.numbers, unit, senseOf(asks));
      return this.say("number.reading", { reading });
    } catch {
      return typed.trim() && this.say("student.notRead");
    }
  }

  #feedback(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index } = this;
    const verdict = attempt.verdict(index, at);
    const isWrong = !["right", "blank", "written"].includes(verdict);
    const left = this.#isOpen(at) && isWrong ? attempt.triesLeft(index, at) : undefined;
    const key = attempt.isRevealed(index) && say.answer(part, attempt.version(index));
    const fault = this.#faults.get(at);
    const own = part.kind === "number" ? (attempt.version(index).values[part.asks] ?? 0) : 0;
    const isCarried = attempt.isCarried(index, at);
    const isDraft = verdict === "written" && attempt.isOpen(index, at);
    const news = this.say(
      isDraft ? "student.savedDraft" : `verdict.${isCarried ? "carried" : verdict}`,
    );
    const isOtherRoot =
      verdict === "right" &&
      !isCarried &&
      part.kind === "number" &&
      attempt.version(index).template.input(part.asks) &&
      Math.abs(Number(attempt.response(index, at)) - own) >
        Math.abs((2 * part.tolerance * own) / 100);
    return html`<p role="status" id="feedback-${at}">
      ${fault ? html`<span class="error">${fault}</span>` : verdict === "blank" ? nothing : html`<span class=${isWrong ? "error" : "right"}>${news}</span>`}
      ${left ? this.say("student.triesLeft", { count: `${left}` }) : nothing}
      ${key ? html`<strong>${this.say("marks.key")}: ${richText(key)}</strong> ${isOtherRoot ? this.say("student.otherRoot") : nothing}` : nothing}
    </p>`;
  }

  #control(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index } = this;
    const version = attempt.version(index);
    const response = attempt.response(index, at);
    const isClosed = !this.#isOpen(at);
    // A closed box shows what was marked, whatever has been typed over it.
    const draft = isClosed && response !== undefined ? undefined : attempt.draft(index, at);
    const type = (text: string): void => {
      this.#faults.delete(at);
      this.session.act(() => attempt.type(index, at, text));
    };
    const onInput = (event: Event): void => type(typedIn(event));
    // Not `disabled`, which would drop the focus as a part closes.
    const check = html`<button aria-disabled=${isClosed} @click=${() => this.#check(at)}>${this.say(part.kind === "written" ? "student.save" : "student.check")}</button>`;
    if (part.kind === "written") {
      const isElsewhere = attempt.answer(index, at)?.responses.length === 0;
      return html`<textarea rows="4" maxlength=${LIMITS.writtenAnswer} aria-labelledby="prompt-${at}" ?readonly=${isClosed}
        placeholder=${isElsewhere ? this.say("site.textElsewhere") : nothing}
        .value=${live(draft ?? `${response ?? ""}`)} @input=${onInput}></textarea><div>${check}</div>`;
    }
    if (part.kind === "choice") {
      const chosen = draft === undefined ? response : chosenIn(part, draft);
      return html`<div role="radiogroup" aria-labelledby="prompt-${at}">${part.options.map(
        (
          option,
          value,
        ) => html`<label class="choice"><input type="radio" name="option-${at}" value=${value} ?disabled=${isClosed}
          .checked=${live(chosen === value)} @change=${() => type(picked(part, value))}><span>${richText(say.filled(option, version))}</span></label>`,
      )}</div><div>${check}</div>`;
    }
    const typed = draft ?? (response === undefined ? "" : this.numbers.full(Number(response)));
    return html`<div class="row">
      <span aria-hidden="true">${richText(say.symbol(part.asks))} =</span>
      <input class="answer" autocomplete="off" spellcheck="false" maxlength=${LIMITS.name} aria-labelledby="prompt-${at} unit-${at}" aria-describedby="reading-${at} feedback-${at}"
        ?readonly=${isClosed} .value=${live(typed)} @input=${onInput}>
      <span id="unit-${at}">${unitOf(version.template, part.asks)}</span> ${check}
      <span class="hint" id="reading-${at}">${isClosed ? nothing : this.#reading(part.asks, typed)}</span>
    </div>`;
  }

  #part(part: Part, at: number, say: QuestionWords): TemplateResult {
    return html`<div class="stack part" @keydown=${onEnter(() => this.#check(at))}>
      ${prompt(say, this.attempt, this.index, at)}
      ${this.#control(part, at, say)} ${this.#feedback(part, at, say)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { attempt, index } = this;
    const version = attempt.version(index);
    const { parts, experiment, solution } = this.#question;
    const say = new QuestionWords(version.template, this.language);
    const isRevealed = attempt.isRevealed(index);
    const stage: Stage = isRevealed ? "solution" : experiment ? "experiment" : "picture";
    const giveUp = (): void => this.#answer(() => attempt.giveUp(index));
    const canGiveUp = solution === "finished" && !isRevealed && !this.isReadOnly;
    return html`<div class="question ${stage}">
      <div class="stack">
        <h2>${this.say("homework.question", { number: `${index + 1}` })}</h2>
        ${statement(say, attempt, index)}
      </div>
      <carom-experiment .version=${version} .stage=${stage} .language=${this.language}></carom-experiment>
      <div class="stack">
        ${parts.map((part, at) => this.#part(part, at, say))}
        ${canGiveUp ? html`<div>${this.guardedButton("student.giveUp", this.say("student.giveUp.sure"), giveUp)}</div>` : nothing}
      </div>
    </div>`;
  }
}

define("carom-question", QuestionView);
