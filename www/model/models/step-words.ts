// The words of the lessons' steps.

import { isMessage, translator } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import type { LessonId } from "../format/names.ts";

/**
 * In `[p|momentum]`, the term has a colour: that of disc `1`, `2` or `3`; `u` before, `v` after,
 * `p` momentum, or `n` the normal.
 */
export const TERM = /\[(\w)\|(.+?)\]/;

const PARTS = [
  "title",
  "text",
  "question",
  "reason",
  "choice.1",
  "choice.2",
  "choice.3",
  "choice.4",
];

export interface StepWords {
  title: string;
  /** A variant's first also introduces it under Explore, so it must hold for any values of the sliders. */
  text: string;
  question: string;
  reason: string;
  choices: string[];
}

/** `step` counts from 1. `epsilon` is written wherever the text has ε. */
export function stepWords(
  { language, epsilon }: { language: Language; epsilon: string },
  lesson: LessonId,
  step: number,
): StepWords {
  const translate = translator(language, epsilon);
  const [title = "", text = "", question = "", reason = "", ...choices] = PARTS.map(
    (part) => `${lesson}/${step}.${part}`,
  )
    .filter(isMessage)
    .map((key) => translate(key));
  return { title, text, question, reason, choices };
}
