// Tells the impacts in a table of measurements from launches, stops and lost tracks.

import { total } from "../../base/maths/lists.ts";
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
import { fitImpact, type Impact, jumpOf, type Party, significanceOf } from "./impact.ts";
import { FEWEST_FITTED } from "./stretches.ts";
import { type Survey, surveyOf } from "./survey.ts";
import type { Track } from "./track.ts";

/** In standard uncertainties. A smaller change of velocity may be chance. */
const SIGNIFICANT = 3.5;
/** The least share of the other body's change, and of the largest impact, that counts. */
const LEAST_SHARE = { body: 0.015, impact: 0.3 };
/** In degrees: how far from opposite the two changes of velocity may be. */
const ASKEW = 35;
/** In lengths of its windows. */
const REACH = 4;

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

interface Judged {
  impact: Impact;
  backwards: readonly string[];
  kind: Kind;
}

const turned = (track: Track): Track => ({
  ...track,
  axes: track.axes.map((values) => values.map((value) => -value)),
});

const facing = (tracks: readonly Track[], backwards: readonly string[]): Track[] =>
  tracks.map((track) => (backwards.includes(track.name) ? turned(track) : track));

/** A body cannot be in two places at the impact. */
function isUnbroken(party: Party, { windows: [, from, to] }: Impact): boolean {
  const { before, after, track } = party;
  const doubt = Math.hypot(...before.position.uncertainty, ...after.position.uncertainty);
  const allowed = 6 * doubt + 0.25 * length(jumpOf(party)) * (to - from);
  return track.isVelocity || distance(before.position.value, after.position.value) < allowed;
}

/** Curves through windows that a user has chosen need not meet, so those can be `isTrusted`. */
function kindOf(impact: Impact, bodies: number, isTrusted = false): Kind {
  const { parties } = impact;
  const [first, second] = parties;
  if (!first || parties.some((party) => !(significanceOf(party) > SIGNIFICANT))) return "change";
  if (!isTrusted && !parties.every((party) => isUnbroken(party, impact))) return "change";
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

/** The impacts among the changes, with the `main` one: the first of any size. */
function* impactsIn({ tracks, found }: Survey, data: Data) {
  // On a line, two changes that go the same way mean that one detector faces the other.
  const mayTurn = !data.backwards && tracks.length === 2 && tracks.every(({ axes }) => !axes[1]);
  const turnings = [data.backwards ?? [], ...(mayTurn ? [[tracks[1]?.name ?? ""]] : [])];
  const lostAt = Math.min(...tracks.map((track) => track.lostAt ?? Infinity));
  const judged: Judged[] = [];
  for (const plain of found) {
    // A tracker that has leapt to the other cart makes two changes go the same way too.
    for (const backwards of turnings.slice(0, lostAt < plain.time ? 1 : 2)) {
      const impact =
        backwards.length > 0
          ? fitImpact(facing(tracks, backwards), plain.windows, { ...data, fit: undefined })
          : plain;
      judged.push({ impact, backwards, kind: kindOf(impact, tracks.length) });
      yield;
    }
  }
  const meetings = judged.filter(({ kind }) => kind === "impact" || kind === "bounce");
  const real =
    meetings[0] || lostAt < Infinity ? meetings : judged.filter(({ kind }) => kind === "burst");
  const strongest = Math.max(...real.map(({ impact }) => strengthOf(impact)));
  const main = real.find(({ impact }) => strengthOf(impact) > LEAST_SHARE.impact * strongest);
  const all = real.filter(
    ({ impact, backwards }) => main?.backwards === backwards && isAsNear(impact, main.impact),
  );
  return { main, all };
}

function faultOf(tracks: readonly Track[], impact: Impact | undefined, { windows }: Data): Refusal {
  const lost = tracks.find(({ lostAt = Infinity }) => lostAt < (windows?.[3] ?? Infinity));
  const parties = impact?.parties.length ?? 0;
  if (lost) return new Refusal("data.lostImpact", { name: lost.name });
  if (windows && parties < Math.min(2, tracks.length))
    return new Refusal("data.emptyWindow", { least: FEWEST_FITTED });
  if (parties === 0) return new Refusal("data.noImpact", { least: FEWEST_FITTED });
  return new Refusal(tracks[1] ? "data.notTogether" : "data.noRebound");
}

/** With no impact, a launch tells less than a change of something that was already moving. */
function mostTelling(found: readonly Impact[]): Impact | undefined {
  const worth = (impact: Impact): number =>
    strengthOf(impact) * total(impact.parties.map(({ before }) => length(before.velocity.value)));
  return [...found].sort((a, b) => worth(b) - worth(a))[0];
}

/** Never throws a `Refusal`. Yields between its steps. */
export function* analyse(data: Data): Generator<void, Analysis> {
  let survey: Survey;
  try {
    survey = yield* surveyOf(data);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    return { tracks: [], backwards: [], times: [], chosen: 0, reach: 0, fault };
  }
  const { main, all } = yield* impactsIn(survey, data);
  const chosen = all[data.impact ?? -1] ?? main;
  const backwards = main?.backwards ?? data.backwards ?? [];
  // A body that stops dead with no impact to stop it has been lost.
  const tracks = facing(survey.tracks, backwards).map((track) =>
    main || data.windows ? track : { ...track, lostAt: track.lostAt ?? track.stillFrom },
  );
  const isLost = tracks.some(({ lostAt }) => lostAt !== undefined);
  const windows =
    data.windows ?? (chosen?.impact ?? (isLost ? undefined : mostTelling(survey.found)))?.windows;
  const impact = windows && fitImpact(tracks, windows, data);
  const kind =
    (data.windows && impact ? kindOf(impact, tracks.length, !isLost) : chosen?.kind) ?? "change";
  const [start = 0, , , end = 0] = chosen?.impact.windows ?? [];
  return {
    ...{ tracks, backwards, impact, kind, reach: REACH * (end - start) },
    times: all.map((each) => each.impact.time),
    chosen: chosen ? all.indexOf(chosen) : 0,
    fault: kind === "change" ? faultOf(tracks, impact, data) : undefined,
  };
}
