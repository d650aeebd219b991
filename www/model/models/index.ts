import { ballisticPendulum } from "./ballistic-pendulum.ts";
import { breakShot, rightAngle } from "./billiards.ts";
import { brownian } from "./brownian.ts";
import { bounces, fan } from "./chaos.ts";
import { cradle } from "./cradle.ts";
import { crash } from "./crash.ts";
import { circleBounce, circleSlide } from "./fixed-circle.ts";
import { galton } from "./galton.ts";
import { atmosphere, gasInBox } from "./gas.ts";
import { headOn } from "./head-on.ts";
import { impulse } from "./impulse.ts";
import { mix, reverse } from "./mixing.ts";
import type { Model } from "./model.ts";
import { pi } from "./pi.ts";
import { expand, squeeze } from "./piston.ts";
import { burstFromRest, shell } from "./recoil.ts";
import { bowling, race } from "./rolling.ts";
import { stackedDrop } from "./stacked-drop.ts";
import { offCentre, stickingOnLine } from "./sticking.ts";
import { three, threeAndWall } from "./successive.ts";
import { superball } from "./superball.ts";
import { twoSpheres } from "./two-spheres.ts";

/** By the lesson that they were made for. A set-up names one by its `lesson` and `variant`. */
export const MODELS: Readonly<Record<string, readonly Model[]>> = {
  "ballistic-pendulum": [ballisticPendulum],
  billiards: [rightAngle, breakShot],
  brownian: [brownian],
  chaos: [fan, bounces],
  cradle: [cradle],
  crash: [crash],
  "fixed-circle": [circleBounce, circleSlide],
  galton: [galton],
  gas: [gasInBox, atmosphere],
  "head-on": [headOn],
  impulse: [impulse],
  mixing: [mix, reverse],
  pi: [pi],
  piston: [squeeze, expand],
  recoil: [burstFromRest, shell],
  rolling: [race, bowling],
  "stacked-drop": [stackedDrop],
  sticking: [stickingOnLine, offCentre],
  successive: [three, threeAndWall],
  superball: [superball],
  "two-spheres": [twoSpheres],
};
