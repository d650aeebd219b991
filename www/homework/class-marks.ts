// A whole class's hand-ins, marked afresh from their answers.
import type { Cell, Sheet } from "../files/sheet.ts";
import { translator } from "../locales/index.ts";
import { fingerprint } from "../maths/text.ts";
import type { Language } from "../setup/index.ts";
import { Attempt, NO_PROGRESS } from "./attempt.ts";
import { studentKey } from "./deal.ts";
import { type Assignment, type Column, columnsOf, identityOf } from "./format.ts";
import { type HandIn, readCode } from "./hand-in.ts";
import type { Verdict } from "./marking.ts";
import { QuestionWords } from "./wording.ts";

export interface Problem {
  /** `twice` is the same code again, and `repeated` another from the same student. */
  fault: "damaged" | "newer" | "foreign" | "twice" | "repeated";
  student: string | undefined;
  /** The place of its code among all that were given, from 0. */
  place: number;
}

/** A teacher's marks for written answers, or in place of Carom's, by `awardKey`. */
export type Awards = Readonly<Record<string, number>>;

/** A mark is for one response, and does not pass to another that is handed in later. */
export function awardKey(attempt: Attempt, { question, index }: Column): string {
  const response = fingerprint(`${attempt.answer(question, index)?.[0]}`);
  return `${question} ${index} ${response} ${studentKey(attempt.student)}`;
}

const triesIn = ({ answers }: HandIn): number =>
  answers.flat().reduce((sum, answer) => sum + (answer?.[1] ?? 0), 0);

/** By their codes. They keep their verdicts, so a further hand-in costs only its own marking. */
const marked = new WeakMap<Assignment, Map<string, Attempt>>();

export class ClassMarks {
  /** By name. */
  readonly attempts: Attempt[];
  readonly problems: Problem[] = [];
  readonly columns: Column[];
  /** The code that counts for each. */
  readonly codes = new Map<Attempt, string>();

  /** Of one student's codes, the one with most tries counts, since it is the later. */
  constructor(assignment: Assignment, codes: readonly string[], language: Language) {
    const identity = identityOf(assignment);
    const latest = new Map<string, HandIn & { code: string }>();
    const seen = new Set<string>();
    for (const [place, code] of codes.entries()) {
      const handIn = readCode(code);
      const report = (fault: Problem["fault"]): unknown =>
        this.problems.push({ fault, student: handIn.student, place });
      if ("fault" in handIn) report(handIn.fault);
      else if (handIn.assignment !== identity) report("foreign");
      else {
        const earlier = latest.get(studentKey(handIn.student));
        if (earlier) report(seen.has(code) ? "twice" : "repeated");
        if (!earlier || (!seen.has(code) && triesIn(handIn) >= triesIn(earlier)))
          latest.set(studentKey(handIn.student), { ...handIn, code });
        seen.add(code);
      }
    }
    const { compare } = new Intl.Collator(language, { numeric: true });
    const known = marked.get(assignment) ?? new Map<string, Attempt>();
    marked.set(assignment, known);
    this.attempts = [...latest.values()]
      .sort((a, b) => compare(a.student, b.student))
      .map(({ student, answers, skips, code }) => {
        const attempt =
          known.get(code) ?? new Attempt(assignment, student, { ...NO_PROGRESS, answers }, skips);
        known.set(code, attempt);
        this.codes.set(attempt, code);
        return attempt;
      });
    this.columns = columnsOf(assignment);
  }

  /** Yields after each student. The verdicts are kept, so reading them later is quick. */
  *mark(): Generator<void, true> {
    for (const attempt of this.attempts) {
      for (const { question, index } of this.columns) attempt.verdict(question, index);
      yield;
    }
    return true;
  }

  /** Undefined for a written answer that the teacher has yet to mark. */
  marksOf(attempt: Attempt, column: Column, awards: Awards): number | undefined {
    const verdict = attempt.verdict(column.question, column.index);
    const own = verdict === "written" ? undefined : verdict === "right" ? column.part.marks : 0;
    return awards[awardKey(attempt, column)] ?? own;
  }

  totalOf(attempt: Attempt, awards: Awards): number {
    return this.columns.reduce((sum, each) => sum + (this.marksOf(attempt, each, awards) ?? 0), 0);
  }

  get mostMarks(): number {
    return this.columns.reduce((sum, { part }) => sum + part.marks, 0);
  }

  /**
   * The commonest first. Numbers differ between students, so a slip or an option says more than a
   * value does. A value is given only where several students wrote it.
   */
  wrongAnswers({ question, index, part }: Column): [Verdict | number, number][] {
    const wrong = this.attempts.flatMap((attempt) => {
      const verdict = attempt.verdict(question, index);
      const [response] = attempt.answer(question, index) ?? [];
      if (verdict === "right" || verdict === "written") return [];
      return [verdict === "wrong" ? Number(response) : verdict];
    });
    const counts = new Map<Verdict | number, number>();
    for (const each of wrong) {
      const isRare = part.kind === "number" && wrong.indexOf(each) === wrong.lastIndexOf(each);
      const key = typeof each === "number" && isRare ? "wrong" : each;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return [...counts].sort((a, b) => b[1] - a[1]);
  }

  /** The marks, and then for each part the answer, the right one and the tries. */
  sheet(awards: Awards, language: Language): Sheet {
    const translate = translator(language);
    const detail = (attempt: Attempt, { question, index, part }: Column): Cell[] => {
      const [response, tries] = attempt.answer(question, index) ?? [];
      if (part.kind === "written") return [response];
      const version = attempt.version(question);
      if (part.kind === "number") return [response, version.values[part.asks], tries];
      const say = new QuestionWords(version.template, language);
      const chosen = response === undefined ? undefined : say.response(part, version, response);
      return [chosen, say.answer(part, version), tries];
    };
    const heading = (label: string): string => translate("marks.column", { label });
    const detailHeadings = ({ label, part }: Column): string[] =>
      (["marks.answer", "marks.key", "marks.tries"] as const)
        .slice(0, part.kind === "written" ? 1 : 3)
        .map((key) => `${heading(label)}: ${translate(key)}`);
    const headings = [
      translate("marks.student"),
      ...this.columns.map(({ label }) => heading(label)),
      translate("marks.total"),
      translate("marks.outOf"),
      ...this.columns.flatMap(detailHeadings),
    ];
    const rows = this.attempts.map((attempt) => [
      attempt.student,
      ...this.columns.map((column) => this.marksOf(attempt, column, awards)),
      this.totalOf(attempt, awards),
      this.mostMarks,
      ...this.columns.flatMap((column) => detail(attempt, column)),
    ]);
    return [headings, ...rows];
  }
}
