// What the printed givens lead to, where some of them are outcomes and so are rounded.
import type { Values } from "../format.ts";
import { altered, printedValue, type Twist, type Version } from "../version.ts";
import { type Route, Sensitivity } from "./sensitivity.ts";

/** Where each way of working leads, from the given outcomes as they were rounded. */
export function fromPrinted(version: Version, asked: string): number[] {
  const { template, values } = version;
  if (template.givenOutcomes.length === 0) return [];
  const error = (name: string): number => printedValue(version, name) - (values[name] ?? 0);
  const end = (route: Route): number =>
    Object.entries(route).reduce(
      (sum, [name, share]) => sum + share * error(name),
      values[asked] ?? 0,
    );
  return Sensitivity.of(version).routesTo(asked).map(end);
}

/** The problem as a student might have misread it. */
export interface Misreading {
  changes?: Values;
  twist?: Twist;
}

export interface Trial extends Misreading {
  input: string;
  answer: number;
  /** Each has the answer between its ends. */
  stretches: readonly (readonly [number, number])[];
}

/** Whether an input of about this value gives the printed outcomes. A problem may have two roots. */
export function fitsGivens(version: Version, trial: Trial): boolean {
  const { template } = version;
  const { input, answer, stretches, changes, twist } = trial;
  if (!template.input(input) || template.givenOutcomes.length === 0) return false;
  const run = (value: number): Version | undefined =>
    altered(version, { ...changes, [input]: value }, twist);
  return stretches.some((ends) => {
    const [low, high] = ends.map((end) => run(end) ?? run(answer));
    if (!low || !high) return false;
    const findings = template.givenOutcomes.map((name) => {
      const printed = printedValue(version, name);
      const [a = 0, b = 0] = [low.values[name], high.values[name]];
      const isAlike = [a, b].some((value) => template.rounded(value) === printed);
      const isJump = name.includes("angle") && Math.abs(a - b) > 180;
      return { crosses: (a - printed) * (b - printed) < 0 && !isJump, isAlike };
    });
    const isConsistent = findings.every(({ crosses, isAlike }) => crosses || isAlike);
    return isConsistent && findings.some(({ crosses }) => crosses);
  });
}
