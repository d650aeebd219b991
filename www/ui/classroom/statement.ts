// The wording of a question, on screen and on paper.
import { html, nothing, type TemplateResult } from "lit";
import type { Attempt } from "../../model/classroom/attempt.ts";
import { type Part, partLabel } from "../../model/classroom/format.ts";
import type { QuestionWords } from "../../model/classroom/wording.ts";
import { richText } from "../widgets/rich-text.ts";

/** The text of a question and the givens that it does not mention. */
export function statement(say: QuestionWords, attempt: Attempt, index: number): TemplateResult {
  const version = attempt.version(index);
  const givens = say.otherGivens(version);
  return html`<p class="text">${richText(say.text(version))}</p>
    ${givens[0] ? html`<dl class="givens">${givens.map(([title, equation]) => html`<dt>${title}</dt><dd>${richText(equation)}</dd>`)}</dl>` : nothing}`;
}

/** A part's letter, its wording and its marks. */
export function prompt(say: QuestionWords, attempt: Attempt, index: number, at: number) {
  const version = attempt.version(index);
  const { parts } = version.template.question;
  const part = parts[at] as Part;
  const label = parts[1] && html`<strong>${partLabel(attempt.assignment, index, at)}</strong> `;
  return html`<p class="text"><span id="prompt-${at}">${label}${richText(say.prompt(part, version))}</span> <span class="hint">[${say.words.numbers.brief(part.marks)}]</span></p>`;
}
