// Actions, strings, pairs and bursts name bodies and walls by index, and must follow when those are renumbered.
import type { Scene } from "../api/types.ts";
import { without } from "../maths/lists.ts";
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

/** The scene without one body, or anything that was tied to it. */
export function withoutBody(scene: Scene, id: number): Scene {
  type Link = { body?: number; between?: readonly number[] };
  const renumbered = (other: number): number => (other > id ? other - 1 : other);
  const followed = (links: readonly Link[]): Link[] =>
    links
      .filter(({ body, between }) => body !== id && !between?.includes(id))
      .map((link) =>
        link.between
          ? { ...link, between: link.between.map(renumbered) }
          : { ...link, body: renumbered(link.body ?? 0) },
      );
  const lists = (["strings", "pairs", "bursts"] as const).flatMap((list) =>
    scene[list] ? [[list, followed(scene[list])]] : [],
  );
  return { ...scene, bodies: without(scene.bodies, id), ...Object.fromEntries(lists) };
}

/** The indices of the walls that have been removed by a time. */
export function wallsGone(actions: readonly Action[] = [], time: number): Set<number> {
  const due = actions.filter((action) => action.time <= time);
  return new Set(due.flatMap((action) => (action.kind === "remove-wall" ? [action.wall] : [])));
}
