// The measurements that make sense of any crowd.

import { nothing } from "lit";
import { positionIn, radiusIn, speedIn } from "../../../base/maths/frame.ts";
import { indices, total } from "../../../base/maths/lists.ts";
import { sizeOf } from "../../../base/maths/rectangle.ts";
import { discColour, speedColour } from "../../../base/theme/palette.ts";
import { rangeAround, type Series } from "../../../drawing/plot-options.ts";
import { maxwellShare } from "../../../engine/theory.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { lengthPressed } from "../../../model/models/measures.ts";
import {
  countInBins,
  meanMassOf,
  meanSquareDisplacement,
  temperatureOf,
} from "../../../model/shown/crowd.ts";
import type { Group } from "../../../model/shown/shown.ts";
import { describeLines, showPlot, timePlot } from "../../widgets/plot.ts";

const SPEED_BINS = 24;
/** Bins up to the root mean square speed. The half puts a common start in the middle of one. */
const BINS_TO_TYPICAL = 8.5;
const LAYERS = 16;
const MOST_GROUPS = 6;
/** Pressure is averaged over this share of the timeline, since single blows are all noise. */
const PRESSURE_WINDOW = 0.1;

const groupsOf = ({ shown }: Lab): readonly Group[] => shown.groups.slice(0, MOST_GROUPS);

function byGroup(lab: Lab, valuesOf: (group: Group, place: number) => readonly number[]): Series[] {
  return groupsOf(lab).map((group, place) => ({
    label: lab.words.groupTitle(group.fill),
    colour: discColour(place),
    values: valuesOf(group, place),
  }));
}

function overTime(
  lab: Lab,
  name: "temperature" | "spread",
  measure: (group: Group, frame: Float64Array) => number,
): unknown {
  const groups = groupsOf(lab);
  const { times, columns } = lab.shown.record(`crowd ${name}`, (world) => {
    const frame = world.frame();
    return groups.map((group) => measure(group, frame));
  });
  const series = byGroup(lab, (_, place) => columns[place] ?? []);
  const title = lab.words.translate(`crowd.${name}`);
  return timePlot(lab, times, { title, series, showsValues: true });
}

export const temperaturePlot = (lab: Lab): unknown =>
  overTime(lab, "temperature", (group, frame) => temperatureOf(group, frame, lab.shown.masses));

export const spreadPlot = (lab: Lab): unknown =>
  overTime(lab, "spread", (group, frame) => meanSquareDisplacement(group, frame, lab.shown));

/** The speeds of the largest group, or of the one asked for, beside Maxwell's curve for its temperature. */
export function speedHistogram(lab: Lab, chosen?: Group): unknown {
  const { words, shown } = lab;
  const { frame, masses, groups, appearance } = shown;
  const { translate } = words;
  const group = chosen ?? [...groups].sort((a, b) => b.count - a.count)[0];
  const gas = group && {
    mass: meanMassOf(group, masses),
    temperature: temperatureOf(group, frame, masses),
  };
  if (!group || !gas?.temperature) return nothing;
  const width = Math.sqrt((2 * gas.temperature) / gas.mass) / BINS_TO_TYPICAL;
  const moving = masses.subarray(group.start, group.start + group.count).filter(Boolean).length;
  const share = (body: number): number => speedIn(frame, body) / (SPEED_BINS * width);
  const measured = countInBins(group, masses, SPEED_BINS, share).map((n) => (100 * n) / moving);
  const speeds = measured.map((_, bin) => (bin + 0.5) * width);
  const expected = speeds.map(
    (speed) => 100 * maxwellShare(gas, speed - width / 2, speed + width / 2),
  );
  const overlap = total(measured.map((share, bin) => Math.min(share, expected[bin] ?? 0)));
  const label = translate("study.measured");
  const fills = speeds.map((speed) => speedColour(speed / appearance.topSpeed, lab.palette));
  return showPlot(lab, {
    title: translate("gas.histogram"),
    note: groups.length > 1 ? words.groupTitle(group.fill) : undefined,
    summary: translate("gas.histogramSummary", { overlap: words.fixed(overlap, 0) }),
    height: 170,
    x: { label: translate("gas.speed"), values: speeds, range: [0, SPEED_BINS * width] },
    y: { range: [0, Math.max(14, 5 * Math.ceil(Math.max(...measured) / 5 - 0.01))] },
    series: [
      { label, colour: "disc-3", values: measured, style: "bars", fills },
      { label: "Maxwell", colour: "ink", values: expected },
    ],
  });
}

export function pressurePlot(lab: Lab): unknown {
  const { shown, doc, words } = lab;
  const radius = radiusIn(shown.startFrame, shown.count - 1);
  const length = lengthPressed(doc.scene.box, shown.walls, radius);
  if (!(length > 0)) return nothing;
  const { times, columns } = shown.record("crowd pressure", (world) => [world.wallImpulse]);
  const [impulses = []] = columns;
  let earlier = 0;
  const values = times.map((time, at) => {
    while ((times[earlier + 1] ?? Infinity) <= time - PRESSURE_WINDOW * shown.end) earlier++;
    const impulse = (impulses[at] ?? 0) - (impulses[earlier] ?? 0);
    return impulse / (time - (times[earlier] ?? 0)) / length || 0;
  });
  const title = words.translate("crowd.pressure");
  return timePlot(lab, times, {
    title,
    series: [{ label: title, colour: "accent", values }],
    y: { range: rangeAround([values.slice(values.length >> 3)]) },
    showsValues: true,
  });
}

/** With a `law`, which gives the density at a height, the counts are bars beside its curve. */
export function densityPlot(lab: Lab, law?: (height: number) => number): unknown {
  const { doc, words } = lab;
  const { frame, masses } = lab.shown;
  const region = doc.scene.box ?? lab.view;
  const [width, height] = sizeOf(region);
  const perLayer = LAYERS / (width * height);
  const share = (body: number): number => (positionIn(frame, body)[1] - region.min[1]) / height;
  const series = byGroup(lab, (group) =>
    countInBins(group, masses, LAYERS, share).map((count) => count * perLayer),
  );
  const heights = indices(LAYERS).map((layer) => region.min[1] + ((layer + 0.5) * height) / LAYERS);
  if (law) {
    for (const counted of series)
      Object.assign(counted, { label: words.translate("study.measured"), style: "bars" });
    const label = words.translate("gas.barometric");
    series.push({ label, colour: "ink", values: heights.map(law) });
  }
  const title = words.translate("crowd.density");
  const ends = describeLines(lab, series);
  return showPlot(lab, {
    title,
    summary: [`${title}.`, ...ends].join(" "),
    x: {
      label: words.translate("crowd.height"),
      values: heights,
      range: [region.min[1], region.max[1]],
    },
    series,
  });
}
