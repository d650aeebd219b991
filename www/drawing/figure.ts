import { isHidden } from "../shown/encounter.ts";
import type { Palette } from "../theme/palette.ts";
import { drawAxes, drawLegend } from "./axes.ts";
import { drawBodies, drawMarks, drawStarts, drawTrails, drawWalls, nameBodies } from "./bodies.ts";
import type { Camera } from "./camera.ts";
import type { FigureState } from "./figure-state.ts";
import { ImpactFigure } from "./impact.ts";
import { drawCentreOfMass, drawMomentumDiagram, drawMotionArrows } from "./motion.ts";
import type { Drawing } from "./shapes.ts";
import { Sketch } from "./sketch.ts";

/** Returns the bodies whose present velocity it has drawn. */
function drawEncounters(sketch: Sketch, state: FigureState): number[] {
  const { encounter, overlays, time } = state;
  if (!encounter) return [];
  const figure = new ImpactFigure(sketch, state, encounter);
  const bodies = encounter.movers.map(({ id }) => id);
  const isPointedAt = state.highlighted.length > 0;
  const hasArrows = overlays.has("impact") || isPointedAt || isHidden(encounter);
  if (time < encounter.time && !isPointedAt) {
    if (hasArrows) figure.drawApproach();
    return hasArrows ? bodies : [];
  }
  for (const earlier of state.earlier)
    new ImpactFigure(
      sketch,
      { ...state, drift: state.originAt(earlier.time).velocity },
      earlier,
    ).drawMemory();
  if (hasArrows || overlays.has("impulse") || overlays.has("components")) figure.draw();
  return hasArrows && time === encounter.time ? bodies : [];
}

/** State in, shapes out. */
export function drawFigure(state: FigureState, camera: Camera, palette: Palette): Drawing {
  const sketch = new Sketch(camera, palette);
  const { overlays } = state;
  const axes = overlays.has("grid") ? drawAxes(sketch, state) : [];
  if (overlays.has("trails")) drawTrails(sketch, state);
  drawStarts(sketch, state);
  drawBodies(sketch, state);
  drawWalls(sketch, state);
  drawMotionArrows(sketch, state, drawEncounters(sketch, state));
  drawMarks(sketch, state);
  if (overlays.has("centre-of-mass")) drawCentreOfMass(sketch, state);
  if (overlays.has("labels")) nameBodies(sketch, state);
  for (const centre of state.grips) {
    sketch.shapes.push({ centre, radius: 8, stroke: palette.accent, width: 1.5 });
    sketch.obstacles.outlines.push({ centre, radius: 8 });
  }
  if (overlays.has("momentum-diagram")) drawMomentumDiagram(sketch, state);
  const around = [...axes, ...drawLegend(sketch, state)];
  return { size: camera.size, plot: camera.plot, inside: sketch.finish(), around };
}
