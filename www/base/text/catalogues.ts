// The texts of each language: those that are shipped, and those that a page or a volunteer brings.

import packed from "../../../build/translations.json" with { type: "json" };
import en from "../../../content/messages/en.json" with { type: "json" };
import { cached } from "../maths/memo.ts";
import { codeOf, type Language } from "./languages.ts";

export type MessageKey = keyof typeof en;
export type Catalogue = Readonly<Record<string, string>>;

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
/** What a page holds, and what a volunteer has written in this browser. */
const brought = { page: new Map<Language, Catalogue>(), kept: new Map<Language, Catalogue>() };
const catalogues = new Map<Language, Catalogue>();
let editionCount = 0;

/** Without its edition, as it is stored and handed on. */
export const plainTag = (language: Language): Language => language.replace(/-x-.*/, "");

export const languages = (): Language[] => [...editions.keys()];

export type Source = keyof typeof brought;

/** A region's texts lie over its language's, and in each, what is kept over the page's and the shipped. */
export function catalogueOf(language: Language): Catalogue {
  return cached(catalogues, language, () => {
    const layers = [codeOf(language), plainTag(language)].flatMap((tag) => [
      SHIPPED_CATALOGUES[tag],
      brought.page.get(tag),
      brought.kept.get(tag),
    ]);
    return Object.assign({}, ...layers);
  });
}

/** Whether a copy of the bare page would lack some of its texts. */
export const isBrought = (language: Language): boolean => language !== plainTag(language);

export function setCatalogue(tag: Language, texts: Catalogue, source: Source): void {
  const written = Object.entries(texts).filter(([, text]) => text.trim());
  brought[source].set(tag, Object.fromEntries(written));
  catalogues.clear();
  editionCount += 1;
  for (const each of [...languages().filter((known) => codeOf(known) === tag), tag])
    editions.set(each, `${each}-x-${editionCount}`);
}

/** The first of some tags, such as `de-AT`, that has a catalogue: its own, or else one of its language. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const own = editions.get(tag);
    if (own) return own;
    const wanted = plainTag(tag).toLowerCase();
    const akin = languages()
      .filter((known) => codeOf(known) === codeOf(tag))
      .sort();
    const best =
      akin.findLast((known) => `${wanted}-`.startsWith(`${known.toLowerCase()}-`)) ?? akin[0];
    if (best) return editions.get(best) as Language;
  }
  return editions.get("en") as Language;
}
