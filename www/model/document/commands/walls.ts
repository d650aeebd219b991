import { without } from "../../../base/maths/lists.ts";
import { boundsOf, centreOf, padded, sizeOf } from "../../../base/maths/rectangle.ts";
import { asTyped, roundDown, roundTo } from "../../../base/maths/rounding.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { AnyWall, Rectangle, Wall } from "../../../engine/types.ts";
import { type Command, inTurn, isOnLine } from "../document.ts";
import { extentOf } from "../mechanisms.ts";
import { hasRoom } from "../places.ts";
import { withoutTarget } from "../targets.ts";
import { middleOf } from "./bodies.ts";
import { boundsOfBodies, setDown, withGravity } from "./ground.ts";
import { addToScene, editScene, setInScene, withProblem } from "./problem.ts";

/** Where to try a new wall, in tenths of the region from its middle. */
const OFFSETS = [-3, -4, -4.5, 3, 4, 4.5, -2, -1, 0, 1, 2];

const BELT_FRICTION = 0.5;

export function upright(x: number, halfLength: number): Wall {
  return { from: [x, -halfLength], to: [x, halfLength] };
}

/** A level wall, or in one dimension an upright one, beyond all the bodies if there is room. */
export function addWall(region: Rectangle): Command {
  return (doc) => {
    const { scene } = doc;
    const [[x], [width]] = [middleOf(region, doc), sizeOf(region)];
    const axis = isOnLine(doc) ? 0 : 1;
    const tenth = sizeOf(region)[axis] / 10;
    const { min, max } = boundsOf(scene.bodies.flatMap(extentOf));
    const inView = OFFSETS.map(
      (offset) => centreOf(region)[axis] + (axis ? offset : -offset) * tenth,
    );
    const beyond =
      scene.box || scene.bodies.length === 0 ? [] : [axis ? min[1] - tenth : max[0] + tenth];
    const isClear = (place: number): boolean =>
      place < min[axis] - tenth / 4 || place > max[axis] + tenth / 4;
    const wallAt = (place: number): Wall => {
      const [at] = roundTo([place, 0], roundDown(tenth / 2));
      if (axis === 0) return upright(at, roundDown(width));
      const [left, right] = roundTo([x - width / 4, x + width / 4], roundDown(width / 10));
      return { from: [left, at], to: [right, at] };
    };
    const walls = scene.walls ?? [];
    const isNew = (wall: Wall): boolean =>
      walls.every((other) => JSON.stringify(other) !== JSON.stringify(wall));
    const wall = [...inView.filter(isClear), ...beyond, ...inView]
      .map(wallAt)
      .find((wall) => isNew(wall) && hasRoom({ ...scene, walls: [wall] }));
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
    const corners = regions.flatMap(({ min, max }) => [min, max]);
    const bounds = boundsOf([...corners, ...bodies.flatMap(extentOf)]);
    const step = roundDown(Math.max(...sizeOf(bounds)) / 10);
    const min = roundTo(bounds.min, step, Math.floor);
    const max = roundTo(bounds.max, step, Math.ceil);
    // On a line the box is just two ends, and leaves room for discs of any size.
    const height = max[0] - min[0];
    const ends: Rectangle = { min: [min[0], -height], max: [max[0], height] };
    return editScene({ box: isOnLine(doc) ? ends : { min, max } })(doc);
  };
}

/** Fills that took their region from the box keep it. */
export const removeBox: Command = (doc) => {
  const { box, fills } = doc.scene;
  if (!box) return doc;
  return editScene({ box: null, fills: fills?.map((fill) => ({ region: box, ...fill })) })(doc);
};

/**
 * A level wall whose surface runs to the right, and is rough enough to carry things. It brings
 * gravity. In an open scene with no other wall, the discs are set down on it.
 */
export function addBelt(region: Rectangle): Command {
  return (doc) => {
    const { bodies, walls = [], box, deceleration } = doc.scene;
    const [width] = sizeOf(region);
    const belt = { beltSpeed: roundDown(width / 5), friction: BELT_FRICTION };
    if (walls[0] || box || deceleration || !bodies[0]) {
      const added = addWall(region)(doc).scene.walls?.at(-1) as Wall;
      return inTurn([addToScene("walls", { ...added, ...belt }), withGravity])(doc);
    }
    const { min, max } = boundsOfBodies(doc.scene, region);
    const [left, right] = roundTo([min[0] - width / 4, max[0] + width], roundDown(width / 10));
    const y = asTyped(min[1]);
    const under = addToScene("walls", { from: [left, y], to: [right, y], ...belt });
    return inTurn([under, withGravity, setDown(y)])(doc);
  };
}
