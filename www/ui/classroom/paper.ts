// Printed versions, a page or more for each student, and then the key.

import { css, html, nothing, type TemplateResult } from "lit";
import { mapInSteps } from "../../base/tasks/scheduler.ts";
import { type Translate, translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import type { Attempt } from "../../model/activity/attempt.ts";
import { columnsOf, isChoice, type Part } from "../../model/activity/format.ts";
import { keyOf, kindOf } from "../../model/activity/parts/index.ts";
import { isSlope, onGivenTrials } from "../../model/activity/parts/slope.ts";
import { type Reading, readingsOf } from "../../model/activity/readings.ts";
import type { Version } from "../../model/activity/version.ts";
import { QuestionWords } from "../../model/activity/wording.ts";
import { StepLab } from "../../model/classroom/step-lab.ts";
import { figureInWords } from "../../model/lab/figure-words.ts";
import { prompt, statement, stepTitle } from "../lab/lesson/statement.ts";
import { richText, symbol } from "../widgets/rich-text.ts";
import { table, tableRow } from "../widgets/tables.ts";
import { stillPicture } from "./still-picture.ts";

const FIGURE_WIDTH = 420;

export const paperStyles = css`
  .sheet { margin-top: var(--space-2); break-before: page; }
  .sheet:first-of-type { break-before: auto; }
  .sheet section { display: flow-root; margin-top: var(--space-3); break-inside: avoid; }
  .sheet img { float: right; width: 46%; margin-inline-start: 1em; }
  .sheet .room { display: flex; flex-direction: column; min-height: 4.8em; margin-top: 0.5em; }
  .sheet .room > .blank { margin-top: auto; padding-top: 0.6em; }
  .sheet .blank { white-space: nowrap; }
  .sheet .blank i { display: inline-block; width: 8em; border-bottom: 1px solid; }
  .sheet .blank.name i { width: min(18em, 45vw); }
  .sheet .readings { clear: both; padding-top: 0.5em; }
  .sheet .readings > div { display: flex; flex-wrap: wrap; gap: 0.5em 1.5em; overflow-x: auto; font-size: var(--text-small); }
  .sheet .readings table { flex: 1; width: auto; white-space: nowrap; }
  .sheet .written { min-height: 9em; }
  .sheet ol { margin: 0; list-style: upper-alpha; }
  .sheet :is(th, td) { border-bottom: 1px solid var(--grid); }
  @media print { .sheet { margin: 0; padding: 0; border: 0; overflow: visible; } }
`;

function picture(attempt: Attempt, index: number, language: Language): TemplateResult {
  const { lab } = new StepLab(attempt, index, { language, isStill: true });
  try {
    const svg = encodeURIComponent(stillPicture(lab, FIGURE_WIDTH));
    return html`<img src="data:image/svg+xml,${svg}" alt=${figureInWords(lab)}>`;
  } finally {
    lab.free();
  }
}

/** A bare number would read as part of the heading beside it. */
function owner({ student }: Attempt, translate: Translate): string {
  return /^\d{1,3}$/.test(student) ? translate("paper.version", { number: student }) : student;
}

/** A table for each disc, in place of the experiment. */
function readings(version: Version, { words }: QuestionWords): unknown {
  const { experiment, instruments, given, shows } = version.template.question;
  // The statement has what the instruments read, and a class's own data stand for themselves.
  const isExact = experiment === true && !instruments?.[0] && !given && !shows?.includes("data");
  const all = isExact ? readingsOf(version) : [];
  if (all.length === 0) return nothing;
  const { translate } = words;
  const row = ({ moment, impact, time, position, velocity }: Reading): TemplateResult =>
    tableRow(translate(`paper.${moment}`, { number: `${impact}` }), [
      words.time(time),
      words.vector(position),
      words.directed(velocity),
    ]);
  const headings = [
    html`${symbol("t")} (s)`,
    `${translate("slider.position")} (m)`,
    `${translate("slider.velocity")} (m/s)`,
  ];
  const ofDisc = (body: number): TemplateResult =>
    table([words.bodyTitle(body), ...headings], all.filter((each) => each.body === body).map(row));
  return html`<div class="readings"><p>${translate("paper.readings")}</p>
    <div>${[...new Set(all.map(({ body }) => body))].map(ofDisc)}</div></div>`;
}

function question(attempt: Attempt, index: number, language: Language): TemplateResult {
  const version = attempt.version(index);
  const say = new QuestionWords(version.template, language);
  const { translate } = say.words;
  const part = (part: Part, at: number): TemplateResult => html`<div class="room ${part.kind}">
    ${prompt(say, attempt, index, at)}
    ${isChoice(part) ? html`<ol>${part.options.map((option) => html`<li>${richText(say.filled(option, version))}</li>`)}</ol>` : nothing}
    ${(kindOf(part).blanks?.(part, say) ?? []).map(([before, unit]) => html`<p class="blank">${richText(before)} <i></i> ${unit}</p>`)}
  </div>`;
  return html`<section>
    ${picture(attempt, index, language)}
    <h3>${version.template.question.title?.trim() ? `${index + 1}. ` : nothing}${stepTitle(attempt, index, translate)} <span class="hint">(${owner(attempt, translate)})</span></h3>
    ${statement(say, attempt, index, true)} ${readings(version, say)} ${version.template.question.parts.map(part)}
  </section>`;
}

export function answerKey(attempts: readonly Attempt[], language: Language): TemplateResult {
  const translate = translator(language);
  const columns = attempts[0] ? columnsOf(attempts[0].assignment) : [];
  const answer = (attempt: Attempt, index: number, part: Part): unknown => {
    if (isChoice(part)) return String.fromCharCode(65 + part.right);
    const version = attempt.version(index);
    const say = new QuestionWords(version.template, language);
    const fitted = isSlope(part) ? onGivenTrials(part, version, attempt.seedOf(index)) : undefined;
    return richText(keyOf(part, say, version, fitted));
  };
  const rows = attempts.map((attempt) => {
    const answers = columns.map(({ question, part }) => answer(attempt, question, part));
    return tableRow(owner(attempt, translate), answers);
  });
  const headings = [translate("marks.student"), ...columns.map(({ label }) => label)];
  return table(headings, rows, translate("paper.key"));
}

/** Yields after each student. */
export function* papers(
  attempts: readonly Attempt[],
  language: Language,
): Generator<void, TemplateResult[]> {
  const translate = translator(language);
  const sheets = yield* mapInSteps(attempts, (attempt) => {
    const { title, questions } = attempt.assignment;
    return html`<article class="card sheet">
      <div class="row spread"><h2>${title}</h2><p>${owner(attempt, translate)}</p></div>
      <p class="blank name">${translate("paper.name")}${translate("text.colon")} <i></i></p>
      ${questions.map((_, index) => question(attempt, index, language))}
    </article>`;
  });
  return [
    ...sheets,
    html`<article class="card sheet scrolls" tabindex="0">${answerKey(attempts, language)}</article>`,
  ];
}
