// Where correct working leads from a student's own earlier answers. The engine has no formulas, so
// the answers are put into the impact, and the laws that a textbook would use are tried in turn.

import { total } from "../../../base/maths/lists.ts";
import { distance, dot, length, subtract, ZERO } from "../../../base/maths/vector.ts";
import { isRestitution } from "../../document/fields.ts";
import { type Encounter, type Mover, sumsOver } from "../../quantities/encounter.ts";
import { type Outcome, parseOutcome, readAtImpact, stemOf } from "../../quantities/names.ts";
import { KINDS } from "../../quantities/registry.ts";
import { RESIDUE, speedPowerOf } from "../../quantities/stakes.ts";
import { solutionOnShow } from "../../worded/solve.ts";
import { altered, type Version } from "../version.ts";
import {
  afterOf,
  type Belief,
  KEPT,
  LAWS,
  type Method,
  reworked,
  struckFaster,
} from "./reworking.ts";

/** Of the ways to pick among the tries at several parts. */
const MOST_CHOICES = 64;

export type Tried = readonly [name: string, value: number];

/** Each way to take at most one try at each quantity, with the shortest first. */
function choicesAmong(earlier: readonly Tried[]): Tried[][] {
  const choices: Tried[][] = [[]];
  for (const tried of earlier) {
    const open = choices.filter((choice) => choice.every(([name]) => name !== tried[0]));
    choices.push(...open.slice(0, MOST_CHOICES).map((choice) => [...choice, tried]));
  }
  return choices.slice(1).sort((a, b) => a.length - b.length);
}

function powerOf({ template, doc }: Version, name: string): number {
  const outcome = parseOutcome(name);
  const unit = template.input(name)?.field.unit;
  return outcome ? speedPowerOf(outcome, doc) : unit === "m/s" ? 1 : unit === "J" ? 2 : 0;
}

/** By what factor a tried value has the speeds too large. */
function speedRatio(version: Version, [name, value]: Tried): number {
  return (value / (version.values[name] ?? 0)) ** (1 / powerOf(version, name));
}

/** Where one disc sets all going, every speed is in proportion to every other. */
function inProportion(version: Version, asks: string, tried: Tried): number[] {
  const moving = version.course
    .encounter({ impact: 1 })
    ?.movers.filter(({ before }) => length(before));
  if ((moving?.length ?? 0) > 1 || !powerOf(version, tried[0])) return [];
  return [(version.values[asks] ?? 0) * speedRatio(version, tried) ** powerOf(version, asks)];
}

/** The energy before an impact is the energy after it and what is lost. */
function byEnergyBalance({ values }: Version, asks: string, choice: readonly Tried[]): number[] {
  const signOf = (name: string): number => {
    const [kind = "", impact] = name.split("@");
    const sign =
      { "K-before": 1, "K-after": -1, lost: -1 }[kind] ?? (/^K-after\d/.test(kind) ? -1 : 0);
    return impact === asks.split("@")[1] ? sign : 0;
  };
  const error = total(choice.map(([name, value]) => signOf(name) * (value - (values[name] ?? 0))));
  return error ? [(values[asks] ?? 0) - signOf(asks) * error] : [];
}

/** An input that is asked for, as the velocities round an impact give it. */
function inputFrom(version: Version, asks: string, impact: Encounter, truth: Encounter): number[] {
  const { field } = version.template.input(asks) ?? {};
  const key = version.values[asks] ?? 0;
  const { normal } = truth.contacts[0];
  const scaledAs = (measure: (encounter: Encounter) => number): number =>
    (key * measure(impact)) / measure(truth);
  const jolt = (mover?: Mover): number => (mover ? distance(afterOf(mover), mover.before) : 0);
  const rebound = ({ movers: [a, b] }: Encounter): number => {
    const parting = subtract(afterOf(a), b?.after ?? ZERO);
    return dot(parting, normal) / dot(subtract(a.before, b?.before ?? ZERO), normal);
  };
  if (field && isRestitution(field)) return [scaledAs(rebound)];
  if (field?.unit === "J") {
    const energy = (each: Encounter, phase: "before" | "after"): number =>
      sumsOver(each, phase, ZERO)?.kinetic ?? 0;
    return [scaledAs((each) => energy(each, "after") - energy(each, "before"))];
  }
  return truth.movers.flatMap(({ mass, before }, place) => {
    if (field?.unit === "kg" && mass === key)
      return [scaledAs(({ movers }) => jolt(movers[1 - place]) / jolt(movers[place]))];
    const momentum = ({ movers }: Encounter): number =>
      movers.reduce((sum, mover) => sum + mover.mass * afterOf(mover)[0], 0);
    const isItsVelocity = field?.unit === "m/s" && before[0] === key;
    return isItsVelocity ? [key + (momentum(impact) - momentum(truth)) / mass] : [];
  });
}

/** An outcome of a reworked impact, or of a later one that its discs go straight on to. */
function outcomeFrom(
  version: Version,
  asks: string,
  impact: Encounter,
  truth: Encounter,
): number[] {
  const outcome = parseOutcome(asks) as Outcome;
  const asked = version.course.encounter(outcome);
  if (!asked) return [];
  if (asked !== truth) {
    const onward = truth.movers.reduce((later, mover, place) => {
      const arrival = asked.movers.find(({ id }) => id === mover.id)?.before;
      const isStraight = arrival && distance(arrival, afterOf(mover)) <= RESIDUE * length(arrival);
      const shift = subtract(afterOf(impact.movers[place] ?? mover), afterOf(mover));
      return isStraight && asked.kind === "single" ? struckFaster(later, mover.id, shift) : later;
    }, asked);
    return outcomeFrom(version, asks, onward, asked);
  }
  if (outcome.kind === "impulse")
    return impact.movers.map((mover) => mover.mass * distance(afterOf(mover), mover.before));
  if (!KINDS[outcome.kind]?.isSequel)
    return [readAtImpact(version.doc, impact, outcome) ?? Number.NaN];
  const [speed = 0, trueSpeed = 0] = [impact, truth].map(({ movers }) =>
    length(movers.find(({ id }) => id === outcome.body)?.after ?? ZERO),
  );
  return [(version.values[asks] ?? 0) * (speed / trueSpeed) ** powerOf(version, asks)];
}

function methodsFor(version: Version, truth: Encounter): Method[] {
  const lost = KINDS.lost?.atImpact?.(truth, undefined, version.doc);
  const laws = LAWS.filter(
    (law) => law === "none" || (truth.movers[1] && (law !== "energy" || !lost)),
  );
  const kept = version.doc.oneDimensional ? KEPT.slice(0, 1) : KEPT;
  return kept.flatMap((kept) => laws.map((law) => ({ kept, law })));
}

function* byReworking(version: Version, asks: string, choice: readonly Tried[]): Generator<number> {
  const beliefs = choice.flatMap((tried): Belief[] => {
    const outcome = parseOutcome(tried[0]);
    return outcome ? [{ outcome, value: tried[1], speedRatio: speedRatio(version, tried) }] : [];
  });
  const impactOf = ({ outcome }: Belief): Encounter | undefined =>
    version.course.encounter(outcome);
  const truth = beliefs[0] && impactOf(beliefs[0]);
  if (!truth || beliefs.some((belief) => impactOf(belief) !== truth)) return;
  for (const method of methodsFor(version, truth)) {
    const impact = beliefs.reduce((now, belief) => reworked(now, truth, belief, method), truth);
    // No student's speed is as large as one that has been divided by nothing.
    const isSound = impact.movers.every((mover) => length(afterOf(mover)) < 1e12);
    if (isSound)
      yield* (version.template.input(asks) ? inputFrom : outcomeFrom)(version, asks, impact, truth);
  }
}

/** Every answer to `asks` that follows from some of the earlier ones. */
export function* followingFrom(
  version: Version,
  asks: string,
  earlier: readonly Tried[],
): Generator<number> {
  const { template, doc } = version;
  const solution = doc.worded && solutionOnShow(doc.worded);
  if (solution) {
    for (const choice of choicesAmong(earlier))
      yield* solution.following(
        stemOf(asks),
        new Map(choice.map(([name, value]) => [stemOf(name), value])),
      );
    return;
  }
  for (const tried of earlier) yield* inProportion(version, asks, tried);
  for (const choice of choicesAmong(earlier)) {
    if (choice.every(([name]) => template.input(name)))
      yield altered(version, Object.fromEntries(choice))?.values[asks] ?? Number.NaN;
    yield* byEnergyBalance(version, asks, choice);
    yield* byReworking(version, asks, choice);
  }
}
