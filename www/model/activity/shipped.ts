// The activities that come with Carom. Links and hand-ins depend on their numbers and parts, so only
// their wording may change.

import { cached } from "../../base/maths/memo.ts";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { SHIPPED } from "../format/lessons.ts";
import { type Activity, isChoice } from "./format.ts";
import { readActivity } from "./schema.ts";

export const SHIPPED_NAMES = SHIPPED.map(({ id }) => id);

/** Each text with its key in a catalogue, such as `head-on/2a.reason`, replaced by what `change` gives. */
export function withTexts(
  activity: Activity,
  change: (key: string, text: string) => string,
): Activity {
  const within = <Thing>(key: string, thing: Thing, ...fields: (keyof Thing & string)[]): Thing => {
    const texts = fields.flatMap((field) =>
      thing[field] ? [[field, change(`${key}.${field}`, `${thing[field]}`)]] : [],
    );
    return { ...thing, ...Object.fromEntries(texts) };
  };
  const questions = activity.questions.map((question, index) => {
    const key = `${activity.id}/${index + 1}`;
    const parts = question.parts.map((part, at) => {
      const own = key + String.fromCharCode(97 + at);
      const option = (text: string, place: number): string =>
        change(`${own}.option.${place + 1}`, text);
      const options = isChoice(part) && { options: part.options.map(option) };
      return { ...within(own, part, "text", "reason"), ...options };
    });
    return { ...within(key, question, "title", "text"), parts };
  });
  return { ...within(`${activity.id}`, activity, "title"), questions };
}

const known = new Map<string, Activity>();

export function shipped(name: string, language: Language): Activity {
  return cached(known, `${name} ${language}`, () => {
    const { summary, course, ...file } = SHIPPED.find(({ id }) => id === name) ?? {};
    return withTexts(readActivity(file), translator(language).content);
  });
}
