import { download, fileName } from "../../base/files/download.ts";
import { sizeOf, subtract } from "../../base/maths/vector.ts";
import { LIGHT_PALETTE } from "../../base/theme/palette.ts";
import { Camera } from "../../drawing/camera.ts";
import { drawFigure } from "../../drawing/figure.ts";
import { paintSvg } from "../../drawing/paint-svg.ts";
import { PICTURE_WIDTH, savePicture } from "../../drawing/picture.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { describeFigure, marginsOf } from "./describe.ts";

/** The region that is on screen, at one width from any screen. */
function cameraForPaper(lab: Lab): Camera {
  const { figureSize } = lab.focus;
  const screen = new Camera(figureSize, lab.view, marginsOf(lab));
  const plot = sizeOf(screen.plot);
  const margins = subtract(figureSize, plot);
  const height = Math.round(((PICTURE_WIDTH - margins[0]) * plot[1]) / plot[0]) + margins[1];
  return new Camera([PICTURE_WIDTH, height], screen.visible, screen.margins);
}

/** Saves the figure for a worksheet, dark on white. */
export function saveFigure(lab: Lab, format: "png" | "svg"): void {
  const state = {
    ...describeFigure(lab, LIGHT_PALETTE),
    drawnBodies: lab.shown.count,
    selectedBody: undefined,
    selectedWall: undefined,
  };
  const drawing = drawFigure(state, cameraForPaper(lab), LIGHT_PALETTE);
  const name = fileName(lab.words.title, format);
  if (format === "svg") {
    download(
      name,
      new Blob([paintSvg(drawing, lab.words.title, LIGHT_PALETTE.background)], {
        type: "image/svg+xml",
      }),
    );
    return;
  }
  savePicture(name, drawing);
}
