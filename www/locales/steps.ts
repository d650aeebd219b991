// The words of the lessons' steps.
import type { Language, LessonId } from "../setup/names.ts";
import { STEP_TEXTS } from "./catalogues.ts";

/** `[p|momentum]` is a term, in the colour that `p` stands for. */
export const TERM = /\[(\w)\|(.+?)\]/;

export interface StepWords {
  title: string;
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
  const [title = "", text = "", question = "", reason = "", ...choices] = (
    STEP_TEXTS[language][lesson][step - 1] ?? []
  ).map((part) => part.replaceAll("ε", epsilon));
  return { title, text, question, reason, choices };
}
