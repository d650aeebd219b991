// Where revisions lie: in IndexedDB for good, or in session storage for as long as the tab is open.
// Not in localStorage, which Moodle clears at each login.
import { type IDBPDatabase, openDB } from "idb";
import { unlessThrown } from "../maths/failure.ts";
import { keyOf, type Revision } from "./revision.ts";

export interface Disk {
  /** The keys of all that it holds, and the revisions among them that are not `known`. */
  read(known: ReadonlySet<string>): Promise<{ keys: string[]; revisions: Revision[] }>;
  /** All or nothing. It needs no reply to go ahead, so it also works as the page closes. */
  write(revision: Revision | undefined, dropped: readonly string[]): Promise<void>;
}

const TABLE = "revisions";
const TAB_PREFIX = "carom revision ";
/** Safari has been known never to answer, and the page must start all the same. */
const PATIENCE_MS = 4000;

function databaseDisk(database: IDBPDatabase): Disk {
  return {
    async read(known) {
      const { store } = database.transaction(TABLE);
      const keys = (await store.getAllKeys()) as string[];
      // One by one, so that each is a short task.
      const wanted = keys.filter((key) => !known.has(key)).map((key) => store.get(key));
      return { keys, revisions: await Promise.all(wanted) };
    },
    async write(revision, dropped) {
      const transaction = database.transaction(TABLE, "readwrite");
      const { store, done } = transaction;
      const requests: Promise<unknown>[] = dropped.map((key) => store.delete(key));
      if (revision) requests.push(store.put(revision, keyOf(revision)));
      transaction.commit();
      await Promise.all([done, ...requests]);
    },
  };
}

/** Undefined where the browser refuses it, as in a sandboxed frame. */
export async function openLastingDisk(): Promise<Disk | undefined> {
  try {
    const opening = openDB("carom", 1, { upgrade: (empty) => empty.createObjectStore(TABLE) });
    const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const database = await Promise.race([opening, late]);
    return database && databaseDisk(database);
  } catch {
    return undefined;
  }
}

/** The value follows on a line of its own, which saves writing a long JSON text as JSON again. */
function toText({ json, ...head }: Revision): string {
  return `${JSON.stringify(head)}\n${json}`;
}

function fromText(text: string): Revision {
  const end = text.indexOf("\n");
  return { ...JSON.parse(text.slice(0, end)), json: text.slice(end + 1) };
}

function sessionDisk(storage: Storage): Disk {
  return {
    async read(known) {
      const names = Object.keys(storage).filter((name) => name.startsWith(TAB_PREFIX));
      const keys = names.map((name) => name.slice(TAB_PREFIX.length));
      const revision = (key: string): Revision => fromText(storage.getItem(TAB_PREFIX + key) ?? "");
      return { keys, revisions: keys.filter((key) => !known.has(key)).map(revision) };
    },
    async write(revision, dropped) {
      // There may be no room for the old and the new together.
      const names = dropped.map((key) => TAB_PREFIX + key);
      const old = names.map((name) => [name, storage.getItem(name)] as const);
      for (const [name] of old) storage.removeItem(name);
      try {
        if (revision) storage.setItem(TAB_PREFIX + keyOf(revision), toText(revision));
      } catch (error) {
        for (const [name, text] of old) if (text !== null) storage.setItem(name, text);
        throw error;
      }
    },
  };
}

export const openTabDisk = (): Disk | undefined => unlessThrown(() => sessionDisk(sessionStorage));
