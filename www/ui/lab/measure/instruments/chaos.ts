import { nothing } from "lit";
import type { Lab } from "../../../../model/lab/lab.ts";
import { bouncesByBall } from "../../../../model/models/measures.ts";
import { showPlot } from "../../../widgets/plot.ts";

/** How often each ball has bounced, against where it was dropped. */
export function bounces(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const drops = lab.doc.scene.bodies
    .filter(({ ghost }) => ghost)
    .map(({ position }) => position[0]);
  if (drops.length < 2 || !drops.every((x) => x > 0)) return nothing;
  const values = bouncesByBall(shown.collisions(), drops.length);
  const most = Math.max(...values);
  const title = translate("bounces.title");
  return showPlot(lab, {
    title,
    summary: translate("bounces.summary", {
      most: words.fixed(most, 0),
      fewest: words.fixed(Math.min(...values), 0),
    }),
    height: 190,
    x: {
      label: translate("bounces.drop"),
      values: drops,
      range: [Math.min(...drops), Math.max(...drops)],
      logarithmic: true,
    },
    y: { range: [0, Math.max(10, most + 1)], whole: true },
    series: [{ label: title, colour: "accent", values, style: "points" }],
  });
}
