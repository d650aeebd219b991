import { html, type TemplateResult } from "lit";
import type { Lab } from "../../../../model/lab/lab.ts";
import "./bins.ts";
import "./chaos.ts";
import "./collision-count.ts";
import "./force.ts";
import "./gas.ts";
import "./gauges.ts";
import "./velocities.ts";

/** What only one model shows. */
export const INSTRUMENTS: Readonly<Record<string, (lab: Lab) => TemplateResult>> = {
  bounces: (lab) => html`<carom-bounces .lab=${lab}></carom-bounces>`,
  velocities: (lab) => html`<carom-velocities .lab=${lab}></carom-velocities>`,
  "collision-count": (lab) => html`<carom-count .lab=${lab}></carom-count>`,
  force: (lab) => html`<carom-force .lab=${lab}></carom-force>`,
  speeds: (lab) => html`<carom-speeds .lab=${lab}></carom-speeds>`,
  atmosphere: (lab) => html`<carom-atmosphere .lab=${lab}></carom-atmosphere>`,
  chart: (lab) => html`<carom-gauges .lab=${lab}></carom-gauges>`,
  bins: (lab) => html`<carom-bins .lab=${lab}></carom-bins>`,
};
