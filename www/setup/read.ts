import { refuse } from "../api/arguments.ts";
import type { Rectangle, Scene, VectorInput } from "../api/types.ts";
import {
  CONTROL_NAMES,
  LANGUAGES,
  LESSON_IDS,
  MOST_DIGITS,
  OVERLAY_NAMES,
  REFERENCE_FRAMES,
} from "./names.ts";
import type { Setup } from "./setup.ts";

export const LONGEST_TEXT = 200;
const LONGEST_LENGTH = 1e15;

type Reader<Value> = (field: string, value: unknown) => Value;

function readObject(field: string, value: unknown): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : refuse(field, value, "an object");
}

function readNumber(field: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(field, value, "a finite number");
}

function readFlag(field: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(field, value, "true or false");
}

function readText(field: string, value: unknown): string {
  if (typeof value === "string" && value.length <= LONGEST_TEXT) return value;
  return refuse(field, value, `text of at most ${LONGEST_TEXT} characters`);
}

function oneOf<Name>(names: readonly Name[]): Reader<Name> {
  return (field, value) =>
    names.find((name) => name === value) ?? refuse(field, value, `one of ${names.join(", ")}`);
}

function someOf<Name>(names: readonly Name[]): Reader<Name[]> {
  return (field, value) => {
    if (!Array.isArray(value)) refuse(field, value, "a list of names");
    const chosen = new Set(value.map((item, index) => oneOf(names)(`${field}[${index}]`, item)));
    return names.filter((name) => chosen.has(name));
  };
}

function readPoint(field: string, value: unknown): VectorInput {
  if (!Array.isArray(value) || value.length !== 2) refuse(field, value, "a list of two numbers");
  const coordinate = (axis: number): number => {
    const number = readNumber(`${field}[${axis}]`, value[axis]);
    if (Math.abs(number) <= LONGEST_LENGTH) return number;
    return refuse(`${field}[${axis}]`, number, "within 1e15 of the origin");
  };
  return [coordinate(0), coordinate(1)];
}

function readView(field: string, value: unknown): Rectangle {
  const corners = readObject(field, value);
  const min = readPoint(`${field}.min`, corners.min);
  const max = readPoint(`${field}.max`, corners.max);
  for (const axis of [0, 1] as const) {
    if (max[axis] <= min[axis]) refuse(`${field}.max[${axis}]`, max[axis], `above ${min[axis]}`);
  }
  return { min, max };
}

const READERS: { [Key in keyof Setup]-?: Reader<Setup[Key]> } = {
  version: (field, value) =>
    value === 1 ? 1 : refuse(field, value, "1; a higher version needs a newer Carom"),
  lesson: oneOf(LESSON_IDS),
  variant: readText,
  parameters: (field, value) =>
    Object.fromEntries(
      Object.entries(readObject(field, value)).map(([name, number]) => [
        name,
        readNumber(`${field}.${name}`, number),
      ]),
    ),
  // The engine is the one reader of scenes, and checks this one when it is loaded.
  scene: (field, value) => structuredClone(readObject(field, value)) as unknown as Scene,
  title: readText,
  controls: someOf(CONTROL_NAMES),
  overlays: someOf(OVERLAY_NAMES),
  lang: oneOf(LANGUAGES),
  frame: oneOf(REFERENCE_FRAMES),
  view: readView,
  digits: (field, value) =>
    typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MOST_DIGITS
      ? value
      : refuse(field, value, `a whole number from 0 to ${MOST_DIGITS}`),
  predict: readFlag,
  oneDimensional: readFlag,
};

const SCENE_KEYS = ["bodies", "fills", "walls", "box", "gravity", "restitution"];

/** Checks an untrusted set-up, or a bare scene, and returns a copy. Errors name the field. */
export function readSetup(value: unknown): Setup {
  const fields = readObject("the set-up", value);
  const isScene = SCENE_KEYS.some((key) => key in fields) && !("scene" in fields);
  const source = isScene ? { scene: fields } : fields;
  // First, so that a newer file is refused for its version and not for one of its new fields.
  if (source.version !== undefined) READERS.version("version", source.version);
  const setup: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(source)) {
    if (field === undefined || key === "$schema") continue;
    if (!Object.hasOwn(READERS, key)) {
      throw new Error(`${key.slice(0, 40)} is not known; use ${Object.keys(READERS).join(", ")}`);
    }
    setup[key] = READERS[key as keyof Setup](key, field);
  }
  return setup;
}
