// What earlier releases stored under other names. Each reader applies these, so nothing else meets them.

import { amended } from "../../base/maths/lists.ts";
import type { Setup } from "./setup.ts";

const KINDS_RENAMED: Readonly<Record<string, string>> = { m: "mass", deflection: "turn" };
const OF_THE_MOMENT: Readonly<Record<string, string>> = {
  clock: "clock@now",
  kinetic: "K@now",
  collisions: "collisions@now",
  pressure: "pressure@now",
};

/** Release 0.1.0 named the lab's quantities `v.0.x` or `slider.m1`, and homework's `v1x@1` or `m1`. */
function quantityNow(name: string, isSlider: (name: string) => boolean): string {
  if (name.includes("@") || isSlider(name)) return name;
  if (Object.hasOwn(OF_THE_MOMENT, name)) return OF_THE_MOMENT[name] as string;
  if (["restitution", "impulse", "time"].includes(name)) return `${name}@impact`;
  const [kind = "", owner, part = ""] = name.split(".");
  if (owner === undefined || kind === "slider") return owner ?? name;
  const disc = owner === "all" ? part && "-" : Number(owner) + 1;
  return `${KINDS_RENAMED[kind] ?? kind}${disc}${part}@impact`;
}

export function withNamesOfToday(setup: Setup): Setup {
  const { trials, trialAxes, unknown } = setup;
  // A trial of today has some name with a moment, and may have a slider called `restitution`.
  const isOfToday =
    !trials?.[0] || trials.some((trial) => Object.keys(trial).some((name) => name.includes("@")));
  const rename = (name: string): string =>
    quantityNow(name, (each) => isOfToday && !each.includes("."));
  const renamed = <Value>(
    record: Readonly<Record<string, Value>>,
    change: (entry: [string, Value]) => [string, Value],
  ) => Object.fromEntries(Object.entries(record).map(change));
  return amended(setup, {
    trials: trials?.map((trial) => renamed(trial, ([name, value]) => [rename(name), value])),
    trialAxes: trialAxes && renamed(trialAxes, ([axis, name]) => [axis, name && rename(name)]),
    unknown: unknown?.outcome
      ? { ...unknown, outcome: quantityNow(unknown.outcome, () => false) }
      : unknown,
  });
}
