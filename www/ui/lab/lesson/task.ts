// What a step asks: each part with its box and its verdict, and the step's sliders.

import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { unlessThrown } from "../../../base/maths/failure.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { readingOf, withoutUncertainty } from "../../../base/text/read-number.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import { asUnit } from "../../../base/text/units.ts";
import type { Attempt } from "../../../model/activity/attempt.ts";
import { isChoice, isLive, isNumber, LIMITS, type Part } from "../../../model/activity/format.ts";
import { chosenIn, picked } from "../../../model/activity/parts/choice.ts";
import { isDoneInFigure, keyOf, kindOf } from "../../../model/activity/parts/index.ts";
import { readingFor } from "../../../model/activity/parts/number.ts";
import { isSlope, slopeUnit } from "../../../model/activity/parts/slope.ts";
import { QuestionWords } from "../../../model/activity/wording.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { showsOf } from "../../../model/lab/lesson-context.ts";
import type { Posing } from "../../../model/lab/posing.ts";
import { heatNow } from "../../../model/lab/steps.ts";
import { swappedMarks } from "../../../model/worded/givens.ts";
import { button, sliderRow, typedIn } from "../../widgets/controls.ts";
import { defineTag, reactive } from "../../widgets/element.ts";
import { FormElement } from "../../widgets/form-element.ts";
import { onEnter } from "../../widgets/keys.ts";
import { richText, withTerms } from "../../widgets/rich-text.ts";
import { prompt } from "./statement.ts";

function sliders(lab: Lab, posing: Posing, isLocked: boolean): unknown {
  const { attempt, index } = posing;
  const all = [...attempt.template(index).sliders];
  // An edit has taken the course's sliders away.
  if (!all[0] || !lab.shows("sliders") || (lab.doc.step && !lab.doc.parameters)) return nothing;
  const isHeld = isLocked || (posing.stage === attempt.stage(index) && !attempt.canSlide(index));
  const rows = all.map(([name, slider]) => sliderRow(lab, slider, posing.slider(name)));
  return html`<div class="sliders" ?inert=${isHeld}>${rows}</div>
    ${isHeld && posing.stage === "watch" ? html`<p class="hint">${lab.words.translate("step.slidersWait")}</p>` : nothing}`;
}

export function heater(lab: Lab): unknown {
  if (!showsOf(lab).includes("heater") || !lab.shows("sliders")) return nothing;
  return html`<div class="row">
    ${button(lab, "gas.heat", () => heatNow(lab, 2))} ${button(lab, "gas.cool", () => heatNow(lab, 0.5))}
  </div>`;
}

/** It fires `answer` when a try has been used or a text saved. */
export class Task extends FormElement {
  static override styles = css`
    .stack { gap: var(--space-1); }
    :host(.plain) .part { padding: 0; border: 0; }
    .part + .part { margin-top: var(--space-1); }
    .answer { width: 7.5em; }
    label.choice { padding: 0.15em 0; }
    [inert] { opacity: 0.55; }
    .reveal { border-color: transparent; background: none; color: var(--muted); font-weight: 400; text-decoration: underline; }
    .verdict:not(.said) { position: absolute; }
  `;

  @reactive accessor lab!: Lab;
  @reactive accessor isReadOnly!: boolean;
  /** Why a part's text could not be read. */
  readonly #faults = new Map<number, string>();

  /** It outlives a step's lab, so that the focus stays in its box. */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("lab")) this.lab.events.on("change", this.refresh, this.life);
  }

  protected override shouldUpdate(): boolean {
    this.language = this.lab.words.language;
    return this.isConnected && this.lab.posing !== undefined;
  }

  get #posing(): Posing {
    return this.lab.posing as Posing;
  }

  #isOpen(at: number): boolean {
    return !this.isReadOnly && this.#posing.attempt.isOpen(this.#posing.index, at);
  }

  async #answer(command: (attempt: Attempt) => void, at = 0): Promise<void> {
    const control = this.shadowRoot?.activeElement;
    this.#faults.delete(at);
    try {
      this.#posing.act(command);
      this.dispatchEvent(new Event("answer"));
    } catch (error) {
      this.#faults.set(at, this.causeOf(error));
    }
    this.requestUpdate();
    const reply = await this.rendered(`#feedback-${at}`);
    if (control && (!control.isConnected || control.matches(":disabled")))
      reply?.focus({ preventScroll: true });
    // On a phone, the reply may lie below the edge.
    reply?.scrollIntoView({ block: "nearest" });
  }

  #check(at: number): void {
    const { attempt, index } = this.#posing;
    if (!this.#isOpen(at)) return;
    void this.#answer(() => {
      const { sliders = [], parts } = this.#posing.question;
      const part = parts[at] as Part;
      const isRefused = sliders.some(({ name }) => this.lab.drafts.of(this.#posing.slider(name)));
      if (isDoneInFigure(part) && isRefused) throw new Refusal("step.refusedValue");
      attempt.check(index, at, this.numbers);
      const given = attempt.draft(index, at) ?? `${attempt.response(index, at) ?? ""}`;
      if (!given.trim()) throw new Refusal(kindOf(part).blank ?? "verdict.blank");
    }, at);
  }

  /** How the text in a box is read, or why it cannot be, before a try is spent on it. */
  #reading(part: Part, { template }: QuestionWords, unit: string, typed: string): string {
    const reading = unlessThrown(() =>
      isNumber(part)
        ? readingFor(template, part.asks, typed, this.numbers)
        : readingOf(withoutUncertainty(typed), this.numbers, asUnit(unit, true), { label: unit }),
    );
    if (reading) return this.say("number.reading", { reading });
    return typed.trim() && this.say("student.notRead");
  }

  #news(part: Part, at: number): MessageKey | undefined {
    const { attempt, index } = this.#posing;
    const verdict = attempt.latestVerdict(index, at);
    if (verdict === "blank") return undefined;
    if (verdict === "written" && attempt.isOpen(index, at)) return "student.savedDraft";
    if (verdict === "wrong" && kindOf(part).isChallenge) return "challenge.missed";
    const canTest = attempt.isPractice && isLive(this.#posing.question);
    if (verdict === "wrong" && canTest && !attempt.isRevealed(index)) return "step.wrong";
    return `verdict.${attempt.isCarried(index, at) ? "carried" : verdict}`;
  }

  #feedback(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index } = this.#posing;
    const [verdict, fault] = [attempt.latestVerdict(index, at), this.#faults.get(at)];
    const news = this.#news(part, at);
    const isWrong = !["right", "blank", "written"].includes(verdict);
    const left =
      this.#isOpen(at) && isWrong && !attempt.isPractice ? attempt.triesLeft(index, at) : 0;
    const isSpent = isWrong && attempt.triesLeft(index, at) <= 0;
    const isRevealed = attempt.isRevealed(index);
    const last =
      isDoneInFigure(part) && news ? attempt.answer(index, at)?.responses.at(-1) : undefined;
    const needsKey =
      isRevealed && (verdict !== "right" || !(attempt.isPractice || isDoneInFigure(part)));
    const key = needsKey && keyOf(part, say, attempt.version(index), attempt.response(index, at));
    const reason = (isRevealed || (attempt.isPractice && verdict === "right")) && part.reason;
    return html`<p role="status" id="feedback-${at}" tabindex="-1" class="verdict ${fault || news || key ? "said" : ""}">
      ${fault ? html`<span class="error">${fault}</span>` : news ? html`<strong class=${isWrong ? "error" : "right"}>${this.say(news)}</strong>` : nothing}
      ${last === undefined ? nothing : html`${richText(kindOf(part).said(part, last, say, attempt.version(index)))}.`}
      ${left ? this.say("student.triesLeft", { count: `${left}` }) : isSpent ? this.say("student.noTries") : nothing}
      ${key ? html`<strong>${richText(this.say.labelled(this.say("marks.key"), key))}</strong>${this.#isOtherRoot(part, at) ? ` ${this.say("student.otherRoot")}` : nothing}${reason ? "." : nothing}` : nothing}
      ${reason ? withTerms(say.filled(reason, attempt.version(index), true)) : nothing}
    </p>`;
  }

  #isOtherRoot(part: Part, at: number): boolean {
    const { attempt, index } = this.#posing;
    const { template, values } = attempt.version(index);
    if (!isNumber(part) || !template.input(part.asks) || attempt.verdict(index, at) !== "right")
      return false;
    const own = values[part.asks] ?? 0;
    const miss = Math.abs(Number(attempt.response(index, at)) - own);
    return !attempt.isCarried(index, at) && miss > Math.abs((2 * part.tolerance * own) / 100);
  }

  #box(part: Part, at: number, say: QuestionWords): TemplateResult {
    const { attempt, index } = this.#posing;
    const response = attempt.response(index, at);
    const isClosed = !this.#isOpen(at);
    // A closed box shows what was marked, whatever has been typed over it.
    const draft = isClosed && response !== undefined ? undefined : attempt.draft(index, at);
    const type = (text: string): void => {
      this.#faults.delete(at);
      this.#posing.act(() => attempt.type(index, at, text));
    };
    const onInput = (event: Event): void => type(typedIn(event));
    // Not `disabled`, which would drop the focus as a part closes.
    const check = (key: MessageKey = "student.check", press = () => this.#check(at)) =>
      html`<button aria-disabled=${isClosed} @click=${press}>${this.say(key)}</button>`;
    if (isChoice(part)) {
      const chosen = draft === undefined ? response : chosenIn(part, draft);
      const option = (text: string, value: number): TemplateResult =>
        html`<label class="choice"><input type="radio" name="option-${at}" value=${value} ?disabled=${isClosed}
          .checked=${live(chosen === value)} @change=${() => type(picked(part, value))}><span>${richText(say.filled(text, attempt.printed(index)))}</span></label>`;
      return html`<div role="radiogroup" aria-labelledby="prompt-${at}">${part.options.map(option)}</div><div class="row">${check()} ${this.#reveal(at)}</div>`;
    }
    if (isDoneInFigure(part)) {
      const again = (): void =>
        void (isClosed || this.#answer(() => attempt.dealAfresh(index), at));
      const isSpent = attempt.isDealtAfresh(index) && attempt.isTried(index);
      const label = kindOf(part).isChallenge ? "challenge.try" : undefined;
      return html`<div class="row">${isSpent ? check("challenge.again", again) : check(label)} ${this.#reveal(at)}</div>`;
    }
    if (!isNumber(part) && !isSlope(part)) {
      const isElsewhere = attempt.answer(index, at)?.responses.length === 0;
      return html`<textarea rows="4" maxlength=${LIMITS.writtenAnswer} aria-labelledby="prompt-${at}" ?readonly=${isClosed}
        placeholder=${isElsewhere ? this.say("site.textElsewhere") : nothing}
        .value=${live(draft ?? `${response ?? ""}`)} @input=${onInput}></textarea><div class="row">${check("student.save")} ${this.#reveal(at)}</div>`;
    }
    const typed =
      draft ??
      (typeof response === "number" || (response && !isNumber(part))
        ? this.numbers.full(Number.parseFloat(`${response}`))
        : swappedMarks(response ?? "", this.numbers));
    const asks = isNumber(part) ? part.asks : "";
    const [sign, unit] = isNumber(part)
      ? [say.symbol(asks), say.unit(asks)]
      : [this.say("trials.slope"), slopeUnit(part, say)];
    // A reading with no symbol goes by its whole title.
    const isShort = !/\p{L}{4}/u.test(sign) && !say.template.quantity(asks)?.ratioAt;
    // The description holds only what stays: a screen reader says all of it again at each change.
    return html`<div class="row">
      ${isShort ? html`<span aria-hidden="true"><bdi>${richText(sign)}</bdi> =</span>` : nothing}
      <input class="answer" autocomplete="off" spellcheck="false" maxlength=${LIMITS.name} aria-label=${this.say("step.answer")}
        aria-describedby="prompt-${at} unit-${at}" ?readonly=${isClosed} .value=${live(typed)} @input=${onInput}>
      <span id="unit-${at}">${unit}</span> ${check()} ${this.#reveal(at)}
      <span class="hint" aria-live="polite">${isClosed ? nothing : this.#reading(part, say, unit, typed)}</span>
    </div>`;
  }

  /** In practice the answer is at hand. For marks, asking for it ends the step. */
  #reveal(at?: number): unknown {
    const { attempt, index, question } = this.#posing;
    const giveUp = (): unknown => this.#answer(() => attempt.giveUp(index), at);
    const isOnOffer = question.parts[0] && !attempt.isRevealed(index) && !this.isReadOnly;
    if (!isOnOffer) return nothing;
    if (attempt.isPractice)
      return at === question.parts.length - 1 && !attempt.isDealtAfresh(index)
        ? this.button("step.reveal", giveUp, "small reveal")
        : nothing;
    if (at !== undefined || question.solution !== "finished") return nothing;
    return html`<div>${this.guardedButton("student.giveUp", this.say("student.giveUp.sure"), giveUp)}</div>`;
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { attempt, index, question } = this.#posing;
    const { restitutionSymbol } = lab.doc;
    const say = new QuestionWords(attempt.template(index), this.language, restitutionSymbol);
    // They stand by the part that is answered with them, or else after the first question.
    const place = Math.max(0, question.parts.findIndex(isDoneInFigure));
    const controls = keyed(lab, [sliders(lab, this.#posing, this.isReadOnly), heater(lab)]);
    const part = (part: Part, at: number): TemplateResult => {
      const enter = onEnter(() => this.#check(at));
      return html`<div class="stack part">
        ${prompt(say, attempt, index, at)} ${at === place ? controls : nothing}
        <div class="stack" data-answer @keydown=${enter}>${this.#box(part, at, say)}</div> ${this.#feedback(part, at, say)}
      </div>`;
    };
    return html`<div class="stack">${question.parts[0] ? question.parts.map(part) : controls} ${this.#reveal()}</div>`;
  }
}

defineTag("carom-task", Task);
