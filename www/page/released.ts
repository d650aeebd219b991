// What the first release left in this browser: a desk in localStorage, and in a tab that is still
// open, the lab's work in session storage.
import { openSetup } from "../document/open.ts";
import { unpackJson } from "../files/packing.ts";
import { takeOverDesk } from "../homework/released-storage.ts";
import { unrestricted } from "../lab/restrictions.ts";
import { hasWorkDone } from "../lab/scenes.ts";
import { Shelf } from "../lab/shelf.ts";
import { idFor, ownSeries } from "../lab/work.ts";
import { pickLanguage } from "../locales/index.ts";
import { readersLocales } from "../locales/numbers.ts";
import { readSetup } from "../setup/index.ts";
import { listOf, readObject } from "../setup/readers.ts";
import type { Store } from "../store/store.ts";

function takeOverWork(shelf: Shelf, saved: Record<string, unknown>): void {
  const { doc } = openSetup(readSetup(saved.setup));
  const { lesson, variant, step } = doc;
  const plain = lesson ? { lesson, variant, step, parameters: {} } : doc;
  const origin = unrestricted(openSetup(readSetup(saved.origin ?? plain)).doc);
  const { id } = shelf.start(origin);
  const isFree = lesson && !shelf.get(id);
  const work = { id: isFree ? id : idFor(ownSeries(""), doc), doc, origin };
  if (!lesson || hasWorkDone(work)) shelf.put(work);
}

async function takeOverLab(store: Store): Promise<void> {
  const latest = `carom ${sessionStorage.getItem("carom latest key")}`;
  const packed = sessionStorage.getItem(latest);
  if (!packed) return;
  const saved = readObject("lab", await unpackJson(packed));
  for (const work of [...listOf(readObject)("shelf", saved.shelf), saved])
    takeOverWork(new Shelf(store), work);
  sessionStorage.removeItem(latest);
}

export async function takeOverReleased(store: Store): Promise<void> {
  const desk = async (): Promise<void> =>
    takeOverDesk(store, localStorage, pickLanguage(readersLocales()));
  // Storage may be refused. What is not taken over stays where it is.
  await Promise.allSettled([desk(), takeOverLab(store)]);
}
