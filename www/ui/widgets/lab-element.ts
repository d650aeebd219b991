import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import type { Lab } from "../../model/lab/lab.ts";
import { controlStyles } from "./control-styles.ts";

/** Numbers that change faster than this cannot be read, and cost layout time. */
const REFRESH_MS = 100;

/** Renders again on every change of its lab, and ten times a second while time moves. */
export class LabElement extends LitElement {
  static override properties: PropertyDeclarations = { lab: { attribute: false } };
  static override styles: CSSResultGroup = controlStyles;

  declare lab: Lab;
  #connection: AbortController | undefined;
  #refresh: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    this.listen(this.#connection.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    clearTimeout(this.#refresh);
    this.#refresh = undefined;
  }

  protected listen(signal: AbortSignal): void {
    this.lab.events.on("change", () => this.requestUpdate(), signal);
    this.lab.events.on("frame", () => this.onFrame(), signal);
  }

  /** A removed element's world is already freed. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Override to render on every frame, or to ignore time. */
  protected onFrame(): void {
    this.#refresh ??= setTimeout(() => {
      this.#refresh = undefined;
      this.requestUpdate();
    }, REFRESH_MS);
  }
}

/** Reads the world itself, which during a long seek is not yet at the time on show. */
export class ReadingElement extends LabElement {
  protected override shouldUpdate(): boolean {
    const { playback, shown } = this.lab;
    return super.shouldUpdate() && !(playback.isSeeking && this.hasUpdated && !shown.isHidden);
  }
}

/** A page may load the script twice, and a second definition would throw. */
export function define(name: `carom-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
