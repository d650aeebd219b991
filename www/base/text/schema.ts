// The parts that schemas of untrusted JSON are put together from. Each says what it allows, in words.

import * as v from "valibot";
import { refuse } from "../../engine/arguments.ts";
import { CaromError, pathText } from "../../engine/errors.ts";
import { LANGUAGE_TAG } from "./languages.ts";

function refuseIssue(name: string, issue: v.BaseIssue<unknown>): never {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? key : String(key).slice(0, 40),
  );
  const field = pathText(steps) || name;
  const { type, input, message, expected } = issue;
  if (type === "strict_object" && expected === "never") refuseKey(field, message);
  if (type === "check" && Array.isArray(input)) refuse(`${field}.length`, input.length, message);
  return refuse(field, input, type === "strict_object" ? "given" : message);
}

export function refuseKey(field: string, known: string): never {
  const message = `${field} is not known; use ${known}`;
  throw new CaromError("unknown-key", message, field.split("."), { known });
}

/** Checks a value and returns a copy. An error names the field, or else the whole by `name`. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name = "the value",
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : refuseIssue(name, result.issues[0]);
}

/** A list is no object here, though it is to valibot. */
const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const anyObject = v.custom<Record<string, unknown>>(isObject, "an object");

const onlyObjects = <Schema extends v.GenericSchema>(schema: Schema): Schema =>
  v.pipe(anyObject, schema as v.GenericSchema<Record<string, unknown>>) as unknown as Schema;

/** With these fields and no others. */
export function exactly<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, Object.keys(entries).join(", "));
}

export function shaped<Entries extends v.ObjectEntries>(entries: Entries) {
  return onlyObjects(exactly(entries));
}

/** The type of an object with these fields, once it has been read. */
export type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, "">>;

/** Fields that may each be left out. */
export function optional<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.partial(v.object(entries)).entries;
}

export const finite = v.pipe(v.number("a finite number"), v.finite("a finite number"));
export const flag = v.boolean("true or false");

export function textUpTo(length = Infinity) {
  const allowed = `text of at most ${length} characters`;
  return v.pipe(v.string(allowed), v.maxLength(length, allowed));
}

export const languageTag = v.pipe(
  v.string("a language tag"),
  v.regex(LANGUAGE_TAG, "a language tag, such as en or pt-BR"),
);

export function numberIn({ min, max }: { min: number; max: number }) {
  const allowed = `from ${min} to ${max}`;
  return v.pipe(finite, v.minValue(min, allowed), v.maxValue(max, allowed));
}

export function wholeIn({ min = 0, max }: { min?: number; max: number }) {
  const allowed = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(allowed),
    v.integer(allowed),
    v.minValue(min, allowed),
    v.maxValue(max, allowed),
  );
}

export function oneOf<const Names extends v.PicklistOptions>(names: Names) {
  return v.picklist(names, `one of ${names.join(", ")}`);
}

export function listOf<Item extends v.GenericSchema>(item: Item, most = Number.MAX_SAFE_INTEGER) {
  const isShort = (list: unknown): boolean => !Array.isArray(list) || list.length <= most;
  const list = v.pipe(v.array(item, "a list"), v.maxLength(most));
  // A list that is too long is refused before its items are read.
  const schema = v.pipe(v.any(), v.check(isShort, `at most ${most}`), list);
  return schema as v.GenericSchema<unknown, readonly v.InferOutput<Item>[]>;
}

/** With a schema for each place. */
export function tupleOf<const Items extends v.TupleItems>(...items: Items) {
  return v.strictTuple(items, `a list of ${items.length}`);
}

export function namedNumbers() {
  return onlyObjects(v.record(v.string(), finite));
}

/** For keys that people choose. Valibot's own record would drop a student called Constructor. */
export function recordOf<Value extends v.GenericSchema>(value: Value) {
  return v.pipe(
    anyObject,
    // In a map, a refused value is named by its key.
    v.transform((record) => new Map(Object.entries(record))),
    v.map(v.string(), value),
    v.transform((entries) => Object.fromEntries(entries) as Record<string, v.InferOutput<Value>>),
  );
}
