// What the first release left in this browser: a desk in localStorage, and in a tab that is still
// open, the lab's work in session storage.

import * as v from "valibot";
import { unpackJson } from "../../base/files/packing.ts";
import type { Store } from "../../base/store/store.ts";
import { pickLanguage } from "../../base/text/catalogues.ts";
import { readersLocales } from "../../base/text/numbers.ts";
import { anyObject, listOf, parse } from "../../base/text/schema.ts";
import { takeOverDesk } from "../../model/classroom/released-storage.ts";
import { openSetup } from "../../model/document/open.ts";
import { readSetup } from "../../model/format/schema.ts";
import { unrestricted } from "../../model/lab/restrictions.ts";
import { hasWorkDone } from "../../model/lab/scenes.ts";
import { Shelf } from "../../model/lab/shelf.ts";
import { idFor, ownSeries } from "../../model/lab/work.ts";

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
  const saved = parse(v.looseObject({ shelf: listOf(anyObject) }), await unpackJson(packed));
  for (const work of [...saved.shelf, saved]) takeOverWork(new Shelf(store), work);
  sessionStorage.removeItem(latest);
}

export async function takeOverReleased(store: Store): Promise<void> {
  const desk = async (): Promise<void> =>
    takeOverDesk(store, localStorage, pickLanguage(readersLocales()));
  // Storage may be refused. What is not taken over stays where it is.
  await Promise.allSettled([desk(), takeOverLab(store)]);
}
