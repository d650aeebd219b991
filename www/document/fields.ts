// Every number that can be typed: where it is read in the document, and the command that sets it.
import type { BodyInput, Vector, VectorInput } from "../api/types.ts";
import type { Limits, Slider } from "../lessons/lesson.ts";
import { Refusal } from "../locales/refusal.ts";
import type { Unit } from "../locales/units.ts";
import { contains, degrees, fromPolar, length, ZERO } from "../maths/vector.ts";
import { ACTION_RANGES, type Action } from "../setup/index.ts";
import { setAction } from "./commands/actions.ts";
import { placeBody, setBody } from "./commands/bodies.ts";
import { type GuessPart, guessFor, guessInFormOf, setGuess } from "./commands/prediction.ts";
import { present } from "./commands/presentation.ts";
import { editScene, moveSliders } from "./commands/problem.ts";
import { setWall } from "./commands/walls.ts";
import { amended, type Command, type Doc, inTurn } from "./document.ts";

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

export type Axis = 0 | 1;

interface VectorSource {
  key: string;
  unit: Unit;
  owner?: Field["owner"];
  read(doc: Doc): VectorInput | undefined;
  write(value: Vector, doc: Doc): Command;
}

function part({ key, unit, read, write, owner }: VectorSource, axis: Axis): Field {
  return {
    key: `${key}.${axis}`,
    unit,
    owner,
    read: (doc) => read(doc)?.[axis],
    write: (value) => (doc) => {
      const [x, y] = read(doc) ?? ZERO;
      return write(axis === 0 ? [value, y] : [x, value], doc)(doc);
    },
  };
}

/** With the defaults of the scene format filled in. */
export function bodyIn(
  { scene }: Doc,
  id: number,
): (BodyInput & { velocity: VectorInput; mass: number }) | undefined {
  const body = scene.bodies[id];
  return body && { ...body, velocity: body.velocity ?? ZERO, mass: body.mass ?? 1 };
}

function bodyVector(id: number, name: "position" | "velocity", unit: Unit): VectorSource {
  const read = (doc: Doc): VectorInput | undefined => bodyIn(doc, id)?.[name];
  return {
    key: `${id}.${name}`,
    unit,
    read,
    owner: (doc) => doc.scene.bodies[id],
    write: (value) => setBody(id, { [name]: value }),
  };
}

/** A view that the body would leave is given up for one that fits. */
export function positionField(id: number, axis: Axis): Field {
  const write = (position: Vector, { view }: Doc): Command =>
    inTurn([
      setBody(id, { position }),
      present(view && contains(view, position) ? {} : { view: undefined }),
    ]);
  return part({ ...bodyVector(id, "position", "m"), write }, axis);
}

export const velocityField = (id: number, axis: Axis): Field =>
  part(bodyVector(id, "velocity", "m/s"), axis);

export function massField(id: number): Field {
  const read = (doc: Doc): number | undefined => bodyIn(doc, id)?.mass;
  return { key: `${id}.mass`, unit: "kg", read, write: (mass) => setBody(id, { mass }) };
}

export function radiusField(id: number): Field {
  const read = (doc: Doc): number | undefined => bodyIn(doc, id)?.radius;
  return { key: `${id}.radius`, unit: "m", read, write: (radius) => placeBody(id, { radius }) };
}

export function polarFields(id: number): [speed: Field, angle: Field] {
  const velocity = (doc: Doc): VectorInput => bodyIn(doc, id)?.velocity ?? ZERO;
  // To fourteen digits, which gives back the speed and the angle as they were typed.
  const speed = (doc: Doc): number => Number(length(velocity(doc)).toPrecision(14));
  const angle = (doc: Doc): number => Number(degrees(velocity(doc)).toPrecision(14));
  return [
    {
      key: `${id}.speed`,
      unit: "m/s",
      limits: { min: 0 },
      read: speed,
      write: (size) => (doc) => setBody(id, { velocity: fromPolar(size, angle(doc)) })(doc),
    },
    {
      key: `${id}.angle`,
      unit: "°",
      read: angle,
      write: (direction) => (doc) => {
        if (speed(doc) === 0 && direction !== 0) throw new Refusal("edit.needsSpeed");
        return setBody(id, { velocity: fromPolar(speed(doc), direction) })(doc);
      },
    },
  ];
}

export function wallField(index: number, end: "from" | "to", axis: Axis): Field {
  const read = (doc: Doc): VectorInput | undefined => {
    const wall = doc.scene.walls?.[index];
    return wall && "from" in wall ? wall[end] : undefined;
  };
  const write = (point: Vector): Command => setWall(index, { [end]: point });
  return part(
    {
      key: `wall ${index}.${end}`,
      unit: "m",
      read,
      write,
      owner: (doc) => doc.scene.walls?.[index],
    },
    axis,
  );
}

/** In one dimension a wall only slides along the line. */
export function wallPlaceField(index: number): Field {
  const [from, to] = [wallField(index, "from", 0), wallField(index, "to", 0)];
  const write =
    (x: number): Command =>
    (doc) => {
      const span = (to.read(doc) ?? 0) - (from.read(doc) ?? 0);
      return to.write(x + span)(from.write(x)(doc));
    };
  return { ...from, write };
}

export function boxField(corner: "min" | "max", axis: Axis): Field {
  const read = (doc: Doc): VectorInput | undefined => doc.scene.box?.[corner];
  const write = (point: Vector, { scene: { box } }: Doc): Command =>
    editScene({ box: box && { ...box, [corner]: point } });
  return part({ key: `box.${corner}`, unit: "m", read, write }, axis);
}

export function gravityField(axis: Axis): Field {
  const read = (doc: Doc): VectorInput => doc.scene.gravity ?? ZERO;
  return part(
    { key: "gravity", unit: "m/s²", read, write: (gravity) => editScene({ gravity }) },
    axis,
  );
}

export function restitutionField(name: "restitution" | "wallRestitution"): Field {
  const read = ({ scene }: Doc): number => scene[name] ?? scene.restitution ?? 1;
  return { key: name, read, write: (value) => editScene({ [name]: value }) };
}

export function sliderField(name: string, { unit, limits }: Slider): Field {
  const read = (doc: Doc): number | undefined => doc.parameters?.[name];
  return {
    key: `slider ${name}`,
    unit,
    limits,
    read,
    write: (value) => moveSliders({ [name]: value }),
  };
}

function actionIn<Kind extends Action["kind"]>(doc: Doc, index: number, kind: Kind) {
  const action = doc.actions?.[index];
  return action?.kind === kind ? (action as Extract<Action, { kind: Kind }>) : undefined;
}

export function actionTimeField(index: number): Field {
  return {
    key: `action ${index}.time`,
    unit: "s",
    limits: ACTION_RANGES.time,
    read: (doc) => doc.actions?.[index]?.time,
    write: (time) => setAction(index, { time }),
  };
}

export function impulseField(index: number, axis: Axis): Field {
  const read = (doc: Doc): VectorInput | undefined => actionIn(doc, index, "kick")?.impulse;
  const write = (impulse: Vector): Command => setAction(index, { impulse });
  const field = part({ key: `action ${index}.impulse`, unit: "N·s", read, write }, axis);
  return { ...field, limits: ACTION_RANGES.impulse };
}

export function heatField(index: number): Field {
  return {
    key: `action ${index}.factor`,
    limits: ACTION_RANGES.factor,
    read: (doc) => actionIn(doc, index, "heat")?.factor,
    write: (factor) => setAction(index, { factor }),
  };
}

export function guessField(body: number, name: GuessPart): Field {
  const write =
    (value?: number): Command =>
    (doc) =>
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
