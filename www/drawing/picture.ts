import { download } from "../base/files/download.ts";
import { LIGHT_PALETTE } from "../base/theme/palette.ts";
import { paintCanvas } from "./paint-canvas.ts";
import type { Drawing } from "./shapes.ts";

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
