// The present values of a chart's lines, as bars.

import { css, html, type TemplateResult } from "lit";
import { download, fileName } from "../../../base/files/download.ts";
import { xlsxFile } from "../../../base/files/xlsx.ts";
import { withoutNoise } from "../../../base/maths/rounding.ts";
import { LIGHT_PALETTE } from "../../../base/theme/palette.ts";
import { PICTURE_WIDTH, savePicture } from "../../../drawing/paint-canvas.ts";
import type { Series } from "../../../drawing/plot-options.ts";
import { cornersOf, type Drawing, down, type Shape } from "../../../drawing/shapes.ts";
import type { Wording } from "../../../model/quantities/wording.ts";

/** Bars are borders, since printers and forced colours drop backgrounds. */
export const barStyles = css`
  table.bars { width: 100%; table-layout: fixed; }
  .with-bars { position: relative; }
  .with-bars .save { position: absolute; top: 0; inset-inline-end: 0; }
  .with-bars button { min-height: 24px; padding: 0 0.4em; border-color: transparent; color: var(--muted); font-size: 0.72em; }
  .bars caption { padding-inline-end: 5.5em; color: var(--ink); font-weight: 600; }
  .bars th { width: 30%; overflow-wrap: anywhere; }
  .bars td:last-child { width: 22%; }
  .bars .scale { position: relative; height: 1.5em; }
  .bars .scale > * { position: absolute; }
  .bars .bar { top: 0.15em; border-top: 1.2em solid; }
  .bars .zero { inset-block: -0.2em; border-left: 1px solid var(--muted); }
`;

interface Bar extends Pick<Series, "label" | "colour"> {
  value: number;
  text: string;
  /** Its two ends, as shares of the scale. */
  from: number;
  to: number;
}

/** In pixels, for a saved picture. */
const PAPER = { row: 34, bar: 22, left: 170, right: 110 };

/** Dark on white, for a worksheet. `zero` is a share of the scale. */
function drawBars(heading: string, bars: readonly Bar[], zero: number): Drawing {
  const { ink, muted } = LIGHT_PALETTE;
  const size = [PICTURE_WIDTH, (bars.length + 1.3) * PAPER.row] as const;
  const place = (share: number): number =>
    PAPER.left + share * (size[0] - PAPER.left - PAPER.right);
  const type = { size: 15, fill: ink };
  const rows = bars.flatMap(({ label, colour, text, from, to }, at): Shape[] => {
    const y = (at + 1.5) * PAPER.row;
    const box = {
      min: [place(from), y - PAPER.bar / 2],
      max: [place(to), y + PAPER.bar / 2],
    } as const;
    return [
      { ...type, text: label, at: [8, y], align: "start" },
      { points: cornersOf(box), closed: true, fill: LIGHT_PALETTE[colour] },
      { ...type, text, at: [size[0] - 8, y], align: "end" },
    ];
  });
  const around: Shape[] = [
    { ...type, text: heading, at: [8, PAPER.row / 2], align: "start", isBold: true },
    ...rows,
    { points: down(place(zero), PAPER.row, size[1] - 8), stroke: muted },
  ];
  return { size, plot: { min: [0, 0], max: size }, inside: [], around };
}

/**
 * The scale takes in all that has been recorded, so a bar that shrinks is a value that does. A saved
 * file says which `time` it is of.
 */
export function barChart(
  words: Wording,
  title: string,
  series: readonly Series[],
  time?: number,
): TemplateResult {
  const recorded = series.flatMap(({ values }) => values);
  const [least, most] = [Math.min(0, ...recorded), Math.max(0, ...recorded)];
  const share = (value: number): number => (value - least) / (most - least || 1);
  const bars = series.map(({ label, colour, values }): Bar => {
    const value = withoutNoise(values.at(-1) ?? 0, most - least);
    const [from, to] = [share(Math.min(0, value)), share(Math.max(0, value))];
    return { label, colour, value, from, to, text: words.quantity(value, most - least) };
  });
  const row = ({ label, colour, text, from, to }: Bar): TemplateResult => {
    const look = `left: ${100 * from}%; width: ${100 * (to - from)}%; border-color: var(--${colour})`;
    return html`<tr><th scope="row">${label}</th>
      <td aria-hidden="true"><div class="scale"><div class="bar" .style=${look}></div><div class="zero" .style=${`left: ${100 * share(0)}%`}></div></div></td>
      <td>${text}</td></tr>`;
  };
  const named = words.translate("charts.asBars", { title });
  const heading = time === undefined ? title : `${title} · t = ${words.time(time)} s`;
  const file = (format: string): string => fileName(`${words.title} ${named}`, format);
  const savers = {
    PNG: () => savePicture(file("png"), drawBars(`${words.title} · ${heading}`, bars, share(0))),
    XLSX: () =>
      download(
        file("xlsx"),
        xlsxFile([["", heading], ...bars.map(({ label, value }) => [label, value])]),
      ),
  };
  const buttons = Object.entries(savers).map(
    ([format, save]) =>
      html`<button aria-label=${words.translate("plot.save", { title: named, format })} @click=${save}>${format}</button>`,
  );
  return html`<div class="with-bars"><table class="bars"><caption>${title}</caption>${bars.map(row)}</table><div class="save">${buttons}</div></div>`;
}
