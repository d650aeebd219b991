import type { Language } from "./languages.ts";
import { readersLocales } from "./numbers.ts";

const formats = new Map<Language, Intl.DateTimeFormat>();

/** A date and a time of day, in the language on show and as the reader's region writes them. */
export function timeText(time: number, language: Language): string {
  const tags = [...readersLocales().filter((tag) => tag.startsWith(language)), language];
  const format =
    formats.get(language) ??
    new Intl.DateTimeFormat(tags, { dateStyle: "medium", timeStyle: "short" });
  formats.set(language, format);
  return format.format(time);
}
