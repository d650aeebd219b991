import { cached } from "../maths/memo.ts";
import type { Disk } from "./disk.ts";
import type { Item } from "./item.ts";

const idIn = (key: string): string => key.slice(0, key.lastIndexOf("\n"));

/** What one disk is known to hold. It brings that in line with the items, one id at a time. */
export class Ledger {
  readonly #disk: Disk;
  /** By id, the keys that are there or on their way there. */
  readonly #keys = new Map<string, Set<string>>();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** No write may be under way as it begins, or one that then fails would count as taken away. */
  async read() {
    const known = new Set([...this.#keys.values()].flatMap((keys) => [...keys]));
    const { keys, revisions } = await this.#disk.read(known);
    const present = new Set(keys);
    // Another tab has taken these away.
    const gone = [...known].filter((key) => !present.has(key));
    for (const key of gone) this.#keysOf(idIn(key)).delete(key);
    for (const key of keys) if (!known.has(key)) this.#keysOf(idIn(key)).add(key);
    return { arrived: revisions, gone };
  }

  /**
   * Makes `item` the only revision of its id, or with none, leaves none. Returns whether that took
   * a write, and rejects if the disk is full.
   */
  async hold(id: string, item: Item | undefined): Promise<boolean> {
    const keys = this.#keysOf(id);
    const dropped = [...keys].filter((key) => key !== item?.key);
    const added = item && !keys.has(item.key) ? item : undefined;
    if (!added && dropped.length === 0) return false;
    for (const key of dropped) keys.delete(key);
    if (added) keys.add(added.key);
    try {
      await this.#disk.write(added?.revision, dropped);
      return true;
    } catch (error) {
      if (added) keys.delete(added.key);
      for (const key of dropped) keys.add(key);
      throw error;
    }
  }

  #keysOf(id: string): Set<string> {
    return cached(this.#keys, id, () => new Set());
  }
}
