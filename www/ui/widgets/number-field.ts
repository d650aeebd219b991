import { css, html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { unlessThrown } from "../../base/maths/failure.ts";
import { readingOf } from "../../base/text/read-number.ts";
import type { Field } from "../../model/document/fields.ts";
import type { Draft, Setting } from "../../model/lab/drafts.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { explain } from "../../model/quantities/explain.ts";
import { defineTag, LabElement, reactive } from "./element.ts";
import { undoDirection } from "./keys.ts";

/** A longer number is rounded until its box has the focus. */
const LONGEST_SHOWN = 10;

export interface FieldLook {
  /** Its whole name, for screen readers and for messages. */
  name: string;
  /** Shown above it. */
  caption?: unknown;
  /** In place of the value as it was typed. */
  text?: string;
  placeholder?: string;
  /** Its unit, shown inside the box. */
  suffix?: string;
  /** An answer is judged as soon as it is entered, so its box says beforehand how it reads the text. */
  isAnswer?: boolean;
}

/** A text box for a number. It shows the value in use, or else what was typed and why that is not. */
export class NumberField extends LabElement {
  // In a grid, the box takes one cell and a fault a whole row below.
  static override styles = css`
    :host { display: contents; }
    label { container-type: inline-size; display: block; position: relative; min-width: 0; }
    div > .suffix { position: absolute; right: 0.5em; bottom: 0.3em; color: var(--muted); white-space: nowrap; padding: 0; font-size: 0.8em; line-height: 2; pointer-events: none; }
    div { position: relative; height: 2em; }
    label > small { display: block; min-height: 1.4em; margin-top: 0.35em; color: var(--muted); font-size: 0.8em; line-height: 1.4; overflow-wrap: anywhere; }
    label > span { display: block; padding-bottom: 0.2em; color: var(--muted); font-size: 0.88em; white-space: nowrap; }
    label input[type="text"] {
      width: 100%;
      display: block;
      min-height: 0;
      height: 100%;
      padding: 0 calc(0.4em + var(--suffix, 0em)) 0 0.3em;
      text-align: end;
      /* A long number shrinks, since its exponent must not be cut off. */
      font-size: clamp(0.62em, (100cqi - 0.7em - var(--suffix, 0em)) / var(--length) * 1.72, 1em);
      text-overflow: ellipsis;
      font-variant-numeric: tabular-nums;
    }
    /* It takes the width of the row, and adds nothing to it. */
    p { grid-column: 1 / -1; width: 0; min-width: 100%; order: var(--fault-order, 1); font-size: 0.92em; }
  `;

  @reactive accessor field!: Field | Setting;
  @reactive accessor look!: FieldLook;
  /** From the focus or the first key until the text is entered, nothing else may rewrite it. */
  #isTyping = false;

  protected override onFrame(): void {}

  get #input(): HTMLInputElement {
    return this.renderRoot.querySelector("input") as HTMLInputElement;
  }

  /** A rounded value gets all its digits for editing, so that none is lost by it. */
  #text(isFocused: boolean): string {
    const { doc, drafts, words } = this.lab;
    const value = this.field.read(doc);
    const write = (known: number): string =>
      isFocused ? words.numbers.full(known) : words.numbers.given(known, LONGEST_SHOWN);
    return (
      drafts.of(this.field)?.text ?? this.look.text ?? (value === undefined ? "" : write(value))
    );
  }

  #fault({ error, value, isWaiting }: Draft): string {
    const { words } = this.lab;
    const cause = explain(error, words, { name: this.look.name, value });
    return `${cause} ${words.translate(isWaiting ? "number.waiting" : "number.notInUse")}`;
  }

  /** Nothing while the text cannot be read: the reason is given once it is entered. */
  get #reading(): string {
    const { numbers, translate } = this.lab.words;
    const text = this.#isTyping ? this.#input.value : this.#text(true);
    const reading = unlessThrown(() => readingOf(text, numbers, this.field.unit));
    return reading ? translate("number.reading", { reading }) : "";
  }

  protected override render(): TemplateResult {
    const { name, caption, placeholder, suffix, isAnswer } = this.look;
    const draft = this.lab.drafts.of(this.field);
    const text = this.#isTyping
      ? noChange
      : live(this.#text(Boolean(this.shadowRoot?.activeElement)));
    return html`<label .style=${suffix ? `--suffix: ${0.3 + 0.47 * suffix.length}em` : ""}>
        ${caption ? html`<span aria-hidden="true">${caption}</span>` : nothing}
        <div><input type="text" .style=${`--length: ${Math.max(1, this.#text(false).length)}`} autocomplete="off" spellcheck="false" aria-label=${name} placeholder=${placeholder ?? nothing}
          aria-invalid=${draft !== undefined} aria-describedby=${draft ? "fault" : isAnswer ? "reading" : nothing} .value=${text}
          @input=${this.#onInput} @change=${this.#enter} @keydown=${this.#onKey} @focus=${this.#onFocus} @blur=${this.#stopTyping}>
          ${suffix ? html`<span class="suffix" aria-hidden="true">${suffix}</span>` : nothing}</div>
        ${isAnswer ? html`<small id="reading">${this.#reading}</small>` : nothing}
      </label>
      ${draft ? html`<p id="fault" class="error" role="alert">${this.#fault(draft)}</p>` : nothing}`;
  }

  #onFocus(): void {
    this.#input.value = this.#text(true);
    this.#input.select();
    // A value that keeps changing, such as the time, would take the selection away.
    this.#isTyping = this.lab.playback.isPlaying;
  }

  #onInput(): void {
    this.#isTyping = true;
    if (this.look.isAnswer) this.requestUpdate();
  }

  #stopTyping(): void {
    this.#isTyping = false;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    // Undo belongs to the text while there is some to take back, and otherwise to the lab.
    if (undoDirection(event) && this.#isTyping) event.stopPropagation();
    if (event.key !== "Escape") return;
    this.lab.drafts.discard(this.field);
    this.#stopTyping();
  }

  async #enter(): Promise<void> {
    const text = this.#input.value;
    await this.lab.drafts.enter(this.field, text);
    if (this.#input.value === text) this.#stopTyping();
  }
}

defineTag("carom-number", NumberField);

export function numberField(lab: Lab, field: Field | Setting, look: FieldLook): TemplateResult {
  return html`<carom-number .lab=${lab} .field=${field} .look=${look}></carom-number>`;
}
