// The parts of the lesson panel that belong to a step: its words, its question and the ways on.
import { css, html, nothing, type TemplateResult } from "lit";
import { asUnit } from "../../../base/text/units.ts";
import { discColour } from "../../../base/theme/palette.ts";
import { lessonOf } from "../../../model/document/document.ts";
import { type Field, settingField } from "../../../model/document/fields.ts";
import { setGallery } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { isSolved } from "../../../model/lab/scenes.ts";
import { answerStep, lessonAfter, progressIn } from "../../../model/lab/steps.ts";
import type { Topic } from "../../../model/lab/work.ts";
import { answerText, isRight, type Lesson, type Solution } from "../../../model/models/lesson.ts";
import { type StepWords, TERM } from "../../../model/models/step-words.ts";
import { numberField } from "../../widgets/number-field.ts";
import { richText } from "../../widgets/rich-text.ts";

/** Discs 2 and 3 are too pale to write in, so a disc's term also has a dot of its true colour. */
const INKS: Readonly<Record<string, string>> = {
  1: "disc-1",
  2: "impulse",
  3: "ink",
  u: "before",
  v: "after",
  p: "momentum",
  n: "normal",
};

export const stepStyles = css`
  header { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.2em 0.5em; }
  h2 { font: 700 1.25em / 1.2 var(--serif); outline: 0; }
  b { font-weight: 600; white-space: nowrap; }
  nav { display: flex; gap: 0.25em; font-size: var(--text-small); }
  nav button { min-width: 2em; min-height: 2em; padding: 0 0.5em; border-radius: 1em; }
  nav .solved { border-color: var(--after); color: var(--after); }
  nav [aria-current="step"], nav [aria-current="step"]:hover { border-color: var(--accent); background: var(--accent); color: var(--background); }
  .callout { gap: var(--space-1); }
  .answer { display: grid; grid-template-columns: 11em max-content; gap: 0 var(--space-1); align-items: start; }
  .answer button, .choices button { min-height: 2em; }
  .choices button { font-weight: 400; }
  .verdict:empty { display: none; }
  .onward { margin-inline-start: auto; }
`;

export function withTerms(text: string): unknown[] {
  const unbroken = text.replace(/(\d) (?=(m|kg|km|g|s|J|N|rad|000)\b)/g, "$1\u00a0");
  // Splitting gives plain text, a term's kind and its words, over and over.
  return unbroken.split(TERM).map((part, index, parts) => {
    if (index % 3 < 2) return index % 3 ? nothing : richText(part);
    const kind = parts[index - 1] ?? "";
    const dot = Number(kind)
      ? html`<i class="dot" .style=${`background: var(--${discColour(Number(kind) - 1)})`}></i>`
      : nothing;
    return html`<b .style=${`color: var(--${INKS[kind]})`}>${dot}${richText(part)}</b>`;
  });
}

export function stepList(lab: Lab, lesson: Lesson, go: (topic: Topic) => void): TemplateResult {
  const { doc, words } = lab;
  const count = String(lesson.steps.length);
  const steps = progressIn(lab, lesson).map((isDone, index) => {
    const step = index + 1;
    const name = words.translate("step.number", { step: String(step), count });
    return html`<button class=${isDone ? "solved" : nothing} aria-current=${step === doc.step ? "step" : nothing}
      aria-label=${isDone ? `${name}. ${words.translate("step.right")}` : name} @click=${() => go({ lesson: lesson.id, step })}>${isDone ? "✓" : step}</button>`;
  });
  const free = { lesson: lesson.id, variant: doc.variant, parameters: {} };
  return html`<nav aria-label=${words.translate("step.list")}>${steps}
    <button aria-current=${doc.step ? nothing : "step"} @click=${() => go(free)}>${words.translate("step.explore")}</button>
  </nav>`;
}

const answerField = (answer: Solution): Field => ({
  ...settingField(["stepAnswer"], asUnit(("unit" in answer && answer.unit) || "")),
  write: answerStep,
});

function answerInput(lab: Lab, answer: Solution, choices: readonly string[]): TemplateResult {
  const { translate } = lab.words;
  if ("choice" in answer) {
    const pick = (stepAnswer: number): void =>
      lab.attempt(() => lab.change(answerStep(stepAnswer)));
    return html`<div class="row choices">${choices.map(
      (text, index) =>
        html`<button aria-pressed=${index === lab.doc.stepAnswer} @click=${() => pick(index)}>${richText(text)}</button>`,
    )}</div>`;
  }
  const name = translate("step.answer");
  // Leaving the box enters its number, so the button is left to point at a box that is empty.
  const check = ({ target }: Event): void => {
    const box = (target as Element).previousElementSibling?.shadowRoot?.querySelector("input");
    if (box?.value) box.blur();
    else box?.focus();
  };
  return html`<div class="answer">${numberField(lab, answerField(answer), { name, placeholder: name, suffix: answer.unit, isAnswer: true })}<button @click=${check}>${translate("step.check")}</button></div>`;
}

/** The question comes before the `controls`, so that it is read before its answer can be seen. */
export function task(
  lab: Lab,
  answer: Solution,
  words: StepWords,
  controls: unknown,
  go: (topic: Topic) => void,
): TemplateResult {
  const { translate, numbers } = lab.words;
  // What was typed over an answer, and refused, has taken its place.
  const given = lab.drafts.of(answerField(answer)) ? undefined : lab.doc.stepAnswer;
  const reason = withTerms(words.reason);
  const hint = given && isRight(answer, -given) ? "step.sign" : "step.wrong";
  const verdict = isSolved(lab.doc)
    ? html`<p><b class="after">${translate("step.right")}</b> ${reason}</p>`
    : html`<p>${translate(hint)}</p>
        <details><summary>${translate("step.reveal")}</summary><p><strong>${answerText(answer, words, numbers)}.</strong> ${reason}</p></details>`;
  return html`<div class="callout stack">
    <p>${withTerms(words.question)}</p>
    ${controls} ${answerInput(lab, answer, words.choices)}
    <div class="verdict" aria-live="polite">${given === undefined ? nothing : verdict}</div>
    ${isSolved(lab.doc) ? onward(lab, go) : nothing}
  </div>`;
}

/** To the next step, or after the last one, to the next lesson. */
export function onward(lab: Lab, go: (topic: Topic) => void): unknown {
  const { doc, words } = lab;
  const link = (text: string, onClick: () => void): TemplateResult =>
    html`<button class="onward ${isSolved(doc) ? "primary" : ""}" @click=${onClick}>${text}</button>`;
  const { lesson, step } = doc;
  if (step && lessonOf(doc)?.steps[step])
    return link(words.translate("step.next"), () => go({ lesson, step: step + 1 }));
  if (!lab.shows("lessons")) return nothing;
  const next = lessonAfter(doc);
  if (!next) return link(words.translate("step.allLessons"), () => setGallery(lab, true));
  const text = words.translate("step.nextLesson", { title: words.translate(next.title) });
  return link(text, () => go({ lesson: next.id }));
}
