import { nothing } from "lit";
import { sizeOf } from "../../../../base/maths/vector.ts";
import { define } from "../../../widgets/lab-element.ts";
import { densityPlot, speedHistogram } from "../crowd-plots.ts";
import { InstrumentElement } from "./instrument.ts";

/** Beside Maxwell's curve. */
class Speeds extends InstrumentElement {
  protected override measure(): unknown {
    return speedHistogram(this.lab);
  }
}

/** Beside the barometric law, for the temperature that the gas has now. */
class Atmosphere extends InstrumentElement {
  protected override measure(): unknown {
    const { shown, doc } = this.lab;
    const { box, gravity } = doc.scene;
    if (!box || !gravity) return nothing;
    const [width, lid] = sizeOf(box);
    const scale = shown.totals.kinetic / shown.totalMass / -gravity[1];
    const atFloor = shown.count / (width * scale * (1 - Math.exp(-lid / scale)));
    return densityPlot(this.lab, (height) => atFloor * Math.exp(-height / scale));
  }
}

define("carom-speeds", Speeds);
define("carom-atmosphere", Atmosphere);
