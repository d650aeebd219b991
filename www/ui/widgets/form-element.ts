// What the forms of a step, a student and a teacher share: their look, their language and their small controls.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { type MessageKey, type Translate, translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { type NumberStyle, readersStyle } from "../../base/text/numbers.ts";
import { readNumber } from "../../base/text/read-number.ts";
import type { Unit } from "../../base/text/units.ts";
import { withinLimits } from "../../model/lab/drafts.ts";
import type { Limits } from "../../model/models/model.ts";
import { describeCause } from "../../model/quantities/explain.ts";
import { copyBeside, fileButton, typedIn } from "./controls.ts";
import { reactive, View } from "./element.ts";

export const givensStyles = css`
  .text { white-space: pre-line; overflow-wrap: anywhere; }
  .givens { display: grid; grid-template-columns: fit-content(60%) auto; gap: 0 1em; align-items: baseline; margin: 0.3em 0 0; }
  .givens dt { color: var(--muted); font-size: var(--text-small); }
  .givens dd { margin: 0; }
  .given { position: relative; clear: both; }
  .given .scrolls { max-height: 16em; }
  .given table { max-width: 34em; }
  .given :is(th, td) { text-align: end; }
  div.given img { float: none; width: min(100%, 34em); margin: 0; }
`;

const styles = css`
  h2 { font: 700 var(--text-title) / 1.2 var(--serif); overflow-wrap: anywhere; }
  .card { padding: var(--space-3); border: 1px solid var(--grid); border-radius: var(--radius-card); background: var(--background); }
  .two { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 23em), 1fr)); gap: var(--space-3); align-items: start; }
  label.field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.15em; }
  label.field > span { color: var(--muted); font-size: var(--text-small); }
  .ends { align-items: end; }
  .grow { flex: 1 1 12em; min-width: 0; }
  input.short { width: 5.2em; text-align: end; }
  :is(.card, p, [role="status"]):focus { outline: none; }
  textarea { width: 100%; resize: vertical; }
  .code { font-family: ui-monospace, monospace; font-size: var(--text-small); }
  .part { padding-top: var(--space-2); border-top: 1px solid var(--grid); }
  .right { color: var(--momentum); }
  .asking { flex: 100%; }
  .pushed { margin-inline-start: auto; }
  ul { margin: 0; padding-inline-start: 1.2em; }
  @media print { .screen { display: none; } }
`;

export interface NumberBox {
  label: string;
  /** Where several boxes have one label. */
  id?: string;
  value: number | undefined;
  unit?: Unit;
  limits?: Limits;
  /** Only screen readers get the label. */
  isBare?: boolean;
  apply(value: number): void;
  /** Present where a blank is allowed. */
  clear?(): void;
}

export class FormElement extends View {
  static override styles: CSSResultGroup = [givensStyles, styles];

  @reactive accessor language!: Language;
  /** The latest news, or why the last thing failed. */
  @reactive private accessor news: { text: string; isError: boolean } | undefined;
  /** The button whose question is open. */
  @reactive private accessor asking: MessageKey | undefined;
  /** Why the number in a box was refused, by its id. */
  readonly #refusals = new Map<string, string>();

  protected get say(): Translate {
    return translator(this.language);
  }

  protected get numbers(): NumberStyle {
    return readersStyle(this.language);
  }

  protected notify(text: string, isError = false): void {
    this.news = { text, isError };
  }

  protected get notice(): TemplateResult {
    const { text, isError } = this.news ?? {};
    return html`<p role="status" class=${text ? (isError ? "error" : "") : "visually-hidden"}>${text}</p>`;
  }

  /** Does something, draws again, and says why if it was refused. */
  protected async act(command: () => unknown): Promise<void> {
    this.news = undefined;
    try {
      await command();
    } catch (error) {
      this.notify(this.causeOf(error), true);
    }
    this.requestUpdate();
  }

  /** Why something was refused, in this form's language. */
  protected causeOf(error: unknown): string {
    return describeCause(error, this.language);
  }

  protected button(key: MessageKey, command: () => unknown, look = ""): TemplateResult {
    return html`<button type="button" data-key=${key} class=${look} @click=${() => this.act(command)}>${this.say(key)}</button>`;
  }

  /** A button that asks first. It does so in the page, since a sandboxed frame may open no dialog. */
  protected guardedButton(
    key: MessageKey,
    question: string,
    command: () => unknown,
    yes = key,
  ): TemplateResult {
    const setAsking = async (asking: MessageKey | undefined): Promise<void> => {
      this.asking = asking;
      const next = asking ? "[role=alertdialog] button:last-child" : `[data-key="${key}"]`;
      (await this.rendered(next))?.focus();
    };
    if (this.asking !== key) return this.button(key, () => setAsking(key), "small");
    const goAhead = (): unknown => Promise.all([setAsking(undefined), command()]);
    return html`<div class="callout row asking" role="alertdialog" aria-label=${question}>
      <p class="grow">${question}</p>
      ${this.button(yes, goAhead, "small")} ${this.button("work.cancel", () => setAsking(undefined), "small")}
    </div>`;
  }

  /** For a list to choose from: each value with its message. */
  protected options<const Value>(values: readonly Value[], keyOf: (value: Value) => MessageKey) {
    return values.map((value) => [value, this.say(keyOf(value))] as const);
  }

  protected field(label: string, control: unknown, look = ""): TemplateResult {
    return html`<label class="field ${look}"><span>${label}</span>${control}</label>`;
  }

  /** A number that is refused stays in its box, with the reason beside it. */
  protected numberBox(box: NumberBox): TemplateResult {
    const { label, id = label, value, unit, limits, isBare, apply, clear } = box;
    const enter = (event: Event): void => {
      const text = typedIn(event);
      try {
        if (clear && !text.trim()) clear();
        else apply(withinLimits(readNumber(text, this.numbers, unit), limits, this.numbers, label));
        this.#refusals.delete(id);
      } catch (error) {
        this.#refusals.set(id, this.causeOf(error));
      }
      this.requestUpdate();
    };
    const refusal = this.#refusals.get(id);
    const input = html`<input class="short" aria-label=${label} autocomplete="off" aria-invalid=${refusal !== undefined}
      .value=${value === undefined ? "" : this.numbers.full(value)} @change=${enter}>${refusal && html`<small class="error" role="alert">${refusal}</small>`}`;
    return isBare ? input : this.field(label, input);
  }

  /** A text to hand on, with a button that copies it. */
  protected copyable(label: string, text: string, rows = 1): TemplateResult {
    const copy = async (event: Event) => this.notify(this.say(await copyBeside(event)));
    return html`<div class="row ends">
      ${this.field(label, html`<textarea class="code" readonly rows=${rows} wrap=${rows > 1 ? "soft" : "off"} .value=${text}></textarea>`, "grow")}
      <button class="primary" @click=${copy}>${this.say("share.copy")}</button>
    </div>`;
  }

  protected fileButton(key: MessageKey, take: Parameters<typeof fileButton>[1], multiple = false) {
    return fileButton(this.say(key), (files) => this.act(() => take(files)), multiple);
  }
}
