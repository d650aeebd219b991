import { nothing, type TemplateResult } from "lit";
import { type Gas, maxwellShare, pressures } from "../../api/theory.ts";
import { sizeOf } from "../../maths/vector.ts";
import { speedColour } from "../../theme/palette.ts";
import { define } from "../../widgets/lab-element.ts";
import { showPlot } from "../plot.ts";
import { readings } from "../widgets.ts";
import { InstrumentElement } from "./instrument.ts";
import { speedShares, wallPressure } from "./measures.ts";

const BINS = 24;
/** Bins up to the root mean square speed. The half puts the common start in the middle of one. */
const BINS_TO_TYPICAL = 8.5;

/** The speeds beside Maxwell's curve, and the pressure beside theory. */
class GasGauges extends InstrumentElement {
  protected override measure(): unknown {
    const { box, fills: [fill] = [] } = this.lab.doc.scene;
    if (!box || !fill?.temperature || !fill.count) return nothing;
    const { count, radius, temperature, mass = 1 } = fill;
    const gas = { count, radius, mass, temperature, size: sizeOf(box) };
    return [this.#histogram(gas), this.#pressure(gas)];
  }

  #histogram(gas: Gas): TemplateResult {
    const { lab } = this;
    const { words, shown } = lab;
    const { translate } = words;
    const width = Math.sqrt((2 * gas.temperature) / gas.mass) / BINS_TO_TYPICAL;
    const measured = speedShares(shown.frame, width, BINS).map((share) => 100 * share);
    const speeds = measured.map((_, bin) => (bin + 0.5) * width);
    const expected = speeds.map(
      (speed) => 100 * maxwellShare(gas, speed - width / 2, speed + width / 2),
    );
    const overlap = measured.reduce(
      (sum, share, bin) => sum + Math.min(share, expected[bin] ?? 0),
      0,
    );
    const fills = speeds.map((speed) =>
      speedColour(speed / shown.appearance.topSpeed, lab.palette),
    );
    return showPlot(lab, {
      title: translate("gas.histogram"),
      summary: translate("gas.summary", { overlap: words.fixed(overlap, 0) }),
      height: 180,
      x: { label: translate("gas.speed"), values: speeds, range: [0, BINS * width] },
      y: { range: [0, Math.max(14, 5 * Math.ceil(Math.max(...measured) / 5 - 0.01))] },
      series: [
        {
          label: translate("study.measured"),
          colour: "disc-3",
          values: measured,
          style: "bars",
          fills,
        },
        { label: "Maxwell", colour: "ink", values: expected },
      ],
    });
  }

  #pressure(gas: Gas): TemplateResult {
    const { shown, words } = this.lab;
    const { translate } = words;
    const { ideal, hardDiscs } = pressures(gas);
    const inUnits = (pressure: number): string => `${words.rounded(2).quantity(pressure)} N/m`;
    return readings([
      [translate("gas.pressure"), shown.wallImpulse > 0 ? inUnits(wallPressure(shown, gas)) : "–"],
      [translate("gas.hardDiscs"), inUnits(hardDiscs)],
      [translate("gas.ideal"), inUnits(ideal)],
    ]);
  }
}

define("carom-gas", GasGauges);
