import { unlessThrown } from "../../base/maths/failure.ts";

/** Adds to what a reload of this tab will find. It points at work, and never holds any. */
export function noteInHistory(changes: object, address?: string): void {
  // A frame made with `srcdoc` has no history of its own.
  unlessThrown(() => history.replaceState({ ...history.state, ...changes }, "", address));
}

/** Not a tab that the browser has brought back after it was closed, which someone else may be at. */
export function isReload(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload";
}
