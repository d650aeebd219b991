import { nothing } from "lit";
import { rangeAround } from "../../../../drawing/plot-options.ts";
import { modelOf } from "../../../../model/document/document.ts";
import { define } from "../../../widgets/lab-element.ts";
import { timePlot } from "../../../widgets/plot.ts";
import { InstrumentElement } from "./instrument.ts";

/** The chart that a model gives as data. */
class Gauges extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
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
    const y = {
      range: range?.(measuredWith) ?? rangeAround(series.map(({ values }) => values)),
      logarithmic,
    };
    return timePlot(lab, recording.times, { title: translate(title), height: 180, y, series });
  }
}

define("carom-gauges", Gauges);
