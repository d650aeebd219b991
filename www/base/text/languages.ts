import { cached } from "../maths/memo.ts";

/** A language tag, such as `de` or `pt-BR`. */
export type Language = string;

export const LANGUAGE_TAG = /^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8}){0,4}$/;

/** Such as `pt`, of `pt-BR`. */
export const codeOf = (tag: Language): string => tag.toLowerCase().split("-")[0] ?? "";

const SCRIPTS_FROM_THE_RIGHT = /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/;

export function directionOf(language: Language): "ltr" | "rtl" {
  const { script = "" } = new Intl.Locale(language).maximize();
  return SCRIPTS_FROM_THE_RIGHT.test(script) ? "rtl" : "ltr";
}

/** What stands between these keeps its own direction. */
export const ISOLATE = ["\u2068", "\u2069"] as const;

/** A number or a formula, as it must stand among the words of a language. */
export const amongWords = (text: string, language: Language): string =>
  directionOf(language) === "rtl" ? ISOLATE.join(text) : text;

const names = new Map<Language, string>();

/** As its own speakers call it. The lab's bar asks on every change. */
export function nameOfLanguage(language: Language): string {
  return cached(names, language, () => {
    const name =
      new Intl.DisplayNames([language, "en"], { type: "language" }).of(language) ?? language;
    return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
  });
}
