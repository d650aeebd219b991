// The first sheet of a workbook, as the text that copying it would give.

import { unzipRaw } from "unzipit";
import { MOST_BYTES, MOST_MEGABYTES, TABLE } from "../tasks/limits.ts";
import { breatheIfSpent } from "../tasks/scheduler.ts";
import { Refusal } from "../text/refusal.ts";

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">" };

/** The values in some XML. A tab or a line break in one would make another cell. */
const textIn = (xml: string): string =>
  [...xml.matchAll(/<[tv](?: [^<>]*)?>([^<]*)/g)]
    .map(([, text]) => text)
    .join("")
    .replace(/&(#?)(\w+);/g, (_, isCode, name) =>
      isCode ? String.fromCharCode(Number(`0${name}`)) : (ENTITIES[name] ?? ""),
    )
    .replace(/\s/g, " ");

export async function xlsxText(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const refuse = (): never => {
    throw new Refusal("data.notText");
  };
  const { entries } = await unzipRaw(bytes).catch(refuse);
  const part = async (name: string): Promise<string | undefined> => {
    const entry = entries.find((each) => each.name === `xl/${name}.xml`);
    if (entry && entry.size > MOST_BYTES)
      throw new Refusal("data.largeSheet", { limit: MOST_MEGABYTES });
    return entry?.text().catch(refuse);
  };
  const sheet = (await part("worksheets/sheet1")) ?? refuse();
  const shared = ((await part("sharedStrings")) ?? "").split("</si>");
  const lines: string[] = [];
  for (const row of sheet.split("</row>")) {
    const cells: string[] = [];
    for (const cell of row.split(/<c(?=[ >])/).slice(1)) {
      const letters = [...(/^[^>]* r="([A-Z]+)/.exec(cell)?.[1] ?? "")];
      const place = letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
      const [at, value] = [place ? place - 1 : cells.length, textIn(cell)];
      const text = /^[^>]* t="s"/.test(cell) ? textIn(shared[Number(value)] ?? "") : value;
      if (text || !place) cells[Math.min(at, TABLE.columns)] = text;
    }
    lines.push(cells.join("\t"));
    await breatheIfSpent();
  }
  return lines.join("\n");
}
