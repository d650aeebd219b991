// A class's totals, in the form that a course site's gradebook imports.

import { csvInSteps, isFormula } from "../../base/files/csv.ts";
import type { Cell } from "../../base/files/sheet.ts";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import { NumberStyle } from "../../base/text/numbers.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Site } from "./banks/plan.ts";
import type { Student } from "./class-list.ts";
import type { ClassMarks, Row } from "./class-marks.ts";
import { commentOn, type Markbook } from "./markbook.ts";
import type { Register } from "./register.ts";

const MOST_NAMED = 5;
/** Under the names that Moodle's import offers for them. */
const MOODLE_IDS = [
  ["email", "Email address"],
  ["id", "ID number"],
  ["login", "Username"],
] as const;

interface Graded {
  student: Student;
  label: string;
  total: number;
  comment: string;
}

const rounded = (value: number): number => Number(value.toFixed(5));

function refuseAny(key: Refusal["key"], names: readonly string[]): void {
  const listed = names.slice(0, MOST_NAMED).join("; ") + (names[MOST_NAMED] ? "; …" : "");
  if (names[0]) throw new Refusal(key, { names: listed });
}

function moodleSheet(graded: readonly Graded[], title: string, most: number): Cell[][] {
  // Moodle refuses the whole file for one student that it cannot find.
  const lacking = MOODLE_IDS.map(([id]) => graded.filter(({ student }) => !student[id]));
  const ids = MOODLE_IDS.filter((_, at) => !lacking[at]?.[0]);
  const [fewest = []] = lacking.sort((a, b) => a.length - b.length);
  refuseAny(
    "class.noIds",
    fewest.map(({ student }) => student.name),
  );
  // It shows feedback as HTML, and takes a backslash before a quote for an escape. A first sign would look like a formula.
  const asHtml = (text: string): string =>
    text.replace(/^[^\p{L}\p{N}]|[&<>\\]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  return [
    [
      ...ids.map(([, heading]) => heading),
      "Name",
      `${title} (/${most})`,
      `${title} (%)`,
      "Feedback",
    ],
    ...graded.map(({ student, total, comment }) => [
      ...ids.map(([id]) => student[id]),
      student.name,
      total,
      rounded((100 * total) / (most || 1)),
      asHtml(comment),
    ]),
  ];
}

/** Canvas takes a number in brackets after a title for the id of an assignment, whatever its title. */
function canvasSheet(graded: readonly Graded[], title: string, most: number): Cell[][] {
  return [
    [
      "Student",
      "ID",
      "SIS User ID",
      "SIS Login ID",
      "Section",
      title.replace(/\((\d+)\)/g, "[$1]"),
    ],
    ["Points Possible", "", "", "", "", most],
    ...graded.map(({ student: { canvasId, id, login, email }, label, total }) => [
      // Where it knows no id, it takes the first student of that name. A namesake's label fits none.
      label,
      canvasId,
      id,
      login ?? email,
      "",
      total,
    ]),
  ];
}

/**
 * Students with no hand-in are left out, so that the site keeps what it has for them. Throws if a
 * grade would be too low or could go to the wrong student. Yields after each student.
 */
export function* gradesFile(
  site: Site,
  title: string,
  { marks, book }: { marks: ClassMarks; book: Markbook },
  { seats, strangers }: Register,
): Generator<void, Blob> {
  const doubled = seats.flatMap(({ rows }) => (rows[1] ? rows : []));
  refuseAny(
    "class.unsettled",
    [...strangers, ...doubled].map(({ name }) => name),
  );
  const present = seats.filter(({ rows }) => rows[0]);
  const unmarked: string[] = [];
  const graded = yield* mapInSteps(present, ({ student, label, rows }): Graded => {
    const row = rows[0] as Row;
    if (marks.columns.some((column) => marks.marksOf(row.script, column) === undefined))
      unmarked.push(row.name);
    return {
      student,
      label,
      total: rounded(marks.totalOf(row.script)),
      comment: commentOn(row, book),
    };
  });
  refuseAny("class.unmarked", unmarked);
  const sheet = (site === "moodle" ? moodleSheet : canvasSheet)(
    graded,
    title,
    rounded(marks.mostMarks),
  );
  // Both sites read commas and a decimal point, in any language.
  return yield* csvInSteps(sheet, new NumberStyle("en"), isFormula);
}
