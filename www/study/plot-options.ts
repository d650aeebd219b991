// How a plot is described, and how that becomes uPlot's options.
import uPlot from "uplot";
import type { Lab } from "../lab/lab.ts";
import type { ColourName } from "../theme/palette.ts";
import { SANS } from "../theme/tokens.ts";

const FONT_SIZE = 12.5;
/** At the usual size of text. */
export const PLOT_HEIGHT = 150;
const DIGIT_WIDTH = 7.5;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Lines differ in their dashes as well as their colours. */
export const DASHES = { solid: [], dashed: [7, 4], dotted: [2, 3] } as const;

export interface Series {
  label: string;
  colour: ColourName;
  values: readonly number[];
  /** Default: a solid line. */
  style?: keyof typeof DASHES | "bars" | "points" | "area";
  /** A colour for each bar. */
  fills?: readonly string[];
}

export interface Scale {
  range: [number, number];
  logarithmic?: boolean;
  /** Ticks only at whole numbers. */
  whole?: boolean;
}

export interface Plot {
  /** Says what the y axis shows, and in what unit. */
  title: string;
  /** Shown after the title. */
  note?: string;
  /** The index of a value to mark. */
  marker?: number;
  /** What a reader who cannot see the plot should know of it. */
  summary: string;
  x: Scale & { label: string; values: readonly number[] };
  y: Scale;
  series: readonly Series[];
  height?: number;
  /** The legend gives each series' value under the pointer, or else its last. */
  showsValues?: boolean;
}

/** From zero, or from below it, to a little past the values. */
export function rangeAround(columns: readonly (readonly number[])[]): [number, number] {
  const values = columns.flat().filter((value) => value !== 0);
  if (values.length === 0) return [-1, 1];
  const [min, max] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = 0.08 * (max - min);
  return [min < 0 ? min - margin : 0, max + margin];
}

function powerOfTen(value: number): string {
  const exponent = String(Math.round(Math.log10(value)));
  if (exponent === "0") return "1";
  return `10${exponent.replace("-", "⁻").replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}`;
}

function decades(min: number, max: number): number[] {
  const [lowest, highest] = [Math.ceil(Math.log10(min) - 1e-9), Math.floor(Math.log10(max) + 1e-9)];
  const stride = Math.max(1, Math.ceil((highest - lowest) / 5));
  const exponents = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  return exponents.filter((exponent) => exponent % stride === 0).map((exponent) => 10 ** exponent);
}

function axis(lab: Lab, scale: Scale, zoom: number): uPlot.Axis {
  const { muted, grid } = lab.palette;
  const font = `${Math.round(FONT_SIZE * zoom)}px ${SANS}`;
  const label = scale.logarithmic ? powerOfTen : (value: number) => lab.words.numbers.brief(value);
  return {
    stroke: muted,
    font,
    labelFont: font,
    gap: 4,
    grid: { stroke: grid, width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(label),
    filter: (_, ticks) => ticks,
    ...(scale.logarithmic && { splits: (_, __, min, max) => decades(min, max) }),
    ...(scale.whole && { incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000] }),
  };
}

function series(lab: Lab, { colour, style = "solid", fills }: Series): uPlot.Series {
  const stroke = lab.palette[colour];
  if (style === "points") {
    return { stroke, paths: () => null, points: { show: true, size: 7, fill: stroke } };
  }
  if (style === "area")
    return { stroke, width: 2.5, fill: `${stroke.slice(0, 7)}26`, points: { show: false } };
  if (style !== "bars") {
    const dash = DASHES[style].map((length) => length * devicePixelRatio);
    return { stroke, width: 2.25, dash, points: { show: false } };
  }
  const colours = { unit: 3, values: () => [...(fills ?? [])] };
  const disp = fills && { fill: colours, stroke: colours };
  const paths = uPlot.paths.bars?.({ size: [0.86, Infinity], disp });
  return { fill: stroke, width: 0, paths, points: { show: false } };
}

/** All that the options hold fixed: when it changes, the chart has to be made again. */
export function shapeOf({ x, series: all, height }: Plot): unknown {
  return [x.label, height, all.map(({ colour, style }) => [colour, style])];
}

export function optionsFor(lab: Lab, plot: () => Plot, width: number, zoom: number): uPlot.Options {
  const { x, y, height = PLOT_HEIGHT } = plot();
  const scale = (name: "x" | "y"): uPlot.Scale => ({
    time: false,
    distr: plot()[name].logarithmic ? 3 : 1,
    range: () => plot()[name].range,
  });
  const widest = (labels: string[] | null): number =>
    Math.max(4, ...(labels ?? []).map((label) => label.length));
  return {
    width,
    height: height * zoom,
    padding: [8, 14, 0, 0],
    pxAlign: false,
    legend: { show: false },
    cursor: {
      show: plot().showsValues === true,
      y: false,
      points: { show: false },
      drag: { x: false },
    },
    scales: { x: scale("x"), y: scale("y") },
    axes: [
      {
        ...axis(lab, x, zoom),
        size: 20 * zoom,
        label: x.label,
        labelSize: 17 * zoom,
        space: 44 * zoom,
      },
      {
        ...axis(lab, y, zoom),
        size: (_, labels) => (8 + DIGIT_WIDTH * widest(labels)) * zoom,
        space: 24 * zoom,
      },
    ],
    series: [{}, ...plot().series.map((line) => series(lab, line))],
  };
}
