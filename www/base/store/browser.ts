// Ties a store to the browser: its disks, its other tabs, and the moment at which the page closes.

import { download, fileName } from "../files/download.ts";
import { openLastingDisk, openTabDisk } from "./disk.ts";
import type { Item, Kind } from "./item.ts";
import { Store } from "./store.ts";
import { writeWorkFile } from "./work-file.ts";

/** A slider changes a scene on every frame. The first change is written at once, and then so often. */
const WRITE_MS = 200;
const NEARLY_FULL = 0.95;

function writeInTime(store: Store): void {
  let isResting = false;
  let isDue = false;
  const write = (): void => {
    isResting = isDue;
    if (!isDue) return;
    isDue = false;
    void store.flush();
    setTimeout(write, WRITE_MS);
  };
  store.events.on("due", () => {
    isDue = true;
    // A hidden page's timers may never run again.
    if (document.hidden) queueMicrotask(() => void store.flush());
    else if (!isResting) queueMicrotask(write);
    isResting ||= !document.hidden;
  });
  for (const leaving of ["beforeunload", "pagehide", "visibilitychange"])
    addEventListener(leaving, () => void store.flush());
}

function followOtherTabs(store: Store): void {
  const tabs = new BroadcastChannel("carom");
  const sync = (): void => void store.sync();
  tabs.addEventListener("message", sync);
  store.events.on("changedDisk", () => tabs.postMessage(null));
  // A tab that was frozen has missed its messages.
  for (const waking of ["focus", "pageshow", "visibilitychange"]) addEventListener(waking, sync);
}

/** The keys of the revisions that have gone into a file. */
const filed = new Set<string>();
let isReloading = false;

export async function saveWorkFile(
  store: Store,
  items: readonly Item[],
  title: string,
): Promise<void> {
  download(fileName(title, "json"), await writeWorkFile(store, items));
  for (const { key } of items) filed.add(key);
}

/** With no question asked, since the tab's own disk outlasts a reload. */
export function reloadPage(): void {
  isReloading = true;
  location.reload();
}

function askBeforeLosing(store: Store): void {
  const wouldBeLost = (item: Item): boolean => {
    const kind = store.kindOf(item.kind);
    if (!store.isAtRisk(item.id) || item.isBinned || filed.has(item.key) || kind?.isLocal)
      return false;
    return item.value === undefined || !kind?.isDelivered?.(item.value);
  };
  addEventListener("beforeunload", (event) => {
    if ((!isReloading || store.trouble) && store.all.some(wouldBeLost)) event.preventDefault();
  });
}

export async function openStore(kinds: readonly Kind<unknown>[]): Promise<Store> {
  const lasting = await openLastingDisk();
  const store = new Store(kinds, { lasting, tab: openTabDisk() });
  writeInTime(store);
  askBeforeLosing(store);
  if (lasting) followOtherTabs(store);
  await store.sync();
  return store;
}

/** `evictable`: the browser may clear it unasked, as Safari does after seven days with no visit. */
export type Outlook = "nearly-full" | "evictable" | "safe";

export async function outlook(): Promise<Outlook> {
  try {
    const { usage = 0, quota = Infinity } = (await navigator.storage.estimate?.()) ?? {};
    if (usage > NEARLY_FULL * quota) return "nearly-full";
    return (await navigator.storage.persisted()) ? "safe" : "evictable";
  } catch {
    // A page that came by plain http may not ask.
    return "evictable";
  }
}

/** Firefox puts this to the user, so it is asked only when they have chosen to keep something. */
export async function askToPersist(): Promise<void> {
  await navigator.storage?.persist?.().catch(() => {});
}
