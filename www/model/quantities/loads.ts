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
import { BODIES } from "../../base/tasks/limits.ts";
import type { Body, Scene, Spring, Vector, VectorInput } from "../../engine/types.ts";
import { tiedBy } from "../document/commands/strings.ts";
import { canStick } from "../document/document.ts";
import { forceAt, isActing, pivotOf } from "../document/mechanisms.ts";
import type { WorldReader } from "../run/simulation.ts";
import { gripOn, tableLoadOn } from "./table.ts";

/** In newtons, each summed over all of its kind. A pivot's force and those within a group are left out. */
export interface Loads {
  given: Vector;
  spring: Vector;
  normal: Vector;
  /** Of contacts, and of a table. NaN where the table's cannot be told from a pivot's force or a group's. */
  friction: Vector;
  /** Of strings. */
  tension: Vector;
  /** Those and its weight. */
  net: Vector;
  /** Their torque about its own centre, in N·m. */
  twist: number;
  /** From its centre to its pivot, if it has one. */
  toPivot?: Vector;
  /** `net` and `twist` hold a share of a table's grip on its group, so only their sum over that is true. */
  isShared?: boolean;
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

function withoutTable(body: Body, world: WorldReader, scene: Scene): Loads {
  const { id } = body;
  const { forces = [], springs = [], gravity = ZERO } = body.pocketed ? {} : scene;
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
  const pivot = pivotOf(scene, id);
  const typical = Math.max(
    body.mass * length(gravity),
    ...[given, spring, ...pushes, ...pulls].map(length),
  );
  const clean = (force: VectorInput): Vector => vectorWithoutNoise(force, typical);
  return {
    ...{ given, spring: clean(spring), normal: clean(sum(pushes)), tension: clean(sum(pulls)) },
    friction: clean(sum(rubs)),
    toPivot: pivot && subtract(pivot.at, body.position),
    net: clean(pushed),
    twist: withoutNoise(twist, typical * (body.length ?? body.radius)),
  };
}

/** Sticky discs join as they run, so only the world knows the groups. */
function groupOf(id: number, world: WorldReader, scene: Scene): readonly number[] {
  const groups = canStick(scene) ? world.settings().joined : [];
  return groups?.find((group) => group.includes(id)) ?? [id];
}

export function loadsOn(id: number, world: WorldReader, scene: Scene): Loads {
  const body = world.body(id);
  const own = withoutTable(body, world, scene);
  const grip = body.pocketed ? 0 : gripOn(body, scene);
  if (grip === 0) return own;
  const group = groupOf(id, world, scene);
  if (group.length > BODIES.few) return { ...own, friction: UNKNOWN, net: UNKNOWN, twist: NaN };
  const members = group.map((each) => {
    const member = each === id ? body : world.body(each);
    const { net, twist } = each === id ? own : withoutTable(member, world, scene);
    return { ...member, net, twist };
  });
  const table = tableLoadOn(members, scene);
  const share = grip / table.grip;
  const force = scale(table.force, share);
  const twist = share * table.couple + cross(subtract(table.hub, body.position), force);
  return {
    ...own,
    friction: table.isForceKnown ? vectorWithoutNoise(add(own.friction, force), grip) : UNKNOWN,
    net: vectorWithoutNoise(add(own.net, force), grip),
    twist: withoutNoise(own.twist + twist, Math.abs(twist)),
    isShared: group.length > 1 && (length(force) > 0 || twist !== 0),
  };
}
