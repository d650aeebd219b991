// The smallest Office Open XML workbook: one sheet, with its text inline. Its numbers have no format
// that could be misread.
import { escapeMarkup } from "../maths/text.ts";
import { atOnce } from "../tasks/scheduler.ts";
import type { Cell, Sheet } from "./sheet.ts";
import { zipInSteps } from "./zip.ts";

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = "http://schemas.openxmlformats.org";
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const NARROWEST_COLUMN = 12;

function relation(type: string, target: string): string {
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;
}

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
  "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
  "xl/workbook.xml": `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONS}"><sheets><sheet name="Carom" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
};

/** A, B, … Z, AA, AB, … */
function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

function cellXml(cell: Cell, place: string): string {
  if (cell === undefined) return "";
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  // Excel reads _x0041_ as the letter A, unless the underscore is itself written that way.
  const text = escapeMarkup(cell).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function* sheetXml(sheet: Sheet): Generator<string> {
  const widths = (sheet[0] ?? []).map((heading = "", column) => {
    const width = Math.max(NARROWEST_COLUMN, `${heading}`.length + 2);
    return `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`;
  });
  yield `${DECLARATION}<worksheet xmlns="${SPREADSHEET}"><cols>${widths.join("")}</cols><sheetData>`;
  for (const [row, cells] of sheet.entries()) {
    const xml = cells.map((cell, column) => cellXml(cell, `${columnName(column)}${row + 1}`));
    yield `<row r="${row + 1}">${xml.join("")}</row>`;
  }
  yield "</sheetData></worksheet>";
}

/** Yields after each row. */
export function* xlsxInSteps(sheet: Sheet): Generator<void, Blob> {
  const fixed = Object.entries(FIXED_PARTS).map(
    ([name, xml]) => [name, [DECLARATION, xml]] as const,
  );
  return yield* zipInSteps(
    [...fixed, ["xl/worksheets/sheet1.xml", sheetXml(sheet)]],
    `${TYPE}.sheet`,
  );
}

export const xlsxFile = (sheet: Sheet): Blob => atOnce(xlsxInSteps(sheet));
