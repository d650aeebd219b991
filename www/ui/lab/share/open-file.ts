import { isWorkFile, openWorkFile } from "../../../base/store/work-file.ts";
import { readSceneFile } from "../../../model/format/scene-file.ts";
import { setGallery } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { describeCause } from "../../../model/quantities/explain.ts";
import { openTable } from "../data/open-table.ts";

/** Whatever is neither JSON nor a web page is taken for a table of measurements. */
async function isTable(file: File): Promise<boolean> {
  return (
    !/\.(json|html?)$/i.test(file.name) &&
    !/^\s*(\{|<!doctype html)/i.test(await file.slice(0, 99).text())
  );
}

/** A scene, a file of work, or a table. Says how it went. A file that is refused leaves the scene as it was. */
export async function openFile(lab: Lab, file: File): Promise<void> {
  const { name } = file;
  const { focus } = lab;
  try {
    if (await isWorkFile(file)) {
      await lab.endPreview();
      const { count } = await openWorkFile(lab.shelf.store, file);
      setGallery(lab, true);
      focus.notify(lab.words.translate("work.merged", { name, count: `${count}` }));
      return;
    }
    if (await isTable(file)) return void (await openTable(lab, [file]));
    const setup = await readSceneFile(file);
    focus.set({ notice: undefined, isInGallery: false });
    await lab.load(setup, "user", (doc) => lab.shelf.fromFile(doc));
    lab.keep();
    if (!focus.notice) focus.notify(lab.words.translate("share.file.opened", { name }));
  } catch (error) {
    const cause = describeCause(error, lab.words.language);
    focus.notify(lab.words.translate("share.file.refused", { name, cause }), "error");
  }
}

/** `labAt` gives the lab that a drop is meant for. One whose Share tab is hidden takes none. */
export function acceptDroppedFiles(labAt: (event: Event) => Lab | undefined): void {
  const claim = (event: DragEvent): Lab | undefined => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return undefined;
    const lab = labAt(event);
    if (!lab?.shows("share")) return undefined;
    event.preventDefault();
    return lab;
  };
  document.addEventListener("dragover", claim);
  document.addEventListener("drop", async (event) => {
    const lab = claim(event);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!lab || !files[0]) return;
    if (files.length === 1) void openFile(lab, files[0]);
    // Tracker saves each body in a file of its own.
    else if ((await Promise.all(files.map(isTable))).every(Boolean)) void openTable(lab, files);
    else lab.focus.notify(lab.words.translate("share.file.several"), "error");
  });
}
