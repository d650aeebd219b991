import { studentKey } from "../activity/deal.ts";

/** Case and spaces make no difference. An accent does: it may be all that tells two students apart. */
export function nameKey(name: string): string {
  const plain = name.normalize("NFKC").replace(/[\u200b-\u200f\ufeff]/g, "");
  return plain.toLowerCase().trim().replace(/\s+/g, " ");
}

/** Letters that are typed for one another, and that Unicode does not part into a letter and a mark. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" },
  ...{ ٱ: "ا", ة: "ه", ى: "ي", ی: "ي", ک: "ك" },
};
/** Hebrew and Arabic vowel marks, the hamza on a letter, and the tatweel. */
const OPTIONAL_MARKS = /[\u05b0-\u05bd\u05c1\u05c2\u064b-\u065f\u0670]|\u0640/g;

/** The same for all the usual spellings of a name. `studentKey` deals the numbers, so it cannot be widened. */
export function looseKey(name: string): string {
  return studentKey(name)
    .replace(OPTIONAL_MARKS, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/(?<=^| )(عبد|ابو) /g, "$1");
}
