// The lessons' part of the teachers' guide, from the data that the lab itself runs on.

import { translator } from "../www/base/text/index.ts";
import { Attempt } from "../www/model/activity/attempt.ts";
import { isChoice, isNumber, type Question } from "../www/model/activity/format.ts";
import { keyOf } from "../www/model/activity/parts/index.ts";
import { TERM } from "../www/model/activity/roles.ts";
import { shipped } from "../www/model/activity/shipped.ts";
import { QuestionWords } from "../www/model/activity/wording.ts";
import { LESSONS, type Lesson } from "../www/model/format/lessons.ts";
import { COURSE_PARTS } from "../www/model/format/names.ts";

export const GUIDE = "docs/teachers.md";
const START = "<!-- scripts/write-guide.ts writes the rest of this page from the lessons. -->\n";

const translate = translator("en");

function markdown(text: string): string {
  return text.replace(new RegExp(TERM, "g"), "$2").replace(/_(\w+)/g, "<sub>$1</sub>");
}

function row(attempt: Attempt, { title, text, parts: [part] }: Question, index: number): string {
  if (!part) return "";
  const version = attempt.version(index);
  const say = new QuestionWords(version.template, "en");
  const right = isNumber(part)
    ? say.amount(part.asks, version.values[part.asks] ?? 0, 3)
    : keyOf(part, say, version);
  const choices = isChoice(part) ? ` (${part.options.join(" / ")})` : "";
  const cells = [
    `\`${attempt.assignment.id}/${index + 1}\``,
    `**${title}**<br>${say.filled(text, version)}`,
    say.filled(part.text, version) + choices,
    `**${right}.** ${part.reason}`,
  ];
  return `| ${cells.map(markdown).join(" | ").replaceAll("\u00a0", " ")} |`;
}

function section({ id, title, summary }: Lesson): string {
  const attempt = new Attempt(shipped(id, "en"), "");
  return [
    `### ${title}\n`,
    `Aim: ${summary}.\n`,
    "| Link | Idea | Question | Answer |",
    "|---|---|---|---|",
    ...attempt.assignment.questions.map((question, index) => row(attempt, question, index)),
  ].join("\n");
}

export function withCourse(guide: string): string {
  const parts = COURSE_PARTS.flatMap((part) => [
    `## ${translate(`course.${part}`)}`,
    ...LESSONS.filter(({ course }) => course.part === part).map(section),
  ]);
  return `${guide.split(START)[0]}${START}\n${parts.join("\n\n")}\n`;
}
