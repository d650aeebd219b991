// A code, `CAROM-1-XXXXXXXX-…-FIN`, carries a text so that it survives being sent as mail.
import { base32crockford } from "@scure/base";
import { strFromU8, strToU8 } from "fflate";
import { fingerprint } from "../maths/text.ts";
import { LIMITS } from "./format.ts";

const CHECK_LENGTH = 7;
/** The alphabet has no O and no I, so neither of these can turn up inside a code. */
const [START, END] = ["CAROM-", "FIN"];
/** Longer than any code within the limits of an assignment. */
const LONGEST_CODE = 1_500_000;

const checkOf = (text: string): string =>
  fingerprint(text).toString(36).padStart(CHECK_LENGTH, "0");

export function codeFor(version: number, text: string): string {
  const letters = base32crockford.encode(strToU8(text + checkOf(text)));
  return `${START}${version}-${letters.replace(/.{8}(?=.)/g, "$&-")}-${END}`;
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

export interface Contents {
  version: number;
  /** Missing if the code is damaged. */
  text: string | undefined;
  /** Its student's name, if that much is whole. */
  student: string | undefined;
}

/** Takes a code as `codesIn` gives it. */
export function contentsOf(code: string): Contents {
  const [version, letters = ""] = code.split("-");
  const known = { version: Number(version), student: nameAtStart(letters) };
  try {
    const whole = strFromU8(base32crockford.decode(letters));
    const text = whole.slice(0, -CHECK_LENGTH);
    return { ...known, text: whole === text + checkOf(text) ? text : undefined };
  } catch {
    return { ...known, text: undefined };
  }
}
