// What a student sends the teacher: who they are, which assignment, and the record of their attempt.

import { parse, textUpTo, tupleOf } from "../../base/text/schema.ts";
import { type Attempt, workingOn } from "../activity/attempt.ts";
import { LIMITS } from "../activity/format.ts";
import { identityOf } from "../activity/identity.ts";
import { SITTING, type Sitting, writeSitting } from "../activity/sitting.ts";
import { codeFor, contentsOf } from "./code-text.ts";
import { type ReleasedHandIn, readReleasedHandIn } from "./released.ts";

const VERSION = 2;

export interface HandIn {
  student: string;
  /** What `identityOf` gave for the assignment, and its id if it has one. */
  identity: string;
  id: string;
  sitting: Sitting;
}

/** A code that cannot be read, with its student's name if that much is whole. */
export interface Unreadable {
  fault: "damaged" | "newer";
  student: string | undefined;
}

/** It leaves out the drafts, and the work on questions that the assignment no longer has. */
export function writeCode(attempt: Attempt): string {
  const { student, assignment, sitting } = attempt.dealAll();
  const workings = assignment.questions.flatMap((question, index) => {
    const working = workingOn(sitting, question, index);
    // One time serves for all, and keeps the code short.
    const answers = working?.answers.map((answer) => ({ ...answer, at: 0 })) ?? [];
    return working ? [{ ...working, answers, drafts: [] }] : [];
  });
  const record = writeSitting({ ...sitting, workings });
  const text = JSON.stringify([student, identityOf(assignment), assignment.id ?? "", record]);
  return codeFor(VERSION, text);
}

const name = textUpTo(LIMITS.name);
const FIELDS = tupleOf(name, name, name, SITTING);

export function readCode(code: string): HandIn | ReleasedHandIn | Unreadable {
  const { version, text = "", student: name } = contentsOf(code);
  if (version > VERSION) return { fault: "newer", student: name };
  try {
    const fields: unknown = JSON.parse(text);
    if (version < VERSION) return readReleasedHandIn(fields);
    const [student, identity, id, sitting] = parse(FIELDS, fields);
    return { student, identity, id, sitting };
  } catch {
    return { fault: "damaged", student: name };
  }
}
