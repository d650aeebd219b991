// The lessons' part of the teachers' guide, from the data that the lab itself runs on.

import { translator } from "../www/base/text/index.ts";
import { NumberStyle } from "../www/base/text/numbers.ts";
import { COURSE } from "../www/model/models/index.ts";
import { answerText, type Lesson, type Step } from "../www/model/models/lesson.ts";
import { stepWords, TERM } from "../www/model/models/step-words.ts";

export const GUIDE = "docs/teachers.md";
const START = "<!-- scripts/write-guide.ts writes the rest of this page from the lessons. -->\n";

const translate = translator("en");
const numbers = new NumberStyle("en");

function markdown(text: string): string {
  return text.replace(new RegExp(TERM, "g"), "$2").replace(/_(\w+)/g, "<sub>$1</sub>");
}

function row({ id }: Lesson, { answer }: Step, step: number): string {
  const words = stepWords({ language: "en", epsilon: "ε" }, id, step);
  const right = answerText(answer, words, numbers);
  const choices = words.choices.length > 0 ? ` (${words.choices.join(" / ")})` : "";
  const cells = [
    `\`${id}/${step}\``,
    `**${words.title}**<br>${words.text}`,
    words.question + choices,
    `**${right}.** ${words.reason}`,
  ];
  return `| ${cells.map(markdown).join(" | ")} |`;
}

function section(lesson: Lesson): string {
  return [
    `### ${translate(lesson.title)}\n`,
    `Aim: ${translate(`gallery.${lesson.id}`)}.\n`,
    "| Link | Idea | Question | Answer |",
    "|---|---|---|---|",
    ...lesson.steps.map((step, index) => row(lesson, step, index + 1)),
  ].join("\n");
}

export function withCourse(guide: string): string {
  const parts = COURSE.flatMap(({ part, lessons }) => [
    `## ${translate(`course.${part}`)}`,
    ...lessons.map(section),
  ]);
  return `${guide.split(START)[0]}${START}\n${parts.join("\n\n")}\n`;
}
