// Finds the sudden changes in the tracks of one run, and the windows of free motion round each.

import { memo } from "../../base/maths/memo.ts";
import { length } from "../../base/maths/vector.ts";
import type { Data } from "../format/setup.ts";
import { fitImpact, type Impact, slowingOf, type Windows } from "./impact.ts";
import { type Change, changesIn, FEWEST_FITTED, leapIn, stretchesOf } from "./stretches.ts";
import { between, type Curve, intervalAt, type Track } from "./track.ts";
import { tracksOf } from "./tracks.ts";

const MOST_CHANGES = 36;
/** A change under this share of the largest is not looked at. */
const LEAST_CHANGE = 0.05;

export interface Survey {
  tracks: Track[];
  /** A fit round each change, in the order of time. Not all of them are impacts. */
  found: Impact[];
}

interface Surveyed {
  track: Track;
  stretches: Curve[];
  changes: Change[];
}

/** What all the bodies have of free motion on each side of a change. */
function windowsRound(change: Change, all: readonly Surveyed[]): Windows {
  const { before, after } = change;
  const step = intervalAt(before.samples, before.to);
  let [start, from, to, end] = [before.from, before.to, after.from, after.to];
  for (const { changes } of all) {
    const own = changes.find(
      (each) => each.before.to < after.from + step && each.after.from > before.to - step,
    );
    if (own) [from, to] = [Math.min(from, own.before.to), Math.max(to, own.after.from)];
  }
  // A shorter stretch is still part of the contact, or of the ringing after it.
  const shortest = Math.max((FEWEST_FITTED - 1.5) * step, to - from - 3 * step);
  const sides = all.map(({ stretches }) => [
    stretches.findLast((each) => Math.min(from, each.to) - each.from > shortest),
    stretches.find((each) => each.to - Math.max(to, each.from) > shortest),
  ]);
  const [earlier, later] = [
    sides.flatMap(([each]) => each ?? []),
    sides.flatMap(([, each]) => each ?? []),
  ];
  if (earlier[0]) start = Math.max(...earlier.map((each) => each.from));
  if (later[0]) end = Math.min(...later.map((each) => each.to));
  from = Math.min(
    from,
    ...earlier.map((each) => each.to).filter((time) => time > start + shortest / 2),
  );
  to = Math.max(to, ...later.map((each) => each.from).filter((time) => time < end - shortest / 2));
  // Where points can be spared, those next to a contact or a push are.
  const { times } = (all.find(({ changes }) => changes.includes(change)) as Surveyed).track;
  const trimmed = (a: number, b: number): number[] => {
    const own = times.filter((time) => time >= a && time <= b);
    const spare = own.length > 9 ? Math.ceil(own.length / 50) : 0;
    return [
      own[a === times[0] ? 0 : spare] ?? a,
      own.at(b === times.at(-1) ? -1 : -1 - spare) ?? b,
    ];
  };
  return [...trimmed(start, from), ...trimmed(to, end)] as unknown as Windows;
}

/** A cart comes to rest so gently that its stop can pass for part of a parabola. */
function fitUpToStop(tracks: readonly Track[], windows: Windows, data: Data, tries = 3): Impact {
  const impact = fitImpact(tracks, windows, data);
  const [start, from, to, end] = windows;
  const stops = impact.parties.flatMap(({ after, track }) => {
    const { value, uncertainty } = slowingOf([after]);
    const stop = impact.time + length(after.velocity.value) / value;
    const { times } = between(track, to, stop);
    return value > 2 * uncertainty && stop < end && times.length > 2 * FEWEST_FITTED
      ? times.slice(-1)
      : [];
  });
  return tries > 0 && stops.length > 0
    ? fitUpToStop(tracks, [start, from, to, Math.min(...stops)], data, tries - 1)
    : impact;
}

function* survey(data: Data): Generator<void, Survey> {
  const all: Surveyed[] = [];
  for (const track of yield* tracksOf(data)) {
    yield;
    const stretches = stretchesOf(track);
    const lostAt = Math.min(track.lostAt ?? Infinity, leapIn(track, stretches) ?? Infinity);
    all.push({
      track: lostAt < Infinity ? { ...track, lostAt } : track,
      stretches,
      changes: changesIn(stretches),
    });
  }
  const tracks = all.map(({ track }) => track);
  const changes = all.flatMap((each) => each.changes).sort((a, b) => a.before.to - b.before.to);
  const largest = Math.max(...changes.map(({ size }) => size));
  const found: Impact[] = [];
  for (const change of changes.filter(({ size }) => size > LEAST_CHANGE * largest)) {
    yield;
    const isKnown = found.some(
      ({ windows }) => change.before.to < windows[2] && change.after.from > windows[1],
    );
    if (!isKnown && found.length < MOST_CHANGES)
      found.push(fitUpToStop(tracks, windowsRound(change, all), data));
  }
  return { tracks, found };
}

/** Typing a mass or moving a window must not start the search again. */
const surveysOf = memo((_: Data["columns"]) => new Map<string, Survey>());

/** Throws a `Refusal` if the columns give no tracks. */
export function* surveyOf(data: Data): Generator<void, Survey> {
  const [known, key] = [surveysOf(data.columns), `${data.run} ${data.rate} ${data.keepsAll}`];
  if (!known.has(key)) known.set(key, yield* survey({ ...data, fit: undefined }));
  return known.get(key) as Survey;
}
