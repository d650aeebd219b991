// The ways from one step of the course to another.

import { css, html, nothing, type TemplateResult } from "lit";
import { lessonOf } from "../../../model/document/document.ts";
import { type Lesson, lessonTitle } from "../../../model/format/lessons.ts";
import { isSolved } from "../../../model/lab/course-step.ts";
import { setGallery } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { lessonAfter, progressIn } from "../../../model/lab/steps.ts";
import type { Topic } from "../../../model/lab/work.ts";

export const stepStyles = css`
  header { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.2em 0.5em; }
  h2 { font: 700 1.25em / 1.2 var(--serif); outline: 0; }
  nav { display: flex; gap: 0.25em; font-size: var(--text-small); }
  nav button { min-width: 2em; min-height: 2em; padding: 0 0.5em; border-radius: 1em; }
  nav .solved { border-color: var(--after); color: var(--after); }
  nav [aria-current="step"], nav [aria-current="step"]:hover { border-color: var(--accent); background: var(--accent); color: var(--background); }
  .onward { margin-inline-start: auto; }
`;

export function stepList(lab: Lab, lesson: Lesson, go: (topic: Topic) => void): TemplateResult {
  const { doc, words } = lab;
  const count = String(lesson.questions.length);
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

/** To the next step, or after the last one, to the next lesson. */
export function onward(lab: Lab, go: (topic: Topic) => void): unknown {
  const { doc, words } = lab;
  const link = (text: string, onClick: () => void): TemplateResult =>
    html`<button class="onward ${isSolved(doc) ? "primary" : ""}" @click=${onClick}>${text}</button>`;
  const { lesson, step } = doc;
  if (step && lessonOf(doc)?.questions[step])
    return link(words.translate("step.next"), () => go({ lesson, step: step + 1 }));
  if (!lab.shows("lessons")) return nothing;
  const next = lessonAfter(doc);
  if (!next) return link(words.translate("step.allLessons"), () => setGallery(lab, true));
  const text = words.translate("step.nextLesson", { title: lessonTitle(next, words.translate) });
  return link(text, () => go({ lesson: next.id }));
}
