import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclarations,
  type TemplateResult,
} from "lit";
import type { ControlName } from "../setup/names.ts";
import { controlStyles } from "./control-styles.ts";
import type { Session } from "./session.ts";

/** Numbers that change faster than this cannot be read, and cost layout time. */
const REFRESH_MS = 100;

/** A tab beside the figure, titled by the message `control.<name>`. It exists only while open. */
export interface Panel {
  name: ControlName;
  render(session: Session): TemplateResult;
}

/** A lesson's own measurement, shown under its sliders. */
export type Instrument = (session: Session) => TemplateResult;

/** Renders again on every change of its session, and ten times a second while time moves. */
export class SessionElement<Kind extends Session = Session> extends LitElement {
  static override properties: PropertyDeclarations = { session: { attribute: false } };
  static override styles: CSSResultGroup = controlStyles;

  declare session: Kind;
  #subscriptions: (() => void)[] = [];
  #refresh: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#subscriptions = [
      this.session.subscribe("change", () => this.requestUpdate()),
      this.session.subscribe("frame", () => this.onFrame()),
    ];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    clearTimeout(this.#refresh);
    this.#refresh = undefined;
  }

  /** A removed element's world is already freed. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Override to sample every frame, or to ignore time. */
  protected onFrame(): void {
    this.#refresh ??= setTimeout(() => {
      this.#refresh = undefined;
      this.requestUpdate();
    }, REFRESH_MS);
  }
}

/** A page may load the script twice, and a second definition would throw. */
export function define(name: `carom-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
