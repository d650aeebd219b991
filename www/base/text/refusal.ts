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
