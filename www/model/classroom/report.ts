// What goes back to a student: their marks and the teacher's comment, and nothing of anyone else's.

import { fileName } from "../../base/files/download.ts";
import type { Cell, Sheet } from "../../base/files/sheet.ts";
import { zipInSteps } from "../../base/files/zip.ts";
import { translator } from "../../base/text/index.ts";
import { amongWords, type Language } from "../../base/text/languages.ts";
import { readersStyle } from "../../base/text/numbers.ts";
import type { Attempt } from "../activity/attempt.ts";
import type { Activity } from "../activity/format.ts";
import { columnsIn, givenPositions, givenTrials } from "../activity/instruments.ts";
import { promptOf } from "../activity/parts/index.ts";
import { TERM } from "../activity/roles.ts";
import { QuestionWords } from "../activity/wording.ts";
import { plainHeading } from "../quantities/headings.ts";
import { readingRows } from "./banks/markup.ts";
import { hasReadings } from "./banks/plan.ts";
import type { ClassMarks, Row } from "./class-marks.ts";
import { commentOn, type Markbook } from "./markbook.ts";
import { trialsOf, wordsAt } from "./marks-sheet.ts";
import type { MarkedColumn } from "./script.ts";

export interface Returning {
  assignment: Activity;
  book: Markbook;
  marks: ClassMarks;
  language: Language;
}

const withoutTerms = (text: string): string => text.replace(new RegExp(TERM, "g"), "$2");

/** The table that a step gives, under its headings. */
function givenRows(attempt: Attempt, index: number, say: QuestionWords): Cell[][] {
  const [version, seed] = [attempt.version(index), attempt.seedOf(index)];
  const { question } = version.template;
  if (!question.given) return hasReadings(question) ? readingRows(version, say) : [];
  const columns =
    question.given.of === "trials"
      ? columnsIn(givenTrials(version, seed), say)
      : givenPositions(version, seed, say);
  const rows = columns[0]?.values.map((_, row) => columns.map(({ values }) => values[row])) ?? [];
  return [columns.map(plainHeading), ...rows];
}

/** All that a student needs to work a question again: its text, and their own numbers. */
function questionAsPut(attempt: Attempt, index: number, language: Language): string {
  const version = attempt.version(index);
  const say = new QuestionWords(version.template, language);
  const { translate, numbers } = say.words;
  const text = (cell: Cell): string =>
    typeof cell === "number" ? amongWords(numbers.brief(cell), language) : `${cell ?? "–"}`;
  const rows = [...givenRows(attempt, index, say), ...trialsOf(attempt, index, language)];
  return [
    translate("homework.question", { number: `${index + 1}` }),
    withoutTerms(say.text(version)),
    ...say
      .otherGivens(version, true)
      .map(([title, equation]) => translate.labelled(title, amongWords(equation, language))),
    ...rows.map((cells) => cells.map(text).join(" | ")),
  ]
    .filter(Boolean)
    .join("\n");
}

/** With `isBrief` it has no questions or answers, and so fits in a link that starts a mail. */
export function reportOn(
  row: Row,
  { assignment, book, marks, language }: Returning,
  isBrief = false,
) {
  const [translate, numbers] = [translator(language), readersStyle(language)];
  const { script, name } = row;
  const { labelled } = translate;
  const share = (given: number | undefined, most: number): string =>
    `${given === undefined ? translate("class.notMarked") : numbers.brief(given)} / ${numbers.brief(most)}`;
  const part = (column: MarkedColumn): string => {
    const { place, verdict } = marks.entryOf(script, column);
    const given = marks.marksOf(script, column);
    const line = labelled(
      translate("marks.column", { label: column.label }),
      share(given, column.part.marks),
    );
    if (isBrief) return line;
    const { attempt } = script;
    const { question } = column;
    const opening = column.index === 0 ? `\n${questionAsPut(attempt, question, language)}\n` : "";
    const index =
      attempt.assignment.questions[question]?.parts.findIndex(({ id }) => id === column.part.id) ??
      -1;
    // The teacher has added this part since.
    if (index < 0) return `${opening}\n${line}`;
    const said = wordsAt({ attempt, question, index }, language);
    const isSlip = !/right|wrong|blank|written/.test(verdict) && given !== column.part.marks;
    const hasKey = place && said.key && assignment.questions[column.question]?.solution !== "never";
    const asked = withoutTerms(promptOf(said.part, said.words, said.version));
    return [
      `${opening}\n${line}`,
      asked,
      `${labelled(translate("marks.answer"), said.given ?? "–")}${isSlip ? ` (${translate(`slip.${verdict}`)})` : ""}`,
      hasKey && labelled(translate("marks.key"), `${said.key}`),
    ]
      .filter(Boolean)
      .join("\n");
  };
  const total = labelled(translate("marks.total"), share(marks.totalOf(script), marks.mostMarks));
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
