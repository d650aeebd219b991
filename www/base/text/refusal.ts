import { CaromError } from "../../engine/errors.ts";
import { type MessageKey, type MessageValues, translator } from "./index.ts";

/** Why the page refused something, in a form that can be put into the reader's language. */
export class Refusal extends Error {
  readonly key: MessageKey;
  readonly values: MessageValues;

  constructor(key: MessageKey, values: MessageValues = {}) {
    super(translator("en")(key, values));
    this.key = key;
    this.values = values;
  }
}

/** By the page or by the engine. Any other error is a bug. */
export const isRefusal = (error: unknown) =>
  error instanceof Refusal || error instanceof CaromError;
