// A volunteer's translation: what there is to translate, what is wrong with a text, and where it is kept.

import { unlessThrown } from "../../base/maths/failure.ts";
import { lazy } from "../../base/maths/memo.ts";
import type { Kind } from "../../base/store/item.ts";
import type { Store } from "../../base/store/store.ts";
import {
  addTranslation,
  type Catalogue,
  catalogueOf,
  ENGLISH,
  readTranslation,
  TAG_KEY,
} from "../../base/text/catalogues.ts";
import { gapsIn } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { SHIPPED } from "../format/lessons.ts";
import { shipped, withTexts } from "./shipped.ts";

export const TRANSLATIONS: Kind<Catalogue> = {
  name: "translation",
  isLocal: true,
  read: readTranslation,
  merge: (later, earlier) => ({ value: { ...earlier, ...later }, isWhole: true }),
};

/** By their keys: the messages, and then the lessons' texts. */
export const englishTexts = lazy((): ReadonlyMap<string, string> => {
  const texts = new Map(Object.entries(ENGLISH));
  for (const { id, summary } of SHIPPED) {
    withTexts(shipped(id, "en"), (key, text) => texts.set(key, text) && text);
    if (summary) texts.set(`${id}.summary`, summary);
  }
  return texts;
});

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
  store.put(TRANSLATIONS, id, all);
  return addTranslation(all);
}

export function useKeptTranslations(store: Store): void {
  for (const { value } of store.list(TRANSLATIONS)) if (value) addTranslation(value);
}

/** It has no `<`, so that it can be pasted into a page's script element. */
export function translationFile(language: Language): string {
  const own = catalogueOf(language);
  const entries = [...englishTexts().keys()].flatMap((key) => (own[key] ? [[key, own[key]]] : []));
  const texts = Object.fromEntries([[TAG_KEY, language], ...entries]);
  return `${JSON.stringify(texts, undefined, 2).replaceAll("<", "\\u003c")}\n`;
}
