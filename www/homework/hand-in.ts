// A hand-in as a code, `CAROM-1-XXXXXXXX-…-FIN`, that survives being sent as mail.
import { listOf, readNumber, textUpTo, wholeIn } from "../setup/readers.ts";
import type { Answer, Answers, Attempt } from "./attempt.ts";
import { codeFor, contentsOf } from "./code-text.ts";
import { MOST_DRAWS } from "./deal.ts";
import { identityOf, LIMITS } from "./format.ts";

export interface HandIn {
  student: string;
  assignment: string;
  answers: Answers;
  /** For each question, how many draws were skipped. */
  skips: readonly number[];
}

/** A code that cannot be read, with its student's name if that much is whole. */
export interface Unreadable {
  fault: "damaged" | "newer";
  student: string | undefined;
}

export function writeCode(attempt: Attempt): string {
  const { student, assignment, progress } = attempt;
  const skips = assignment.questions.map((_, index) => attempt.version(index).skipped);
  return codeFor(1, JSON.stringify([student, identityOf(assignment), progress.answers, skips]));
}

function readAnswer(field: string, value: unknown): Answer | null {
  if (value === null) return null;
  const [response, tries] = value as unknown[];
  const read = typeof response === "string" ? textUpTo(LIMITS.writtenAnswer) : readNumber;
  return [read(field, response), readNumber(field, tries)];
}

export function readCode(code: string): HandIn | Unreadable {
  const { version, text, student: name } = contentsOf(code);
  try {
    if (version === 1 && text) {
      const [student, assignment, answers, skips] = JSON.parse(text);
      return {
        student: textUpTo(LIMITS.name)("student", student),
        assignment,
        answers: listOf(listOf(readAnswer, LIMITS.parts), LIMITS.questions)("answers", answers),
        skips: listOf(wholeIn({ min: 0, max: MOST_DRAWS }), LIMITS.questions)("skips", skips),
      };
    }
  } catch {
    // It is reported below.
  }
  return { fault: version > 1 ? "newer" : "damaged", student: name };
}
