// What a ramp or a belt needs around it before it does anything: gravity, and discs that lie on it.

import { boundsOf } from "../../../base/maths/rectangle.ts";
import { asTyped } from "../../../base/maths/rounding.ts";
import { add, length, subtract, ZERO } from "../../../base/maths/vector.ts";
import { isSegment } from "../../../base/maths/walls.ts";
import { BODIES } from "../../../base/tasks/limits.ts";
import type { BodyInput, Rectangle, Scene, Vector } from "../../../engine/types.ts";
import type { Command } from "../document.ts";
import { extentOf, pivotOf, STANDARD_GRAVITY } from "../mechanisms.ts";
import { hasRoom } from "../places.ts";
import { editScene } from "./problem.ts";
import { tiedBy } from "./strings.ts";

/** Around the bodies. With none, it is `region`. */
export const boundsOfBodies = ({ bodies }: Scene, region: Rectangle): Rectangle =>
  bodies[0] ? boundsOf(bodies.flatMap(extentOf)) : region;

/** A table that is seen from above stays without it. */
export const withGravity: Command = (doc) => {
  const { gravity = ZERO, deceleration } = doc.scene;
  return length(gravity) > 0 || deceleration
    ? doc
    : editScene({ gravity: [0, -STANDARD_GRAVITY] })(doc);
};

/** The index of the level wall that a point is on, or −1. */
export function floorAt({ walls = [] }: Scene, [x, y]: readonly [number, number]): number {
  return walls.findIndex(
    (wall) =>
      isSegment(wall) &&
      wall.from[1] === wall.to[1] &&
      Math.abs(wall.from[1] - y) <= 1e-9 * Math.abs(wall.to[0] - wall.from[0]) &&
      (wall.from[0] - x) * (wall.to[0] - x) <= 0,
  );
}

/** Whether a disc lies on a level wall, or on the floor of the box, under gravity. */
export function isOnFloor(scene: Scene, id: number): boolean {
  const { bodies, box, gravity = ZERO } = scene;
  const body = bodies[id];
  if (!body || body.fixed || body.length || gravity[1] >= 0) return false;
  const under = subtract(body.position, [0, body.radius]);
  return (
    floorAt(scene, under) >= 0 || Math.abs(under[1] - Number(box?.min[1])) < 1e-9 * body.radius
  );
}

/** One that is thrown up or down, or is held by another thing, is where it is on purpose. */
function isLoose(scene: Scene, id: number): boolean {
  const { bodies, strings = [], springs = [], joined = [] } = scene;
  const { fixed, length, velocity = ZERO } = bodies[id] as BodyInput;
  const ties = [...strings, ...springs.filter(({ between }) => between)].map(tiedBy);
  const isHeld = pivotOf(scene, id) || [...ties, ...joined].some((ids) => ids.includes(id));
  return !fixed && !length && velocity[1] === 0 && !isHeld;
}

/**
 * Sets the loose discs down at a `level`, in their order and to the right of `from`. A spring's anchor
 * goes with its disc. If they have no room there, none moves.
 */
export function setDown(level: number, from = -Infinity): Command {
  return (doc) => {
    const { scene } = doc;
    if (scene.bodies.length > BODIES.named || scene.deceleration) return doc;
    const bodies = [...scene.bodies];
    const loose = [...bodies.entries()].filter(([id]) => isLoose(scene, id));
    let edge = from;
    for (const [id, body] of loose.sort(([, a], [, b]) => a.position[0] - b.position[0])) {
      const { position, radius } = body;
      const x = position[0] - radius >= edge ? position[0] : asTyped(edge + 1.5 * radius);
      bodies[id] = { ...body, position: [x, asTyped(level + radius)] };
      edge = x + radius;
    }
    const springs = scene.springs?.map((spring) => {
      const { anchor, body = -1 } = spring;
      const [old, now] = [scene.bodies[body], bodies[body]];
      if (!anchor || !old || !now || old === now) return spring;
      return {
        ...spring,
        anchor: add(anchor, subtract(now.position, old.position)).map(asTyped) as Vector,
      };
    });
    const next = editScene({ bodies, springs })(doc);
    return hasRoom(next.scene) ? next : doc;
  };
}
