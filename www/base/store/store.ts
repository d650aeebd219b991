// All that a person has made or answered. It is read from memory, and written through to the disks.

import { randomId } from "../maths/text.ts";
import { Emitter } from "../tasks/emitter.ts";
import type { Disk } from "./disk.ts";
import { Content, Item, type Kind } from "./item.ts";
import { Ledger } from "./ledger.ts";
import { covers, joined, printOfClock, type Revision, ticked } from "./revision.ts";

export interface Disks {
  lasting?: Disk;
  tab?: Disk;
}

export interface StoreEvents {
  /** This item has changed or gone, here or in another tab. */
  change: [id: string];
  /** There is something to write. */
  due: [];
  /** Some writes have ended, well or badly. */
  written: [];
  /** Other tabs have something to read. */
  changedDisk: [];
}

/** `missing`: the browser gives no storage. `full`: the last write of something failed. */
export type Trouble = "missing" | "full";

export class Store {
  readonly events = new Emitter<StoreEvents>();
  readonly #kinds: ReadonlyMap<string, Kind<unknown>>;
  readonly #lasting: Ledger | undefined;
  readonly #tab: Ledger | undefined;
  readonly #writer = randomId();
  readonly #items = new Map<string, Item>();
  /** The ids that the disks are behind on, and those among them whose write has failed. */
  readonly #due = new Set<string>();
  readonly #failed = new Set<string>();
  readonly #writing = new Set<Promise<void>>();
  #syncing: Promise<void> = Promise.resolve();
  #nextSync: Promise<void> | undefined;

  /** With no disks it keeps nothing, which is what a preview needs. */
  constructor(kinds: readonly Kind<unknown>[] = [], { lasting, tab }: Disks = {}) {
    this.#kinds = new Map(kinds.map((kind) => [kind.name, kind]));
    this.#lasting = lasting && new Ledger(lasting);
    this.#tab = tab && new Ledger(tab);
  }

  get trouble(): Trouble | undefined {
    return this.#lasting ? (this.#failed.size > 0 ? "full" : undefined) : "missing";
  }

  /** Those in the bin too. */
  get all(): Item[] {
    return [...this.#items.values()];
  }

  kindOf(name: string): Kind<unknown> | undefined {
    return this.#kinds.get(name);
  }

  item(id: string): Item | undefined {
    return this.#items.get(id);
  }

  /** Those that are not in the bin, the latest first. */
  list<Value>(kind: Kind<Value>): Item<Value>[] {
    const items = this.all.filter((item) => item.kind === kind.name && !item.isBinned);
    return items.sort((a, b) => b.changedAt - a.changedAt) as Item<Value>[];
  }

  get<Value>(kind: Kind<Value>, id: string): Value | undefined {
    const item = this.#items.get(id);
    return item?.kind === kind.name && !item.isBinned ? (item.value as Value) : undefined;
  }

  /** Whether closing the tab now would lose this item. */
  isAtRisk(id: string): boolean {
    const item = this.#items.get(id);
    return item !== undefined && (!item.isKept || !this.#lasting || this.#failed.has(id));
  }

  /** The value must not be changed afterwards. */
  put<Value>(kind: Kind<Value>, id: string, value: Value): void {
    const old = this.#items.get(id);
    const isInTheWay = old && (old.isBinned || old.value === undefined);
    if (isInTheWay) this.#setAside(old);
    const isKept = old && !isInTheWay ? old.isKept : !kind.isPersonal;
    const clock = ticked(old?.clock ?? {}, this.#writer);
    const head = { id, kind: kind.name, clock, isBinned: false, isKept };
    this.#set(new Item(head, new Content(kind, { value })));
  }

  /** Moves an item into the bin or out of it, or changes whether it outlives the tab. */
  setState(id: string, changes: Partial<Pick<Item, "isBinned" | "isKept">>): void {
    const old = this.#items.get(id);
    if (old) this.#set(old.with({ ...changes, clock: ticked(old.clock, this.#writer) }));
  }

  /** Before part of an item is thrown away. */
  copyToBin(id: string): void {
    const item = this.#items.get(id);
    if (item) this.#setAside(item.with({ isBinned: true }));
  }

  erase(id: string): void {
    if (this.#items.delete(id)) this.#changed(id);
  }

  /** Merges a revision from a file, and takes nothing away. Returns whether it brought anything. */
  takeIn(revision: Revision): boolean {
    const { id } = revision;
    const [old, count] = [this.#items.get(id), this.#items.size];
    if (old && covers(old.clock, revision.clock))
      this.#recover(old, this.#itemFor(revision, old.isKept));
    else this.#merge(revision, old?.isKept ?? false);
    const isLive = !revision.isBinned || old?.isBinned === false;
    if (isLive && this.#items.get(id)?.isBinned) this.setState(id, { isBinned: false });
    return this.#items.get(id) !== old || this.#items.size > count;
  }

  /** Starts to write all that is due, and resolves once every write has ended. */
  async flush(): Promise<void> {
    const ids = new Set([...this.#due, ...(this.#writing.size > 0 ? [] : this.#failed)]);
    this.#due.clear();
    for (const id of ids) {
      const writing = this.#write(id).finally(() => this.#writing.delete(writing));
      this.#writing.add(writing);
    }
    await Promise.all(this.#writing);
    if (ids.size > 0) this.events.emit("written");
  }

  /** Takes up what other tabs have written. */
  sync(): Promise<void> {
    // Calls that come while one is waiting its turn are all served by it.
    this.#nextSync ??= this.#syncing.then(() => {
      this.#nextSync = undefined;
      return this.#readDisks();
    });
    this.#syncing = this.#nextSync;
    return this.#syncing;
  }

  async #readDisks(): Promise<void> {
    for (const ledger of [this.#lasting, this.#tab]) {
      while (this.#writing.size > 0) await Promise.all(this.#writing);
      // A disk that cannot be read cannot be written either, and that is reported.
      const { arrived = [], gone = [] } = (await ledger?.read().catch(() => undefined)) ?? {};
      for (const revision of arrived) this.#merge(revision, ledger === this.#lasting, true);
      const taken = new Set(gone);
      const renewed = new Set(arrived.map(({ id }) => id));
      for (const { id, key } of this.all) if (taken.has(key) && !renewed.has(id)) this.erase(id);
    }
  }

  async #write(id: string): Promise<void> {
    const item = this.#items.get(id);
    const [home, other] =
      item?.isKept === false || !this.#lasting
        ? [this.#tab, this.#lasting]
        : [this.#lasting, this.#tab];
    try {
      const writing = home?.hold(id, item);
      // What moves leaves its old disk only once it is on the new one.
      if (item) await writing;
      const changes = await Promise.all([writing, other?.hold(id, undefined)]);
      this.#failed.delete(id);
      if (changes.includes(true)) this.events.emit("changedDisk");
    } catch {
      this.#failed.add(id);
      // So that at least a reload finds it.
      if (home !== this.#tab) await this.#tab?.hold(id, item).catch(() => {});
    }
  }

  #itemFor(revision: Revision, isChosen: boolean): Item {
    const kind = this.#kinds.get(revision.kind);
    const isKept = isChosen || !kind?.isPersonal;
    return new Item({ ...revision, isKept }, new Content(kind, { json: revision.json }));
  }

  #merge(revision: Revision, isChosen: boolean, isFromDisk = false): void {
    const theirs = this.#itemFor(revision, isChosen);
    const ours = this.#items.get(theirs.id);
    if (ours && covers(ours.clock, theirs.clock)) {
      // A revision that has been overtaken is cleared away by the next write.
      if (isFromDisk) this.#schedule(ours.id);
    } else if (!ours && isFromDisk) {
      this.#items.set(theirs.id, theirs);
      this.events.emit("change", theirs.id);
    } else if (!ours || covers(theirs.clock, ours.clock)) this.#set(theirs);
    else this.#reconcile(ours, theirs);
  }

  #combined(later: Item, earlier: Item, isAncestor: boolean) {
    const kind = this.#kinds.get(later.kind);
    if (later.json === earlier.json) return { content: later.content, isWhole: true };
    const areRead = later.value !== undefined && earlier.value !== undefined;
    const merged = areRead ? kind?.merge?.(later.value, earlier.value, isAncestor) : undefined;
    const content = merged ? new Content(kind, merged) : later.content;
    return { content, isWhole: merged?.isWhole === true };
  }

  /** Every tab comes to the same result, so it does not matter which of them gets there first. */
  #reconcile(ours: Item, theirs: Item): void {
    const order = ours.changedAt - theirs.changedAt || (ours.key < theirs.key ? -1 : 1);
    const [earlier, later] = order < 0 ? [ours, theirs] : [theirs, ours];
    const { content, isWhole } = this.#combined(later, earlier, false);
    const isKept = ours.isKept || theirs.isKept;
    if (!isWhole) this.#setAside(earlier.with({ isKept }));
    const clock = joined(ours.clock, theirs.clock);
    this.#set(later.with({ clock, isKept, isBinned: ours.isBinned && theirs.isBinned }, content));
  }

  /** An old file may hold what the item has lost since. What cannot be merged back goes to the bin. */
  #recover(ours: Item, ancestor: Item): void {
    const { content, isWhole } = this.#combined(ours, ancestor, true);
    if (!isWhole) this.#setAside(ancestor.with({ isBinned: true }));
    if (content.json() !== ours.json)
      this.#set(ours.with({ clock: ticked(ours.clock, this.#writer) }, content));
  }

  /** Under an id of its own, which is the same whichever tab does it, and however often. */
  #setAside(item: Item): void {
    const id = `${item.id}~${printOfClock(item.clock)}`;
    if (!this.#items.has(id)) this.#set(item.with({ id }));
  }

  #set(item: Item): void {
    this.#items.set(item.id, item);
    this.#changed(item.id);
  }

  #changed(id: string): void {
    this.#schedule(id);
    this.events.emit("change", id);
  }

  #schedule(id: string): void {
    this.#due.add(id);
    this.events.emit("due");
  }
}
