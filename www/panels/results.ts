import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../lab/lab.ts";
import { readoutsOf } from "../lab/lesson-context.ts";
import { length, subtract } from "../maths/vector.ts";
import { type Encounter, LETTERS, type Mover, type Phase, sumsOver } from "../shown/encounter.ts";
import { richText, symbol } from "../widgets/rich-text.ts";

/** Further discs of one impact are only counted. The sums are over all of them. */
const MOST_ROWS = 8;
const PHASES = ["before", "after"] as const;

function row(name: string, unit: string, ...cells: unknown[]): TemplateResult {
  return html`<tr><th scope="row">${name} <small>${unit && `(${unit})`}</small></th>${cells.map((cell) => html`<td>${cell ?? "?"}</td>`)}</tr>`;
}

function caption({ shown, words }: Lab, { kind, time }: Encounter): string {
  const moment = words.translate(kind === "parting" ? "results.contact" : "results.impact", {
    time: words.time(time),
  });
  return shown.followsCentreOfMass
    ? `${moment} · ${words.translate("view.centreOfMassFrame")}`
    : moment;
}

function impactTable(lab: Lab, encounter: Encounter): TemplateResult {
  const {
    words,
    shown: { drift },
  } = lab;
  const { translate } = words;
  const { movers } = encounter;
  const velocity = (mover: Mover, phase: Phase): TemplateResult => {
    const value = mover[phase];
    const text = value ? words.directed(subtract(value, drift), "", length(drift)) : "?";
    return html`<span class=${phase}>${symbol(words.symbol(LETTERS[phase], mover.id))}</span> = ${text}`;
  };
  const sums = PHASES.map((phase) => sumsOver(encounter, phase, drift));
  const momentum = Math.max(...movers.map(({ mass, before }) => mass * length(before)));
  const totals = [
    row(
      translate("legend.momentum"),
      "kg·m/s",
      ...sums.map((sum) => sum && words.directed(sum.momentum, "", momentum)),
    ),
    row(
      translate("results.kinetic"),
      "J",
      ...sums.map((sum) => sum && words.quantity(sum.kinetic, sums[0]?.kinetic)),
    ),
  ];
  const others = String(movers.length - MOST_ROWS);
  return html`<table class="results paired">
      <caption>${caption(lab, encounter)}</caption>
      <thead><tr><td></td>${PHASES.map((phase) => html`<th scope="col">${translate(`legend.${phase}`)}</th>`)}</tr></thead>
      <tbody>
        ${movers.slice(0, MOST_ROWS).map((mover) => row(words.bodyTitle(mover.id), "m/s", ...PHASES.map((phase) => velocity(mover, phase))))}
        ${sums[0] ? totals : nothing}
      </tbody>
    </table>
    ${movers.length > MOST_ROWS ? html`<p class="hint">${translate("results.others", { count: others })}</p>` : nothing}
    ${encounter.kind === "partial" ? html`<p class="hint">${translate("results.partial")}</p>` : nothing}`;
}

export function totalsTable({ shown: { totals }, words }: Lab): TemplateResult {
  const { translate } = words;
  const energy = Math.max(totals.kinetic, Math.abs(totals.potential), totals.dissipated);
  const energies = (["kinetic", "potential", "dissipated"] as const).map((kind) =>
    row(translate(`results.${kind}`), "J", words.quantity(totals[kind], energy)),
  );
  return html`<table class="results">
    <caption>${translate("results.totals")}</caption>
    ${energies}
    ${row(translate("legend.momentum"), "kg·m/s", words.directed(totals.momentum))}
    ${row(translate("control.collisions"), "", words.fixed(totals.collisions, 0))}
  </table>`;
}

/** The impact on show, before and after, or the reason that there is none. */
export function impactResults(lab: Lab): TemplateResult {
  const { encounter } = lab.shown;
  if (!encounter)
    return html`<p class="hint">${lab.words.translate("results.none")}</p>${totalsTable(lab)}`;
  const readouts = readoutsOf(lab);
  return html`${impactTable(lab, encounter)}
    ${readouts.length > 0 ? html`<div>${readouts.map((line) => html`<p>${richText(line)}</p>`)}</div>` : nothing}`;
}
