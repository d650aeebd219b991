// A volunteer's translation: what there is to translate, what is wrong with a text, and where it is kept.

import { unlessThrown } from "../../base/maths/failure.ts";
import { jsonForScript } from "../../base/maths/text.ts";
import type { Kind } from "../../base/store/item.ts";
import type { Store } from "../../base/store/store.ts";
import {
  catalogueOf,
  ENGLISH,
  englishTexts,
  isBrought,
  type Source,
  setTexts,
  type Texts,
} from "../../base/text/catalogues.ts";
import { gapsIn, missingForms } from "../../base/text/index.ts";
import { LANGUAGE_TAG, type Language } from "../../base/text/languages.ts";
import { canonicalLocale } from "../../base/text/numbers.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { parse, recordOf, textUpTo } from "../../base/text/schema.ts";

/** The entry of a translation's file that names its language. */
export const TAG_KEY = "language.tag";
export const LONGEST_MESSAGE = 2000;

/** Throws a `Refusal` unless it is a translation's file. */
function readTranslation(file: unknown): Texts & { [TAG_KEY]: Language } {
  const texts = parse(recordOf(textUpTo(LONGEST_MESSAGE)), file);
  const [tag = ""] = canonicalLocale(texts[TAG_KEY]?.trim() ?? "");
  if (!LANGUAGE_TAG.test(tag)) throw new Refusal("translator.noTag");
  return { ...texts, [TAG_KEY]: tag };
}

/** Puts a translation's file to use. Returns its language. */
export function addTranslation(file: unknown, source: Source = "page"): Language {
  const texts = readTranslation(file);
  setTexts(texts[TAG_KEY], texts, source);
  return texts[TAG_KEY];
}

export const TRANSLATIONS: Kind<Texts> = {
  name: "translation",
  isLocal: true,
  read: readTranslation,
  merge: (later, earlier) => ({ value: { ...earlier, ...later }, isWhole: true }),
};

/** Whether it has the gaps of the English text, and no others. */
export function hasSameGaps(key: string, text: string): boolean {
  const gapsOf = (own: string): string =>
    `${key in ENGLISH ? unlessThrown(() => gapsIn(own)) : [...new Set(own.match(/\{[^{}]*\}/g))].sort()}`;
  return gapsOf(text) === gapsOf(englishTexts().get(key) ?? "");
}

/** The plural forms that a text still needs. */
export function formsToAdd(key: string, text: string, language: Language): string[] {
  const canCount = key in ENGLISH && /plural|selectordinal/.test(text);
  return (canCount && unlessThrown(() => missingForms(text, language))) || [];
}

const idOf = (language: Language): string => `translation ${language}`;

/** The kept texts that a file would replace. Throws unless it is a translation's. */
export function textsAtStake(store: Store, file: unknown): Texts {
  const texts = readTranslation(file);
  const kept = Object.entries(store.get(TRANSLATIONS, idOf(texts[TAG_KEY])) ?? {});
  return Object.fromEntries(
    kept.filter(([key, text]) => text.trim() && (texts[key] ?? text) !== text),
  );
}

/** Lays texts over those that are kept for their language. Returns them all. */
export function storeTranslation(store: Store, file: unknown): Texts {
  const texts = readTranslation(file);
  const id = idOf(texts[TAG_KEY]);
  const all = { ...store.get(TRANSLATIONS, id), ...texts };
  // A tag that has only been typed is no work to keep.
  if (Object.keys(all)[1]) store.put(TRANSLATIONS, id, all);
  return all;
}

/** Stores texts, and puts them to use. Returns their language. */
export const keepTranslation = (store: Store, file: unknown): Language =>
  addTranslation(storeTranslation(store, file), "kept");

export function useKeptTranslations(store: Store): void {
  for (const { value } of store.list(TRANSLATIONS)) if (value) addTranslation(value, "kept");
}

/** It can be pasted into a page's script element. */
export function translationFile(language: Language): string {
  const own = catalogueOf(language);
  const entries = [...englishTexts().keys()].flatMap((key) => (own(key) ? [[key, own(key)]] : []));
  const texts = Object.fromEntries([[TAG_KEY, language], ...entries]);
  return `${jsonForScript(texts, 2)}\n`;
}

export const TRANSLATION_TYPE = "application/x-carom-translation";

/** What a copy of the page needs in order to speak a language. */
export function translationScript(language: Language): string {
  return isBrought(language)
    ? `<script type="${TRANSLATION_TYPE}">${translationFile(language)}</script>`
    : "";
}
