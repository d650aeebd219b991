import { download, fileName } from "../../base/files/download.ts";
import { sizeOf } from "../../base/maths/rectangle.ts";
import { subtract } from "../../base/maths/vector.ts";
import { LIGHT_PALETTE } from "../../base/theme/palette.ts";
import { Camera } from "../../drawing/camera.ts";
import { drawFigure } from "../../drawing/figure.ts";
import { PICTURE_WIDTH, savePicture } from "../../drawing/paint-canvas.ts";
import { paintSvg } from "../../drawing/paint-svg.ts";
import type { Drawing } from "../../drawing/shapes.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { describeFigure, marginsOf } from "./describe.ts";

/** The region that is on screen, at one width from any screen. */
export function cameraForPaper(lab: Lab): Camera {
  const { figureSize } = lab.focus;
  const screen = new Camera(figureSize, lab.view, marginsOf(lab));
  const plot = sizeOf(screen.plot);
  const margins = subtract(figureSize, plot);
  const height = Math.round(((PICTURE_WIDTH - margins[0]) * plot[1]) / plot[0]) + margins[1];
  return new Camera([PICTURE_WIDTH, height], screen.visible, screen.margins);
}

/** Dark on white, with every disc as a shape. */
export function drawForPaper(lab: Lab, camera: Camera): Drawing {
  const state = { ...describeFigure(lab, LIGHT_PALETTE), drawnBodies: lab.shown.count };
  const unselected = { selectedBody: undefined, selectedWall: undefined };
  return drawFigure({ ...state, ...unselected }, camera, LIGHT_PALETTE);
}

/** Saves the figure for a worksheet. */
export function saveFigure(lab: Lab, format: "png" | "svg"): void {
  const drawing = drawForPaper(lab, cameraForPaper(lab));
  const name = fileName(lab.words.title, format);
  if (format === "png") savePicture(name, drawing);
  else download(name, new Blob([paintSvg(drawing, lab.words.title)], { type: "image/svg+xml" }));
}
