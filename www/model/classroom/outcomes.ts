// What a run gives, by name: `v1x@2` is disc 1's x velocity after the second impact.

import { distance, dot, length, unit, ZERO } from "../../base/maths/vector.ts";
import type { Body, Collision } from "../../engine/types.ts";
import type { Doc } from "../document/document.ts";
import { type Instant, latestInstant } from "../run/instant.ts";
import { Simulation } from "../run/simulation.ts";
import { type Encounter, encounterAt, type Mover, moversOf } from "../shown/encounter.ts";
import { partOf, quantityIn } from "../shown/quantities.ts";
import { stakeOf, withoutResidue } from "./stakes.ts";

/** A run with more impacts than this has no end to ask about. */
const MOST_IMPACTS = 60;
const HORIZON = 1e12;
const WORK = { budget: 30_000 };
const HALVINGS = 44;
/** An impulse under this share of the momentum is a graze, which rounding may turn into a miss. */
const GRAZE = 1e-6;

export interface Outcome {
  kind: string;
  /** An index, from 0. */
  body: number | undefined;
  part: string | undefined;
  /** From 1. The end of the run is `Infinity`. */
  impact: number;
}

/** All that may be named. Saved assignments hold these, so none may go. */
const FORMS = [
  /^[uv]\d+(x|y|speed|angle)@\d/,
  /^p-(after|change)\d+[xy]@\d/,
  /^(deflection|spin|K-after|approach|travel|travel-time|rise)\d+@\d/,
  /^(impulse|lost|K-before|K-after|time)@\d/,
  /^(count|v\d+(x|y|speed|angle))@end/,
];

export function parseOutcome(name: string): Outcome | undefined {
  const match = /^([a-zK-]+?)(?:([1-9]\d*)(x|y|speed|angle)?)?@([1-9]\d?|end)$/.exec(name);
  if (!match || !FORMS.some((form) => form.test(name))) return undefined;
  const [, kind = "", number, part, impact] = match;
  const body = number ? Number(number) - 1 : undefined;
  return { kind, body, part, impact: impact === "end" ? Infinity : Number(impact) };
}

/** A distance, a time or a height after an impact, and the disc at the end of it. */
interface Sequel extends Pick<Body, "position" | "radius"> {
  value: number;
  time: number;
}

export const SEQUELS = ["travel", "travel-time", "rise"];

/** The power of a disc's speed that an outcome goes with. */
export function speedPowerOf({ kind, part, body = -1 }: Outcome, { scene }: Doc): number {
  if (part === "angle") return 0;
  const isSlowed =
    (scene.bodies[body]?.deceleration ?? scene.deceleration) || length(scene.gravity ?? ZERO);
  if (kind === "travel") return isSlowed ? 2 : 0;
  if (kind === "travel-time") return isSlowed ? 1 : -1;
  return /^(K-|lost|rise)/.test(kind) ? 2 : Number(/^([uv]$|p-|impulse|spin)/.test(kind));
}

/** The first time after now at which `holds`, by steps that double and then halve. */
function firstTime(run: Simulation, id: number, step: number, holds: (body: Body) => boolean) {
  let [early, late] = [run.time, run.time + step];
  for (let span = step; ; span *= 2) {
    if (late > HORIZON || !run.seek(late, WORK)) return undefined;
    if (holds(run.world.body(id))) break;
    [early, late] = [late, late + span];
  }
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (early + late) / 2;
    run.seek(middle, {});
    if (holds(run.world.body(id))) late = middle;
    else early = middle;
  }
  run.seek(late, {});
  return late;
}

/** When a disc that has left an impact next stops or meets something. The run is left there. */
function nextHalt(run: Simulation, { id, radius, after = [0, 0] }: Mover): number | undefined {
  const start = run.time;
  if (length(after) === 0) return start;
  const isStill = ({ velocity }: Body): boolean => length(velocity) === 0;
  let meeting = Infinity;
  for (let count = 0; count < MOST_IMPACTS && meeting === Infinity; count++) {
    if (!run.nextCollision(HORIZON, WORK)) break;
    const mover = latestInstant(run.world)
      .records.flatMap(moversOf)
      .find((each) => each.id === id);
    if (mover && length(mover.before) > 0) return run.time;
    if (mover) meeting = run.time;
  }
  if (meeting === Infinity && !isStill(run.world.body(id))) return undefined;
  run.seek(start, {});
  return firstTime(run, id, radius / length(after), (body) => isStill(body) || run.time >= meeting);
}

/** What a disc does once it has left an impact. */
function sequel(doc: Doc, kind: string, { time, indices }: Encounter, mover: Mover) {
  const run = new Simulation(doc);
  try {
    run.seekPast({ time, index: indices.at(-1) ?? 0 }, {});
    const place = (): Body["position"] => run.world.body(mover.id).position;
    const ending = (value: number): Sequel => ({
      value,
      time: run.time,
      position: place(),
      radius: mover.radius,
    });
    if (kind === "rise") {
      const gravity = doc.scene.gravity ?? ZERO;
      const step = (0.01 * length(mover.after ?? ZERO)) / length(gravity);
      const isFalling = ({ velocity }: Body): boolean => dot(velocity, gravity) >= 0;
      if (!(step > 0 && step < Infinity) || !firstTime(run, mover.id, step, isFalling))
        return undefined;
      const height = dot(mover.position, unit(gravity)) - dot(place(), unit(gravity));
      return height > 0 ? ending(height) : undefined;
    }
    const halt = nextHalt(run, mover);
    if (halt === undefined) return undefined;
    return ending(kind === "travel" ? distance(place(), mover.position) : halt - time);
  } finally {
    run.free();
  }
}

export function ofImpact(doc: Doc, encounter: Encounter, { kind, body, part }: Outcome) {
  const mover = encounter.movers.find(({ id }) => id === body);
  const named = (name: string): number | undefined =>
    quantityIn(
      encounter,
      [name, body ?? "all", part].filter((each) => each !== undefined).join("."),
    );
  const size = (value: number | undefined): number | undefined => value && Math.abs(value);
  switch (kind) {
    case "lost":
      return named("K-change") && -(named("K-change") ?? 0);
    case "deflection":
      return size(named(kind));
    case "approach":
      return mover && distance(mover.position, doc.scene.bodies[mover.id]?.position ?? ZERO);
    default:
      return named(kind);
  }
}

function isGraze({ movers, contacts }: Encounter): boolean {
  const momentum = Math.max(...movers.map(({ mass, before }) => mass * length(before)));
  return contacts.every(({ kind, impulse = 0 }) => kind === "impact" && impulse < GRAZE * momentum);
}

function encountersIn(instant: Instant, found: Collision): Encounter[] {
  const encounters: Encounter[] = [];
  for (const record of instant.records[0] ? instant.records : [found])
    if (!encounters.some(({ indices }) => indices.includes(record.index)))
      encounters.push(encounterAt(instant, record));
  const lowest = ({ movers }: Encounter): number => Math.min(...movers.map(({ id }) => id));
  return encounters.sort((a, b) => lowest(a) - lowest(b));
}

/** A document's first impacts. */
export class Course {
  /** For each instant, the impacts that are apart from each other, by their lowest disc. */
  readonly instants: (readonly Encounter[])[] = [];
  /** Of the outcomes that have been read. */
  readonly sequels: Sequel[] = [];
  readonly #doc: Doc;
  /** The bodies once no more impacts come, if the run was followed so far. */
  readonly #atEnd: Body[] | undefined;

  /** Follows the run for `count` impacts. Throws if the engine refuses the scene. */
  constructor(doc: Doc, count: number) {
    this.#doc = doc;
    const run = new Simulation(doc);
    try {
      const bodies = (): Body[] => doc.scene.bodies.map((_, id) => run.world.body(id));
      while (this.instants.length < Math.min(count, MOST_IMPACTS)) {
        const last = count === Infinity ? bodies() : undefined;
        const found = run.nextCollision(HORIZON, WORK);
        if (!found) {
          if (run.time > HORIZON / 2) this.#atEnd = last;
          break;
        }
        this.instants.push(encountersIn(run.instant(), found));
      }
    } finally {
      run.free();
    }
  }

  /** The one in which this disc takes part, or with no disc the first. `impact` counts from 1. */
  encounter({ impact, body }: Pick<Outcome, "impact"> & Partial<Outcome>): Encounter | undefined {
    return this.instants[impact - 1]?.find(
      ({ movers }) => body === undefined || movers.some(({ id }) => id === body),
    );
  }

  /** Who meets whom in the first impacts. A text that is true of one run is true of its like. */
  story(count: number): string {
    const meetings = this.instants
      .slice(0, count)
      .flat()
      .map((impact) => {
        const { movers, contacts } = impact;
        const partners = contacts.map(({ kind, b, wall }) => `${kind} ${b?.id ?? wall}`);
        return isGraze(impact) ? "graze" : `${movers.map(({ id }) => id)} ${partners.sort()}`;
      });
    return meetings.join(";");
  }

  /** The size that such an outcome could have in this run. Zero for a name that is no outcome. */
  stakeOf(name: string): number {
    const outcome = parseOutcome(name);
    if (!outcome) return 0;
    if (outcome.impact < Infinity) {
      const encounter = this.encounter(outcome);
      return encounter ? stakeOf(encounter, outcome) : 0;
    }
    return Math.max(0, ...this.instants.flat().map((encounter) => stakeOf(encounter, outcome)));
  }

  /** Undefined if this run has no such thing. */
  read(name: string): number | undefined {
    const outcome = parseOutcome(name);
    const value = outcome && this.#measured(outcome);
    return outcome && value ? withoutResidue(value, this.stakeOf(name), outcome) : value;
  }

  #measured(outcome: Outcome): number | undefined {
    const { kind, body = -1, part, impact } = outcome;
    const encounter = this.encounter(outcome);
    if (encounter && !SEQUELS.includes(kind)) return ofImpact(this.#doc, encounter, outcome);
    const mover = encounter?.movers.find(({ id }) => id === body);
    if (encounter && mover) {
      const found = sequel(this.#doc, kind, encounter, mover);
      if (found) this.sequels.push(found);
      return found?.value;
    }
    if (impact !== Infinity || !this.#atEnd) return undefined;
    if (kind === "count") return this.instants.length;
    const velocity = kind === "v" ? this.#atEnd[body]?.velocity : undefined;
    return velocity && partOf(velocity, part);
  }
}
