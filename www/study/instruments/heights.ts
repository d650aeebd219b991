import { html, nothing } from "lit";
import { LANDING_HEIGHT } from "../../lessons/stacked-drop.ts";
import { define } from "../../ui/panel.ts";
import { timePlot } from "../plot.ts";
import { Recorder } from "../recorder.ts";
import { readings } from "../widgets.ts";
import { InstrumentElement } from "./instrument.ts";

/** Each ball's height above where it lands, in heights of the drop. */
class Heights extends InstrumentElement {
  readonly #recorder = new Recorder(this);

  protected override measure(): unknown {
    const { session } = this;
    const { translate, format } = session;
    const drop = session.parameters?.height;
    if (!drop || session.world.count < 2) return nothing;
    const { times, columns } = this.#recorder.read((world) => {
      const [lower, upper] = [world.body(0), world.body(1)];
      const rises = [lower.position[1] - lower.radius, upper.position[1] - LANDING_HEIGHT];
      return [...rises.map((rise) => rise / drop), world.totals().collisions];
    });
    const [lower = [], upper = [], impacts = []] = columns;
    const rebound = upper.filter((_, sample) => impacts[sample]);
    const peak = rebound.length > 0 ? `${format(Math.max(...rebound), 2)} h` : "–";
    return html`${timePlot(session, times, {
      title: translate("heights.title"),
      height: 200,
      y: { range: [0, 9.5], whole: true },
      series: [
        { label: session.bodyTitle(0), colour: "disc-1", values: lower, style: "dashed" },
        { label: session.bodyTitle(1), colour: "disc-2", values: upper },
      ],
    })}
    ${readings([[translate("heights.peak"), peak]])}`;
  }
}

define("carom-heights", Heights);
