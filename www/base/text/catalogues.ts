// The texts of each language: those that are shipped, and those that a page or a volunteer brings.

import activities from "../../../build/activities.json" with { type: "json" };
import translations from "../../../build/translations.json" with { type: "json" };
import en from "../../../content/messages/en.json" with { type: "json" };
import { cached, lazy } from "../maths/memo.ts";
import { codeOf, type Language } from "./languages.ts";
import { textsByKey } from "./lesson-texts.ts";
import { unpacker } from "./packed/index.ts";

export type MessageKey = keyof typeof en;
export type Texts = Readonly<Record<string, string>>;

/** Gives the text that has a key. A change to a translation makes a new one, so a cache can go by it. */
export type Catalogue = (key: string) => string | undefined;

export const ENGLISH: Readonly<Record<MessageKey, string>> = en;

/** By their keys: the messages, and then the lessons' texts. */
export const englishTexts = lazy((): ReadonlyMap<string, string> => textsByKey(en, activities));

const lookUpIn =
  (texts: Texts = {}): Catalogue =>
  (key) =>
    texts[key];

const SHIPPED = new Map<Language, () => Catalogue>([
  ["en", () => lookUpIn(en)],
  ...translations.map(
    ({ tag, ...packed }) => [tag, lazy(() => unpacker(englishTexts(), packed))] as const,
  ),
]);

/** What a page holds, and what a volunteer has written in this browser. */
const brought = { page: new Map<Language, Texts>(), kept: new Map<Language, Texts>() };
const catalogues = new Map<Language, Catalogue>();

export type Source = keyof typeof brought;

export const languages = (): Language[] => [
  ...new Set([...SHIPPED.keys(), ...brought.page.keys(), ...brought.kept.keys()]),
];

/** A region's texts lie over its language's, and in each, what is kept over the page's and the shipped. */
export function catalogueOf(language: Language): Catalogue {
  return cached(catalogues, language, () => {
    const layers = [language, codeOf(language)].flatMap((tag) => [
      lookUpIn(brought.kept.get(tag)),
      lookUpIn(brought.page.get(tag)),
      SHIPPED.get(tag)?.() ?? lookUpIn(),
    ]);
    return (key) =>
      layers.reduce<string | undefined>((text, layer) => text ?? layer(key), undefined);
  });
}

/** Whether a copy of the bare page would lack some of its texts. */
export const isBrought = (language: Language): boolean =>
  Object.values(brought).some((texts) => texts.has(language) || texts.has(codeOf(language)));

export function setTexts(tag: Language, texts: Texts, source: Source): void {
  const written = Object.entries(texts).filter(([, text]) => text.trim());
  brought[source].set(tag, Object.fromEntries(written));
  for (const known of catalogues.keys())
    if (codeOf(known) === codeOf(tag)) catalogues.delete(known);
}

/** The first of some tags, such as `de-AT`, that has a catalogue: its own, or else one of its language. */
export function pickLanguage(tags: readonly string[]): Language {
  const all = languages();
  for (const tag of tags) {
    if (all.includes(tag)) return tag;
    const akin = all.filter((known) => codeOf(known) === codeOf(tag)).sort();
    const best =
      akin.findLast((known) => `${tag}-`.toLowerCase().startsWith(`${known.toLowerCase()}-`)) ??
      akin[0];
    if (best) return best;
  }
  return "en";
}
