// What the lab keeps in an entry of the browser's history.

import { unlessThrown } from "../../base/maths/failure.ts";
import { isReload } from "../../ui/classroom/history.ts";

export interface Entry {
  /** The id of some work in the store. */
  work: string;
  /** The print of the page's own set-up, which differs once an offline page has been replaced. */
  page: string;
}

const LATEST_KEY = "carom latest entry";

const asEntry = (state: Partial<Entry> | null): Entry | undefined =>
  typeof state?.work === "string" ? (state as Entry) : undefined;

export const presentEntry = (): Entry | undefined => asEntry(history.state);

/** Chrome forgets an entry's state if its address changes just as a reload begins. */
export function reloadedEntry(): Entry | undefined {
  const latest = () => asEntry(JSON.parse(sessionStorage.getItem(LATEST_KEY) ?? "null"));
  return presentEntry() ?? (isReload() ? unlessThrown(latest) : undefined);
}

/** The page has gone on to homework, so the next reload is not one of the lab. */
export function forgetEntry(): void {
  unlessThrown(() => sessionStorage.removeItem(LATEST_KEY));
}

export function setEntry(
  method: "pushState" | "replaceState",
  entry: Entry | undefined,
  fragment?: string,
): void {
  try {
    const address = fragment === undefined ? undefined : new URL(fragment, location.href);
    history[method](entry, "", address);
    sessionStorage.setItem(LATEST_KEY, JSON.stringify(entry ?? null));
  } catch {
    // A user may refuse storage, and a browser too many changes of address. The lab works without.
  }
}
