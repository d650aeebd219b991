import { html, type TemplateResult } from "lit";
import type { Lab } from "../../../../model/lab/lab.ts";
import type { Variant } from "../../../../model/models/lesson.ts";
import "./bins.ts";
import "./chaos.ts";
import "./collision-count.ts";
import "./force.ts";
import "./gas.ts";
import "./gauges.ts";
import "./heights.ts";
import "./velocities.ts";

const INSTRUMENTS: Readonly<Record<string, (lab: Lab) => TemplateResult>> = {
  separation: (lab) => html`<carom-separation .lab=${lab}></carom-separation>`,
  bounces: (lab) => html`<carom-bounces .lab=${lab}></carom-bounces>`,
  velocities: (lab) => html`<carom-velocities .lab=${lab}></carom-velocities>`,
  heights: (lab) => html`<carom-heights .lab=${lab}></carom-heights>`,
  "collision-count": (lab) => html`<carom-count .lab=${lab}></carom-count>`,
  force: (lab) => html`<carom-force .lab=${lab}></carom-force>`,
  speeds: (lab) => html`<carom-speeds .lab=${lab}></carom-speeds>`,
  pressure: (lab) => html`<carom-pressure .lab=${lab}></carom-pressure>`,
  atmosphere: (lab) => html`<carom-atmosphere .lab=${lab}></carom-atmosphere>`,
  bins: (lab) => html`<carom-bins .lab=${lab}></carom-bins>`,
};

/** A lesson's own measurements, which are shown under its sliders. */
export function instrumentsOf(lab: Lab, { instruments = [], chart, readings }: Variant): unknown[] {
  const named = instruments.map((name) => INSTRUMENTS[name]?.(lab));
  return chart || readings ? [...named, html`<carom-gauges .lab=${lab}></carom-gauges>`] : named;
}
