import { positionIn, radiusIn } from "../../base/maths/frame.ts";
import { boundsOf, contains, padded } from "../../base/maths/rectangle.ts";
import { subtract } from "../../base/maths/vector.ts";
import { zoomed } from "../../drawing/camera.ts";
import { extentOf } from "../../model/document/mechanisms.ts";
import type { Lab } from "../../model/lab/lab.ts";

const ZOOM_STEP = 1.4;

export function zoom(lab: Lab, direction: 1 | -1): void {
  lab.lookAt(zoomed(lab.view, ZOOM_STEP ** direction));
}

/** Goes back to the scene's own view, or to a wider one if bodies have left that. */
export function fitView(lab: Lab): void {
  lab.lookAt(undefined);
  const { frame, masses, time, originAt, rods } = lab.shown;
  const origin = originAt(time).position;
  const corners = [...masses.keys()].flatMap((body) =>
    extentOf({
      position: subtract(positionIn(frame, body), origin),
      radius: radiusIn(frame, body),
      ...rods.get(body),
    }),
  );
  const { min, max } = boundsOf(corners);
  const isInView = masses.length === 0 || (contains(lab.view, min) && contains(lab.view, max));
  if (!isInView) lab.lookAt(padded({ min, max }, 0.1));
}
