// The columns of one run, as a track for each body.

import { neighbours } from "../../base/maths/lists.ts";
import { memo } from "../../base/maths/memo.ts";
import { quantile, spanOf } from "../../base/maths/statistics.ts";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { convert } from "../../base/text/units.ts";
import { type ColumnRole, MOST_TRACKS } from "../format/names.ts";
import type { Data, DataColumn } from "../format/setup.ts";
import { FRAMES } from "./columns.ts";
import { joinMarkers } from "./markers.ts";
import { noiseOf, withoutStrays } from "./strays.ts";
import { picked, type Track } from "./track.ts";

const FEWEST_POINTS = 5;
/** A gap is a loss if it lasts for so many points, and for this share of the run. */
const LOSS = { points: 3.5, share: 0.08 };

/** The units on offer for each role, with the SI unit first. */
export const UNITS_OF = {
  time: ["s", "ms", FRAMES],
  x: ["m", "cm", "mm", "in", "ft"],
  y: ["m", "cm", "mm", "in", "ft"],
  vx: ["m/s", "cm/s", "mm/s", "km/h"],
  vy: ["m/s", "cm/s", "mm/s", "km/h"],
  angle: ["rad", "°"],
} as const satisfies Record<ColumnRole, readonly string[]>;

const { compare } = new Intl.Collator("en", { numeric: true });

const inOrder = (names: readonly string[]): string[] => [...new Set(names)].sort(compare);

/** Bodies keep the order of their columns, unless the names number them, as 1 and 2 or A and B do. */
function numbered(bodies: readonly string[]): string[] {
  const numberOf = (name: string): string => /(\d+|\b[a-f])$/i.exec(name)?.[0] ?? "";
  const names = [...new Set(bodies)];
  return names.every(numberOf) ? names.sort((a, b) => compare(numberOf(a), numberOf(b))) : names;
}

const runsAmong = memo((columns: Data["columns"]) =>
  inOrder(columns.flatMap(({ run, role = "time" }) => (role !== "time" && run) || [])),
);

export const runsIn = ({ columns }: Data): string[] => runsAmong(columns);

export const runOf = (data: Data): string => data.run ?? runsIn(data)[0] ?? "";

/** Masses are often changed from run to run. */
export const massKey = (data: Data, { name }: Track): string => `${runOf(data)} ${name}`;

/** Columns that name no run belong to every one. */
export function isInRun(data: Data, { run }: DataColumn): boolean {
  return !run || run === (runOf(data) || run);
}

/** One of a column's units, in SI units. */
function sizeOf({ role = "x", unit, heading }: DataColumn, rate?: number): number {
  if (unit === FRAMES && !rate) throw new Refusal("data.needsRate");
  if (!unit || unit === FRAMES) return unit ? 1 / Number(rate) : 1;
  const size =
    role === "angle"
      ? Number(convert(Math.PI / 180, unit, "°"))
      : convert(1, unit, UNITS_OF[role][0]);
  if (size) return size;
  throw new Refusal("data.wrongUnit", { heading, unit });
}

/** The largest power of ten, up to 1, that all are multiples of. */
function lastPlaceOf(values: readonly (number | null)[]): number {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-4;
  let factor = 1;
  while (factor < 1e9 && !values.every((value) => isWhole((value ?? 0) * factor))) factor *= 10;
  return 1 / factor;
}

/** The longest time from one point to the next that is no loss. */
const longestStep = (times: readonly number[]): number =>
  Math.max(
    LOSS.points * quantile(neighbours(times).map(([a, b]) => b - a)),
    LOSS.share * spanOf(times),
  );

/** A time that stands alone, long before or after all the others, is mistyped. */
function slipsIn(clock: readonly number[]): number[] {
  const times = [...new Set(clock.filter(Number.isFinite))].sort((a, b) => a - b);
  const isAlone = (end: number, next: number): boolean =>
    times.length > FEWEST_POINTS &&
    Math.abs(Number(times.at(end)) - Number(times.at(next))) > longestStep(times);
  const slips: number[] = [];
  while (isAlone(-1, -2)) slips.push(times.pop() as number);
  while (isAlone(0, 1)) slips.push(times.shift() as number);
  return slips;
}

function trackOf(data: Data, columns: readonly DataColumn[], name: string): [Track, end: number] {
  const find = (role: ColumnRole): DataColumn | undefined =>
    columns.find((column) => column.role === role && (column.body ?? "") === name);
  const places = [find("x") ?? [], find("y") ?? []].flat();
  const axes = places[0] ? places : [find("vx") ?? [], find("vy") ?? []].flat();
  const isClock = ({ role }: DataColumn): boolean => role === "time";
  const clock =
    columns.slice(0, columns.indexOf(axes[0] as DataColumn)).findLast(isClock) ??
    columns.find(isClock);
  if (!clock) throw new Refusal("data.noTime");
  const inSi = (column: DataColumn): number[] => {
    const size = sizeOf(column, data.rate);
    return clock.values.map((_, row) => (column.values[row] ?? NaN) * size);
  };
  const turning = find("angle");
  const slips = data.keepsAll ? [] : slipsIn(inSi(clock));
  const times = inSi(clock).map((time) => (slips.includes(time) ? NaN : time));
  const all = { times, axes: axes.map(inSi), angles: turning && inSi(turning) };
  const rows = [...all.times.keys()]
    .filter((row) => [all.times, ...all.axes].every((values) => Number.isFinite(values[row])))
    .sort((a, b) => (all.times[a] ?? 0) - (all.times[b] ?? 0));
  const isRepeat = (values: readonly number[], at: number): boolean =>
    values[rows[at] ?? 0] === values[rows[at - 1] ?? -1];
  const clashes = rows.filter(
    (_, at) => isRepeat(all.times, at) && !all.axes.every((values) => isRepeat(values, at)),
  );
  if (clashes.length > 1)
    throw new Refusal("data.repeatedTime", { time: `${clock.values[clashes[0] ?? 0]}` });
  const samples = picked(
    all,
    rows.filter((_, at) => !isRepeat(all.times, at)),
  );
  const resolution = Math.max(...axes.map((column) => lastPlaceOf(column.values) * sizeOf(column)));
  const noise = noiseOf(samples, resolution);
  const track = {
    ...samples,
    name,
    isVelocity: !places[0],
    resolution,
    noise,
    strays: [],
    markers: 1,
  };
  const isEnough = ({ times }: Track): boolean => times.length >= FEWEST_POINTS;
  const clean = data.keepsAll || !isEnough(track) ? track : withoutStrays(track);
  if (!isEnough(clean)) throw new Refusal("data.fewPoints", { name, least: FEWEST_POINTS });
  return [
    { ...clean, strays: [...clean.strays, ...slips] },
    Math.max(...times.filter(Number.isFinite)),
  ];
}

function lossOf({ times }: Track, end: number): number | undefined {
  const steps = neighbours([...times, end]).map(([a, b]) => b - a);
  const longest = longestStep([...times, end]);
  return times[steps.findIndex((step) => step > longest)];
}

/** Throws a `Refusal` if the columns, as they are understood, give none. */
export function* tracksOf(data: Data): Generator<void, Track[]> {
  const columns = data.columns.filter((column) => isInRun(data, column));
  const names = numbered(
    columns.flatMap(({ role = "", body = "" }) => (/^v?[xy]$/.test(role) ? [body] : [])),
  );
  if (names.length === 0) throw new Refusal("data.noColumns");
  if (names.length > MOST_TRACKS) throw new Refusal("data.tooManyTracks", { limit: MOST_TRACKS });
  const read = yield* mapInSteps(names, (name) => trackOf(data, columns, name));
  const end = Math.max(...read.map(([, last]) => last));
  const bodies = yield* joinMarkers(read.map(([track]) => track));
  return bodies.map((track) => ({ ...track, lostAt: lossOf(track, end) }));
}
