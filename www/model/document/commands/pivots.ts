// A pinned body has no velocity of its own choosing: it follows from its spin and its pivot.

import { asTyped, vectorWithoutNoise } from "../../../base/maths/rounding.ts";
import {
  add,
  cross,
  dot,
  perpendicular,
  scale,
  subtract,
  ZERO,
} from "../../../base/maths/vector.ts";
import type { Pivot, Scene, VectorInput } from "../../../engine/types.ts";
import { type Command, inTurn } from "../document.ts";
import { axisOf, inertiaFactorOf, pivotOf } from "../mechanisms.ts";
import { addToScene, setInScene } from "./problem.ts";

/** Whether a body turns on a pivot by itself. The members of a group share their motion. */
export const isPinned = (scene: Scene, id: number): boolean =>
  pivotOf(scene, id) !== undefined && !scene.joined?.some((group) => group.includes(id));

/** The spin that a body starts with. On a pivot, that is the one with its angular momentum. */
export function spinOf(scene: Scene, id: number): number {
  const [body, pivot] = [scene.bodies[id], pivotOf(scene, id)];
  const { spin = 0, velocity = ZERO } = body ?? {};
  if (!body || !pivot || body.fixed || !isPinned(scene, id)) return spin;
  const [arm, own] = [subtract(body.position, pivot.at), inertiaFactorOf(body) * body.radius ** 2];
  return asTyped((own * spin + cross(arm, velocity)) / (own + dot(arm, arm)));
}

export function setSpin(id: number, spin: number): Command {
  return (doc) => {
    const { scene } = doc;
    const [body, pivot] = [scene.bodies[id], pivotOf(scene, id)];
    const spun = setInScene(["bodies", id, "spin"], spin)(doc);
    if (!body || !pivot || body.fixed || !isPinned(scene, id)) return spun;
    const velocity = add(scale(perpendicular(subtract(body.position, pivot.at)), spin), ZERO);
    return setInScene(["bodies", id, "velocity"], velocity)(spun);
  };
}

/** For a command that moves a body against its pivot, or changes its inertia. */
export function keepingSpin(id: number, command: Command): Command {
  return (doc) => {
    const [next, spin] = [command(doc), spinOf(doc.scene, id)];
    return spinOf(next.scene, id) === spin ? next : setSpin(id, spin)(next);
  };
}

/** Puts a body at just this place, whatever is in the way. Its pivot goes with it. */
export function moveBody(id: number, position: VectorInput): Command {
  return (doc) => {
    const { bodies, pivots = [] } = doc.scene;
    const index = pivots.findIndex(({ body }) => body === id);
    const [body, pivot] = [bodies[id], pivots[index]];
    if (!body) return doc;
    const moved = setInScene(["bodies", id, "position"], position)(doc);
    if (!pivot) return moved;
    const at = add(pivot.at, subtract(position, body.position)).map(asTyped);
    return setInScene(["pivots", index, "at"], at)(moved);
  };
}

export function movePivot(index: number, to: VectorInput): Command {
  return (doc) =>
    keepingSpin(
      doc.scene.pivots?.[index]?.body ?? -1,
      setInScene(["pivots", index, "at"], to),
    )(doc);
}

/** At a rod's higher end, or at a disc's centre. */
function pinBody(id: number, store: (pivot: Pivot) => Command): Command {
  return (doc) => {
    const body = doc.scene.bodies[id];
    if (!body) return doc;
    const [first, second] = axisOf(body);
    const at = vectorWithoutNoise(second[1] > first[1] ? second : first, body.length ?? 0);
    return inTurn([store({ body: id, at }), setSpin(id, body.spin ?? 0)])(doc);
  };
}

export const addPivot = (id: number): Command =>
  pinBody(id, (pivot) => addToScene("pivots", pivot));

/** The pivot goes where a new one would. */
export const givePivotTo = (index: number, id: number): Command =>
  pinBody(id, (pivot) => setInScene(["pivots", index], pivot));
