import { html, nothing } from "lit";
import { dot } from "../../maths/vector.ts";
import { define } from "../../widgets/lab-element.ts";
import { timePlot } from "../plot.ts";
import { readings } from "../widgets.ts";
import { InstrumentElement } from "./instrument.ts";
import { runningMean } from "./measures.ts";

/** In mean energies of a molecule. The rare spikes above would squeeze the lines that matter. */
const TALLEST_SHOWN = 4;

/** The grain's kinetic energy beside that of the average disc. */
class Equipartition extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate } = words;
    if (shown.count < 2) return nothing;
    const { times, columns } = shown.record("equipartition", (world) => {
      const { mass, velocity } = world.body(0);
      const grain = 0.5 * mass * dot(velocity, velocity);
      return [grain, (world.totals().kinetic - grain) / (world.count - 1)];
    });
    const [grain = [], molecule = []] = columns;
    const mean = runningMean(grain);
    const latest = (values: number[]): string =>
      `${words.rounded(2).quantity(values.at(-1) ?? 0)} J`;
    return html`${timePlot(lab, times, {
      title: translate("equipartition.title"),
      height: 210,
      y: { range: [0, TALLEST_SHOWN * (molecule[0] || 1)] },
      series: [
        { label: translate("equipartition.grain"), colour: "border", values: grain },
        { label: translate("equipartition.mean"), colour: "impulse", values: mean },
        {
          label: translate("equipartition.molecule"),
          colour: "accent",
          values: molecule,
          style: "dashed",
        },
      ],
    })}
    ${readings([
      [translate("equipartition.mean"), latest(mean)],
      [translate("equipartition.molecule"), latest(molecule)],
    ])}`;
  }
}

define("carom-equipartition", Equipartition);
