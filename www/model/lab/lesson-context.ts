// What stands in and beside the figure: what the step chooses, or else what its model does.

import type { Question } from "../activity/format.ts";
import { kindOf } from "../activity/parts/index.ts";
import { tiedBy } from "../document/commands/strings.ts";
import { modelOf } from "../document/document.ts";
import { isLoaded, needsPlane, pivotOf } from "../document/mechanisms.ts";
import { rampAt } from "../document/ramps.ts";
import { type DrawingContext, type Mark, usualReadings, usualShows } from "../models/model.ts";
import { namesAtMoment, parseOutcome } from "../quantities/names.ts";
import { KINDS } from "../quantities/registry.ts";
import { MOST_IMPACTS } from "../quantities/sequel.ts";
import { angleMarksOf } from "./angle-marks.ts";
import type { Lab } from "./lab.ts";

/** The tables, charts and tools that a step can choose, beside its model's own. */
export const TOOLS = ["table", "discs", "trials", "typed", "ruler", "data"] as const;

export function showsIn({ shows, experiment }: Question): readonly string[] {
  return shows ?? (experiment === true ? ["discs"] : []);
}

export function showsOf({ posing, doc, shown }: Lab): readonly string[] {
  const model = shown.measuredWith && modelOf(doc);
  // An edit has left the step behind.
  if (posing && (model || !doc.lesson)) return showsIn(posing.question);
  return model ? usualShows(model) : shown.isForecast ? ["table"] : [];
}

/** What a scene's springs, forces, rods and pivots give to read. A scene with none has nothing. */
function mechanismReadings({ doc, shown, focus }: Lab): string[] {
  const { scene } = doc;
  const hasSlope = scene.walls?.some((_, wall) => rampAt(scene, wall));
  if (!shown.isForecast || !(isLoaded(scene) || needsPlane(scene) || hasSlope || doc.about))
    return [];
  const { springs = [] } = scene;
  const isEarly = (shown.encounter?.indices[0] ?? Infinity) < MOST_IMPACTS;
  const struck = isEarly ? (shown.encounter?.movers.map(({ id }) => id) ?? []) : [];
  const sprung = struck.find((id) => springs.some((spring) => tiedBy(spring).includes(id)));
  const swung = struck.find((id) => pivotOf(scene, id));
  const { body = -1 } = focus.selection;
  const watched = shown.masses[body] ? body : shown.masses.findIndex(Boolean);
  const ofBody = (kind: string, id: number | undefined, at: string): string[] =>
    id === undefined || id < 0 ? [] : [`${kind}${id + 1}@${at}`];
  return [
    ...ofBody("turnback", sprung, "impact"),
    ...ofBody("sweep", swung, "impact"),
    "elastic@now",
    ...(KINDS.torque?.isOffered?.(doc) ? ["L@now", "torque@now"] : []),
    ...(scene.pivots?.length
      ? []
      : ["normal-force", "friction-force"].flatMap((kind) => ofBody(kind, watched, "now"))),
  ].filter((name) => KINDS[parseOutcome(name)?.kind ?? ""]?.isOffered?.(doc) !== false);
}

/** The passages through the photogates so far. */
export function gateReadings({ doc, shown }: Lab): string[] {
  const isRead = (name: string): boolean =>
    name.startsWith("gate") && shown.read(name) !== undefined;
  return doc.gates ? namesAtMoment(doc, "now").filter(isRead) : [];
}

export function readingsOf(lab: Lab): readonly string[] {
  const { posing, doc, shown } = lab;
  const model = shown.measuredWith && modelOf(doc);
  if (posing && (model || !doc.lesson)) return posing.question.readings ?? [];
  return [...(model ? usualReadings(model) : mechanismReadings(lab)), ...gateReadings(lab)];
}

/** Whether the readings follow the frame of reference. Some models measure against the ground. */
export const readsSeen = ({ doc }: Lab): boolean => modelOf(doc)?.readsInAnyFrame ?? !doc.lesson;

function contextOf(lab: Lab): DrawingContext | undefined {
  const { shown, words } = lab;
  if (!shown.measuredWith) return undefined;
  const { parameters, frame, time, collision } = shown.moment(readsSeen(lab));
  return { parameters, frame, time, collision, words, shows: showsOf(lab) };
}

/** They trace paths and angles over the ground, which other frames do not share. */
export function marksOf(lab: Lab): readonly Mark[] {
  const { doc, posing, shown } = lab;
  if (shown.followsCentreOfMass) return [];
  const marks = modelOf(doc)?.marks;
  const context = marks && contextOf(lab);
  const targets = posing?.question.parts.flatMap((part) => kindOf(part).marks?.(part, doc) ?? []);
  return [...(context ? marks(context) : []), ...(targets ?? []), ...angleMarksOf(lab)];
}

export function readoutsOf(lab: Lab): readonly string[] {
  const readouts = modelOf(lab.doc)?.readouts;
  const context =
    readouts && showsOf(lab).includes("notes") && !lab.shown.hasSecrets && contextOf(lab);
  return context ? readouts(context) : [];
}
