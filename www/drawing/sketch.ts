import { neighbours } from "../base/maths/lists.ts";
import { contains } from "../base/maths/rectangle.ts";
import {
  add,
  along,
  cross,
  degrees,
  degreesBetween,
  distance,
  fromPolar,
  length,
  perpendicular,
  scale,
  unit,
  ZERO,
} from "../base/maths/vector.ts";
import { arcOf } from "../base/maths/walls.ts";
import type { ColourName, Palette } from "../base/theme/palette.ts";
import type { Vector, VectorInput } from "../engine/types.ts";
import type { Camera } from "./camera.ts";
import { type Label, type Obstacles, placeLabels } from "./labels.ts";
import {
  ALIGNMENT,
  type Paint,
  type PathShape,
  type Shape,
  type TextShape,
  textWidth,
} from "./shapes.ts";

export interface ArrowStyle {
  colour: ColourName;
  width: number;
  /** Before and after differ in their heads too, for readers who cannot tell red from green. */
  head: "solid" | "hollow" | "open";
  dashed?: boolean;
  opacity?: number;
}

export const ARROWS = {
  before: { colour: "before", width: 2, head: "hollow" },
  after: { colour: "after", width: 3.4, head: "solid" },
  axis: { colour: "normal", width: 1.5, head: "open", dashed: true },
  velocity: { colour: "ink", width: 2, head: "solid" },
  momentum: { colour: "momentum", width: 4.5, head: "solid", opacity: 0.7 },
  impulse: { colour: "impulse", width: 3.5, head: "solid" },
  force: { colour: "impulse", width: 5, head: "hollow" },
  guess: { colour: "momentum", width: 2.2, head: "open", dashed: true },
} as const satisfies Record<string, ArrowStyle>;

export type ArrowKind = keyof typeof ARROWS;

export interface ArrowOptions {
  /** Without the rim that keeps it clear of a disc behind it. */
  bare?: boolean;
  label?: string;
  labelAtTail?: boolean;
  /** Puts the label on this side of the arrow's middle. */
  labelBeside?: VectorInput;
  lit?: boolean;
}

/** Far past any screen's edge; a longer line only costs time. */
const LONGEST_ARROW = 6000;

export function arrowShapes(
  from: VectorInput,
  span: VectorInput,
  style: ArrowStyle,
  palette: Palette,
): PathShape[] {
  const { width, dashed, opacity } = style;
  const stroke = palette[style.colour];
  const direction = unit(span);
  const size = Math.min(length(span), LONGEST_ARROW);
  const tip = along(from, direction, size);
  const headLength = Math.min(9 + 1.5 * width, 0.6 * size);
  const neck = along(tip, direction, -headLength);
  const barb = (sign: number): Vector =>
    along(neck, perpendicular(direction), 0.38 * sign * headLength);
  const points = [barb(1), tip, barb(-1)];
  const head: Record<ArrowStyle["head"], PathShape> = {
    open: { points, stroke, width, opacity },
    hollow: { points, closed: true, stroke, width: 1.5, fill: palette.background, opacity },
    solid: { points, closed: true, fill: stroke, opacity },
  };
  const shaftEnd = style.head === "open" ? tip : along(neck, direction, 0.5);
  return [{ points: [from, shaftEnd], stroke, width, dashed, opacity }, head[style.head]];
}

/** Gathers the shapes inside the axes, in pixels, and places the labels last, clear of them. */
export class Sketch {
  readonly camera: Camera;
  readonly palette: Palette;
  readonly shapes: Shape[] = [];
  readonly obstacles: Obstacles = { segments: [], outlines: [] };
  /** The kinds of arrow drawn, for the legend. */
  readonly used = new Set<ArrowKind>();
  /** The arrows drawn, for names to keep clear of. */
  readonly spokes: { from: VectorInput; span: VectorInput }[] = [];
  readonly #texts: TextShape[] = [];
  readonly #labels: Label[] = [];

  constructor(camera: Camera, palette: Palette) {
    this.camera = camera;
    this.palette = palette;
  }

  get symbolSize(): number {
    return this.camera.size[0] < 480 ? 17 : 21;
  }

  circle(centre: VectorInput, radius: number, paint: Paint): void {
    this.shapes.push({ centre, radius, ...paint });
  }

  polygon(points: readonly VectorInput[], paint: Paint): void {
    this.shapes.push({ points, closed: true, ...paint });
  }

  /** A line that labels may cover. */
  path(points: readonly VectorInput[], paint: Paint): void {
    this.shapes.push({ points, ...paint });
  }

  /** A line that labels keep clear of. */
  line(points: readonly VectorInput[], paint: Paint): void {
    this.path(points, paint);
    this.obstacles.segments.push(...neighbours(points));
  }

  /** The shorter arc between two directions. Returns the direction of its middle. */
  arc(
    centre: VectorInput,
    radius: number,
    [from, to]: [VectorInput, VectorInput],
    paint: Paint,
  ): Vector {
    const sweep = (cross(from, to) < 0 ? -1 : 1) * degreesBetween(from, to);
    this.line(arcOf(centre, radius, degrees(from), sweep), paint);
    return fromPolar(1, degrees(from) + sweep / 2);
  }

  arrow(
    from: VectorInput,
    span: VectorInput,
    kind: ArrowKind,
    options: ArrowOptions & Partial<ArrowStyle> = {},
  ): void {
    const style: ArrowStyle = { ...ARROWS[kind], ...options };
    const colour = this.palette[style.colour];
    const tip = along(from, unit(span), Math.min(length(span), LONGEST_ARROW));
    if (options.lit) this.glow([from, tip], colour);
    if (length(span) < 1.5) return;
    this.used.add(kind);
    this.spokes.push({ from, span });
    const parts = arrowShapes(from, span, style, this.palette);
    const rim = { stroke: this.palette.background, opacity: 0.85 };
    if (!(options.bare || style.dashed || style.opacity))
      for (const { points, closed, width = 0 } of parts)
        this.shapes.push({ points, closed, width: width + 2.5, ...rim });
    for (const part of parts) this.line(part.points, part);
    if (options.label === undefined) return;
    const atEnd = options.labelAtTail ? [from, scale(span, -1)] : [tip, span];
    const [anchor = tip, side] = options.labelBeside
      ? [scale(add(from, tip), 0.5), options.labelBeside]
      : atEnd;
    this.label(options.label, anchor, side, {
      isSymbol: true,
      fill: colour,
      opacity: options.opacity,
    });
  }

  glow([from = ZERO, to = from]: readonly VectorInput[], colour: string): void {
    const opacity = 0.28;
    if (distance(from, to) < 4) this.circle(from, 10, { fill: colour, opacity });
    else this.path([from, to], { stroke: colour, width: 13, opacity });
  }

  label(text: string, anchor: VectorInput, side: Label["side"], look: Partial<Label> = {}): void {
    if (!contains(this.camera.plot, anchor)) return;
    const { ink: fill, background: halo } = this.palette;
    const size = look.isSymbol ? this.symbolSize : 13;
    this.#labels.push({ text, anchor, side, size, fill, halo, ...look });
  }

  /** A small grey text, such as a number on a scale. */
  caption(text: string, at: VectorInput, align: TextShape["align"], size = 13): TextShape {
    return { text, at, align, size, fill: this.palette.muted };
  }

  /** A text whose place is settled. It lies over all lines, and labels keep clear of it. */
  text(shape: TextShape): void {
    this.#texts.push(shape);
    const width = textWidth(shape);
    const start = add(shape.at, [-ALIGNMENT[shape.align] * width, 0]);
    this.obstacles.segments.push([start, add(start, [width, 0])]);
  }

  colourOf(kind: ArrowKind): string {
    return this.palette[ARROWS[kind].colour];
  }

  finish(): Shape[] {
    const labels = placeLabels(this.#labels, this.obstacles, this.camera.plot);
    return [...this.shapes, ...this.#texts, ...labels];
  }
}
