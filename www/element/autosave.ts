// Keeps a user's work in the tab's session storage, where a reload finds it.
import { MOST_BYTES } from "../files/limits.ts";
import { packInSteps, unpack } from "../files/packing.ts";
import type { Lab } from "../lab/lab.ts";
import { reopenLab, type SavedLab, saveLab } from "../lab/saved.ts";
import { atOnce, inSlices } from "../run/slices.ts";
import type { Source } from "./source.ts";

/** A slider changes the document on every frame, and browsers limit how often an address may change. */
const QUIET_MS = 300;

interface Entry extends SavedLab {
  /** Tells one load of the page from another. */
  pageLoadedAt: number;
}

const storageKey = (source: Source): string => `carom ${source.key}`;

/** The lab as it was before a reload, if it was kept. */
export async function recall(source: Source): Promise<Lab | undefined> {
  try {
    const packed = sessionStorage.getItem(storageKey(source));
    const entry: Entry | undefined = packed ? JSON.parse(await unpack(packed)) : undefined;
    // An element that a script puts in the place of another starts from its own markup.
    return entry && entry.pageLoadedAt !== performance.timeOrigin ? reopenLab(entry) : undefined;
  } catch {
    // Sandboxed frames refuse storage.
    return undefined;
  }
}

export class Autosave {
  readonly #lab: Lab;
  readonly #source: Source;
  #isSafe = true;
  #storedAt: string | undefined;
  /** The one that is due or under way. A large scene takes many slices to pack. */
  #saving: Generator<void, void> | undefined;

  /** Saves until `signal` aborts. */
  constructor(lab: Lab, source: Source, signal: AbortSignal) {
    this.#lab = lab;
    this.#source = source;
    const warn = (event: Event): void => {
      this.#leave();
      if (!this.#isSafe) event.preventDefault();
    };
    lab.events.on("work", () => this.schedule(), signal);
    addEventListener("beforeunload", warn, { signal });
    addEventListener("pagehide", () => this.#leave(), { signal });
    signal.addEventListener("abort", () => {
      this.#saving = undefined;
    });
    if (lab.isTouched) this.schedule();
  }

  schedule(): void {
    const saving = this.#save(false);
    this.#saving = saving;
    const isLatest = (): boolean => this.#saving === saving;
    void inSlices(saving, isLatest, QUIET_MS).finally(() => {
      if (isLatest()) this.#saving = undefined;
    });
  }

  #leave(): void {
    if (!this.#saving) return;
    this.#saving = undefined;
    atOnce(this.#save(true));
  }

  *#save(isLeaving: boolean): Generator<void, void> {
    const lab = this.#lab;
    const isStored = !lab.isTouched || (yield* this.#store());
    const keeping = this.#source.keep?.(lab);
    // Chrome forgets a history entry's state if its address changes once a reload has begun.
    const isKept = !(isLeaving && isStored) && keeping && (yield* keeping);
    const isSafe = isStored || isKept === true;
    if (this.#isSafe && !isSafe) lab.focus.notify(lab.words.translate("lab.notKept"));
    this.#isSafe = isSafe;
  }

  *#store(): Generator<void, boolean> {
    const key = storageKey(this.#source);
    const entry: Entry = { ...saveLab(this.#lab), pageLoadedAt: performance.timeOrigin };
    const text = JSON.stringify(entry);
    const packed = text.length <= MOST_BYTES && (yield* packInSteps(text));
    try {
      // If the new work does not fit, the old must not come back in its place.
      for (const old of [this.#storedAt ?? key, key]) sessionStorage.removeItem(old);
      if (!packed) return false;
      sessionStorage.setItem(key, packed);
      this.#storedAt = key;
      return true;
    } catch {
      return false;
    }
  }
}
