// The forces on a body between impacts.

import { vectorWithoutNoise, withoutNoise } from "../../base/maths/rounding.ts";
import {
  add,
  along,
  cross,
  distance,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import type { Body, Scene, Spring, Vector, VectorInput } from "../../engine/types.ts";
import { tiedBy } from "../document/commands/strings.ts";
import { forceAt, isActing, pivotOf } from "../document/mechanisms.ts";
import type { WorldReader } from "../run/simulation.ts";

/** In newtons, each summed over all of its kind. A pivot's force and those within a group are left out. */
export interface Loads {
  given: Vector;
  spring: Vector;
  normal: Vector;
  /** Of contacts, and of a table. */
  friction: Vector;
  /** Of strings. */
  tension: Vector;
  /** Those and its weight. */
  net: Vector;
  /** Their torque about its own centre, in N·m. */
  twist: number;
  /** From its centre to its pivot, if it has one. */
  toPivot?: Vector;
}

const UNKNOWN: Vector = [NaN, NaN];
export const UNKNOWN_LOADS: Loads = {
  ...{ given: UNKNOWN, spring: UNKNOWN, normal: UNKNOWN, friction: UNKNOWN, tension: UNKNOWN },
  ...{ net: UNKNOWN, twist: NaN },
};

const sum = (forces: readonly VectorInput[]): Vector => forces.reduce<Vector>(add, [0, 0]);

function pullOf(spring: Spring, own: Body, world: WorldReader): Vector {
  const id = spring.between?.find((each) => each !== own.id);
  const other = id === undefined ? undefined : world.body(id);
  const end = other?.position ?? spring.anchor ?? ZERO;
  const [way, stretch] = [
    unit(subtract(end, own.position)),
    distance(end, own.position) - spring.length,
  ];
  const rate = dot(subtract(other?.velocity ?? ZERO, own.velocity), way);
  const tension = spring.stiffness * stretch + (spring.damping ?? 0) * rate;
  // Its damping may not make a bumper pull either.
  const acts = !other?.pocketed && isActing(spring, stretch) && isActing(spring, tension);
  return scale(way, acts ? tension : 0);
}

/** A table resists sliding, and holds a body at rest for as long as it can. */
function tableFriction(
  { velocity, mass, radius }: Body,
  limit: number,
  pushed: VectorInput,
): Vector {
  // Under a changing force, a body that is held has a speed of the size of rounding.
  const isSliding = withoutNoise(length(velocity), Math.sqrt((limit * radius) / mass)) > 0;
  if (isSliding) return scale(unit(velocity), -limit);
  return scale(unit(pushed), -Math.min(limit, length(pushed)));
}

export function loadsOn(id: number, world: WorldReader, scene: Scene): Loads {
  const body = world.body(id);
  const {
    forces = [],
    springs = [],
    gravity = ZERO,
    deceleration = 0,
  } = body.pocketed ? {} : scene;
  const given = sum(
    forces.filter((force) => force.body === id).map((force) => forceAt(force, world.time)),
  );
  const spring = sum(
    springs.filter((each) => tiedBy(each).includes(id)).map((each) => pullOf(each, body, world)),
  );
  const [pushes, rubs, pulls]: [Vector[], Vector[], Vector[]] = [[], [], []];
  let twist = 0;
  for (const contact of world.contacts({ body: id })) {
    const sign = contact.a === id ? -1 : 1;
    const push = scale(contact.normal, sign * contact.force);
    const rub = scale(perpendicular(contact.normal), sign * contact.tangentialForce);
    (contact.string === null ? pushes : pulls).push(push);
    rubs.push(rub);
    twist += cross(subtract(contact.point, body.position), add(push, rub)) + sign * contact.couple;
  }
  const pushed = along(sum([given, spring, ...pushes, ...rubs, ...pulls]), gravity, body.mass);
  const table = tableFriction(body, body.mass * (body.deceleration ?? deceleration), pushed);
  const pivot = pivotOf(scene, id);
  const typical = Math.max(
    body.mass * length(gravity),
    ...[given, spring, ...pushes, ...pulls].map(length),
  );
  const clean = (force: VectorInput): Vector => vectorWithoutNoise(force, typical);
  return {
    ...{ given, spring: clean(spring), normal: clean(sum(pushes)), tension: clean(sum(pulls)) },
    friction: clean(sum([...rubs, table])),
    toPivot: pivot && subtract(pivot.at, body.position),
    net: clean(add(pushed, table)),
    twist: withoutNoise(twist, typical * (body.length ?? body.radius)),
  };
}
