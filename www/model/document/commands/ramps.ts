import { boundsOf, sizeOf } from "../../../base/maths/rectangle.ts";
import { roundDown, roundTo } from "../../../base/maths/rounding.ts";
import { length, ZERO } from "../../../base/maths/vector.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { Rectangle } from "../../../engine/types.ts";
import { type Command, inTurn } from "../document.ts";
import { extentOf, STANDARD_GRAVITY } from "../mechanisms.ts";
import { perchOf, placeOn, type Ramp, rampAt, slopeOf, wallsOf } from "../ramps.ts";
import { setBody } from "./bodies.ts";
import { editScene } from "./problem.ts";
import { setWall } from "./walls.ts";

const USUAL_ANGLE = 30;
/** A disc is put this share of the way up. */
const USUAL_DROP = 0.8;

/** To the left of the bodies, with a floor under the lowest of them, and with gravity. */
export function addRamp(region: Rectangle): Command {
  return (doc) => {
    const { bodies, walls = [], box, gravity = ZERO, deceleration } = doc.scene;
    const { min, max } = bodies[0] ? boundsOf(bodies.flatMap(extentOf)) : region;
    const largest = bodies.reduce(
      (most, { radius, fixed }) => Math.max(most, fixed ? 0 : radius),
      0,
    );
    const height = roundDown(Math.max(0.4 * sizeOf(box ?? region)[1], 10 * largest));
    const [x] = roundTo([min[0] - height / 4, 0], height / 4, Math.floor);
    const y = box?.min[1] ?? Number(min[1].toPrecision(12));
    const ramp = wallsOf({ foot: [x, y], height, angle: USUAL_ANGLE, radius: height / 2 });
    const [end] = roundTo([max[0] + 2 * height, 0], height / 4, Math.ceil);
    const floor = box ? [] : [{ from: [x - 2 * height, y], to: [end, y] } as const];
    const needsGravity = length(gravity) === 0 && !deceleration;
    return editScene({
      walls: [...walls, ...ramp, ...floor],
      ...(needsGravity && { gravity: [0, -STANDARD_GRAVITY] }),
    })(doc);
  };
}

/** `drop` is how far its centre is to fall. */
export function putOnRamp(id: number, wall: number, drop?: number): Command {
  return (doc) => {
    const [ramp, body] = [rampAt(doc.scene, wall), doc.scene.bodies[id]];
    if (!ramp || !body) return doc;
    const position = placeOn(ramp, body.radius, drop ?? USUAL_DROP * ramp.height);
    if (!position) throw new Refusal("edit.offRamp");
    return setBody(id, drop === undefined ? { position, velocity: [0, 0] } : { position })(doc);
  };
}

/** The discs on its slope stay there, at the same share of its height. */
export function reshapeRamp(wall: number, changes: Partial<Ramp>): Command {
  return (doc) => {
    const { scene } = doc;
    const old = rampAt(scene, wall);
    if (!old) return doc;
    const ramp = { ...old, ...changes };
    if (!(slopeOf(ramp).span > 0)) throw new Refusal("edit.lowRamp");
    const parts = wallsOf(ramp).map((part, at) =>
      setWall(old.index + at, { ...scene.walls?.[old.index + at], ...part }),
    );
    const riders = [...scene.bodies.keys()].flatMap((id) => {
      const perch = perchOf(scene, id);
      return perch?.ramp.index === old.index
        ? [putOnRamp(id, wall, (perch.drop * ramp.height) / old.height)]
        : [];
    });
    return inTurn([...parts, ...riders])(doc);
  };
}
