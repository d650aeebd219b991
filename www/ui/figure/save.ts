import { Camera } from "../../drawing/camera.ts";
import { drawFigure } from "../../drawing/figure.ts";
import { paintCanvas } from "../../drawing/paint-canvas.ts";
import { paintSvg } from "../../drawing/paint-svg.ts";
import { LIGHT_PALETTE } from "../../drawing/palette.ts";
import { download } from "../download.ts";
import type { Lab } from "../state/lab.ts";
import { describeFigure } from "./describe.ts";

const SIZE = [760, 570] as const;
/** Enough for 300 dots an inch across a page. */
const PRINT_RATIO = 3;

/** Saves the figure for a worksheet: dark on white, and the same size from any screen. */
export function saveFigure(lab: Lab, format: "png" | "svg"): void {
  const state = {
    ...describeFigure(lab, LIGHT_PALETTE),
    drawnBodies: lab.run.masses.length,
    selectedBody: undefined,
    selectedWall: undefined,
  };
  const drawing = drawFigure(
    state,
    new Camera(SIZE, lab.view, state.overlays.has("grid")),
    LIGHT_PALETTE,
  );
  const name = `carom-${lab.lesson?.id ?? "scene"}.${format}`;
  if (format === "svg") {
    download(
      name,
      new Blob([paintSvg(drawing, lab.title, LIGHT_PALETTE.background)], { type: "image/svg+xml" }),
    );
    return;
  }
  const canvas = document.createElement("canvas");
  paintCanvas(canvas, drawing, PRINT_RATIO, LIGHT_PALETTE.background);
  canvas.toBlob((blob) => blob && download(name, blob));
}
