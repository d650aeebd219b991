// A question and its working as plain HTML, which needs no script, style sheet or filter on the site.

import { withoutControls } from "../../../base/maths/text.ts";
import { amongWords, directionOf, type Language } from "../../../base/text/languages.ts";
import { plainText } from "../../../base/text/notation.ts";
import { hasBench } from "../../activity/format.ts";
import { type Reading, readingsOf } from "../../activity/readings.ts";
import { askedOf, TERM } from "../../activity/roles.ts";
import type { Version } from "../../activity/version.ts";
import type { QuestionWords } from "../../activity/wording.ts";
import { parseOutcome, stemOf } from "../../quantities/names.ts";
import { withAskedSteps } from "../../solution/asked-steps.ts";
import { problemSections } from "../../solution/problem-sections.ts";
import { type Line, type Section, sectionsOf } from "../../solution/sections.ts";
import { stepsOf } from "../../solution/steps.ts";
import { Working } from "../../solution/working.ts";
import { solutionOnShow } from "../../worded/solve.ts";
import { ProblemWords } from "../../worded/words.ts";

const MOST_IMPACTS = 5;
const MOST_LISTED = 12;

/** Besides markup, it hides the signs that Moodle's gaps and both sites' links to files are made of. */
export const escaped = (text: string): string =>
  withoutControls(text).replace(/[&<>"'{}~#\\$@]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Keeps its lines, its subscripts and its terms. All else is text. */
export function markup(text: string): string {
  const prose = (plain: string): string =>
    plain
      .split("\n")
      .map(escaped)
      .join("<br>")
      .replace(/(?<![a-z]{2})(\p{L}′?)_([\p{L}\d]+)/gu, "<i>$1</i><sub>$2</sub>");
  return text
    .split(TERM)
    .map((piece, at) => [prose(piece), "", `<b>${prose(piece)}</b>`][at % 3])
    .join("");
}

export const paragraph = (text: string): string => text && `<p>${markup(text)}</p>`;

/** The site's own page may run the other way. */
export const inLanguage = (html: string, language: Language): string =>
  html && `<div lang="${escaped(language)}" dir="${directionOf(language)}">${html}</div>`;

export const listOf = (texts: readonly string[]): string =>
  texts[0] ? `<ul>${texts.map((text) => `<li>${markup(text)}</li>`).join("")}</ul>` : "";

export function statementOf(version: Version, say: QuestionWords): string {
  const givens = say
    .otherGivens(version, true)
    .map(([title, equation]) =>
      say.words.translate.labelled(title, amongWords(equation, say.words.language)),
    );
  return paragraph(say.text(version)) + listOf(givens);
}

/** The first row has the headings. */
export function readingRows(version: Version, { words }: QuestionWords): string[][] {
  const { translate } = words;
  const row = ({ body, moment, impact, time, position, velocity }: Reading): string[] => [
    words.bodyTitle(body),
    translate(`paper.${moment}`, { number: `${impact}` }),
    ...[words.time(time), words.vector(position), words.directed(velocity)].map((value) =>
      amongWords(value, words.language),
    ),
  ];
  const headings = [
    translate("narrator.body"),
    translate("bank.moment"),
    "t (s)",
    `${translate("slider.position")} (m)`,
    `${translate("slider.velocity")} (m/s)`,
  ];
  const rows = readingsOf(version).sort((a, b) => a.body - b.body);
  return [headings, ...rows.map(row)];
}

export function readingsTable(version: Version, say: QuestionWords): string {
  const cells = (tag: string, texts: string[]): string =>
    `<tr>${texts.map((text) => `<${tag} style="padding:0 .6em">${markup(text)}</${tag}>`).join("")}</tr>`;
  const rows = readingRows(version, say).map((texts, at) => cells(at ? "td" : "th", texts));
  return `${paragraph(say.words.translate("paper.readings"))}<table border="1">${rows.join("")}</table>`;
}

/** Of the problem, or of each impact up to the last that the question names. */
function workingOf(version: Version, { words }: QuestionWords): Section[] {
  const { doc, course, template } = version;
  if (doc.worded) {
    const solution = solutionOnShow(doc.worded);
    const asked = askedOf(template.question).map(stemOf);
    return solution
      ? problemSections(new ProblemWords(solution.system, words), solution, asked)
      : [];
  }
  const named = template.outcomes.map((name) => parseOutcome(name)?.impact ?? 0);
  // A lesson's step that is about no one impact has its reason instead.
  const last = Math.max(hasBench(template.question) ? 0 : 1, ...named);
  const encounters = course.instants
    .slice(0, Math.min(last, MOST_IMPACTS))
    .flat()
    .filter(({ kind, contacts }) => kind !== "parting" && contacts[0].kind !== "pocket");
  return encounters.slice(0, MOST_IMPACTS).flatMap((encounter, at) => {
    const work = new Working(words, encounter, MOST_LISTED, doc.scene.pivots);
    const sections = sectionsOf(withAskedSteps(version, stepsOf(work, true), work), work);
    const values = { number: `${at + 1}`, time: words.time(encounter.time) };
    const heading = { title: words.translate("solution.title", values), arrows: [], lines: [] };
    return encounters[1] ? [heading, ...sections] : sections;
  });
}

export function workedSolution(version: Version, say: QuestionWords): string {
  const written = (line: Line): string =>
    amongWords(
      line
        .map(({ sign, math }) => `${sign} ${plainText(math)}`)
        .join(" ")
        .trim(),
      say.words.language,
    );
  return workingOf(version, say)
    .map(({ title, note = [], lines }) => {
      const rest = [note, lines.map(written)].flat().map((text) => `<br>${markup(text.trim())}`);
      return `<p><b>${markup(title)}</b>${rest.join("")}</p>`;
    })
    .join("");
}
