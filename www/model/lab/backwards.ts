// Solving backwards: which value of one input gives a wanted outcome? The engine is simply tried.

import { indices } from "../../base/maths/lists.ts";
import { findRoots } from "../../base/maths/roots.ts";
import { shortestTurn } from "../../base/maths/vector.ts";
import type { Doc } from "../document/document.ts";
import { type Field, isRestitution } from "../document/fields.ts";
import { brokenLimit } from "../models/model.ts";
import { type Encounter, encounterAt } from "../quantities/encounter.ts";
import { type Outcome, parseOutcome, readAtImpact } from "../quantities/names.ts";
import { withSimulation } from "../run/simulation.ts";

const SAMPLES = 240;
/** How many powers of ten a search goes to either side of the present value. */
const DECADES = 5;
const BUDGET = { budget: 20_000 };
/** So many more impacts than now may come before the one that is asked about. */
const MOST_BETWEEN = 40;
/** As a share of the outcome's size. */
const TOLERANCE = 1e-9;

function samplesFor(field: Field, doc: Doc): number[] {
  const evenly = (from: number, to: number): number[] =>
    indices(SAMPLES + 1).map((step) => from + ((to - from) * step) / SAMPLES);
  // Only a pair's may be above 1. One that passes through is also looked for below 0.
  if (isRestitution(field))
    return field.owner?.(doc)
      ? [
          ...((field.read(doc) ?? 0) < 0 ? evenly(-1, 0).slice(0, -1) : []),
          ...evenly(0, 1),
          ...evenly(1, 10).slice(1),
        ]
      : evenly(0, 1);
  if (field.unit === "°") return evenly(-180, 180);
  const size = Math.abs(field.read(doc) ?? 0) || 1;
  const powers = evenly(-DECADES, DECADES).map((exponent) => size * 10 ** exponent);
  const near = evenly(-4 * size, 4 * size);
  const all = field.unit === "kg" ? powers : [...powers.map((power) => -power), ...near, ...powers];
  return [...new Set(all)].sort((a, b) => a - b);
}

/** Who meets whom. A wall is told from another by its name. */
function partiesTo({ movers, contacts }: Encounter): string {
  return `${movers.map(({ id }) => id)} ${contacts.map(({ b, wall, string }) => `${b?.id} ${wall} ${string}`).sort()}`;
}

/** Goes through a run's impacts of the same parties as `like`, until one `isWanted`. */
function meeting(
  doc: Doc,
  like: Encounter,
  isWanted: (encounter: Encounter, turn: number) => boolean,
) {
  const horizon = 1e9 * (like.time || 1);
  return withSimulation(doc, (simulation) => {
    const most = (like.indices.at(-1) ?? 0) + MOST_BETWEEN;
    for (let turn = 0; simulation.world.totals().collisions <= most; ) {
      if (!simulation.nextCollision(horizon, BUDGET)) break;
      const instant = simulation.instant();
      const record = instant.records.find(({ a, b }) =>
        like.movers.some(({ id }) => id === a.id || id === b?.id),
      );
      const encounter = record && encounterAt(instant, record);
      if (!encounter || partiesTo(encounter) !== partiesTo(like)) continue;
      if (isWanted(encounter, turn)) return { encounter, turn };
      turn++;
    }
    return undefined;
  });
}

export interface Problem {
  doc: Doc;
  encounter: Encounter;
  field: Field;
  /** The name of a quantity, and the value that it should have. */
  outcome: string;
  wanted: number;
  isAngle: boolean;
}

/** Yields after each run of the engine. Returns the values, or `"any"` if the input makes no difference. */
export function* solveBackwards(problem: Problem): Generator<void, number[] | "any"> {
  const { doc, encounter, field, outcome, wanted, isAngle } = problem;
  const quantity = parseOutcome(outcome) as Outcome;
  // Another value may bring other impacts first, so this one is known by how often these have met.
  const own = meeting(doc, encounter, ({ time }) => time >= encounter.time)?.turn;
  const miss = (value: number): number | undefined => {
    try {
      if (brokenLimit(value, field.limits)) return undefined;
      const changed = field.write(value)(doc);
      const tried = meeting(changed, encounter, (_, turn) => turn === own)?.encounter;
      const got = tried && readAtImpact(changed, tried, quantity);
      if (got === undefined) return undefined;
      return isAngle ? shortestTurn(got - wanted) : got - wanted;
    } catch {
      // The engine refuses this value, so it is no answer.
      return undefined;
    }
  };
  const size = Math.abs(wanted) || Math.abs(readAtImpact(doc, encounter, quantity) ?? 0) || 1;
  const roots = yield* findRoots(miss, samplesFor(field, doc), TOLERANCE * size);
  if (roots === "any") return roots;
  // The shortest form that is as good an answer.
  const tidy = (root: number): number =>
    [0, ...[3, 6, 9].map((digits) => Number(root.toPrecision(digits)))].find(
      (value) =>
        Math.abs(value - root) <= 1e-4 * Math.abs(root) + 1e-12 &&
        Math.abs(miss(value) ?? Infinity) <= 0.01 * TOLERANCE * size,
    ) ?? root;
  const tidied = roots.map(tidy).map((root) => (field.unit === "°" && root === -180 ? 180 : root));
  return [...new Set(tidied)];
}
