import type { VectorInput } from "../api/types.ts";

/** After the lesson's own, each is there if the control of its name is. */
export const TOOL_TABS = [
  "edit",
  "view",
  "predict",
  "solution",
  "collisions",
  "charts",
  "share",
] as const;
export type TabName = "lesson" | (typeof TOOL_TABS)[number];

/** The parts of an impact's figure that a panel can light up. A number is a disc's own. */
export type ArrowName =
  | "normal"
  | "tangent"
  | "contactPoint"
  | "impulse"
  | "momentum"
  | `${"u" | "v"}${number}${"" | "n" | "t"}`;

export interface Selection {
  body?: number;
  wall?: number;
}

export interface Notice {
  text: string;
  kind: "info" | "error";
  /** A button beside it. */
  offer?: { label: string; accept(): void };
}

/** What the user is attending to. None of it is work, so none of it is in the document. */
export class Focus {
  /** The tab last chosen, which may have been hidden since. */
  tab: TabName = "lesson";
  selection: Selection = {};
  highlighted: readonly ArrowName[] = [];
  /** A line under the figure, which screen readers announce. */
  notice: Notice | undefined;
  /** In CSS pixels, so that a saved figure can show what the screen does. */
  figureSize: VectorInput = [760, 570];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  openTab(tab: TabName): void {
    this.tab = tab;
    this.highlight();
  }

  select(selection: Selection): void {
    this.selection = selection;
    this.#onChange();
  }

  /** With no names, clears the highlight. */
  highlight(...arrows: ArrowName[]): void {
    this.highlighted = arrows;
    this.#onChange();
  }

  notify(text: string, kind: Notice["kind"] = "info", offer?: Notice["offer"]): void {
    this.notice = { text, kind, offer };
    this.#onChange();
  }
}
