// Scenes whose cost changes as they run, judged by their slowest simulated second.
import { ENGINE_TITLES } from "../adapter.ts";
import {
  CONTESTS,
  type Contest,
  type ContestName,
  GAMES,
  RACES,
  type Rival,
  SOLOS,
} from "../games/contests.ts";
import type { Run } from "../games/play.ts";
import type { Entry, FineRun } from "../games/race.ts";
import { figure, greatest, measure, type Section, type Target } from "../section.ts";

const RIVALS: Rival[] = ["carom", "box2d3", "rapier"];
const POUR_SIZES = [20, 50, 100, 200, 210, 500, 1000, 2000, 5000];
const FRAME_MS = 1000 / 60;

function cost(run: Run | undefined, { atRest }: Contest): number {
  return greatest(run?.times.slice(atRest ? -1 : 0) ?? []);
}

/** A heading, and the figure under it from the energies at the start and the end. */
type EnergyColumn = [string, (start: number, end: number) => number];

function rowsOf(contest: Contest, entries: Entry[], [, energy]: EnergyColumn): string[][] {
  const own = cost(entries.find(({ rival }) => rival === "carom")?.usual, contest);
  const cells = (run: Run) => [
    ...[cost(run, contest), cost(run, contest) / own, run.overlap].map(figure),
    figure(run.energies && energy(...run.energies)),
  ];
  const fineRow = (title: string, fine: FineRun, usual: Run): string[] => {
    if (fine.ending === "matched") return [`${title}, ${fine.steps} steps`, ...cells(fine)];
    if (fine.ending === "too coarse") {
      return [
        `${title}: ${fine.steps} steps are too few`,
        "–",
        "–",
        `≥ ${figure(fine.overlap)}`,
        "–",
      ];
    }
    // The try may have ended before its dearest second, which is no cheaper than with one step.
    const ms = Math.max(cost(fine, contest), cost(usual, contest));
    const bounds = [ms, ms / own].map((bound) => `≥ ${figure(bound)}`);
    return [`${title}, ${fine.steps} steps or more`, ...bounds, "–", "–"];
  };
  const rows = entries.flatMap(({ rival, usual, fine }) => {
    const title = ENGINE_TITLES[rival];
    return [[title, ...cells(usual)], ...(fine ? [fineRow(title, fine, usual)] : [])];
  });
  const scene = `${contest.title} (${entries[0]?.usual.times.length} s)`;
  return rows.map((row, index) => [index === 0 ? scene : "", ...row]);
}

function contestsOf(contests: object, energy: EnergyColumn): Section {
  return ({ engines, scenes, searchSeconds, slow }) => {
    const offered: Rival[] = slow ? [...RIVALS, "rapier-simd"] : RIVALS;
    const rivals = offered.filter((rival) => engines.includes(rival));
    const table = [["Scene", "Engine", "ms", "× Carom's", "Deepest overlap, radii", energy[0]]];
    const targets: Target[] = [];
    for (const name of scenes.filter((name) => name in contests)) {
      const contest = CONTESTS[name];
      const entries = measure("contest", name, rivals, searchSeconds) ?? [];
      table.push(...rowsOf(contest, entries, energy));
      const costIn = (engine: Rival) =>
        cost(entries.find(({ rival }) => rival === engine)?.usual, contest);
      const ratio = costIn("box2d3") / costIn("carom");
      if (!rivals.includes("carom") || !rivals.includes("box2d3")) continue;
      targets.push({
        work: contest.title,
        target: `${contest.target}× Box2D v3`,
        measured: `${figure(ratio)}× as fast as Box2D v3`,
        met: ratio >= contest.target,
      });
    }
    return { table, targets };
  };
}

export const race = contestsOf(RACES, ["Change of energy", (start, end) => end / start - 1]);

// A game's edits add energy, and some games start with none.
export const games = contestsOf(GAMES, ["Energy at the end, J", (_, end) => end]);

export const solo: Section = () => {
  const table = [["Carom alone", "Slowest, ms"]];
  const targets: Target[] = [];
  const note = (work: string, what: string, ms: number, most: number): void => {
    table.push([`${work}: ${what}`, figure(ms)]);
    const [target, measured] = [`under ${figure(most)} ms`, `${figure(ms)} ms for the slowest`];
    targets.push({ work, target, measured: `${measured} ${what}`, met: ms < most });
  };
  for (const [name, contest] of Object.entries(SOLOS)) {
    const [entry] = measure("contest", name as ContestName, ["carom"], 0) ?? [];
    note(contest.title, "simulated second", cost(entry?.usual, contest), 1000 / contest.target);
  }
  for (const scene of ["gas", "pour"] as const) {
    note(
      `A ${scene} of 300`,
      "`previousCollision`",
      measure("stepBack", scene) ?? Number.NaN,
      FRAME_MS,
    );
  }
  return { table, targets };
};

export const pours: Section = () => {
  const rows = [0, 0.3].map((friction) => ({
    friction,
    times: measure("pours", POUR_SIZES, friction) ?? POUR_SIZES.map(() => Number.NaN),
  }));
  const ratios = rows.flatMap(({ times }) =>
    times.map((ms, i) => ms / Math.min(...times.slice(i + 1))),
  );
  const worst = greatest(ratios);
  return {
    table: [
      ["Discs poured", ...POUR_SIZES.map(figure)],
      ...rows.map(({ friction, times }) => [`ms at μ = ${friction}`, ...times.map(figure)]),
    ],
    targets: [
      {
        work: "Pours of 20 to 5,000",
        target: "none costs over 2× a larger one",
        measured: `none costs over ${figure(worst)}× a larger one`,
        met: worst <= 2,
      },
    ],
  };
};
