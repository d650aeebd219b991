import { cached } from "../maths/memo.ts";
import type { Language } from "./languages.ts";
import { readersLocales } from "./numbers.ts";

const formats = new Map<Language, Intl.DateTimeFormat>();

/** A date and a time of day, in the language on show and as the reader's region writes them. */
export function timeText(time: number, language: Language): string {
  const tags = [...readersLocales().filter((tag) => tag.startsWith(language)), language];
  const create = () => new Intl.DateTimeFormat(tags, { dateStyle: "medium", timeStyle: "short" });
  return cached(formats, language, create).format(time);
}
