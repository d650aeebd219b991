// Commands on the problem as a whole.

import { amended, without } from "../../../base/maths/lists.ts";
import type { Scene, VectorInput } from "../../../engine/types.ts";
import { fieldsWith, type KeyWith } from "../../format/schema.ts";
import type { Parameters } from "../../models/model.ts";
import { type Command, type Doc, modelOf } from "../document.ts";
import { type Path, withValue } from "../paths.ts";
import { hasTarget, type LINKS } from "../targets.ts";

type Problem = Partial<Pick<Doc, KeyWith<"problem">>>;

/** Another problem has another answer, so the same collision is asked about afresh. */
export function withProblem(doc: Doc, changes: Problem): Doc {
  const collision = doc.prediction?.collision;
  const next = amended<Doc>(doc, { ...changes, prediction: collision ? { collision } : undefined });
  return next.actions?.length === 0 ? amended(next, { actions: undefined }) : next;
}

/** A scene that is edited freely is no longer the one that the lesson's sliders make. */
export function editScene(changes: Partial<Scene>): Command {
  return (doc) => withProblem(doc, { scene: amended(doc.scene, changes), parameters: undefined });
}

export function setInScene(path: Path, value: unknown): Command {
  return (doc) =>
    withProblem(doc, { scene: withValue(doc.scene, path, value), parameters: undefined });
}

type ListName = "walls" | "pockets" | "fills" | (typeof LINKS)[number];

export function addToScene<Name extends ListName>(
  list: Name,
  thing: NonNullable<Scene[Name]>[number],
): Command {
  return (doc) => setInScene([list], [...(doc.scene[list] ?? []), thing])(doc);
}

export function removeFromScene(list: ListName, index: number): Command {
  return (doc) => setInScene([list], without<unknown>(doc.scene[list] ?? [], index))(doc);
}

export function moveSliders(changes: Partial<Parameters>): Command {
  return (doc) => {
    const variant = modelOf(doc);
    if (!variant || !doc.parameters) return doc;
    const parameters = { ...doc.parameters, ...changes } as Parameters;
    const scene = variant.scene(parameters);
    // Fewer balls or bins may leave an action with nothing to act on.
    const actions =
      variant.actions?.(parameters) ?? doc.actions?.filter((action) => hasTarget(action, scene));
    return withProblem(doc, { parameters, scene, actions });
  };
}

/** Goes back to another document's problem, and keeps the rest. */
export function restoreProblem(other: Doc): Command {
  return (doc) =>
    amended<Doc>(withProblem(doc, fieldsWith(other, "problem")), fieldsWith(other, "framing"));
}

/** With no point, moments are about the usual one again. The lesson's sliders stay. */
export const takeMomentsAbout =
  (about: VectorInput | undefined): Command =>
  (doc) =>
    withProblem(doc, { about });
