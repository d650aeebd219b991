import { html, type TemplateResult } from "lit";
import { csvFile, pastableText } from "../files/csv.ts";
import { download } from "../files/download.ts";
import type { Sheet } from "../files/sheet.ts";
import { xlsxFile } from "../files/xlsx.ts";
import type { Lab } from "../lab/lab.ts";

async function copy({ focus, words }: Lab, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    focus.notify(words.translate("collisions.copied"));
  } catch {
    focus.notify(words.translate("collisions.copyRefused"), "error");
  }
}

/** The three ways out for a table. `name` is that of the files. */
export function saveButtons(
  lab: Lab,
  name: string,
  sheet: () => Sheet,
  isEmpty = false,
): TemplateResult {
  const { translate } = lab.words;
  return html`<div class="row small">
    <button ?disabled=${isEmpty} @click=${() => download(`${name}.xlsx`, xlsxFile(sheet()))}>${translate("collisions.saveXlsx")}</button>
    <button ?disabled=${isEmpty} @click=${() => download(`${name}.csv`, csvFile(sheet()))}>${translate("collisions.save")}</button>
    <button ?disabled=${isEmpty} @click=${() => copy(lab, pastableText(sheet()))}>${translate("collisions.copy")}</button>
  </div>`;
}
