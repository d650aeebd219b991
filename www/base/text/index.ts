// Messages are in ICU syntax, one file to a language. English stands in for any that is missing or broken.

import { IntlMessageFormat } from "intl-messageformat";
import { unlessThrown } from "../maths/failure.ts";
import { cached } from "../maths/memo.ts";
import { catalogueOf, ENGLISH, type MessageKey } from "./catalogues.ts";
import { directionOf, ISOLATE, type Language } from "./languages.ts";

export type { MessageKey };

/** A count that a plural depends on is passed as a number. Format any other number first. */
export type MessageValues = Readonly<Record<string, string | number>>;

export interface Translate {
  (key: MessageKey, values?: MessageValues): string;
  /** A text of a shipped activity, whose own file has it in English. It is not in ICU syntax. */
  content(key: string, english: string): string;
  /** Such as "Disc 2: speed". French has a space before the colon. */
  labelled(label: string, text: string): string;
}

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

const formats = new Map<string, IntlMessageFormat>();

const parsed = (message: string | Elements, language: Language): IntlMessageFormat =>
  new IntlMessageFormat(message, language, undefined, { ignoreTag: true });

/** Among words that run from the right, a value such as −2 m/s keeps its own direction. */
function isolated(elements: Elements): Elements {
  return elements.flatMap((element, at): Elements => {
    const before = elements[at - 1];
    const isSubscript = before?.type === 0 && before.value.endsWith("_");
    if ("options" in element)
      for (const option of Object.values(element.options)) option.value = isolated(option.value);
    return element.type === 1 && !isSubscript
      ? [{ type: 0, value: ISOLATE[0] }, element, { type: 0, value: ISOLATE[1] }]
      : [element];
  });
}

/** The names of the values that a message uses, at any depth. Throws unless it is in ICU syntax. */
export function gapsIn(message: string): string[] {
  const names = (elements: Elements): string[] =>
    elements.flatMap((element) => [
      ...(element.type > 0 && "value" in element ? [element.value] : []),
      ...Object.values("options" in element ? element.options : {}).flatMap(({ value }) =>
        names(value),
      ),
    ]);
  return [...new Set(names(parsed(message, "en").getAst()))].sort();
}

/** By this count every language has used each of its forms, but for those of millions. */
const COUNTS = Array.from({ length: 200 }, (_, at) => at + 1);

/** The plural forms of a language that a message lacks, such as `few`. Throws as `gapsIn` does. */
export function missingForms(message: string, language: Language): string[] {
  const missingIn = (elements: Elements): string[] =>
    elements.flatMap((element) => {
      if (!("options" in element)) return [];
      const { options } = element;
      const inner = Object.values(options).flatMap(({ value }) => missingIn(value));
      if (!("pluralType" in element)) return inner;
      const rules = new Intl.PluralRules(language, { type: element.pluralType });
      const counts = COUNTS.filter((count) => !options[`=${count}`]);
      const forms = counts.map((count) => rules.select(count - element.offset));
      return [...forms.filter((form) => !options[form]), ...inner];
    });
  return [...new Set(missingIn(parsed(message, "en").getAst()))];
}

/** A refusal may be shown where one of its values is not known, and must show all the same. */
const withBlanks = (values: MessageValues): MessageValues =>
  new Proxy(values, { has: () => true, get: (known, name: string) => known[name] ?? "" });

/** `epsilon` is written wherever a message has ε. */
export function translator(language: Language, epsilon = "ε"): Translate {
  const content = (key: string, english: string): string => catalogueOf(language)(key) ?? english;
  const written = (tag: Language, text: string | undefined, values: MessageValues): unknown =>
    text &&
    cached(formats, `${tag} ${epsilon} ${text}`, () => {
      const format = parsed(text.replaceAll("ε", epsilon), tag);
      return directionOf(tag) === "rtl" ? parsed(isolated(format.getAst()), tag) : format;
    }).format(withBlanks(values));
  const message = (key: MessageKey, values: MessageValues = {}): string =>
    (unlessThrown(() => written(language, catalogueOf(language)(key), values)) ??
      written("en", ENGLISH[key], values)) as string;
  const labelled = (label: string, text: string): string =>
    `${label}${message("text.colon")} ${text}`;
  return Object.assign(message, { content, labelled });
}
