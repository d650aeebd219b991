import type { Palette } from "../base/theme/palette.ts";
import { isHidden } from "../model/quantities/encounter.ts";
import { drawAxes, drawLegend } from "./axes.ts";
import type { Camera } from "./camera.ts";
import { discsInView, drawDiscs, isLarge, nameDiscs } from "./discs.ts";
import type { FigureState } from "./figure-state.ts";
import { ImpactFigure } from "./impact.ts";
import { drawCentreOfMass, drawMomentumDiagram, drawMotionArrows } from "./motion.ts";
import { drawCloth, drawPockets, drawStrings, drawWalls } from "./scenery.ts";
import type { Drawing } from "./shapes.ts";
import { Sketch } from "./sketch.ts";
import { drawTools } from "./tools.ts";
import { drawBlocks, drawFlashes, drawMarks, drawStarts, drawTrails } from "./traces.ts";
import { drawTrack, drawTrackArrows } from "./track.ts";
import { drawGroups, drawSpinMarks } from "./turning.ts";

/** Returns the bodies whose present velocity it has drawn. */
function drawEncounters(sketch: Sketch, state: FigureState): number[] {
  const { encounter, overlays, time } = state;
  if (state.look === "track") {
    drawTrackArrows(sketch, state);
    if (encounter && time >= encounter.time)
      new ImpactFigure(sketch, state, encounter).drawImpulses();
    return [...state.masses.keys()];
  }
  if (!encounter) return [];
  const figure = new ImpactFigure(sketch, state, encounter);
  const bodies = encounter.movers.map(({ id }) => id);
  const isPointedAt = state.highlighted.length > 0;
  const hasArrows = overlays.has("impact") || isPointedAt || isHidden(encounter);
  if (time < encounter.time && !isPointedAt) {
    if (hasArrows) figure.drawApproach();
    return hasArrows ? bodies : [];
  }
  for (const earlier of state.earlier) {
    const drift = state.originAt(earlier.time).velocity;
    new ImpactFigure(sketch, { ...state, drift }, earlier).drawMemory();
  }
  if (hasArrows || overlays.has("impulse") || overlays.has("components")) figure.draw();
  return hasArrows && (time === encounter.time || figure.ridesOnDiscs) ? bodies : [];
}

/** State in, shapes out. */
export function drawFigure(state: FigureState, camera: Camera, palette: Palette): Drawing {
  const sketch = new Sketch(camera, palette);
  const { overlays, look } = state;
  const discs = discsInView(sketch, state);
  if (look === "track") drawTrack(sketch, state);
  if (look === "cloth") drawCloth(sketch, state);
  drawBlocks(sketch, state);
  const axes = camera.hasAxes ? drawAxes(sketch, state) : [];
  if (overlays.has("trails") && look !== "track") drawTrails(sketch, state);
  drawPockets(sketch, state);
  drawStrings(sketch, state);
  drawStarts(sketch, state);
  drawWalls(sketch, state);
  if (look !== "plot") drawGroups(sketch, state);
  drawDiscs(sketch, state, discs.filter(isLarge));
  drawMotionArrows(sketch, state, drawEncounters(sketch, state));
  drawDiscs(
    sketch,
    state,
    discs.filter((disc) => !isLarge(disc)),
  );
  drawSpinMarks(sketch, state);
  drawFlashes(sketch, state);
  drawMarks(sketch, state);
  if (overlays.has("centre-of-mass")) drawCentreOfMass(sketch, state);
  if (overlays.has("labels")) nameDiscs(sketch, state, discs);
  drawTools(sketch, state);
  for (const centre of state.grips) {
    sketch.shapes.push(
      { centre, radius: 9, fill: palette.accent, opacity: 0.14 },
      { centre, radius: 9, stroke: palette.accent, width: 1.2, opacity: 0.8 },
    );
    sketch.obstacles.outlines.push({ centre, radius: 9 });
  }
  if (overlays.has("momentum-diagram")) drawMomentumDiagram(sketch, state);
  const around = [...axes, ...drawLegend(sketch, state)];
  return { size: camera.size, plot: camera.plot, inside: sketch.finish(), around };
}
