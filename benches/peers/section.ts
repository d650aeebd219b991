// What the sections of a run share: their options, their results, and how they measure.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { EngineName } from "./adapter.ts";
import type { Tasks } from "./child.ts";
import type { ContestName } from "./games/contests.ts";

export interface Choice {
  engines: EngineName[];
  /** Of the elastic gas. */
  sizes: number[];
  /** Also runs the slow engines on the heavy scenes. */
  slow: boolean;
  /** Of the sections that race the peers. */
  scenes: ContestName[];
  /** Processor time in which to find a step that is fine enough, for each peer and scene. */
  searchSeconds: number;
}

export interface Target {
  work: string;
  target: string;
  measured: string;
  met: boolean;
}

export interface Findings {
  /** Rows of cells, headings first. */
  table: string[][];
  targets?: Target[];
  plot?: string;
}

export type Section = (choice: Choice) => Findings;

const CHILD = fileURLToPath(new URL("child.ts", import.meta.url));
const TIMEOUT_MS = 3_600_000;
/**
 * Processor time counts every thread, so compiling or collecting in the background would be charged
 * to whatever ran next. With these, wasm is optimised at its first call, and there is no background.
 */
const STEADY_FLAGS = ["--single-threaded", "--no-liftoff"];
const STEADY_TASKS: (keyof Tasks)[] = ["contest", "calls"];

/**
 * Measures in a process of its own, so that no engine pays for another's garbage. A failure is
 * printed and fails the run, but the other measurements go on.
 */
export function measure<Name extends keyof Tasks>(
  task: Name,
  ...args: Parameters<Tasks[Name]>
): Awaited<ReturnType<Tasks[Name]>> | undefined {
  const json = JSON.stringify(args);
  const start = performance.now();
  const flags = STEADY_TASKS.includes(task) ? STEADY_FLAGS : [];
  const child = spawnSync(process.execPath, [...flags, ...process.execArgv, CHILD, task, json], {
    encoding: "utf8",
    timeout: TIMEOUT_MS,
  });
  console.error(`  ${task} ${json} took ${figure((performance.now() - start) / 1000)} s`);
  // Peers may log as they start, so the result is the last line.
  const result = child.stdout?.split("\n").at(-1) as string;
  // JSON has null for NaN, and that would count as zero, which meets any limit.
  if (child.status === 0) return JSON.parse(result, (_, value) => value ?? Number.NaN);
  console.error(child.error?.message ?? child.stderr.replace(/^.{500,}$/gm, "…"));
  process.exitCode = 1;
  return undefined;
}

/** Three significant figures, or a dash for what was not measured. */
export function figure(value: number | undefined): string {
  if (value === undefined || Number.isNaN(value)) return "–";
  if (value !== 0 && Math.abs(value) < 1e-3) return value.toExponential(0).replace(/^-/, "−");
  return value.toLocaleString("en", { maximumSignificantDigits: 3 }).replace(/^-/, "−");
}

/** NaN if there are none, so that what was not measured meets no target. */
export const greatest = (values: number[]): number =>
  values.length > 0 ? Math.max(...values) : Number.NaN;
