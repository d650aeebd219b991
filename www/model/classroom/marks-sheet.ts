import type { Cell, Sheet } from "../../base/files/sheet.ts";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import type { ClassMarks } from "./class-marks.ts";
import type { Part } from "./format.ts";
import { REMOVED } from "./identity.ts";
import { isDated } from "./released.ts";
import type { MarkedColumn, Place, Script } from "./script.ts";
import { QuestionWords } from "./wording.ts";

/** A student's answer and the right one, in words. */
export function wordsAt({ attempt, question, index }: Place, language: Language) {
  const version = attempt.version(question);
  const part = version.template.question.parts[index] as Part;
  const words = new QuestionWords(version.template, language);
  const response = attempt.response(question, index);
  const given =
    part.kind === "choice" && response === REMOVED
      ? translator(language)("marks.removedOption")
      : response === undefined
        ? undefined
        : words.response(part, version, response);
  return { words, part, version, response, given, key: words.answer(part, version) };
}

function detail(script: Script, column: MarkedColumn, language: Language): Cell[] {
  const place = script.entries.get(column.key)?.place;
  const width = column.part.kind === "written" ? 1 : 3;
  if (!place) return Array(width).fill(undefined);
  const { attempt, question, index } = place;
  const part = attempt.assignment.questions[question]?.parts[index];
  const [response, tries] = [
    attempt.response(question, index),
    attempt.answer(question, index)?.tries,
  ];
  if (part?.kind === "number")
    return [response, attempt.version(question).values[part.asks], tries].slice(0, width);
  const { given, key } = wordsAt(place, language);
  return [given, key, tries].slice(0, width);
}

/** The marks; then for each part the answer, the right one and the tries; then the time. Yields after each row. */
export function* marksSheet(marks: ClassMarks, language: Language): Generator<void, Sheet> {
  const translate = translator(language);
  const { columns } = marks;
  const heading = (label: string): string => translate("marks.column", { label });
  const detailHeadings = ({ label, part }: MarkedColumn): string[] =>
    (["marks.answer", "marks.key", "marks.tries"] as const)
      .slice(0, part.kind === "written" ? 1 : 3)
      .map((key) => `${heading(label)}: ${translate(key)}`);
  const rows: Cell[][] = [
    [
      translate("marks.student"),
      ...columns.map(({ label }) => heading(label)),
      translate("marks.total"),
      translate("marks.outOf"),
      ...columns.flatMap(detailHeadings),
      translate("marks.handedInAt"),
    ],
  ];
  for (const { name, script } of marks.rows) {
    rows.push([
      name,
      ...columns.map((column) => marks.marksOf(script, column)),
      marks.totalOf(script),
      marks.mostMarks,
      ...columns.flatMap((column) => detail(script, column, language)),
      isDated(script.sitting.handedInAt)
        ? new Date(script.sitting.handedInAt).toISOString()
        : undefined,
    ]);
    yield;
  }
  return rows;
}
