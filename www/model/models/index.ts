import { airbag } from "./airbag.ts";
import { ballisticPendulum } from "./ballistic-pendulum.ts";
import { breakShot, rightAngle } from "./billiards.ts";
import { boat } from "./boat.ts";
import { brownian } from "./brownian.ts";
import { lodging, piercing } from "./bullet.ts";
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
import { rocket } from "./rocket.ts";
import { hangingRod } from "./rod.ts";
import { bowling, race } from "./rolling.ts";
import { jumpingOn, lettingGo } from "./roundabout.ts";
import { bumper } from "./springs.ts";
import { stackedDrop } from "./stacked-drop.ts";
import { offCentre, stickingOnLine } from "./sticking.ts";
import { three, threeAndWall } from "./successive.ts";
import { superball } from "./superball.ts";
import { twoSpheres } from "./two-spheres.ts";

/** By the lesson that they were made for. A set-up names one by its `lesson` and `variant`. */
export const MODELS: Readonly<Record<string, readonly Model[]>> = {
  airbag: [airbag],
  "ballistic-pendulum": [ballisticPendulum],
  billiards: [rightAngle, breakShot],
  boat: [boat],
  brownian: [brownian],
  bullet: [lodging, piercing],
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
  rocket: [rocket],
  rod: [hangingRod],
  rolling: [race, bowling],
  roundabout: [jumpingOn, lettingGo],
  springs: [bumper],
  "stacked-drop": [stackedDrop],
  sticking: [stickingOnLine, offCentre],
  successive: [three, threeAndWall],
  superball: [superball],
  "two-spheres": [twoSpheres],
};
