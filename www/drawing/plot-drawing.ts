// A chart as shapes, for the painters that the figure has. A chart library would be 20 KB more.

import { multiples } from "../base/maths/lists.ts";
import { roundDown } from "../base/maths/rounding.ts";
import type { NumberStyle } from "../base/text/numbers.ts";
import type { Palette } from "../base/theme/palette.ts";
import type { Rectangle, VectorInput } from "../engine/types.ts";
import { DASHES, type Plot, type Scale, type Series } from "./plot-options.ts";
import {
  across,
  cornersOf,
  type Drawing,
  down,
  type Shape,
  type TextShape,
  textWidth,
} from "./shapes.ts";

const TEXT_SIZE = 12.5;
const MARGINS = { top: 8, right: 16, bottom: 37 };
/** Ticks are at most so many pixels apart, and at least two fifths of that. */
const WIDEST_TICKS = { x: 130, y: 56 };
/** More points than this are drawn smaller. */
const CROWDED = 40;
const BAR_SHARE = 0.86;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

type Tick = readonly [value: number, label: string];

function powerOfTen(exponent: number): string {
  const raised = `${exponent}`
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return exponent === 0 ? "1" : `10${raised}`;
}

/** `share` is the most of the range that may lie between two. */
function ticksOf(
  { range, logarithmic, whole }: Scale,
  share: number,
  numbers: NumberStyle,
): Tick[] {
  if (logarithmic) {
    const [min, max] = [Math.log10(range[0]), Math.log10(range[1])];
    const stride = Math.ceil((max - min) / 5);
    return multiples(stride, min, max).map((power) => [10 ** power, powerOfTen(power)]);
  }
  const step = Math.max(whole ? 1 : 0, roundDown(Math.min(share, 0.5) * (range[1] - range[0])));
  return multiples(step, ...range).map((value) => [value, numbers.brief(value)]);
}

/** Where a value lies between two pixels. */
function placing(
  { range, logarithmic }: Scale,
  from: number,
  to: number,
): (value: number) => number {
  const even = (value: number): number =>
    logarithmic ? Math.log10(Math.max(value, 1e-300)) : value;
  const [min, max] = [even(range[0]), even(range[1])];
  return (value) => from + ((to - from) * (even(value) - min)) / (max - min || 1);
}

function seriesShapes(
  { colour, style = "solid", fills }: Series,
  points: readonly VectorInput[],
  zero: number,
  palette: Palette,
): Shape[] {
  const paint = palette[colour];
  const radius = points.length > CROWDED ? 2 : 3.5;
  if (style === "points") return points.map((centre) => ({ centre, radius, fill: paint }));
  const [left = 0, next = left + 20, right = 0] = [0, 1, -1].map((at) => points.at(at)?.[0]);
  if (style === "bars") {
    const half = (BAR_SHARE * (next - left)) / 2;
    return points.map(([x, y], at) => ({
      points: cornersOf({ min: [x - half, y], max: [x + half, zero] }),
      fill: fills?.[at] ?? paint,
    }));
  }
  if (style !== "area") return [{ points, stroke: paint, width: 2.25, dashed: DASHES[style] }];
  return [
    { points: [[left, zero], ...points, [right, zero]], fill: paint, opacity: 0.15 },
    { points, stroke: paint, width: 2.5 },
  ];
}

export interface Chart extends Drawing {
  /** The pixel of each x value. */
  columns: readonly number[];
  /** The pixels that the two ranges cover. */
  field: Rectangle;
  pixelOf(point: VectorInput): VectorInput;
}

export function drawPlot(
  { x, y, series, marker, bands }: Plot,
  size: VectorInput,
  palette: Palette,
  numbers: NumberStyle,
  { pointed, headroom = 0 }: { pointed?: number; headroom?: number },
): Chart {
  const [top, bottom] = [MARGINS.top + headroom, size[1] - MARGINS.bottom];
  const yTicks = ticksOf(y, WIDEST_TICKS.y / (bottom - top), numbers);
  const widths = yTicks.map(([, text]) => textWidth({ text, size: TEXT_SIZE }));
  const [left, right] = [8 + Math.max(30, ...widths), size[0] - MARGINS.right];
  const xTicks = ticksOf(x, WIDEST_TICKS.x / (right - left), numbers);
  const [toX, toY] = [placing(x, left, right), placing(y, bottom, top)];
  const columns = x.values.map(toX);
  const upright = (at: number, stroke: string, width = 1): Shape => ({
    points: down(at, top, bottom),
    stroke,
    width,
  });
  const level = (at: number): Shape => ({ points: across(at, left, right), stroke: palette.grid });
  const label = (text: string, at: VectorInput, align: TextShape["align"]): Shape => ({
    text,
    at,
    align,
    size: TEXT_SIZE,
    fill: palette.muted,
  });
  const pointsOf = ({ values, at }: Series): VectorInput[] =>
    (at?.map(toX) ?? columns).map((column, row) => [column, toY(values[row] ?? Number.NaN)]);
  const errorBars = ({ values, at = x.values, errors, errorsAcross, colour }: Series): Shape[] =>
    (errors ?? []).flatMap((error, row) => {
      const [middle = 0, value = 0, wide = 0] = [at[row], values[row], errorsAcross?.[row]];
      const [ys, xs] = [
        [value - error, value + error].map(toY),
        [middle - wide, middle + wide].map(toX),
      ];
      const [column, level] = [toX(middle), toY(value)];
      const lines = [
        ...(error
          ? [down(column, ...ys), ...ys.map((end) => across(end, column - 3, column + 3))]
          : []),
        ...(wide
          ? [across(level, ...xs), ...xs.map((end) => down(end, level - 3, level + 3))]
          : []),
      ];
      return lines.map((points) => ({ points, stroke: palette[colour], width: 1.2 }));
    });
  const shades = (bands?.colours ?? []).flatMap((colour, at): Shape[] => {
    const [from = 0, to = 0] = bands?.edges.slice(2 * at).map(toX) ?? [];
    const shade = {
      points: cornersOf({ min: [from, top], max: [to, bottom] }),
      fill: palette[colour],
      opacity: 0.09,
    };
    const grips = [from, to].flatMap((edge) => [
      upright(edge, palette[colour]),
      {
        centre: [edge, top + 6] as const,
        radius: 5,
        fill: palette.background,
        stroke: palette[colour],
        width: 1.5,
      },
    ]);
    return bands?.move ? [shade, ...grips] : [shade];
  });
  const cursor = (at: number | undefined, stroke: string, width: number): Shape[] =>
    at === undefined ? [] : [upright(columns[at] ?? 0, stroke, width)];
  // With room for a point or a line that lies on the edge.
  const plot: Rectangle = { min: [left - 4, top - 4], max: [right + 4, bottom + 4] };
  return {
    size,
    plot,
    columns,
    field: { min: [left, top], max: [right, bottom] },
    pixelOf: (point) => [toX(point[0]), toY(point[1])],
    inside: [
      ...xTicks.map(([value]) => upright(toX(value), palette.grid)),
      ...yTicks.map(([value]) => level(toY(value))),
      ...shades,
      ...series.flatMap(errorBars),
      ...series.flatMap((each) =>
        seriesShapes(each, pointsOf(each), Math.min(toY(0), bottom), palette),
      ),
      ...cursor(marker, palette.ink, 2),
      ...cursor(pointed, palette.muted, 1),
    ],
    around: [
      ...xTicks.map(([value, text]) => label(text, [toX(value), bottom + 12], "middle")),
      ...yTicks.map(([value, text]) => label(text, [left - 6, toY(value)], "end")),
      label(x.label, [(left + right) / 2, bottom + 28], "middle"),
    ],
  };
}
