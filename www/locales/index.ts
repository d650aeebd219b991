import { LANGUAGES, type Language } from "../setup/names.ts";
import { CATALOGUES, type MessageKey } from "./catalogues.ts";

export { CATALOGUES, type MessageKey };

/** Looks a message up and fills in each `{name}`. Format numbers before passing them. */
export type Translate = (key: MessageKey, values?: Readonly<Record<string, string>>) => string;

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  de: "Deutsch",
};

/** `epsilon` is written wherever a message has ε. */
export function translator(language: Language, epsilon = "ε"): Translate {
  return (key, values = {}) =>
    CATALOGUES[language][key]
      .replaceAll("ε", epsilon)
      .replace(/\{(\w+)\}/g, (gap, name: string) => values[name] ?? gap);
}

/** The first of some language tags, such as `de-AT`, that has a catalogue. */
export function pickLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? "en";
}
