import type { AnyWall, Rectangle, Wall } from "../../api/types.ts";
import { Refusal } from "../../locales/refusal.ts";
import { without } from "../../maths/lists.ts";
import { boundsOf, extent, padded, roundDown, roundTo, sizeOf } from "../../maths/vector.ts";
import type { Command } from "../document.ts";
import { isOnLine } from "../line.ts";
import { hasRoom } from "../places.ts";
import { withoutTarget } from "../targets.ts";
import { middleOf } from "./bodies.ts";
import { editScene, setInScene, withProblem } from "./problem.ts";

/** Where to try a new wall, in tenths of the region from its middle. */
const OFFSETS = [-3, -4, -2, -1, 0, 1, 2, 3, 4];

export function upright(x: number, halfLength: number): Wall {
  return { from: [x, -halfLength], to: [x, halfLength] };
}

/** A level wall, or in one dimension an upright one, wherever `region` has room for it. */
export function addWall(region: Rectangle): Command {
  return (doc) => {
    const { scene } = doc;
    const [[x, y], [width, height]] = [middleOf(region, doc), sizeOf(region)];
    const wallAt = (offset: number): Wall => {
      const step = roundDown((isOnLine(doc) ? width : height) / 10);
      const [across, up] = roundTo([x - offset * step, y + offset * step], step / 10);
      if (isOnLine(doc)) return upright(across, roundDown(width));
      const [left, right] = roundTo([x - width / 4, x + width / 4], roundDown(width / 10));
      return { from: [left, up], to: [right, up] };
    };
    const walls = scene.walls ?? [];
    const isNew = (wall: Wall): boolean =>
      walls.every((other) => JSON.stringify(other) !== JSON.stringify(wall));
    const wall = OFFSETS.map(wallAt).find(
      (wall) => isNew(wall) && hasRoom({ ...scene, walls: [wall] }),
    );
    if (!wall) throw new Refusal("edit.noRoom");
    return editScene({ walls: [...walls, wall] })(doc);
  };
}

export function setWall(index: number, wall: AnyWall): Command {
  return setInScene(["walls", index], wall);
}

export function removeWall(index: number): Command {
  return (doc) => {
    const edited = editScene({ walls: without(doc.scene.walls ?? [], index) })(doc);
    return withProblem(edited, { actions: withoutTarget(doc.actions ?? [], "wall", index) });
  };
}

/** A box that takes in most of `region`, and every body and fill. */
export function addBox(region: Rectangle): Command {
  return (doc) => {
    const { bodies, fills = [] } = doc.scene;
    const regions = [padded(region, -0.05), ...fills.flatMap((fill) => fill.region ?? [])];
    const bounds = boundsOf([
      ...regions.flatMap(({ min, max }) => [min, max]),
      ...bodies.flatMap(extent),
    ]);
    const step = roundDown(Math.max(...sizeOf(bounds)) / 10);
    const [min, max] = [
      roundTo(bounds.min, step, Math.floor),
      roundTo(bounds.max, step, Math.ceil),
    ];
    // On a line the box is just two ends, and leaves room for discs of any size.
    const height = max[0] - min[0];
    return editScene({
      box: isOnLine(doc) ? { min: [min[0], -height], max: [max[0], height] } : { min, max },
    })(doc);
  };
}

/** Fills that took their region from the box keep it. */
export const removeBox: Command = (doc) => {
  const { box, fills } = doc.scene;
  if (!box) return doc;
  return editScene({ box: null, fills: fills?.map((fill) => ({ region: box, ...fill })) })(doc);
};
