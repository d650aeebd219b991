// The heading, with the choice of lesson, language and theme.
import { html, nothing, type TemplateResult } from "lit";
import { setPreviewing } from "../lab/intents.ts";
import type { Lab } from "../lab/lab.ts";
import { LESSONS } from "../lessons/index.ts";
import { LANGUAGE_NAMES } from "../locales/index.ts";
import { LANGUAGES, type LessonId } from "../setup/index.ts";
import { button, choice, iconButton } from "../widgets/controls.ts";

function picker(lab: Lab): TemplateResult {
  const { translate } = lab.words;
  const lessons = LESSONS.map(
    ({ id, title }, index) => [id, `${index + 1}. ${translate(title)}`] as const,
  );
  return choice<LessonId | "own">(
    translate("tab.lesson"),
    [...lessons, ["own", translate("lab.ownScene")]],
    lab.doc.lesson ?? "own",
    (id) => lab.visit(id === "own" ? {} : { lesson: id }),
  );
}

function preferences(lab: Lab, toggleTheme: () => void): TemplateResult {
  const { translate, language } = lab.words;
  const languages = LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const);
  return html`<div class="preferences">
    <div class="language">
      ${choice(translate("lab.language"), languages, language, (lang) => lab.present({ lang }))}
      <span aria-hidden="true">${language.toUpperCase()}</span>
    </div>
    ${iconButton(translate("lab.theme"), "theme", toggleTheme)}
  </div>`;
}

export function header(lab: Lab, toggleTheme: () => void): TemplateResult {
  const hasPicker = lab.shows("lessons");
  const hasOwnTitle = Boolean(lab.doc.title?.trim());
  const isTitleShown = hasOwnTitle || (!hasPicker && lab.shows("text") && lab.doc.lesson);
  const preview = html`<div class="preview row">
    <p>${lab.words.translate("share.previewing")}</p>
    ${button(lab, "share.stopPreview", () => setPreviewing(lab, false))}
  </div>`;
  return html`${lab.audience.isPreviewing ? preview : nothing}
    <div class="head">
      <h1 class=${isTitleShown ? nothing : "visually-hidden"}>${lab.words.title}</h1>
      ${hasPicker ? html`<div class="picker ${hasOwnTitle ? "beside" : ""}">${picker(lab)}</div>` : nothing}
      ${lab.shows("preferences") ? preferences(lab, toggleTheme) : nothing}
    </div>`;
}
