import { centreOf, sizeOf } from "../base/maths/rectangle.ts";
import { add, along, scale, subtract } from "../base/maths/vector.ts";
import type { Rectangle, Vector, VectorInput } from "../engine/types.ts";

/** In pixels: room for axes, for just the legend, or for nothing. */
const MARGINS = {
  axes: { left: 46, top: 36, right: 14, bottom: 38 },
  legend: { left: 4, top: 36, right: 4, bottom: 4 },
  none: { left: 0, top: 0, right: 0, bottom: 0 },
};

export type Margins = keyof typeof MARGINS;

/** Maps metres, with y up, to CSS pixels, with y down. Both axes share one scale. */
export class Camera {
  readonly size: VectorInput;
  /** The pixels inside the axes. */
  readonly plot: Rectangle;
  readonly margins: Margins;
  readonly centre: Vector;
  readonly pixelsPerMetre: number;
  readonly #middle: Vector;

  /** Shows all of `view`, and more along one axis if the shapes differ. */
  constructor(size: VectorInput, view: Rectangle, margins: Margins) {
    const { left, top, right, bottom } = MARGINS[margins];
    this.margins = margins;
    this.size = size;
    this.plot = {
      min: [left, top],
      max: [Math.max(left + 1, size[0] - right), Math.max(top + 1, size[1] - bottom)],
    };
    const [pixels, metres] = [sizeOf(this.plot), sizeOf(view)];
    this.centre = centreOf(view);
    this.pixelsPerMetre = Math.min(pixels[0] / metres[0], pixels[1] / metres[1], 1e18);
    this.#middle = centreOf(this.plot);
  }

  get hasAxes(): boolean {
    return this.margins === "axes";
  }

  get visible(): Rectangle {
    const half = scale(sizeOf(this.plot), 0.5 / this.pixelsPerMetre);
    return { min: subtract(this.centre, half), max: add(this.centre, half) };
  }

  toPixels(point: VectorInput): Vector {
    return add(this.#middle, this.stretch(subtract(point, this.centre)));
  }

  toMetres(pixel: VectorInput): Vector {
    const [x, y] = subtract(pixel, this.#middle);
    return along(this.centre, [x, -y], 1 / this.pixelsPerMetre);
  }

  /** A displacement, in pixels. */
  stretch([x, y]: VectorInput): Vector {
    return [x * this.pixelsPerMetre, -y * this.pixelsPerMetre];
  }
}

/** Magnifies about a point that stays put, as far as doubles can tell the corners apart. */
export function zoomed(view: Rectangle, factor: number, about = centreOf(view)): Rectangle {
  const width = sizeOf(view)[0] / factor;
  const least = Math.max(1e-13, 1e-9 * Math.hypot(...about));
  if ((factor > 1 && width < least) || (factor < 1 && width > 1e14)) return view;
  const move = (corner: VectorInput): Vector => along(about, subtract(corner, about), 1 / factor);
  return { min: move(view.min), max: move(view.max) };
}
