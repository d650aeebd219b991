import type { Palette } from "../base/theme/palette.ts";
import { isHidden } from "../model/quantities/encounter.ts";
import { drawAxes, drawLegend } from "./axes.ts";
import type { Camera } from "./camera.ts";
import { discsInView, drawDiscs, isLarge, nameDiscs } from "./discs.ts";
import { FigureSketch, type FigureState } from "./figure-state.ts";
import { ImpactFigure } from "./impact.ts";
import { drawInstruments, drawMeasured } from "./measurements.ts";
import { drawForces, drawMomentPoint, drawPivots, drawSprings } from "./mechanisms.ts";
import { drawCentreOfMass, drawMomentumDiagram, drawMotionArrows } from "./motion.ts";
import { drawCloth, drawPockets, drawStrings, drawWalls } from "./scenery.ts";
import type { Drawing } from "./shapes.ts";
import { drawTools } from "./tools.ts";
import { drawBlocks, drawFlashes, drawMarks, drawStarts, drawTrails } from "./traces.ts";
import { drawTrack, drawTrackArrows } from "./track.ts";
import { drawGroups, drawSpinMarks } from "./turning.ts";

/** Returns the bodies whose present velocity it has drawn. */
function drawEncounters(sketch: FigureSketch): number[] {
  const { state } = sketch;
  const { encounter, overlays, time } = state;
  if (state.look === "track") {
    drawTrackArrows(sketch);
    if (encounter && time >= encounter.time) new ImpactFigure(sketch, encounter).drawImpulses();
    return [...state.masses.keys()];
  }
  if (!encounter) return [];
  const figure = new ImpactFigure(sketch, encounter);
  const bodies = encounter.movers.map(({ id }) => id);
  const isPointedAt = state.highlighted.length > 0;
  const hasArrows = overlays.has("impact") || isPointedAt || isHidden(encounter);
  if (time < encounter.time && !isPointedAt) {
    if (hasArrows) figure.drawApproach();
    return hasArrows ? bodies : [];
  }
  for (const earlier of state.earlier) {
    const drift = state.originAt(earlier.time).velocity;
    new ImpactFigure(sketch, earlier, drift).drawMemory();
  }
  if (hasArrows || overlays.has("impulse") || overlays.has("components")) figure.draw();
  return hasArrows && (time === encounter.time || figure.ridesOnDiscs) ? bodies : [];
}

/** State in, shapes out. */
export function drawFigure(state: FigureState, camera: Camera, palette: Palette): Drawing {
  const sketch = new FigureSketch(camera, palette, state);
  const { overlays, look } = state;
  const discs = discsInView(sketch);
  const small = discs.filter((disc) => !isLarge(disc));
  if (look === "track") drawTrack(sketch);
  if (look === "cloth") drawCloth(sketch);
  drawBlocks(sketch);
  const axes = camera.hasAxes ? drawAxes(sketch) : [];
  if (overlays.has("trails") && look !== "track") drawTrails(sketch);
  drawPockets(sketch);
  drawStrings(sketch);
  drawSprings(sketch);
  drawStarts(sketch);
  drawWalls(sketch);
  if (look !== "plot") drawGroups(sketch);
  drawDiscs(sketch, discs.filter(isLarge));
  drawMotionArrows(sketch, drawEncounters(sketch));
  drawDiscs(sketch, small);
  drawSpinMarks(sketch);
  drawPivots(sketch);
  drawForces(sketch);
  drawMomentPoint(sketch);
  drawFlashes(sketch);
  drawMarks(sketch);
  if (overlays.has("centre-of-mass")) drawCentreOfMass(sketch);
  if (overlays.has("labels")) nameDiscs(sketch, discs);
  drawMeasured(sketch);
  drawInstruments(sketch);
  drawTools(sketch);
  for (const centre of state.grips) {
    sketch.circle(centre, 9, { fill: palette.accent, opacity: 0.14 });
    sketch.circle(centre, 9, { stroke: palette.accent, width: 1.2, opacity: 0.8 });
    sketch.obstacles.outlines.push({ centre, radius: 9 });
  }
  if (overlays.has("momentum-diagram")) drawMomentumDiagram(sketch);
  const around = [...axes, ...drawLegend(sketch)];
  return { size: camera.size, plot: camera.plot, inside: sketch.finish(), around };
}
