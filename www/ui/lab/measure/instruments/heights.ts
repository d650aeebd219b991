import { html, nothing } from "lit";
import { LANDING_HEIGHT } from "../../../../model/models/stacked-drop.ts";
import { define } from "../../../widgets/lab-element.ts";
import { readings } from "../../../widgets/notes.ts";
import { timePlot } from "../../../widgets/plot.ts";
import { InstrumentElement } from "./instrument.ts";

/** Each ball's height above where it lands, in heights of the drop. */
class Heights extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate } = words;
    const drop = shown.parameters?.height;
    if (!drop || shown.count < 2) return nothing;
    const { times, columns } = shown.record("heights", (world) => {
      const [lower, upper] = [world.body(0), world.body(1)];
      const rises = [lower.position[1] - lower.radius, upper.position[1] - LANDING_HEIGHT];
      return [...rises.map((rise) => rise / drop), world.totals().collisions];
    });
    const [lower = [], upper = [], impacts = []] = columns;
    const rebound = upper.filter((_, sample) => impacts[sample]);
    const peak = rebound.length > 0 ? `${words.fixed(Math.max(...rebound), 2)} h` : "–";
    return html`${timePlot(lab, times, {
      title: translate("heights.title"),
      height: 150,
      y: { range: [0, 9.5], whole: true },
      series: [
        { label: words.bodyTitle(0), colour: "disc-1", values: lower, style: "dashed" },
        { label: words.bodyTitle(1), colour: "disc-2", values: upper },
      ],
    })}
    ${readings([[translate("heights.peak"), peak]])}`;
  }
}

define("carom-heights", Heights);
