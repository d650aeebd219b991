// The panels beside the figure, and the four tabs that they are sorted into.
import { BODIES } from "../../base/tasks/limits.ts";
import type { Doc } from "../document/document.ts";
import type { ControlName } from "../format/names.ts";
import type { Shown } from "../shown/shown.ts";

export const TABS = {
  lesson: ["lesson"],
  measure: ["table", "crowd", "trials", "charts", "inside", "collisions", "tools", "data"],
  solve: ["solution", "predict", "backwards"],
  edit: ["edit"],
} as const;

/** These open from buttons of their own, in place of the tabs. */
const ASIDES = ["view", "share"] as const;

export type TabName = keyof typeof TABS;
export type PanelName = (typeof TABS)[TabName][number] | (typeof ASIDES)[number];

export const TAB_NAMES = Object.keys(TABS) as TabName[];

export function tabOf(panel: PanelName | undefined): TabName | undefined {
  return TAB_NAMES.find((tab) => TABS[tab].some((name) => name === panel));
}

/** Most panels are there if the control of their name is. */
export function panelsFor(
  controls: readonly ControlName[],
  shown: Shown,
  { lesson, worded }: Doc,
): PanelName[] {
  const shows = (name: ControlName): boolean => controls.includes(name);
  const isThere = (name: PanelName): boolean => {
    if (name === "lesson")
      return shows("sliders") || shows("results") || (shows("text") && lesson !== undefined);
    if (name === "backwards" && worded) return false;
    // Like a scene file, a table opens other work.
    if (name === "data") return shows("share");
    if (name === "crowd") return shows("charts") && shown.count > BODIES.named;
    return shows(name) || (name === "predict" && shown.asked !== undefined);
  };
  return [...Object.values(TABS).flat(), ...ASIDES].filter(isThere);
}
