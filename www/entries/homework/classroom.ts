import { css, html, nothing, type TemplateResult } from "lit";
import { remember, settingsIn } from "../../base/store/settings.ts";
import type { Store } from "../../base/store/store.ts";
import { pickLanguage } from "../../base/text/catalogues.ts";
import { directionOf, type Language } from "../../base/text/languages.ts";
import { readersLocales } from "../../base/text/numbers.ts";
import type { Activity } from "../../model/activity/format.ts";
import { readActivity } from "../../model/activity/schema.ts";
import { shipped } from "../../model/activity/shipped.ts";
import { useKeptTranslations } from "../../model/activity/translations.ts";
import { CourseSite } from "../../model/classroom/course-site.ts";
import {
  type HomeworkLink,
  isHomeworkLink,
  readHomeworkLink,
} from "../../model/classroom/links.ts";
import { releasedDrafts } from "../../model/classroom/released-storage.ts";
import { findApi, Scorm } from "../../model/classroom/scorm.ts";
import { noteInHistory } from "../../ui/classroom/history.ts";
import { oldStorage } from "../../ui/classroom/old-storage.ts";
import { BRAND, languageChoice, translationNote } from "../../ui/lab/frame/header.ts";
import { frameStyles } from "../../ui/lab/frame/layout-styles.ts";
import { iconButton } from "../../ui/widgets/controls.ts";
import { defineTag } from "../../ui/widgets/element.ts";
import { FormElement } from "../../ui/widgets/form-element.ts";
import { applyOnLeaving } from "../../ui/widgets/leaving.ts";
import { skipLinks } from "../../ui/widgets/skip-links.ts";
import { takeTranslations, toggleTheme } from "../element/markup.ts";
import { startWithStore } from "../element/startup.ts";
import { takeOverReleased } from "../page/released.ts";
import "../../ui/classroom/desk.ts";
import "../../ui/classroom/entrance.ts";
import "../../ui/classroom/student.ts";

/** The page for homework: a student's assignment, or a teacher's desk. */
export class Classroom extends FormElement {
  static override styles = [
    ...frameStyles,
    css`
      .root { min-height: 100vh; }
      :host(.framed) .root { min-height: 0; }
      .page { max-width: 74em; margin: 0 auto; font-size: 1em; line-height: 1.45; }
      .head, .body { padding: var(--space-2) min(var(--space-3), 2cqi); }
      .body { display: block; }
      @media print { .root { background: none; } .head { display: none; } .body { padding: 0; } }
    `,
  ];

  /** Rejects if the link is refused, or the engine cannot start. */
  readonly ready = Promise.resolve().then(() => this.#open());
  #store: Store | undefined;
  #link: HomeworkLink | undefined;
  #assignment: Activity | undefined;
  #site: CourseSite | undefined;
  #error: unknown;
  #isOpen = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.language = pickLanguage(readersLocales());
    applyOnLeaving(this, this.life);
    this.ready
      .catch((error) => {
        this.#error = error;
      })
      .finally(this.refresh);
  }

  /** An offline file holds its assignment, unless its address names another. */
  async #open(): Promise<void> {
    const link: HomeworkLink = isHomeworkLink(location.hash)
      ? await readHomeworkLink(location.hash)
      : { assignment: readActivity(JSON.parse(this.textContent ?? "")) };
    const store = await startWithStore();
    // A student's page leaves alone the desk of an older copy of Carom on the same site.
    if (!link.assignment) await takeOverReleased(store);
    const settings = settingsIn(store);
    const theme = link.theme ?? settings.theme;
    if (theme) this.setAttribute("theme", theme);
    this.#store = store;
    this.#link = link;
    const own = typeof link.assignment === "object" ? link.assignment.lang : undefined;
    useKeptTranslations(store);
    takeTranslations((error) =>
      this.notify(this.say("translator.refused", { cause: this.causeOf(error) }), true),
    );
    this.#speak(
      history.state?.lang ??
        link.lang ??
        settings.language ??
        own ??
        pickLanguage(readersLocales()),
    );
    if (this.hasAttribute("scorm") && this.#assignment)
      await this.#joinSite(store, this.#assignment);
    this.#isOpen = true;
  }

  async #joinSite(store: Store, assignment: Activity): Promise<void> {
    const scorm = Scorm.connect(findApi(window) ?? findApi(top?.opener));
    if (!scorm) return this.notify(this.say("student.noSite"), true);
    try {
      const site = await CourseSite.open(scorm, assignment, {
        store,
        isOnline: () => navigator.onLine,
        releasedDrafts: (student) => releasedDrafts(oldStorage(), assignment, student),
      });
      addEventListener("pagehide", () => site.finish(), { once: true });
      this.#site = site;
    } catch (error) {
      this.notify(this.causeOf(error), true);
    }
  }

  #speak(tag: Language): void {
    const language = pickLanguage([tag]);
    const assignment = this.#link?.assignment;
    this.language = language;
    this.#assignment = typeof assignment === "string" ? shipped(assignment, language) : assignment;
  }

  #content(): unknown {
    const { language } = this;
    if (this.#error)
      return html`<p class="card" role="alert">${this.say("share.link.refused", { cause: this.causeOf(this.#error) })}</p>`;
    if (!this.#isOpen) return html`<progress aria-label=${this.say("lab.loading")}></progress>`;
    const [store, site] = [this.#store, this.#site];
    if (site)
      return html`<carom-student .session=${site.session} .site=${site} .language=${language}></carom-student>`;
    return this.#assignment
      ? html`<carom-entrance .store=${store} .assignment=${this.#assignment} .isNameless=${this.#link?.assignment === "challenges"} .language=${language}></carom-entrance>`
      : html`<carom-desk .store=${store} .setup=${this.#link?.setup} .language=${language}></carom-desk>`;
  }

  protected override render(): TemplateResult {
    const { language, say } = this;
    const title = this.#assignment?.title || say("homework.title");
    document.title = `${title} – Carom`;
    document.documentElement.lang = language;
    const choose = (lang: Language): void => {
      noteInHistory({ lang });
      if (this.#store) remember(this.#store, { language: lang });
      this.#speak(lang);
    };
    const hasWayBack = this.#link && (!this.#assignment || this.#link.assignment === "challenges");
    return html`<div class="root"><div class="page" dir=${directionOf(language)}>
      <div class="head" role="banner">
        ${skipLinks(say, Boolean(this.#assignment))}
        ${BRAND}<h1>${title}</h1>
        <div class="actions">
          ${hasWayBack ? this.button("desk.toLab", () => location.assign(`#lang=${language}`)) : nothing}
          ${languageChoice(language, choose)}
          ${iconButton(say("lab.theme"), "theme", () => toggleTheme(this, this.#store))}
        </div>
      </div>
      <div class="body" role="main">${this.notice} ${this.#content()}
        ${translationNote(language, "small screen")}</div>
    </div></div>`;
  }
}

defineTag("carom-homework", Classroom);
