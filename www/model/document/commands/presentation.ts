import { amended, replaced } from "../../../base/maths/lists.ts";
import type { Rectangle, VectorInput } from "../../../engine/types.ts";
import { VIEW_RANGE } from "../../format/names.ts";
import type { KeyWith } from "../../format/schema.ts";
import type { Command, Doc } from "../document.ts";

/** The parts of a document that can change while its run goes on. */
export type Presentation = Pick<Doc, KeyWith<"presentation"> | "view">;

/** Round a small thing that is very far away, rounding leaves a view no size at all. */
function canBeSaved({ min, max }: Rectangle): boolean {
  const isOrdered = (axis: 0 | 1): boolean =>
    VIEW_RANGE.min <= min[axis] && min[axis] < max[axis] && max[axis] <= VIEW_RANGE.max;
  return isOrdered(0) && isOrdered(1);
}

export function present(changes: Presentation): Command {
  const isViewLost = changes.view && !canBeSaved(changes.view);
  return (doc) => amended<Doc>(doc, isViewLost ? { ...changes, view: doc.view } : changes);
}

export function moveTool(tool: "ruler" | "protractor", index: number, to: VectorInput): Command {
  return (doc) =>
    present({ [tool]: doc[tool] && replaced<VectorInput>(doc[tool], index, to) })(doc);
}
