// What a step keeps from a student, as a policy for its run.

import { cached, memo } from "../../base/maths/memo.ts";
import type { BodyInput } from "../../engine/types.ts";
import { isRestitution } from "../document/fields.ts";
import { parseOutcome, stemOf } from "../quantities/names.ts";
import { KINDS, OF_STATE } from "../quantities/registry.ts";
import { ALL_OPEN, type Policy } from "../shown/policy.ts";
import { solutionOnShow } from "../worded/solve.ts";
import type { Template } from "./version.ts";
import { unitOf } from "./wording.ts";

/** Outcomes of these kinds can be worked out at a glance from a disc's velocity, its spin or its place. */
const FROM_VELOCITY = /^(u|v|deflection|turn|[vpK]-\w+|p|K)$/;
const FROM_SPIN = /^(spin|L)\b/;
const FROM_POSITION = /^(position|approach|travel|rise|turnback)$/;
/** An input in one of these units could be worked out from the sums, or from the forces. */
const TELLING_UNITS = ["kg", "m/s", "N", "N/m", "kg·m²"];

/**
 * How much of a step's run is on show.
 *
 * - `picture`: its start, standing still.
 * - `watch`: its motion, with no results.
 * - `experiment`: all but what is hidden or asked for.
 * - `open`: all but the inputs that are hidden.
 * - `solution`: everything.
 */
export type Stage = "picture" | "watch" | "experiment" | "open" | "solution";

const policiesOf = memo((_: Template) => new Map<Stage, Policy>());

export function secretsOf(template: Template, stage: Stage): Policy {
  return cached(policiesOf(template), stage, () => policyFor(template, stage));
}

/** A worded problem's scene is laid out from its answers, so all is secret that is not given outright. */
function ofProblem({ doc, given }: Template, hidden: readonly string[]): Policy {
  const all = [...doc.scene.bodies.keys()];
  const solution = doc.worded && solutionOnShow(doc.worded);
  const isGiven = (name: string): boolean =>
    given.includes(name) && solution?.isGivenOutright(name) === true;
  const startsAsGiven = (id: number): boolean =>
    !doc.worded?.before && [`u${id + 1}`, `u${id + 1}x`, "U"].some(isGiven);
  return {
    masses: new Set(all.filter((id) => !isGiven(`m${id + 1}`))),
    velocities: new Set(all.filter((id) => !startsAsGiven(id))),
    ...{ laterVelocities: new Set(all), spins: new Set(all), laterPositions: new Set(all) },
    tilts: new Set(all),
    ...{ lengths: true, restitution: true, totals: true, results: true },
    names: new Set(hidden.map(stemOf)),
  };
}

/** A model's slider may set anything, so what a hidden input sets is found by changing it. */
function policyFor(template: Template, stage: Stage): Policy {
  const { preset: values, question } = template;
  const isSecret = (name: string): boolean =>
    template.input(name)
      ? !template.sliders.has(name) || stage === "picture"
      : stage !== "open" && !template.quantity(name)?.ratioAt;
  const hidden = stage === "solution" ? [] : template.hidden.filter(isSecret);
  const results = stage === "picture" || stage === "watch";
  const isMeasured = stage !== "solution" && Boolean(question.instruments?.[0] || question.given);
  if (hidden.length === 0 && !results && !isMeasured) return ALL_OPEN;
  if (template.doc.worded) return ofProblem(template, hidden);
  const inputs = hidden.flatMap((name) => template.input(name) ?? []);
  const bodies = inputs[0] ? template.docWith(values).scene.bodies : [];
  const others = inputs
    .flatMap(({ name }) => template.docsNear(values, name))
    .map(({ scene }) => scene.bodies);
  const changing = (key: keyof BodyInput): number[] =>
    [...bodies.keys()].filter((id) =>
      others.some((other) => `${other[id]?.[key] ?? ""}` !== `${bodies[id]?.[key] ?? ""}`),
    );
  const outcomes = hidden.flatMap((name) => parseOutcome(name) ?? []);
  const isStill =
    stage === "picture" && question.experiment === false && template.sliders.size === 0;
  const hasSum = outcomes.some(
    ({ kind }) => KINDS[kind]?.isSummed || OF_STATE[kind]?.isLoad || FROM_VELOCITY.test(kind),
  );
  const owners = (kinds: RegExp): number[] =>
    outcomes.flatMap(({ kind, body = [] }) => (kinds.test(kind) ? body : []));
  const isLength = (name: string): boolean => unitOf(template, name) === "m";
  // Whatever could be read exactly would spare the student the instruments.
  const measured = isMeasured ? [...template.doc.scene.bodies.keys()] : [];
  return {
    masses: new Set(changing("mass")),
    velocities: new Set([...changing("velocity"), ...owners(/^u$/), ...measured]),
    laterVelocities: new Set(owners(FROM_VELOCITY)),
    spins: new Set([
      ...changing("spin"),
      ...changing("inertia"),
      ...changing("length"),
      ...owners(FROM_SPIN),
    ]),
    tilts: new Set(changing("angle")),
    laterPositions: new Set([...owners(FROM_POSITION), ...measured]),
    // A still picture with a scale would let distances be measured in place of worked out.
    lengths:
      isStill || hidden.some((name) => isLength(name) && (results || !!template.input(name))),
    restitution: inputs.some(({ field }) => isRestitution(field)),
    totals:
      results ||
      isMeasured ||
      hasSum ||
      inputs.some(({ field }) => TELLING_UNITS.includes(field.unit ?? "")),
    results,
    names: new Set(hidden.map(stemOf)),
  };
}
