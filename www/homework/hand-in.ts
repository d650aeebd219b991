// A hand-in as a code, `CAROM-1-XXXXXXXX-…-FIN`, that survives being sent as mail.
import { base32crockford } from "@scure/base";
import { strFromU8, strToU8 } from "fflate";
import { fingerprint } from "../maths/text.ts";
import { listOf, readNumber, textUpTo, wholeIn } from "../setup/readers.ts";
import type { Answer, Answers, Attempt } from "./attempt.ts";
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

const CHECK_LENGTH = 7;
/** The alphabet has no O and no I, so neither of these can turn up inside a code. */
const [START, END] = ["CAROM-", "FIN"];
/** Longer than any code within the limits of an assignment. */
const LONGEST_CODE = 1_500_000;

const checkOf = (text: string): string =>
  fingerprint(text).toString(36).padStart(CHECK_LENGTH, "0");

export function writeCode(attempt: Attempt): string {
  const { student, assignment, progress } = attempt;
  const skips = assignment.questions.map((_, index) => attempt.version(index).skipped);
  const text = JSON.stringify([student, identityOf(assignment), progress.answers, skips]);
  const letters = base32crockford.encode(strToU8(text + checkOf(text)));
  return `${START}1-${letters.replace(/.{8}(?=.)/g, "$&-")}-${END}`;
}

/** The codes in any text, each as its version, a hyphen and its letters. */
export function codesIn(text: string): string[] {
  const plain = text
    // Raw mail writes a space or a quotation mark at the end of a line as =20 or =3E.
    .replace(/=[\dA-F]{2}/g, "")
    // And a mail that is saved as HTML has its own line breaks and quotation marks.
    .replace(/<\/?(w?br|div|p|span|blockquote)\b[^<>]*>|&#?\w+;/gi, "")
    .toUpperCase()
    .replace(/\p{Pd}/gu, "-")
    .replace(/[^\dA-Z-]/g, "");
  return plain
    .split(START)
    .slice(1)
    .flatMap((piece) => {
      const [, version, , rest = ""] = /^(\d{1,2})-(?=([\dA-Z]{1,17}-){3})(.*)/.exec(piece) ?? [];
      const [letters = ""] = rest.replaceAll("-", "").split(END);
      return version ? [`${version}-${letters.slice(0, LONGEST_CODE)}`] : [];
    });
}

function readAnswer(field: string, value: unknown): Answer | null {
  if (value === null) return null;
  const [response, tries] = value as unknown[];
  const read = typeof response === "string" ? textUpTo(LIMITS.writtenAnswer) : readNumber;
  return [read(field, response), readNumber(field, tries)];
}

/** Eight letters are five bytes, so the start of a code can be read without the rest. */
function nameAtStart(letters: string): string | undefined {
  try {
    const groups = letters.replaceAll("U", "0").match(/.{8}/g) ?? [];
    const start = strFromU8(base32crockford.decode(groups.slice(0, LIMITS.name).join("")));
    return /^\["([^"]{1,80})/.exec(start)?.[1];
  } catch {
    return undefined;
  }
}

export function readCode(code: string): HandIn | Unreadable {
  const [version, letters = ""] = code.split("-");
  try {
    const whole = strFromU8(base32crockford.decode(letters));
    const text = whole.slice(0, -CHECK_LENGTH);
    if (version === "1" && whole === text + checkOf(text)) {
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
  return { fault: Number(version) > 1 ? "newer" : "damaged", student: nameAtStart(letters) };
}
