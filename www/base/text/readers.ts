// The parts that a reader of untrusted JSON is put together from. Each names the field at fault.
import { refuse } from "../../engine/arguments.ts";
import { CaromError } from "../../engine/errors.ts";
import type { VectorInput } from "../../engine/types.ts";

export type Reader<Value> = (field: string, value: unknown) => Value;
export type Readers<Shape> = { [Key in keyof Shape]-?: Reader<Shape[Key]> };

export function readObject(field: string, value: unknown): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : refuse(field, value, "an object");
}

export function readNumber(field: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(field, value, "a finite number");
}

export function readFlag(field: string, value: unknown): boolean {
  return typeof value === "boolean" ? value : refuse(field, value, "true or false");
}

export function textUpTo(length: number): Reader<string> {
  return (field, value) =>
    typeof value === "string" && value.length <= length
      ? value
      : refuse(field, value, `text of at most ${length} characters`);
}

export function numberIn({ min, max }: { min: number; max: number }): Reader<number> {
  return (field, value) => {
    const number = readNumber(field, value);
    return number >= min && number <= max ? number : refuse(field, value, `from ${min} to ${max}`);
  };
}

export function wholeIn({ min, max }: { min: number; max: number }): Reader<number> {
  return (field, value) =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
      ? value
      : refuse(field, value, `a whole number from ${min} to ${max}`);
}

export const wholeUpTo = (max: number): Reader<number> => wholeIn({ min: 0, max });

export function oneOf<Name>(names: readonly Name[]): Reader<Name> {
  return (field, value) =>
    names.find((name) => name === value) ?? refuse(field, value, `one of ${names.join(", ")}`);
}

export function listOf<Item>(read: Reader<Item>, most = Infinity): Reader<Item[]> {
  return (field, value) => {
    if (!Array.isArray(value)) refuse(field, value, "a list");
    if (value.length > most) refuse(`${field}.length`, value.length, `at most ${most}`);
    return value.map((item, index) => read(`${field}[${index}]`, item));
  };
}

export function recordOf<Value>(read: Reader<Value>): Reader<Record<string, Value>> {
  return (field, value) =>
    Object.fromEntries(
      Object.entries(readObject(field, value)).map(([key, inner]) => [
        key,
        read(`${field}.${key.slice(0, 40)}`, inner),
      ]),
    );
}

/** A list with a reader for each place. */
export function tupleOf<Items extends unknown[]>(
  ...readers: { [Place in keyof Items]: Reader<Items[Place]> }
): Reader<Items> {
  return (field, value) => {
    if (!Array.isArray(value)) refuse(field, value, "a list");
    return readers.map((read, place) => read(`${field}[${place}]`, value[place])) as Items;
  };
}

/** In the order of `names`, and each once. */
export function someOf<Name>(names: readonly Name[]): Reader<Name[]> {
  return (field, value) => {
    const chosen = listOf(oneOf(names))(field, value);
    return names.filter((name) => chosen.includes(name));
  };
}

export function pairOf(read: Reader<number>): Reader<VectorInput> {
  return (field, value) => {
    if (!Array.isArray(value) || value.length !== 2) refuse(field, value, "a list of two numbers");
    return [read(`${field}[0]`, value[0]), read(`${field}[1]`, value[1])];
  };
}

export function refuseKey(field: string, known: readonly string[]): never {
  const values = { known: known.join(", ") };
  const message = `${field} is not known; use ${values.known}`;
  throw new CaromError("unknown-key", message, field.split("."), values);
}

/** An object with these fields and no others. Those not `required` may be left out. */
export function shaped<Shape>(
  readers: Readers<Shape>,
  required: readonly string[] = [],
): Reader<Shape> {
  return (field, value) => {
    const given = readObject(field, value);
    const keys = new Set([...Object.keys(given), ...required]);
    const entries = [...keys].flatMap((key) => {
      if (given[key] === undefined && !required.includes(key)) return [];
      const name = [field, key.slice(0, 40)].filter(Boolean).join(".");
      if (!Object.hasOwn(readers, key)) refuseKey(name, Object.keys(readers));
      return [[key, readers[key as keyof Shape](name, given[key])]];
    });
    return Object.fromEntries(entries) as Shape;
  };
}
