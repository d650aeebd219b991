import { nothing } from "lit";
import { bouncesByBall } from "../../../../model/models/measures.ts";
import { define } from "../../../widgets/lab-element.ts";
import { showPlot } from "../../../widgets/plot.ts";
import { InstrumentElement } from "./instrument.ts";

/** How often each ball has bounced, against where it was dropped. */
class Bounces extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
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
}

define("carom-bounces", Bounces);
