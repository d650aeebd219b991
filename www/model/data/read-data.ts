// From files or pasted text to a table of measurements.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { type Block, readTable } from "../../base/files/read-table.ts";
import { xlsxText } from "../../base/files/read-xlsx.ts";
import { amended, indices, total } from "../../base/maths/lists.ts";
import { spanOf } from "../../base/maths/statistics.ts";
import { TABLE } from "../../base/tasks/limits.ts";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import { numberInCell } from "../../base/text/read-number.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Data, DataColumn } from "../format/setup.ts";
import { columnsOf, FRAMES } from "./columns.ts";
import { isHeading } from "./headings.ts";

const ROWS_OF_A_STRETCH = 250;
/** Digits past these are no measurement, and would only fill the store. */
const DIGITS = 13;

type Column = Omit<DataColumn, "values"> & { values: number[] };

const tooLarge = (): Refusal => new Refusal("share.file.tooLarge", { limit: `${TABLE.megabytes}` });

export async function textOf(file: Blob): Promise<string> {
  if (file.size > TABLE.megabytes * 2 ** 20) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (await file.slice(0, 4).text()) === "PK\x03\x04"
    ? xlsxText(bytes)
    : legacyHookDecode(bytes);
}

/** Half of the rows that are kept are spread evenly, and half go where there is motion. */
function* rowsToKeep(columns: readonly Column[], rows: number, most: number) {
  const stretches = indices(Math.ceil(rows / ROWS_OF_A_STRETCH));
  const motion = stretches.map(() => 0);
  for (const { values, role = "time" } of columns) {
    for (const at of role === "time" ? [] : stretches) {
      const own = values.slice(at * ROWS_OF_A_STRETCH, (at + 1) * ROWS_OF_A_STRETCH);
      motion[at] = (motion[at] ?? 0) + Math.max(0, spanOf(own.filter(Number.isFinite)));
    }
    yield;
  }
  const all = total(motion) || 1;
  return motion.flatMap((share, at) => {
    const quota = (most / 2) * (1 / stretches.length + share / all);
    const count = Math.min(Math.ceil(quota), ROWS_OF_A_STRETCH);
    return indices(count).map((row) => Math.floor((at + row / count) * ROWS_OF_A_STRETCH + 1e-6));
  });
}

/** Throws a `Refusal` if they hold no table of motion. Yields after every few rows. */
export function* readData(texts: readonly string[]): Generator<void, Data> {
  const [blocks, unread]: [Block[], string[]] = [[], []];
  for (const text of texts) {
    if (text.length > TABLE.megabytes * 2 ** 20) throw tooLarge();
    if (/\0.*\0|^\s*(<|%PDF)/s.test(text.slice(0, 1024))) throw new Refusal("data.notText");
    const table = yield* readTable(text, isHeading);
    blocks.push(...table.blocks.slice(0, TABLE.columns));
    unread.push(...table.unread.slice(0, 3).map((cell) => cell.slice(0, 30)));
  }
  const tooWide = new Refusal("data.tooManyColumns", { limit: TABLE.columns });
  if (total(blocks.map(({ columns }) => columns.length)) > TABLE.columns) throw tooWide;
  if (!blocks.some(({ columns }) => columns[0]?.[1] !== undefined))
    throw new Refusal("data.noTable");
  const found: Column[] = columnsOf(blocks);
  if (found.every(({ role }) => role === "time")) throw new Refusal("data.noMotion");
  yield;
  const rows = Math.max(...found.map(({ values }) => values.length));
  if (!found.some(({ role }) => role === "time"))
    found.unshift({ heading: "#", values: indices(rows), role: "time", unit: FRAMES });
  if (found.length > TABLE.columns) throw tooWide;
  const numbers = total(found.map(({ values }) => values.findLastIndex(Number.isFinite)));
  const most = Math.min(TABLE.rowsKept, (rows * TABLE.numbersKept) / numbers);
  const kept = rows > most ? yield* rowsToKeep(found, rows, most) : indices(rows);
  const columns = yield* mapInSteps(found, (column) => {
    const values = kept.map((row) => Number(column.values[row]?.toPrecision(DIGITS)));
    const known = values.slice(0, values.findLastIndex(Number.isFinite) + 1);
    return { ...column, values: known.map((value) => (Number.isNaN(value) ? null : value + 0)) };
  });
  const frequency = blocks[0]?.titles.find(([name]) => name === "FREQUENCY")?.[1] ?? "";
  return amended<Data>(
    { columns },
    {
      rows: rows > most ? rows : undefined,
      unread: unread[0] ? unread.slice(0, 3) : undefined,
      rate: Math.abs(numberInCell(frequency, ".")) || undefined,
    },
  );
}
