import { multiples } from "../base/maths/lists.ts";
import { roundDown } from "../base/maths/rounding.ts";
import type { Camera } from "./camera.ts";
import type { FigureSketch } from "./figure-state.ts";
import { across, cornersOf, down, type Shape, textWidth } from "./shapes.ts";
import { ARROWS, arrowShapes } from "./sketch.ts";

const WIDEST_GRID_PIXELS = 120;
const LEGEND_Y = 18;
/** Kept free for the buttons that lie over the figure's top right corner. */
const CORNER_WIDTH = 270;

/** Metres between grid lines. */
export function gridStep(camera: Camera): number {
  return roundDown(Math.min(WIDEST_GRID_PIXELS, camera.size[0] / 4.5) / camera.pixelsPerMetre);
}

/** A unit of 10⁶ m or 10⁻⁹ m keeps the numbers short at any zoom. */
export function scaleUnit(camera: Camera): { name: string; size: number } {
  const magnitude = Math.log10(gridStep(camera));
  const exponent = magnitude >= 3 || magnitude < -2 ? 3 * Math.floor(magnitude / 3 + 1e-9) : 0;
  const name =
    { 0: "m", 3: "km", "-3": "mm", "-6": "µm", "-9": "nm" }[exponent] ?? `1e${exponent} m`;
  return { name, size: 10 ** exponent };
}

export function ticks(camera: Camera, axis: 0 | 1): number[] {
  const { min, max } = camera.visible;
  return multiples(gridStep(camera), min[axis], max[axis]);
}

/** Draws the grid, and returns what goes around it: the frame, the numbers and the axis names. */
export function drawAxes(sketch: FigureSketch): Shape[] {
  const { camera, palette, state } = sketch;
  const { min, max } = camera.plot;
  const { name: unit, size } = scaleUnit(camera);
  const numbers = ([0, 1] as const).flatMap((axis) =>
    ticks(camera, axis).map((value) => {
      const pixel = camera.toPixels([value, value])[axis];
      const text = state.words.numbers.brief(value / size, 10);
      const points = axis === 0 ? down(pixel, min[1], max[1]) : across(pixel, min[0], max[0]);
      sketch.path(points, { stroke: value === 0 ? palette.border : palette.grid });
      return axis === 0
        ? sketch.caption(text, [pixel, max[1] + 12], "middle")
        : sketch.caption(text, [min[0] - 6, pixel], "end");
    }),
  );
  return [
    { points: cornersOf(camera.plot), closed: true, stroke: palette.border },
    ...numbers,
    sketch.caption(`x (${unit})`, [(min[0] + max[0]) / 2, max[1] + 27], "middle"),
    sketch.caption(`y (${unit})`, [8, LEGEND_Y], "start"),
  ];
}

/** Names the kinds of arrow on show, above the plot, as far as there is room. */
export function drawLegend(sketch: FigureSketch): Shape[] {
  const { camera, palette, used, state } = sketch;
  const entries = (
    ["before", "after", "guess", "velocity", "momentum", "impulse", "force"] as const
  )
    .filter((kind) => used.has(kind))
    .map((kind) => ({ kind, text: state.words.translate(`legend.${kind}`) }));
  const shapes: Shape[] = [];
  const y = LEGEND_Y;
  let x = camera.hasAxes ? 72 : 16;
  const write = (text: string, sampleWidth: number): boolean => {
    const caption = sketch.caption(text, [x + sampleWidth + 5, y], "start");
    const end = caption.at[0] + textWidth(caption);
    if (end > camera.size[0] - Math.min(CORNER_WIDTH, 0.3 * camera.size[0])) return false;
    shapes.push(caption);
    x = end + 12;
    return true;
  };
  for (const { kind, text } of entries) {
    const sample = arrowShapes([x, y], [26, 0], ARROWS[kind], palette);
    if (write(text, 26)) shapes.push(...sample);
  }
  if (state.look !== "track" && (used.has("before") || used.has("after") || used.has("velocity"))) {
    const pixelsPerSpeed = state.arrowScale * camera.pixelsPerMetre;
    const speed = roundDown(Math.min(110, camera.size[0] / 7) / pixelsPerSpeed);
    const [left, right] = [x, x + speed * pixelsPerSpeed];
    const points = [...down(left, y - 4, y + 2), ...down(right, y + 2, y - 4)];
    if (write(`${state.words.numbers.brief(speed)} m/s`, right - left))
      shapes.push({ points, stroke: palette.muted });
  }
  return shapes;
}
