/// <reference lib="es2024.promise" />
import { html, LitElement, type TemplateResult } from "lit";
import { init } from "./api/index.ts";
import type { Collision } from "./api/types.ts";
import type { CaromSimElement } from "./element-types.ts";
import { translator } from "./locales/index.ts";
import { readSetup, type Setup } from "./setup/index.ts";
import {
  ambientLanguage,
  declaredJson,
  declaredSetup,
  presentationAttributes,
} from "./ui/attributes.ts";
import { controlStyles } from "./ui/control-styles.ts";
import { layout } from "./ui/layout.ts";
import { layoutStyles } from "./ui/layout-styles.ts";
import { mount } from "./ui/mount.ts";
import { define } from "./ui/panel.ts";
import type { Narrator } from "./ui/panels/narrator.ts";
import type { Session } from "./ui/session.ts";
import { Lab } from "./ui/state/lab.ts";
import { makePlan } from "./ui/state/plan.ts";
import { messageOf } from "./ui/state/work.ts";
import { createSwatches } from "./ui/swatches.ts";

/** The whole lab as one element. docs/embedding.md lists its attributes, methods and events. */
export class CaromSim
  extends LitElement
  implements Omit<CaromSimElement, "addEventListener" | "removeEventListener">
{
  static override styles = [controlStyles, layoutStyles];

  /** Declared only to be observed: `attributeChangedCallback` deals with them. */
  static override properties = Object.fromEntries(
    ["lesson", "scene", "controls", "overlays", "lang", "autoplay"].map((name) => [
      name,
      { noAccessor: true },
    ]),
  );

  readonly #first = Promise.withResolvers<void>();
  readonly ready = this.#first.promise;
  /** Settles once the element is in a document and has a lab. Calls made earlier wait here. */
  #opening = Promise.withResolvers<Lab>();
  #lab: Lab | undefined;
  #isStarting = false;
  /** What the element held when it was removed. */
  #kept: { setup: Setup; time?: number; playing?: boolean } | undefined;
  #json: string | undefined;
  #failure: string | undefined;
  #unmount: (() => void) | undefined;
  readonly #swatches = createSwatches();

  constructor() {
    super();
    // The element shows the failure itself, so nobody has to be waiting for these.
    for (const promise of [this.ready, this.#opening.promise]) promise.catch(() => {});
    // A parser that is still at work, or a script, may add the JSON after the element has started.
    new MutationObserver(() => declaredJson(this) !== this.#json && this.#openMarkup()).observe(
      this,
      {
        childList: true,
        subtree: true,
        characterData: true,
      },
    );
  }

  get session(): Session | undefined {
    return this.#lab;
  }

  get setup(): Setup | undefined {
    const setup = this.#lab?.setup ?? this.#kept?.setup;
    return setup && JSON.parse(JSON.stringify(setup));
  }

  set setup(setup: unknown) {
    this.load(setup).catch((error) => this.notify(messageOf(error), "error"));
  }

  get time(): number {
    return this.#lab?.run.time ?? this.#kept?.time ?? 0;
  }
  get playing(): boolean {
    return this.#lab?.playing ?? false;
  }

  async load(setup: unknown): Promise<void> {
    const checked = readSetup(setup);
    await this.#withLab(async (lab) => {
      await lab.load({ ...presentationAttributes(this), ...checked }, lab.runNumber > 1);
      this.#autoplay(lab);
    });
  }

  play(): void {
    void this.#withLab((lab) => lab.play()).catch(() => {});
  }
  pause(): void {
    void this.#withLab((lab) => lab.pause()).catch(() => {});
  }
  seek(time: number): Promise<void> {
    return this.#withLab((lab) => lab.seek(time));
  }

  /** Shows a line of plain text under the figure. */
  notify(message: string, kind: "info" | "error" = "info"): void {
    void this.#withLab((lab) => lab.notify(message, kind)).catch(() => {});
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before the element was defined hides the setter.
    if (Object.hasOwn(this, "setup")) {
      const { setup } = this;
      Reflect.deleteProperty(this, "setup");
      this.setup = setup;
    }
    if (!this.#lab && !this.#isStarting) void this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // Before the first start there is nothing to change: that reads them all.
    if (old === value || !(this.#lab || this.#kept)) return;
    this.#withLab((lab) => {
      if (name === "lesson" || name === "scene") this.#openMarkup();
      else if (name === "autoplay") this.#autoplay(lab);
      else lab.present({ [name]: undefined, ...presentationAttributes(this) });
    }).catch((error) => this.notify(messageOf(error), "error"));
  }

  protected override render(): TemplateResult {
    return html`<div class="root">${this.#swatches}${this.#lab ? layout(this.#lab, this.#toggleTheme) : this.#placeholder()}</div>`;
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector("canvas");
    if (this.#lab && canvas) this.#unmount ??= mount(this.#lab, this, canvas, this.#swatches);
  }

  #placeholder(): TemplateResult {
    const language = ambientLanguage(this);
    const translate = translator(language);
    if (this.#failure === undefined) {
      return html`<label class="message" lang=${language}>${translate("lab.loading")}<progress></progress></label>`;
    }
    return html`<div class="message" role="alert" lang=${language}>
      <p>${translate("lab.noEngine")}</p><p class="hint" lang="en">${this.#failure}</p>
    </div>`;
  }

  /** At once if the lab is there and not building, so that `play()` is followed by `playing`. */
  async #withLab(command: (lab: Lab) => unknown): Promise<void> {
    const lab = this.#lab ?? (await this.#opening.promise);
    if (lab.building) await lab.building;
    await (this.#lab === lab ? command(lab) : this.#withLab(command));
  }

  async #start(): Promise<void> {
    this.#isStarting = true;
    try {
      await init();
    } catch (error) {
      this.#failure = messageOf(error);
      this.requestUpdate();
      this.#first.reject(error);
      this.#opening.reject(error);
      return;
    }
    const lab = new Lab(makePlan({}));
    lab.ambientLanguage = ambientLanguage(this);
    const kept = this.#kept;
    this.#json = declaredJson(this);
    try {
      await lab.load(kept?.setup ?? declaredSetup(this), false);
      if (kept?.time !== undefined) void lab.seek(kept.time);
      if (kept?.playing) lab.play();
      if (!kept) this.#autoplay(lab);
    } catch (error) {
      await lab.load({}, false);
      lab.failed(error);
    }
    lab.subscribe("change", () => this.requestUpdate());
    lab.subscribe("setup", () =>
      this.dispatchEvent(new Event("change", { bubbles: true, composed: true })),
    );
    lab.onCollisions = (collisions, count) => this.#report(collisions, count);
    this.#lab = lab;
    this.#isStarting = false;
    this.requestUpdate();
    this.#opening.resolve(lab);
    await this.updateComplete;
    this.#first.resolve();
    if (!this.isConnected) this.#stop();
  }

  /** Frees the worlds, and keeps what is needed to go on from here. */
  #stop(): void {
    const lab = this.#lab;
    if (!lab) return;
    this.#kept = {
      setup: lab.plan.setup,
      time: lab.posed ? undefined : lab.run.time,
      playing: lab.playing,
    };
    this.#unmount?.();
    this.#lab = this.#unmount = undefined;
    this.#opening = Promise.withResolvers();
    // The panels must be gone before the world that they read.
    this.requestUpdate();
    this.performUpdate();
    lab.free();
  }

  #openMarkup(): void {
    const lab = this.#lab;
    this.#json = declaredJson(this);
    lab?.attempt(async () => {
      await lab.load(declaredSetup(this));
      this.#autoplay(lab);
    });
  }

  #autoplay(lab: Lab): void {
    if (this.hasAttribute("autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      lab.play();
  }

  #report(collisions: readonly Collision[], count: number): void {
    const last = collisions.at(-1);
    if (last) this.renderRoot.querySelector<Narrator>("carom-narrator")?.tell(last, count);
    for (const detail of collisions) {
      this.dispatchEvent(new CustomEvent("collision", { detail, bubbles: true, composed: true }));
    }
  }

  readonly #toggleTheme = (): void => {
    const theme = this.getAttribute("theme");
    const isDark =
      theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    this.setAttribute("theme", isDark ? "light" : "dark");
  };
}

define("carom-sim", CaromSim);
