// Talks SCORM 1.2 to the course site that has opened the page.
import { pack, unpackJson } from "../files/packing.ts";
import type { Attempt, Drafts, Progress } from "../homework/attempt.ts";
import { type Assignment, columnsOf, identityOf } from "../homework/format.ts";
import { Refusal } from "../locales/refusal.ts";

const LONGEST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;

type Api = Record<
  `LMS${"Initialize" | "Finish" | "GetValue" | "SetValue" | "Commit"}`,
  (...texts: string[]) => string
>;

/** It is in a window around this one, or around the one that opened it. */
function findApi(start: Window | null): Api | undefined {
  for (let around = start; around; around = around === around.parent ? null : around.parent) {
    try {
      const api = Reflect.get(around, "API");
      if (api) return api;
    } catch {
      // This window is of another site.
    }
  }
  return undefined;
}

export class CourseSite {
  readonly #api: Api;
  readonly #identity: string;
  readonly #openedAt = Date.now();

  static connect(assignment: Assignment): CourseSite | undefined {
    const api = findApi(window) ?? findApi(top?.opener);
    return `${api?.LMSInitialize("")}` === "true" && api
      ? new CourseSite(api, assignment)
      : undefined;
  }

  private constructor(api: Api, assignment: Assignment) {
    this.#api = api;
    this.#identity = identityOf(assignment);
    const isNew = this.#get("core.lesson_status") === "not attempted";
    // Without "suspend", a site may start the next visit afresh.
    this.#send({ "core.exit": "suspend", ...(isNew && { "core.lesson_status": "incomplete" }) });
    addEventListener("pagehide", () => this.#finish(), { once: true });
  }

  get studentId(): string {
    return this.#get("core.student_id");
  }

  get studentName(): string {
    return this.#get("core.student_name");
  }

  /** Work on another assignment, whose package this one has replaced, is left out. */
  async work(): Promise<{ progress: Progress; drafts: Drafts } | undefined> {
    const saved = await unpackJson(this.#get("suspend_data")).catch(() => undefined);
    const [identity, progress, drafts = {}] = Array.isArray(saved) ? saved : [];
    return identity === this.#identity ? { progress, drafts } : undefined;
  }

  /** Throws if the answers are too long for the site, or if it does not take them. */
  save(attempt: Attempt, drafts: Drafts): void {
    const { progress, assignment, score } = attempt;
    // What has not been checked is kept too, if there is room.
    const data = [drafts, {}]
      .map((kept) => pack(JSON.stringify([this.#identity, progress, kept])))
      .find(({ length }) => length <= LONGEST_SUSPEND_DATA);
    const isComplete =
      progress.isHandedIn || assignment.questions.every((_, index) => attempt.isFinished(index));
    const isTaken = this.#send({
      ...(data && { suspend_data: data }),
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": `${Number(((100 * score.marks) / (score.most || 1)).toFixed(2))}`,
      "core.lesson_status": isComplete ? "completed" : "incomplete",
      ...this.#writtenAnswers(attempt),
    });
    if (!data || !isTaken) throw new Refusal(data ? "student.siteRefused" : "student.tooLong");
  }

  /** A site lists these in its reports, where a teacher can read them. They are optional in 1.2. */
  #writtenAnswers(attempt: Attempt): Record<string, string> {
    const written = columnsOf(attempt.assignment).filter(({ part }) => part.kind === "written");
    if (!written[0] || !this.#get("interactions._children")) return {};
    const entries = written.flatMap(({ question, index, label }, place) =>
      Object.entries({
        id: `question-${label}`,
        type: "fill-in",
        student_response: `${attempt.answer(question, index)?.[0] ?? ""}`.slice(
          0,
          LONGEST_RESPONSE,
        ),
      }).map(([key, value]) => [`interactions.${place}.${key}`, value]),
    );
    return Object.fromEntries(entries);
  }

  #get(name: string): string {
    return `${this.#api.LMSGetValue(`cmi.${name}`)}`;
  }

  #send(values: Record<string, string>): boolean {
    const replies = Object.entries(values).map(([name, value]) =>
      this.#api.LMSSetValue(`cmi.${name}`, value),
    );
    return [...replies, this.#api.LMSCommit("")].every((reply) => `${reply}` === "true");
  }

  #finish(): void {
    const time = new Date(Math.min(Date.now() - this.#openedAt, 86_399_000));
    this.#send({ "core.session_time": time.toISOString().slice(11, 19) });
    this.#api.LMSFinish("");
  }
}
