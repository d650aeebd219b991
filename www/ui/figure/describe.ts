import type { FigureState } from "../../drawing/figure-state.ts";
import type { Palette } from "../../drawing/palette.ts";
import type { Lab } from "../state/lab.ts";

/** With more, the discs of the fills go to the crowd's own canvas. */
const MOST_SHAPES = 1200;
const EARLIER_BOUNCES = 4;

/** What the figure of a lab shows just now, with nothing to grab. */
export function describeFigure(lab: Lab, palette: Palette): FigureState {
  const { run, scene, collision, markContext, prediction } = lab;
  const count = run.masses.length;
  const overlays = new Set(lab.overlays);
  const isLoneBall = count === 2 && collision?.b?.fixed && overlays.has("impact");
  const recent = isLoneBall ? lab.world.collisions({ limit: EARLIER_BOUNCES + 1 }) : [];
  const isPredicted = prediction && prediction.collision.index === collision?.index;
  return {
    time: run.time,
    frame: run.frame,
    scene,
    masses: run.masses,
    drawnBodies:
      count <= MOST_SHAPES ? count : scene.bodies.length <= MOST_SHAPES ? scene.bodies.length : 0,
    overlays: lab.tab === "edit" && count <= MOST_SHAPES ? overlays.add("velocity") : overlays,
    originAt: lab.origin(),
    arrowScale: lab.arrowScale,
    colourOf: (body) => lab.bodyColour(body, palette),
    nameOf: (body) => lab.bodyName(body),
    encounter: lab.encounter,
    earlier: recent.filter(({ index, b }) => b && index !== collision?.index),
    outcomeHidden: lab.outcomeHidden,
    highlighted: lab.highlighted,
    guesses: isPredicted ? prediction.guesses : [],
    trails: run.trails.paths,
    marks: (markContext && lab.variant?.marks?.(markContext)) ?? [],
    selectedBody: lab.selectedBody,
    selectedWall: lab.selectedWall,
    grips: [],
    numbers: lab.numbers,
    translate: lab.translate,
  };
}
