import { download } from "../base/files/download.ts";
import { sizeOf } from "../base/maths/rectangle.ts";
import { along } from "../base/maths/vector.ts";
import { hexOf, LIGHT_PALETTE } from "../base/theme/palette.ts";
import { SANS, SERIF } from "../base/theme/tokens.ts";
import {
  ALIGNMENT,
  BASELINE,
  type CircleShape,
  type Drawing,
  dashesOf,
  HALO_WIDTH,
  type PathShape,
  SHADING,
  type Shape,
  SUBSCRIPT,
  type TextShape,
} from "./shapes.ts";

function paintText(context: CanvasRenderingContext2D, shape: TextShape, font: string): void {
  const { text, size, isSymbol, at, halo } = shape;
  const [main = "", subscript = ""] = isSymbol ? text.split("_") : [text];
  const plain = `${shape.isBold ? 600 : 400} ${size}px ${font}`;
  const runs = [{ text: main, font: isSymbol ? `italic ${size}px ${SERIF}` : plain, drop: 0 }];
  const small = `${SUBSCRIPT.size * size}px ${SERIF}`;
  if (subscript) runs.push({ text: subscript, font: small, drop: SUBSCRIPT.drop });
  const widths = runs.map((run) => {
    context.font = run.font;
    return context.measureText(run.text).width;
  });
  const write = (method: "strokeText" | "fillText"): void => {
    let x = at[0] - ALIGNMENT[shape.align] * widths.reduce((sum, width) => sum + width);
    for (const [index, run] of runs.entries()) {
      context.font = run.font;
      context[method](run.text, x, at[1] + (BASELINE + run.drop) * size);
      x += widths[index] ?? 0;
    }
  };
  if (halo) {
    context.setLineDash([]);
    context.strokeStyle = halo;
    context.lineWidth = HALO_WIDTH;
    write("strokeText");
  }
  context.fillStyle = shape.fill;
  write("fillText");
}

function paintOutline(context: CanvasRenderingContext2D, shape: CircleShape | PathShape): void {
  context.beginPath();
  if ("radius" in shape) {
    context.arc(...shape.centre, shape.radius, 0, 2 * Math.PI);
  } else {
    for (const [x, y] of shape.points) context.lineTo(x, y);
    if (shape.closed) context.closePath();
  }
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.fill();
  }
  if ("radius" in shape && shape.isShaded) {
    const { centre, radius } = shape;
    const light = along(centre, SHADING.light, radius);
    const shade = context.createRadialGradient(...light, 0, ...centre, radius);
    for (const [place, colour, opacity] of SHADING.stops)
      shade.addColorStop(place, colour + hexOf(Math.round(255 * opacity)));
    context.fillStyle = shade;
    context.fill();
  }
  if (shape.stroke) {
    context.strokeStyle = shape.stroke;
    context.lineWidth = shape.width ?? 1;
    context.setLineDash(dashesOf(shape));
    context.stroke();
  }
}

function paintAll(context: CanvasRenderingContext2D, shapes: readonly Shape[], font: string): void {
  for (const shape of shapes) {
    context.globalAlpha = shape.opacity ?? 1;
    if ("text" in shape) paintText(context, shape, font);
    else paintOutline(context, shape);
  }
}

/** Sets a canvas's buffer, which clears it, only if its size differs. */
export function resizeCanvas(
  canvas: HTMLCanvasElement,
  size: readonly [number, number],
  ratio: number,
): void {
  const [width, height] = [Math.round(size[0] * ratio), Math.round(size[1] * ratio)];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** With no `background` the canvas stays transparent, for a crowd of discs to show through. */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  drawing: Drawing,
  ratio: number,
  background?: string,
): void {
  resizeCanvas(canvas, drawing.size, ratio);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // A canvas that is not on the page has no font of its own.
  const font = getComputedStyle(canvas).fontFamily || SANS;
  context.resetTransform();
  context.globalAlpha = 1;
  context.clearRect(0, 0, canvas.width, canvas.height);
  if (background) {
    context.fillStyle = background;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.scale(ratio, ratio);
  context.lineJoin = context.lineCap = "round";
  context.save();
  context.beginPath();
  context.rect(...drawing.plot.min, ...sizeOf(drawing.plot));
  context.clip();
  paintAll(context, drawing.inside, font);
  context.restore();
  paintAll(context, drawing.around, font);
}

/** A saved picture is drawn at this one width, from any screen. */
export const PICTURE_WIDTH = 760;
/** Enough for 300 dots an inch across a page. */
const PRINT_RATIO = 3;

/** As a PNG, on white. */
export function savePicture(name: string, drawing: Drawing): void {
  const canvas = document.createElement("canvas");
  paintCanvas(canvas, drawing, PRINT_RATIO, LIGHT_PALETTE.background);
  canvas.toBlob((blob) => blob && download(name, blob));
}
