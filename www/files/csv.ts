// A spreadsheet reads text in the format of the computer that it is on, whatever the lab's language.
import { dsvFormat } from "d3-dsv";
import { type NumberStyle, readersStyle } from "../locales/numbers.ts";
import type { Cell, Sheet } from "./sheet.ts";

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

function write(sheet: Sheet, style: NumberStyle, delimiter: string): string {
  const text = (cell: Cell = ""): string => {
    if (typeof cell === "number") return style.forSpreadsheet(cell);
    // A spreadsheet would run "=1+1" and read "1/2" as a date; an apostrophe keeps a label text.
    // An id of plain digits must stay as it is, for a gradebook to match it.
    return /^(\p{L}|$|[1-9]\d{0,14}$)/u.test(cell) ? cell : `'${cell}`;
  };
  return `${dsvFormat(delimiter).formatRows(sheet.map((row) => row.map(text)))}\n`;
}

/** Where the decimal mark is a comma, spreadsheets expect semicolons between the cells. */
export function csvFile(sheet: Sheet, style = readersStyle()): Blob {
  const type = "text/csv;charset=utf-8";
  return new Blob([BYTE_ORDER_MARK, write(sheet, style, style.separator)], { type });
}

/** With tabs, which is what a spreadsheet splits pasted text at. */
export function pastableText(sheet: Sheet): string {
  return write(sheet, readersStyle(), "\t");
}
