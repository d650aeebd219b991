// Messages are in ICU syntax, one file to a language. English stands in for any that is missing.

import { IntlMessageFormat } from "intl-messageformat";
import de from "../../../content/messages/de.json" with { type: "json" };
import en from "../../../content/messages/en.json" with { type: "json" };
import es from "../../../content/messages/es.json" with { type: "json" };
import { cached } from "../maths/memo.ts";
import { LANGUAGES, type Language } from "./languages.ts";

export type MessageKey = keyof typeof en;

export const CATALOGUES: Record<Language, Partial<Record<MessageKey, string>>> = { en, es, de };

/** A count that a plural depends on is passed as a number. Format any other number first. */
export type MessageValues = Readonly<Record<string, string | number>>;

export interface Translate {
  (key: MessageKey, values?: MessageValues): string;
  /** A text of a shipped activity, whose own file has it in English. It is not in ICU syntax. */
  content(key: string, english: string): string;
}

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  de: "Deutsch",
};

const formats = new Map<string, IntlMessageFormat>();

/** A refusal may be shown where one of its values is not known, and must show all the same. */
const withBlanks = (values: MessageValues): MessageValues =>
  new Proxy(values, { has: () => true, get: (known, name: string) => known[name] ?? "" });

/** `epsilon` is written wherever a message has ε. */
export function translator(language: Language, epsilon = "ε"): Translate {
  const content = (key: string, english: string): string =>
    CATALOGUES[language][key as MessageKey] ?? english;
  const message = (key: MessageKey, values: MessageValues = {}): string => {
    const own = CATALOGUES[language][key];
    const format = cached(formats, `${language} ${epsilon} ${key}`, () => {
      const text = (own ?? en[key]).replaceAll("ε", epsilon);
      return new IntlMessageFormat(text, own ? language : "en", undefined, { ignoreTag: true });
    });
    return format.format(withBlanks(values)) as string;
  };
  return Object.assign(message, { content });
}

/** The first of some language tags, such as `de-AT`, that has a catalogue. */
export function pickLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? "en";
}
