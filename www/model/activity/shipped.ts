// The activities that come with Carom. Links and hand-ins depend on their numbers and parts, so only
// their wording may change.

import { cached, memo } from "../../base/maths/memo.ts";
import { type Catalogue, catalogueOf } from "../../base/text/catalogues.ts";
import { codeOf, type Language } from "../../base/text/languages.ts";
import { withTexts } from "../../base/text/lesson-texts.ts";
import { readersLocales, readersStyle } from "../../base/text/numbers.ts";
import { SHIPPED } from "../format/lessons.ts";
import type { Activity } from "./format.ts";
import { readActivity } from "./schema.ts";

export const SHIPPED_NAMES = SHIPPED.map(({ id }) => id);

const inWordsOf = memo((_: Catalogue) => new Map<string, Activity>());

/** Either mark may be a text's decimal one. In 10,000 it is that only if it is the language's own. */
function withMark(text: string, language: Language, mark: string): string {
  const own = readersStyle(codeOf(language), []).decimalMark;
  return text.replace(/\d+(?:[.,]\d+)+/g, (number) => {
    const isGrouped =
      /[.,].*[.,]/.test(number) || (!number.includes(own) && /^[1-9]\d{0,2}\D\d{3}$/.test(number));
    return isGrouped ? number : number.replace(/[.,]/, mark);
  });
}

/** Its texts have the decimal mark of the reader's region, as the numbers beside them do. */
export function shipped(name: string, language: Language, locales = readersLocales()): Activity {
  const catalogue = catalogueOf(language);
  const { decimalMark } = readersStyle(language, locales);
  return cached(inWordsOf(catalogue), `${name} ${decimalMark}`, () => {
    const { summary, course, ...file } = SHIPPED.find(({ id }) => id === name) ?? {};
    return withTexts(readActivity(file), (key, english) => {
      const text = catalogue(key);
      return withMark(text ?? english, text ? language : "en", decimalMark);
    });
  });
}
