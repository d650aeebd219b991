import { type MessageKey, type Translate, translator } from "../locales/index.ts";

/** The most text that a file, or a link once unpacked, may hold. */
export const MOST_MEGABYTES = 16;
export const MEGABYTE = 2 ** 20;

/** Why a link or a file was refused, in a form that can be shown in the reader's language. */
export class Refusal extends Error {
  readonly key: MessageKey;
  readonly values: Readonly<Record<string, string>>;

  constructor(key: MessageKey, values: Readonly<Record<string, string>> = {}) {
    super(translator("en")(key, values));
    this.key = key;
    this.values = values;
  }
}

/** The engine's own messages name fields of the format, and stay in English. */
export function describeCause(error: unknown, translate: Translate): string {
  if (error instanceof Refusal) return translate(error.key, error.values);
  return error instanceof Error ? error.message : String(error);
}
