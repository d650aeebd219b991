// An attempt that is open in a tab, kept in step with the store.

import * as v from "valibot";
import type { Kind, Merged } from "../../base/store/item.ts";
import type { Store } from "../../base/store/store.ts";
import { parse, textUpTo, wholeIn } from "../../base/text/schema.ts";
import { Attempt } from "../activity/attempt.ts";
import { LIMITS } from "../activity/format.ts";
import { ACTIVITY } from "../activity/schema.ts";
import {
  answersIn,
  mergeSittings,
  SITTING,
  type Sitting,
  writeSitting,
} from "../activity/sitting.ts";

/** A student's work, as the store holds it. It has its assignment, so it opens without the link. */
const STORED = v.object({
  assignment: ACTIVITY,
  student: textUpTo(LIMITS.name),
  sitting: SITTING,
  /** The index of a question, or one more than the last for handing in. */
  page: wholeIn({ max: LIMITS.questions }),
});

export type Homework = v.InferOutput<typeof STORED>;

/** A shorter text is a number in a box, or an option, and no loss to keep a copy for. */
const SHORTEST_PROSE = 40;

function textsIn(sitting: Sitting): string[] {
  const drafts = sitting.workings.flatMap(({ drafts }) => drafts);
  const written = answersIn(sitting).flatMap(({ asked, responses }) => (asked ? [] : responses));
  return [...written.map(String), ...drafts.map(({ text }) => text)];
}

function isBlank({ sitting }: Homework): boolean {
  return sitting.workings.every(
    ({ answers, drafts, bench }) => answers.length + drafts.length === 0 && !bench,
  );
}

function merge(later: Homework, earlier: Homework): Merged<Homework> {
  if (later.sitting.seed !== earlier.sitting.seed)
    return { value: isBlank(later) ? earlier : later, isWhole: isBlank(later) || isBlank(earlier) };
  const sitting = mergeSittings(earlier.sitting, later.sitting);
  const kept = textsIn(sitting);
  const isKept = (text: string): boolean =>
    text.length < SHORTEST_PROSE || kept.some((other) => other.startsWith(text));
  const isWhole = [earlier, later].every((side) => textsIn(side.sitting).every(isKept));
  return { value: { ...later, sitting }, isWhole };
}

export const HOMEWORK: Kind<Homework> = {
  name: "homework",
  isPersonal: true,
  isDelivered: ({ sitting: { workings, handedInAt } }) =>
    workings.every(({ answers, drafts, bench }) => {
      const entries = [...answers, ...drafts, ...(bench?.trials[0] ? [bench] : [])];
      return entries.every(({ at }) => at < handedInAt);
    }),
  read: (stored) => parse(STORED, stored),
  write: (homework) => ({ ...homework, sitting: writeSitting(homework.sitting) }),
  merge,
};

export class Session {
  readonly store: Store;
  readonly id: string;
  attempt: Attempt;
  page: number;
  /** It has been removed, in this tab or in another. */
  isGone = false;
  readonly #kind: Kind<Homework>;
  readonly #student: string;
  readonly #life = new AbortController();

  /** Throws if a question cannot be dealt. `name` is for the hand-in, where the store has none. */
  constructor(
    store: Store,
    kind: Kind<Homework>,
    id: string,
    start: Homework,
    name = start.student,
  ) {
    this.store = store;
    this.id = id;
    this.#kind = kind;
    this.#student = start.student;
    this.page = Math.min(start.page, start.assignment.questions.length);
    this.attempt = new Attempt(start.assignment, name, start.sitting).dealAll();
    this.#save();
    store.events.on("change", (changed) => changed === id && this.#follow(), this.#life.signal);
  }

  /** Whatever the command has done is kept, even if it then throws. */
  act(command: (attempt: Attempt) => void): void {
    try {
      command(this.attempt);
    } finally {
      this.#save();
    }
  }

  goTo(page: number): void {
    this.page = page;
    this.#save();
  }

  close(): void {
    this.#life.abort();
  }

  #save(): void {
    const { assignment, sitting } = this.attempt;
    const homework = { assignment, student: this.#student, sitting, page: this.page };
    this.store.put(this.#kind, this.id, homework);
  }

  #follow(): void {
    const stored = this.store.get(this.#kind, this.id);
    const { assignment, student, sitting } = this.attempt;
    this.isGone = !stored;
    if (stored?.sitting.seed === sitting.seed) this.attempt.sitting = stored.sitting;
    else if (stored) this.attempt = new Attempt(assignment, student, stored.sitting);
  }
}
