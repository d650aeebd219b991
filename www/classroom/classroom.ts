import { css, html, nothing, type TemplateResult } from "lit";
import { BRAND, languageChoice } from "../element/header.ts";
import { frameStyles } from "../element/layout-styles.ts";
import { toggleTheme } from "../element/markup.ts";
import { startEngine } from "../element/startup.ts";
import { type Assignment, readAssignment } from "../homework/format.ts";
import { type HomeworkLink, isHomeworkLink, readHomeworkLink } from "../homework/links.ts";
import { shipped } from "../homework/shipped.ts";
import { pickLanguage } from "../locales/index.ts";
import { readersLocales } from "../locales/numbers.ts";
import type { Language } from "../setup/index.ts";
import { describeCause } from "../shown/explain.ts";
import { iconButton } from "../widgets/controls.ts";
import { define } from "../widgets/lab-element.ts";
import { ClassroomElement } from "./base.ts";
import { CourseSite } from "./course-site.ts";
import "./desk.ts";

/** The page for homework: a student's assignment, or a teacher's desk. */
class Classroom extends ClassroomElement {
  static override styles = [
    ...ClassroomElement.styles,
    ...frameStyles,
    css`
      .root { min-height: 100vh; }
      .page { max-width: 74em; margin: 0 auto; font-size: 1em; line-height: 1.45; }
      .head, .body { padding: var(--space-2) min(var(--space-3), 2cqi); }
      .body { display: block; }
      @media print { .root { background: none; } .head { display: none; } .body { padding: 0; } }
    `,
  ];

  #link: HomeworkLink | undefined;
  #assignment: Assignment | undefined;
  #site: CourseSite | undefined;
  #error: unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.language = pickLanguage(readersLocales());
    this.#open()
      .catch((error) => {
        this.#error = error;
      })
      .finally(() => this.requestUpdate());
  }

  /** An offline file holds its assignment, unless its address names another. */
  async #open(): Promise<void> {
    const link: HomeworkLink = isHomeworkLink(location.hash)
      ? await readHomeworkLink(location.hash)
      : { assignment: readAssignment(JSON.parse(this.textContent ?? "")) };
    if (link.theme) this.setAttribute("theme", link.theme);
    await startEngine();
    this.#link = link;
    const own = typeof link.assignment === "object" ? link.assignment.lang : undefined;
    this.#speak(history.state?.lang ?? link.lang ?? own ?? this.language);
    if (!this.hasAttribute("scorm") || !this.#assignment) return;
    this.#site = CourseSite.connect(this.#assignment);
    if (!this.#site) this.notify(this.say("student.noSite"), true);
  }

  #speak(language: Language): void {
    const assignment = this.#link?.assignment;
    this.language = language;
    this.#assignment = typeof assignment === "string" ? shipped(assignment, language) : assignment;
  }

  #content(): unknown {
    const { language } = this;
    if (this.#error)
      return html`<p class="card" role="alert">${this.say("share.link.refused", { cause: describeCause(this.#error, language) })}</p>`;
    if (!this.#link) return html`<progress aria-label=${this.say("lab.loading")}></progress>`;
    return this.#assignment
      ? html`<carom-student .assignment=${this.#assignment} .site=${this.#site} .language=${language}></carom-student>`
      : html`<carom-desk .setup=${this.#link.setup} .language=${language}></carom-desk>`;
  }

  protected override render(): TemplateResult {
    const { language, say } = this;
    const title = this.#assignment?.title || say("homework.title");
    document.title = `${title} – Carom`;
    document.documentElement.lang = language;
    const choose = (lang: Language): void => {
      history.replaceState({ lang }, "");
      this.#speak(lang);
    };
    const isAtDesk = this.#link && !this.#assignment;
    return html`<div class="root"><div class="page">
      <div class="head">
        ${BRAND}<h1>${title}</h1>
        <div class="actions">
          ${isAtDesk ? this.button("desk.toLab", () => location.assign(`#lang=${language}`)) : nothing}
          ${languageChoice(language, choose)}
          ${iconButton(say("lab.theme"), "theme", () => toggleTheme(this))}
        </div>
      </div>
      <div class="body">${this.notice} ${this.#content()}
        ${language === "en" ? nothing : html`<p class="hint small screen">${say("lab.translated")}</p>`}</div>
    </div></div>`;
  }
}

define("carom-homework", Classroom);
