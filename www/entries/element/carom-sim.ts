import { html, LitElement, nothing, type TemplateResult } from "lit";
import { printOf } from "../../base/maths/text.ts";
import type { Store } from "../../base/store/store.ts";
import "../../ui/lab/frame/translator.ts";
import { createSwatches } from "../../base/theme/swatches.ts";
import type { Collision } from "../../engine/types.ts";
import { deskLink } from "../../model/classroom/links.ts";
import { openSetup } from "../../model/document/open.ts";
import { readSetup } from "../../model/format/schema.ts";
import type { Setup } from "../../model/format/setup.ts";
import type { HostChoices } from "../../model/lab/audience.ts";
import { handout } from "../../model/lab/handout.ts";
import { Lab } from "../../model/lab/lab.ts";
import { isMotionReduced } from "../../model/lab/playback.ts";
import { Shelf } from "../../model/lab/shelf.ts";
import { workOn } from "../../model/lab/work.ts";
import { mount, watchRoom } from "../../ui/figure/mount.ts";
import type { Shell } from "../../ui/lab/frame/header.ts";
import { layout } from "../../ui/lab/frame/layout.ts";
import { layoutStyles } from "../../ui/lab/frame/layout-styles.ts";
import type { Translator } from "../../ui/lab/frame/translator.ts";
import { controlStyles } from "../../ui/widgets/control-styles.ts";
import { defineTag } from "../../ui/widgets/element.ts";
import { applyOnLeaving } from "../../ui/widgets/leaving.ts";
import { Bookmark } from "./bookmark.ts";
import { reportRefusal, tellOfEarlierWork, warnOfLoss } from "./keeping.ts";
import {
  ambientLanguage,
  declaredJson,
  declaredSetup,
  hostChoices,
  markupSource,
  takeTranslations,
  themeOf,
  toggleTheme,
} from "./markup.ts";
import { type Failure, placeholder } from "./placeholder.ts";
import type { Opening, Source } from "./source.ts";
import { startWithStore } from "./startup.ts";
import type { CaromSimElement } from "./types.ts";

const ATTRIBUTES = ["lesson", "scene", "controls", "overlays", "lang", "autoplay"];

/** A promise with its two ends. */
class Pending {
  declare resolve: () => void;
  declare reject: (error: unknown) => void;
  readonly promise = new Promise<void>((resolve, reject) =>
    Object.assign(this, { resolve, reject }),
  );
}

/** The whole lab as one element. docs/embedding.md lists its attributes, methods and events. */
export class CaromSim
  extends LitElement
  implements Omit<CaromSimElement, "addEventListener" | "removeEventListener">
{
  static override styles = [controlStyles, layoutStyles];

  /** Declared only to be observed: `attributeChangedCallback` deals with them. */
  static override properties = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, { noAccessor: true }]),
  );

  /** Carom's own page sets these two before the element starts. */
  source: Source = markupSource(this);
  /** As high as its content, no higher than its frame, or filling its window. */
  fit: "content" | "frame" | "window" = "content";

  readonly #first = new Pending();
  readonly ready = this.#first.promise;
  readonly #swatches = createSwatches();
  /** Set until the element is in a document and has a lab or a failure. Calls wait for it. */
  #opening: Pending | undefined = new Pending();
  #isStarting = false;
  #lab: Lab | undefined;
  #failure: Failure | undefined;
  /** Aborts when the lab is given up. */
  #life = new AbortController();
  /** It and its shelf are made as the first lab starts, and serve every later one. */
  #bookmark: Bookmark | undefined;
  #isMounted = false;
  #hasScriptLoaded = false;
  /** What the element held when it was removed. The lab's worlds are freed; its work is there. */
  #removed: { lab: Lab; time: number; wasPlaying: boolean } | undefined;
  /** What `load` has accepted since, or before the element was ever added. Its worlds are freed too. */
  #loadedOffPage: Lab | undefined;
  #json: string | undefined;
  #wasInGallery = false;
  #isTranslating = false;

  constructor() {
    super();
    // The element shows the failure itself, so nobody has to be waiting for it.
    this.ready.catch(() => {});
    // A parser that is still at work, or a script, may add the JSON after the element has started.
    const watcher = new MutationObserver(
      () => declaredJson(this) !== this.#json && this.#followMarkup(),
    );
    watcher.observe(this, { childList: true, subtree: true, characterData: true });
  }

  get lab(): Lab | undefined {
    return this.#lab;
  }

  get setup(): Setup | undefined {
    const lab = this.#lab ?? this.#loadedOffPage ?? this.#removed?.lab;
    return lab && JSON.parse(JSON.stringify(lab.audience.setup(lab.doc)));
  }

  set setup(setup: unknown) {
    this.load(setup).catch((error) => this.#report(error));
  }

  get time(): number {
    return this.#lab?.shown.time ?? this.#removed?.time ?? 0;
  }

  get playing(): boolean {
    return this.#lab?.playback.isPlaying ?? false;
  }

  async load(setup: unknown): Promise<void> {
    const checked = readSetup(setup);
    const print = printOf(checked);
    const take = async (lab: Lab): Promise<void> => {
      const bookmark = this.#bookmark as Bookmark;
      // A host that starts by loading a set-up does so on each visit, over the work on it.
      const isStart = !this.#hasScriptLoaded;
      const isRepeat = isStart && bookmark.script === print && lab.work.id === bookmark.work;
      this.#hasScriptLoaded = true;
      bookmark.script = print;
      if (!isRepeat)
        await lab.load(checked, "program", isStart ? (doc) => lab.shelf.goOn(doc) : undefined);
      this.#autoplay(lab);
    };
    await this.#orOffPage(this.#withLab(take, { setup: checked }), () => {
      const lab = new Lab(workOn(openSetup(checked).doc));
      lab.free();
      this.#loadedOffPage = lab;
    });
  }

  /** Opens a link or new markup, with the work that has been done on it. Returns whether there was any. */
  async follow(opening: Opening): Promise<boolean> {
    const { setup, isAuthor } = opening;
    let isResumed = false;
    const take = async (lab: Lab): Promise<void> => {
      await lab.load(setup, "program", (doc) => lab.shelf.goOn(doc, isAuthor));
      isResumed = lab.shelf.get(lab.work.id) !== undefined;
      if (isResumed) tellOfEarlierWork(lab);
      if (isAuthor) lab.keep();
      this.#autoplay(lab);
    };
    await this.#withLab(take, opening);
    return isResumed;
  }

  play(): void {
    this.#withLab((lab) => lab.playback.play()).catch(() => {});
  }

  pause(): void {
    this.#withLab((lab) => lab.playback.pause()).catch(() => {});
  }

  seek(time: number): Promise<void> {
    return this.#orOffPage(this.#withLab((lab) => lab.playback.seek(time)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before the element was defined hides the setter.
    if (Object.hasOwn(this, "setup")) {
      const { setup } = this;
      Reflect.deleteProperty(this, "setup");
      this.setup = setup;
    }
    if (!this.#lab && !this.#isStarting)
      this.#start((shelf) => this.#resume(shelf)).catch(() => {});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // Before the first start there is nothing to change: that reads them all.
    if (old === value || !(this.#lab || this.#removed || this.#failure)) return;
    if (name === "lesson" || name === "scene" || this.#failure) {
      this.#followMarkup();
      return;
    }
    this.#withLab((lab) =>
      name === "autoplay"
        ? this.#autoplay(lab)
        : lab.setHost({ [name]: hostChoices(this)[name as keyof HostChoices] }),
    ).catch((error) => this.#report(error));
  }

  protected override render(): TemplateResult {
    const isOwnPage = this.fit === "window";
    const shell: Shell = {
      isOwnPage,
      setHomework: () => this.#setHomework(),
      toggleTheme: () => toggleTheme(this, isOwnPage ? this.#bookmark?.shelf.store : undefined),
      setPresenting: (isOn) => this.#setPresenting(isOn),
      translate: isOwnPage ? () => this.#setTranslating(true) : undefined,
    };
    const translator =
      this.#lab && this.#isTranslating
        ? html`<carom-translator .lab=${this.#lab} @close=${() => this.#setTranslating(false)}></carom-translator>`
        : nothing;
    const content = this.#lab
      ? layout(this.#lab, shell)
      : placeholder(this.#failure, this.source, ambientLanguage(this));
    // The empty picture asks for room, where a host lays its children out by their content.
    return html`<svg class="strut" width="1400" height="0" aria-hidden="true"></svg>
      <div class="root ${this.fit} ${this.#lab?.focus.isPresenting ? "presenting" : ""} ${this.#isTranslating ? "translating" : ""}">${this.#swatches}${content}${translator}</div>`;
  }

  protected override updated(): void {
    // The gallery is long, and what is picked in it would open scrolled as far down.
    const isInGallery = this.#lab?.focus.isInGallery ?? false;
    if (this.#wasInGallery && !isInGallery && this.getBoundingClientRect().top < 0)
      this.scrollIntoView();
    this.#wasInGallery = isInGallery;
    const canvas = this.renderRoot.querySelector<HTMLCanvasElement>("canvas[tabindex]");
    if (!this.#lab || !canvas || this.#isMounted) return;
    this.#isMounted = true;
    mount(this.#lab, this, canvas, this.#swatches, this.#life.signal);
    if (this.fit === "window") watchRoom(this.#lab, this.#life.signal);
  }

  /**
   * At once if the lab is there and not building, so that `play()` is followed by `playing`. If no
   * lab could start, one is started on `otherwise`.
   */
  async #withLab(command: (lab: Lab) => unknown, otherwise?: Opening): Promise<void> {
    while (this.#opening || this.#lab?.building)
      await (this.#opening?.promise ?? this.#lab?.building);
    if (this.#lab) await command(this.#lab);
    else if (otherwise) await this.#start((shelf) => this.#open(shelf, otherwise));
    else throw this.#failure?.error;
  }

  /** Off the page, a `call` waits for the element to be added. Its caller waits only for a `check`. */
  async #orOffPage(call: Promise<void>, check?: () => void): Promise<void> {
    if (this.isConnected) return call;
    call.catch(() => {});
    await startWithStore();
    return this.isConnected || !this.#opening ? call : check?.();
  }

  /** Rejects, and shows why, if the engine does not start or `makeLab` fails. */
  async #start(makeLab: (shelf: Shelf) => Promise<Lab> | Lab): Promise<void> {
    const opening = this.#opening ?? new Pending();
    this.#opening = opening;
    this.#isStarting = true;
    this.#failure = undefined;
    let stage: Failure["stage"] = "engine";
    try {
      const store = await startWithStore();
      stage = "setup";
      this.#json = declaredJson(this);
      this.#adopt(await makeLab(await this.#shelfIn(store)));
    } catch (error) {
      this.#failure = { stage, error };
      this.#first.reject(error);
      throw error;
    } finally {
      this.#isStarting = false;
      this.#opening = undefined;
      opening.resolve();
      this.requestUpdate();
    }
    await this.updateComplete;
    this.#first.resolve();
    if (!this.isConnected) this.#stop();
  }

  async #shelfIn(store: Store): Promise<Shelf> {
    if (this.#bookmark) return this.#bookmark.shelf;
    await this.source.prepare?.(store);
    // Its place depends on its markup, which may still be on its way.
    if (document.readyState === "loading") await this.source.first().catch(() => {});
    this.#bookmark = new Bookmark(new Shelf(store, this.source.place));
    return this.#bookmark.shelf;
  }

  /** The lab as it was before the element was removed or the page reloaded, else a new one. */
  async #resume(shelf: Shelf): Promise<Lab> {
    const removed = this.#removed;
    if (!removed) {
      const last = shelf.get((this.source.lastWork?.() ?? this.#bookmark?.work) || "");
      if (!last) return this.#open(shelf, await this.source.first());
      // The source is read for its theme and the like. Its set-up, good or bad, is not needed.
      await this.source.first().catch(() => {});
      const lab = this.#prepare(new Lab(last, shelf), true);
      lab.audience.overruled = this.#bookmark?.overruled ?? [];
      return lab;
    }
    const { ownWork, audience } = removed.lab;
    const lab = this.#prepare(new Lab(shelf.get(ownWork.id) ?? ownWork, shelf), false);
    lab.audience.overruled = audience.overruled;
    lab.playback.pause();
    if (!removed.lab.playback.isAtOpening) void lab.playback.seek(removed.time);
    if (removed.wasPlaying) lab.playback.play();
    return lab;
  }

  #open(shelf: Shelf, { setup, isAuthor }: Opening): Lab {
    const { doc, mismatch } = openSetup(setup);
    const fresh = shelf.start(doc, isAuthor);
    const resumed = shelf.resumed(fresh);
    const lab = this.#prepare(new Lab(resumed ?? fresh, shelf), resumed !== undefined);
    if (resumed) tellOfEarlierWork(lab);
    else if (mismatch) lab.report(mismatch);
    // The address will no longer say so, and a reload must find it.
    if (isAuthor) lab.keep();
    return lab;
  }

  #prepare(lab: Lab, isResumed: boolean): Lab {
    try {
      takeTranslations((error) => reportRefusal(lab, "translator.refused", error));
      lab.audience.host = hostChoices(this);
    } catch (error) {
      lab.free();
      throw error;
    }
    lab.audience.ambientLanguage = ambientLanguage(this);
    this.#life = new AbortController();
    const { signal } = this.#life;
    this.#bookmark?.follow(lab, signal);
    warnOfLoss(lab, signal);
    applyOnLeaving(this, signal);
    this.source.started?.(lab, isResumed);
    lab.isLively = this.fit === "window" && !isMotionReduced();
    if (!this.#removed && !isResumed) lab.introduce();
    if (!this.#removed) this.#autoplay(lab);
    return lab;
  }

  #adopt(lab: Lab): void {
    const announce = (event: Event): unknown => this.dispatchEvent(event);
    const reach = { bubbles: true, composed: true };
    lab.events.on("change", () => this.requestUpdate());
    lab.events.on("document", () => announce(new Event("change", reach)));
    lab.events.on("collisions", (latest: readonly Collision[]) => {
      for (const detail of latest) announce(new CustomEvent("collision", { detail, ...reach }));
    });
    this.#lab = lab;
    this.#removed = this.#loadedOffPage = undefined;
  }

  /** Frees the worlds, and keeps what is needed to go on from here. */
  #stop(): void {
    const lab = this.#lab;
    if (!lab) return;
    this.#removed = { lab, time: this.time, wasPlaying: this.playing };
    this.#life.abort();
    this.#lab = undefined;
    this.#isMounted = false;
    this.#opening = new Pending();
    // The panels must be gone before the world that they read.
    this.requestUpdate();
    this.performUpdate();
    lab.free();
  }

  #followMarkup(): void {
    if (!(this.#lab || this.#removed || this.#failure)) return;
    this.#json = declaredJson(this);
    (async () => this.follow({ setup: declaredSetup(this) }))().catch((error) =>
      this.#report(error),
    );
  }

  /** For a refusal that no promise carries. */
  #report(error: unknown): void {
    this.#withLab((lab) => reportRefusal(lab, "lab.refused", error)).catch(() => {});
  }

  #autoplay(lab: Lab): void {
    if (this.hasAttribute("autoplay") && !isMotionReduced()) lab.playback.play();
  }

  /** Where full screen is refused, as on an iPhone or in a frame, it still fills the window. */
  #setPresenting(isOn: boolean): void {
    this.#lab?.setPresenting(isOn);
    const change = isOn
      ? this.requestFullscreen?.()
      : document.fullscreenElement && document.exitFullscreen();
    change?.catch(() => {});
    this.renderRoot.querySelector<HTMLElement>("canvas[tabindex]")?.focus();
  }

  async #setTranslating(isOn: boolean): Promise<void> {
    this.#isTranslating = isOn;
    this.requestUpdate();
    await this.updateComplete;
    if (isOn) await this.renderRoot.querySelector<Translator>("carom-translator")?.focusStart();
    else this.renderRoot.querySelector<HTMLElement>(".language select")?.focus();
  }

  #setHomework(): void {
    const lab = this.#lab as Lab;
    const setup = {
      ...(!lab.focus.isInGallery && handout(lab)),
      lang: lab.words.language,
    };
    location.assign(deskLink(setup, themeOf(this)));
  }
}

defineTag("carom-sim", CaromSim);
