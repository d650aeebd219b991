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
import { mixing } from "./mixing.ts";
import type { Model } from "./model.ts";
import { pi } from "./pi.ts";
import { piston } from "./piston.ts";
import { recoil } from "./recoil.ts";
import { rolling } from "./rolling.ts";
import { stackedDrop } from "./stacked-drop.ts";
import { sticking } from "./sticking.ts";
import { successive } from "./successive.ts";
import { superball } from "./superball.ts";
import { twoSpheres } from "./two-spheres.ts";

/** By the lesson that they were made for. A set-up names one by its `lesson` and `variant`. */
export const MODELS: Readonly<Record<string, readonly Model[]>> = {
  "ballistic-pendulum": ballisticPendulum,
  billiards,
  brownian,
  chaos,
  cradle,
  crash,
  "fixed-circle": fixedCircle,
  galton,
  gas,
  "head-on": headOn,
  impulse,
  mixing,
  pi,
  piston,
  recoil,
  rolling,
  "stacked-drop": stackedDrop,
  sticking,
  successive,
  superball,
  "two-spheres": twoSpheres,
};
