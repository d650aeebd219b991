// One dimension: every body stays on the x axis.
import { type Doc, modelOf } from "./document.ts";

/** A lesson on a line is one-dimensional unless it says otherwise, or has been edited off the line. */
export function isOnLine(doc: Doc): boolean {
  if (doc.oneDimensional !== undefined || !modelOf(doc)?.isOnLine)
    return doc.oneDimensional === true;
  return doc.scene.bodies.every(({ position, velocity }) => position[1] === 0 && !velocity?.[1]);
}
