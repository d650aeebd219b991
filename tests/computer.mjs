// A browser with no screen: one lasting disk, and tabs that each have a store and a disk of their own.

import { keyOf } from "../www/base/store/revision.ts";
import { Store } from "../www/base/store/store.ts";
import { KINDS } from "../www/model/my-work/kinds.ts";

export class MemoryDisk {
  texts = new Map();
  /** In characters. */
  quota = Infinity;

  async read(known) {
    const keys = [...this.texts.keys()];
    const wanted = keys.filter((key) => !known.has(key));
    return { keys, revisions: wanted.map((key) => JSON.parse(this.texts.get(key))) };
  }

  async write(revision, dropped) {
    const texts = new Map(this.texts);
    for (const key of dropped) texts.delete(key);
    if (revision) texts.set(keyOf(revision), JSON.stringify(revision));
    if (revision && [...texts.values()].join("").length > this.quota) throw new Error("full");
    this.texts = texts;
  }

  get text() {
    return [...this.texts.values()].join("\n");
  }
}

export class Computer {
  disk = new MemoryDisk();

  /** With the disk of an earlier `tab`, it is that tab after a reload. */
  async open(tab = new MemoryDisk()) {
    const store = new Store(KINDS, { lasting: this.disk, tab });
    await store.sync();
    return Object.assign(store, { tab });
  }
}

/** Lets every tab write, and hear of what the others have written. */
export async function settle(...stores) {
  for (let round = 0; round < 2; round++) {
    for (const store of stores) await store.flush();
    for (const store of stores) await store.sync();
  }
}

/** As much of localStorage as the page uses. */
export function oldStorage(texts) {
  const left = new Map(Object.entries(texts));
  return { left, getItem: (key) => left.get(key) ?? null, removeItem: (key) => left.delete(key) };
}
