// The store as its owner sees it: a list of things with names, and what can be done to each.

import { amended } from "../../base/maths/lists.ts";
import type { Item } from "../../base/store/item.ts";
import type { Store } from "../../base/store/store.ts";
import type { Translate } from "../../base/text/index.ts";
import { newFolderId } from "../classroom/desk.ts";
import { FOLDERS, type Folder, newFolder } from "../classroom/folder.ts";
import { MARKBOOKS, markbookId } from "../classroom/markbook.ts";
import { UNREAD } from "../classroom/released-storage.ts";
import { HOMEWORK, type Homework } from "../classroom/session.ts";
import { LONGEST_TEXT } from "../format/names.ts";
import { hasWorkDone, SCENES, type Scene, titleOf } from "../lab/scenes.ts";
import { idFor, isOwnScene, ownSeries } from "../lab/work.ts";

export interface Thing {
  sort: "scene" | "assignment" | "homework" | "unread";
  item: Item;
  /** The item, and its marks if it has any. They are saved, binned and erased together. */
  items: Item[];
  title: string;
  /** What else tells it from another of that title. */
  detail: string;
}

/** A step of the course shows in the course's progress, until it is given a title or binned. */
function isListed({ id, isBinned }: Item, scene: Scene, place: string): boolean {
  const { doc } = scene;
  if (isBinned || doc.title || !doc.lesson || isOwnScene(id, place)) return true;
  return id !== idFor(place, doc) && hasWorkDone(scene);
}

function describe(store: Store, item: Item, translate: Translate): Omit<Thing, "item"> {
  const items = [item];
  if (item.value === undefined || item.kind === UNREAD.name) {
    const detail = translate("work.unread.hint");
    return { sort: "unread", items, title: translate("work.unread"), detail };
  }
  if (item.kind === SCENES.name) {
    const { doc } = item.value as Scene;
    const count = doc.trials?.length;
    const detail = count ? translate("work.trials", { count: `${count}` }) : "";
    return { sort: "scene", items, title: titleOf(doc, translate), detail };
  }
  const { assignment } = item.value as Folder | Homework;
  const title = assignment.title.trim() || translate("desk.untitled");
  if (item.kind === HOMEWORK.name)
    return { sort: "homework", items, title, detail: (item.value as Homework).student };
  const marks = store.item(markbookId(item.id));
  const count = store.get(MARKBOOKS, markbookId(item.id))?.codes.length;
  const detail = count ? translate("work.handIns", { count: `${count}` }) : "";
  return { sort: "assignment", items: marks ? [item, marks] : items, title, detail };
}

/** The latest first, and those in the bin too. Yields after each, since it has to be read. */
export function* thingsIn(
  store: Store,
  place: string,
  translate: Translate,
): Generator<void, Thing[]> {
  const things: Thing[] = [];
  for (const item of store.all.sort((a, b) => b.changedAt - a.changedAt)) {
    // Answers that end with the tab are not shown to whoever comes to it next.
    const isPassing = item.kind === HOMEWORK.name && !item.isKept;
    const isPartOfAnother =
      store.kindOf(item.kind)?.isLocal || (item.kind === MARKBOOKS.name && item.value);
    const scene = item.kind === SCENES.name ? (item.value as Scene | undefined) : undefined;
    if (!isPassing && !isPartOfAnother && (!scene || isListed(item, scene, place)))
      things.push({ item, ...describe(store, item, translate) });
    yield;
  }
  return things;
}

export function rename(store: Store, id: string, typed: string): void {
  const title = typed.trim().slice(0, LONGEST_TEXT);
  const [scene, folder] = [store.get(SCENES, id), store.get(FOLDERS, id)];
  if (scene)
    store.put(SCENES, id, { ...scene, doc: amended(scene.doc, { title: title || undefined }) });
  if (folder) store.put(FOLDERS, id, { ...folder, assignment: { ...folder.assignment, title } });
}

/** A copy of an assignment is a new one: it has no marks, and takes no hand-ins for the original. */
export function duplicate(store: Store, id: string, title: string, place: string): void {
  const [scene, folder] = [store.get(SCENES, id), store.get(FOLDERS, id)];
  const copy = scene ? idFor(ownSeries(place), scene.doc) : newFolderId();
  if (scene) store.put(SCENES, copy, scene);
  if (folder) store.put(FOLDERS, copy, newFolder(folder.assignment));
  rename(store, copy, title);
}

export function erase(store: Store, { items }: Thing): void {
  for (const { id } of items) store.erase(id);
}
