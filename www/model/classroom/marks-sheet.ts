import type { Cell, Sheet } from "../../base/files/sheet.ts";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import { translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import type { Attempt } from "../activity/attempt.ts";
import { isNumber, type Part } from "../activity/format.ts";
import { columnsIn } from "../activity/instruments.ts";
import { lettersOf } from "../activity/marking/letters.ts";
import { isWritten, keyOf, kindOf } from "../activity/parts/index.ts";
import { QuestionWords } from "../activity/wording.ts";
import { plainHeading } from "../quantities/headings.ts";
import type { ClassMarks } from "./class-marks.ts";
import { isDated } from "./released.ts";
import type { MarkedColumn, Place, Script } from "./script.ts";

/** A student's answer and the right one, in words. */
export function wordsAt({ attempt, question, index }: Place, language: Language) {
  const version = attempt.version(question);
  const part = version.template.question.parts[index] as Part;
  const words = new QuestionWords(version.template, language);
  const response = attempt.response(question, index);
  const given =
    response === undefined ? undefined : kindOf(part).said(part, response, words, version);
  return { words, part, version, response, given, key: keyOf(part, words, version, response) };
}

function detail(script: Script, column: MarkedColumn, language: Language): Cell[] {
  const place = script.entries.get(column.key)?.place;
  const width = isWritten(column.part) ? 1 : 3;
  if (!place) return Array(width).fill(undefined);
  const { tries } = place.attempt.answer(place.question, place.index) ?? {};
  const { part, version, response, given, key } = wordsAt(place, language);
  const answers =
    isNumber(part) && !lettersOf(version.template, part.asks)[0]
      ? [response, version.values[part.asks]]
      : [given, key];
  return [...answers, tries].slice(0, width);
}

/** The marks; then for each part the answer, the right one and the tries; then the time. Yields after each row. */
export function* marksSheet(marks: ClassMarks, language: Language): Generator<void, Sheet> {
  const translate = translator(language);
  const { columns } = marks;
  const heading = (label: string): string => translate("marks.column", { label });
  const detailHeadings = ({ label, part }: MarkedColumn): string[] =>
    (["marks.answer", "marks.key", "marks.tries"] as const)
      .slice(0, isWritten(part) ? 1 : 3)
      .map((key) => translate.labelled(heading(label), translate(key)));
  const headings = [
    translate("marks.student"),
    ...columns.map(({ label }) => heading(label)),
    translate("marks.total"),
    translate("marks.outOf"),
    ...columns.flatMap(detailHeadings),
    translate("marks.handedInAt"),
    ...(marks.isPractice ? [translate("marks.finished")] : []),
  ];
  const rows = yield* mapInSteps(marks.rows, ({ name, script }) => {
    const { handedInAt } = script.sitting;
    return [
      name,
      ...columns.map((column) => marks.marksOf(script, column)),
      marks.totalOf(script),
      marks.mostMarks,
      ...columns.flatMap((column) => detail(script, column, language)),
      isDated(handedInAt) ? new Date(handedInAt).toISOString() : undefined,
      ...(marks.isPractice ? [script.finished.join(" ")] : []),
    ];
  });
  return [headings, ...rows];
}

/** A student's trials in one step, under their headings. Empty if there are none. */
export function trialsOf(attempt: Attempt, index: number, language: Language): Cell[][] {
  const trials = attempt.trials(index);
  const columns = columnsIn(trials, new QuestionWords(attempt.template(index), language));
  const rows = trials.map((_, row) => columns.map(({ values }) => values[row]));
  return trials[0] ? [columns.map(plainHeading), ...rows] : [];
}

/** Every trial of the class, a row each. Yields after each student. */
export function* trialsSheet({ rows }: ClassMarks, language: Language): Generator<void, Sheet> {
  const translate = translator(language);
  const found: Map<Cell, Cell>[] = [];
  for (const { name, script } of rows) {
    for (const index of script.attempt.assignment.questions.keys()) {
      const [headings = [], ...trials] = trialsOf(script.attempt, index, language);
      const keys = [translate("marks.student"), translate("marks.step"), ...headings];
      for (const trial of trials)
        found.push(new Map([name, index + 1, ...trial].map((cell, at) => [keys[at], cell])));
    }
    yield;
  }
  const headings = [...new Set(found.flatMap((row) => [...row.keys()]))];
  return [headings, ...found.map((row) => headings.map((heading) => row.get(heading)))];
}
