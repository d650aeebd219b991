import { html, LitElement, type TemplateResult } from "lit";
import type { Collision, PresentWall } from "../api/types.ts";
import { openSetup } from "../document/open.ts";
import type { CaromSimElement } from "../element-types.ts";
import { deskLink } from "../homework/links.ts";
import type { HostChoices } from "../lab/audience.ts";
import { Lab } from "../lab/lab.ts";
import { reopenLab, saveLab } from "../lab/saved.ts";
import { fingerprint } from "../maths/text.ts";
import { readSetup, type Setup } from "../setup/index.ts";
import { describeCause } from "../shown/explain.ts";
import { createSwatches } from "../theme/swatches.ts";
import { controlStyles } from "../widgets/control-styles.ts";
import { define } from "../widgets/lab-element.ts";
import { Autosave, recall } from "./autosave.ts";
import { layout } from "./layout.ts";
import { layoutStyles } from "./layout-styles.ts";
import {
  ambientLanguage,
  declaredJson,
  declaredSetup,
  hostChoices,
  markupSource,
  themeOf,
  toggleTheme,
} from "./markup.ts";
import { mount, watchRoom } from "./mount.ts";
import { type Failure, placeholder } from "./placeholder.ts";
import type { Source } from "./source.ts";
import { startEngine } from "./startup.ts";

const isMotionReduced = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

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
  static override styles = [controlStyles, ...layoutStyles];

  /** Declared only to be observed: `attributeChangedCallback` deals with them. */
  static override properties = Object.fromEntries(
    ["lesson", "scene", "controls", "overlays", "lang", "autoplay"].map((name) => [
      name,
      { noAccessor: true },
    ]),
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
  #autosave: Autosave | undefined;
  #isMounted = false;
  /** The lab is from before a reload, and no script has loaded anything since. */
  #isRecalled = false;
  /** What the element held when it was removed. The lab's worlds are freed; its work is there. */
  #removed: { lab: Lab; time: number; wasPlaying: boolean } | undefined;
  #json: string | undefined;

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

  get setup(): Setup<PresentWall> | undefined {
    const lab = this.#lab ?? this.#removed?.lab;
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
    const mark = fingerprint(JSON.stringify(checked));
    await this.#withLab(
      async (lab) => {
        // A host that starts by loading a set-up does so again after a reload, over the work on it.
        const isRepeat = this.#isRecalled && lab.scriptsSetup === mark;
        this.#isRecalled = false;
        if (!isRepeat) await lab.load(checked, "program");
        lab.scriptsSetup = mark;
        this.#autoplay(lab);
      },
      () => this.#start(async () => this.#open(checked)),
    );
  }

  play(): void {
    this.#withLab((lab) => lab.playback.play()).catch(() => {});
  }

  pause(): void {
    this.#withLab((lab) => lab.playback.pause()).catch(() => {});
  }

  seek(time: number): Promise<void> {
    return this.#withLab((lab) => lab.playback.seek(time));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before the element was defined hides the setter.
    if (Object.hasOwn(this, "setup")) {
      const { setup } = this;
      Reflect.deleteProperty(this, "setup");
      this.setup = setup;
    }
    if (!this.#lab && !this.#isStarting) this.#start(() => this.#resume()).catch(() => {});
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
    const content = this.#lab
      ? layout(this.#lab, {
          isOwnPage: this.fit === "window",
          setHomework: () => this.#setHomework(),
          toggleTheme: () => this.#toggleTheme(),
          setPresenting: (isOn) => this.#setPresenting(isOn),
        })
      : placeholder(this.#failure, this.source, ambientLanguage(this));
    // The empty picture asks for room, where a host lays its children out by their content.
    return html`<svg class="strut" width="1400" height="0" aria-hidden="true"></svg>
      <div class="root ${this.fit} ${this.#lab?.focus.isPresenting ? "presenting" : ""}">${this.#swatches}${content}</div>`;
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector<HTMLCanvasElement>("canvas[tabindex]");
    if (!this.#lab || !canvas || this.#isMounted) return;
    this.#isMounted = true;
    mount(this.#lab, this, canvas, this.#swatches, this.#life.signal);
    if (this.fit === "window") watchRoom(this.#lab, this.#life.signal);
  }

  /** At once if the lab is there and not building, so that `play()` is followed by `playing`. */
  async #withLab(command: (lab: Lab) => unknown, otherwise?: () => Promise<void>): Promise<void> {
    while (this.#opening || this.#lab?.building)
      await (this.#opening?.promise ?? this.#lab?.building);
    if (this.#lab) await command(this.#lab);
    else if (otherwise) await otherwise();
    else throw this.#failure?.error;
  }

  /** Rejects, and shows why, if the engine does not start or `makeLab` fails. */
  async #start(makeLab: () => Promise<Lab>): Promise<void> {
    const opening = this.#opening ?? new Pending();
    this.#opening = opening;
    this.#isStarting = true;
    this.#failure = undefined;
    let stage: Failure["stage"] = "engine";
    try {
      await startEngine();
      stage = "setup";
      this.#json = declaredJson(this);
      this.#adopt(await makeLab());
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

  /** The lab as it was before the element was removed or the page reloaded, else a new one. */
  async #resume(): Promise<Lab> {
    const removed = this.#removed;
    if (!removed) {
      const recalled = await recall(this.source);
      if (!recalled) return this.#open(await this.source.first());
      // The source is read for its theme and the like. Its set-up, good or bad, is not needed.
      await this.source.first().catch(() => {});
      return this.#prepare(recalled, true);
    }
    const lab = this.#prepare(reopenLab(saveLab(removed.lab)), false);
    lab.playback.pause();
    if (!removed.lab.playback.isAtOpening) void lab.playback.seek(removed.time);
    if (removed.wasPlaying) lab.playback.play();
    return lab;
  }

  #open(setup: Setup): Lab {
    const { doc, mismatch } = openSetup(setup);
    const lab = this.#prepare(new Lab({ doc, origin: doc }), false);
    if (mismatch) lab.report(mismatch);
    return lab;
  }

  #prepare(lab: Lab, isRecalled: boolean): Lab {
    try {
      lab.audience.host = hostChoices(this);
    } catch (error) {
      lab.free();
      throw error;
    }
    lab.audience.ambientLanguage = ambientLanguage(this);
    this.#isRecalled = isRecalled;
    this.#life = new AbortController();
    this.#autosave = new Autosave(lab, this.source, this.#life.signal);
    this.source.started?.(lab, isRecalled);
    lab.isLively = this.fit === "window" && !isMotionReduced();
    if (!this.#removed && !isRecalled) lab.introduce();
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
    this.#removed = undefined;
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
    (async () => this.load(declaredSetup(this)))().catch((error) => this.#report(error));
  }

  /** For a refusal that no promise carries. */
  #report(error: unknown): void {
    const show = ({ focus, words }: Lab): void =>
      focus.notify(
        words.translate("lab.refused", { cause: describeCause(error, words.language) }),
        "error",
      );
    this.#withLab(show).catch(() => {});
  }

  #autoplay(lab: Lab): void {
    if (this.hasAttribute("autoplay") && !isMotionReduced()) lab.playback.play();
  }

  /** Where full screen is refused, as on an iPhone or in a frame, it still fills the window. */
  #setPresenting(isOn: boolean): void {
    this.#lab?.focus.set({ isPresenting: isOn, notice: undefined });
    const change = isOn
      ? this.requestFullscreen?.()
      : document.fullscreenElement && document.exitFullscreen();
    change?.catch(() => {});
    this.renderRoot.querySelector<HTMLElement>("canvas[tabindex]")?.focus();
  }

  #setHomework(): void {
    const { doc, focus, words } = this.#lab as Lab;
    const setup = { ...(!focus.isInGallery && doc), lang: words.language };
    location.assign(deskLink(setup, themeOf(this)));
  }

  #toggleTheme(): void {
    toggleTheme(this);
    this.#autosave?.schedule();
  }
}

define("carom-sim", CaromSim);
