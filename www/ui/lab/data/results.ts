// The results of a measured impact, on screen and for a spreadsheet.

import { html, nothing, type TemplateResult } from "lit";
import type { Sheet } from "../../../base/files/sheet.ts";
import { amended } from "../../../base/maths/lists.ts";
import type { Estimate } from "../../../base/maths/statistics.ts";
import { discColour } from "../../../base/theme/palette.ts";
import { rangeCloseTo, type Series } from "../../../drawing/plot-options.ts";
import { residualsOf } from "../../../model/data/lay-over.ts";
import type { Results } from "../../../model/data/results.ts";
import { choose, type Study } from "../../../model/data/study.ts";
import { massKey } from "../../../model/data/tracks.ts";
import { type Field, settingField } from "../../../model/document/fields.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { plainHeading } from "../../../model/quantities/headings.ts";
import { numberField } from "../../widgets/number-field.ts";
import { showPlot } from "../../widgets/plot.ts";
import { symbol } from "../../widgets/rich-text.ts";
import { scrolling, table, tableRow } from "../../widgets/tables.ts";

interface Row {
  symbol: string;
  unit: string;
  /** Before and after, or just one. */
  values: readonly (Estimate | undefined)[];
  party?: number;
}

function rowsOf(
  { words }: Lab,
  { velocities, momentum, energy, restitution, massRatio, line, spins }: Results,
): Row[] {
  const part = (axis: number): string => (line ? "" : "xy".charAt(axis));
  const below = (letter: string, text: string): string => (text ? `${letter}_${text}` : letter);
  const rows: Row[] = [
    ...velocities.flatMap(({ before, after }, party) =>
      before.map((each, axis) => ({
        symbol: `v_${party + 1}${part(axis)}`,
        unit: "m/s",
        values: [each, after[axis]],
        party,
      })),
    ),
    ...spins.map((values, party) => ({ symbol: `ω_${party + 1}`, unit: "rad/s", values, party })),
    ...(momentum?.before ?? []).map((each, axis) => ({
      symbol: below("Σp", part(axis)),
      unit: "kg·m/s",
      values: [each, momentum?.after[axis]],
    })),
    { symbol: "ΣK", unit: "J", values: [energy?.before, energy?.after] },
    ...(momentum?.change ?? []).map((each, axis) => ({
      symbol: below("Δp", part(axis)),
      unit: "kg·m/s",
      values: [each],
    })),
    { symbol: "ΔK", unit: "J", values: [energy?.change] },
    { symbol: words.epsilon, unit: "", values: [restitution] },
    { symbol: "m₂/m₁", unit: "", values: [momentum ? undefined : massRatio] },
  ];
  return rows.filter(({ values }) => values[0]);
}

export function resultsSheet(lab: Lab, results: Results): Sheet {
  const { translate } = lab.words;
  const rows = rowsOf(lab, results).map((row) => [
    plainHeading(row),
    ...row.values.flatMap((each) => [each?.value, each?.uncertainty]),
  ]);
  return [["", translate("data.before"), "±", translate("data.after"), "±"], ...rows];
}

const dot = (track: number): TemplateResult =>
  html`<i class="dot" .style=${`background: var(--${discColour(track)})`}></i>`;

export function resultsTable(lab: Lab, { results, impact, tracks }: Study): unknown {
  const { words } = lab;
  const { translate } = words;
  if (!results || !impact) return nothing;
  const row = ({ symbol: sign, unit, values, party }: Row): TemplateResult => {
    const track = impact.parties[party ?? -1]?.track;
    const name = html`${track && dot(tracks.indexOf(track))}${symbol(sign)} <small>${unit}</small>`;
    const texts = values.map((each) => each && words.estimate(each));
    return values[1]
      ? tableRow(name, texts)
      : html`<tr><th scope="row">${name}</th><td colspan="2">${texts}</td></tr>`;
  };
  const headings = [
    "",
    ...(["before", "after"] as const).map(
      (phase) => html`<span class=${phase}>${translate(`data.${phase}`)}</span>`,
    ),
  ];
  const caption = translate("data.at", { time: words.time(impact.time) });
  return scrolling(caption, table(headings, rowsOf(lab, results).map(row), caption));
}

export function verdict({ words }: Lab, { results }: Study): unknown {
  const { isMomentumKept, massRatio } = results ?? {};
  if (!massRatio) return nothing;
  const key =
    isMomentumKept === undefined
      ? "data.needsMasses"
      : isMomentumKept
        ? "data.kept"
        : "data.notKept";
  return html`<p class=${isMomentumKept === undefined ? "hint" : "callout"} role="status">${words.translate(key)}</p>`;
}

export function massFields(lab: Lab, { data, impact, tracks }: Study): TemplateResult {
  const { translate } = lab.words;
  const limits = { min: 1e-30, max: 1e30 };
  const fields = impact?.parties.map(({ track }, at) => {
    const key = massKey(data, track);
    const write =
      (mass?: number): ReturnType<Field["write"]> =>
      (doc) =>
        choose({ masses: amended(doc.data?.masses ?? {}, { [key]: mass }) })(doc);
    const field: Field = {
      key: `mass ${key}`,
      unit: "kg",
      limits,
      read: (doc) => doc.data?.masses?.[key],
      write,
      clear: write(),
    };
    const caption = html`${dot(tracks.indexOf(track))}${symbol(`m_${at + 1}`)} ${track.name === `${at + 1}` ? "" : track.name}`;
    return numberField(lab, field, {
      name: translate("data.mass", { name: track.name }),
      caption,
      suffix: "kg",
    });
  });
  const doubt = settingField(["data", "massUncertainty"], "kg", { ...limits, min: 0 });
  return html`<div class="masses">${fields} ${numberField(lab, doubt, { name: translate("data.massDoubt"), caption: "±", suffix: "kg", placeholder: "0" })}</div>`;
}

/** They follow every edit of the scene. */
export function residualPlot(lab: Lab): unknown {
  const { doc, words, shown } = lab;
  const residuals = shown.isForecast && !shown.isHidden ? residualsOf(doc) : [];
  const axes = words.isOnLine ? [0] : [0, 1];
  const series = residuals.flatMap((misses, body) =>
    axes.map(
      (axis): Series => ({
        label: words.symbol("xy".charAt(axis), body),
        colour: discColour(body + 2 * axis),
        style: "points",
        at: doc.measured?.[body]?.points.map(([time]) => time),
        values: misses.map((miss) => 1000 * (miss[axis] ?? 0)),
      }),
    ),
  );
  const [all, times] = [
    series.flatMap(({ values }) => values),
    series.flatMap(({ at = [] }) => at),
  ];
  if (all.length === 0) return nothing;
  const title = `${words.translate("data.residuals")} (mm)`;
  const note = words.translate("data.rms", {
    size: words.numbers.brief(Math.hypot(...all) / Math.sqrt(all.length), 2),
  });
  const reach = 1.1 * Math.max(0.1, ...all.map(Math.abs));
  return showPlot(lab, {
    ...{ title, note, series, summary: `${title}: ${note}`, y: { range: [-reach, reach] } },
    x: {
      label: words.translate("plot.time"),
      values: [...new Set(times)].sort((a, b) => a - b),
      range: rangeCloseTo(times),
    },
  });
}
