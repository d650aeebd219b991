// What is asked of Carom alone: the cost of one collision, a step back, a million discs, and a long run.
import type { Scene } from "../../dist/carom.js";
import { energyChange, milliseconds, run, STEP, warmUp } from "./adapter.ts";
import { create, World, wasmBytes } from "./engines/carom.ts";
import { GAS_RADIUS, gas, gasSide, pour } from "./scenes.ts";

export const MILLION = 1_000_000;

/** Nanoseconds for a collision, over some two million, so that history's cost is included. */
export function measureCollisionCost(count: number): number {
  warmUp(create, gas(300));
  const world = new World(gas(count));
  world.advance(1);
  const before = world.totals().collisions;
  const time = milliseconds(() => {
    while (world.time < 1 + 500_000 / count) world.advance(STEP);
  });
  return (time * 1e6) / (world.totals().collisions - before);
}

/** Milliseconds for the slowest `previousCollision` among 300 discs, each at its best of three runs. */
export function measureStepBack(name: "gas" | "pour"): number {
  const [scene, interval] = name === "gas" ? [gas(300), 1] : [pour(300), 0.05];
  warmUp(create, scene);
  const runs = Array.from({ length: 3 }, () => {
    const world = new World(scene);
    return Array.from({ length: 60 }, (_, step) => {
      world.seek((step + 1) * interval);
      return milliseconds(() => world.previousCollision());
    });
  });
  const best = (step: number): number => Math.min(...runs.map((times) => times[step] as number));
  return Math.max(...Array.from({ length: 60 }, (_, step) => best(step)));
}

export interface MillionResult {
  buildMs: number;
  msPerSecond: number;
  builtBytes: number;
  runningBytes: number;
}

/** The discs come from a fill, or from a list whose text has to pass through wasm memory. */
export function measureMillion(source: "fill" | "list"): MillionResult {
  warmUp(create, gas(300));
  const side = gasSide(MILLION);
  const filled: Scene = {
    box: { min: [0, 0], max: [side, side] },
    bodies: [],
    fills: [{ count: MILLION, radius: GAS_RADIUS, temperature: 0.5 }],
  };
  const scene = source === "fill" ? filled : gas(MILLION);
  const start = performance.now();
  const world = new World(scene);
  // In case some of the building is put off until the first step.
  world.advance(1e-9);
  const buildMs = performance.now() - start;
  const builtBytes = wasmBytes();
  const seconds = 0.5;
  const msPerSecond = milliseconds(() => world.advance(seconds)) / seconds;
  return { buildMs, msPerSecond, builtBytes, runningBytes: wasmBytes() };
}

export interface HourResult {
  /** After each quarter of an hour. */
  bytes: number[];
  energyChange: number;
}

export function measureHour(): HourResult {
  const scene = gas(1000);
  const simulation = create(scene);
  const bytes = Array.from({ length: 4 }, () => {
    run(simulation, 900);
    return wasmBytes();
  });
  return { bytes, energyChange: energyChange(scene, simulation.state()) };
}
