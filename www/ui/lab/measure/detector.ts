import { html, nothing } from "lit";
import { discColour } from "../../../base/theme/palette.ts";
import type { Series } from "../../../drawing/plot-options.ts";
import { detectorData } from "../../../model/lab/instruments.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { showsOf } from "../../../model/lab/lesson-context.ts";
import { openData } from "../../../model/lab/measurements.ts";
import { button } from "../../widgets/controls.ts";
import { timePlot } from "../../widgets/plot.ts";

/** What the motion detectors have read so far. It can be analysed as a class's own file would be. */
export function detectorPlot(lab: Lab): unknown {
  const data = detectorData(lab);
  const [clock, ...columns] = data?.columns ?? [];
  if (!data || !clock) return nothing;
  const { translate } = lab.words;
  const series = columns.map(
    ({ heading, values }, at): Series => ({
      label: heading,
      colour: discColour(at),
      style: "points",
      values: values.map(Number),
    }),
  );
  const canAnalyse =
    clock.values.length > 1 && (lab.shows("share") || showsOf(lab).includes("data"));
  const analyse = () =>
    openData(lab, data, translate.labelled(lab.words.title, translate("tools.detectors")));
  return html`${timePlot(lab, clock.values.map(Number), { title: translate("tools.distance"), series, height: 180, hasTools: true })}
    ${canAnalyse ? html`<div class="small">${button(lab, "tools.analyse", analyse)}</div>` : nothing}`;
}
