import { html, type TemplateResult } from "lit";
import { csvInSteps, pastableText } from "../../base/files/csv.ts";
import { download, fileName } from "../../base/files/download.ts";
import type { Sheet } from "../../base/files/sheet.ts";
import { xlsxInSteps } from "../../base/files/xlsx.ts";
import { inSlices } from "../../base/tasks/scheduler.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { copyText } from "./controls.ts";

/** A file that takes longer to write is announced. */
const PATIENCE_MS = 300;

async function copy({ focus, words }: Lab, text: string): Promise<void> {
  if (await copyText(text)) focus.notify(words.translate("collisions.copied"));
  else focus.notify(words.translate("collisions.copyRefused"), "error");
}

export async function saveSheet(title: string, format: "csv" | "xlsx", sheet: Sheet | undefined) {
  const file = sheet && (await inSlices((format === "csv" ? csvInSteps : xlsxInSteps)(sheet)));
  if (file) download(fileName(title, format), file);
}

async function save(
  { focus, words }: Lab,
  name: string,
  format: "csv" | "xlsx",
  sheet: Sheet | Promise<Sheet | undefined>,
): Promise<void> {
  const news = words.translate("collisions.saving");
  const timer = setTimeout(() => focus.notify(news), PATIENCE_MS);
  try {
    await saveSheet(`${words.title} ${name}`, format, await sheet);
  } finally {
    clearTimeout(timer);
    if (focus.notice?.text === news) focus.set({ notice: undefined });
  }
}

/** The three ways out for a table. A file is named by the title and `name`, and holds the `whole`. */
export function saveButtons(
  lab: Lab,
  name: string,
  sheet: () => Sheet,
  isEmpty = false,
  whole: () => Sheet | Promise<Sheet | undefined> = sheet,
): TemplateResult {
  const { translate } = lab.words;
  return html`<div class="row small">
    <button ?disabled=${isEmpty} @click=${() => lab.attempt(() => save(lab, name, "xlsx", whole()))}>${translate("collisions.saveXlsx")}</button>
    <button ?disabled=${isEmpty} @click=${() => lab.attempt(() => save(lab, name, "csv", whole()))}>${translate("collisions.save")}</button>
    <button ?disabled=${isEmpty} @click=${() => copy(lab, pastableText(sheet()))}>${translate("collisions.copy")}</button>
  </div>`;
}
