// Actions and the scene's lists name bodies and walls by index, and must follow when those are renumbered.

import { without } from "../../base/maths/lists.ts";
import type { BodyInput, Scene } from "../../engine/types.ts";
import type { Action } from "../format/setup.ts";

/** The lists of a scene that name bodies. */
export const LINKS = ["strings", "pairs", "bursts", "springs", "forces", "pivots"] as const;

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

/** Renumbers the bodies that the lists and the groups name. One whose body has no new number goes. */
function relinked(scene: Scene, renumber: (id: number) => number | undefined): Scene {
  type Link = { body?: number; between?: readonly number[] };
  const follow = (link: Link): Link[] => {
    const ids = (link.between ?? [link.body ?? 0]).map(renumber);
    if (!ids.every((id) => id !== undefined)) return [];
    return [link.between ? { ...link, between: ids } : { ...link, body: ids[0] }];
  };
  const lists = LINKS.flatMap((list) =>
    scene[list] ? [[list, (scene[list] as readonly Link[]).flatMap(follow)]] : [],
  );
  const joined = scene.joined
    ?.map((group) => group.flatMap((id) => renumber(id) ?? []))
    .filter((group) => group.length > 1);
  return { ...scene, ...Object.fromEntries(lists), ...(joined && { joined }) };
}

export function withoutBody(scene: Scene, id: number): Scene {
  const renumbered = relinked(scene, (other) =>
    other === id ? undefined : other - Number(other > id),
  );
  return { ...renumbered, bodies: without(scene.bodies, id) };
}

/** The discs of the fills come after it, and so move up by one. */
export function withBody(scene: Scene, body: BodyInput): Scene {
  const renumbered = relinked(scene, (other) => other + Number(other >= scene.bodies.length));
  return { ...renumbered, bodies: [...scene.bodies, body] };
}

/** The indices of the walls that have been removed by a time. */
export function wallsGone(actions: readonly Action[] = [], time: number): Set<number> {
  const due = actions.filter((action) => action.time <= time);
  return new Set(due.flatMap((action) => (action.kind === "remove-wall" ? [action.wall] : [])));
}
