// What the lessons with many discs share.
import type { ControlName } from "../setup/names.ts";
import type { Slider } from "./lesson.ts";

/** Tools for one collision at a time, which a crowd's thousands would swamp. */
export const SINGLE_COLLISION_CONTROLS: readonly ControlName[] = [
  "table",
  "inside",
  "backwards",
  "predict",
  "solution",
  "collisions",
];

export function countSlider(value: number, min: number, max: number, step: number): Slider {
  const limits = { min: 2, max, whole: true };
  return { label: "slider.count", symbol: "N", value, min, max, step, limits };
}

export function temperatureSlider(value: number): Slider {
  const range = { min: 0.2, max: 10, step: 0.1, limits: { above: 0 } };
  return { label: "slider.temperature", symbol: "kT", unit: "J", value, ...range };
}
