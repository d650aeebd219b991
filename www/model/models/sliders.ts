// Sliders that several lessons share.

import type { MessageKey } from "../../base/text/index.ts";
import type { Limits, Slider } from "./model.ts";

/** `m_2` belongs to the second disc. */
function ofDisc(symbol: string): Pick<Slider, "symbol" | "body"> {
  const digit = /_(\d)/.exec(symbol)?.[1];
  return { symbol, body: digit === undefined ? undefined : Number(digit) - 1 };
}

/** On a track a heavier disc is bigger, as a ball of the same stuff would be. */
export function radiusForMass(mass: number): number {
  return Number(Math.min(Math.max(0.4 * Math.cbrt(mass), 0.15), 1).toFixed(2));
}

export function restitutionSlider(value: number): Slider {
  return plainSlider("slider.restitution", "ε", value);
}

export function massSlider(symbol: string, value: number): Slider {
  const range = { min: 0.1, max: 10, step: 0.1 };
  return { label: "slider.mass", ...ofDisc(symbol), unit: "kg", value, ...range };
}

export function radiusSlider(symbol: string, value: number, max: number): Slider {
  const step = max / 50;
  return { label: "slider.radius", ...ofDisc(symbol), unit: "m", value, min: step, max, step };
}

export function velocitySlider(symbol: string, value: number, max: number): Slider {
  const range = { min: -max, max, step: 0.1 };
  return { label: "slider.velocity", ...ofDisc(symbol), unit: "m/s", value, ...range };
}

/** Of some things, from one up. */
export function wholeSlider(label: MessageKey, value: number, min: number, max: number): Slider {
  return { label, value, min, max, step: 1, limits: { min: 1, max, whole: true } };
}

export function heightSlider(value: number, min: number, max: number, limits: Limits): Slider {
  return { label: "slider.height", symbol: "h", unit: "m", value, min, max, step: 0.05, limits };
}

export function gravitySlider(): Slider {
  const range = { min: 0.5, max: 25, step: 0.01, limits: { min: 0 } };
  return { label: "slider.gravity", symbol: "g", unit: "m/s²", value: 9.81, ...range };
}

export function countSlider(value: number, min: number, max: number, step: number): Slider {
  const limits = { min: 2, max, whole: true };
  return { label: "slider.count", symbol: "N", value, min, max, step, limits };
}

/** The size of a gas. Far more discs can be typed than the slider reaches. */
export function gasSizeSlider(value: number): Slider {
  const { limits, ...slider } = countSlider(value, 50, 1000, 50);
  return { ...slider, limits: { ...limits, max: 50_000 }, secondary: true };
}

export function temperatureSlider(value: number): Slider {
  const range = { min: 0.2, max: 10, step: 0.1, limits: { above: 0 } };
  return { label: "slider.temperature", symbol: "kT", unit: "J", value, ...range };
}

export function speedSlider(
  symbol: string,
  value: number,
  min: number,
  max: number,
  step = 0.1,
): Slider {
  const range = { min, step, limits: { above: 0 } };
  return { ...velocitySlider(symbol, value, max), label: "slider.speed", ...range };
}

/** From 0 to 1, unless `rest` says otherwise. */
export function plainSlider(
  label: Slider["label"],
  symbol: string,
  value: number,
  rest?: Partial<Slider>,
): Slider {
  return { label, symbol, value, min: 0, max: 1, step: 0.01, ...rest };
}
