import { css, html, nothing, type TemplateResult } from "lit";
import type { Sheet } from "../../../base/files/sheet.ts";
import { needsPlane } from "../../../model/document/mechanisms.ts";
import { namesOnShow, recordTrial } from "../../../model/lab/trials.ts";
import { type Encounter, involvesSpin, type Mover } from "../../../model/quantities/encounter.ts";
import { headingOf, plainHeading } from "../../../model/quantities/headings.ts";
import {
  KINDS,
  kindFor,
  OF_STATE,
  PHASES,
  sizeOfValue,
  type Value,
} from "../../../model/quantities/registry.ts";
import { massText } from "../../figure/describe.ts";
import { button, digitsChoice, polarChoice } from "../../widgets/controls.ts";
import { defineTag, LabElement } from "../../widgets/element.ts";
import { discDot, hiddenNote, withFrame } from "../../widgets/notes.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { saveButtons } from "../../widgets/saving.ts";
import { tableRow } from "../../widgets/tables.ts";
import { angularTitle } from "./results.ts";

const MOST_DISCS = 8;

/** Each disc's mass, velocity, momentum and energy, before and after the impact on show. */
export class TablePanel extends LabElement {
  static override styles = css`
    table { font-size: 0.92em; }
    th, td { padding: 0.15em 0.25em; }
    td, th[scope="row"] { white-space: nowrap; }
    th[scope="rowgroup"] { padding-top: var(--space-2); color: var(--ink); font-weight: 600; }
    @container (width < 430px) { table.wide { font-size: 0.78em; } }
  `;

  protected override render(): TemplateResult {
    const { lab, say } = this;
    const { shown, words } = lab;
    const encounter = shown.seenEncounter;
    if (!encounter) return html`<p class="hint">${say("results.none")}</p>`;
    const hasTotals =
      shown.hasTotals && encounter.movers.length > 1 && encounter.kind !== "partial";
    return html`<div class="stack">
      <div class="scrolls" tabindex="0" role="group" aria-label=${say("control.table")}><table class=${words.isOnLine ? "" : "wide"}>
        <caption>${withFrame(lab, words.eventTitle(encounter))}</caption>
        <thead><tr><td></td><th scope="col" class="before">${say("legend.before")}</th><th scope="col" class="after">${say("legend.after")}</th><th scope="col">${say("table.change")}</th></tr></thead>
        ${encounter.movers.slice(0, MOST_DISCS).map((mover) => this.#rows(encounter, mover))}
        ${hasTotals ? this.#rows(encounter, undefined) : nothing}
      </table></div>
      ${needsPlane(lab.doc.scene) || (lab.doc.about && shown.canTurn) ? html`<p class="hint">${symbol("L")}${lab.words.translate("text.colon")} ${angularTitle(lab)}</p>` : nothing}
      ${hiddenNote(lab)}
      <div class="columns">${digitsChoice(lab)} ${polarChoice(lab)}</div>
      ${lab.shows("trials") ? html`<div class="row">${button(lab, "trials.record", () => recordTrial(lab))}</div>` : nothing}
      ${saveButtons(lab, say("control.table"), () => this.#sheet())}
    </div>`;
  }

  #rows(encounter: Encounter, mover: Mover | undefined): TemplateResult {
    const { lab } = this;
    const { words } = lab;
    const row = (letter: string, unit: string, values: Value[]): TemplateResult => {
      const typical = Math.max(...values.map(sizeOfValue));
      const text = (value: Value = NaN): string =>
        typeof value === "number"
          ? words.quantity(value, typical)
          : words.directed(value, "", typical);
      return tableRow(html`${symbol(letter)} <small>(${unit})</small>`, values.map(text));
    };
    const states = Object.entries(OF_STATE).filter(([name, { isSteady, isSummed, isOffered }]) => {
      const matters = name === "spin" ? involvesSpin(encounter) : isOffered?.(lab.doc) !== false;
      return !isSteady && matters && (mover || isSummed);
    });
    const read = (state: string): Value[] =>
      PHASES.map((phase) => KINDS[kindFor(state, phase)]?.atImpact?.(encounter, mover, lab.doc));
    const title = mover
      ? html`${discDot(lab, mover.id)}${words.bodyTitle(mover.id)}, <bdi>${massText(lab, mover.id)} kg</bdi>`
      : words.translate("table.total");
    return html`<tbody>
      <tr><th scope="rowgroup" colspan="4">${title}</th></tr>
      ${states.map(([name, { letter, unit }]) => row(letter, unit, read(name)))}
    </tbody>`;
  }

  #sheet(): Sheet {
    const { words, shown, doc } = this.lab;
    const rows = namesOnShow(this.lab).flatMap((name) => {
      const heading = headingOf(name, doc, words);
      return heading ? [[plainHeading(heading), shown.read(name)]] : [];
    });
    return [
      [words.translate("table.quantity"), withFrame(this.lab, words.translate("table.value"))],
      ...rows,
    ];
  }
}

defineTag("carom-table", TablePanel);
