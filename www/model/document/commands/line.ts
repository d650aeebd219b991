// Putting a scene on a line.

import { amended } from "../../../base/maths/lists.ts";
import { sizeOf } from "../../../base/maths/rectangle.ts";
import { clamp, withoutStrayDigits } from "../../../base/maths/rounding.ts";
import { distance, ZERO } from "../../../base/maths/vector.ts";
import { isSegment } from "../../../base/maths/walls.ts";
import { BODIES } from "../../../base/tasks/limits.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { AnyWall, BodyInput, Scene, VectorInput, Wall } from "../../../engine/types.ts";
import type { Action } from "../../format/setup.ts";
import { type Command, modelOf } from "../document.ts";
import { needsPlane } from "../mechanisms.ts";
import { settled } from "../places.ts";
import { editScene, withProblem } from "./problem.ts";
import { upright } from "./walls.ts";

/** A slanted wall would knock a disc off the line, so it is stood up where the line meets it. */
function squaredUp(wall: AnyWall, reach: number): Wall {
  if (!isSegment(wall)) throw new Refusal("edit.notForLine");
  const [[x1, y1], [x2, y2]] = [wall.from, wall.to];
  const crosses = y1 * y2 <= 0;
  const isOutOfReach = !crosses && Math.min(Math.abs(y1), Math.abs(y2)) >= reach;
  if (isOutOfReach || (crosses && x1 === x2)) return wall;
  const share = y1 === y2 ? 0.5 : clamp(y1 / (y1 - y2), 0, 1);
  const x = withoutStrayDigits(x1 + share * (x2 - x1));
  return { ...wall, ...upright(x, withoutStrayDigits(distance(wall.from, wall.to) / 2)) };
}

const flat = ([x]: VectorInput): VectorInput => [x, 0];

/** Spin would throw a rough disc off the line. */
function onLine({ position, velocity, spin: _, ...body }: BodyInput): BodyInput {
  return { ...body, position: flat(position), ...(velocity && { velocity: flat(velocity) }) };
}

function alongLine(action: Action): Action {
  return action.kind === "kick" ? { ...action, impulse: flat(action.impulse) } : action;
}

function linedUp(scene: Scene): Scene {
  const { bodies, box, gravity = ZERO, walls, fills } = scene;
  if (fills?.length || bodies.length > BODIES.many) throw new Refusal("edit.tooManyForLine");
  if (needsPlane(scene) || scene.strings?.some(({ anchor }) => anchor))
    throw new Refusal("edit.notForLine");
  const reach = Math.max(0, ...bodies.map(({ radius }) => radius));
  const half = box ? Math.max(sizeOf(box)[1] / 2, 1.5 * reach) : 0;
  const placed: BodyInput[] = [];
  const lined = amended(scene, {
    gravity: scene.gravity && flat(gravity),
    box: box && { min: [box.min[0], -half], max: [box.max[0], half] },
    walls: walls?.map((wall) => ({
      // A belt that stands across the line would throw a rough disc off it.
      ...amended(squaredUp(wall, reach), { beltSpeed: undefined }),
      ...(wall.velocity && { velocity: flat(wall.velocity) }),
    })),
    springs: scene.springs?.map((spring) =>
      amended(spring, { anchor: spring.anchor && flat(spring.anchor) }),
    ),
    forces: scene.forces?.map((force) => ({ ...force, values: force.values.map(flat) })),
    bodies: placed,
  });
  for (const body of bodies) placed.push(settled(lined, onLine(body), { isOnLine: true }));
  return lined;
}

export function setOneDimensional(isOn: boolean): Command {
  return (doc) => {
    const whenOff = modelOf(doc)?.isOnLine ? false : undefined;
    if (!isOn) return amended(doc, { oneDimensional: whenOff, view: undefined });
    const actions = doc.actions?.map(alongLine);
    const edited = withProblem(editScene(linedUp(doc.scene))(doc), { actions });
    return amended(edited, { oneDimensional: true, view: undefined });
  };
}
