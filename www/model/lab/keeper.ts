import { canonical } from "../../base/maths/text.ts";
import { isSame } from "../document/document.ts";
import { SCENES, type Scene } from "./scenes.ts";
import type { Shelf } from "./shelf.ts";
import type { Work } from "./work.ts";

/** What a keeper needs of its lab. */
export interface Holder {
  work(): Work;
  /** Someone else has changed the work in hand, or taken it away. */
  overtaken(work: Work | undefined): void;
  /** Or other work that has been in hand, which an undo must not bring back as it was. */
  outdated(): void;
}

/** Keeps a lab's work and the store in step, in both directions. */
export class Keeper {
  readonly shelf: Shelf;
  /** By id, what this lab last read or wrote. */
  readonly #known = new Map<string, Scene | undefined>();
  readonly #life = new AbortController();
  #isWriting = false;

  constructor(shelf: Shelf, holder: Holder) {
    this.shelf = shelf;
    const follow = (id: string): void => {
      const stored = this.#known.has(id) ? shelf.store.get(SCENES, id) : undefined;
      if (this.#isWriting || stored === this.#known.get(id)) return;
      this.#known.set(id, stored);
      holder.outdated();
      if (id === holder.work().id) holder.overtaken(shelf.get(id));
    };
    shelf.store.events.on("change", follow, this.#life.signal);
  }

  opened(work: Work): void {
    this.shelf.note(work);
    this.#known.set(work.id, this.shelf.store.get(SCENES, work.id));
  }

  /** Work that is still as it was opened is left out, unless it `isNew`. */
  save(work: Work, isNew = false): void {
    const stored = this.shelf.get(work.id);
    const drafts = ({ drafts = {} }: Work): string => canonical(drafts);
    const before = stored ?? { ...work, doc: work.origin, drafts: {} };
    const isUnchanged = isSame(before.doc, work.doc) && drafts(before) === drafts(work);
    if (isUnchanged && (stored || !isNew)) return;
    this.#isWriting = true;
    this.#known.set(work.id, this.shelf.put(work));
    this.#isWriting = false;
  }

  free(): void {
    this.#life.abort();
  }
}
