import type { Store } from "../../base/store/store.ts";
import type { MessageKey } from "../../base/text/index.ts";
import type { Setup } from "../../model/format/setup.ts";
import type { Lab } from "../../model/lab/lab.ts";

export interface Opening {
  setup: Setup;
  /** The set-up's restrictions are for others. */
  isAuthor?: boolean;
}

/** Where an element's first scene comes from: its own markup, or on Carom's own page, the address. */
export interface Source {
  /** Names a lab in someone else's page, the same on each visit. Empty on Carom's own page. */
  readonly place: string;
  /** The message for a first set-up that is refused. */
  readonly refusal: MessageKey;
  /** A way on from such a refusal. */
  readonly startAfresh?: () => void;
  first(): Promise<Opening>;
  /** The id of the work that a reload goes on with. Default: that of the place's bookmark. */
  lastWork?(): string | undefined;
  /** Awaited before the first lab starts. */
  prepare?(store: Store): Promise<void>;
  /** Told of each lab that the element starts, and whether it holds work that was stored. */
  started?(lab: Lab, isResumed: boolean): void;
}
