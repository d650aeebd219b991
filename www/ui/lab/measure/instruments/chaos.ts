import { html, nothing } from "lit";
import { define } from "../../../widgets/lab-element.ts";
import { readings } from "../../../widgets/notes.ts";
import { showPlot, timePlot } from "../../../widgets/plot.ts";
import { InstrumentElement } from "./instrument.ts";
import { bouncesByBall, neighbourSeparation } from "./measures.ts";

/** Neighbours this far apart have plainly gone their own ways, in metres. */
const PARTED = 0.1;
/** A logarithmic axis has no zero. */
const SMALLEST_SHOWN = 1e-16;

/** How far apart neighbouring balls are, against time. */
class Separation extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate } = words;
    const balls = lab.doc.scene.bodies.filter(({ ghost }) => ghost).length;
    const { times, columns } = shown.record("chaos", (world) => [
      Math.max(SMALLEST_SHOWN, neighbourSeparation(world.frame(), balls)),
    ]);
    const [values = []] = columns;
    const lowest = 10 ** Math.floor(Math.log10(Math.min(1e-3, values[0] ?? 1)) - 0.5);
    const parted = times[values.findIndex((value) => value >= PARTED)];
    const title = translate("separation.title");
    return html`${timePlot(lab, times, {
      title,
      height: 180,
      y: { range: [lowest, 10], logarithmic: true },
      series: [{ label: title, colour: "accent", values }],
    })}
    ${readings([[translate("separation.parted"), parted === undefined ? "–" : `${words.fixed(parted, 1)} s`]])}`;
  }
}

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
    const plot = showPlot(lab, {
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
    return [plot, readings([[translate("bounces.best"), words.fixed(values[0] ?? 0, 0)]])];
  }
}

define("carom-separation", Separation);
define("carom-bounces", Bounces);
