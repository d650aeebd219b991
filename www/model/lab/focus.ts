import type { VectorInput } from "../../engine/types.ts";
import { type PanelName, tabOf } from "./panels.ts";

/** The parts of an impact's figure that a panel can light up. A number is a disc's own. */
export type ArrowName =
  | "normal"
  | "tangent"
  | "contactPoint"
  | "deflection"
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

type Switch = "isInGallery" | "isPresenting" | "hasSound" | "hasRoomForCharts";

/** What the user is attending to. None of it is work, so none of it is in the document. */
export class Focus {
  /** The panel last chosen, which may have been hidden since. */
  panel: PanelName = "lesson";
  /** The panels that have been open, the latest last. */
  visited: PanelName[] = [];
  isInGallery = false;
  isPresenting = false;
  hasSound = false;
  /** The window is large enough for charts under a track. */
  hasRoomForCharts = false;
  selection: Selection = {};
  highlighted: readonly ArrowName[] = [];
  /** A line under the figure, which screen readers announce. */
  notice: Notice | undefined;
  /** In the figure's own pixels, so that a saved figure can show what the screen does. */
  figureSize: VectorInput = [760, 570];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Where closing View or Share goes back to. */
  get lastTabPanel(): PanelName {
    return this.visited.findLast(tabOf) ?? "lesson";
  }

  openPanel(panel: PanelName): void {
    this.visited = [...this.visited.filter((name) => name !== this.panel), this.panel];
    this.panel = panel;
    this.isInGallery = false;
    if (this.notice?.kind === "info") this.notice = undefined;
    this.highlight();
  }

  set(changes: Partial<Pick<Focus, Switch | "notice">>): void {
    Object.assign(this, changes);
    this.#onChange();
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
