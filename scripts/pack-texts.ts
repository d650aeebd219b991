// Writes what `unpacker` reads.
import { END } from "../www/base/text/packed/contexts.ts";
import {
  codeTexts,
  FIRST_GROUP_BITS,
  inPackedOrder,
  type PackedTexts,
  Range,
} from "../www/base/text/packed/index.ts";

const TEXT_END = String.fromCharCode(END);

/** A 1 for each group of the alphabet that is passed, a 0, and then the place within the group. */
function bitsOf(rank: number): string {
  const inGroup = (rank + 2 ** FIRST_GROUP_BITS).toString(2).slice(1);
  return `${"1".repeat(inGroup.length - FIRST_GROUP_BITS)}0${inGroup}`;
}

export function packTexts(
  english: ReadonlyMap<string, string>,
  translation: Readonly<Record<string, string>>,
): PackedTexts {
  const texts = inPackedOrder(english).map(([key]) => translation[key] ?? "");
  if (texts.some((text) => text.includes(TEXT_END))) throw new Error("a text holds U+0000");
  const characters = texts.flatMap((text) => [...text.split(""), TEXT_END]);
  const counts = new Map<string, number>();
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1);
  const alphabet = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([character]) => character)
    .join("");
  const bits = characters.map((character) => bitsOf(alphabet.indexOf(character))).join("");

  const range = new Range();
  const bytes: number[] = [];
  const head = { alphabet, length: characters.length };
  let at = 0;
  const written = codeTexts(english, head, (chance) => {
    const bit = Number(bits[at++]);
    range.narrow(range.split(chance), bit, (byte) => bytes.push(byte));
    return bit;
  });
  while (!written.next().done);
  for (const shift of [24, 16, 8, 0]) bytes.push((range.low >>> shift) & 0xff);
  return { ...head, base64: Buffer.from(bytes).toString("base64") };
}
