// Finds the hyphenated groups of a code in text that has been through mail, a form or an editor.
import { base32crockford } from "@scure/base";
import { strFromU8 } from "fflate";
import { mapInSteps } from "../../base/tasks/scheduler.ts";

/** Eight letters are five bytes, so any group can be read without the rest. */
export const GROUP_LENGTH = 8;
/** The letters of `["`, with which the text of every code starts. */
export const OPENING = "BCH";
/** Two groups, with another letter in place of their hyphen. */
const LONGEST_GROUP = 2 * GROUP_LENGTH + 1;
const GROUP = /^[\dA-HJKMNP-TV-Z]{8}$/;
const GROUPS_IN_A_STEP = 2000;

/** A few milliseconds' work. It runs on, so as not to end inside a tag or an escape. */
const STRETCH = /[\s\S]{1,65536}[^<]{0,4096}[^<=&]{0,16}/g;
/** Raw mail may have one even inside a tag. */
const SOFT_LINE_BREAK = /=\r?\n/g;
const TAG = /<\/?[a-z][a-z\d]*(:[\w-]+)?(\s[^<>]*)?\/?>/gi;
const HYPHEN = /[\p{Pd}\u2212]|&([nm]dash|hyphen|#0*45|#82(0[89]|1[01])|#x(2d|201[0-4]));/giu;
/** Those of raw mail, HTML, Excel and RTF. The `=` of `code=CAROM` or `code=BCH` starts none. */
const ESCAPE = /=(?!CA|BC)[\dA-F]{2}|&#?\w{1,8};|_x[\dA-F]{4}_|\\[a-z]+\d*/g;

function inPlaceOf(tag: string): string {
  if (tag.startsWith("<w:noBreakHyphen")) return "-";
  // A saved form has its code in an attribute.
  return /CAROM-\d/.test(tag) ? tag : " ";
}

/** Leaves capitals, digits and hyphens, with a space wherever there was anything else. */
export function* bareText(text: string): Generator<void, string> {
  const stretches = yield* mapInSteps(text.matchAll(STRETCH), ([stretch]) =>
    stretch
      .replace(SOFT_LINE_BREAK, "")
      .replace(TAG, inPlaceOf)
      .replace(HYPHEN, "-")
      .replace(ESCAPE, " ")
      .toUpperCase()
      .replace(/[^\dA-Z-]+/g, " "),
  );
  return stretches.join("");
}

export const isGroup = (letters: string): boolean => GROUP.test(letters);

/** The letters of an id, or of a word, seldom stand for text. */
export function standForText(groups: readonly string[]): boolean {
  if (!groups.every(isGroup)) return false;
  // A group may begin or end in the middle of a character.
  const text = strFromU8(base32crockford.decode(groups.join("")));
  return /^\ufffd{0,3}[^\p{Cc}\ufffd]*\ufffd?$/u.test(text);
}

/**
 * Splits a bare text into runs of groups. A group may be wrapped over two lines, or have a wrong
 * length. One that has both faults is where a run meets other text.
 */
export function* runsIn(bare: string): Generator<void, string[][]> {
  const runs: string[][] = [[]];
  let count = 0;
  for (const [between] of bare.matchAll(/[^-]+/g)) {
    const words = between.trim();
    const letters = words.length > 4 * LONGEST_GROUP ? words : words.replaceAll(" ", "");
    const isWord = letters === words && letters.length <= LONGEST_GROUP;
    if (letters.length === GROUP_LENGTH || isWord) runs.at(-1)?.push(letters);
    else {
      runs.at(-1)?.push(words.split(" ", 1).join(""));
      runs.push([words.slice(words.lastIndexOf(" ") + 1)]);
    }
    if (++count % GROUPS_IN_A_STEP === 0) yield;
  }
  return runs;
}
