import { normalDensity } from "../../../../engine/theory.ts";
import type { Lab } from "../../../../model/lab/lab.ts";
import { bell } from "../../../../model/models/galton.ts";
import { showPlot } from "../../../widgets/plot.ts";

/** The balls in each bin, beside the normal curve with their mean and spread. */
export function bins(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const { counts, places, total, mean, spread } = bell(shown.frame, shown.parameters?.rows ?? 0);
  const curve = places.map((bin) => (spread ? total * normalDensity(bin, mean, spread ** 2) : 0));
  const title = translate("bins.title");
  return showPlot(lab, {
    title,
    summary: `${title}: ${counts.join(", ")}`,
    height: 160,
    x: {
      label: translate("bins.bin"),
      values: places,
      range: [-places.length / 2, places.length / 2],
      whole: true,
    },
    y: { range: [0, 10 * Math.ceil(Math.max(...counts, ...curve, 19) / 10 + 0.1)], whole: true },
    series: [
      { label: translate("study.measured"), colour: "disc-1", values: counts, style: "bars" },
      { label: translate("bins.normal"), colour: "ink", values: curve },
    ],
  });
}
