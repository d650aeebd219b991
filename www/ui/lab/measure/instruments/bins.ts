import { html } from "lit";
import { normalDensity } from "../../../../engine/theory.ts";
import { BIN_COUNT, binRegion } from "../../../../model/models/galton.ts";
import { define } from "../../../widgets/lab-element.ts";
import { readings } from "../../../widgets/notes.ts";
import { showPlot } from "../../../widgets/plot.ts";
import { InstrumentElement } from "./instrument.ts";
import { binCounts, moments } from "./measures.ts";

/** With fewer balls in, a fitted curve would only jump about. */
const FEWEST_FITTED = 10;

/** The balls in each bin, beside the normal curve with their mean and spread. */
class Bins extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate } = words;
    const counts = binCounts(shown.frame, binRegion(shown.parameters?.rows ?? 0), BIN_COUNT);
    const bins = counts.map((_, bin) => bin - (BIN_COUNT - 1) / 2);
    const { total, mean, variance } = moments(bins, counts);
    const isFitted = total >= FEWEST_FITTED && variance > 0;
    const curve = bins.map((bin) => (isFitted ? total * normalDensity(bin, mean, variance) : 0));
    const title = translate("bins.title");
    return html`${showPlot(lab, {
      title,
      summary: `${title}: ${counts.join(", ")}`,
      height: 160,
      x: {
        label: translate("bins.bin"),
        values: bins,
        range: [-BIN_COUNT / 2, BIN_COUNT / 2],
        whole: true,
      },
      y: { range: [0, 10 * Math.ceil(Math.max(...counts, ...curve, 19) / 10 + 0.1)], whole: true },
      series: [
        { label: translate("study.measured"), colour: "disc-1", values: counts, style: "bars" },
        { label: translate("bins.normal"), colour: "ink", values: curve },
      ],
    })}
    ${readings([
      [translate("bins.landed"), words.fixed(total, 0)],
      [translate("bins.spread"), isFitted ? words.fixed(Math.sqrt(variance), 2) : "–"],
    ])}`;
  }
}

define("carom-bins", Bins);
