// Every number that can be typed: where it is read in the document, and the command that sets it.

import { amended, replaced } from "../../base/maths/lists.ts";
import { contains } from "../../base/maths/rectangle.ts";
import { asTyped } from "../../base/maths/rounding.ts";
import { degrees, fromPolar, length, ZERO } from "../../base/maths/vector.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Unit } from "../../base/text/units.ts";
import { pathText } from "../../engine/errors.ts";
import type { Vector, VectorInput } from "../../engine/types.ts";
import { ACTION_RANGES } from "../format/names.ts";
import type { Limits, Slider } from "../models/model.ts";
import { radiusForMass } from "../models/sliders.ts";
import { setBody } from "./commands/bodies.ts";
import { moveBody } from "./commands/pivots.ts";
import { type GuessPart, guessFor, guessInFormOf, setGuess } from "./commands/prediction.ts";
import { present } from "./commands/presentation.ts";
import { moveSliders, setInScene, withProblem } from "./commands/problem.ts";
import { hangAt, swingOf } from "./commands/strings.ts";
import { type Command, type Doc, isOnLine } from "./document.ts";
import { type Path, valueAt, withValue } from "./paths.ts";
import { hasRoom } from "./places.ts";

export interface Field {
  /** Tells it from every other field. */
  key: string;
  unit?: Unit;
  /** The page's own limits. The engine checks its own when the scene is run. */
  limits?: Limits;
  /** Undefined if it is blank, or if the document has no such thing. */
  read(doc: Doc): number | undefined;
  write(value: number): Command;
  /** The thing in a list that it belongs to. */
  owner?(doc: Doc): unknown;
  /** Present where a blank is allowed. */
  clear?: Command;
}

export const isRestitution = ({ key }: Field): boolean => /restitution$/i.test(key);

export type Axis = 0 | 1;

/** A number of the scene. With no `fallback` for one that is left out, it may be blank. */
export function sceneField(path: Path, unit?: Unit, fallback?: number): Field {
  // The scene has radians, and people type degrees.
  const perStored = unit === "°" ? 180 / Math.PI : 1;
  return {
    key: pathText(path),
    unit,
    read({ scene }) {
      const value = valueAt(scene, path) as number | null | undefined;
      return value == null ? fallback : perStored === 1 ? value : asTyped(value * perStored);
    },
    write: (value) => setInScene(path, value / perStored),
    owner: ({ scene }) =>
      typeof path[1] === "number" ? valueAt(scene, path.slice(0, 2)) : undefined,
    clear: fallback === undefined ? setInScene(path, undefined) : undefined,
  };
}

/** With the defaults of the scene format filled in. */
export function bodyIn({ scene }: Doc, id: number) {
  const body = scene.bodies[id];
  return body && { ...body, velocity: body.velocity ?? ZERO, mass: body.mass ?? 1 };
}

/** A view that the body would leave is given up for one that fits. */
export function positionField(id: number, axis: Axis): Field {
  const field = sceneField(["bodies", id, "position", axis], "m", 0);
  const follow: Command = (doc) =>
    doc.view && !contains(doc.view, bodyIn(doc, id)?.position ?? ZERO)
      ? present({ view: undefined })(doc)
      : doc;
  const write: Field["write"] = (value) => (doc) => {
    const position = replaced(bodyIn(doc, id)?.position ?? ZERO, axis, value) as Vector;
    return follow(moveBody(id, position)(doc));
  };
  return { ...field, write };
}

export const velocityField = (id: number, axis: Axis): Field =>
  sceneField(["bodies", id, "velocity", axis], "m/s", 0);

/** On a line, a disc that has the usual size for its mass keeps it, if there is room. */
export function massField(id: number): Field {
  const field = sceneField(["bodies", id, "mass"], "kg", 1);
  const write: Field["write"] = (mass) => (doc) => {
    const body = bodyIn(doc, id);
    const isSized = isOnLine(doc) && body && mass > 0 && body.radius === radiusForMass(body.mass);
    const resized = isSized ? setBody(id, { mass, radius: radiusForMass(mass) })(doc) : undefined;
    return resized && hasRoom(resized.scene) ? resized : field.write(mass)(doc);
  };
  return { ...field, write };
}

export const radiusField = (id: number): Field => sceneField(["bodies", id, "radius"], "m", 0);

/** The angle that a velocity had before it was made zero, which its parts cannot tell. */
const formerAngles = new WeakMap<VectorInput, number>();

export function polarFields(id: number): [speed: Field, angle: Field] {
  const velocity = (doc: Doc): VectorInput => bodyIn(doc, id)?.velocity ?? ZERO;
  const speed = (doc: Doc): number => asTyped(length(velocity(doc)));
  const angle = (doc: Doc): number =>
    formerAngles.get(velocity(doc)) ?? asTyped(degrees(velocity(doc)));
  const owner = (doc: Doc): unknown => doc.scene.bodies[id];
  return [
    {
      key: `bodies[${id}].speed`,
      unit: "m/s",
      limits: { min: 0 },
      owner,
      read: speed,
      write: (size) => (doc) => {
        const next: VectorInput = size > 0 ? fromPolar(size, angle(doc)) : [0, 0];
        if (size === 0) formerAngles.set(next, angle(doc));
        return setBody(id, { velocity: next })(doc);
      },
    },
    {
      key: `bodies[${id}].direction`,
      unit: "°",
      owner,
      read: angle,
      write: (direction) => (doc) => {
        if (direction === angle(doc)) return doc;
        if (speed(doc) === 0) throw new Refusal("edit.needsSpeed");
        return setBody(id, { velocity: fromPolar(speed(doc), direction) })(doc);
      },
    },
  ];
}

export const wallField = (index: number, end: "from" | "to", axis: Axis): Field =>
  sceneField(["walls", index, end, axis], "m", 0);

/** In one dimension a wall only slides along the line. */
export function wallPlaceField(index: number): Field {
  const [from, to] = [wallField(index, "from", 0), wallField(index, "to", 0)];
  const span = (doc: Doc): number => (to.read(doc) ?? 0) - (from.read(doc) ?? 0);
  return { ...from, write: (x) => (doc) => to.write(x + span(doc))(from.write(x)(doc)) };
}

export const boxField = (corner: "min" | "max", axis: Axis): Field =>
  sceneField(["box", corner, axis], "m", 0);

export const gravityField = (axis: Axis): Field => sceneField(["gravity", axis], "m/s²", 0);

export function restitutionField(name: "restitution" | "wallRestitution"): Field {
  return {
    ...sceneField([name], undefined, 1),
    read: ({ scene }) => scene[name] ?? scene.restitution ?? 1,
  };
}

/** A pendulum's length, and its angle from straight down. Both move its disc. */
export function pendulumFields(index: number): [length: Field, angle: Field] {
  const plain = sceneField(["strings", index, "length"], "m", 0);
  const angle = (doc: Doc): number => asTyped(swingOf(doc, index).angle);
  const lengthen: Field["write"] = (length) => (doc) =>
    swingOf(doc, index).isTaut && length > 0
      ? hangAt(index, length, angle(doc))(doc)
      : plain.write(length)(doc);
  return [
    { ...plain, write: lengthen },
    {
      ...plain,
      key: `strings[${index}].swing`,
      unit: "°",
      read: angle,
      write: (to) => (doc) => hangAt(index, plain.read(doc) ?? 0, to)(doc),
    },
  ];
}

export function sliderField(name: string, { unit, limits }: Slider): Field {
  const read = (doc: Doc): number | undefined => doc.parameters?.[name];
  const write = (value: number): Command => moveSliders({ [name]: value });
  return { key: `parameters.${name}`, unit, limits, read, write };
}

const ACTION_UNITS = { time: "s", impulse: "N·s", factor: undefined } as const;

export function actionField(
  index: number,
  name: keyof typeof ACTION_UNITS,
  ...axis: Axis[]
): Field {
  const path = [index, name, ...axis];
  return {
    key: pathText(["actions", ...path]),
    unit: ACTION_UNITS[name],
    limits: ACTION_RANGES[name],
    owner: (doc) => doc.actions?.[index],
    read: (doc) => valueAt(doc.actions, path) as number | undefined,
    write: (value) => (doc) => withProblem(doc, { actions: withValue(doc.actions, path, value) }),
  };
}

/** A number outside the problem, such as an end of the ruler. Changing it needs no new run. */
export function settingField(path: Path, unit?: Unit, limits?: Limits): Field {
  const set = (value?: number) => (doc: Doc) => withValue(doc, path, value);
  const read = (doc: Doc): number | undefined => valueAt(doc, path) as number | undefined;
  const clear = typeof path.at(-1) === "string" ? set() : undefined;
  return { key: pathText(path), unit, limits, read, write: set, clear };
}

export function guessField(body: number, name: GuessPart): Field {
  const write = (value?: number) => (doc: Doc) =>
    setGuess(amended(guessInFormOf(name, guessFor(doc, body)), { [name]: value }))(doc);
  return {
    key: `guess ${body}.${name}`,
    unit: name === "angle" ? "°" : "m/s",
    limits: name === "speed" ? { min: 0 } : undefined,
    read: (doc) => guessInFormOf(name, guessFor(doc, body))[name],
    write,
    clear: write(),
  };
}
