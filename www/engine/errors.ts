import type { Vector } from "./types.ts";

/** What a value should have been, when the code is `wrong-type`. */
export type ExpectedType =
  | "number"
  | "finite-number"
  | "whole-number"
  | "boolean"
  | "text"
  | "vector"
  | "list"
  | "object"
  | "plain-data"
  | "float64-array";

/** The `values` that come with each `code`. A `value` that is text quotes the input, cut short. */
export interface ErrorValues {
  syntax: { line: number; column: number; cause: string };
  "newer-version": { value: string; newest: number };
  missing: Record<string, never>;
  "unknown-key": { known: string };
  "repeated-key": Record<string, never>;
  "wrong-type": { value: string; expected: ExpectedType };
  "not-allowed": { value: string; allowed: string };
  "out-of-range": { value: number; least: number; most: number };
  "too-many": { count: number; limit: number };
  "too-long": { count: number; limit: number };
  "empty-rectangle": { min: Vector; max: Vector };
  "wall-too-short": { from: Vector; to: Vector; least: number };
  /** `other` is the path, as text, of the field that this one cannot go with. */
  incompatible: { other: string };
  "no-room": Record<string, never>;
  "string-too-short": { length: number; distance: number };
  "overlaps-body": { other: number; depth: number; position: Vector; radius: number };
  "overlaps-wall": { wall: number; depth: number; position: Vector; radius: number };
  "outside-box": { depth: number; position: Vector; radius: number };
  "fill-does-not-fit": { count: number; fits: number };
  "unknown-body": { id: number };
  "unknown-wall": { id: number };
  "zero-direction": Record<string, never>;
  "not-touching": { position: Vector; distance: number; wanted: number };
  "both-fixed": Record<string, never>;
  "not-started": Record<string, never>;
  "out-of-memory": Record<string, never>;
  freed: Record<string, never>;
}

/** A later release may add codes, so keep `message` to fall back on. */
export type ErrorCode = keyof ErrorValues;

/** The way to a value, such as `["bodies", 2, "mass"]`. */
export type ErrorPath = readonly (string | number)[];

/** Why a call was refused. A refused call changes nothing. */
export class CaromError<Code extends ErrorCode = ErrorCode> extends Error {
  readonly code: Code;
  /** Empty if no one value is at fault. */
  readonly path: ErrorPath;
  readonly values: ErrorValues[Code];

  constructor(code: Code, message: string, path: ErrorPath, values: ErrorValues[Code]) {
    super(message);
    this.code = code;
    this.path = path;
    this.values = values;
  }
}

/**
 * A path as text, such as `bodies[2].mass`.
 * @internal
 */
export function pathText(path: ErrorPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "");
}
