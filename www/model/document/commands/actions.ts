// What happens in mid-run.

import { amended, replaced, without } from "../../../base/maths/lists.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { Scene } from "../../../engine/types.ts";
import { MOST_ACTIONS } from "../../format/names.ts";
import type { Action } from "../../format/setup.ts";
import type { Command } from "../document.ts";
import { wallsGone, withoutTarget } from "../targets.ts";
import { withProblem } from "./problem.ts";

export function addAction(action: Action): Command {
  return (doc) => {
    const actions = [...(doc.actions ?? []), action];
    if (actions.length > MOST_ACTIONS)
      throw new Refusal("actions.tooMany", { limit: String(MOST_ACTIONS) });
    return withProblem(doc, { actions });
  };
}

export function setAction(index: number, changes: Partial<Action>): Command {
  return (doc) => {
    const { actions = [] } = doc;
    const changed = { ...actions[index], ...changes } as Action;
    return withProblem(doc, { actions: replaced(actions, index, changed) });
  };
}

export function removeAction(index: number): Command {
  return (doc) => withProblem(doc, { actions: without(doc.actions ?? [], index) });
}

/** Makes a moment of the run its start. `scene` is the state at that `time`. */
export function startFrom(scene: Scene, time: number): Command {
  return (doc) => {
    const toCome = (doc.actions ?? [])
      .filter((action) => action.time > time)
      .map((action) => ({ ...action, time: Number((action.time - time).toPrecision(15)) }));
    const actions = [...wallsGone(doc.actions, time)]
      .sort((a, b) => b - a)
      .reduce((rest, wall) => withoutTarget(rest, "wall", wall), toCome);
    // The new run counts its collisions from 0.
    const restarted = amended(doc, { prediction: undefined });
    return withProblem(restarted, { scene, actions, parameters: undefined });
  };
}
