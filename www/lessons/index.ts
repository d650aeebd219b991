import { billiards } from "./billiards.ts";
import { brownian } from "./brownian.ts";
import { chaos } from "./chaos.ts";
import { cradle } from "./cradle.ts";
import { fixedCircle } from "./fixed-circle.ts";
import { galton } from "./galton.ts";
import { gas } from "./gas.ts";
import { headOn } from "./head-on.ts";
import type { Lesson } from "./lesson.ts";
import { pi } from "./pi.ts";
import { stackedDrop } from "./stacked-drop.ts";
import { twoSpheres } from "./two-spheres.ts";

/** In teaching order, which is that of `LESSON_IDS`. */
export const LESSONS: readonly Lesson[] = [
  twoSpheres,
  billiards,
  headOn,
  fixedCircle,
  chaos,
  cradle,
  stackedDrop,
  pi,
  gas,
  brownian,
  galton,
];
