// Some or all of a store as one file, which merges into the store of another computer.

import * as v from "valibot";
import { inSlices, mapInSteps } from "../tasks/scheduler.ts";
import { Refusal } from "../text/refusal.ts";
import { anyObject, listOf, parse } from "../text/schema.ts";
import type { Item } from "./item.ts";
import { REVISION, type Revision } from "./revision.ts";
import type { Store } from "./store.ts";

const MOST_MEGABYTES = 256;
const MOST_ITEMS = 50_000;
/** The file says what it is within so many bytes of its start, or of its end if a tool has moved its keys. */
const HEADING_BYTES = 200;

/** It leaves out what belongs to this browser alone. */
export async function writeWorkFile(store: Store, items: readonly Item[]): Promise<Blob> {
  const portable = items.filter(({ kind }) => !store.kindOf(kind)?.isLocal);
  const line = (item: Item): string =>
    `${item === portable[0] ? "" : ","}\n${JSON.stringify(item.revision)}`;
  const lines = (await inSlices(mapInSteps(portable, line))) ?? [];
  return new Blob(['{"caromWork":1,"items":[', ...lines, "\n]}\n"], { type: "application/json" });
}

export async function isWorkFile(file: Blob): Promise<boolean> {
  const ends = new Blob([file.slice(0, HEADING_BYTES), file.slice(-HEADING_BYTES)]);
  return (await ends.text()).includes('"caromWork"');
}

export async function readWorkFile(file: Blob): Promise<readonly Revision[]> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal("share.file.tooLarge", { limit: `${MOST_MEGABYTES}` });
  const value: unknown = await new Response(file).json().catch(() => {
    throw new Refusal("work.file.damaged");
  });
  if (parse(anyObject, value, "the file").caromWork !== 1) throw new Refusal("share.link.newer");
  return parse(v.object({ items: listOf(REVISION, MOST_ITEMS) }), value).items;
}

/** Takes nothing away from the store. `count` is how many of the items were new to it, or newer. */
export async function openWorkFile(store: Store, file: Blob) {
  const revisions = await readWorkFile(file);
  const merge = (revision: Revision): boolean => {
    const isNews = store.takeIn(revision);
    void store.flush();
    return isNews;
  };
  const news = (await inSlices(mapInSteps(revisions, merge))) ?? [];
  return { ids: new Set(revisions.map(({ id }) => id)), count: news.filter(Boolean).length };
}
