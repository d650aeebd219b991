import { readSceneFile } from "../files/scene-file.ts";
import type { Lab } from "../lab/lab.ts";
import { describeCause } from "../shown/explain.ts";

/** Says how it went. A file that is refused leaves the scene as it was. */
export async function openFile(lab: Lab, file: File): Promise<void> {
  const { name } = file;
  const { focus, audience } = lab;
  try {
    const setup = await readSceneFile(file);
    focus.notice = undefined;
    await lab.load(setup, "user");
    // Whoever has the file can edit it, so its `controls` must not lock them out.
    audience.isAuthor = true;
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
  document.addEventListener("drop", (event) => {
    const lab = claim(event);
    const files = event.dataTransfer?.files ?? [];
    if (!lab || !files[0]) return;
    if (files.length === 1) void openFile(lab, files[0]);
    else lab.focus.notify(lab.words.translate("share.file.several"), "error");
  });
}
