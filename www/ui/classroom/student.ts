import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { indices } from "../../base/maths/lists.ts";
import { askToPersist, saveWorkFile } from "../../base/store/browser.ts";
import { type CourseSite, percentOf } from "../../model/classroom/course-site.ts";
import type { Session } from "../../model/classroom/session.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";
import "./hand-in.ts";
import "./question-view.ts";

/** A site that has refused is tried again so often. */
const RETRY_MS = 30_000;

/** An attempt as a student sees it: the questions, handing in, and where the work is kept. */
export class StudentView extends FormElement {
  @reactive accessor session!: Session;
  /** It supplies the student, and keeps the progress. */
  @reactive accessor site: CourseSite | undefined;
  /** Given for a student who has typed a name. Without it or a site, a teacher is trying it. */
  declare onLeave: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { session, site, life } = this;
    session.store.events.on("change", this.refresh, life);
    session.store.events.on("written", this.refresh, life);
    if (!site) return;
    const retry = (): unknown => site.isInDoubt && this.act(() => site.resend());
    const timer = setInterval(retry, RETRY_MS);
    life.addEventListener("abort", () => clearInterval(timer));
    addEventListener("online", () => this.act(() => site.resend()), { signal: life });
  }

  /** A course site hears of each answer that is checked, and of a draft once the student moves on. */
  readonly #send = async (): Promise<void> => {
    await this.site?.save();
    this.requestUpdate();
  };

  #tab(index: number): TemplateResult {
    const { attempt, page } = this.session;
    const isQuestion = index < attempt.assignment.questions.length;
    const isDone = isQuestion ? attempt.isFinished(index) : attempt.isHandedIn;
    const key = isQuestion ? "homework.question" : "student.handIn";
    const name = this.say(key, { number: `${index + 1}` });
    return html`<button aria-pressed=${index === page} aria-label="${name}${isDone ? `, ${this.say("student.done")}` : ""}"
      @click=${() => this.session.goTo(index)}>${isQuestion ? index + 1 : name}${isDone ? " •" : ""}</button>`;
  }

  #siteNote(site: CourseSite): unknown {
    const { say } = this;
    if (site.mode !== "credit")
      return html`<p class="callout" role="status">${say(`site.${site.mode}`)}</p>`;
    const score = this.numbers.brief(site.score);
    if (!site.isInDoubt)
      return site.score > percentOf(this.session.attempt)
        ? html`<p class="callout">${say("site.higher", { score })}</p>`
        : nothing;
    const isKept = !this.session.store.isAtRisk(this.session.id);
    return html`<div class="callout row" role="alert">
      <p class="grow error">${say(site.delivery === "offline" ? "site.offline" : "site.refused")} ${say(isKept ? "site.keptHere" : "site.notKeptHere")}</p>
      ${this.button("site.sendAgain", () => site.resend(), "small")}
    </div>`;
  }

  #keeping(): TemplateResult {
    const { say } = this;
    const { store, id, attempt } = this.session;
    const item = store.item(id);
    const { trouble } = store;
    const title = `${attempt.assignment.title} ${attempt.student} ${say("work.title")}`;
    const save = (): unknown => item && saveWorkFile(store, [item], title);
    const keep = (): void => {
      store.setState(id, { isKept: true });
      void askToPersist();
    };
    const state = say(item?.isKept ? "student.isKept" : "student.isNotKept");
    return html`<div class="row small screen">
      ${trouble ? nothing : html`<p class="hint">${state}</p>`}
      ${item?.isKept || trouble ? nothing : this.button("student.keepNow", keep)}
      ${this.button("student.saveWork", save)}
      ${this.guardedButton("student.remove", say("student.remove.sure"), () => store.erase(id))}
    </div>`;
  }

  /** Work that was not to be kept goes with its student. */
  #notYou(leave: () => void): TemplateResult {
    const { store, id, attempt } = this.session;
    if (store.item(id)?.isKept) return this.button("student.notYou", leave, "small");
    const question = this.say("student.notYou.sure", { name: attempt.student });
    return this.guardedButton("student.notYou", question, () => store.erase(id), "work.erase");
  }

  /** For when the control that led here is gone, or lies below the page that it opened. */
  async focusPage(): Promise<void> {
    (await this.rendered(".card"))?.focus();
  }

  protected override render(): unknown {
    const { session, site, onLeave, language } = this;
    const { attempt, page } = session;
    const { questions } = attempt.assignment;
    // Practice with no name has no one to hand in for.
    const pages = questions.length + Number(Boolean(attempt.student || site));
    const next = (): void => {
      session.goTo(page + 1);
      void this.focusPage();
    };
    const question = html`<carom-question .session=${session} .index=${page} .sitting=${attempt.sitting} .isReadOnly=${site?.mode === "review"}
      .language=${language} @answer=${this.#send} @focusout=${this.#send}></carom-question>`;
    const handIn = html`<carom-hand-in .session=${session} .site=${site} .sitting=${attempt.sitting} .delivery=${site?.delivery}
      .language=${language} @sent=${() => this.requestUpdate()}></carom-hand-in>`;
    return html`<div class="stack">
      <div class="row">
        ${indices(pages).map((index) => this.#tab(index))}
        <span class="pushed hint text">${site?.studentName || attempt.student}</span>
        ${onLeave && attempt.student ? this.#notYou(onLeave) : onLeave ? this.button("student.giveName", onLeave, "small") : nothing}
      </div>
      ${site ? this.#siteNote(site) : nothing}
      ${onLeave && session.store.trouble ? html`<p class="callout error" role="alert">${this.say("student.notKept")}</p>` : nothing}
      <div class="card stack" tabindex="-1">
        ${page < questions.length ? keyed(page, keyed(attempt, question)) : handIn} ${this.notice}
      </div>
      ${page < pages - 1 ? html`<div class="row">${this.button("student.next", next, "pushed")}</div>` : nothing}
      ${onLeave && attempt.student ? this.#keeping() : nothing}
    </div>`;
  }
}

defineTag("carom-student", StudentView);
