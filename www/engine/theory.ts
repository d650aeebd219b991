// Theory for the lessons' instruments. It is no part of the public API, and needs `init()` first.
import * as raw from "../../build/wasm/carom.js";
import type { VectorInput } from "./types.ts";

/** Equal discs in a box. */
export interface Gas {
  count: number;
  radius: number;
  mass: number;
  /** kT in joules. */
  temperature: number;
  /** The box's width and height. */
  size: VectorInput;
}

/** The share of the discs that Maxwell's distribution puts between two speeds. */
export function maxwellShare(
  { mass, temperature }: Pick<Gas, "mass" | "temperature">,
  from: number,
  to: number,
): number {
  const below = (speed: number): number => raw.maxwell_share_below(speed, mass, temperature);
  return below(to) - below(from);
}

/** In N/m: by the ideal gas law, and by Henderson's equation for hard discs. */
export function pressures(gas: Gas): { ideal: number; hardDiscs: number } {
  const state = [gas.count, gas.radius, gas.temperature, ...gas.size] as const;
  return { ideal: raw.ideal_pressure(...state), hardDiscs: raw.hard_disc_pressure(...state) };
}

export function normalDensity(value: number, mean: number, variance: number): number {
  return raw.normal_density(value - mean, variance);
}
