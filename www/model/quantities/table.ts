// A table's friction on a body or a group, by the engine's law. It brakes sliding and spin apart.

import { total } from "../../base/maths/lists.ts";
import { clamp, withoutNoise } from "../../base/maths/rounding.ts";
import {
  add,
  along,
  cross,
  distance,
  length,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import type { Body, Scene, Vector, VectorInput } from "../../engine/types.ts";
import { inertiaFactorOf, pivotOf } from "../document/mechanisms.ts";

/** With the sum of all other forces on it, and their torque about its centre. */
type Member = Body & { net: Vector; twist: number };

interface TableLoad {
  /** The most force that the table has, in newtons. */
  grip: number;
  /** The pivot, or else the centre of mass. */
  hub: VectorInput;
  /** At the hub. */
  force: VectorInput;
  couple: number;
  /** Whether each member bears a part of `force` by its own grip, and no other. */
  isForceKnown: boolean;
}

export const gripOn = (body: Body, scene: Scene): number =>
  body.mass * (body.deceleration ?? scene.deceleration ?? 0);

/** The table resists each motion with all that it has, and holds off one for as long as it can. */
export function tableLoadOn(members: readonly Member[], scene: Scene): TableLoad {
  const sumOf = (of: (member: Member) => number): number => total(members.map(of));
  const mass = sumOf((each) => each.mass);
  const meanOf = (key: "position" | "velocity"): VectorInput =>
    members.reduce<VectorInput>((mean, each) => along(mean, each[key], each.mass / mass), ZERO);
  const grip = sumOf((each) => gripOn(each, scene));
  const deceleration = grip / mass;
  const pivot = members.map(({ id }) => pivotOf(scene, id)).find(Boolean);
  const hub = pivot?.at ?? meanOf("position");
  const armOf = ({ position }: Member): number => distance(position, hub);
  const reach = Math.max(
    ...members.map((each) => armOf(each) + each.radius + (each.length ?? 0) / 2),
  );
  // Under a changing force, a body that is held has a speed of the size of rounding.
  const isMoving = (speed: number): boolean =>
    withoutNoise(speed, Math.sqrt(deceleration * reach)) !== 0;

  const inertia = sumOf(
    (each) => each.mass * (inertiaFactorOf(each) * each.radius ** 2 + armOf(each) ** 2),
  );
  const mostCouple = (inertia * deceleration) / reach;
  const torque = sumOf(({ position, net, twist }) => twist + cross(subtract(position, hub), net));
  const spin = members[0]?.spin ?? 0;
  const couple = isMoving(spin * reach)
    ? -Math.sign(spin) * mostCouple
    : -clamp(withoutNoise(torque, grip * reach), -mostCouple, mostCouple);

  const velocity = meanOf("velocity");
  const isSliding = isMoving(length(velocity));
  const isIdle = !isSliding && members.every(({ net }) => length(net) === 0);
  // The law gives only the torque about a pivot, which may bear any part of the force.
  if (pivot)
    return {
      grip,
      hub,
      force: ZERO,
      couple,
      isForceKnown: isIdle && (!members[1] || couple === 0),
    };
  const pushed = members.reduce<VectorInput>((sum, { net }) => add(sum, net), ZERO);
  const force = isSliding
    ? scale(unit(velocity), -grip)
    : scale(unit(pushed), -Math.min(grip, length(pushed)));
  // A group that turns, or is held, may bear its friction on any of its members.
  const isForceKnown = !members[1] || (couple === 0 && (isSliding || isIdle));
  return { grip, hub, force, couple, isForceKnown };
}
