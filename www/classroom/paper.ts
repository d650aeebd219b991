// Printed versions, a page or more for each student, and then the key.
import { css, html, nothing, type TemplateResult } from "lit";
import { Camera } from "../drawing/camera.ts";
import { drawFigure } from "../drawing/figure.ts";
import { paintSvg } from "../drawing/paint-svg.ts";
import { describeFigure, marginsOf } from "../figure/describe.ts";
import type { Attempt } from "../homework/attempt.ts";
import { columnsOf, type Part } from "../homework/format.ts";
import type { Version } from "../homework/version.ts";
import { QuestionWords } from "../homework/wording.ts";
import { translator } from "../locales/index.ts";
import type { Language } from "../setup/index.ts";
import { LIGHT_PALETTE } from "../theme/palette.ts";
import { richText } from "../widgets/rich-text.ts";
import { questionLab } from "./question-lab.ts";
import { prompt, statement } from "./statement.ts";

const FIGURE = { width: 420, height: 270, onLine: 170 };

export const paperStyles = css`
  .sheet { margin-top: var(--space-2); break-before: page; }
  .sheet:first-of-type { break-before: auto; }
  .sheet section { display: flow-root; margin-top: var(--space-3); break-inside: avoid; }
  .sheet img { float: right; width: 46%; margin-inline-start: 1em; }
  .sheet .room { min-height: 3.6em; margin-top: 0.5em; }
  .sheet .written { min-height: 9em; }
  .sheet ol { margin: 0; list-style: upper-alpha; }
  .sheet :is(th, td) { border-bottom: 1px solid var(--grid); }
  @media print { .sheet { margin: 0; padding: 0; border: 0; overflow: visible; } }
`;

function picture(version: Version, language: Language): string {
  const { lab, veil } = questionLab(version, "picture", language);
  try {
    const size = [FIGURE.width, lab.words.isOnLine ? FIGURE.onLine : FIGURE.height] as const;
    const state = { ...veil(describeFigure(lab, LIGHT_PALETTE)), drawnBodies: lab.shown.count };
    const drawing = drawFigure(state, new Camera(size, lab.view, marginsOf(lab)), LIGHT_PALETTE);
    return `data:image/svg+xml,${encodeURIComponent(paintSvg(drawing, "", LIGHT_PALETTE.background))}`;
  } finally {
    lab.free();
  }
}

function question(attempt: Attempt, index: number, language: Language): TemplateResult {
  const version = attempt.version(index);
  const say = new QuestionWords(version.template, language);
  const { translate } = say.words;
  const part = (part: Part, at: number): TemplateResult => html`<div class="room ${part.kind}">
    ${prompt(say, attempt, index, at)}
    ${part.kind === "choice" ? html`<ol>${part.options.map((option) => html`<li>${richText(say.filled(option, version))}</li>`)}</ol>` : nothing}
  </div>`;
  return html`<section>
    <img src=${picture(version, language)} alt=${translate("student.figure")}>
    <h3>${translate("homework.question", { number: `${index + 1}` })} <span class="hint">${attempt.student}</span></h3>
    ${statement(say, attempt, index)} ${version.template.question.parts.map(part)}
  </section>`;
}

export function answerKey(attempts: readonly Attempt[], language: Language): TemplateResult {
  const translate = translator(language);
  const columns = attempts[0] ? columnsOf(attempts[0].assignment) : [];
  const answer = (version: Version, part: Part): unknown =>
    part.kind === "choice"
      ? String.fromCharCode(65 + part.right)
      : new QuestionWords(version.template, language).answer(part, version);
  return html`<table>
    <caption>${translate("paper.key")}</caption>
    <thead><tr><th scope="col">${translate("marks.student")}</th>${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
    ${attempts.map(
      (attempt) => html`<tr><th scope="row">${attempt.student}</th>
        ${columns.map(({ question, part }) => html`<td>${answer(attempt.version(question), part)}</td>`)}</tr>`,
    )}
  </table>`;
}

/** Yields after each student. */
export function* papers(
  attempts: readonly Attempt[],
  language: Language,
): Generator<void, TemplateResult[]> {
  const sheets: TemplateResult[] = [];
  for (const attempt of attempts) {
    const { title, questions } = attempt.assignment;
    sheets.push(html`<article class="card sheet">
      <div class="row spread"><h2>${title}</h2><p>${attempt.student}</p></div>
      ${questions.map((_, index) => question(attempt, index, language))}
    </article>`);
    yield;
  }
  return [
    ...sheets,
    html`<article class="card sheet scrolls" tabindex="0">${answerKey(attempts, language)}</article>`,
  ];
}
