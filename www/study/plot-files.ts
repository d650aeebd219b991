// Saving a chart: as a picture with its title and key, or as its numbers.
import { download } from "../files/download.ts";
import { fileName } from "../files/scene-file.ts";
import { xlsxFile } from "../files/xlsx.ts";
import type { Palette } from "../theme/palette.ts";
import { SANS } from "../theme/tokens.ts";
import type { Plot } from "./plot-options.ts";

const LINE_HEIGHT = 20;

const plain = (label: string): string => label.replace("_", "");

export function savePlotData({ title, x, series }: Plot): void {
  const headings = [
    x.label,
    ...series.map(({ label }) => (label === title ? title : `${title}: ${plain(label)}`)),
  ];
  const rows = x.values.map((value, row) => [value, ...series.map(({ values }) => values[row])]);
  download(fileName(title, "xlsx"), xlsxFile([headings, ...rows]));
}

export function savePlotPicture(
  { title, note, series }: Plot,
  chart: HTMLCanvasElement,
  palette: Palette,
): void {
  const keys =
    series.length > 1
      ? series.map(({ label, colour }) => [`● ${plain(label)}`, palette[colour]] as const)
      : [];
  const lines = [[[title, note].filter(Boolean).join(" · "), palette.ink] as const, ...keys];
  const ratio = chart.width / chart.clientWidth;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: chart.width,
    height: chart.height + (lines.length + 0.5) * LINE_HEIGHT * ratio,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = palette.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(chart, 0, canvas.height - chart.height);
  context.scale(ratio, ratio);
  context.font = `600 14px ${SANS}`;
  for (const [line, [text, colour]] of lines.entries()) {
    context.fillStyle = colour;
    context.fillText(text, 8, (line + 1) * LINE_HEIGHT);
  }
  canvas.toBlob((blob) => blob && download(fileName(title, "png"), blob));
}
