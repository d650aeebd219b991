// How a plot is described.
import type { ColourName } from "../base/theme/palette.ts";

/** At the usual size of text. */
export const PLOT_HEIGHT = 150;

/** Lines differ in their dashes as well as their colours. */
export const DASHES = { solid: [], dashed: [6, 6], dotted: [0.5, 4.5] } as const;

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
  /** Results that are drawn from it, such as a fitted slope. They go under it, and into its picture. */
  findings?: readonly (readonly [name: string, value: string])[];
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
