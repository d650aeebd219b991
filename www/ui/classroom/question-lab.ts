// A version as a lab that only plays, and the figure of it with its secrets left out.

import { amended } from "../../base/maths/lists.ts";
import { boundsOf, contains, extent, padded } from "../../base/maths/vector.ts";
import type { Language } from "../../base/text/languages.ts";
import { secretsOf } from "../../model/classroom/secrets.ts";
import type { Version } from "../../model/classroom/version.ts";
import { type Doc, variantOf } from "../../model/document/document.ts";
import type { OverlayName } from "../../model/format/names.ts";
import { Lab } from "../../model/lab/lab.ts";
import { workOn } from "../../model/lab/work.ts";
import type { Veil } from "../figure/view.ts";

/** A still picture, an experiment to measure in, or the run with everything shown. */
export type Stage = "picture" | "experiment" | "solution";

export interface QuestionLab {
  lab: Lab;
  veil: Veil;
  isVelocityShown(body: number): boolean;
  hasScale: boolean;
}

/** A lesson that is about one oblique impact is pictured as a textbook would, at the touch. */
function atTouch({ template, doc, course }: Version): Partial<Doc> | undefined {
  const isOfImpact = variantOf(template.doc)?.opensAtImpact && template.doc.parameters;
  const movers = course.encounter({ impact: 1 })?.movers;
  if (!isOfImpact || doc.oneDimensional || !movers || movers.length < 2) return undefined;
  return { predict: true, view: padded(boundsOf(movers.flatMap(extent)), 0.12) };
}

/** Its view is widened, if need be, to take in the impacts that are asked about and what follows. */
function labThatShowsAll(plain: Doc, { course }: Version): Lab {
  const lab = new Lab(workOn(plain));
  const { view } = lab;
  const points = [
    ...course.instants.flat().flatMap(({ movers }) => movers),
    ...course.sequels,
  ].flatMap(extent);
  if (points.every((point) => contains(view, point))) return lab;
  lab.free();
  const doc = { ...plain, view: padded(boundsOf([view.min, view.max, ...points]), 0.04) };
  return new Lab(workOn(doc));
}

export function questionLab(version: Version, stage: Stage, lang: Language): QuestionLab {
  const secrets = stage === "solution" ? undefined : secretsOf(version);
  const hasScale = !secrets?.lengths;
  const overlays: OverlayName[] = ["labels", "velocity"];
  if (hasScale) overlays.push("grid");
  if (!secrets) overlays.push("impact");
  const doc = amended<Doc>(version.doc, {
    lang,
    overlays,
    controls: stage === "picture" ? [] : ["playback", "timeline"],
    ...(stage === "picture" && secrets?.velocities.size === 0 && atTouch(version)),
  });
  const lab = stage === "picture" ? new Lab(workOn(doc)) : labThatShowsAll(doc, version);
  const isVelocityShown = (body: number): boolean =>
    !secrets?.velocities.has(body) &&
    !(lab.shown.time > 0 && stage === "experiment" && secrets?.laterVelocities.has(body));
  const veil: Veil = (state) => ({
    ...state,
    massText: (body) => (secrets?.masses.has(body) ? "? kg" : state.massText(body)),
    isVelocityShown,
    look: doc.predict ? "plot" : state.look,
    // How hard an impact flashes goes with the masses.
    flashes: secrets ? [] : state.flashes,
    guesses: new Map(),
  });
  return { lab, veil, isVelocityShown, hasScale };
}
