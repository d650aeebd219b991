import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { brokenLimit, type Limits } from "../../lessons/lesson.ts";
import { controlStyles } from "../control-styles.ts";
import { define } from "../panel.ts";
import type { Lab } from "../state/lab.ts";
import { messageOf } from "../state/work.ts";

export interface Field {
  /** Its whole name, for screen readers. */
  name: string;
  /** Shown above it. */
  caption?: unknown;
  value: number;
  /** Default: as few digits as the value needs. */
  text?: string;
  limits?: Limits;
  /** May throw or reject, with a message for the user. */
  apply(value: number): unknown;
}

/** The engine takes any time, gravity, position or velocity within these. */
const WIDEST_LIMITS: Limits = { min: -1e15, max: 1e15 };

/** All the digits of a number that someone typed, and a few of one that was computed. */
function digitsFor(value: number): number {
  return Number(value.toPrecision(10)) === value ? 10 : 4;
}

/** A text box for a number. What was typed stays, with the reason, until it is accepted. */
class NumberField extends LitElement {
  static override properties = {
    lab: { attribute: false },
    field: { attribute: false },
    typed: { state: true },
    fault: { state: true },
  };

  // In a grid, the box takes one cell and a fault a whole row below.
  static override styles = [
    controlStyles,
    css`
      :host { display: contents; }
      label { display: block; min-width: 0; }
      span { display: block; padding-bottom: 0.2em; color: var(--muted); font-size: 0.88em; white-space: nowrap; }
      label input[type="text"] {
        width: 100%;
        min-height: 1.75em;
        padding: 0 0.35em;
        text-align: end;
        text-overflow: ellipsis;
        font-variant-numeric: tabular-nums;
      }
      p { grid-column: 1 / -1; order: 1; font-size: 0.92em; }
    `,
  ];

  declare lab: Lab;
  declare field: Field;
  declare typed: string | undefined;
  declare fault: string | undefined;
  #runNumber = 0;

  protected override willUpdate(changes: PropertyValues<this>): void {
    const hasNewValue = changes.has("field") && changes.get("field")?.value !== this.field.value;
    const hasNewRun = this.#runNumber !== this.lab.runNumber;
    this.#runNumber = this.lab.runNumber;
    if ((hasNewValue || hasNewRun) && !this.shadowRoot?.activeElement) this.#revert();
  }

  protected override render(): TemplateResult {
    const { name, caption, value, text } = this.field;
    return html`<label>
        ${caption ? html`<span aria-hidden="true">${caption}</span>` : nothing}
        <input type="text" autocomplete="off" spellcheck="false" aria-label=${name}
          aria-invalid=${this.fault !== undefined} aria-describedby=${this.fault ? "fault" : nothing}
          .value=${live(this.typed ?? text ?? this.lab.numbers.compact(value, digitsFor(value)))}
          @input=${this.#onInput} @change=${this.#commit} @keydown=${this.#onKey} @focus=${this.#onFocus}>
      </label>
      ${this.fault ? html`<p id="fault" class="error" role="alert">${this.fault}</p>` : nothing}`;
  }

  #onFocus(event: FocusEvent): void {
    (event.target as HTMLInputElement).select();
  }

  #onInput(event: Event): void {
    this.typed = (event.target as HTMLInputElement).value;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#revert();
  }

  #revert(): void {
    this.typed = this.fault = undefined;
  }

  async #commit(event: Event): Promise<void> {
    this.#onInput(event);
    try {
      await this.field.apply(this.#read(this.typed ?? ""));
      this.#revert();
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #read(text: string): number {
    const { numbers, translate } = this.lab;
    const parsed = numbers.parse(text);
    if ("fault" in parsed) {
      throw new Error(
        translate(`number.${parsed.fault}`, { ...parsed, text: text.trim().slice(0, 30) }),
      );
    }
    const { name } = this.field;
    const limits = { ...WIDEST_LIMITS, ...this.field.limits };
    const broken = brokenLimit(parsed.value, limits);
    if (!broken) return parsed.value;
    throw new Error(
      translate(`number.${broken}`, { name, limit: numbers.brief(Number(limits[broken])) }),
    );
  }
}

define("carom-number", NumberField);

export function numberField(lab: Lab, field: Field): TemplateResult {
  return html`<carom-number .lab=${lab} .field=${field}></carom-number>`;
}
