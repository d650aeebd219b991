import { zoomed } from "../../drawing/camera.ts";
import { positionIn, radiusIn } from "../../drawing/frame.ts";
import { boundsOf, contains, padded, subtract } from "../../drawing/vector.ts";
import { extent } from "../state/appearance.ts";
import type { Lab } from "../state/lab.ts";

const ZOOM_STEP = 1.4;

export function zoom(lab: Lab, direction: 1 | -1): void {
  lab.present({ view: zoomed(lab.view, ZOOM_STEP ** direction) });
}

/** Goes back to the scene's own view, or to a wider one if bodies have left that. */
export function fitView(lab: Lab): void {
  lab.present({ view: undefined });
  const { frame, masses, time } = lab.run;
  const origin = lab.origin()(time).position;
  function* corners(): Generator<readonly [number, number]> {
    for (const body of masses.keys()) {
      yield* extent({
        position: subtract(positionIn(frame, body), origin),
        radius: radiusIn(frame, body),
      });
    }
  }
  const { min, max } = boundsOf(corners());
  const isInView = masses.length === 0 || (contains(lab.view, min) && contains(lab.view, max));
  if (!isInView) lab.present({ view: padded({ min, max }, 0.1) });
}
