import { nothing } from "lit";
import { indices } from "../../../../base/maths/lists.ts";
import type { Collision } from "../../../../engine/types.ts";
import { unfoldImpact } from "../../../../engine/unfold.ts";
import type { Lab } from "../../../../model/lab/lab.ts";
import { CONTACT_TIME } from "../../../../model/models/impulse.ts";
import { showPlot } from "../../../widgets/plot.ts";

const SAMPLES_A_SECOND = 2000;

/** Force against time on axes that hold still, beside that of a short stop with no rebound. */
export function force(lab: Lab): unknown {
  const { words, shown } = lab;
  const { translate } = words;
  const [record, contactTime] = [shown.encounter?.record, shown.parameters?.contactTime];
  if (!record || !contactTime) return nothing;
  const samples = indices(1.05 * CONTACT_TIME.max * SAMPLES_A_SECOND);
  const curve = (impact: Collision, seconds: number): number[] => {
    const { forces } = unfoldImpact(impact, seconds, Math.round(seconds * SAMPLES_A_SECOND) + 1);
    return samples.map((sample) => forces[sample] ?? 0);
  };
  const { impulse, restitution } = record;
  const stop = { ...record, impulse: impulse / (1 + restitution), restitution: 0 };
  const [own, usual] = [curve(record, contactTime), curve(stop, CONTACT_TIME.value)];
  const rough = words.rounded(1);
  const area = translate("inside.area", { impulse: rough.quantity(impulse) });
  const title = translate("inside.title");
  const values = samples.map((sample) => (1000 * sample) / SAMPLES_A_SECOND);
  return showPlot(lab, {
    title,
    note: area,
    summary: area,
    height: 170,
    x: {
      label: `${translate("collisions.time")} (ms)`,
      values,
      range: [0, values.at(-1) ?? 1],
    },
    y: { range: [0, 1.1 * Math.max(...own, ...usual)] },
    series: [
      { label: translate("impulse.this"), colour: "momentum", values: own, style: "area" },
      { label: translate("impulse.usual"), colour: "muted", values: usual, style: "dashed" },
    ],
  });
}
