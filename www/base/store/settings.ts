// Small things that the page remembers, which are no one's work: a language, an address, a place.
import { parse, recordOf, textUpTo } from "../text/schema.ts";
import type { Kind } from "./item.ts";
import type { Store } from "./store.ts";

export type Settings = Readonly<Record<string, string | undefined>>;

const LONGEST_SETTING = 4000;

export const SETTINGS: Kind<Settings> = {
  name: "settings",
  isLocal: true,
  read: (stored) => parse(recordOf(textUpTo(LONGEST_SETTING)), stored),
  merge: (later, earlier) => ({ value: { ...earlier, ...later }, isWhole: true }),
};

/** `place` names a lab in someone else's page. Without it, they are the reader's own. */
export function settingsIn(store: Store, place = ""): Settings {
  return store.get(SETTINGS, `settings ${place}`) ?? {};
}

export function remember(store: Store, changes: Settings, place = ""): void {
  const settings = settingsIn(store, place);
  if (Object.entries(changes).some(([name, value]) => settings[name] !== value))
    store.put(SETTINGS, `settings ${place}`, { ...settings, ...changes });
}
