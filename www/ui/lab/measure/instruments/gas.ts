import { nothing, type TemplateResult } from "lit";
import { speedIn } from "../../../../base/maths/frame.ts";
import { indices } from "../../../../base/maths/lists.ts";
import { sizeOf } from "../../../../base/maths/vector.ts";
import { type Gas, pressures } from "../../../../engine/theory.ts";
import { lengthPressed } from "../../../../model/shown/crowd.ts";
import { define } from "../../../widgets/lab-element.ts";
import { readings } from "../../../widgets/notes.ts";
import { densityPlot, speedHistogram } from "../crowd-plots.ts";
import { InstrumentElement } from "./instrument.ts";

/** Beside Maxwell's curve. */
class Speeds extends InstrumentElement {
  protected override measure(): unknown {
    const { lab } = this;
    const { frame, count, totals } = lab.shown;
    // Just short of it, so that rounding puts no disc below the common speed of the start.
    const typical = (1 - 1e-9) * Math.sqrt((2 * totals.kinetic) / lab.shown.totalMass);
    const slower = indices(count).filter((body) => speedIn(frame, body) < typical).length;
    const share = `${lab.words.fixed((100 * slower) / count, 0)} %`;
    return [speedHistogram(lab), readings([[lab.words.translate("gas.slower"), share]])];
  }
}

/** Beside theory. */
class Pressure extends InstrumentElement {
  protected override measure(): TemplateResult | typeof nothing {
    const { shown, words, doc } = this.lab;
    const { box, fills: [fill] = [] } = doc.scene;
    if (!box || !fill?.count) return nothing;
    const { count, radius, mass = 1 } = fill;
    const temperature = shown.totals.kinetic / count;
    const gas: Gas = { count, radius, mass, temperature, size: sizeOf(box) };
    const { ideal, hardDiscs } = pressures(gas);
    const { rough } = words;
    const inUnits = (pressure: number): string => `${rough.quantity(pressure)} N/m`;
    const force = this.#meanForce();
    return readings([
      [`${words.translate("slider.temperature")} kT`, `${rough.quantity(temperature)} J`],
      [words.translate("gas.pressure"), force ? inUnits(force / lengthPressed(shown, box)) : "–"],
      [words.translate("gas.hardDiscs"), inUnits(hardDiscs)],
      [words.translate("gas.ideal"), inUnits(ideal)],
    ]);
  }

  /** On all the walls, since the gas was last heated. */
  #meanForce(): number {
    const { shown, doc } = this.lab;
    const heated = doc.actions?.findLast(({ time }) => time <= shown.time)?.time;
    if (!heated) return shown.wallImpulse / shown.time;
    const { times, columns } = shown.record("crowd pressure", (world) => [world.wallImpulse]);
    const first = times.findIndex((time) => time >= heated);
    return (shown.wallImpulse - Number(columns[0]?.[first])) / (shown.time - Number(times[first]));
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
define("carom-pressure", Pressure);
define("carom-atmosphere", Atmosphere);
