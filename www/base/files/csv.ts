// A spreadsheet reads text in the format of the computer that it is on, whatever the lab's language.
import { dsvFormat } from "d3-dsv";
import { mapInSteps } from "../tasks/scheduler.ts";
import { type NumberStyle, readersStyle } from "../text/numbers.ts";
import type { Cell, Sheet } from "./sheet.ts";

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";
/** A spreadsheet would run "=1+1", and some skip the spaces or signs before it. */
const COULD_BE_FORMULA = /^[^\p{L}\p{N}_]/u;
/** Such as "1/2" or "3-4-25". */
const COULD_BE_DATE = /^\d\d?[-/.:]\d\d?([-/.:]\d{1,4})?$/;

const isMisread = (cell: string): boolean =>
  COULD_BE_FORMULA.test(cell) || COULD_BE_DATE.test(cell);

/** For a file that a site imports, and would show the apostrophes of. No formula starts as HTML's &#45; does. */
export const isFormula = (cell: string): boolean =>
  COULD_BE_FORMULA.test(cell) && !/^&#\d+;/.test(cell);

function write(
  sheet: Sheet,
  style: NumberStyle,
  delimiter: string,
  needsGuard = isMisread,
): string {
  const text = (cell: Cell = ""): string => {
    if (typeof cell === "number") return style.forSpreadsheet(cell);
    // An apostrophe keeps a label text. An id must stay as it is, for a gradebook to match it.
    return needsGuard(cell) ? `'${cell}` : cell;
  };
  return `${dsvFormat(delimiter).formatRows(sheet.map((row) => row.map(text)))}\n`;
}

/** Where the decimal mark is a comma, spreadsheets expect semicolons. Yields after each row. */
export function* csvInSteps(
  sheet: Sheet,
  style = readersStyle(),
  needsGuard = isMisread,
): Generator<void, Blob> {
  const lines = yield* mapInSteps(sheet, (row) => write([row], style, style.separator, needsGuard));
  return new Blob([BYTE_ORDER_MARK + lines.join("")], { type: "text/csv;charset=utf-8" });
}

/** With tabs, which is what a spreadsheet splits pasted text at. */
export function pastableText(sheet: Sheet): string {
  return write(sheet, readersStyle(), "\t");
}
