import { html } from "lit";
import { countIn, velocityIn } from "../../drawing/frame.ts";
import { DISC_COLOURS } from "../../drawing/palette.ts";
import { define } from "../../ui/panel.ts";
import { showPlot } from "../plot.ts";
import { readings } from "../widgets.ts";
import { InstrumentElement } from "./instrument.ts";

/** The velocity of each ball in a row, and what they carry together. */
class Velocities extends InstrumentElement {
  protected override measure(): unknown {
    const { session } = this;
    const { translate, format, frame } = session;
    const balls = Array.from(
      { length: Math.min(countIn(frame), DISC_COLOURS.length) },
      (_, id) => id,
    );
    const values = balls.map((id) => velocityIn(frame, id)[0]);
    const reach = 1.15 * Math.max(1, ...values.map(Math.abs));
    const { momentum, kinetic } = session.world.totals();
    const title = translate("velocities.title");
    const fills = balls.map((id) => session.bodyColour(id));
    return html`${showPlot(session, {
      title,
      summary: `${title}: ${values.map((value) => format(value)).join("; ")}`,
      height: 190,
      x: {
        label: translate("velocities.ball"),
        values: balls.map((id) => id + 1),
        range: [0.5, balls.length + 0.5],
        whole: true,
      },
      y: { range: [-reach, reach] },
      series: [{ label: title, colour: "accent", values, style: "bars", fills }],
    })}
    ${readings([
      [translate("legend.momentum"), `${format(momentum[0])} kg·m/s`],
      [translate("results.kinetic"), `${format(kinetic)} J`],
    ])}`;
  }
}

define("carom-velocities", Velocities);
