// Saving a chart: as a picture with its title and key, or as its numbers.

import { download, fileName } from "../../base/files/download.ts";
import { xlsxFile } from "../../base/files/xlsx.ts";
import { LIGHT_PALETTE } from "../../base/theme/palette.ts";
import { PICTURE_WIDTH, savePicture } from "../../drawing/paint-canvas.ts";
import { drawPlot } from "../../drawing/plot-drawing.ts";
import type { Plot } from "../../drawing/plot-options.ts";
import type { Drawing, Shape } from "../../drawing/shapes.ts";
import type { Wording } from "../../model/quantities/wording.ts";

const LINE_HEIGHT = 20;
const CHART_HEIGHT = 400;

const plain = (label: string): string => label.replace("_", "");

export function savePlotData({ title, x, series: all }: Plot, words: Wording): void {
  const series = all.filter(({ isFit }) => !isFit);
  const headings = [
    x.label,
    ...series.map(({ label }) => (label === title ? title : `${title}: ${plain(label)}`)),
  ];
  // Series with x values of their own share a row wherever they have the same one.
  const rows = x.values.map((value, row) => [
    value,
    ...series.map(({ values, at }) => values[at ? at.indexOf(value) : row]),
  ]);
  download(fileName(`${words.title} ${title}`, "xlsx"), xlsxFile([headings, ...rows]));
}

/** The chart for a worksheet, dark on white, under its title, its key and its findings. */
export function drawPlotForPaper(plot: Plot, words: Wording): Drawing {
  const { title, note, series, findings = [] } = plot;
  const { ink } = LIGHT_PALETTE;
  const lines = [
    { text: [words.title, title, note].filter(Boolean).join(" · "), fill: ink, isBold: true },
    ...(series.length > 1 ? series : [])
      .filter(({ label }) => label)
      .map(({ label, colour }) => ({
        text: `● ${plain(label)}`,
        fill: LIGHT_PALETTE[colour],
      })),
    ...findings.map(([name, value]) => ({
      text: `${plain(name)}${words.translate("text.colon")} ${value}`,
      fill: ink,
    })),
  ];
  const headroom = (lines.length + 0.5) * LINE_HEIGHT;
  const size = [PICTURE_WIDTH, CHART_HEIGHT + headroom] as const;
  const chart = drawPlot(plot, size, LIGHT_PALETTE, words.numbers, { headroom });
  const heading = lines.map(
    (line, at): Shape => ({ ...line, at: [8, (at + 0.8) * LINE_HEIGHT], align: "start", size: 14 }),
  );
  return { ...chart, around: [...heading, ...chart.around] };
}

export function savePlotPicture(plot: Plot, words: Wording): void {
  savePicture(fileName(`${words.title} ${plot.title}`, "png"), drawPlotForPaper(plot, words));
}
