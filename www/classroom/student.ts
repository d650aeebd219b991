import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { download } from "../files/download.ts";
import { fileName } from "../files/scene-file.ts";
import { Attempt, type Drafts, draftKey, type Progress } from "../homework/attempt.ts";
import { studentKey } from "../homework/deal.ts";
import { type Assignment, columnsOf, identityOf, LIMITS } from "../homework/format.ts";
import { writeCode } from "../homework/hand-in.ts";
import { Refusal } from "../locales/refusal.ts";
import { describeCause } from "../shown/explain.ts";
import { define } from "../widgets/lab-element.ts";
import { ClassroomElement } from "./base.ts";
import type { CourseSite } from "./course-site.ts";
import "./question-view.ts";
import { keep, recall } from "./storage.ts";

interface Saved {
  progress: Progress;
  drafts: Drafts;
  page: number;
}

/** An assignment as a student sees it: their name, the questions, and handing in. */
class StudentView extends ClassroomElement {
  static override properties = {
    assignment: { attribute: false },
    site: { attribute: false },
    preview: { attribute: false },
  };

  declare assignment: Assignment;
  /** It supplies the student, and keeps the progress. */
  declare site: CourseSite | undefined;
  /** The student whom a teacher is trying it as. Nothing is kept then. */
  declare preview: string | undefined;
  #attempt: Attempt | undefined;
  #drafts: Drafts = {};
  /** The index of a question, or one more than the last for handing in. */
  #page = 0;
  #sent: Progress | undefined;

  /** Under this, the name last used. With a student's key added, their work. */
  get #key(): string {
    return `homework ${identityOf(this.assignment)}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Another tab has the same work open, and its tries count here too.
    if (this.preview === undefined && !this.site)
      addEventListener("storage", () => this.#attempt && this.#takeUp(this.#attempt));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("assignment") && !changed.has("preview")) return;
    const student = this.preview ?? this.site?.studentId ?? recall<string>(this.#key);
    this.#attempt = undefined;
    if (student !== undefined) void this.act(() => this.#begin(student));
  }

  async #begin(student: string): Promise<void> {
    const attempt = new Attempt(this.assignment, student);
    // A question that cannot be dealt is better found now than in the middle of the work.
    for (const index of this.assignment.questions.keys()) attempt.version(index);
    this.#page = this.#takeUp(attempt) ?? 0;
    const work = await this.site?.work();
    attempt.progress = this.#sent = work?.progress ?? attempt.progress;
    this.#drafts = { ...this.#drafts, ...work?.drafts };
    this.#attempt = attempt;
  }

  /** Returns the page that was open. */
  #takeUp(attempt: Attempt): number | undefined {
    const key = `${this.#key} ${studentKey(attempt.student)}`;
    const saved = this.preview === undefined ? recall<Saved>(key) : undefined;
    // A course site may have given the student a new attempt.
    if (saved && !this.site) attempt.progress = saved.progress;
    this.#drafts = saved?.drafts ?? {};
    this.requestUpdate();
    return saved?.page;
  }

  /** A course site hears of each answer that is checked, and of a draft once the student moves on. */
  #save(attempt: Attempt, hasMovedOn = false): void {
    const { progress, student } = attempt;
    if (this.preview !== undefined) return;
    const saved: Saved = { progress, drafts: this.#drafts, page: this.#page };
    const isKept = keep(`${this.#key} ${studentKey(student)}`, saved);
    if (!isKept && !this.site) throw new Refusal("student.notKept");
    if (hasMovedOn || progress !== this.#sent) this.site?.save(attempt, this.#drafts);
    this.#sent = progress;
  }

  #handIn(attempt: Attempt): void {
    attempt.handIn(this.#drafts, this.numbers, (label, error) => {
      throw new Refusal("student.unread", { label, cause: describeCause(error, this.language) });
    });
    this.#save(attempt);
  }

  #nameForm(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      const name = (event.target as Element).querySelector("input")?.value.trim() ?? "";
      if (!studentKey(name)) return;
      keep(this.#key, name);
      void this.act(() => this.#begin(name));
    };
    return html`<form class="card stack" @submit=${submit}>
      <div class="row ends">
        ${this.field(this.say("student.name"), html`<input required autocomplete="name" maxlength=${LIMITS.name}>`)}
        <button class="primary">${this.say("student.start")}</button>
      </div>
      <p class="hint">${this.say("student.name.hint")}</p>
      ${this.notice}
    </form>`;
  }

  #handInPage(attempt: Attempt): TemplateResult {
    const { assignment, say } = this;
    const { score, progress, student } = attempt;
    const [marks, most] = [this.numbers.brief(score.marks), this.numbers.brief(score.most)];
    const blanks = columnsOf(assignment).filter(
      ({ question, index }) =>
        attempt.verdict(question, index) === "blank" &&
        !(attempt.isOpen(question, index) && this.#drafts[draftKey(question, index)]),
    );
    const code = writeCode(attempt);
    const file = (): void =>
      download(
        fileName(`${assignment.title} ${student}`, "txt"),
        new Blob([code, "\n"], { type: "text/plain" }),
      );
    const before = html`<p>${say("student.handIn.hint")}</p>
      <div>${this.button("student.handIn.now", () => this.#handIn(attempt), "primary")}</div>`;
    const after = html`<p>${say(this.site ? "student.sentToSite" : "student.sendCode")}</p>
      ${this.copyable(say("student.code"), code, 4)}
      <div>${this.button("student.saveCode", file)}</div>`;
    return html`<div class="stack">
      <h2>${say("student.handIn")}</h2>
      <p>${say("student.score", { marks, most })}
        ${blanks[0] ? say("student.blanks", { parts: blanks.map(({ label }) => label).join(", ") }) : nothing}</p>
      ${progress.isHandedIn ? after : before}
    </div>`;
  }

  protected override render(): unknown {
    const attempt = this.#attempt;
    if (!attempt) return this.site || this.preview !== undefined ? this.notice : this.#nameForm();
    const { questions } = this.assignment;
    const page = Math.min(this.#page, questions.length);
    const save = (): unknown => this.act(() => this.#save(attempt));
    const goTo = (to: number): void => {
      this.#page = to;
      save();
    };
    const next = (): void => {
      goTo(page + 1);
      this.renderRoot.querySelector<HTMLElement>(".card")?.focus();
    };
    const tab = (index: number): TemplateResult => {
      const isQuestion = index < questions.length;
      const isDone = isQuestion ? attempt.isFinished(index) : attempt.progress.isHandedIn;
      const name = this.say(isQuestion ? "homework.question" : "student.handIn", {
        number: `${index + 1}`,
      });
      return html`<button aria-pressed=${index === page} aria-label="${name}${isDone ? `, ${this.say("student.done")}` : ""}"
        @click=${() => goTo(index)}>${isQuestion ? index + 1 : name}${isDone ? " •" : ""}</button>`;
    };
    const leave = (): void => {
      keep(this.#key, null);
      this.#attempt = undefined;
    };
    const question = html`<carom-question .attempt=${attempt} .index=${page} .drafts=${this.#drafts} .progress=${attempt.progress}
      .language=${this.language} @work=${save} @focusout=${() => this.site && this.act(() => this.#save(attempt, true))}></carom-question>`;
    return html`<div class="stack">
      <div class="row">
        ${[...questions.keys(), questions.length].map(tab)}
        <span class="pushed hint text">${this.site?.studentName || attempt.student}</span>
        ${this.site || this.preview !== undefined ? nothing : this.button("student.notYou", leave, "small")}
      </div>
      <div class="card stack" tabindex="-1">
        ${page < questions.length ? keyed(page, keyed(attempt, question)) : this.#handInPage(attempt)} ${this.notice}
      </div>
      ${page < questions.length ? html`<div class="row">${this.button("student.next", next, "pushed")}</div>` : nothing}
    </div>`;
  }
}

define("carom-student", StudentView);
