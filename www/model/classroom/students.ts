// Whose work on one assignment this browser has, and how a student starts or goes on.

import { randomId } from "../../base/maths/text.ts";
import type { Item } from "../../base/store/item.ts";
import { Store } from "../../base/store/store.ts";
import type { Activity } from "../activity/format.ts";
import { identityOf } from "../activity/identity.ts";
import { newSitting, type Sitting } from "../activity/sitting.ts";
import { nameKey } from "./names.ts";
import { HOMEWORK, type Homework, Session } from "./session.ts";

/** Work on an assignment with an id of its own goes on when the teacher sends a corrected link. */
export function homeworkId(assignment: Activity, student: string): string {
  const name = (assignment.dealing === "attempt" && assignment.id) || identityOf(assignment);
  return `homework ${name} ${nameKey(student)}`;
}

export function firstSitting({ dealing }: Activity, student: string): Sitting {
  return newSitting(dealing === "attempt" ? randomId() : student);
}

/** The latest first. */
export function attemptsAt(store: Store, assignment: Activity): Item<Homework>[] {
  const prefix = homeworkId(assignment, "");
  return store.list(HOMEWORK).filter(({ id, value }) => id.startsWith(prefix) && value);
}

/** Goes on with the student's work, or starts it. New work ends with the tab. */
export function begin(
  store: Store,
  assignment: Activity,
  student: string,
  id = homeworkId(assignment, student),
): Session {
  const stored = store.get(HOMEWORK, id);
  const start = stored ?? { student, sitting: firstSitting(assignment, student), page: 0 };
  return new Session(store, HOMEWORK, id, { ...start, assignment });
}

/** Makes the work that has no name on it this student's, unless they have some of their own. */
export function giveName(store: Store, assignment: Activity, student: string): void {
  const [from, to] = [homeworkId(assignment, ""), homeworkId(assignment, student)];
  const work = store.get(HOMEWORK, from);
  if (!work || store.get(HOMEWORK, to)) return;
  store.put(HOMEWORK, to, { ...work, student });
  store.erase(from);
}

/** An attempt that is kept nowhere. */
export function trial(assignment: Activity, student: string, sitting: Sitting): Session {
  const start = { assignment, student, sitting, page: 0 };
  return new Session(new Store([HOMEWORK]), HOMEWORK, "", start);
}
