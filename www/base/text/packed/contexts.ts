// What foretells the next character of a translation: those before it, and the English text.

export const CONTEXTS = 8;
export const LONGEST_ECHO = 5;

/** It follows each text. */
export const END = 0;

function hash(a: number, b: number): number {
  const mixed = Math.imul(a + 0x3779b9, 0x2c1b3c6d) ^ Math.imul(b + 1, 0x297a2d39);
  return (mixed ^ (mixed >>> 14)) >>> 2;
}

/** By code, since browsers know different versions of Unicode. A wrong guess only costs bytes. */
const isLetter = (code: number): boolean =>
  code < 0x80
    ? ((code | 32) - 97) >>> 0 < 26
    : code >= 0xc0 && code < 0x2000 && code !== ARABIC_COMMA;
const small = (code: number): number => (code >= 65 && code <= 90 ? code + 32 : code);
const [SPACE, COMMA, ARABIC_COMMA] = [0x20, 0x2c, 0x60c];

/** Follows one translation through its English text. */
export class Contexts {
  readonly hashes = new Int32Array(CONTEXTS);
  /** How many of the last characters are also in the English text, as in a formula or a kindred word. */
  echo = 0;

  readonly #english: number[] = [];
  readonly #englishWords: number[] = [];
  /** The English punctuation, each with the number of words before it. */
  readonly #marks: { code: number; words: number }[] = [];
  readonly #written: number[] = [END];
  #echoEnd = 0;
  #wordsPassed = 0;
  #marksPassed = 0;
  #word = 0;

  constructor(english: string) {
    let word = 0;
    for (let at = -1; at <= english.length; at++) {
      const code = small(english.charCodeAt(at) || END);
      this.#english.push(code);
      if (isLetter(code)) {
        word = hash(word, code);
        continue;
      }
      if (word) this.#englishWords.push(word);
      if (at >= 0 && code !== SPACE) this.#marks.push({ code, words: this.#englishWords.length });
      word = 0;
    }
    this.#renew();
  }

  add(code: number): void {
    this.#written.push(code);
    if (isLetter(code)) {
      this.#word = hash(this.#word, small(code));
    } else {
      if (this.#word) this.#wordsPassed++;
      this.#word = 0;
      if (code !== SPACE) this.#passMark(code === ARABIC_COMMA ? COMMA : code);
    }
    this.#renew();
  }

  /** Punctuation that both texts have brings them into step again. Commas are too free to look ahead for. */
  #passMark(code: number): void {
    const ahead = this.#marks.slice(
      this.#marksPassed,
      this.#marksPassed + (code === COMMA ? 1 : 3),
    );
    const skipped = ahead.findIndex((mark) => mark.code === code);
    this.#wordsPassed = ahead[skipped]?.words ?? this.#wordsPassed;
    this.#marksPassed += skipped + 1;
  }

  /** Returns the English character that follows the longest echo, or the next one of that length. */
  #findEcho(): number {
    const [english, written] = [this.#english, this.#written];
    const last = small(written[written.length - 1] as number);
    let next = END;
    let end = 0;
    this.echo = 0;
    for (let offset = 0; offset < english.length && this.echo < LONGEST_ECHO; offset++) {
      let at = this.#echoEnd + offset;
      if (at >= english.length) at -= english.length;
      if (english[at] !== last) continue;
      let length = 1;
      const most = Math.min(LONGEST_ECHO, at + 1, written.length);
      while (
        length < most &&
        english[at - length] === small(written[written.length - 1 - length] as number)
      )
        length++;
      if (length <= this.echo) continue;
      this.echo = length;
      end = at + 1;
      next = english[end] ?? END;
    }
    if (this.echo >= LONGEST_ECHO - 1) this.#echoEnd = end;
    return next;
  }

  #renew(): void {
    const { hashes } = this;
    const written = this.#written;
    const back = (places: number): number => written[written.length - places] ?? END;
    const start = this.#word || back(1);
    const mark = this.#marks[this.#marksPassed];
    const wordsToMark = Math.max(-2, Math.min(3, (mark?.words ?? 0) - this.#wordsPassed));
    // The last one, two, three and five characters.
    hashes[0] = hash(0, back(1));
    hashes[1] = hash(hashes[0], back(2));
    hashes[2] = hash(hashes[1], back(3));
    hashes[3] = hash(hash(hashes[2], back(4)), back(5));
    hashes[4] = hash(this.#findEcho(), -2 - this.echo);
    hashes[5] = hash(hash(mark?.code ?? END, wordsToMark - 20), this.#word ? 1 : back(1));
    // Whichever of two English words it is translating, it learns how that one is written.
    hashes[6] = hash(this.#englishWords[this.#wordsPassed] ?? 1, start);
    hashes[7] = hash(this.#englishWords[this.#wordsPassed + 1] ?? 2, start);
  }
}
