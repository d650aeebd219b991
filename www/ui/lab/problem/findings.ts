// What Carom has made of a worded problem: its answers, or what stands in their way.

import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../../../model/lab/lab.ts";
import { askedIn, solutionIn } from "../../../model/lab/problem.ts";
import { answerLine, sequelText } from "../../../model/solution/problem-sections.ts";
import { addAfter } from "../../../model/worded/edits.ts";
import type { Solution } from "../../../model/worded/solution.ts";
import type { Verdict } from "../../../model/worded/solve.ts";
import type { ProblemWords } from "../../../model/worded/words.ts";
import { richText } from "../../widgets/rich-text.ts";
import { equation } from "../solve/mathml.ts";
import { editing } from "./event.ts";

const paragraph = (text: string, look = ""): TemplateResult =>
  html`<p class=${look}>${richText(text)}</p>`;

function alternatives(lab: Lab, { translate }: ProblemWords, { solutions }: Verdict): unknown {
  const pick = (solution: Solution, at: number): TemplateResult =>
    html`<button aria-pressed=${solution === solutionIn(lab.doc)} @click=${() => editing(lab, (worded) => ({ ...worded, solution: at }))}>${translate("problem.solution", { number: at + 1 })}</button>`;
  return solutions[1]
    ? html`<div class="row">${translate("problem.several", { count: solutions.length })} ${solutions.map(pick)}</div>`
    : nothing;
}

function needs(words: ProblemWords, { needs }: Verdict, language: string): unknown[] {
  const { system, translate } = words;
  return [...needs].map(([name, { names, isEither }]) => {
    const list = new Intl.ListFormat(language, { type: isEither ? "disjunction" : "conjunction" });
    const values = {
      name: system.symbolOf(name),
      others: list.format(names.map((other) => system.symbolOf(other))),
    };
    return paragraph(translate(names[0] ? "problem.needs" : "problem.open", values));
  });
}

function bounds(words: ProblemWords, solution: Solution): unknown[] {
  const ranges = solution.isBounded
    ? [...solution.ranges()].map((range) => words.range(...range))
    : [];
  const all = [...ranges, ...solution.assumptions.map((proviso) => words.proviso(proviso))];
  return all.map(
    (math) =>
      html`<div class="row">${words.translate("problem.onlyIf")} ${equation([{ sign: "", math, role: "value" }])}</div>`,
  );
}

function remarks(words: ProblemWords, { broken, slacks }: Solution): unknown[] {
  const { translate, numbers } = words;
  const worst = Math.max(...slacks.map(({ share }) => share));
  return [
    ...(["gain", "slack"] as const).map((kind) =>
      broken.some(({ why }) => why === `problem.why.${kind}`)
        ? paragraph(translate(`problem.${kind}s`))
        : nothing,
    ),
    slacks[0]
      ? paragraph(translate("problem.rounded", { share: numbers.brief(100 * worst, 1) }))
      : nothing,
  ];
}

/** What was typed for a quantity that its event does not have, or no longer has. */
function unused({ system, translate }: ProblemWords): unknown {
  const keys = system.sheets.flatMap((sheet) =>
    Object.keys(sheet.event.givens ?? {}).filter((key) => !sheet.find(key)),
  );
  return keys[0]
    ? paragraph(translate("problem.unused", { names: keys.join(", ") }), "hint")
    : nothing;
}

function sequels(lab: Lab, words: ProblemWords, solution: Solution): unknown[] {
  return solution.sequels().map((sequel) => {
    const add = html`<button @click=${() => editing(lab, addAfter(sequel.event))}>${words.translate("problem.add")}</button>`;
    return html`<div class="row spread">${paragraph(sequelText(words, sequel))} ${sequel.verdict ? add : nothing}</div>`;
  });
}

export function findings(lab: Lab, words: ProblemWords, verdict: Verdict): unknown {
  const solution = solutionIn(lab.doc);
  if (!solution) return paragraph(words.failure(verdict.failure), "error");
  const lines = askedIn(lab, solution).flatMap((name) => {
    const value = solution.answer(name);
    return value && !solution.choices.includes(name) ? [answerLine(words, name, value)] : [];
  });
  const all = [
    alternatives(lab, words, verdict),
    lines[0] ? html`<div class="equations compact">${lines.map(equation)}</div>` : nothing,
    ...bounds(words, solution),
    ...needs(words, verdict, lab.words.language),
    ...remarks(words, solution),
    ...sequels(lab, words, solution),
    unused(words),
  ];
  return all.some((each) => each !== nothing) ? all : paragraph(words.translate("problem.fits"));
}
