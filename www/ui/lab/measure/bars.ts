// The present values of a chart's lines, as bars.

import { css, html, type TemplateResult } from "lit";
import type { Series } from "../../../drawing/plot-options.ts";
import type { Wording } from "../../../model/quantities/wording.ts";

/** Bars are borders, since printers and forced colours drop backgrounds. */
export const barStyles = css`
  table.bars { width: 100%; table-layout: fixed; }
  .bars caption { color: var(--ink); font-weight: 600; }
  .bars th { width: 30%; overflow-wrap: anywhere; }
  .bars td:last-child { width: 22%; }
  .bars .scale { position: relative; height: 1.5em; }
  .bars .scale > * { position: absolute; }
  .bars .bar { top: 0.15em; border-top: 1.2em solid; }
  .bars .zero { inset-block: -0.2em; border-left: 1px solid var(--muted); }
`;

/** The scale takes in all that has been recorded, so a bar that shrinks is a value that does. */
export function barChart(words: Wording, title: string, series: readonly Series[]): TemplateResult {
  const recorded = series.flatMap(({ values }) => values);
  const [least, most] = [Math.min(0, ...recorded), Math.max(0, ...recorded)];
  const percent = (size: number): string => `${(100 * size) / (most - least || 1)}%`;
  const row = ({ label, colour, values }: Series): TemplateResult => {
    const value = values.at(-1) ?? 0;
    const look = `left: ${percent(Math.min(0, value) - least)}; width: ${percent(Math.abs(value))}; border-color: var(--${colour})`;
    return html`<tr><th scope="row">${label}</th>
      <td aria-hidden="true"><div class="scale"><div class="bar" .style=${look}></div><div class="zero" .style=${`left: ${percent(-least)}`}></div></div></td>
      <td>${words.quantity(value, most - least)}</td></tr>`;
  };
  return html`<table class="bars"><caption>${title}</caption>${series.map(row)}</table>`;
}
