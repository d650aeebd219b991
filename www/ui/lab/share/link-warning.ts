import { html, nothing } from "lit";
import { isBrought } from "../../../base/text/catalogues.ts";
import { translator } from "../../../base/text/index.ts";
import type { Language } from "../../../base/text/languages.ts";

/** A translation is many times longer than the longest link that a course site takes. */
export function linkWarning(language: Language): unknown {
  return isBrought(language)
    ? html`<p class="callout">${translator(language)("share.lacksTranslation")}</p>`
    : nothing;
}
