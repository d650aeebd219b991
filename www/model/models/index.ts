import { ballisticPendulum } from "./ballistic-pendulum.ts";
import { billiards } from "./billiards.ts";
import { brownian } from "./brownian.ts";
import { chaos } from "./chaos.ts";
import { cradle } from "./cradle.ts";
import { crash } from "./crash.ts";
import { fixedCircle } from "./fixed-circle.ts";
import { galton } from "./galton.ts";
import { gas } from "./gas.ts";
import { headOn } from "./head-on.ts";
import { impulse } from "./impulse.ts";
import type { Lesson } from "./lesson.ts";
import { mixing } from "./mixing.ts";
import { pi } from "./pi.ts";
import { piston } from "./piston.ts";
import { recoil } from "./recoil.ts";
import { rolling } from "./rolling.ts";
import { stackedDrop } from "./stacked-drop.ts";
import { sticking } from "./sticking.ts";
import { successive } from "./successive.ts";
import { superball } from "./superball.ts";
import { twoSpheres } from "./two-spheres.ts";

/** The lessons by topic, in teaching order. */
export const COURSE = [
  {
    part: "line",
    lessons: [headOn, sticking, recoil, impulse, successive, cradle, stackedDrop, pi],
  },
  { part: "plane", lessons: [twoSpheres, billiards, crash, ballisticPendulum, fixedCircle] },
  { part: "spin", lessons: [rolling, superball] },
  { part: "crowd", lessons: [gas, piston, mixing, brownian, galton, chaos] },
] as const;

export const LESSONS: readonly Lesson[] = COURSE.flatMap(({ lessons }) => [...lessons]);
