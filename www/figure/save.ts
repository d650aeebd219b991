import { Camera } from "../drawing/camera.ts";
import { drawFigure } from "../drawing/figure.ts";
import { paintCanvas } from "../drawing/paint-canvas.ts";
import { paintSvg } from "../drawing/paint-svg.ts";
import { download } from "../files/download.ts";
import type { Lab } from "../lab/lab.ts";
import { sizeOf, subtract } from "../maths/vector.ts";
import { LIGHT_PALETTE } from "../theme/palette.ts";
import { describeFigure, marginsOf } from "./describe.ts";

const WIDTH = 760;
/** Enough for 300 dots an inch across a page. */
const PRINT_RATIO = 3;

/** The region that is on screen, at one width from any screen. */
function cameraForPaper(lab: Lab): Camera {
  const { figureSize } = lab.focus;
  const screen = new Camera(figureSize, lab.view, marginsOf(lab));
  const plot = sizeOf(screen.plot);
  const margins = subtract(figureSize, plot);
  const height = Math.round(((WIDTH - margins[0]) * plot[1]) / plot[0]) + margins[1];
  return new Camera([WIDTH, height], screen.visible, screen.margins);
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
  const name = `carom-${lab.doc.lesson ?? "scene"}.${format}`;
  if (format === "svg") {
    download(
      name,
      new Blob([paintSvg(drawing, lab.words.title, LIGHT_PALETTE.background)], {
        type: "image/svg+xml",
      }),
    );
    return;
  }
  const canvas = document.createElement("canvas");
  paintCanvas(canvas, drawing, PRINT_RATIO, LIGHT_PALETTE.background);
  canvas.toBlob((blob) => blob && download(name, blob));
}
