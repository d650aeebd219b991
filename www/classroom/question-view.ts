import { css, html, nothing, type TemplateResult } from "lit";
import { type Attempt, type Drafts, draftKey } from "../homework/attempt.ts";
import { LIMITS, type Part, type Question } from "../homework/format.ts";
import { QuestionWords, unitOf } from "../homework/wording.ts";
import { describeCause } from "../shown/explain.ts";
import { define } from "../widgets/lab-element.ts";
import { richText } from "../widgets/rich-text.ts";
import { ClassroomElement, typedIn } from "./base.ts";
import "./experiment.ts";
import type { Stage } from "./question-lab.ts";
import { prompt, statement } from "./statement.ts";

/** One question, as a student answers it. It fires `work` when there is something to keep. */
class QuestionView extends ClassroomElement {
  static override properties = {
    attempt: { attribute: false },
    index: { attribute: false },
    drafts: { attribute: false },
    progress: { attribute: false },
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

  declare attempt: Attempt;
  declare index: number;
  declare drafts: Drafts;
  /** Why a part's text could not be read. */
  readonly #faults = new Map<number, string>();

  get #question(): Question {
    return this.attempt.version(this.index).template.question;
  }

  #changed(): void {
    this.dispatchEvent(new Event("work"));
    this.requestUpdate();
  }

  /** Before the solution can close them. Only `all` takes in those that were never saved. */
  #saveWritten(all: boolean): void {
    const { attempt, index } = this;
    for (const [at, { kind }] of this.#question.parts.entries()) {
      const typed = this.drafts[draftKey(index, at)];
      if (kind === "written" && typed && (all || attempt.answer(index, at)))
        attempt.respond(index, at, typed, this.numbers);
    }
  }

  #check(part: number): void {
    this.#saveWritten(false);
    const typed = this.drafts[draftKey(this.index, part)] ?? "";
    this.#faults.delete(part);
    try {
      if (!typed.trim()) this.#faults.set(part, this.say("verdict.blank"));
      this.attempt.respond(this.index, part, typed, this.numbers);
    } catch (error) {
      this.#faults.set(part, describeCause(error, this.language));
    }
    this.#changed();
  }

  #feedback(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index } = this;
    const verdict = attempt.verdict(index, at);
    const isWrong = !["right", "blank", "written"].includes(verdict);
    const left = attempt.isOpen(index, at) && isWrong ? attempt.triesLeft(index, at) : undefined;
    const key = attempt.isRevealed(index) && say.answer(part, attempt.version(index));
    const fault = this.#faults.get(at);
    const own = part.kind === "number" ? (attempt.version(index).values[part.asks] ?? 0) : 0;
    const isOtherRoot =
      verdict === "right" &&
      part.kind === "number" &&
      attempt.version(index).template.input(part.asks) &&
      Math.abs(Number(attempt.answer(index, at)?.[0]) - own) >
        Math.abs((2 * part.tolerance * own) / 100);
    return html`<p role="status" id="feedback-${at}">
      ${fault ? html`<span class="error">${fault}</span>` : verdict === "blank" ? nothing : html`<span class=${isWrong ? "error" : "right"}>${this.say(`verdict.${verdict}`)}</span>`}
      ${left ? this.say("student.triesLeft", { count: `${left}` }) : nothing}
      ${key ? html`<strong>${this.say("marks.key")}: ${richText(key)}</strong> ${isOtherRoot ? this.say("student.otherRoot") : nothing}` : nothing}
    </p>`;
  }

  #control(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index, drafts } = this;
    const version = attempt.version(index);
    const [response] = attempt.answer(index, at) ?? [];
    const isNumber = part.kind === "number" && typeof response === "number";
    const typed =
      drafts[draftKey(index, at)] ?? (isNumber ? this.numbers.full(response) : `${response ?? ""}`);
    const isClosed = !attempt.isOpen(index, at);
    const type = (event: Event): void => {
      drafts[draftKey(index, at)] = typedIn(event);
      this.#changed();
    };
    // Not `disabled`, which would drop the focus as a part closes.
    const check = html`<button aria-disabled=${isClosed}>${this.say(part.kind === "written" ? "student.save" : "student.check")}</button>`;
    if (part.kind === "written")
      return html`<textarea rows="4" maxlength=${LIMITS.writtenAnswer} aria-labelledby="prompt-${at}" ?readonly=${isClosed}
        .value=${typed} @input=${type}></textarea><div>${check}</div>`;
    if (part.kind === "choice")
      return html`<div role="radiogroup" aria-labelledby="prompt-${at}">${part.options.map(
        (
          option,
          value,
        ) => html`<label class="choice"><input type="radio" name="option" value=${value} ?disabled=${isClosed}
          .checked=${(isClosed ? `${response}` : typed) === `${value}`} @change=${type}><span>${richText(say.filled(option, version))}</span></label>`,
      )}</div><div>${check}</div>`;
    return html`<div class="row">
      <span aria-hidden="true">${richText(say.symbol(part.asks))} =</span>
      <input class="answer" autocomplete="off" spellcheck="false" aria-labelledby="prompt-${at} unit-${at}" aria-describedby="feedback-${at}"
        ?readonly=${isClosed} .value=${typed} @input=${type}>
      <span id="unit-${at}">${unitOf(version.template, part.asks)}</span> ${check}
    </div>`;
  }

  #part(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index } = this;
    const submit = (event: Event): void => {
      event.preventDefault();
      if (attempt.isOpen(index, at)) this.#check(at);
    };
    return html`<form class="stack part" @submit=${submit}>
      ${prompt(say, attempt, index, at)}
      ${this.#control(part, at, say)} ${this.#feedback(part, at, say)}
    </form>`;
  }

  protected override render(): TemplateResult {
    const { attempt, index } = this;
    const version = attempt.version(index);
    const { parts, experiment, solution } = this.#question;
    const say = new QuestionWords(version.template, this.language);
    const isRevealed = attempt.isRevealed(index);
    const stage: Stage = isRevealed ? "solution" : experiment ? "experiment" : "picture";
    const giveUp = (): void => {
      if (!confirm(this.say("student.giveUp.sure"))) return;
      this.#saveWritten(true);
      attempt.giveUp(index);
      this.#changed();
    };
    return html`<div class="question ${stage}">
      <div class="stack">
        <h2>${this.say("homework.question", { number: `${index + 1}` })}</h2>
        ${statement(say, attempt, index)}
      </div>
      <carom-experiment .version=${version} .stage=${stage} .language=${this.language}></carom-experiment>
      <div class="stack">
        ${parts.map((part, at) => this.#part(part, at, say))}
        ${solution === "finished" && !isRevealed ? html`<div class="small">${this.button("student.giveUp", giveUp)}</div>` : nothing}
      </div>
    </div>`;
  }
}

define("carom-question", QuestionView);
