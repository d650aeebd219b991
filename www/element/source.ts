import type { Lab } from "../lab/lab.ts";
import type { MessageKey } from "../locales/index.ts";
import type { Setup } from "../setup/index.ts";

/** Where an element's work comes from: its own markup, or on Carom's own page, the address. */
export interface Source {
  /** Names the element's place in this tab. It is the same after a reload. */
  readonly key: string;
  /** The message for a first set-up that is refused. */
  readonly refusal: MessageKey;
  /** A way on from such a refusal. */
  readonly startAfresh?: () => void;
  /** The set-up to open, unless there is work from before a reload. */
  first(): Promise<Setup>;
  /** Told of each lab that the element starts, and whether it holds work from before a reload. */
  started?(lab: Lab, isRecalled: boolean): void;
  /** Keeps the work somewhere besides storage, in steps. Returns whether a reload will find it there. */
  keep?(lab: Lab): Generator<void, boolean>;
}
