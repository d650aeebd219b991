import { CaromError, type ErrorPath, type ExpectedType, pathText } from "./errors.ts";
import type { Keys } from "./generated/input.ts";
import type { Vector } from "./types.ts";

/** Deeper than any scene, so that a circular reference ends in a message. */
const DEEPEST = 8;

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : `of type ${value.constructor?.name}`;
}

/** A Map, a typed array or a promise keeps its contents where JSON does not look. */
function isRecord(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function isFiniteVector(value: unknown): value is Vector {
  const isPair = Array.isArray(value) && value.length === 2;
  return isPair && Number.isFinite(value[0]) && Number.isFinite(value[1]);
}

/** The velocity in plain data that has nothing else. */
export function loneVelocity(changes: { velocity?: unknown }): Vector | undefined {
  if (!changes || Object.getPrototypeOf(changes) !== Object.prototype) return undefined;
  const { velocity } = changes;
  return isFiniteVector(velocity) && Object.keys(changes).length === 1 ? velocity : undefined;
}

function mustBe(field: string, value: unknown, allowed: string): string {
  return `${field} is ${show(value)}; it must be ${allowed}`;
}

/** Refuses the value of a field such as `view.max[0]`. `allowed` is in English words. */
export function refuse(field: string, value: unknown, allowed: string): never {
  const steps = field.match(/[^.[\]]+/g) ?? [];
  const path = steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const values = { value: show(value), allowed };
  throw new CaromError("not-allowed", mustBe(field, value, allowed), path, values);
}

const TYPES_IN_WORDS = {
  number: "a number",
  "finite-number": "a finite number",
  "whole-number": "a whole number",
  vector: "a pair of numbers, [x, y]",
  object: "a plain object",
  "plain-data": "plain data, as in JSON",
  "float64-array": "a Float64Array",
} satisfies Partial<Record<ExpectedType, string>>;

type CheckedType = keyof typeof TYPES_IN_WORDS;

export function refuseType(
  path: ErrorPath,
  value: unknown,
  expected: CheckedType,
  field = pathText(path),
): never {
  const message = mustBe(field, value, TYPES_IN_WORDS[expected]);
  throw new CaromError("wrong-type", message, path, { value: show(value), expected });
}

/**
 * A class keeps its getters on its prototype, where JSON does not look. This copies out those that
 * are fields, and leaves the class's other members alone.
 */
function withInheritedFields(record: object, keys: Keys | null | undefined): object {
  if (!keys || Object.getPrototypeOf(record) === Object.prototype || "toJSON" in record) {
    return record;
  }
  const inherited = Object.keys(keys).map((key) => [key, Reflect.get(record, key)]);
  const fields = inherited.filter(([, value]) => typeof value !== "function");
  return { ...Object.fromEntries(fields), ...record };
}

/**
 * Gives what `JSON.stringify` will write whole, and refuses what it would drop or turn into `null`
 * without a word. Plain data comes back as it is, uncopied.
 */
function toData(value: unknown, keys: Keys | null | undefined, path: (string | number)[]): unknown {
  if (typeof value === "number") {
    return Number.isFinite(value) ? value : refuseType(path, value, "finite-number");
  }
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  const isList = Array.isArray(value);
  if (typeof value !== "object" || !(isList || isRecord(value)) || path.length > DEEPEST) {
    refuseType(path, value, "plain-data");
  }
  let data = isList ? value : withInheritedFields(value, keys);
  for (const key of isList ? value.keys() : Object.keys(data)) {
    const item = Reflect.get(data, key);
    if (Number.isFinite(item) || isFiniteVector(item) || (item === undefined && !isList)) continue;
    path.push(key);
    const itemData = toData(item, isList ? keys : keys?.[key], path);
    path.pop();
    if (itemData === item || "toJSON" in data) continue;
    if (data === value) data = isList ? [...value] : { ...value };
    Reflect.set(data, key, itemData);
  }
  return data;
}

/** The engine has one reader, for JSON text, so objects cross to it as text. */
export function toJson(name: string, value: unknown, keys: Keys, path: ErrorPath = []): string {
  if (!isRecord(value)) refuseType(path, value, "object", name);
  return anyToJson(value, keys, path);
}

/** For a part of a scene, whose type is the engine's to check. */
export function anyToJson(value: unknown, keys: Keys, path: ErrorPath): string {
  return JSON.stringify(toData(value, keys, [...path]));
}

/** wasm-bindgen would turn `"1"` or `null` into a number; ranges are the engine's to check. */
export function toNumber(name: string, value: unknown): number {
  return typeof value === "number" ? value : refuseType(name.split("."), value, "number");
}

/** For a function that does not go through the engine. */
export function toRanged(
  name: string,
  given: unknown,
  least: number,
  most: number,
  type: "number" | "whole-number" = "number",
): number {
  const value = toNumber(name, given);
  if (type === "whole-number" && !Number.isInteger(value)) refuseType([name], value, type);
  if (value >= least && value <= most) return value;
  const message = mustBe(name, value, `from ${least} to ${most}`);
  throw new CaromError("out-of-range", message, [name], { value, least, most });
}

export function toId(value: unknown, kind: "body" | "wall" = "body", name = "id"): number {
  const id = toNumber(name, value);
  if (id >>> 0 === id) return id;
  const message = mustBe(name, id, `the id of a ${kind}`);
  throw new CaromError(`unknown-${kind}`, message, name.split("."), { id });
}

export function toVector(name: string, value: unknown): Float64Array {
  const isPair = Array.isArray(value) && value.length === 2;
  if (isPair && typeof value[0] === "number" && typeof value[1] === "number")
    return new Float64Array(value);
  return refuseType(name.split("."), value, "vector");
}

/** Refuses options that are not an object, or that have a misspelt key. */
export function checkOptions(options: object | undefined, known: readonly string[]): void {
  if (options === undefined) return;
  if (!isRecord(options)) refuseType(["options"], options, "object");
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const values = { known: known.join(", ") };
  const message = `options.${unknown} is not known; use ${values.known}`;
  throw new CaromError("unknown-key", message, ["options", unknown], values);
}

/** Fills in the defaults of an options object whose values are all numbers from 0 up. */
export function toOptions<Key extends string>(
  options: Partial<Record<Key, number>> | undefined,
  defaults: Record<Key, number>,
): Record<Key, number> {
  const keys = Object.keys(defaults) as Key[];
  checkOptions(options, keys);
  const result = { ...defaults };
  for (const key of keys) {
    const given = options?.[key];
    if (given === undefined) continue;
    const value = toNumber(`options.${key}`, given);
    if (!(value >= 0)) {
      const message = mustBe(`options.${key}`, value, "0 or more");
      const values = { value, least: 0, most: Number.POSITIVE_INFINITY };
      throw new CaromError("out-of-range", message, ["options", key], values);
    }
    result[key] = value;
  }
  return result;
}
