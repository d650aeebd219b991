import { Camera } from "../../drawing/camera.ts";
import { paintSvg } from "../../drawing/paint-svg.ts";
import type { Lab } from "../../model/lab/lab.ts";
import { marginsOf } from "../figure/describe.ts";
import { drawForPaper } from "../figure/save.ts";

/** A question's figure as SVG, for a sheet or a bank. A line of discs gets a strip. */
export function stillPicture(lab: Lab, width: number): string {
  const height = Math.round(width * (lab.words.isOnLine ? 0.405 : 0.643));
  return paintSvg(drawForPaper(lab, new Camera([width, height], lab.view, marginsOf(lab))), "");
}
