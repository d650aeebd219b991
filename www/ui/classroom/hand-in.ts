import { html, nothing, type TemplateResult } from "lit";
import { saveText } from "../../base/files/download.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { timeText } from "../../base/text/time.ts";
import type { Attempt } from "../../model/activity/attempt.ts";
import { type Column, columnsOf } from "../../model/activity/format.ts";
import { answersIn, hasTrials } from "../../model/activity/sitting.ts";
import { type CourseSite, percentOf } from "../../model/classroom/course-site.ts";
import { writeCode } from "../../model/classroom/hand-in.ts";
import type { Session } from "../../model/classroom/session.ts";
import { defineTag, reactive } from "../widgets/element.ts";
import { FormElement } from "../widgets/form-element.ts";

const labels = (columns: readonly Column[]): string => columns.map(({ label }) => label).join(", ");

function saveCode(attempt: Attempt): void {
  saveText(`${attempt.assignment.title} ${attempt.student}`, "txt", `${writeCode(attempt)}\n`);
}

/** The last page of an assignment. It fires `sent` once it has tried a course site. */
export class HandInView extends FormElement {
  @reactive accessor session!: Session;
  @reactive accessor site: CourseSite | undefined;
  /** These two change inside the session and the site, and are set only to render this again. */
  @reactive accessor sitting: unknown;
  @reactive accessor delivery: unknown;

  async #handIn(): Promise<void> {
    this.session.act((attempt) =>
      attempt.handIn(this.numbers, (label, error) => {
        throw new Refusal("student.unread", { label, cause: this.causeOf(error) });
      }),
    );
    // The button is gone, and what stands in its place says what is left to do.
    this.requestUpdate();
    ((await this.rendered("#next")) ?? this.renderRoot.querySelector("p"))?.focus();
    await this.#resend();
  }

  async #resend(): Promise<void> {
    await this.site?.resend();
    this.dispatchEvent(new Event("sent"));
  }

  #before(attempt: Attempt): TemplateResult {
    const { say } = this;
    const isAgain = attempt.sitting.handedInAt > 0;
    const { news } = attempt;
    return html`${isAgain && news[0] ? html`<p class="callout">${say("student.news", { parts: labels(news) })}</p>` : nothing}
      <p>${say(attempt.isPractice ? "student.handIn.practice" : "student.handIn.hint")}</p>
      <div>${this.button(isAgain ? "student.handIn.again" : "student.handIn.now", () => this.#handIn(), "primary")}</div>`;
  }

  #code(attempt: Attempt): TemplateResult {
    return html`${this.copyable(this.say("student.code"), writeCode(attempt), 4)}
      <div>${this.button("student.saveCode", () => saveCode(attempt))}</div>`;
  }

  /** Only what the page knows: no site says for certain that its server has something. */
  #delivery(site: CourseSite, attempt: Attempt): unknown {
    const { say, numbers } = this;
    const hasTexts =
      hasTrials(attempt.sitting.workings) || answersIn(attempt.sitting).some(({ asked }) => !asked);
    const [score, recorded] = [site.score, site.recordedScore];
    const percents = { score: numbers.brief(score), recorded: numbers.brief(recorded ?? 0) };
    if (site.mode === "review")
      return html`<p>${say("site.recorded", percents)} ${score === (recorded ?? 0) ? nothing : say("site.differs", percents)}</p>`;
    if (site.isInDoubt) return html`<p>${say("site.sendCode")}</p>`;
    return html`<p>${say(site.delivery === "confirmed" ? "site.confirmed" : "site.sent", percents)}</p>
      ${hasTexts && !site.hasWrittenAnswers ? html`<p class="callout">${say("site.noTexts")}</p>` : nothing}
      ${site.delivery === "sent" ? html`<div>${this.button("site.sendAgain", () => this.#resend(), "small")}</div>` : nothing}`;
  }

  /** The copies that this browser keeps against a loss at the site. */
  #copies(site: CourseSite): TemplateResult {
    const row = (attempt: Attempt): TemplateResult => {
      const time = Math.max(...answersIn(attempt.sitting).map(({ at }) => at));
      const values = {
        time: timeText(time, this.language),
        score: this.numbers.brief(percentOf(attempt)),
      };
      return html`<div class="row"><p>${this.say("site.otherAttempt", values)}</p>${this.button("student.saveCode", () => saveCode(attempt))}</div>`;
    };
    const forget = (): void => {
      site.forget();
      this.notify(this.say("site.forgotten"));
    };
    return html`<details class="small"><summary>${this.say("site.copies")}</summary><div class="stack">
      <p class="hint">${this.say("site.copies.hint")}</p>
      ${site.otherAttempts.map(row)}
      <div>${this.guardedButton("student.remove", this.say("site.forget.sure"), forget)}</div>
    </div></details>`;
  }

  protected override render(): TemplateResult {
    const { say, site } = this;
    const { attempt } = this.session;
    const { score, news } = attempt;
    const [marks, most] = [this.numbers.brief(score.marks), this.numbers.brief(score.most)];
    const blanks = columnsOf(attempt.assignment).filter(
      ({ question, index, label }) =>
        attempt.verdict(question, index) === "blank" && !news.some((each) => each.label === label),
    );
    const { questions } = attempt.assignment;
    const finished = questions.filter((_, index) => attempt.isFinished(index)).length;
    const steps = { finished, count: questions.length };
    const isOver = attempt.isHandedIn || site?.mode === "review";
    const after = (): unknown =>
      site?.mode === "preview"
        ? nothing
        : html`<div class="stack" id="next" role="status" tabindex="-1">${site ? this.#delivery(site, attempt) : html`<p>${say("student.sendCode")}</p>`}</div> ${this.#code(attempt)}`;
    return html`<div class="stack">
      <h2>${say("student.handIn")}</h2>
      <p tabindex="-1">${site?.mode === "review" && site.recordedScore !== percentOf(attempt) ? nothing : attempt.isPractice ? say("student.finished", steps) : say("student.score", { marks, most })}
        ${blanks[0] ? say("student.blanks", { parts: labels(blanks) }) : nothing}</p>
      ${isOver ? after() : this.#before(attempt)} ${this.notice}
      ${site?.mode === "credit" ? this.#copies(site) : nothing}
    </div>`;
  }
}

defineTag("carom-hand-in", HandInView);
