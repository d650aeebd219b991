// The trials as columns: recorded, typed and worked out, each with its uncertainties.

import { numberOf } from "../../base/algebra/expression.ts";
import { unlessThrown } from "../../base/maths/failure.ts";
import { cached } from "../../base/maths/memo.ts";
import { meanWithError, propagate } from "../../base/maths/statistics.ts";
import { Formula } from "../../base/text/formula.ts";
import { NumberStyle } from "../../base/text/numbers.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { plainSpelling } from "../../base/text/spelling.ts";
import type { OwnColumn, Setup, TrialTable } from "../format/setup.ts";
import type { Heading } from "./headings.ts";

/** A trial that has this was typed in. Its value tells it from others. */
export const TYPED = "typed";
export const LONGEST_FORMULA = 100;
const GAP = /\{([^{}]+)\}/g;
const WITH_POINTS = new NumberStyle("en");

type Trials = NonNullable<Setup["trials"]>;

export interface TrialColumn extends Heading {
  name: string;
  values: (number | undefined)[];
  /** Standard uncertainties. Zero where there is none. */
  errors: number[];
  own?: OwnColumn;
}

export const nameOfOwn = ({ id }: OwnColumn): string => `own-${id}`;

/** A trial that was measured has each quantity's uncertainty under this name. */
export const errorName = (name: string): string => `±${name}`;

const namesUsed = (formula = ""): string[] =>
  [...formula.matchAll(GAP)].map(([, name = ""]) => name);

/** It gives NaN where it cannot be worked out. */
type Compiled = (valueFor: (name: string) => number | undefined) => number;

/** Throws a `Refusal` at a formula that could be meant in two ways. */
function compile(formula: string): Compiled {
  const names = new Map<string, string>();
  const text = formula.replace(GAP, (_, name) => {
    const letter = `q${names.size}`;
    names.set(letter, name);
    return `(${letter})`;
  });
  const reader = new Formula(text, WITH_POINTS, true);
  const tree = reader.sum();
  if (reader.rest.trim()) return () => NaN;
  return (valueFor) =>
    numberOf(tree, (letter) => {
      const name = names.get(letter);
      return name ? valueFor(name) : undefined;
    });
}

/** `describe` gives nothing for a name that must not be shown. A formula can use the columns before it. */
export function trialColumns(
  trials: Trials,
  { columns = [], own = [] }: TrialTable = {},
  describe: (name: string) => (Heading & { error?: number }) | undefined,
): TrialColumn[] {
  const recorded = (name: string, error = 0) => ({
    name,
    values: trials.map((trial) => trial[name]),
    errors: trials.map((trial) => trial[errorName(name)] ?? error),
  });
  const used = own.flatMap(({ formula }) => namesUsed(formula));
  const all = [...new Set([...columns, ...trials.flatMap(Object.keys), ...used])].flatMap(
    (name): TrialColumn[] => {
      const heading = describe(name);
      return heading ? [{ ...heading, ...recorded(name, heading.error) }] : [];
    },
  );
  // Its sources are kept apart to the end, so that one used twice is not taken for two.
  const formulas = new Map<string, { compiled?: Compiled; roots: string[] }>();
  for (const column of own) {
    const { symbol, unit = "", formula, uncertainty } = column;
    const name = nameOfOwn(column);
    const heading = { symbol, unit, title: symbol, isGiven: false, own: column };
    const roots = namesUsed(formula).flatMap((inner) => formulas.get(inner)?.roots ?? inner);
    const sources = all.filter((source) => roots.includes(source.name));
    if (formula)
      formulas.set(name, {
        compiled: unlessThrown(() => compile(formula)),
        roots: sources.map((source) => source.name),
      });
    const estimates = trials.map((_, row) => {
      const inputs = sources.map(({ values, errors }) => ({
        value: values[row] ?? NaN,
        uncertainty: errors[row] ?? 0,
      }));
      const compute = (values: readonly number[]): number => {
        const known = new Map(sources.map((source, at) => [source.name, values[at]]));
        for (const [each, { compiled }] of formulas)
          known.set(
            each,
            compiled?.((inner) => known.get(inner)),
          );
        return known.get(name) ?? NaN;
      };
      const estimate = unlessThrown(() => propagate(inputs, compute));
      return Number.isFinite(estimate?.value) ? estimate : undefined;
    });
    const computed = {
      values: estimates.map((each) => each?.value),
      errors: estimates.map((each) => each?.uncertainty || 0),
    };
    all.push({ ...heading, ...recorded(name, uncertainty), ...(formula && computed) });
  }
  return all;
}

/** As it is typed in a formula. */
export const typedSymbol = ({ symbol }: Heading): string =>
  symbol.replace("_", "").replaceAll(" ", "");

/** For a keyboard that has no Greek. */
const folded = (text: string): string =>
  text
    .replace(/_|\s/g, "")
    .replace(/[Δ∆]/g, "d")
    .replace(/ε/g, "e")
    .replace(/Σ/g, "S")
    .replace(/[′’]/g, "'");

/** A typed formula, with the columns' names in place of their symbols. Throws a `Refusal` that says what is wrong. */
export function readFormula(typed: string, columns: readonly TrialColumn[]): string {
  const own = columns.map((column) => [folded(column.symbol), column.name] as const);
  // On a line, u1x will do for u1, unless it could be u1 times x.
  const withAxis = own.some(([symbol]) => symbol[0] === "x")
    ? []
    : own.flatMap(([symbol, name]) => (name.includes("x@") ? [[`${symbol}x`, name] as const] : []));
  const symbols = [...own, ...withAxis].sort(([a], [b]) => b.length - a.length);
  const refuse = (): never => {
    const known = columns.slice(0, 12).map(typedSymbol).join(", ");
    throw new Refusal("trials.badFormula", { text: typed.slice(0, 40), known });
  };
  const names: string[] = [];
  let [rest, text] = [folded(typed.slice(0, LONGEST_FORMULA + 1).replace(/^\s*=/, "")), ""];
  while (rest) {
    const [plain = ""] =
      /^([\d.,]+(e[+-]?\d+)?|sqrt|sin|cos|tan|pi|π|[^\p{L}|])/iu.exec(rest) ?? [];
    const [word = ""] = /^\p{L}+'?/u.exec(rest) ?? [];
    // Δt will do for the only symbol that begins so.
    const begun = own.filter(([symbol]) => word && symbol.startsWith(word));
    const whole = symbols.find(
      ([symbol]) => /^\D/.test(symbol) && rest.startsWith(symbol) && symbol.length > plain.length,
    );
    const [symbol, name] =
      whole ??
      (plain
        ? [plain]
        : begun.length === 1 && !/^\d/.test(rest.slice(word.length))
          ? [word, begun[0]?.[1]]
          : refuse());
    if (name) names.push(name);
    text += name ? "(#)" : symbol.replace(",", ".");
    rest = rest.slice(symbol.length);
  }
  const formula = plainSpelling(text).replace(/\(#\)/g, () => `{${names.shift()}}`);
  if (typed.length > LONGEST_FORMULA || formula.length > 2 * LONGEST_FORMULA)
    throw new Refusal("trials.longFormula");
  // It is a formula if any of these give it a value: small and large ones, rising and falling.
  const [compiled, places] = [compile(formula), new Map<string, number>()];
  const isSum = (base: number): boolean =>
    Number.isFinite(
      compiled((name) => base ** Math.sqrt(cached(places, name, () => places.size + 1))),
    );
  return [0.3, 3, 1e4].some(isSum) ? formula : refuse();
}

export function writeFormula(formula: string, columns: readonly TrialColumn[]): string {
  return formula.replace(GAP, (_, name) => {
    const column = columns.find((each) => each.name === name);
    return column ? typedSymbol(column) : "?";
  });
}

/** Trials that agree in these `settings` become one row: their mean, with its standard error. */
export function withMeans(
  columns: readonly TrialColumn[],
  settings: readonly TrialColumn[],
): { columns: TrialColumn[]; counts: number[] } {
  const groups = new Map<string, number[]>();
  for (const row of columns[0]?.values.keys() ?? [])
    cached(groups, settings.map(({ values }) => values[row]).join(), (): number[] => []).push(row);
  const averaged = (column: TrialColumn): TrialColumn => {
    const means = [...groups.values()].map((rows) => {
      const values = rows.flatMap((row) => column.values[row] ?? []);
      const [first = 0] = rows;
      const { value, uncertainty } = meanWithError(values);
      if (new Set(values).size > 1) return { value, error: uncertainty };
      return { value: values[0], error: column.errors[first] ?? 0 };
    });
    return {
      ...column,
      values: means.map(({ value }) => value),
      errors: means.map(({ error }) => error),
    };
  };
  return {
    columns: columns.map(averaged),
    counts: [...groups.values()].map(({ length }) => length),
  };
}

/** The rows that have both, in the order of x. */
export function pointsOf(x: TrialColumn, y: TrialColumn) {
  const rows = [...x.values.keys()]
    .filter((row) => x.values[row] !== undefined && y.values[row] !== undefined)
    .sort((a, b) => Number(x.values[a]) - Number(x.values[b]));
  const [xs = [], ys = [], xErrors = [], yErrors = []] = [
    x.values,
    y.values,
    x.errors,
    y.errors,
  ].map((list) => rows.map((row) => list[row] ?? 0));
  return { xs, ys, xErrors, yErrors };
}
