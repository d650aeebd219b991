// What stands beside the figure of a step or a model: its tables, readings, charts and tools.

import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Motion } from "../../../base/maths/frame.ts";
import { withUnit } from "../../../model/activity/wording.ts";
import { topicOf } from "../../../model/document/document.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { readingsOf, readoutsOf, readsSeen, showsOf } from "../../../model/lab/lesson-context.ts";
import { headingOf } from "../../../model/quantities/headings.ts";
import { ReadingElement, tag } from "../../widgets/element.ts";
import { frameNote, hiddenNote, labFrameNote, soFarNote } from "../../widgets/notes.ts";
import { richText } from "../../widgets/rich-text.ts";
import { readings, table, tableRow } from "../../widgets/tables.ts";
import { countStyles } from "./collision-count.ts";
import { INSTRUMENTS } from "./instruments.ts";
import { impactResults, totalsTable } from "./results.ts";
import "./charts.ts";
import "./tools-panel.ts";
import "./trials-panel.ts";

const MOST_ROWS = 8;
/** Anything smaller is rounding, at the scale of the lessons. */
const TYPICAL = 1;

function readingText(lab: Lab, name: string, unit: string): string {
  const { shown, words } = lab;
  const { rough } = words;
  const value = shown.read(name, readsSeen(lab));
  if (value === undefined)
    return shown.hasSecrets && (shown.policy.results || shown.isSecret(name) || shown.hasCollided)
      ? "?"
      : "–";
  // Counts and percentages need no decimals that they do not have.
  const isRough = unit === "%" || (unit === "" && Number.isInteger(value));
  const number = isRough
    ? rough.numbers.brief(value, unit ? 3 : 15)
    : lab.doc.step || !lab.posing
      ? rough.quantity(value, TYPICAL)
      : words.quantity(value);
  return withUnit(number, unit);
}

function readingTable(lab: Lab): unknown {
  const rows = readingsOf(lab).flatMap((name) => {
    const { title, unit = "" } = headingOf(name, lab.doc, lab.words) ?? {};
    return title ? [[title, readingText(lab, name, unit)] as const] : [];
  });
  return rows[0] ? [readings(rows), soFarNote(lab)] : nothing;
}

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

@tag("carom-bench")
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
      ${only("trials", () => html`<carom-trials .lab=${lab} .isBrief=${true}></carom-trials>`)}
      ${charts[0] && !isVeiled ? html`<carom-charts .lab=${lab} .only=${charts}></carom-charts>` : nothing}
      ${only("ruler", () => html`<carom-tools .lab=${lab}></carom-tools>`)}
    </div>`;
    // An instrument serves one lesson.
    return keyed(topicOf(lab.doc), content);
  }
}
