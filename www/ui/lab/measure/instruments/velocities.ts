import { DISC_COLOURS } from "../../../../base/theme/palette.ts";
import type { Lab } from "../../../../model/lab/lab.ts";
import { showPlot } from "../../../widgets/plot.ts";

/** The velocity of each ball in a row. */
export function velocities(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const balls = Array.from({ length: Math.min(shown.count, DISC_COLOURS.length) }, (_, id) => id);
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
