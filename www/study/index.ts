import { html } from "lit";
import type { Instrument, Panel } from "../ui/panel.ts";
import "./charts.ts";
import "./collision-table.ts";
import "./instruments/bins.ts";
import "./instruments/chaos.ts";
import "./instruments/collision-count.ts";
import "./instruments/equipartition.ts";
import "./instruments/gas.ts";
import "./instruments/heights.ts";
import "./instruments/velocities.ts";
import "./solution/panel.ts";

export const STUDY_PANELS: readonly Panel[] = [
  { name: "solution", render: (lab) => html`<carom-solution .session=${lab}></carom-solution>` },
  {
    name: "collisions",
    render: (lab) => html`<carom-collisions .session=${lab}></carom-collisions>`,
  },
  { name: "charts", render: (lab) => html`<carom-charts .session=${lab}></carom-charts>` },
];

export const INSTRUMENTS: Readonly<Record<string, Instrument>> = {
  separation: (lab) => html`<carom-separation .session=${lab}></carom-separation>`,
  bounces: (lab) => html`<carom-bounces .session=${lab}></carom-bounces>`,
  velocities: (lab) => html`<carom-velocities .session=${lab}></carom-velocities>`,
  heights: (lab) => html`<carom-heights .session=${lab}></carom-heights>`,
  "collision-count": (lab) => html`<carom-count .session=${lab}></carom-count>`,
  gas: (lab) => html`<carom-gas .session=${lab}></carom-gas>`,
  equipartition: (lab) => html`<carom-equipartition .session=${lab}></carom-equipartition>`,
  bins: (lab) => html`<carom-bins .session=${lab}></carom-bins>`,
};
