// The activities that come with Carom. Links and hand-ins depend on their numbers and parts, so only
// their wording may change.

import { cached, memo } from "../../base/maths/memo.ts";
import { type Catalogue, catalogueOf } from "../../base/text/catalogues.ts";
import type { Language } from "../../base/text/languages.ts";
import { withTexts } from "../../base/text/lesson-texts.ts";
import { SHIPPED } from "../format/lessons.ts";
import type { Activity } from "./format.ts";
import { readActivity } from "./schema.ts";

export const SHIPPED_NAMES = SHIPPED.map(({ id }) => id);

const inWordsOf = memo((_: Catalogue) => new Map<string, Activity>());

export function shipped(name: string, language: Language): Activity {
  const catalogue = catalogueOf(language);
  return cached(inWordsOf(catalogue), name, () => {
    const { summary, course, ...file } = SHIPPED.find(({ id }) => id === name) ?? {};
    return withTexts(readActivity(file), (key, english) => catalogue(key) ?? english);
  });
}
