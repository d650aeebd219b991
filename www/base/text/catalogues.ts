// The texts of each language: those that are shipped, and those that a page or a volunteer brings.

import packed from "../../../build/translations.json" with { type: "json" };
import en from "../../../content/messages/en.json" with { type: "json" };
import { LANGUAGE_TAG, type Language } from "./languages.ts";
import { canonicalLocale } from "./numbers.ts";
import { Refusal } from "./refusal.ts";
import { parse, recordOf, textUpTo } from "./schema.ts";

export type MessageKey = keyof typeof en;
export type Catalogue = Readonly<Record<string, string>>;

/** The entry of a translation's file that names its language. */
export const TAG_KEY = "language.tag";
export const LONGEST_MESSAGE = 2000;
export const ENGLISH: Readonly<Record<MessageKey, string>> = en;

const KEYS = Object.keys(en);

/** The page holds each key once: a translation's messages come in the order of the English ones. */
function unpacked(messages: readonly (string | null)[], lessons: object): Catalogue {
  const entries = messages.flatMap((text, at) => (text ? [[KEYS[at], text]] : []));
  return { ...Object.fromEntries(entries), ...lessons };
}

export const SHIPPED_CATALOGUES: Readonly<Record<Language, Catalogue>> = {
  en,
  ...Object.fromEntries(
    packed.map(({ tag, messages, lessons }) => [tag, unpacked(messages, lessons)]),
  ),
};

/**
 * Much is kept for later by its language. So each state of a translation that is brought has a tag of its
 * own, such as `sw-x-3`, which is its edition.
 */
const editions = new Map(Object.keys(SHIPPED_CATALOGUES).map((tag) => [tag, tag]));
const catalogues = new Map(Object.entries(SHIPPED_CATALOGUES));
let editionCount = 0;

/** Without its edition, as it is stored and handed on. */
export const plainTag = (language: Language): Language => language.replace(/-x-.*/, "");

export const languages = (): Language[] => [...editions.keys()];

export const catalogueOf = (language: Language): Catalogue =>
  catalogues.get(plainTag(language)) ?? {};

/** Throws a `Refusal` unless it is a translation's file. */
export function readTranslation(file: unknown): Catalogue & { [TAG_KEY]: Language } {
  const texts = parse(recordOf(textUpTo(LONGEST_MESSAGE)), file);
  const [tag = ""] = canonicalLocale(texts[TAG_KEY]?.trim() ?? "");
  if (!LANGUAGE_TAG.test(tag)) throw new Refusal("translator.noTag");
  return { ...texts, [TAG_KEY]: plainTag(tag) };
}

/** It lies over any that is shipped for its language. Returns that language. */
export function addTranslation(file: unknown): Language {
  const texts = readTranslation(file);
  const tag = texts[TAG_KEY];
  const written = Object.entries(texts).filter(([, text]) => text.trim());
  catalogues.set(tag, { ...SHIPPED_CATALOGUES[tag], ...Object.fromEntries(written) });
  editions.set(tag, `${tag}-x-${++editionCount}`);
  return tag;
}

/** The first of some tags, such as `de-AT`, that has a catalogue: its own, or else one of its language. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const own = editions.get(tag);
    if (own) return own;
    const [wanted = "", code] = [plainTag(tag).toLowerCase(), tag.toLowerCase().split("-")[0]];
    const akin = languages()
      .filter((known) => known.split("-")[0] === code)
      .sort();
    const best =
      akin.findLast((known) => `${wanted}-`.startsWith(`${known.toLowerCase()}-`)) ?? akin[0];
    if (best) return editions.get(best) as Language;
  }
  return editions.get("en") as Language;
}
