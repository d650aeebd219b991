// An attempt on a course site. The site's copy is the one that counts, and the browser keeps another,
// with no name in it, against a commit that is lost or a tab that is out of date.

import { indices } from "../../base/maths/lists.ts";
import { canonical, printOf, randomId } from "../../base/maths/text.ts";
import type { Kind } from "../../base/store/item.ts";
import { remember, settingsIn } from "../../base/store/settings.ts";
import type { Store } from "../../base/store/store.ts";
import { Attempt } from "../activity/attempt.ts";
import { type Activity, columnsOf, LIMITS, type Question } from "../activity/format.ts";
import { identityOf, idOf } from "../activity/identity.ts";
import { isWritten } from "../activity/parts/index.ts";
import { answersIn, mergeSittings, newSitting, type Sitting } from "../activity/sitting.ts";
import { trialsOf } from "./marks-sheet.ts";
import { piecesOf, type Scorm, type ScormValues } from "./scorm.ts";
import { HOMEWORK, type Homework, Session } from "./session.ts";
import { trial } from "./students.ts";
import { readSuspended, type Suspended, writeSuspended } from "./suspend-data.ts";

export const SITE_COPIES: Kind<Homework> = {
  ...HOMEWORK,
  name: "site",
  isPersonal: false,
  isLocal: true,
};

/** In a `preview` or a `review`, the site would store whatever it was sent, so it is sent nothing. */
export type Mode = "credit" | "preview" | "review";

/**
 * All that the page can know of the site's copy. `confirmed`: the site had this at the launch.
 * `sent`: it has not refused it. `offline` and `refused`: it does not have it.
 */
export type Delivery = "confirmed" | "sent" | "offline" | "refused";

export interface Surroundings {
  store: Store;
  isOnline(): boolean;
  /** Drafts that version 1 kept in the browser for a student. */
  releasedDrafts?(student: string): object | undefined;
}

const DONE = ["completed", "passed", "failed"];

/** Of the marks that need no teacher. */
export function percentOf({ score }: Attempt): number {
  return Number(((100 * score.marks) / (score.most || 1)).toFixed(2));
}

function isComplete(attempt: Attempt): boolean {
  const { assignment, sitting } = attempt;
  // A site may let no one back into a completed attempt, and only the student knows when these are done.
  const isOpenEnded = ({ parts, shows }: Question): boolean =>
    !parts[0] || parts.some(isWritten) || shows?.includes("trials") === true;
  const isFinished = assignment.questions.every((_, index) => attempt.isFinished(index));
  return sitting.handedInAt > 0 || (isFinished && !assignment.questions.some(isOpenEnded));
}

/** What a site must have for the grade to be right. */
const essenceOf = (sitting: Sitting | undefined): string =>
  canonical(
    sitting && [sitting.handedInAt, answersIn(sitting).map(({ at, tries }) => [at, tries])],
  );

/** A preview must not give away what a real attempt would ask. */
function unsolved(assignment: Activity): Activity {
  const questions = assignment.questions.map((each) => ({ ...each, solution: "never" as const }));
  return { ...assignment, questions };
}

export class CourseSite {
  readonly mode: Mode;
  readonly session: Session;
  /** As the site had it at the launch. */
  readonly recordedScore: number | undefined;
  /**
   * A score only rises under one edition. If the site's is higher than its answers earn, an old tab on
   * another computer has written over them, and the score must stay.
   */
  readonly #leastScore: number;
  delivery: Delivery;
  /** Whether all that the student has written is in the site's reports. */
  hasWrittenAnswers: boolean;
  readonly #scorm: Scorm;
  readonly #surroundings: Surroundings;
  readonly #atLaunch: Suspended;
  /** The start of the ids of this student's copies of this assignment. */
  readonly #series: string;
  readonly #interactionsAtLaunch: number | undefined;
  readonly #openedAt = Date.now();
  #interactionsUsed = 0;
  #sent: Sitting | undefined;
  #turn = 0;
  #hasScored = false;

  static async open(
    scorm: Scorm,
    assignment: Activity,
    surroundings: Surroundings,
  ): Promise<CourseSite> {
    const student = scorm.get("core.student_id").slice(0, LIMITS.name);
    const drafts = surroundings.releasedDrafts?.(student);
    const suspended = await readSuspended(scorm.get("suspend_data"), assignment, student, drafts);
    return new CourseSite(scorm, assignment, surroundings, student, suspended);
  }

  private constructor(
    scorm: Scorm,
    assignment: Activity,
    surroundings: Surroundings,
    student: string,
    atLaunch: Suspended,
  ) {
    const { sitting: atSite, isOutdated } = atLaunch;
    const { store } = surroundings;
    this.#scorm = scorm;
    this.#surroundings = surroundings;
    this.#atLaunch = atLaunch;
    this.#series = `site ${printOf([student, assignment.id ?? identityOf(assignment)])} `;
    const mode = scorm.get("core.lesson_mode");
    const isForCredit =
      !["browse", "review"].includes(mode) && scorm.get("core.credit") !== "no-credit";
    this.mode = isForCredit ? "credit" : mode === "review" && atSite ? "review" : "preview";
    const raw = scorm.get("core.score.raw");
    this.recordedScore = raw === "" ? undefined : Number(raw);
    this.#leastScore = (!isOutdated && this.recordedScore) || 0;
    this.hasWrittenAnswers = scorm.get("interactions._children") !== "";
    this.#interactionsAtLaunch = this.hasWrittenAnswers
      ? Number(scorm.get("interactions._count")) || 0
      : undefined;

    // A site with no record has begun a new attempt, unless it is known never to have heard of the last.
    const seed = atSite?.seed ?? settingsIn(store, this.#series).unheard ?? randomId();
    const copy = store.get(SITE_COPIES, this.#series + seed);
    const known = [atSite, copy?.sitting].flatMap((each) => each ?? []);
    const sitting = known.reduce(mergeSittings, newSitting(seed));
    const start = { assignment, student: "", sitting, page: copy?.page ?? 0 };
    this.session =
      this.mode === "credit"
        ? new Session(store, SITE_COPIES, this.#series + seed, start, student)
        : this.mode === "review"
          ? trial(assignment, student, sitting)
          : trial(unsolved(assignment), student, newSitting(randomId()));

    const { attempt } = this.session;
    const hasScore = this.#score() === undefined || this.recordedScore === this.score;
    const hasStatus = isComplete(attempt) === DONE.includes(scorm.get("core.lesson_status"));
    const isConfirmed =
      atSite && !isOutdated && essenceOf(atSite) === essenceOf(sitting) && hasScore && hasStatus;
    this.delivery = isConfirmed ? "confirmed" : "refused";
    if (this.mode !== "credit") return;
    // Without "suspend", a site may start the next visit afresh.
    scorm.set({ "core.exit": "suspend" });
    if (isConfirmed) this.#sent = attempt.sitting;
    else {
      if (!atSite) remember(store, { unheard: seed }, this.#series);
      this.#send(false);
    }
  }

  /** In per cent, as it is sent. */
  get score(): number {
    return Math.max(this.#leastScore, percentOf(this.session.attempt));
  }

  get studentName(): string {
    return this.#scorm.get("core.student_name");
  }

  /** This student's other attempts that this browser has, in case the site lost one. */
  get otherAttempts(): Attempt[] {
    const { id, attempt } = this.session;
    return this.#surroundings.store.list(SITE_COPIES).flatMap((item) => {
      const { assignment, sitting } =
        (item.id.startsWith(this.#series) && item.id !== id && item.value) || {};
      const isWorthIt = assignment && sitting && answersIn(sitting).length > 0;
      return isWorthIt && this.mode === "credit"
        ? [new Attempt(assignment, attempt.student, sitting)]
        : [];
    });
  }

  /** Sends what is new. It first takes up what other tabs have done, so as never to undo that. */
  async save(): Promise<void> {
    await this.#surroundings.store.sync();
    if (this.session.attempt.sitting !== this.#sent) this.#send(this.isInDoubt);
  }

  /** Sends everything, also what the site's page believes that it has sent before. */
  async resend(): Promise<void> {
    await this.#surroundings.store.sync();
    this.#send(true);
  }

  /** As the page closes. Moodle marks an untouched attempt as completed on a finish, even in a preview. */
  finish(): void {
    if (this.mode !== "credit") return;
    if (this.session.attempt.sitting !== this.#sent) this.#send(false);
    const time = new Date(Math.min(Date.now() - this.#openedAt, 86_399_000));
    this.#scorm.set({ "core.session_time": time.toISOString().slice(11, 19) });
    this.#scorm.finish();
  }

  /** Takes away the browser's copies. The site's stays. */
  forget(): void {
    const { store } = this.#surroundings;
    for (const { id } of store.all) if (id.startsWith(this.#series)) store.erase(id);
  }

  get isInDoubt(): boolean {
    return this.mode === "credit" && (this.delivery === "offline" || this.delivery === "refused");
  }

  /** None until something of this assignment is answered: the site may hold the grade of another. */
  #score(): number | undefined {
    const { attempt } = this.session;
    const isAnswered = columnsOf(attempt.assignment).some(({ question, index }) =>
      attempt.answer(question, index),
    );
    return isAnswered || attempt.isHandedIn ? this.score : undefined;
  }

  #send(isAgain: boolean): void {
    if (this.mode !== "credit") return;
    const { store, isOnline } = this.#surroundings;
    const { attempt } = this.session;
    if (!isOnline()) {
      this.delivery = "offline";
      return;
    }
    const text = writeSuspended(attempt, this.#atLaunch, ++this.#turn);
    // What this tab has not changed it leaves alone, since another computer may have raised it.
    this.#hasScored ||= this.#score() !== this.recordedScore;
    const score = this.#hasScored ? this.#score() : undefined;
    const isNew = this.#scorm.get("core.lesson_status") === "not attempted";
    const status = isComplete(attempt) ? "completed" : "incomplete";
    const range = { "core.score.min": "0", "core.score.max": "100" };
    const grade: ScormValues = {
      ...(score !== undefined && { ...range, "core.score.raw": `${score}` }),
      ...((this.#score() !== undefined || isNew) && { "core.lesson_status": status }),
    };
    const written = this.#writtenAnswers();
    if (isAgain) {
      this.#scorm.set(nudged({ ...grade, ...written }));
      this.#scorm.commit();
    }
    // The grade goes whether or not the site takes the texts.
    this.hasWrittenAnswers = this.#interactionsAtLaunch !== undefined && this.#scorm.set(written);
    const isTaken = this.#scorm.set({ ...(text && { suspend_data: text }), ...grade });
    this.delivery = this.#scorm.commit() && isTaken && text ? "sent" : "refused";
    if (this.delivery === "refused") return;
    this.#sent = attempt.sitting;
    remember(store, { unheard: undefined }, this.#series);
  }

  /** A site lists these in its reports, where a teacher can read them. A long one takes several. */
  #writtenAnswers(): ScormValues {
    if (this.#interactionsAtLaunch === undefined) return {};
    const { assignment, sitting } = this.session.attempt;
    const columns = columnsOf(assignment);
    const written = sitting.workings.flatMap(({ question, answers }) =>
      answers.filter(({ asked }) => !asked).map((answer) => ({ ...answer, question })),
    );
    const entries = written.flatMap(({ question, part, responses: [text] }) => {
      const column = columns.find(
        (each) =>
          idOf(assignment.questions[each.question] ?? each.part, each.question) === question &&
          idOf(each.part, each.index) === part,
      );
      const name = `question-${column?.label ?? "removed"}`;
      const pieces = text === undefined ? [] : piecesOf(`${text}`);
      return pieces.map((piece, at) => [at > 0 ? `${name}-${at + 1}` : name, piece]);
    });
    for (const index of assignment.questions.keys()) {
      const table = trialsOf(this.session.attempt, index, "en").map((row) => row.join(" "));
      const pieces = table[0] ? piecesOf(table.join("; ")) : [];
      entries.push(...pieces.map((piece, at) => [`trials-${index + 1}-${at + 1}`, piece]));
    }
    // What this computer may lack is in the site's list, and must not be written over.
    const mayLack =
      this.#atLaunch.lacksTrials || written.some(({ responses }) => responses.length === 0);
    const first = mayLack ? this.#interactionsAtLaunch : 0;
    const listed = written[0] ? this.#interactionsAtLaunch - first : 0;
    const count = Math.max(entries.length, this.#interactionsUsed, listed);
    this.#interactionsUsed = count;
    const values = indices(count).flatMap((at) => {
      const [id = "unused", piece = ""] = entries[at] ?? [];
      const fields = Object.entries({ id, type: "fill-in", student_response: piece });
      return fields.map(([key, value]) => [`interactions.${first + at}.${key}`, value]);
    });
    return Object.fromEntries(values);
  }
}

/**
 * Moodle sends a value only when it changes, whether or not the last one arrived. So to send one
 * again, the page first commits a harmless neighbour of it.
 */
function nudged(values: ScormValues): ScormValues {
  const neighbour = (name: string, value: string): string => {
    if (name.endsWith("lesson_status")) return value === "completed" ? "incomplete" : value;
    if (name.endsWith("score.raw")) return Math.abs(Number(value) - 0.01).toFixed(2);
    if (name.endsWith("score.max")) return "99.99";
    if (name.endsWith(".id")) return `${value}.`;
    return name.endsWith("student_response") ? [...value].slice(0, -1).join("") : value;
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, neighbour(name, value)]),
  );
}
