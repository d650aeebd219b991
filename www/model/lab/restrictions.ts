// What a handout keeps from students. Whoever opened it cannot take that off, only add to it.

import { amended } from "../../base/maths/lists.ts";
import { type Doc, modelOf } from "../document/document.ts";
import { CONTROL_NAMES, type ControlName } from "../format/names.ts";

export function lessonsControls(doc: Doc): ControlName[] {
  const hidden = modelOf(doc)?.hiddenControls;
  return CONTROL_NAMES.filter((name) => !hidden?.includes(name));
}

export function lacksControls(doc: Doc): boolean {
  return lessonsControls(doc).some((name) => doc.controls?.includes(name) === false);
}

export function isRestricted(doc: Doc): boolean {
  return lacksControls(doc) || doc.predict === true || doc.hideTotals === true;
}

export function restrictionsIn({ controls, predict, hideTotals }: Doc): Partial<Doc> {
  return { controls, predict, hideTotals };
}

/** As its author opens it. */
export function unrestricted(doc: Doc): Doc {
  return amended(doc, { controls: undefined, predict: undefined, hideTotals: undefined });
}
