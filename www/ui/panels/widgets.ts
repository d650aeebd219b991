// Small controls that several panels use.
import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { VectorInput } from "../../api/types.ts";
import type { Slider } from "../../lessons/lesson.ts";
import { MOST_DIGITS } from "../../setup/names.ts";
import { controlStyles } from "../control-styles.ts";
import { SessionElement } from "../panel.ts";
import { symbol } from "../rich-text.ts";
import type { Session } from "../session.ts";
import type { Lab } from "../state/lab.ts";
import { numberField } from "./number-field.ts";

const widgetStyles = css`
  .sliders { display: grid; grid-template-columns: max-content minmax(3em, 1fr) 5em max-content; gap: 0.15em 0.45em; }
  .slider { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center; }
  .slider input { width: 100%; height: 1.7em; margin: 0; }
  .unit { min-width: 1.7em; color: var(--muted); font-size: 0.92em; }
  .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(4.2em, 1fr)); gap: 0.25em 0.35em; align-items: end; }
  .results { font-size: 0.95em; }
  .results small { font-size: 0.88em; white-space: nowrap; }
  @container (width < 480px) or (720px <= width < 1200px) {
    /* Two vectors fill a narrow panel, so each row's name goes above them. */
    .paired, .paired :is(caption, thead, tbody) { display: block; }
    .paired tr { display: grid; grid-template-columns: 1fr 1fr; }
    .paired tbody th { grid-column: 1 / -1; padding-bottom: 0; }
    .paired thead td { display: none; }
    .paired td { padding: 0; }
  }
`;

/** A panel that works the lab, where those of study/ and share/ only read its session. */
export class LabElement extends SessionElement<Lab> {
  static override styles = [controlStyles, widgetStyles];
}

export function checkbox(
  lab: Lab,
  label: string,
  checked: boolean,
  apply: (checked: boolean) => unknown,
): TemplateResult {
  const onChange = (event: Event): void =>
    lab.attempt(() => apply((event.target as HTMLInputElement).checked));
  return html`<label class="choice"><input type="checkbox" .checked=${live(checked)} @change=${onChange}>${label}</label>`;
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

const DIGIT_CHOICES = Array.from(
  { length: MOST_DIGITS + 1 },
  (_, digits) => [digits, String(digits)] as const,
);

/** The contents of a label. */
export function digitsChoice(session: Session): TemplateResult {
  const name = session.translate("view.digits");
  return html`${name} ${choice(name, DIGIT_CHOICES, session.digits, (digits) => session.setDigits(digits))}`;
}

/** A row of a `.sliders` grid. `apply` gets a gesture while the slider is being moved. */
export function sliderRow(
  lab: Lab,
  slider: Slider,
  value: number,
  apply: (value: number, gesture?: string) => unknown,
): TemplateResult {
  const { label, unit, step, logarithmic, limits } = slider;
  const name = [lab.translate(label), slider.symbol?.replace("_", "")].filter(Boolean).join(" ");
  const travel = (number: number): number =>
    logarithmic ? Math.log10(Math.max(number, slider.min)) : number;
  const onInput = (event: Event): void => {
    const position = (event.target as HTMLInputElement).valueAsNumber;
    const moved = logarithmic ? Number((10 ** position).toPrecision(2)) : position;
    lab.attempt(() => apply(limits?.whole ? Math.round(moved) : moved, name));
  };
  return html`<div class="slider">
    <span aria-hidden="true">${lab.translate(label)} ${slider.symbol && symbol(slider.symbol)}</span>
    <input type="range" aria-label=${name} aria-valuetext="${lab.numbers.brief(value)} ${unit ?? ""}"
      min=${travel(slider.min)} max=${travel(slider.max)} step=${step} .value=${String(travel(value))}
      @input=${onInput} @change=${() => lab.undoStack.endGesture()}>
    ${numberField(lab, { name, value, limits, apply })}
    <span class="unit" aria-hidden="true">${unit}</span>
  </div>`;
}

export interface VectorField {
  /** Names the vector for screen readers. */
  owner: string;
  symbols: readonly string[];
  unit: string;
  value: VectorInput;
  apply(value: VectorInput): unknown;
}

/** A box for each component that has a symbol. */
export function vectorFields(
  lab: Lab,
  { owner, symbols, unit, value, apply }: VectorField,
): TemplateResult[] {
  return symbols.map((name, axis) =>
    numberField(lab, {
      name: `${owner} ${name.replace("_", "")}`,
      caption: html`${symbol(name)} (${unit})`,
      value: value[axis] ?? 0,
      apply: (part) => apply(axis === 0 ? [part, value[1]] : [value[0], part]),
    }),
  );
}
