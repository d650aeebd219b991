import type { Session } from "../ui/session.ts";
import { describeCause } from "./refusal.ts";
import { readSceneFile } from "./scene-file.ts";

/** Says how it went. A file that is refused leaves the scene as it was. */
export async function openFile(session: Session, file: File): Promise<void> {
  const { name } = file;
  try {
    await session.load(await readSceneFile(file));
    session.notify(session.translate("share.file.opened", { name }));
  } catch (error) {
    const cause = describeCause(error, session.translate);
    session.notify(session.translate("share.file.refused", { name, cause }), "error");
  }
}

/** `sessionAt` gives the lab that a drop is meant for. One whose Share tab is hidden takes none. */
export function acceptDroppedFiles(sessionAt: (event: Event) => Session | undefined): void {
  const claim = (event: DragEvent): Session | undefined => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return undefined;
    const session = sessionAt(event);
    if (!session?.controls.includes("share")) return undefined;
    event.preventDefault();
    return session;
  };
  document.addEventListener("dragover", claim);
  document.addEventListener("drop", (event) => {
    const session = claim(event);
    const files = event.dataTransfer?.files ?? [];
    if (!session || !files[0]) return;
    if (files.length === 1) void openFile(session, files[0]);
    else session.notify(session.translate("share.file.several"), "error");
  });
}
