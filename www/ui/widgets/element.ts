// What the page's own elements are built on.

import { type CSSResultGroup, LitElement } from "lit";
import { property } from "lit/decorators/property.js";
import { inSlices } from "../../base/tasks/scheduler.ts";
import type { Translate } from "../../base/text/index.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { controlStyles } from "./control-styles.ts";

/** Numbers that change faster than this cannot be read, and cost layout time. */
const REFRESH_MS = 100;

/** Marks a field whose every change renders its element again. */
export const reactive = property({ attribute: false });

/**
 * A page may load the script twice, and a second definition would throw. As a decorator, this would
 * make the bundler turn each private field of the class into a WeakMap.
 */
export function defineTag(name: `carom-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** It has the shared look, and a subclass's `styles` add to those that it inherits. */
export class View extends LitElement {
  static override styles: CSSResultGroup = controlStyles;

  protected static override finalizeStyles(own: CSSResultGroup = []) {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass, which has its parent's so far.
    return LitElement.finalizeStyles([this.elementStyles, own]);
  }

  #life = new AbortController();
  /** Counts long tasks, so that a new one ends the last. */
  #task = 0;

  /** Aborts as this leaves the page. */
  protected get life(): AbortSignal {
    return this.#life.signal;
  }

  /** A listener that renders this again. */
  protected readonly refresh = (): void => this.requestUpdate();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#life.abort();
    this.#life = new AbortController();
  }

  /** A removed element's world is already freed. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Works in slices, after a `delay` in milliseconds. Gives nothing if another task has begun since. */
  protected inSlices<Result>(task: Generator<void, Result>, delay = 0) {
    const turn = ++this.#task;
    return inSlices(task, () => turn === this.#task, delay);
  }

  /** The first match, once what has just changed is on the page. */
  protected async rendered<Found extends HTMLElement>(selector: string): Promise<Found | null> {
    await this.updateComplete;
    return this.renderRoot.querySelector<Found>(selector);
  }
}

/** Renders again on every change of its lab, and ten times a second while time moves. */
export class LabElement extends View {
  @reactive accessor lab!: Lab;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected get say(): Translate {
    return this.lab.words.translate;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.events.on("change", this.refresh, this.life);
    this.lab.events.on("frame", () => this.onFrame(), this.life);
  }

  /** Override to render on every frame, or to ignore time. */
  protected onFrame(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.requestUpdate();
    }, REFRESH_MS);
  }
}

/** Reads the world itself, which during a long seek is not yet at the time on show. */
export class ReadingElement extends LabElement {
  protected override shouldUpdate(): boolean {
    if (!this.isConnected) return false;
    return !(this.lab.playback.isSeeking && this.hasUpdated && !this.lab.shown.isHidden);
  }
}
