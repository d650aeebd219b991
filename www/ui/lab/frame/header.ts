// The bar at the top: where one is, and the ways out of there.

import { html, nothing, type TemplateResult } from "lit";
import { catalogueOf, languages } from "../../../base/text/catalogues.ts";
import { translator } from "../../../base/text/index.ts";
import { codeOf, type Language, nameOfLanguage } from "../../../base/text/languages.ts";
import { openPanel, setGallery, setPreviewing } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { isRestricted } from "../../../model/lab/restrictions.ts";
import { button, choice, iconButton, wordedButton } from "../../widgets/controls.ts";
import { skipLinks } from "../../widgets/skip-links.ts";

/** What only the element can do. One that only presents has no bar, and leaves the bar's out. */
export interface Shell {
  isOwnPage?: boolean;
  toggleTheme?(): void;
  /** Goes to the teacher's desk, with the scene on show if there is one. */
  setHomework?(): void;
  setPresenting(isOn: boolean): void;
  translate?(): void;
}

export const BRAND = html`<span class="brand">
  <svg viewBox="0 0 34 20" aria-hidden="true"><circle cx="8" cy="12" r="8" fill="var(--disc-1)"></circle><circle cx="24" cy="9" r="8.3" fill="var(--disc-2)"></circle></svg>
  Carom
</span>`;

/** With `translate`, its last line opens the translator. */
export function languageChoice(
  language: Language,
  pick: (to: Language) => void,
  translate?: () => void,
): TemplateResult {
  const say = translator(language);
  const known = languages().map((tag) => [tag, nameOfLanguage(tag)] as const);
  const options = translate ? [...known, ["", say("translator.open")] as const] : known;
  return html`<div class="language">
    ${choice(say("lab.language"), options, language, (tag) => (tag ? pick(tag) : translate?.()))}
    <span aria-hidden="true">${codeOf(language).toUpperCase()}</span>
  </div>`;
}

/** A translation says who made it. */
export function translationNote(language: Language, look: string): unknown {
  const note = language !== "en" && catalogueOf(language)("lab.translated");
  return note ? html`<p class="hint ${look}">${note}</p>` : nothing;
}

function preferences(lab: Lab, shell: Shell): TemplateResult {
  const { translate, language } = lab.words;
  return html`${languageChoice(language, (lang) => lab.present({ lang }), shell.translate)}
    ${iconButton(translate("lab.theme"), "theme", () => shell.toggleTheme?.())}
    ${wordedButton(translate("lab.present"), "present", () => shell.setPresenting(true))}`;
}

export function header(lab: Lab, shell: Shell): TemplateResult {
  const { words, focus, doc } = lab;
  const { translate } = words;
  const hasLessons = lab.shows("lessons");
  const isTitleShown = hasLessons || doc.title?.trim() || (lab.shows("text") && doc.lesson);
  const hasBar = isTitleShown || lab.shows("preferences") || lab.shows("share");
  const preview = html`<div class="preview row" role="status">
    <p>${translate("share.previewing")}</p>
    ${button(lab, "share.stopPreview", () => setPreviewing(lab, false))}
  </div>`;
  const { isInGallery } = focus;
  const toggleGallery = (): void => setGallery(lab, !isInGallery);
  const lessons = wordedButton(translate("gallery.lessons"), "gallery", toggleGallery, isInGallery);
  const isSharing = lab.panel === "share" && !isInGallery;
  return html`${lab.isPreviewing ? preview : nothing}
    <div class=${hasBar ? "head" : "visually-hidden"} role=${shell.isOwnPage ? "banner" : nothing}>
      ${hasBar && (lab.panel || isInGallery) ? skipLinks(translate, !isInGallery && lab.panel === "lesson" && Boolean(lab.posing)) : nothing}
      ${hasBar && shell.isOwnPage ? BRAND : nothing}
      ${hasLessons ? lessons : nothing}
      <h1 class=${isTitleShown ? nothing : "visually-hidden"}>${words.title}</h1>
      <div class="actions">
        ${lab.shows("preferences") ? preferences(lab, shell) : nothing}
        ${lab.shows("share") && shell.isOwnPage && (isInGallery || !isRestricted(lab.work.origin)) ? wordedButton(translate(isInGallery ? "homework.title" : "homework.make"), "question", () => lab.attempt(() => shell.setHomework?.())) : nothing}
        ${lab.shows("share") ? wordedButton(translate("control.share"), "share", () => openPanel(lab, isSharing ? focus.lastTabPanel : "share"), isSharing) : nothing}
      </div>
    </div>`;
}
