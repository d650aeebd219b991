import { nothing } from "lit";
import { modelOf } from "../../../../model/document/document.ts";
import type { Lab } from "../../../../model/lab/lab.ts";
import { timePlot } from "../../../widgets/plot.ts";

/** The chart that a model gives as data. */
export function gauges(lab: Lab): unknown {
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
