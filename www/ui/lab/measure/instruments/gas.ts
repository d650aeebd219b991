import { nothing } from "lit";
import { sizeOf } from "../../../../base/maths/vector.ts";
import type { Lab } from "../../../../model/lab/lab.ts";
import { densityPlot } from "../crowd-plots.ts";

/** Beside the barometric law, for the temperature that the gas has now. */
export function atmosphere(lab: Lab): unknown {
  const { shown, doc } = lab;
  const { box, gravity } = doc.scene;
  if (!box || !gravity) return nothing;
  const [width, lid] = sizeOf(box);
  const scale = shown.totals.kinetic / shown.totalMass / -gravity[1];
  const atFloor = shown.count / (width * scale * (1 - Math.exp(-lid / scale)));
  return densityPlot(lab, (height) => atFloor * Math.exp(-height / scale));
}
