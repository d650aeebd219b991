// Finds the impacts in a table of measurements, and tells them from launches, stops and lost tracks.

import { total } from "../../base/maths/lists.ts";
import { cached, memo } from "../../base/maths/memo.ts";
import { spanOf } from "../../base/maths/statistics.ts";
import {
  degreesBetween,
  distance,
  dot,
  length,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Data } from "../format/setup.ts";
import {
  fitImpact,
  type Impact,
  jumpOf,
  type Party,
  significanceOf,
  slowingOf,
  type Windows,
} from "./impact.ts";
import { type Change, changesIn, FEWEST_FITTED, leapIn, stretchesOf } from "./stretches.ts";
import { between, type Curve, intervalAt, type Track } from "./track.ts";
import { tracksOf } from "./tracks.ts";

const MOST_IMPACTS = 12;
/** In standard uncertainties. A smaller change of velocity may be chance. */
const SIGNIFICANT = 3.5;
/** The least share of the other body's change, and of the largest impact, that counts. */
const LEAST_SHARE = { body: 0.015, impact: 0.3 };
/** In degrees: how far from opposite the two changes of velocity may be. */
const ASKEW = 35;

/**
 * - `impact`: two bodies meet. In a `burst` they push apart, and in a `bounce` one meets a wall.
 * - `change`: something happens, but what was measured does not show an impact.
 */
export type Kind = "impact" | "burst" | "bounce" | "change";

export interface Analysis {
  /** Those that face backwards have been turned round. */
  tracks: Track[];
  backwards: readonly string[];
  /** The times of all the impacts that were found, and which of them is fitted. */
  times: number[];
  chosen: number;
  /** How far on each side of it the tracks are worth showing, in seconds. */
  reach: number;
  impact?: Impact;
  kind?: Kind;
  /** Why there are no results, or only velocities. */
  fault?: Refusal;
}

interface Surveyed {
  track: Track;
  stretches: Curve[];
  changes: Change[];
}

const turned = (track: Track): Track => ({
  ...track,
  axes: track.axes.map((values) => values.map((value) => -value)),
});

const facing = (tracks: readonly Track[], backwards: readonly string[]): Track[] =>
  tracks.map((track) => (backwards.includes(track.name) ? turned(track) : track));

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

/** Of more than two bodies, the two that change most surely. */
function ofTwo(impact: Impact): Impact {
  const [first, second] = [...impact.parties].sort((a, b) => significanceOf(b) - significanceOf(a));
  return {
    ...impact,
    parties: impact.parties.filter((party) => party === first || party === second),
  };
}

/** A cart comes to rest so gently that its stop can pass for part of a parabola. */
function fitUpToStop(tracks: readonly Track[], windows: Windows, data: Data, tries = 3): Impact {
  const impact = ofTwo(fitImpact(tracks, windows, data));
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

/** A body cannot be in two places at the impact, and is measured as steadily after it as before. */
function isUnbroken(party: Party, { windows: [, from, to] }: Impact): boolean {
  const { before, after, track } = party;
  const doubt = Math.hypot(...before.position.uncertainty, ...after.position.uncertainty);
  const allowed = 6 * doubt + 0.25 * length(jumpOf(party)) * (to - from);
  return track.isVelocity || distance(before.position.value, after.position.value) < allowed;
}

function kindOf(impact: Impact, bodies: number): Kind {
  const { parties } = impact;
  const [first, second] = parties;
  if (!first || parties.some((party) => !(significanceOf(party) > SIGNIFICANT))) return "change";
  const [own, other] = [jumpOf(first), second ? jumpOf(second) : ZERO];
  const normal = unit(subtract(other, own));
  const approach = (phase: "before" | "after"): number =>
    dot(subtract(first[phase].velocity.value, second?.[phase].velocity.value ?? ZERO), normal);
  const [closing, parting] = [approach("before"), -approach("after")];
  const isRebound = parting > 0.05 * closing && parting < 1.2 * closing;
  if (!second) return bodies === 1 && isRebound ? "bounce" : "change";
  const [least, most] = [
    Math.min(length(own), length(other)),
    Math.max(length(own), length(other)),
  ];
  if (least < LEAST_SHARE.body * most || degreesBetween(own, scale(other, -1)) > ASKEW)
    return "change";
  if (parting > -0.15 * closing && parting < 2 * closing) return "impact";
  // Two carts that are launched at each other start from rest too.
  const apart = dot(subtract(second.before.position.value, first.before.position.value), normal);
  return closing > -0.1 * parting &&
    parting > 0 &&
    (first.track.isVelocity || apart > -0.02 * parting)
    ? "burst"
    : "change";
}

const strengthOf = ({ parties }: Impact): number =>
  total(parties.map((party) => length(jumpOf(party))));

/** Two bodies touch at one distance, wherever their zeros are. Two that meet the ends of the track do not. */
function isAsNear(impact: Impact, known: Impact): boolean {
  const gapAt = ({ parties: [first, second] }: Impact): number =>
    first && second && !first.track.isVelocity
      ? distance(first.before.position.value, second.before.position.value)
      : 0;
  const travel = Math.max(...known.parties.flatMap(({ track }) => track.axes.map(spanOf)));
  return Math.abs(gapAt(impact) - gapAt(known)) <= 0.1 * travel;
}

function* survey(data: Data) {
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
  for (const change of changes.filter(({ size }) => size > 0.05 * largest)) {
    yield;
    const isKnown = found.some(
      ({ windows }) => change.before.to < windows[2] && change.after.from > windows[1],
    );
    if (!isKnown && found.length < 3 * MOST_IMPACTS)
      found.push(fitUpToStop(tracks, windowsRound(change, all), data));
  }
  return { tracks, found };
}

type Survey = ReturnType<typeof survey> extends Generator<unknown, infer Result> ? Result : never;

/** Typing a mass or moving a window must not start the search again. */
const surveysOf = memo((_: Data["columns"]) => new Map<string, Survey>());

function faultOf(
  { tracks, impact }: Pick<Analysis, "tracks" | "impact">,
  isByHand: boolean,
): Refusal {
  const lost = tracks.find(
    ({ lostAt = Infinity }) => lostAt < (impact?.windows[3] ?? Infinity) + 1e-9,
  );
  if (lost) return new Refusal("data.lostImpact", { name: lost.name });
  if (isByHand && (impact?.parties.length ?? 0) < Math.min(2, tracks.length))
    return new Refusal("data.emptyWindow", { least: FEWEST_FITTED });
  if (!impact?.parties[0]) return new Refusal("data.noImpact", { least: FEWEST_FITTED });
  return new Refusal(tracks[1] ? "data.notTogether" : "data.noRebound");
}

/** Never throws a `Refusal`. Yields between its steps. */
export function* analyse(data: Data): Generator<void, Analysis> {
  const [surveys, key] = [surveysOf(data.columns), `${data.run} ${data.rate} ${data.keepsAll}`];
  try {
    if (!surveys.has(key)) surveys.set(key, yield* survey({ ...data, fit: undefined }));
  } catch (fault) {
    if (fault instanceof Refusal)
      return { tracks: [], backwards: [], times: [], chosen: 0, reach: 0, fault };
    throw fault;
  }
  const { tracks: asRead, found } = surveys.get(key) as Survey;
  const views = new Map<string, Track[]>();
  const seen = (backwards: readonly string[]): Track[] =>
    cached(views, `${backwards}`, () => facing(asRead, backwards));
  const refit = (windows: Windows, backwards: readonly string[], fit?: Data["fit"]): Impact =>
    ofTwo(fitImpact(seen(backwards), windows, { ...data, fit }));
  // On a line, two changes that go the same way mean that one detector faces the other.
  const mayTurn = asRead.length === 2 && asRead.every(({ axes }) => !axes[1]);
  const turnings = data.backwards
    ? [data.backwards]
    : mayTurn
      ? [[], [asRead[1]?.name ?? ""]]
      : [[]];
  const judged = [];
  for (const plain of found) {
    for (const backwards of turnings) {
      const impact = backwards.length > 0 ? refit(plain.windows, backwards) : plain;
      const isWhole = impact.parties.every((party) => isUnbroken(party, impact));
      const isAfterLoss = asRead.some(({ lostAt = Infinity }) => lostAt < impact.time);
      const isDoubtful = !isWhole || (isAfterLoss && backwards !== turnings[0]);
      judged.push({
        impact,
        backwards,
        kind: isDoubtful ? "change" : kindOf(impact, asRead.length),
      } as const);
      yield;
    }
  }
  const isLost = asRead.some(({ lostAt }) => lostAt !== undefined);
  const meetings = judged.filter(({ kind }) => kind === "impact" || kind === "bounce");
  const real = meetings[0] || isLost ? meetings : judged.filter(({ kind }) => kind === "burst");
  const strongest = Math.max(...real.map(({ impact }) => strengthOf(impact)));
  const main = real.find(({ impact }) => strengthOf(impact) > LEAST_SHARE.impact * strongest);
  const { backwards = turnings[0] ?? [] } = main ?? {};
  const alike = real
    .filter((each) => main && each.backwards === backwards && isAsNear(each.impact, main.impact))
    .slice(0, MOST_IMPACTS);
  const chosen = alike[data.impact ?? -1] ?? main;
  // With no impact, a launch tells less than a change of something that was already moving.
  const telling = (impact: Impact): number =>
    strengthOf(impact) * total(impact.parties.map(({ before }) => length(before.velocity.value)));
  const windows =
    data.windows ??
    (chosen?.impact ?? [...found].sort((a, b) => telling(b) - telling(a))[0])?.windows;
  const tracks = seen(backwards);
  const impact = windows && refit(windows, backwards, data.fit);
  const spansLoss = tracks.some(
    (track) =>
      windows &&
      track.lostAt !== undefined &&
      between(track, windows[0], windows[3]).times.includes(track.lostAt) &&
      !impact?.parties.every((party) => isUnbroken(party, impact)),
  );
  const kind =
    impact &&
    (data.windows && !spansLoss
      ? kindOf(impact, tracks.length)
      : (!data.windows && chosen?.kind) || "change");
  const fault =
    (kind ?? "change") === "change"
      ? faultOf(
          { tracks, impact: data.windows || !isLost ? impact : undefined },
          Boolean(data.windows),
        )
      : undefined;
  const times = alike.map((each) => each.impact.time);
  const [start = 0, , , end = 0] = chosen?.impact.windows ?? [];
  return {
    tracks,
    backwards,
    times,
    reach: 4 * (end - start),
    chosen: chosen ? alike.indexOf(chosen) : 0,
    impact,
    kind,
    fault,
  };
}
