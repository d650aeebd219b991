import { sizeOf } from "../../../base/maths/rectangle.ts";
import { roundDown, vectorWithoutNoise } from "../../../base/maths/rounding.ts";
import {
  along,
  cross,
  distance,
  dot,
  perpendicular,
  subtract,
} from "../../../base/maths/vector.ts";
import type { BodyInput, Rectangle, Scene, VectorInput } from "../../../engine/types.ts";
import { type Command, inTurn } from "../document.ts";
import { axisOf, pivotOf } from "../mechanisms.ts";
import { settled } from "../places.ts";
import { withBody } from "../targets.ts";
import { middleOf, setBody } from "./bodies.ts";
import { keepingSpin } from "./pivots.ts";
import { addToScene, editScene, setInScene } from "./problem.ts";

const RADII_IN_LENGTH = { rod: 40, flipper: 20 };
/** In radians and rad/s. */
const FLIPPER = { stops: [-Math.PI / 6, Math.PI / 6], spin: 5 } as const;

function addLong(region: Rectangle, kind: "rod" | "flipper", rest: Partial<BodyInput>): Command {
  return (doc) => {
    const length = roundDown(Math.min(...sizeOf(region)) / 2);
    const wanted = {
      position: middleOf(region, doc),
      radius: length / RADII_IN_LENGTH[kind],
      length,
      ...rest,
    };
    return editScene(withBody(doc.scene, settled(doc.scene, wanted, {})))(doc);
  };
}

/** Upright, ready to hang from its top. */
export const addRod = (region: Rectangle): Command =>
  addLong(region, "rod", { mass: 1, angle: Math.PI / 2 });

/** A fixed rod that turns about its left end, from one stop to the other. */
export function addFlipper(region: Rectangle): Command {
  const { stops, spin } = FLIPPER;
  const pin: Command = (doc) => {
    const body = doc.scene.bodies.length - 1;
    const [at] = axisOf(doc.scene.bodies[body] as BodyInput);
    return addToScene("pivots", { body, at, stops })(doc);
  };
  return inTurn([addLong(region, "flipper", { fixed: true, angle: stops[0], spin }), pin]);
}

const directionOf = (angle: number): VectorInput => [Math.cos(angle), Math.sin(angle)];

/** It turns and grows about its pivot, if it has one, and otherwise about its centre. */
export function reshapeRod(id: number, changes: { length?: number; angle?: number }): Command {
  return keepingSpin(id, (doc) => {
    const [body, pivot] = [doc.scene.bodies[id], pivotOf(doc.scene, id)];
    if (!body?.length || !pivot) return setBody(id, changes)(doc);
    const { length = body.length, angle = body.angle ?? 0 } = changes;
    const [arm, old, way] = [
      subtract(body.position, pivot.at),
      directionOf(body.angle ?? 0),
      directionOf(angle),
    ];
    const onAxis = along(pivot.at, way, (dot(arm, old) * length) / body.length);
    const position = vectorWithoutNoise(along(onAxis, perpendicular(way), cross(old, arm)), length);
    // It swings about its pivot, which `moveBody` would take along.
    return setInScene(["bodies", id], { ...body, ...changes, position })(doc);
  });
}

/** The end of a rod that is further from what it turns about, and that point. */
export function leverOf(
  scene: Scene,
  id: number,
): { tip: VectorInput; hub: VectorInput } | undefined {
  const body = scene.bodies[id];
  if (!body?.length) return undefined;
  const [pivot, [first, second]] = [pivotOf(scene, id), axisOf(body)];
  const hub = pivot?.at ?? body.position;
  return { hub, tip: pivot && distance(first, hub) > distance(second, hub) ? first : second };
}

/** Turns and stretches a rod, so that the tip of its lever comes to a point. */
export function pullRod(id: number, to: VectorInput): Command {
  return (doc) => {
    const [body, lever] = [doc.scene.bodies[id], leverOf(doc.scene, id)];
    if (!body?.length || !lever) return doc;
    const [old, arm] = [subtract(lever.tip, lever.hub), subtract(to, lever.hub)];
    const length = (body.length * Math.hypot(...arm)) / Math.hypot(...old);
    const angle = (body.angle ?? 0) + Math.atan2(cross(old, arm), dot(old, arm));
    return reshapeRod(id, { angle, length: Math.max(body.radius, Number(length.toPrecision(3))) })(
      doc,
    );
  };
}
