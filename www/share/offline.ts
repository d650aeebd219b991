import template from "../index.html";
import type { Setup } from "../setup/index.ts";
import { fillPage } from "./page-html.ts";

/** The build wraps the whole script in a function of this name, so its text needs no request. */
declare function caromScript(): void;

/** The whole lab as one file, which opens on `setup`. */
export function offlinePage(setup: Setup): Blob {
  return new Blob([fillPage(template, `(${caromScript})();`, setup)], { type: "text/html" });
}
