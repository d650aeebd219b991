// Sliders that several lessons share.
import type { Limits, Slider } from "./lesson.ts";

// The engine's own limits, so that a typed number is refused in the reader's language.
export const MASS_LIMITS: Limits = { above: 0, min: 1e-30, max: 1e30 };
export const RADIUS_LIMITS: Limits = { above: 0, min: 1e-12, max: 1e12 };

export function restitutionSlider(value: number): Slider {
  const limits = { min: 0, max: 1 };
  return { label: "slider.restitution", symbol: "ε", value, min: 0, max: 1, step: 0.01, limits };
}

export function massSlider(symbol: string, value: number): Slider {
  const limits = MASS_LIMITS;
  return { label: "slider.mass", symbol, unit: "kg", value, min: 0.1, max: 10, step: 0.1, limits };
}

export function radiusSlider(symbol: string, value: number, max: number): Slider {
  const step = max / 50;
  const limits = RADIUS_LIMITS;
  return { label: "slider.radius", symbol, unit: "m", value, min: step, max, step, limits };
}

export function velocitySlider(symbol: string, value: number, max: number): Slider {
  return { label: "slider.velocity", symbol, unit: "m/s", value, min: -max, max, step: 0.1 };
}

export function heightSlider(value: number, min: number, max: number, limits: Limits): Slider {
  return { label: "slider.height", symbol: "h", unit: "m", value, min, max, step: 0.05, limits };
}

export function gravitySlider(): Slider {
  const range = { min: 0.5, max: 25, step: 0.01, limits: { min: 0 } };
  return { label: "slider.gravity", symbol: "g", unit: "m/s²", value: 9.81, ...range };
}
