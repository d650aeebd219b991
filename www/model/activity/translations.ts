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
import { gapsIn } from "../../base/text/index.ts";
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

/** Lays texts over those that are kept for their language, and puts them to use. Returns that language. */
export function keepTranslation(store: Store, file: unknown): Language {
  const texts = readTranslation(file);
  const id = `translation ${texts[TAG_KEY]}`;
  const all = { ...store.get(TRANSLATIONS, id), ...texts };
  // A tag that has only been typed is no work to keep.
  if (Object.keys(all)[1]) store.put(TRANSLATIONS, id, all);
  return addTranslation(all, "kept");
}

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
