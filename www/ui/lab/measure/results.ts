import { html, nothing, type TemplateResult } from "lit";
import { capitalised } from "../../../base/maths/text.ts";
import { length, subtract } from "../../../base/maths/vector.ts";
import type { VectorInput } from "../../../engine/types.ts";
import { setPredicting } from "../../../model/lab/intents.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import {
  type Encounter,
  hasLever,
  involvesSpin,
  LETTERS,
  type Mover,
  type Phase,
  sumsOver,
  typicalMomentum,
} from "../../../model/quantities/encounter.ts";
import { checkbox } from "../../widgets/controls.ts";
import { discDot, withFrame } from "../../widgets/notes.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { scrolling, tableRow } from "../../widgets/tables.ts";

/** Further discs of one impact are only counted. The sums are over all of them. */
const MOST_ROWS = 8;
const PHASES = ["before", "after"] as const;

function row(name: string, unit: string, ...cells: unknown[]): TemplateResult {
  return tableRow(html`${name} <small>${unit && `(${unit})`}</small>`, cells);
}

export const angularTitle = ({ words }: Lab): string =>
  capitalised(words.translate("quantity.L", { about: words.about }));

function caption(lab: Lab, encounter: Encounter): string {
  const { words } = lab;
  if (lab.shown.isSecret("time@impact")) return withFrame(lab, words.translate("control.results"));
  const moment =
    encounter.kind === "parting" ? words.translate("results.contact") : words.eventTitle(encounter);
  return withFrame(lab, moment);
}

/** Velocity, momentum and energy side by side, which signed numbers leave room for. */
function sideBySide(lab: Lab, encounter: Encounter): TemplateResult {
  const { words, shown } = lab;
  const { translate, rough } = words;
  const groups = [
    ["legend.velocity", "m/s"],
    ["legend.momentum", "kg·m/s"],
    ["edit.energy", "J"],
  ] as const;
  const texts = (movers: Encounter["movers"], own?: Mover): unknown[] => {
    const sums = PHASES.map((phase) => sumsOver({ ...encounter, movers }, phase, shown.drift));
    const carried = ({ mass, before, after = before }: Mover) =>
      mass * (length(before) + length(after)) || 0;
    const typical = Math.max(...movers.map(carried));
    const velocity = (value: VectorInput | undefined): string | undefined =>
      value && rough.directed(subtract(value, shown.drift), "", length(shown.drift));
    return [
      ...PHASES.map((phase) => (own ? velocity(own[phase]) : "")),
      ...sums.map((sum) => sum && rough.directed(sum.momentum, "", typical)),
      ...sums.map((sum) => sum && rough.quantity(sum.kinetic, sums[0]?.kinetic)),
    ];
  };
  const total = html`<tfoot>${tableRow(translate("table.total"), texts(encounter.movers))}</tfoot>`;
  const content = html`<table class="results sides">
    <caption>${caption(lab, encounter)}</caption>
    <thead>
      <tr><td></td>${groups.map(([key, unit]) => html`<th scope="colgroup" colspan="2">${translate(key)} <small>${unit}</small></th>`)}</tr>
      <tr><td></td>${groups.flatMap(() => PHASES.map((phase) => html`<th scope="col" class=${phase}>${translate(`legend.${phase}`)}</th>`))}</tr>
    </thead>
    <tbody>${encounter.movers.slice(0, MOST_ROWS).map((mover) => tableRow([discDot(lab, mover.id), words.bodyName(mover.id)], texts([mover], mover)))}</tbody>
    ${shown.hasTotals && encounter.movers.length > 1 ? total : nothing}
  </table>`;
  return scrolling(translate("control.results"), content);
}

function impactTable(lab: Lab, encounter: Encounter): TemplateResult {
  const { words } = lab;
  const { drift } = lab.shown;
  const { translate } = words;
  const { movers } = encounter;
  const velocity = (mover: Mover, phase: Phase): TemplateResult => {
    const value = mover[phase];
    const text = value ? words.directed(subtract(value, drift), "", length(drift)) : "?";
    return html`<span class=${phase}>${symbol(words.symbol(LETTERS[phase], mover.id))}</span> = ${text}`;
  };
  const sums = PHASES.map((phase) => sumsOver(encounter, phase, drift));
  const momentum = typicalMomentum(movers);
  const momenta = sums.map((sum) => sum && words.directed(sum.momentum, "", momentum));
  const energies = sums.map((sum) => sum && words.quantity(sum.kinetic, sums[0]?.kinetic));
  const totals = [
    row(translate("legend.momentum"), "kg·m/s", ...momenta),
    row(translate("results.kinetic"), "J", ...energies),
  ];
  if (hasLever(encounter)) {
    const values = PHASES.map((phase) => lab.shown.read(`L-${phase}@impact`));
    const typical = Math.max(...values.map((value = 0) => Math.abs(value)));
    totals.push(
      row(
        angularTitle(lab),
        "kg·m²/s",
        ...values.map((value = NaN) => words.quantity(value, typical)),
      ),
    );
  }
  const spinRow = ({ id, spin }: Mover): TemplateResult => {
    const spins = PHASES.map((phase) => words.quantity(spin[phase] ?? NaN));
    return row(
      words.translate.labelled(words.bodyTitle(id), translate("edit.spin")),
      "rad/s",
      ...spins,
    );
  };
  const others = movers.length - MOST_ROWS;
  return html`<table class="results paired">
      <caption>${caption(lab, encounter)}</caption>
      <thead><tr><td></td>${PHASES.map((phase) => html`<th scope="col">${translate(`legend.${phase}`)}</th>`)}</tr></thead>
      <tbody>
        ${movers.slice(0, MOST_ROWS).map((mover) => row(words.bodyTitle(mover.id), "m/s", ...PHASES.map((phase) => velocity(mover, phase))))}
        ${involvesSpin(encounter) ? movers.slice(0, MOST_ROWS).map(spinRow) : nothing}
        ${sums[0] && lab.shown.hasTotals ? totals : nothing}
      </tbody>
    </table>
    ${movers.length > MOST_ROWS ? html`<p class="hint">${translate("results.others", { count: others })}</p>` : nothing}
    ${encounter.kind === "partial" ? html`<p class="hint">${translate("results.partial")}</p>` : nothing}`;
}

export function totalsTable(lab: Lab): unknown {
  const { shown, words } = lab;
  if (!shown.hasTotals) return nothing;
  const { totals } = shown.seen();
  const { translate } = words;
  const energy = Math.max(totals.kinetic, Math.abs(totals.potential), totals.dissipated);
  const energies = (["kinetic", "potential", "elastic", "dissipated", "supplied"] as const)
    .filter((kind) => kind === "kinetic" || totals[kind] !== 0)
    .map((kind) => row(translate(`results.${kind}`), "J", words.quantity(totals[kind], energy)));
  return html`<table class="results">
    <caption>${withFrame(lab, translate("results.totals"))}</caption>
    ${energies}
    ${row(translate("legend.momentum"), "kg·m/s", words.directed(totals.momentum))}
    ${shown.canTurn ? row(angularTitle(lab), "kg·m²/s", words.quantity(shown.read("L@now") ?? NaN)) : nothing}
    ${row(translate("control.collisions"), "", words.fixed(totals.collisions, 0))}
  </table>`;
}

/** Nothing where Predict is not on offer, or where a handout has fixed it. */
export function outcomeSwitch(lab: Lab): unknown {
  if (!lab.shows("predict") || lab.shown.hasSecrets || lab.work.origin.predict) return nothing;
  const label = lab.words.translate("predict.hide");
  return checkbox(lab, label, lab.doc.predict === true, (isOn) => setPredicting(lab, isOn));
}

/** The impact on show, before and after, or the reason that there is none. */
export function impactResults(lab: Lab): TemplateResult {
  const { encounter } = lab.shown;
  if (!encounter)
    return html`<p class="hint">${lab.words.translate("results.none")}</p>${totalsTable(lab)}`;
  return lab.words.isOnLine && encounter.kind !== "partial"
    ? sideBySide(lab, encounter)
    : impactTable(lab, encounter);
}
