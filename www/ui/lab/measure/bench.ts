// What stands beside the figure of a step or a model: its tables, readings, charts and tools.

import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Motion } from "../../../base/maths/frame.ts";
import { topicOf } from "../../../model/document/document.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { readingsOf, readoutsOf, readsSeen, showsOf } from "../../../model/lab/lesson-context.ts";
import { defineTag, ReadingElement } from "../../widgets/element.ts";
import { frameNote, hiddenNote, labFrameNote } from "../../widgets/notes.ts";
import { richText } from "../../widgets/rich-text.ts";
import { table, tableRow } from "../../widgets/tables.ts";
import { countStyles } from "./collision-count.ts";
import { detectorPlot } from "./detector.ts";
import { INSTRUMENTS } from "./instruments.ts";
import { readingTable } from "./readings.ts";
import { impactResults, totalsTable } from "./results.ts";
import "../data/panel.ts";
import "./charts.ts";
import "./tools-panel.ts";
import "./trials-panel.ts";

const MOST_ROWS = 8;

function discTable({ shown, words }: Lab): TemplateResult {
  const { translate } = words;
  const row = ({ position, velocity }: Motion, body: number): unknown =>
    shown.masses[body]
      ? tableRow(words.bodyTitle(body), [words.vector(position), words.directed(velocity)])
      : nothing;
  const rows = shown.bodies(MOST_ROWS).map(row);
  return table(
    ["", `${translate("slider.position")} (m)`, `${translate("slider.velocity")} (m/s)`],
    rows,
  );
}

export class Bench extends ReadingElement {
  static override styles = [countStyles, css`.stack > table td { white-space: nowrap; }`];

  protected override render(): unknown {
    const { lab } = this;
    const { shown, posing } = lab;
    const shows = showsOf(lab);
    const only = (name: string, show: () => unknown): unknown =>
      shows.includes(name) ? show() : nothing;
    const isVeiled = shown.policy.results;
    const instruments = shows.flatMap((name) => INSTRUMENTS[name] ?? []);
    const canMeasure = shown.measuredWith && !shown.hasSecrets && !shown.isHidden;
    const charts = shows.filter((name) => name.startsWith("chart-"));
    const lines = readoutsOf(lab).map((line) => html`<p>${richText(line)}</p>`);
    const hasOwn = instruments.length + readingsOf(lab).length + lines.length > 0;
    const content = html`<div class="stack">
      ${only("table", () => impactResults(lab))} ${only("discs", () => discTable(lab))}
      ${canMeasure ? instruments.map((measure) => measure(lab)) : nothing} ${readingTable(lab)}
      ${lines[0] ? html`<div>${lines}</div>` : nothing}
      ${hasOwn ? [(readsSeen(lab) ? frameNote : labFrameNote)(lab), shown.isHidden ? hiddenNote(lab) : nothing] : nothing}
      ${posing || hasOwn || shows.includes("table") ? nothing : totalsTable(lab)}
      ${isVeiled && (hasOwn || shows[0]) ? hiddenNote(lab) : nothing}
      ${posing ? detectorPlot(lab) : nothing}
      ${only("data", () => html`<carom-data .lab=${lab} .isBrief=${true}></carom-data>`)}
      ${only("trials", () => html`<carom-trials .lab=${lab} .isBrief=${true}></carom-trials>`)}
      ${charts[0] && !isVeiled ? html`<carom-charts .lab=${lab} .only=${charts}></carom-charts>` : nothing}
      ${only("ruler", () => html`<carom-tools .lab=${lab}></carom-tools>`)}
    </div>`;
    // An instrument serves one lesson.
    return keyed(topicOf(lab.doc), content);
  }
}

defineTag("carom-bench", Bench);
