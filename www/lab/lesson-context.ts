import { variantOf } from "../document/document.ts";
import type { Mark, MarkContext } from "../lessons/lesson.ts";
import type { Lab } from "./lab.ts";

/** A lesson's marks and readouts are about its own scene, in the lab's frame of reference. */
function contextOf({ shown, words }: Lab): MarkContext | undefined {
  const { parameters, frame, time } = shown;
  if (!parameters || shown.followsCentreOfMass) return undefined;
  return { parameters, frame, time, collision: shown.encounter?.record, words };
}

export function marksOf(lab: Lab): readonly Mark[] {
  const marks = variantOf(lab.doc)?.marks;
  const context = marks && contextOf(lab);
  return context ? marks(context) : [];
}

export function readoutsOf(lab: Lab): readonly string[] {
  const readouts = variantOf(lab.doc)?.readouts;
  const context = readouts && contextOf(lab);
  return context ? readouts(context) : [];
}
