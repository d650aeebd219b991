import { billiards } from "./billiards.ts";
import { fixedCircle } from "./fixed-circle.ts";
import type { Lesson } from "./lesson.ts";
import { twoSpheres } from "./two-spheres.ts";

/** In teaching order, which is that of `LESSON_IDS`. */
export const LESSONS: readonly Lesson[] = [twoSpheres, billiards, fixedCircle];
