// The wording of a question, on screen and on paper.

import { html, nothing, type TemplateResult } from "lit";
import type { Translate } from "../../../base/text/index.ts";
import type { Attempt } from "../../../model/activity/attempt.ts";
import { isLive, type Part, partLabel } from "../../../model/activity/format.ts";
import { promptOf } from "../../../model/activity/parts/index.ts";
import type { QuestionWords } from "../../../model/activity/wording.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { richText, withTerms } from "../../widgets/rich-text.ts";
import { givenData } from "./given-data.ts";

/** The text of a question and the givens that it does not mention. */
export function statement(
  say: QuestionWords,
  attempt: Attempt,
  index: number,
  isOnPaper = false,
  lab?: Lab,
): TemplateResult {
  const version =
    isLive(say.template.question) && !isOnPaper ? attempt.printed(index) : attempt.version(index);
  const [text, givens] = [say.text(version), say.otherGivens(version, isOnPaper)];
  return html`<p class="text" data-question ?hidden=${!text}>${withTerms(text)}</p>
    ${givens[0] ? html`<dl class="givens">${givens.map(([title, equation]) => html`<dt>${title}</dt><dd>${richText(equation)}</dd>`)}</dl>` : nothing}
    ${givenData(say, attempt, index, isOnPaper, lab)}`;
}

/** A part's letter, its wording and its marks. */
export function prompt(say: QuestionWords, attempt: Attempt, index: number, at: number) {
  const { parts } = say.template.question;
  const part = parts[at] as Part;
  const label = parts[1] && html`<strong>${partLabel(attempt.assignment, index, at)}</strong> `;
  const marks = attempt.isPractice
    ? nothing
    : html`<span class="hint">[${say.words.numbers.brief(part.marks)}]</span>`;
  return html`<p class="text"><span id="prompt-${at}">${label}${withTerms(promptOf(part, say, attempt.printed(index)))}</span> ${marks}</p>`;
}

export function stepTitle({ assignment }: Attempt, index: number, translate: Translate): string {
  return (
    assignment.questions[index]?.title?.trim() ||
    translate("homework.question", { number: `${index + 1}` })
  );
}
