// The element as other people's code sees it. dist/carom-sim.d.ts is made from this file.
import type { Collision, Scene } from "../../engine/types.ts";
import type { Setup } from "../../model/format/setup.ts";

export interface CaromSimEventMap extends HTMLElementEventMap {
  /** The set-up has changed. While a slider moves, on every step. */
  change: Event;
  /** At most 100 in a frame. */
  collision: CustomEvent<Collision>;
}

/** `<carom-sim>`. Its methods may be called before it is ready. */
export interface CaromSimElement extends HTMLElement {
  /** Resolves once the first scene is loaded. Rejects if it is refused, or the engine cannot start. */
  readonly ready: Promise<void>;
  /** What a link would hold; `undefined` until ready. A bad one is reported in the element. */
  get setup(): Setup | undefined;
  set setup(setup: Setup | Scene);
  /** Seconds since the start of the run. */
  readonly time: number;
  readonly playing: boolean;
  /** Opens a set-up or a bare scene. If it rejects, nothing has changed. */
  load(setup: Setup | Scene): Promise<void>;
  play(): void;
  pause(): void;
  /** Resolves on arrival, which in a large scene takes some frames. */
  seek(time: number): Promise<void>;

  addEventListener<Type extends keyof CaromSimEventMap>(
    type: Type,
    listener: (this: CaromSimElement, event: CaromSimEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof CaromSimEventMap>(
    type: Type,
    listener: (this: CaromSimElement, event: CaromSimEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "carom-sim": CaromSimElement;
  }
}
