import template from "../../../entries/index.html";
import type { Setup } from "../../../model/format/setup.ts";
import { elementHtml, fillPage } from "./page-html.ts";

/** The build wraps the whole script in a function of this name, so its text needs no request. */
declare function caromScript(): void;

export function offlineText(content: string): string {
  return fillPage(template, `(${caromScript})();`, content);
}

/** The whole lab as one file, which opens on `setup`. */
export function offlinePage(setup: Setup): Blob {
  return new Blob([offlineText(elementHtml(setup))], { type: "text/html" });
}
