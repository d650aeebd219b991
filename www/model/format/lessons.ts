// The shipped activities that make up the course, as far as a set-up needs to know them.

import files from "../../../build/activities.json" with { type: "json" };
import type { Translate } from "../../base/text/index.ts";
import type { COURSE_PARTS, LessonId } from "./names.ts";
import type { Setup } from "./setup.ts";

export interface LessonStep {
  setup: Setup;
  sliders?: readonly { name: string; start?: number }[];
}

export interface Lesson {
  id: LessonId;
  title: string;
  summary: string;
  course: { part: (typeof COURSE_PARTS)[number]; place: number };
  /** Links name them by their place, so a new one goes last. */
  questions: readonly LessonStep[];
}

/** Every file of `content/activities/`, unchecked. The lessons come last, in teaching order. */
export const SHIPPED = files as unknown as readonly ({ id: string } & Partial<Lesson>)[];

export const LESSONS = SHIPPED.filter((file): file is Lesson => "course" in file);

export const LESSON_IDS = LESSONS.map(({ id }) => id);

export function lessonTitle(
  lesson: Pick<Lesson, "id" | "title"> | undefined,
  translate: Translate,
): string {
  return lesson ? translate.content(`${lesson.id}.title`, lesson.title) : translate("lab.ownScene");
}
