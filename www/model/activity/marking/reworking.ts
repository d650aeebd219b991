// An impact as a student has it, who puts values of their own in place of the true ones.

import {
  add,
  along,
  degrees,
  distance,
  dot,
  fromPolar,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../../base/maths/vector.ts";
import type { Vector, VectorInput } from "../../../engine/types.ts";
import type { Encounter, Mover } from "../../quantities/encounter.ts";
import type { Outcome } from "../../quantities/names.ts";
import { deflectionOf } from "../../quantities/registry.ts";
import { RESIDUE } from "../../quantities/stakes.ts";

/** What is kept when only a speed or only a direction is replaced: the other, or one component. */
export const KEPT = ["other", "tangential", "normal"] as const;
/** The law by which the second disc's velocity is found from the first's. */
export const LAWS = ["none", "momentum", "restitution", "energy"] as const;

export interface Method {
  kept: (typeof KEPT)[number];
  law: (typeof LAWS)[number];
}

/** A student's value of an outcome. */
export interface Belief {
  outcome: Outcome;
  value: number;
  /** Of the speed that it implies to the true one. */
  speedRatio: number;
}

export const afterOf = ({ after = [0, 0] }: Mover): Vector => after;

function withMovers(encounter: Encounter, change: (mover: Mover) => Partial<Mover>): Encounter {
  const movers = encounter.movers.map((mover) => ({ ...mover, ...change(mover) }));
  return { ...encounter, movers: movers as [Mover] };
}

/** `axis` is the direction of the component that is kept, if one is. */
function withSpeed(velocity: Vector, speed: number, axis?: VectorInput): Vector {
  if (!axis) return scale(unit(velocity), speed);
  const across = perpendicular(axis);
  const rest = Math.sqrt(speed ** 2 - dot(velocity, axis) ** 2);
  return along(scale(axis, dot(velocity, axis)), across, Math.sign(dot(velocity, across)) * rest);
}

function withDirection(velocity: Vector, angle: number, axis?: VectorInput): Vector {
  const direction = fromPolar(1, angle);
  return scale(direction, axis ? dot(velocity, axis) / dot(direction, axis) : length(velocity));
}

/** The velocity that a belief gives its disc, in place of `velocity`. */
function believed(belief: Belief, mover: Mover, truth: Mover, axis?: VectorInput): Vector {
  const { outcome, value, speedRatio } = belief;
  const { kind, part } = outcome;
  const [velocity, real] =
    kind === "u" ? [mover.before, truth.before] : [afterOf(mover), afterOf(truth)];
  if (part === "angle") return withDirection(velocity, value, axis);
  if (kind === "deflection") {
    const turn = Math.sign(deflectionOf(truth) ?? 0) * value;
    return withDirection(velocity, degrees(mover.before) + turn, axis);
  }
  if (part !== "x" && part !== "y") return withSpeed(velocity, speedRatio * length(real), axis);
  const index = part === "x" ? 0 : 1;
  const start = kind === "p-change" ? mover.before[index] : 0;
  const component = start + (kind.startsWith("p-") ? value / mover.mass : value);
  return index === 0 ? [component, velocity[1]] : [velocity[0], component];
}

function partnerAfter(mover: Mover, to: Vector, other: Mover, normal: Vector, { law }: Method) {
  const [from, own] = [afterOf(mover), afterOf(other)];
  const shift = subtract(to, from);
  const isTogether = distance(from, own) <= RESIDUE * length(from);
  if (law === "momentum") return along(own, shift, -mover.mass / other.mass);
  if (isTogether) return add(own, shift);
  if (law === "restitution") return along(own, normal, dot(shift, normal));
  if (law === "none") return own;
  const spare = (mover.mass / other.mass) * (dot(from, from) - dot(to, to));
  return withSpeed(own, Math.sqrt(dot(own, own) + spare));
}

/** A smooth impact, for a disc that comes to it faster by `shift`. */
export function struckFaster(encounter: Encounter, body: number, shift: Vector): Encounter {
  const { normal, restitution } = encounter.contacts[0];
  const mobility = encounter.movers.reduce((sum, { mass }) => sum + 1 / mass, 0);
  const impulse = ((1 + restitution) * dot(shift, normal)) / mobility;
  return withMovers(encounter, (mover) => {
    const [own, sign] = mover.id === body ? [shift, -1] : [ZERO, 1];
    const after = along(add(afterOf(mover), own), normal, (sign * impulse) / mover.mass);
    return { before: add(mover.before, own), after };
  });
}

/** Takes one more belief into an impact. Where a method cannot work, velocities come out as NaN. */
export function reworked(encounter: Encounter, truth: Encounter, belief: Belief, method: Method) {
  const { kind, body } = belief.outcome;
  if (kind === "impulse")
    return withMovers(truth, (mover) => ({
      after: along(mover.before, subtract(afterOf(mover), mover.before), belief.speedRatio),
    }));
  const place = encounter.movers.findIndex(({ id }) => id === body);
  const [mover, real] = [encounter.movers[place], truth.movers[place]];
  if (!mover || !real || kind === "spin" || kind === "approach") return encounter;
  const { normal } = encounter.contacts[0];
  const axis = { other: undefined, tangential: perpendicular(normal), normal }[method.kept];
  const velocity = believed(belief, mover, real, axis);
  if (kind === "u") return struckFaster(encounter, mover.id, subtract(velocity, mover.before));
  const isPair = encounter.movers.length === 2;
  return withMovers(encounter, (each) => {
    if (each === mover) return { after: velocity };
    return isPair ? { after: partnerAfter(mover, velocity, each, normal, method) } : {};
  });
}
