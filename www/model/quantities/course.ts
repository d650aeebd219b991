// What a document's run gives, by name.

import { lazy } from "../../base/maths/memo.ts";
import type { Body, Collision } from "../../engine/types.ts";
import type { Doc } from "../document/document.ts";
import type { Instant } from "../run/instant.ts";
import { withSimulation } from "../run/simulation.ts";
import { type Encounter, encounterAt, typicalMomentum } from "./encounter.ts";
import { finishOf } from "./finish.ts";
import { type Outcome, parseOutcome, partOf, readAtImpact, readAtMoment } from "./names.ts";
import { KINDS } from "./registry.ts";
import { HORIZON, MOST_IMPACTS, type Sequel, sequel, WORK } from "./sequel.ts";
import { stakeOf, withoutResidue } from "./stakes.ts";
import { answersTo } from "./worded.ts";

/** An impulse under this share of the momentum is a graze, which rounding may turn into a miss. */
const GRAZE = 1e-6;

function isGraze({ movers, contacts }: Encounter): boolean {
  const momentum = typicalMomentum(movers);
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
  #atEnd: Body[] | undefined;

  readonly #finish = lazy(() => finishOf(this.#doc));

  /** Follows the run as far as these quantities need. */
  static for(doc: Doc, names: readonly string[]): Course {
    return new Course(doc, Math.max(0, ...names.map((name) => parseOutcome(name)?.impact ?? 0)));
  }

  /** Follows the run for `count` impacts. Throws if the engine refuses the scene. */
  constructor(doc: Doc, count: number) {
    this.#doc = doc;
    withSimulation(doc, (run) => {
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
    });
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
    const { worded } = this.#doc;
    if (outcome?.moment === "solved") return worded && answersTo(worded, outcome.kind)[0]?.number;
    const value = outcome && this.#measured(outcome);
    return outcome && value ? withoutResidue(value, this.stakeOf(name), outcome) : value;
  }

  #measured(outcome: Outcome): number | undefined {
    const { kind, body = -1, part, impact, moment } = outcome;
    if (moment === "finish") return readAtMoment(this.#doc, this.#finish(), outcome);
    const encounter = this.encounter(outcome);
    if (encounter && !KINDS[kind]?.isSequel) return readAtImpact(this.#doc, encounter, outcome);
    const mover = encounter?.movers.find(({ id }) => id === body);
    if (encounter && mover) {
      const found = sequel(this.#doc, kind, encounter, mover);
      if (found) this.sequels.push(found);
      return found?.value;
    }
    if (impact !== Infinity || !this.#atEnd) return undefined;
    if (kind === "count") return this.instants.length;
    const velocity = kind === "v" ? this.#atEnd[body]?.velocity : undefined;
    return partOf(velocity, part);
  }
}
