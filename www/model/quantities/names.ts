// A quantity's name is its kind, a disc's number, a vector's part, and after `@` its moment:
// `v1x@2` is disc 1's x velocity after the second impact. An input, such as `m1`, has no moment.

import { degrees, dot, length, perpendicular } from "../../base/maths/vector.ts";
import type { Vector, VectorInput } from "../../engine/types.ts";
import { type Doc, isOnLine, modelOf } from "../document/document.ts";
import { MODELS } from "../models/index.ts";
import type { Encounter } from "./encounter.ts";
import { KINDS, type Kind, type Moment, type Value } from "./registry.ts";
import { SOLVED } from "./worded.ts";

/** The impact on show, the time on show, just after the last impact, and where the run is over. */
const MOMENTS = ["impact", "now", "end", "finish"] as const;
const NAME = new RegExp(
  `^([a-zA-Z-]+?)(?:(?:([1-9]\\d*)|-(?!\\d|@))(x|y|n|t|speed|angle)?)?@([1-9]\\d?|${MOMENTS.join("|")})$`,
);
/** Further discs of one scene or impact have no quantities of their own. */
const MOST_DISCS = 4;

export interface Outcome {
  kind: string;
  /** An index, from 0. */
  body: number | undefined;
  part: string | undefined;
  /** From 1. After the last impact it is `Infinity`, and at any other moment 0. */
  impact: number;
  /** One that is `solved` is a worded problem's, and its kind is its name there. */
  moment: (typeof MOMENTS)[number] | "solved" | undefined;
}

/** Nothing for an input, or for a name that no kind and no model has. */
export function parseOutcome(name: string): Outcome | undefined {
  if (name.endsWith(SOLVED))
    return { kind: stemOf(name), body: undefined, part: undefined, impact: 0, moment: "solved" };
  const [, kind = "", number, part, at = ""] = NAME.exec(name) ?? [];
  const moment = MOMENTS.find((each) => each === at);
  const body = number ? Number(number) - 1 : undefined;
  const outcome = { kind, body, part, moment, impact: at === "end" ? Infinity : Number(at) || 0 };
  const isOfRun = moment === "now" || moment === "finish";
  if (!Object.hasOwn(KINDS, kind))
    return isOfRun && !number && !part && MODELS_READINGS.has(kind) ? outcome : undefined;
  const { owners, isVector, atImpact, atMoment } = KINDS[kind] as Kind;
  const hasMoment =
    moment === "end" ? kind === "count" || kind === "v" : isOfRun ? atMoment : atImpact;
  const isOwned = owners.includes(number ? "disc" : "all");
  return hasMoment && isOwned && Boolean(part) === Boolean(isVector) ? outcome : undefined;
}

const MODELS_READINGS = new Set(
  Object.values(MODELS).flatMap((models) =>
    models.flatMap(({ readings = {} }) => Object.keys(readings)),
  ),
);

/** The name without its moment. */
export const stemOf = (name: string): string => name.replace(/@.*/, "");

function namesOf(
  doc: Doc,
  ids: readonly number[],
  at: string | number,
  isWanted: (kind: Kind) => unknown,
) {
  const isPlane = !isOnLine(doc);
  const kinds = Object.entries(KINDS).filter(
    ([, kind]) => isWanted(kind) && kind.isOffered?.(doc) !== false,
  );
  const partsOf = ({ isVector, noun, phase }: Kind): string[] => {
    if (!isVector) return [""];
    const isVelocity = noun === "v" && phase !== "change";
    if (!isPlane) return isVelocity ? ["x", "speed"] : ["x"];
    return isVelocity ? ["x", "y", "speed", "angle"] : ["x", "y"];
  };
  const owners = [...ids.slice(0, MOST_DISCS), undefined];
  const nameOf = (kind: string, body: number | undefined, part: string): string =>
    `${kind}${body === undefined ? part && "-" : body + 1}${part}@${at}`;
  return kinds.flatMap(([name, kind]) =>
    owners
      .filter((body) => kind.owners.includes(body === undefined ? "all" : "disc"))
      .flatMap((body) => partsOf(kind).map((part) => nameOf(name, body, part))),
  );
}

/** The names that an impact may have values for. */
export function namesAtImpact(doc: Doc, { movers }: Encounter, at: number | "impact"): string[] {
  const ids = movers.map(({ id }) => id);
  return namesOf(doc, ids, at, ({ atImpact }) => atImpact);
}

/** Its model's own, and then those that any run has. */
export function namesAtMoment(doc: Doc, at: "now" | "finish"): string[] {
  const { bodies } = doc.scene;
  const ids = [...bodies.keys()].filter((id) => !bodies[id]?.fixed);
  const own = Object.keys((doc.parameters && modelOf(doc)?.readings) || {});
  const ofAnyRun = namesOf(doc, ids, at, ({ atMoment }) => atMoment);
  return [...own.map((name) => `${name}@${at}`), ...ofAnyRun];
}

/** `n` and `t` are along an impact's normal and tangent. */
export function partOf(value: Value, part: string | undefined, normal: VectorInput = [NaN, NaN]) {
  const ofVector = (vector: Vector): number | undefined =>
    ({
      x: vector[0],
      y: vector[1],
      n: dot(vector, normal),
      t: dot(vector, perpendicular(normal)),
      speed: length(vector),
      angle: length(vector) > 0 ? degrees(vector) : undefined,
    })[part ?? "speed"];
  const number = Array.isArray(value) ? ofVector(value) : value;
  return Number.isFinite(number) ? number : undefined;
}

/** Undefined if it is hidden, or if this impact has no such thing. */
export function readAtImpact(
  doc: Doc,
  encounter: Encounter,
  { kind, body, part }: Omit<Outcome, "moment" | "impact">,
) {
  const mover = encounter.movers.find(({ id }) => id === body);
  if (body !== undefined && !mover) return undefined;
  return partOf(KINDS[kind]?.atImpact?.(encounter, mover, doc), part, encounter.contacts[0].normal);
}

export function readAtMoment(doc: Doc, moment: Moment, { kind, body, part }: Outcome) {
  const value = KINDS[kind]
    ? KINDS[kind].atMoment?.(moment, body)
    : modelOf(doc)?.readings?.[kind]?.read(moment);
  return partOf(value, part);
}
