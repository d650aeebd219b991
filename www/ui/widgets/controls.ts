// Small controls that several panels use.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { indices } from "../../base/maths/lists.ts";
import type { MessageKey, Translate } from "../../base/text/index.ts";
import { discColour } from "../../base/theme/palette.ts";
import type { Field } from "../../model/document/fields.ts";
import type { UndoStack } from "../../model/document/undo.ts";
import { MOST_DIGITS } from "../../model/format/names.ts";
import type { Setting } from "../../model/lab/drafts.ts";
import type { Lab } from "../../model/lab/lab.ts";
import type { Slider } from "../../model/models/model.ts";
import { type IconName, icon } from "./icons.ts";
import { numberField } from "./number-field.ts";
import { symbol } from "./rich-text.ts";

export const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

/** A refusal of what the button does is shown under the figure. */
export function button(lab: Lab, key: MessageKey, command: () => unknown): TemplateResult {
  return html`<button @click=${() => lab.attempt(command)}>${lab.words.translate(key)}</button>`;
}

export function iconButton(
  label: string,
  picture: IconName,
  onClick: (event: Event) => unknown,
  isDisabled = false,
): TemplateResult {
  // The second click of a double one would land on the bin of the next thing in the list.
  const click = (event: MouseEvent): unknown =>
    (picture !== "remove" || event.detail < 2) && onClick(event);
  return html`<button aria-label=${label} title=${label} aria-disabled=${isDisabled || nothing} @click=${click}>${icon(picture)}</button>`;
}

export function undoButtons(
  translate: Translate,
  stack: Pick<UndoStack<unknown>, "peek">,
  undo: (direction: 1 | -1) => unknown,
): TemplateResult {
  return html`${iconButton(translate("edit.undo"), "undo", () => undo(-1), !stack.peek(-1))}
    ${iconButton(translate("edit.redo"), "redo", () => undo(1), !stack.peek(1))}`;
}

/** Where there is little room, a stylesheet hides its words. */
export function wordedButton(
  label: string,
  picture: IconName,
  onClick: () => unknown,
  isOpen?: boolean,
): TemplateResult {
  return html`<button class="worded" aria-label=${label} title=${label} aria-expanded=${isOpen ?? nothing} @click=${onClick}>${icon(picture)} <span>${label}</span></button>`;
}

export function tickBox(
  label: string,
  isOn: boolean,
  apply: (isOn: boolean) => unknown,
  spokenName?: string,
): TemplateResult {
  return html`<label class="choice"><input type="checkbox" aria-label=${spokenName ?? nothing} .checked=${live(isOn)} @change=${() => apply(!isOn)}>${label}</label>`;
}

/** A refusal of what it does is shown under the figure. */
export function checkbox(lab: Lab, ...[label, isOn, apply]: Parameters<typeof tickBox>) {
  return tickBox(label, isOn, (isOn) => lab.attempt(() => apply(isOn)));
}

export function fileButton(
  label: string,
  take: (files: [File, ...File[]]) => unknown,
  multiple = false,
) {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const [first, ...rest] = input.files ?? [];
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    if (first) take([first, ...rest]);
  };
  const open = (event: Event): void =>
    ((event.target as Element).nextElementSibling as HTMLElement).click();
  return html`<button @click=${open}>${label}</button><input type="file" hidden ?multiple=${multiple} @change=${onChange}>`;
}

/** Whether it could: frames and plain http pages may have no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the text box beside a button, and leaves it selected. Returns what to tell the user. */
export async function copyBeside({ target }: Event): Promise<MessageKey> {
  const box = (target as Element).parentElement?.querySelector("textarea");
  box?.select();
  return (await copyText(box?.value ?? "")) ? "share.copied" : "share.copyByHand";
}

export function choice<Value extends string | number>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  apply: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) apply(option[0]);
  };
  return html`<select aria-label=${label} @change=${onChange}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** A list of things to do, which goes back to its label afterwards. */
export function menu(
  label: string,
  options: readonly (readonly [string, string])[],
  pick: (value: string) => void,
): TemplateResult {
  return choice(label, [["", label], ...options], "", (value) => value && pick(value));
}

/** With its label in sight. */
export function labelledChoice<Value extends string | number>(
  ...[label, ...rest]: Parameters<typeof choice<Value>>
): TemplateResult {
  return html`<label class="choice">${label} ${choice(label, ...rest)}</label>`;
}

const DIGIT_CHOICES = indices(MOST_DIGITS + 1).map((digits) => [digits, String(digits)] as const);

export function digitsChoice(lab: Lab): TemplateResult {
  const name = lab.words.translate("view.digits");
  return labelledChoice(name, DIGIT_CHOICES, lab.words.digits, (digits) => lab.present({ digits }));
}

export function polarChoice(lab: Lab): TemplateResult | typeof nothing {
  if (lab.words.isOnLine) return nothing;
  const { translate, isPolar } = lab.words;
  return checkbox(lab, translate("edit.polar"), isPolar, (isOn) =>
    lab.present({ polar: isOn || undefined }),
  );
}

/** A row of a `.sliders` grid. */
export function sliderRow(lab: Lab, slider: Slider, field: Field | Setting): TemplateResult {
  const { label, unit, step, logarithmic, limits } = slider;
  const { translate, numbers, epsilon } = lab.words;
  const sign = slider.symbol?.replace("ε", epsilon);
  const value = field.read(lab.doc) ?? slider.value;
  const name = [translate(label), sign?.replace("_", "")].filter(Boolean).join(" ");
  const travel = (number: number): number =>
    logarithmic ? Math.log10(Math.max(number, slider.min)) : number;
  const onInput = (event: Event): void => {
    const position = (event.target as HTMLInputElement).valueAsNumber;
    const moved = logarithmic ? Number((10 ** position).toPrecision(2)) : position;
    const to = limits?.whole ? Math.round(moved) : moved;
    lab.attempt(() =>
      "apply" in field ? field.apply(to) : lab.change(field.write(to), field.key),
    );
  };
  const share = (travel(value) - travel(slider.min)) / (travel(slider.max) - travel(slider.min));
  const look = `--share: ${share}; --fill: var(--${slider.body === undefined ? "accent" : discColour(slider.body)})`;
  return html`<div class="slider">
    <span aria-hidden="true">${translate(label)} ${sign && symbol(sign)}</span>
    <input type="range" aria-label=${name} aria-valuetext="${numbers.brief(value)} ${unit ?? ""}"
      min=${travel(slider.min)} max=${travel(slider.max)} step=${step} .value=${String(travel(value))} .style=${look}
      @input=${onInput} @change=${() => lab.undoStack.endGesture()}>
    ${numberField(lab, field, { name, suffix: unit })}
  </div>`;
}

/** A box of a `.fields` grid, under its symbol. Screen readers get `owner` and `word` as its name. */
export function symbolField(
  lab: Lab,
  field: Field,
  owner: string,
  name: string,
  look: { word?: string; placeholder?: string; isAnswer?: boolean } = {},
): TemplateResult {
  const { word = name.replace("_", ""), placeholder, isAnswer } = look;
  const caption = html`<span title=${word}>${symbol(name)} ${field.unit && `(${field.unit})`}</span>`;
  return numberField(lab, field, { name: `${owner} ${word}`, caption, placeholder, isAnswer });
}
