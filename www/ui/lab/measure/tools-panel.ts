import { html, nothing, type TemplateResult } from "lit";
import { centreOf, sizeOf } from "../../../base/maths/rectangle.ts";
import { roundDown, roundTo } from "../../../base/maths/rounding.ts";
import { add, degreesBetween, subtract } from "../../../base/maths/vector.ts";
import type { Vector, VectorInput } from "../../../engine/types.ts";
import { settingField } from "../../../model/document/fields.ts";
import { VIEW_RANGE } from "../../../model/format/names.ts";
import { rulerReading } from "../../../model/lab/instruments.ts";
import { regionOnShow } from "../../../model/lab/intents.ts";
import { gateReadings } from "../../../model/lab/lesson-context.ts";
import { GATE_LETTERS } from "../../../model/quantities/photogates.ts";
import { checkbox, symbolField } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { detectorPlot } from "./detector.ts";
import { readingTable } from "./readings.ts";

/** A ruler, a protractor, photogates and motion detectors. They are dragged in the figure, or placed by their fields. */
export class ToolsPanel extends LabElement {
  protected override onFrame(): void {
    if (this.lab.doc.gates ?? this.lab.doc.detectors) super.onFrame();
  }

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const { words } = lab;
    const { ruler, protractor } = lab.doc;
    const step = roundDown(Math.min(...sizeOf(lab.view)) / 4);
    const middle = add(centreOf(lab.view), lab.shown.originAt(lab.shown.time).position);
    const at = (x: number, y: number): Vector =>
      roundTo(add(middle, [x * step, y * step]), step / 2);
    const arm = (end: VectorInput): Vector => subtract(end, protractor?.[1] ?? end);
    const angle = protractor && degreesBetween(arm(protractor[0]), arm(protractor[2]));
    return html`<div class="stack">
      <p>${say("tools.text")}</p>
      ${checkbox(lab, say("tools.ruler"), Boolean(ruler), (isOn) => lab.present({ ruler: isOn ? [at(-1, -1), at(1, -1)] : undefined }))}
      ${ruler ? this.#tool("ruler", rulerReading(lab)) : nothing}
      ${checkbox(lab, say("tools.protractor"), Boolean(protractor), (isOn) => lab.present({ protractor: isOn ? [at(1.5, 0), at(0, 0), at(1, 1)] : undefined }))}
      ${angle === undefined ? nothing : this.#tool("protractor", `${words.fixed(angle, words.angleDecimals)}°`)}
      ${lab.panel === "tools" && lab.shown.isForecast ? [this.#instruments("gates", 0.3), readingTable(lab, gateReadings(lab)), this.#instruments("detectors", 0.01), detectorPlot(lab)] : nothing}
    </div>`;
  }

  /** A pair at first, each a `share` of the way in from its end of the view. */
  #instruments(kind: "gates" | "detectors", share: number): TemplateResult {
    const { lab } = this;
    const title = this.say(`tools.${kind}`);
    const [[from], [width]] = [regionOnShow(lab).min, sizeOf(lab.view)];
    const pair = roundTo([from + share * width, from + (1 - share) * width], roundDown(width / 50));
    const fields = lab.doc[kind]?.map((_, at) =>
      symbolField(lab, settingField([kind, at], "m", VIEW_RANGE), title, `x_${GATE_LETTERS[at]}`),
    );
    return html`${checkbox(lab, title, Boolean(fields), (isOn) => lab.present({ [kind]: isOn ? pair : undefined }))}
      ${fields ? html`<div class="fields">${fields}</div><p class="hint">${this.say(`tools.${kind}.text`)}</p>` : nothing}`;
  }

  #tool(tool: "ruler" | "protractor", reading: string): TemplateResult {
    const { lab } = this;
    const title = lab.words.translate(`tools.${tool}`);
    const fields = lab.doc[tool]?.flatMap((_, point) =>
      [0, 1].map((axis) => {
        const field = settingField([tool, point, axis], "m", VIEW_RANGE);
        return symbolField(lab, field, title, `${"xy"[axis]}_${point + 1}`);
      }),
    );
    return html`<p class="callout" role="status">${title}${this.say("text.colon")} <strong>${reading}</strong></p><div class="fields">${fields}</div>`;
  }
}

defineTag("carom-tools", ToolsPanel);
