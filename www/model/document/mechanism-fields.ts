// The numbers of rods, pivots, springs, forces and ramps that are more than one value of the scene.

import { replaced } from "../../base/maths/lists.ts";
import { asTyped } from "../../base/maths/rounding.ts";
import { ZERO } from "../../base/maths/vector.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Unit } from "../../base/text/units.ts";
import type { Vector } from "../../engine/types.ts";
import { VIEW_RANGE } from "../format/names.ts";
import { setPeak } from "./commands/forces.ts";
import { isOnFloor } from "./commands/ground.ts";
import { keepingSpin, moveBody, movePivot, setSpin, spinOf } from "./commands/pivots.ts";
import { setInScene, takeMomentsAbout } from "./commands/problem.ts";
import { putOnRamp, reshapeRamp } from "./commands/ramps.ts";
import { reshapeRod } from "./commands/rods.ts";
import { type Command, type Doc, inTurn } from "./document.ts";
import { type Axis, type Field, radiusField, sceneField } from "./fields.ts";
import { inertiaFactorOf, peakOf } from "./mechanisms.ts";
import type { Path } from "./paths.ts";
import { perchOf, rampAt } from "./ramps.ts";

export const rodLengthField = (id: number): Field => ({
  ...sceneField(["bodies", id, "length"], "m", 0),
  limits: { above: 0 },
  write: (length) => reshapeRod(id, { length }),
});

export const rodAngleField = (id: number): Field => ({
  ...sceneField(["bodies", id, "angle"], "°", 0),
  write: (angle) => reshapeRod(id, { angle: (angle * Math.PI) / 180 }),
});

export const spinField = (id: number): Field => ({
  ...sceneField(["bodies", id, "spin"], "rad/s", 0),
  read: ({ scene }) => spinOf(scene, id),
  write: (spin) => setSpin(id, spin),
});

/** A body has one of the two, so setting either takes the other away. */
export function inertiaFields(id: number): [factor: Field, inertia: Field] {
  const set = (inertiaFactor?: number, inertia?: number): Command =>
    keepingSpin(
      id,
      inTurn([
        setInScene(["bodies", id, "inertiaFactor"], inertiaFactor),
        setInScene(["bodies", id, "inertia"], inertia),
      ]),
    );
  const factor: Field = {
    ...sceneField(["bodies", id, "inertiaFactor"], undefined, 0),
    read: ({ scene: { bodies } }) => bodies[id] && asTyped(inertiaFactorOf(bodies[id])),
    write: (value) => set(value),
  };
  const inertia = sceneField(["bodies", id, "inertia"], "kg·m²");
  return [factor, { ...inertia, write: (value) => set(undefined, value), clear: set() }];
}

export const pivotField = (index: number, axis: Axis): Field => ({
  ...sceneField(["pivots", index, "at", axis], "m", 0),
  write: (value) => (doc) =>
    movePivot(index, replaced(doc.scene.pivots?.[index]?.at ?? ZERO, axis, value) as Vector)(doc),
});

/** One of a list that rises. A value that is out of order waits for its neighbour to be changed. */
export function orderedField(list: Path, at: number, unit: Unit): Field {
  const fieldAt = (place: number): Field => sceneField([...list, place], unit);
  return {
    ...sceneField([...list, at], unit, 0),
    write: (value) => (doc) => {
      const [least = value, most = value] = [at - 1, at + 1].map((place) =>
        fieldAt(place).read(doc),
      );
      if (value < least || value > most) throw new Refusal("edit.outOfOrder");
      return fieldAt(at).write(value)(doc);
    },
  };
}

export const stiffnessField = (index: number): Field => ({
  ...sceneField(["springs", index, "stiffness"], "N/m", 0),
  limits: { above: 0 },
});

export const peakField = (index: number): Field => ({
  ...sceneField(["forces", index, "peak"], "N", 0),
  limits: { above: 0 },
  read: ({ scene: { forces } }) => forces?.[index] && asTyped(peakOf(forces[index])),
  write: (peak) => setPeak(index, peak),
});

export function rampField(wall: number, name: "height" | "angle" | "radius"): Field {
  return {
    ...sceneField(["walls", wall, name], name === "angle" ? "°" : "m", 0),
    limits: name === "angle" ? { above: 0, max: 90 } : { above: 0 },
    read: ({ scene }) => rampAt(scene, wall)?.[name],
    write: (value) => reshapeRamp(wall, { [name]: value }),
  };
}

export function footField(wall: number, axis: Axis): Field {
  const footIn = ({ scene }: Doc) => rampAt(scene, wall)?.foot ?? ZERO;
  return {
    ...sceneField(["walls", wall, "foot", axis], "m", 0),
    read: (doc) => footIn(doc)[axis],
    write: (value) => (doc) =>
      reshapeRamp(wall, { foot: replaced(footIn(doc), axis, value) as Vector })(doc),
  };
}

/** How far a disc on a ramp has to fall. It reads as nothing for any other. */
export const dropField = (id: number): Field => ({
  ...sceneField(["bodies", id, "drop"], "m", 0),
  limits: { above: 0 },
  read: ({ scene }) => perchOf(scene, id)?.drop,
  write: (drop) => (doc) => putOnRamp(id, perchOf(doc.scene, id)?.ramp.index ?? -1, drop)(doc),
});

/** For the editor: a disc that lies on a ramp or a floor stays on it as it grows or shrinks. */
export const restingRadiusField = (id: number): Field => ({
  ...radiusField(id),
  write: (radius) => (doc) => {
    const { scene } = doc;
    const [resized, perch] = [radiusField(id).write(radius)(doc), perchOf(scene, id)];
    const body = scene.bodies[id];
    if (perch && radius > 0) return putOnRamp(id, perch.ramp.index, perch.drop)(resized);
    if (!body || !isOnFloor(scene, id)) return resized;
    const y = asTyped(body.position[1] - body.radius) + radius;
    return moveBody(id, [body.position[0], asTyped(y)])(resized);
  },
});

export const momentPointField = (axis: Axis): Field => ({
  key: `about[${axis}]`,
  unit: "m",
  limits: VIEW_RANGE,
  read: ({ about }) => about?.[axis],
  write: (value) => (doc) =>
    takeMomentsAbout(replaced(doc.about ?? ZERO, axis, value) as Vector)(doc),
});
