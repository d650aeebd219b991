// How the printed givens fix an answer, found by nudging each input that is not printed.
import { cached, memo } from "../../../base/maths/memo.ts";
import { shortestTurn } from "../../../base/maths/vector.ts";
import { isRestitution } from "../../document/fields.ts";
import { altered, type Version } from "../version.ts";

const NUDGE = 1e-3;
/** An input that moves the answer by less than this share, when it doubles, does not matter. */
const NEGLIGIBLE = 0.01;
/** A finite change of an input counts if it moves the answer by this share. */
const MOVED = 0.002;
/** With more given outcomes, the others are used only all together. */
const MOST_COMBINED = 4;

/** A way to the answer: how far it moves for a unit of error in each given outcome. */
export type Route = Readonly<Record<string, number>>;

/** What a quantity is measured against: its own size, or if that is zero, the largest of its unit. */
function scaleOf({ template, values }: Version, name: string): number {
  const unit = template.input(name)?.field.unit;
  const alike = template.inputs.filter(({ field }) => field.unit === unit);
  const sizes = alike.map((input) => Math.abs(values[input.name] ?? 0));
  return Math.abs(values[name] ?? 0) || Math.max(...sizes) || 1;
}

const dot = (a: readonly number[], b: readonly number[], count: number): number =>
  a.slice(0, count).reduce((sum, part, index) => sum + part * (b[index] ?? 0), 0);

/** Whether a quantity is so different in another run that what was changed must be known. */
export function movesAnswer(version: Version, other: Version | undefined, name: string): boolean {
  const [value = 0, changed = value] = [version.values[name], other?.values[name]];
  const size = /angle|deflection/.test(name) ? 90 : Math.abs(value) || version.course.stakeOf(name);
  return Math.abs(changed - value) > MOVED * size;
}

export class Sensitivity {
  static readonly of = memo((version: Version) => new Sensitivity(version));
  readonly #version: Version;
  readonly #unprinted: string[];
  readonly #nudged = new Map<string, readonly [Version, Version]>();

  private constructor(version: Version) {
    const { inputs, given } = version.template;
    this.#version = version;
    this.#unprinted = inputs.map(({ name }) => name).filter((name) => !given.includes(name));
  }

  /** The inputs that change an answer by more than the givens reveal. */
  missingFor(asked: string): string[] {
    const { missing } = this.#solve(asked, this.#version.template.givenOutcomes, this.#unprinted);
    return this.#unprinted.filter(
      (name) => missing.includes(name) || this.#mattersAfar(name, asked),
    );
  }

  /** An answer may be flat in a coefficient just here, as at ε = 1, or with friction enough to grip. */
  #mattersAfar(input: string, asked: string): boolean {
    const version = this.#version;
    const { template, values } = version;
    if (template.input(input)?.field.unit || input === asked) return false;
    const value = values[input] ?? 0;
    return (value ? [0.5 * value, 0] : [0.5]).some((to) => {
      const other = altered(version, { [input]: to });
      const shows = (name: string): boolean => movesAnswer(version, other, name);
      return shows(asked) && !template.givenOutcomes.some(shows);
    });
  }

  /** Students use any givens that suffice, and often momentum alone, with no restitution. */
  routesTo(asked: string): Route[] {
    const { inputs, given } = this.#version.template;
    const outcomes = this.#version.template.givenOutcomes;
    const subsets = outcomes
      .slice(0, MOST_COMBINED)
      .reduce<string[][]>((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]]);
    const restitutions = inputs
      .filter(({ name, field }) => given.includes(name) && isRestitution(field))
      .map(({ name }) => name);
    return [...subsets.slice(1), outcomes]
      .flatMap((used) => [
        this.#solve(asked, used, this.#unprinted),
        this.#solve(asked, used, [...this.#unprinted, ...restitutions]),
      ])
      .flatMap(({ missing, route }) => (missing.length === 0 ? [route] : []));
  }

  /** By how much a quantity changes when an input changes by its own size. */
  #slope(name: string, input: string): number {
    const version = this.#version;
    const [value, scale] = [version.values[input] ?? 0, scaleOf(version, input)];
    const nudge = (sign: number): Version =>
      altered(version, { [input]: value + sign * NUDGE * scale }) ?? version;
    const [low, high] = cached(this.#nudged, input, () => [nudge(-1), nudge(1)] as const);
    const change = (of: string): number => (high.values[of] ?? 0) - (low.values[of] ?? 0);
    // A direction jumps by 360° at the back.
    const moved = name.includes("angle") ? shortestTurn(change(name)) : change(name);
    return (scale * moved) / change(input) || 0;
  }

  /** Takes from the answer's slopes all that the outcomes' slopes explain, by Gram–Schmidt. */
  #solve(asked: string, outcomes: readonly string[], free: readonly string[]) {
    const count = free.length;
    // After its slopes, a row counts how much of each outcome has gone into it.
    const rowOf = (name: string): number[] => [
      ...free.map((input) => this.#slope(name, input)),
      ...outcomes.map((outcome) => Number(outcome === name)),
    ];
    const basis: number[][] = [];
    const reduced = (row: number[]): number[] =>
      basis.reduce((rest, other) => {
        const share = dot(rest, other, count) / dot(other, other, count);
        return rest.map((part, index) => part - share * (other[index] ?? 0));
      }, row);
    const { values } = this.#version;
    const sizeOf = (name: string, row: number[]): number =>
      Math.abs(values[name] ?? 0) || Math.sqrt(dot(row, row, count));
    for (const name of outcomes) {
      const row = rowOf(name);
      const rest = reduced(row);
      if (Math.sqrt(dot(rest, rest, count)) > NUDGE * sizeOf(name, row)) basis.push(rest);
    }
    const row = rowOf(asked);
    const rest = reduced(row);
    const matters = (_: string, index: number): boolean =>
      Math.abs(rest[index] ?? 0) > NEGLIGIBLE * sizeOf(asked, row);
    const shares = outcomes.map((name, index) => [name, -(rest[count + index] ?? 0)]);
    return { missing: free.filter(matters), route: Object.fromEntries(shares) as Route };
  }
}
