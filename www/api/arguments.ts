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

export function refuse(field: string, value: unknown, allowed: string): never {
  throw new Error(`${field} is ${show(value)}; it must be ${allowed}`);
}

interface Fault {
  path: string;
  value: unknown;
  allowed: string;
}

/** Finds what `JSON.stringify` would drop or turn into `null` without a word. */
function findFault(value: unknown, depth: number): Fault | undefined {
  if (typeof value === "number") {
    return Number.isFinite(value) ? undefined : { path: "", value, allowed: "a finite number" };
  }
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  const isList = Array.isArray(value);
  if (typeof value !== "object" || !(isList || isRecord(value)) || depth > DEEPEST) {
    return { path: "", value, allowed: "plain data, as in JSON" };
  }
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const item = Reflect.get(value, key);
    const fault = isList || item !== undefined ? findFault(item, depth + 1) : undefined;
    if (fault) return { ...fault, path: (isList ? `[${key}]` : `.${key}`) + fault.path };
  }
  return undefined;
}

/** The engine has one reader, for JSON text, so objects cross to it as text. */
export function toJson(name: string, value: unknown, fieldPrefix = ""): string {
  if (!isRecord(value)) refuse(name, value, "a plain object");
  const fault = findFault(value, 0);
  if (fault) refuse(fieldPrefix + fault.path.slice(1), fault.value, fault.allowed);
  return JSON.stringify(value);
}

/** wasm-bindgen would turn `"1"` or `null` into a number; ranges are the engine's to check. */
export function toNumber(name: string, value: unknown): number {
  return typeof value === "number" ? value : refuse(name, value, "a number");
}

export function toId(value: unknown): number {
  const id = toNumber("id", value);
  return id >>> 0 === id ? id : refuse("id", id, "the id of a body");
}

/** Fills in the defaults of an options object whose values are all numbers from 0 up. */
export function toOptions<Key extends string>(
  options: Partial<Record<Key, number>> | undefined,
  defaults: Record<Key, number>,
): Record<Key, number> {
  if (options === undefined) return defaults;
  if (!isRecord(options)) refuse("options", options, "a plain object");
  const result = { ...defaults };
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(defaults, key)) {
      throw new Error(`options.${key} is not known; use ${Object.keys(defaults).join(", ")}`);
    }
    if (value === undefined) continue;
    const number = toNumber(`options.${key}`, value);
    result[key as Key] = number >= 0 ? number : refuse(`options.${key}`, value, "0 or more");
  }
  return result;
}
