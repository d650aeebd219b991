import type { Language } from "../../../base/text/languages.ts";
import template from "../../../entries/index.html";
import { translationScript } from "../../../model/activity/translations.ts";
import { fillPage } from "./page-html.ts";

/** The build wraps the whole script in a function of this name, so its text needs no request. */
declare function caromScript(): void;

/** The whole of Carom as one page, with `content` in the place of its lab. */
export function offlineText(content: string, language: Language): string {
  return fillPage(template, `(${caromScript})();`, translationScript(language) + content);
}
