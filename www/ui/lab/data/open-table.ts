// The ways in for a table of measurements: files, and the clipboard.

import { Refusal } from "../../../base/text/refusal.ts";
import { textOf } from "../../../model/data/read-data.ts";
import { MOST_TRACKS } from "../../../model/format/names.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { openTexts } from "../../../model/lab/measurements.ts";
import { describeCause } from "../../../model/quantities/explain.ts";

/** Resolves to whether it opened. If not, it says why under the figure, and nothing has changed. */
export async function openTable(lab: Lab, source: string | readonly File[]): Promise<boolean> {
  const { focus, words } = lab;
  const isText = typeof source === "string";
  const name = isText ? words.translate("data.pasted") : source.map((file) => file.name).join(", ");
  focus.notify(words.translate("data.reading", { name }));
  try {
    if (!isText && source.length > MOST_TRACKS)
      throw new Refusal("data.tooManyFiles", { limit: MOST_TRACKS });
    await openTexts(lab, isText ? [source] : await Promise.all(source.map(textOf)), name);
    focus.set({ notice: undefined });
    return true;
  } catch (error) {
    focus.notify(
      words.translate("share.file.refused", { name, cause: describeCause(error, words.language) }),
      "error",
    );
    return false;
  }
}

/** Takes several lines of numbers that are pasted anywhere but into a box. */
export function acceptPastedTables(labAt: (event: Event) => Lab | undefined): void {
  document.addEventListener("paste", (event) => {
    const [lab, [target]] = [labAt(event), event.composedPath()];
    const text = event.clipboardData?.getData("text") ?? "";
    const isInBox = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isTable = text.slice(0, 9999).split(/\d\s*\n/).length > 4;
    if (lab?.shows("share") && !isInBox && isTable && !event.defaultPrevented)
      void openTable(lab, text);
  });
}
