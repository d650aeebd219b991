// A code, `CAROM-1-XXXXXXXX-…-FIN`, carries a text so that it survives being sent as mail.
import { base32crockford } from "@scure/base";
import { strFromU8, strToU8 } from "fflate";
import { unlessThrown } from "../../base/maths/failure.ts";
import { fingerprint } from "../../base/maths/text.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import { LIMITS } from "../activity/format.ts";
import { bareText, GROUP_LENGTH, isGroup, OPENING, runsIn, standForText } from "./code-groups.ts";

const CHECK_LENGTH = 7;
/** As many letters as hold the checksum. */
const CHECK_LETTERS = 12;
/** The alphabet has no O and no I, so neither of these can turn up inside a code. */
const [START, END] = ["CAROM-", "FIN"];
/** The same in a bare text, where a line may break anywhere. */
const [WRAPPED_START, WRAPPED_END] = [/C *A *R *O *M *- *(\d(?: *\d)?) *-/g, /F *I *N/];
/** Where a run of groups stops: at a code's end, which is captured, or before another's opening. */
const RUN_STOP = new RegExp(`(- *${WRAPPED_END.source})| (?=${OPENING})`);
/** Longer than any code within the limits of an assignment. */
const LONGEST_CODE = 1_500_000;
/** By chance, so many groups in a row stand for text about once in 100,000 times. */
const TELLING_GROUPS = 3;
/** With no name and no checksum, fewer letters than these could be from anyone's code. */
const TELLING_LETTERS = 80;
/** Stands for the version of a damaged code that has lost its start. */
const NO_VERSION = 0;

const checkOf = (text: string): string =>
  fingerprint(text).toString(36).padStart(CHECK_LENGTH, "0");

export function codeFor(version: number, text: string): string {
  const letters = base32crockford.encode(strToU8(text + checkOf(text)));
  return `${START}${version}-${letters.replace(/.{8}(?=.)/g, "$&-")}-${END}`;
}

/** Empty if the letters stand for no bytes. */
const decoded = (letters: string): string =>
  unlessThrown(() => strFromU8(base32crockford.decode(letters))) ?? "";

/** Enough of it to hold a name. */
function textAtStart(letters: string): string {
  const start = letters.slice(0, LIMITS.name * GROUP_LENGTH).replaceAll("U", "0");
  return decoded(start.match(/(.{8})*/)?.[0] ?? "");
}

/** Missing unless the checksum holds. */
function textOf(letters: string): string | undefined {
  const whole = decoded(letters);
  const text = whole.slice(0, -CHECK_LENGTH);
  return whole === text + checkOf(text) ? text : undefined;
}

/** Takes a code as `codesIn` gives it. A damaged one has no text, but may still have its name. */
export function contentsOf(code: string) {
  const [version, letters = ""] = code.split("-");
  const student = /^\["([^"]{1,80})/.exec(textAtStart(letters))?.[1];
  return { version: Number(version), text: textOf(letters), student };
}

const codeOf = (version: number, letters: string): string =>
  `${version}-${letters.slice(0, LONGEST_CODE)}`;

/** For a code that has lost its start. Only version 1 is `[name, assignment, answers, skips]`. */
function versionOf(text: string): number {
  const isFirst = (): boolean => {
    const [, assignment, answers, skips, ...more] = JSON.parse(text);
    const hasAnswers = typeof assignment === "string" && answers.every(Array.isArray);
    return hasAnswers && skips.every(Number.isInteger) && more.length === 0;
  };
  return unlessThrown(isFirst) ? 1 : 2;
}

function endsInChecksum(groups: readonly string[]): boolean {
  return /[\da-z]{7}$/.test(decoded(groups.slice(-3).join("")));
}

/** The code, whole or damaged, that a run of groups is left of. Words and ids give none. */
function codeInRun(run: string[], version: number | undefined, hasEnd: boolean): string[] {
  const isOfCode = (group: string): boolean => standForText([group]);
  const hasLostOpening = version === undefined && !run[0]?.startsWith(OPENING);
  const first = hasLostOpening ? run.findIndex(isOfCode) : 0;
  if (first < 0) return [];
  const groups = run.slice(first);
  const letters = groups.join("");
  const isOpening = letters.startsWith(OPENING);
  const text = isOpening ? textOf(letters) : undefined;
  if (text) return [codeOf(version ?? versionOf(text), letters)];

  const isTelling = (_: string, at: number): boolean =>
    at >= TELLING_GROUPS - 1 && standForText(groups.slice(at + 1 - TELLING_GROUPS, at + 1));
  const isCode =
    version === undefined
      ? groups.some(isTelling) || (hasEnd && endsInChecksum(groups))
      : isOpening || groups.filter(isGroup).length > 1;
  // Where it was cut short, the words that follow must not pass for its last letters.
  const kept = hasEnd ? groups : groups.slice(0, Math.max(groups.findLastIndex(isOfCode) + 1, 1));
  return isCode ? [codeOf(version ?? NO_VERSION, kept.join(""))] : [];
}

/** In a bare text that holds no start of a code. With a `version`, one stands just before it. */
function* remainsIn(bare: string, version?: number): Generator<void, string[]> {
  const codes: string[] = [];
  const stretches = bare.trim().split(RUN_STOP);
  for (let at = 0; at < stretches.length; at += 2) {
    const runs = yield* runsIn(stretches[at] ?? "");
    for (const [place, run] of runs.entries()) {
      const hasEnd = place === runs.length - 1 && stretches[at + 1] !== undefined;
      codes.push(...codeInRun(run, at + place === 0 ? version : undefined, hasEnd));
      yield;
    }
  }
  return codes;
}

/** In the bare text from one start of a code to the next. */
function* codesAfterStart(bare: string, version: number): Generator<void, string[]> {
  const end = WRAPPED_END.exec(bare);
  const length = end?.index ?? bare.length;
  const letters = length < 2 * LONGEST_CODE ? bare.slice(0, length).replace(/[ -]/g, "") : "";
  if (!textOf(letters)) return yield* remainsIn(bare, version);
  return [codeOf(version, letters), ...(yield* remainsIn(bare.slice(length)))];
}

/** Like `codesIn`, but it yields on the way through a long text. */
export function* codesInSteps(text: string): Generator<void, string[]> {
  const bare = yield* bareText(text);
  const starts = [...bare.matchAll(WRAPPED_START)];
  const found = [yield* remainsIn(bare.slice(0, starts[0]?.index))];
  for (const [at, { 0: start, 1: version = "", index }] of starts.entries()) {
    const after = bare.slice(index + start.length, starts[at + 1]?.index);
    found.push(yield* codesAfterStart(after, Number(version.replaceAll(" ", ""))));
  }
  return found.flat();
}

/** The codes in any text, damaged ones too, each as its version, a hyphen and its letters. */
export const codesIn = (text: string): string[] => atOnce(codesInSteps(text));

/** Whether `damaged` is what is left of `whole`. If it could as well be another student's, it is not. */
export function isPieceOf(damaged: string, whole: string): boolean {
  const piece = damaged.slice(damaged.indexOf("-") + 1);
  const letters = whole.slice(whole.indexOf("-") + 1);
  if (letters.length < CHECK_LETTERS + GROUP_LENGTH) return false;
  const hasChecksum = piece.endsWith(letters.slice(-CHECK_LETTERS));
  const hasText = piece.startsWith(letters.slice(0, -CHECK_LETTERS));
  if (hasChecksum || hasText) return true;
  if (piece.length >= TELLING_LETTERS) return letters.includes(piece);
  return letters.startsWith(piece) && /^\["[^"]*"/.test(textAtStart(piece));
}
