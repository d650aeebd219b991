/** A language tag, such as `de` or `pt-BR`. */
export type Language = string;

export const LANGUAGE_TAG = /^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8}){0,4}$/;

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

/** As its own speakers call it. */
export function nameOfLanguage(language: Language): string {
  const name =
    new Intl.DisplayNames([language, "en"], { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
