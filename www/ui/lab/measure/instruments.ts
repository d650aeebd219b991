// The charts that only one model shows.

import { nothing } from "lit";
import { indices } from "../../../base/maths/lists.ts";
import { sizeOf } from "../../../base/maths/rectangle.ts";
import { DISC_COLOURS } from "../../../base/theme/palette.ts";
import type { Scale } from "../../../drawing/plot-options.ts";
import { normalDensity } from "../../../engine/theory.ts";
import type { Collision } from "../../../engine/types.ts";
import { unfoldImpact } from "../../../engine/unfold.ts";
import { modelOf } from "../../../model/document/document.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { bell } from "../../../model/models/galton.ts";
import { CONTACT_TIME } from "../../../model/models/impulse.ts";
import { bouncesByBall } from "../../../model/models/measures.ts";
import { showPlot, timePlot } from "../../widgets/plot.ts";
import { collisionCount } from "./collision-count.ts";
import { densityPlot, speedHistogram } from "./crowd-plots.ts";

/** Beside the barometric law, for the temperature that the gas has now. */
function atmosphere(lab: Lab): unknown {
  const { shown, doc } = lab;
  const { box, gravity } = doc.scene;
  if (!box || !gravity) return nothing;
  const [width, lid] = sizeOf(box);
  const scale = shown.totals.kinetic / shown.totalMass / -gravity[1];
  const atFloor = shown.count / (width * scale * (1 - Math.exp(-lid / scale)));
  return densityPlot(lab, (height) => atFloor * Math.exp(-height / scale));
}

/** The balls in each bin, beside the normal curve with their mean and spread. */
function bins(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const { counts, places, total, mean, spread } = bell(shown.frame, shown.parameters?.rows ?? 0);
  const half = places.length / 2;
  const curve = places.map((bin) => (spread ? total * normalDensity(bin, mean, spread ** 2) : 0));
  const title = translate("bins.title");
  return showPlot(lab, {
    title,
    summary: `${title}: ${counts.join(", ")}`,
    height: 160,
    x: { label: translate("bins.bin"), values: places, range: [-half, half], whole: true },
    y: { range: [0, 10 * Math.ceil(Math.max(...counts, ...curve, 19) / 10 + 0.1)], whole: true },
    series: [
      { label: translate("study.measured"), colour: "disc-1", values: counts, style: "bars" },
      { label: translate("bins.normal"), colour: "ink", values: curve },
    ],
  });
}

/** How often each ball has bounced, against where it was dropped. */
function bounces(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const drops = lab.doc.scene.bodies
    .filter(({ ghost }) => ghost)
    .map(({ position }) => position[0]);
  if (drops.length < 2 || !drops.every((x) => x > 0)) return nothing;
  const values = bouncesByBall(shown.collisions(), drops.length);
  const [fewest, most] = [Math.min(...values), Math.max(...values)];
  const range: Scale["range"] = [Math.min(...drops), Math.max(...drops)];
  const title = translate("bounces.title");
  return showPlot(lab, {
    title,
    summary: translate("bounces.summary", { most: `${most}`, fewest: `${fewest}` }),
    height: 190,
    x: { label: translate("bounces.drop"), values: drops, range, logarithmic: true },
    y: { range: [0, Math.max(10, most + 1)], whole: true },
    series: [{ label: title, colour: "accent", values, style: "points" }],
  });
}

const SAMPLES_A_SECOND = 2000;

/** Force against time on axes that hold still, beside that of a short stop with no rebound. */
function force(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const [record, contactTime] = [shown.encounter?.record, shown.parameters?.contactTime];
  if (!record || !contactTime) return nothing;
  const samples = indices(1.05 * CONTACT_TIME.max * SAMPLES_A_SECOND);
  const curve = (impact: Collision, seconds: number): number[] => {
    const { forces } = unfoldImpact(impact, seconds, Math.round(seconds * SAMPLES_A_SECOND) + 1);
    return samples.map((sample) => forces[sample] ?? 0);
  };
  const { impulse, restitution } = record;
  const stop = { ...record, impulse: impulse / (1 + restitution), restitution: 0 };
  const [own, usual] = [curve(record, contactTime), curve(stop, CONTACT_TIME.value)];
  const rough = words.rounded(1);
  const area = translate("inside.area", { impulse: rough.quantity(impulse) });
  const title = translate("inside.title");
  const values = samples.map((sample) => (1000 * sample) / SAMPLES_A_SECOND);
  return showPlot(lab, {
    title,
    note: area,
    summary: area,
    height: 170,
    x: { label: `${translate("collisions.time")} (ms)`, values, range: [0, values.at(-1) ?? 1] },
    y: { range: [0, 1.1 * Math.max(...own, ...usual)] },
    series: [
      { label: translate("impulse.this"), colour: "momentum", values: own, style: "area" },
      { label: translate("impulse.usual"), colour: "muted", values: usual, style: "dashed" },
    ],
  });
}

/** The chart that a model gives as data. */
function gauges(lab: Lab): unknown {
  const { translate } = lab.words;
  const { recording, measuredWith = {} } = lab.shown;
  const { title, lines = [], range, isLogarithmic: logarithmic } = modelOf(lab.doc)?.chart ?? {};
  if (!title || !recording) return nothing;
  const series = lines.map(([label, colour, style], index) => ({
    label: translate(label),
    colour,
    style,
    values: recording.columns[index] ?? [],
  }));
  const y = { range: range?.(measuredWith), logarithmic };
  return timePlot(lab, recording.times, { title: translate(title), height: 180, y, series });
}

/** The velocity of each ball in a row. */
function velocities(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const balls = indices(Math.min(shown.count, DISC_COLOURS.length));
  const values = balls.map((id) => shown.velocityOf(id)[0]);
  const reach = 1.15 * Math.max(1, ...values.map(Math.abs));
  const title = translate("velocities.title");
  const fills = balls.map((id) => shown.colourOf(id, lab.palette));
  return showPlot(lab, {
    title,
    summary: `${title}: ${values.map((value) => words.quantity(value)).join("; ")}`,
    height: 140,
    x: {
      label: translate("velocities.ball"),
      values: balls.map((id) => id + 1),
      range: [0.5, balls.length + 0.5],
      whole: true,
    },
    y: { range: [-reach, reach] },
    series: [{ label: title, colour: "accent", values, style: "bars", fills }],
  });
}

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
