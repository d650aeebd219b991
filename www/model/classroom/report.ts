// What goes back to a student: their marks and the teacher's comment, and nothing of anyone else's.

import { fileName } from "../../base/files/download.ts";
import type { Sheet } from "../../base/files/sheet.ts";
import { zipInSteps } from "../../base/files/zip.ts";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { readersStyle } from "../../base/text/numbers.ts";
import type { Activity } from "../activity/format.ts";
import { promptOf } from "../activity/parts/index.ts";
import { TERM } from "../activity/roles.ts";
import type { ClassMarks, Row } from "./class-marks.ts";
import { commentOn, type Markbook } from "./markbook.ts";
import { wordsAt } from "./marks-sheet.ts";
import type { MarkedColumn } from "./script.ts";

export interface Returning {
  assignment: Activity;
  book: Markbook;
  marks: ClassMarks;
  language: Language;
}

/** With `isBrief` it has no questions or answers, and so fits in a link that starts a mail. */
export function reportOn(
  row: Row,
  { assignment, book, marks, language }: Returning,
  isBrief = false,
) {
  const [translate, numbers] = [translator(language), readersStyle(language)];
  const { script, name } = row;
  const share = (given: number | undefined, most: number): string =>
    `${given === undefined ? translate("class.notMarked") : numbers.brief(given)} / ${numbers.brief(most)}`;
  const part = (column: MarkedColumn): string => {
    const { place, verdict } = marks.entryOf(script, column);
    const given = marks.marksOf(script, column);
    const line = `${translate("marks.column", { label: column.label })}: ${share(given, column.part.marks)}`;
    if (!place || isBrief) return line;
    const said = wordsAt(place, language);
    const isSlip = !/right|wrong|blank|written/.test(verdict) && given !== column.part.marks;
    const hasKey = said.key && assignment.questions[column.question]?.solution !== "never";
    const asked = promptOf(said.part, said.words, said.version).replace(
      new RegExp(TERM, "g"),
      "$2",
    );
    return [
      `\n${line}`,
      asked,
      `${translate("marks.answer")}: ${said.given ?? "–"}${isSlip ? ` (${translate(`slip.${verdict}`)})` : ""}`,
      hasKey && `${translate("marks.key")}: ${said.key}`,
    ]
      .filter(Boolean)
      .join("\n");
  };
  const total = `${translate("marks.total")}: ${share(marks.totalOf(script), marks.mostMarks)}`;
  const blocks = [
    `${assignment.title}\n${name}\n${total}`,
    commentOn(row, book),
    marks.columns.map(part).join("\n"),
  ];
  return `${blocks.flatMap((block) => block.trim() || []).join("\n\n")}\n`;
}

/** A zip with a text file for each student. Yields after each. */
export function reportsZip(returning: Returning): Generator<void, Blob> {
  function* files(): Generator<[string, string[]]> {
    const taken = new Set<string>();
    for (const row of returning.marks.rows) {
      const stem = fileName(row.name, "").slice(0, -1);
      let name = stem;
      for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}`;
      taken.add(name);
      // The mark tells a phone or Windows that it is UTF-8.
      yield [`${name}.txt`, [`\ufeff${reportOn(row, returning)}`]];
    }
  }
  return zipInSteps(files());
}

/** The sheet of marks, with a last column if there are any comments. */
export function withComments(sheet: Sheet, { book, marks, language }: Returning): Sheet {
  const comments = marks.rows.map((row) => commentOn(row, book));
  const column = [translator(language)("class.comment"), ...comments];
  return comments.some(Boolean) ? sheet.map((cells, at) => [...cells, column[at]]) : sheet;
}
