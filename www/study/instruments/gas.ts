import { nothing, type TemplateResult } from "lit";
import { type Gas, pressures } from "../../api/theory.ts";
import { sizeOf } from "../../maths/vector.ts";
import { lengthPressed } from "../../shown/crowd.ts";
import { define } from "../../widgets/lab-element.ts";
import { speedHistogram } from "../crowd-plots.ts";
import { readings } from "../widgets.ts";
import { InstrumentElement } from "./instrument.ts";

/** The speeds beside Maxwell's curve, and the pressure beside theory. */
class GasGauges extends InstrumentElement {
  protected override measure(): unknown {
    const { box, fills: [fill] = [] } = this.lab.doc.scene;
    if (!box || !fill?.temperature || !fill.count) return nothing;
    const { count, radius, temperature, mass = 1 } = fill;
    const gas = { count, radius, mass, temperature, size: sizeOf(box) };
    return [speedHistogram(this.lab), this.#pressure(gas)];
  }

  #pressure(gas: Gas): TemplateResult {
    const { shown, words } = this.lab;
    const { translate } = words;
    const { ideal, hardDiscs } = pressures(gas);
    const inUnits = (pressure: number): string => `${words.rounded(2).quantity(pressure)} N/m`;
    return readings([
      [
        translate("gas.pressure"),
        shown.wallImpulse > 0
          ? inUnits(shown.wallImpulse / shown.time / lengthPressed(shown, this.lab.doc.scene.box))
          : "–",
      ],
      [translate("gas.hardDiscs"), inUnits(hardDiscs)],
      [translate("gas.ideal"), inUnits(ideal)],
    ]);
  }
}

define("carom-gas", GasGauges);
