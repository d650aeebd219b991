// A first guess at what each column of a table holds.

import type { Block } from "../../base/files/read-table.ts";
import { fitPowers, qualityOf } from "../../base/maths/fit.ts";
import { amended, indices, neighbours } from "../../base/maths/lists.ts";
import { TABLE } from "../../base/tasks/limits.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { isUnit } from "../../base/text/units.ts";
import { type ColumnRole, LONGEST_TEXT } from "../format/names.ts";
import type { DataColumn } from "../format/setup.ts";
import { type Heading, isHeading, readHeading } from "./headings.ts";

export const FRAMES = "frames";
/** Of a column with no heading, so many rows tell what it is. */
const ROWS_SAMPLED = 400;
const TRIAL = /^(trial|run|versuch|ensayo)\W*(n[or]\.?)?$/i;
const MASS = /[([]k?g[)\]]/;

type Guess = Heading & { heading: string; values: number[] };

/** For each column: its heading with its unit, and the name that stands over it. */
function headingsOf({ titles, columns, units }: Block): [heading: string, over: string][] {
  const isFull = (row: readonly string[]): boolean => row.filter(Boolean).length > 1;
  const isOfUnits = (row: readonly string[]): boolean =>
    row.every((cell) => !cell || (cell !== "t" && isUnit(cell.replace(/[[\]]/g, ""))));
  const unitRow = titles.slice(1).findLast((row) => isFull(row) && isOfUnits(row));
  const rows = titles.filter((row) => row !== unitRow);
  // Logger Pro has a row of long names, and then one of letters.
  const headed = rows.findLastIndex((row, at) => isHeading(row) && !isHeading(rows[at - 1] ?? []));
  const last = rows.at(-1) ?? [];
  const at = headed < 0 && isFull(last) && last.length >= columns.length ? rows.length - 1 : headed;
  const width = Math.min(Math.max(columns.length, rows[at]?.length ?? 0), TABLE.columns);
  return indices(width).map((column) => {
    const unit = unitRow?.[column]?.replace(/[()[\]]/g, "") || units[column];
    const over = rows[at - 1]?.slice(0, column + 1).findLast(Boolean);
    return [`${rows[at]?.[column] ?? ""}${unit ? ` (${unit})` : ""}`.trim(), over ?? ""];
  });
}

const sampleOf = ({ values }: Guess): number[] => values.slice(0, ROWS_SAMPLED);

/** Whether it rises in even steps, as times do. */
function isClock(guess: Guess): boolean {
  const steps = neighbours(sampleOf(guess).filter(Number.isFinite)).map(([a, b]) => b - a);
  const [usual = 0] = steps.slice(steps.length >> 1);
  return steps.filter((step) => Math.abs(step - usual) < 0.35 * usual).length > 0.9 * steps.length;
}

/** Whether one column is the rate at which another changes. */
function isRateOf(rate: Guess, { values }: Guess): boolean {
  const pairs = sampleOf(rate)
    .map((value, at) => [(values[at + 1] ?? NaN) - (values[at - 1] ?? NaN), value] as const)
    .filter((pair) => pair.every(Number.isFinite));
  const [changes, rates] = [pairs.map(([change]) => change), pairs.map(([, value]) => value)];
  const fit = fitPowers(changes, rates, [1]);
  return fit !== undefined && qualityOf(fit, rates) > 0.9;
}

/** Where headings do not tell: the clock is the time, and the rest are positions. */
function fillIn(guesses: readonly Guess[]): void {
  const has = (...quantities: string[]): boolean =>
    guesses.some(({ quantity = "" }) => quantities.includes(quantity));
  const unknown = (): Guess[] => guesses.filter(({ quantity }) => !quantity);
  const [first, second] = unknown();
  const isCount =
    first && sampleOf(first).every((value, at) => value === at + (first.values[0] ? 1 : 0));
  if (isCount && second && (has("time") || isClock(second))) first.quantity = "other";
  const [clock] = unknown();
  if (!has("time", "frame") && clock && isClock(clock))
    clock.quantity = isCount && clock === first ? "frame" : "time";
  if (has("position", "velocity")) return;
  const places = unknown().filter(
    (guess, at, all) => !(at && isRateOf(guess, all[at - 1] as Guess)),
  );
  const isPlane = places.length === 4 && places.every(({ body }) => !body);
  for (const [at, guess] of places.entries()) {
    guess.quantity = "position";
    guess.body ||= `${(isPlane ? at >> 1 : at) + 1}`;
    if (isPlane) guess.axis = "xy"[at % 2];
  }
}

function guessesIn(block: Block, isAlone: boolean): Guess[] {
  const headings = headingsOf(block);
  const isRepeated = headings.some(
    ([heading], at) => heading && headings.findIndex(([other]) => other === heading) < at,
  );
  const guesses = headings.map(([own, over], at): Guess => {
    const [guess, above] = [readHeading(own), readHeading(isRepeated || !isAlone ? over : "")];
    const name = (isRepeated || !isAlone) && !above.run ? over : "";
    const heading = `${above.run ?? name} ${own}`.trim() || `${at + 1}`;
    const [body, run] = [`${name} ${guess.body}`.trim(), guess.run ?? above.run];
    return { ...guess, body, run, heading, values: block.columns[at] ?? [] };
  });
  const filled = guesses.filter(({ values }) => values.some(Number.isFinite));
  fillIn(filled);
  // With a second cart's column left out, the first would seem to bounce off a wall.
  const isMissed = ({ quantity, run, body }: Guess): boolean => {
    const kin = filled.filter((other) => other.run === run && other.quantity === "position");
    return quantity === "position" && kin.length > 0 && kin.every((other) => other.body !== body);
  };
  return guesses.filter((guess) => filled.includes(guess) || isMissed(guess));
}

/** Whether each row is a whole trial: the rows are numbered as trials, or have masses and no times. */
function isOfTrials(guesses: readonly Guess[]): boolean {
  const isTimed = guesses.some(({ quantity }) => quantity === "time" || quantity === "frame");
  return guesses.some(
    ({ heading, values }) =>
      (TRIAL.test(heading) && values[1] === Number(values[0]) + 1) ||
      (!isTimed && MASS.test(heading)),
  );
}

/** Tables that follow each other come side by side. Columns that can be of no use are left out. Throws a `Refusal` at trials. */
export function columnsOf(blocks: readonly Block[]): (DataColumn & { values: number[] })[] {
  const isQualisys = blocks[0]?.titles.some(([name]) => name === "MARKER_NAMES");
  const guesses = blocks.flatMap((block) => guessesIn(block, !blocks[1]));
  if (isOfTrials(guesses)) throw new Refusal("data.ofTrials");
  const taken = new Set<string>();
  return guesses.flatMap((guess) => {
    const { quantity, heading, values, run } = guess;
    const kin = guesses.filter((other) => other.run === run);
    const own = kin.filter((other) => other.body === guess.body);
    // Vernier's carts are called Y and G.
    const hasX = own.some((other) => other.quantity === quantity && other.axis === "x");
    const axis = hasX ? (guess.axis ?? "z") : "x";
    const hasPlace = own.some((other) => other.quantity === "position");
    const roles: Record<string, string | false> = {
      time: "time",
      frame: !kin.some((other) => other.quantity === "time") && "time",
      position: axis !== "z" && axis,
      velocity: !hasPlace && axis !== "z" && `v${axis}`,
      angle: hasPlace && "angle",
    };
    const role = (roles[quantity ?? ""] || undefined) as ColumnRole | undefined;
    const name =
      `${hasX || guess.axis !== "y" || !/[a-z]{3}/i.test(heading) ? "" : "Y"} ${guess.body}`.trim();
    // Columns with one heading are of one body after another.
    const nameAt = (count: number): string =>
      count > 1 || !name ? `${name} ${count}`.trim() : name;
    let count = 1;
    while (taken.has(`${run} ${nameAt(count)} ${role}`)) count++;
    taken.add(`${run} ${nameAt(count)} ${role}`);
    const body = role === "time" ? undefined : nameAt(count);
    const usual =
      quantity === "frame" ? FRAMES : isQualisys && quantity === "position" ? "mm" : undefined;
    const texts = Object.entries({ heading, body, run, unit: guess.unit ?? usual }).map(
      ([key, text]) => [key, text?.slice(0, LONGEST_TEXT)],
    );
    return quantity === "other"
      ? []
      : [amended({ ...Object.fromEntries(texts), values }, { role })];
  });
}
