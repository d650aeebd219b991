// A shipped translation is arithmetic-coded, with the English texts as a guide. That takes little over
// half of what gzip does, and so lets the page hold five languages. `scripts/pack-texts.ts` writes it.

import { CONTEXTS, Contexts, END, LONGEST_ECHO } from "./contexts.ts";
import { CERTAIN, type CodeBit, mixer } from "./mixer.ts";

export interface PackedTexts {
  /** Every character that is used, the commonest first. */
  alphabet: string;
  /** The number of characters, with the end of each text. */
  length: number;
  base64: string;
}

/** The commonest characters take this many bits after one for their group. Each later group takes one more. */
export const FIRST_GROUP_BITS = 2;

/** The range of an arithmetic coder, which writer and reader narrow alike. */
export class Range {
  low = 0;
  #high = -1;

  /** The highest number that stands for a 1. */
  split(chance: number): number {
    return (this.low + Math.floor(((this.#high - this.low) >>> 0) / CERTAIN) * chance) >>> 0;
  }

  /** `shift` gets each leading byte that is then settled. */
  narrow(split: number, bit: number, shift: (byte: number) => void): void {
    if (bit) this.#high = split | 0;
    else this.low = (split + 1) | 0;
    while ((this.low ^ this.#high) >>> 24 === 0) {
      shift(this.low >>> 24);
      this.low <<= 8;
      this.#high = (this.#high << 8) | 0xff;
    }
  }
}

/** Messages that no first screen shows, unless they are as short as a label. */
const SHOWN_LATER =
  /^(bank|class|data|desk|edit|error|inbox|marks|out|predict|problem|review|share|site|solution|trials|work)\./;
const LONGEST_LABEL = 32;

/** What a page starts with comes first, and then the lessons' steps. So a start reads only a part. */
export function inPackedOrder(english: ReadonlyMap<string, string>): [string, string][] {
  const turnOf = ([key, text]: [string, string]): number =>
    key.includes("/") ? 1 : text.length > LONGEST_LABEL && SHOWN_LATER.test(key) ? 2 : 0;
  return [0, 1, 2].flatMap((turn) => [...english].filter((entry) => turnOf(entry) === turn));
}

/** Goes through the texts bit by bit, as `codeBit` writes or reads them, and yields each with its key. */
export function* codeTexts(
  english: ReadonlyMap<string, string>,
  { alphabet, length }: Omit<PackedTexts, "base64">,
  codeBit: CodeBit,
): Generator<[string, string], void> {
  const nextBit = mixer(CONTEXTS, LONGEST_ECHO + 1, codeBit);
  const nextCode = ({ hashes, echo }: Contexts): number => {
    let [node, size] = [1, FIRST_GROUP_BITS];
    for (; nextBit(hashes, node, echo); size++) node += 1 << size;
    let inGroup = 1;
    while (size--) inGroup = 2 * inGroup + nextBit(hashes, node + inGroup, echo);
    return alphabet.charCodeAt(inGroup - (1 << FIRST_GROUP_BITS)) || END;
  };
  let left = length;
  for (const [key, original] of inPackedOrder(english)) {
    const contexts = new Contexts(original);
    const codes: number[] = [];
    while (left-- > 0) {
      const code = nextCode(contexts);
      if (code === END) break;
      codes.push(code);
      contexts.add(code);
    }
    yield [key, String.fromCharCode(...codes)];
  }
}

/** Gives a text by its key, and reads no further than that. It needs the English that it was packed with. */
export function unpacker(english: ReadonlyMap<string, string>, packed: PackedTexts) {
  const bytes = atob(packed.base64);
  const range = new Range();
  let [read, at] = [0, 0];
  const shift = (): void => {
    read = (read << 8) | bytes.charCodeAt(at++);
  };
  while (at < 4) shift();
  let unread: ReturnType<typeof codeTexts> | undefined = codeTexts(english, packed, (chance) => {
    const split = range.split(chance);
    const bit = read >>> 0 <= split ? 1 : 0;
    range.narrow(split, bit, shift);
    return bit;
  });
  const texts = new Map<string, string>();
  return (key: string): string | undefined => {
    while (unread && english.has(key) && !texts.has(key))
      texts.set(...(unread.next().value as [string, string]));
    // Even a generator that has ended holds the mixer's table of 8 MB.
    if (texts.size === english.size) unread = undefined;
    return texts.get(key) || undefined;
  };
}
