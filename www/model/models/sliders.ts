// Sliders that several lessons share.

import type { MessageKey } from "../../base/text/index.ts";
import type { Unit } from "../../base/text/units.ts";
import type { Limits, Slider } from "./model.ts";

/** `m_2` belongs to the second disc. */
function ofDisc(slider: Slider): Slider {
  const digit = /_(\d)/.exec(slider.symbol ?? "")?.[1];
  return digit ? { ...slider, body: Number(digit) - 1 } : slider;
}

/** On a track a heavier disc is bigger, as a ball of the same stuff would be. */
export function radiusForMass(mass: number): number {
  return Number(Math.min(Math.max(0.4 * Math.cbrt(mass), 0.15), 1).toFixed(2));
}

/** Its `travel` does not limit what can be typed. */
export function slider(
  label: MessageKey,
  symbol: string,
  unit: Unit | "",
  value: number,
  travel: readonly [min: number, max: number, step: number],
  limits?: Limits,
): Slider {
  const [min, max, step] = travel;
  return { label, symbol, unit: unit || undefined, value, min, max, step, limits };
}

export function fractionSlider(label: MessageKey, symbol: string, value: number): Slider {
  return slider(label, symbol, "", value, [0, 1, 0.01]);
}

export function restitutionSlider(value: number): Slider {
  return fractionSlider("slider.restitution", "ε", value);
}

export function massSlider(symbol: string, value: number): Slider {
  return ofDisc(slider("slider.mass", symbol, "kg", value, [0.1, 10, 0.1]));
}

export function radiusSlider(symbol: string, value: number, max: number): Slider {
  return ofDisc(slider("slider.radius", symbol, "m", value, [max / 50, max, max / 50]));
}

export function velocitySlider(symbol: string, value: number, max: number): Slider {
  return ofDisc(slider("slider.velocity", symbol, "m/s", value, [-max, max, 0.1]));
}

export function speedSlider(symbol: string, value: number, min: number, max: number, step = 0.1) {
  return ofDisc(slider("slider.speed", symbol, "m/s", value, [min, max, step], { above: 0 }));
}

/** Of some things, from one up. */
export function wholeSlider(label: MessageKey, value: number, min: number, max: number): Slider {
  return { label, value, min, max, step: 1, limits: { min: 1, max, whole: true } };
}

export function heightSlider(value: number, min: number, max: number, limits: Limits): Slider {
  return slider("slider.height", "h", "m", value, [min, max, 0.05], limits);
}

export function gravitySlider(): Slider {
  return slider("slider.gravity", "g", "m/s²", 9.81, [0.5, 25, 0.01], { min: 0 });
}

export function countSlider(value: number, min: number, max: number, step: number): Slider {
  return slider("slider.count", "N", "", value, [min, max, step], { min: 2, max, whole: true });
}

/** The size of a gas. Far more discs can be typed than the slider reaches. */
export function gasSizeSlider(value: number): Slider {
  const { limits, ...slider } = countSlider(value, 50, 1000, 50);
  return { ...slider, limits: { ...limits, max: 50_000 }, secondary: true };
}

export function temperatureSlider(value: number): Slider {
  return slider("slider.temperature", "kT", "J", value, [0.2, 10, 0.1], { above: 0 });
}
