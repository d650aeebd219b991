import type { Vector } from "./types.ts";

/** Reads, one after another, the values that src/format/encode.rs has written as numbers. */
export class Cursor {
  #next = 0;
  readonly #values: Float64Array;

  constructor(values: Float64Array) {
    this.#values = values;
  }

  get isAtEnd(): boolean {
    return this.#next >= this.#values.length;
  }

  number(): number {
    return this.#values[this.#next++] as number;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  vector(): Vector {
    return [this.number(), this.number()];
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number() }, read);
  }

  text(): string {
    return String.fromCodePoint(...this.list(() => this.number()));
  }

  choice<Word>(words: readonly Word[]): Word {
    return words[this.number()] as Word;
  }

  /** The names take the first numbers, and ids count on from there. */
  nameOrId<Name extends string>(names: readonly Name[]): Name | number {
    const code = this.number();
    return names[code] ?? code - names.length;
  }
}

export function decodeOne<Item>(values: Float64Array, read: (next: Cursor) => Item): Item {
  return read(new Cursor(values));
}

export function decodeAll<Item>(values: Float64Array, read: (next: Cursor) => Item): Item[] {
  const items: Item[] = [];
  for (const next = new Cursor(values); !next.isAtEnd; ) items.push(read(next));
  return items;
}
