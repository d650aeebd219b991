import type { Lab } from "../../../../model/lab/lab.ts";
import { speedHistogram } from "../crowd-plots.ts";
import { bins } from "./bins.ts";
import { bounces } from "./chaos.ts";
import { collisionCount } from "./collision-count.ts";
import { force } from "./force.ts";
import { atmosphere } from "./gas.ts";
import { gauges } from "./gauges.ts";
import { velocities } from "./velocities.ts";

/** What only one model shows. They read the run itself, so they wait while anything is hidden. */
export const INSTRUMENTS: Readonly<Record<string, (lab: Lab) => unknown>> = {
  atmosphere,
  bins,
  bounces,
  chart: gauges,
  "collision-count": collisionCount,
  force,
  speeds: speedHistogram,
  velocities,
};
