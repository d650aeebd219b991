import { html, type TemplateResult } from "lit";
import type { Lab } from "../../lab/lab.ts";
import "./bins.ts";
import "./chaos.ts";
import "./collision-count.ts";
import "./equipartition.ts";
import "./gas.ts";
import "./heights.ts";
import "./velocities.ts";

/** The lessons' own measurements, which are shown under their sliders. */
export const INSTRUMENTS: Readonly<Record<string, (lab: Lab) => TemplateResult>> = {
  separation: (lab) => html`<carom-separation .lab=${lab}></carom-separation>`,
  bounces: (lab) => html`<carom-bounces .lab=${lab}></carom-bounces>`,
  velocities: (lab) => html`<carom-velocities .lab=${lab}></carom-velocities>`,
  heights: (lab) => html`<carom-heights .lab=${lab}></carom-heights>`,
  "collision-count": (lab) => html`<carom-count .lab=${lab}></carom-count>`,
  gas: (lab) => html`<carom-gas .lab=${lab}></carom-gas>`,
  equipartition: (lab) => html`<carom-equipartition .lab=${lab}></carom-equipartition>`,
  bins: (lab) => html`<carom-bins .lab=${lab}></carom-bins>`,
};
