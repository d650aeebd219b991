// Actions name bodies and walls by index, and must follow when those are renumbered.
import type { Scene } from "../api/types.ts";
import type { Action } from "../setup/index.ts";

/** A kick needs a listed disc that can move. Safe on a scene that the engine has not checked. */
export function hasTarget(action: Action, { bodies, walls }: Scene): boolean {
  if (action.kind === "remove-wall") return action.wall < (walls?.length ?? 0);
  return action.kind !== "kick" || (Boolean(bodies?.[action.body]) && !bodies[action.body]?.fixed);
}

/** The actions as they are once a body, or a wall, has been taken out of the scene. */
export function withoutTarget(
  actions: readonly Action[],
  kind: "body" | "wall",
  index: number,
): Action[] {
  return actions.flatMap((action) => {
    const target = (action as { body?: number; wall?: number })[kind];
    if (target === undefined || target < index) return [action];
    return target === index ? [] : [{ ...action, [kind]: target - 1 }];
  });
}

/** The indices of the walls that have been removed by a time. */
export function wallsGone(actions: readonly Action[] = [], time: number): Set<number> {
  const due = actions.filter((action) => action.time <= time);
  return new Set(due.flatMap((action) => (action.kind === "remove-wall" ? [action.wall] : [])));
}
