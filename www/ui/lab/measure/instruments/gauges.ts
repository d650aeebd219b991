import { nothing } from "lit";
import { rangeAround } from "../../../../drawing/plot-options.ts";
import { variantOf } from "../../../../model/document/document.ts";
import { readingsOf, recordingOf } from "../../../../model/lab/lesson-context.ts";
import { define } from "../../../widgets/lab-element.ts";
import { readings, soFarNote } from "../../../widgets/notes.ts";
import { timePlot } from "../../../widgets/plot.ts";
import { InstrumentElement } from "./instrument.ts";

/** Anything smaller is rounding, at the scale of the lessons. */
const TYPICAL = 1;

/** The chart and the readings that a lesson gives as data. */
class Gauges extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
    const { translate } = lab.words;
    const { rough } = lab.words;
    const [chart, recording] = [variantOf(lab.doc)?.chart, recordingOf(lab)];
    const series = (chart?.lines ?? []).map(([label, colour, style], index) => ({
      label: translate(label),
      colour,
      style,
      values: recording?.columns[index] ?? [],
    }));
    const y = { range: rangeAround(series.map(({ values }) => values)) };
    const rows = readingsOf(lab, recording).map(([label, value, unit, symbol = ""]) => {
      // Counts and percentages need no decimals that they do not have.
      const isRough = unit === "" || unit === "%" || unit === "°";
      const number = isRough
        ? rough.numbers.brief(value ?? 0, 3)
        : rough.quantity(value ?? 0, TYPICAL);
      const text = value === undefined ? "–" : `${number} ${unit}`.replace(" °", "°");
      return [`${translate(label)} ${symbol}`, text] as const;
    });
    return [
      chart?.title && recording
        ? timePlot(lab, recording.times, { title: translate(chart.title), height: 165, y, series })
        : nothing,
      rows.length > 0 ? [readings(rows), soFarNote(lab)] : nothing,
    ];
  }
}

define("carom-gauges", Gauges);
