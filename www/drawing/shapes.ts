// A figure is a list of these, in CSS pixels, so that the canvas and the SVG file always agree.

import { degrees, subtract } from "../base/maths/vector.ts";
import { arcOf } from "../base/maths/walls.ts";
import type { Rectangle, Vector, VectorInput } from "../engine/types.ts";

export interface Paint {
  stroke?: string;
  fill?: string;
  width?: number;
  /** The usual dashes, or the lengths of dash and gap. */
  dashed?: boolean | readonly number[];
  opacity?: number;
}

export interface CircleShape extends Paint {
  centre: VectorInput;
  radius: number;
  isShaded?: boolean;
}

export interface PathShape extends Paint {
  points: readonly VectorInput[];
  closed?: boolean;
}

export interface TextShape {
  text: string;
  /** Set in italics like a variable, with what follows `_` as a subscript. */
  isSymbol?: boolean;
  isBold?: boolean;
  /** On the text's middle line. */
  at: VectorInput;
  align: "start" | "middle" | "end";
  size: number;
  fill: string;
  /** An outline that keeps the text clear of the lines behind it. */
  halo?: string;
  opacity?: number;
}

export type Shape = CircleShape | PathShape | TextShape;

export interface Drawing {
  size: VectorInput;
  plot: Rectangle;
  /** Clipped to `plot`. */
  inside: readonly Shape[];
  around: readonly Shape[];
}

export const dashesOf = ({ dashed }: Paint): readonly number[] =>
  dashed === true ? [6, 4] : dashed || [];

/** A ball lit from the upper left: the light's place in radii, and the tint at each share of the way out. */
export const SHADING = {
  light: [-0.35, -0.4],
  stops: [
    [0, "#ffffff", 0.55],
    [0.5, "#ffffff", 0],
    [0.5, "#000000", 0],
    [1, "#000000", 0.26],
  ],
} as const;
/** The share of a text's width that lies before its place. */
export const ALIGNMENT = { start: 0, middle: 0.5, end: 1 };
export const SUBSCRIPT = { size: 0.7, drop: 0.25 };
/** From a text's middle line down to its baseline, in ems. */
export const BASELINE = 0.34;
export const HALO_WIDTH = 3.5;

/** Generous for common fonts, and needs no canvas to measure with. */
export function textWidth(shape: Pick<TextShape, "text" | "size" | "isSymbol">): number {
  const { text, size, isSymbol } = shape;
  if (!isSymbol) return size * (0.58 * text.length + 0.35 * (text.match(/[mw]/gi)?.length ?? 0));
  const [letters = "", subscript = ""] = text.split("_");
  return 0.52 * size * (letters.length + SUBSCRIPT.size * subscript.length);
}

/** The ends of a line down the page at `x`, and of one across it at `y`. */
export const down = (x: number, ...ends: number[]): Vector[] => ends.map((y) => [x, y]);
export const across = (y: number, ...ends: number[]): Vector[] => ends.map((x) => [x, y]);

export function cornersOf({ min, max }: Rectangle): VectorInput[] {
  return [min, [max[0], min[1]], max, [min[0], max[1]]];
}

/** The outline of all points within `radius` of a segment. */
export function capsuleOf(
  [from, to]: readonly [VectorInput, VectorInput],
  radius: number,
): Vector[] {
  const [heading, pieces] = [degrees(subtract(to, from)), radius < 4 ? 3 : 12];
  return [
    ...arcOf(to, radius, heading - 90, 180, pieces),
    ...arcOf(from, radius, heading + 90, 180, pieces),
  ];
}
