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
  /** Its own x values, in place of the plot's. */
  at?: readonly number[];
  /** Half the length of each point's error bar, up and across. */
  errors?: readonly number[];
  errorsAcross?: readonly number[];
  /** A fitted curve has no place in the key, the tools or a saved table. */
  isFit?: boolean;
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
  /** Of the y axis, if the title does not end with it. */
  unit?: string;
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
  /** Shaded stretches of x, each from one of the `edges` to the next. */
  bands?: {
    edges: readonly number[];
    colours: readonly ColourName[];
    move?(edge: number, to: number): void;
  };
  /** It offers the slope and the area between two values of x. */
  hasTools?: boolean;
}

/** From zero, or from below it, to a little past the values. */
export function rangeAround(columns: readonly (readonly number[])[]): [number, number] {
  const values = columns.flat().filter((value) => value !== 0);
  if (values.length === 0) return [-1, 1];
  const [min, max] = [Math.min(0, ...values), Math.max(0, ...values)];
  const margin = 0.08 * (max - min);
  return [min < 0 ? min - margin : 0, max + margin];
}

/** A little past the values on both sides, whether or not that takes in zero. */
export function rangeCloseTo(values: readonly number[]): [number, number] {
  const [min, max] = values.reduce(
    ([a, b], value) => [Math.min(a, value), Math.max(b, value)],
    [Infinity, -Infinity],
  );
  return max > min ? [min - 0.04 * (max - min), max + 0.04 * (max - min)] : rangeAround([values]);
}
