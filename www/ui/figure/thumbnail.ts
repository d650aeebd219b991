// A lesson's picture in the gallery, drawn from its own scene so that it cannot go stale.

import type { Palette } from "../../base/theme/palette.ts";
import { Camera } from "../../drawing/camera.ts";
import { drawFigure } from "../../drawing/figure.ts";
import type { Drawing } from "../../drawing/shapes.ts";
import { modelOf } from "../../model/document/document.ts";
import type { LessonId } from "../../model/format/names.ts";
import { Lab } from "../../model/lab/lab.ts";
import { freshWork } from "../../model/lab/work.ts";
import { describeFigure } from "./describe.ts";

export const THUMBNAIL_SIZE = [360, 200] as const;

export async function drawThumbnail(lesson: LessonId, palette: Palette): Promise<Drawing> {
  const lab = new Lab(freshWork({ lesson, parameters: {} }));
  try {
    const time = modelOf(lab.doc)?.bestTime;
    if (time !== undefined) await lab.playback.seek(time);
    const state = describeFigure(lab, palette);
    const overlays = new Set(state.overlays);
    for (const name of ["labels", "grid"] as const) overlays.delete(name);
    const camera = new Camera(THUMBNAIL_SIZE, modelOf(lab.doc)?.bestView ?? lab.view, "none");
    const drawing = drawFigure({ ...state, overlays, earlier: [] }, camera, palette);
    return { ...drawing, inside: drawing.inside.filter((shape) => !("text" in shape)), around: [] };
  } finally {
    lab.free();
  }
}
