// Keeps the page's address and its lab in step: links open, and each lesson is a history entry.
import type { Doc } from "../document/document.ts";
import type { CaromSim } from "../element/carom-sim.ts";
import { declaredSetup, placeOf, themeOf } from "../element/markup.ts";
import type { Source } from "../element/source.ts";
import { type Link, type LinkOptions, linkInSteps, readLink } from "../files/link.ts";
import { isHomeworkLink } from "../homework/links.ts";
import type { Lab } from "../lab/lab.ts";
import type { Work } from "../lab/work.ts";
import { fingerprint } from "../maths/text.ts";
import { atOnce } from "../run/slices.ts";
import type { Setup } from "../setup/index.ts";
import { describeCause } from "../shown/explain.ts";

export const isFramed = parent !== window;

/** Which of its host's frames this is. Any page may compare windows. */
function placeInHost(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

const LATEST_KEY = "carom latest key";

/** Chrome forgets an entry's state if its address changes just as a reload begins. */
function keyBeforeReload(): string | null {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" ? withStorage((storage) => storage.getItem(LATEST_KEY)) : null;
}

/** A frame needs none, since its key is the same after any reload. A user may refuse storage. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return isFramed ? null : use(sessionStorage);
  } catch {
    return null;
  }
}

/** Sandboxed frames and `srcdoc` refuse to change their address. The lab then works without. */
function setEntry(method: "pushState" | "replaceState", key: string, fragment?: string): boolean {
  withStorage((storage) => storage.setItem(LATEST_KEY, key));
  try {
    history[method](
      { key },
      "",
      fragment === undefined ? undefined : new URL(fragment, location.href),
    );
    return true;
  } catch {
    return false;
  }
}

export class Address implements Source {
  readonly refusal = "share.link.refused";
  /** A teacher's frame must not turn into some other lesson. */
  readonly startAfresh = isFramed ? undefined : (): void => location.assign("#");
  /** Names the present history entry. */
  key = "";
  /** Told of a later address that could not be opened. */
  onRefusal: (error: unknown) => void = () => {};
  readonly #element: CaromSim;
  /** The address of an entry lags behind its work by a moment, or cannot hold it. */
  readonly #left = new Map<string, { work: Work; isAuthor: boolean }>();
  /** What the address stands for. While that holds it is left alone, so a short link stays short. */
  #held: { doc: Doc; options: string } | undefined;
  #isAuthorsLink = false;
  /** Counts new addresses, so that one that is slow to read cannot overtake a later one. */
  #turn = 0;

  constructor(element: CaromSim) {
    this.#element = element;
    this.#enter(history.state?.key ?? keyBeforeReload() ?? this.#newKey());
    addEventListener("popstate", () => this.#follow().catch((error) => this.#refuse(error)));
  }

  async first(): Promise<Setup> {
    return (await this.#read()) ?? declaredSetup(this.#element);
  }

  started(lab: Lab, isRecalled: boolean): void {
    if (!isRecalled) this.#opened(lab);
    if (isFramed) return;
    lab.events.on("navigate", (work) => {
      atOnce(this.#write(lab, work.doc));
      this.#left.set(this.key, { work, isAuthor: lab.audience.isAuthor });
      this.key = this.#newKey();
      setEntry("pushState", this.key);
      atOnce(this.#write(lab, lab.doc));
    });
  }

  /** A host that is reloaded gives its frames their first addresses again. */
  *keep(lab: Lab): Generator<void, boolean> {
    return (yield* this.#write(lab, lab.doc)) && !isFramed;
  }

  /** A frame is known by what its host asks for, since that is all that a reload of the host keeps. */
  #newKey(): string {
    if (!isFramed) return `${performance.timeOrigin} ${performance.now()} ${this.#left.size}`;
    return `${fingerprint(location.href)} ${placeInHost()} ${placeOf(this.#element)}`;
  }

  #enter(key: string): void {
    this.key = key;
    setEntry("replaceState", key);
  }

  #options(lab: Lab, doc: Doc): LinkOptions {
    return {
      theme: themeOf(this.#element),
      autoplay: this.#element.hasAttribute("autoplay"),
      author: lab.audience.isAuthor && doc.controls !== undefined,
    };
  }

  *#write(lab: Lab, doc: Doc): Generator<void, boolean> {
    // The page is about to be loaded afresh, and the address is no longer the lab's.
    if (isHomeworkLink(location.hash)) return false;
    const options = this.#options(lab, doc);
    const held = { doc, options: JSON.stringify(options) };
    if (this.#held?.doc === doc && this.#held.options === held.options) return true;
    const turn = this.#turn;
    let fragment = "";
    try {
      fragment = yield* linkInSteps({ setup: doc, ...options });
    } catch {
      // A scene too large for a link clears the fragment, which would give an older scene.
    }
    // Another address has come in the meantime, and must not be written over.
    if (turn !== this.#turn) return false;
    this.#held = setEntry("replaceState", this.key, fragment) && fragment ? held : undefined;
    return this.#held !== undefined;
  }

  /** Takes up the address's options and returns its set-up. `#top` and the like have none. */
  async #read(): Promise<Setup | undefined> {
    const link: Link | undefined = location.hash ? await readLink(location.hash) : { setup: {} };
    if (!link) return undefined;
    const element = this.#element;
    if (link.theme) element.setAttribute("theme", link.theme);
    else element.removeAttribute("theme");
    element.toggleAttribute("autoplay", link.autoplay === true);
    this.#isAuthorsLink = link.author === true;
    // An offline file has a set-up of its own, to which a link may add a language or controls.
    const { setup } = link;
    return setup.lesson || setup.scene ? setup : { ...declaredSetup(element), ...setup };
  }

  #opened(lab: Lab): void {
    lab.audience.isAuthor = this.#isAuthorsLink;
    lab.audience.isPreviewing = false;
    lab.beforePreview = undefined;
    this.#held = { doc: lab.doc, options: JSON.stringify(this.#options(lab, lab.doc)) };
    lab.events.emit("change");
  }

  async #follow(): Promise<void> {
    const element = this.#element;
    const { lab } = element;
    if (lab) this.#left.set(this.key, { work: lab.work, isAuthor: lab.audience.isAuthor });
    const key: string = history.state?.key ?? this.#newKey();
    // A host that sets the address which a frame has already means it to start again.
    const known = key === this.key && !history.state ? undefined : this.#left.get(key);
    const turn = ++this.#turn;
    this.#held = undefined;
    // Unless something else opens, the entry stands for the work that stays on screen.
    setEntry("replaceState", this.key);
    if (lab && known) {
      this.#enter(key);
      lab.focus.set({ isInGallery: false });
      lab.audience.isAuthor = known.isAuthor;
      await lab.open(known.work, "program");
      return;
    }
    const setup = await this.#read();
    if (!setup || turn !== this.#turn) return;
    await element.load(setup);
    lab?.focus.set({ isInGallery: false });
    this.#enter(key);
    if (element.lab) this.#opened(element.lab);
  }

  #refuse(error: unknown): void {
    this.onRefusal(error);
    const { lab } = this.#element;
    const cause = lab && describeCause(error, lab.words.language);
    if (cause) lab.focus.notify(lab.words.translate(this.refusal, { cause }), "error");
  }
}
