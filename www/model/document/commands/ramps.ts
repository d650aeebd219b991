import { boundsOf, centreOf, sizeOf } from "../../../base/maths/rectangle.ts";
import {
  asTyped,
  clamp,
  roundDown,
  roundTo,
  withoutStrayDigits,
} from "../../../base/maths/rounding.ts";
import { degrees, length, ZERO } from "../../../base/maths/vector.ts";
import { isSegment } from "../../../base/maths/walls.ts";
import { Refusal } from "../../../base/text/refusal.ts";
import type { Rectangle, Scene, VectorInput, Wall } from "../../../engine/types.ts";
import { type Command, inTurn } from "../document.ts";
import { extentOf } from "../mechanisms.ts";
import { hasRoom } from "../places.ts";
import { perchOf, placeOn, type Ramp, rampAt, slopeOf, wallsOf } from "../ramps.ts";
import { setBody } from "./bodies.ts";
import { boundsOfBodies, floorAt, setDown, withGravity } from "./ground.ts";
import { moveBody } from "./pivots.ts";
import { addToScene, editScene } from "./problem.ts";
import { setWall } from "./walls.ts";

const USUAL_ANGLE = 30;
/** At that angle, a ramp is a little shorter than so many of its heights. */
const USUAL_LENGTH = 2;
/** A disc is put at the first of these shares of the way up that is free. */
const USUAL_DROPS = [0.8, 0.6, 0.4, 0.2];
/** A foot that is dragged to within this share of its height from a floor stands on that. */
const SNAP = 0.04;

type Shape = Omit<Ramp, "index">;

const largestRadius = ({ bodies }: Scene): number =>
  bodies.reduce((most, { radius, fixed }) => Math.max(most, fixed ? 0 : radius), 0);

const withRamp =
  (ramp: Shape): Command =>
  (doc) =>
    editScene({ walls: [...(doc.scene.walls ?? []), ...wallsOf(ramp)] })(doc);

/** Makes a floor long enough to meet the foot of a ramp that stands at its level. */
function extendFloor(floor: number, ramp: Shape): Command {
  return (doc) => {
    const wall = doc.scene.walls?.[floor] as Wall | undefined;
    if (wall?.from[1] !== ramp.foot[1]) return doc;
    const { min, max } = boundsOf([wall.from, wall.to, ramp.foot]);
    const [left, right] = [min, [max[0], min[1]] as const];
    const [from, to] = wall.from[0] < wall.to[0] ? [left, right] : [right, left];
    return setWall(floor, { ...wall, from, to })(doc);
  };
}

const topAndFoot = (ramp: Shape): VectorInput[] => [wallsOf(ramp)[0].from, ramp.foot];

/** Whether two ramps slope the same way over some of the same ground. */
function covers(first: Shape, second: Shape): boolean {
  const [a, b] = [boundsOf(topAndFoot(first)), boundsOf(topAndFoot(second))];
  const overlaps = (axis: 0 | 1): boolean => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis];
  return first.way === second.way && overlaps(0) && overlaps(1);
}

/** A further ramp faces the last, on the same floor, beyond the bodies and the other ramps. */
function addFacing(last: Ramp, ramps: readonly Ramp[]): Command {
  return (doc) => {
    const { scene } = doc;
    const { way, foot, height } = last;
    const { min, max } = boundsOf([
      ...ramps.flatMap(topAndFoot),
      ...scene.bodies.flatMap(extentOf),
    ]);
    const beyond = (way > 0 ? max : min)[0] + way * height;
    const [rounded] = roundTo([beyond, 0], roundDown(height / 4));
    const x = scene.box ? 2 * centreOf(scene.box)[0] - foot[0] : rounded;
    const ramp: Shape = { ...last, way: way > 0 ? -1 : 1, foot: [x, foot[1]] };
    if (ramps.some((other) => covers(ramp, other))) throw new Refusal("edit.rampInTheWay");
    return inTurn([withRamp(ramp), extendFloor(floorAt(scene, foot), ramp)])(doc);
  };
}

/** To the left of the bodies, with gravity, and with a floor that they are set down on. */
export function addRamp(region: Rectangle): Command {
  return (doc) => {
    const { scene } = doc;
    const { walls = [], box } = scene;
    const ramps = walls.flatMap((_, wall) => rampAt(scene, wall) ?? []);
    const last = ramps.at(-1);
    if (last) return addFacing(last, ramps)(doc);
    const { min, max } = boundsOfBodies(scene, region);
    const [width, room] = sizeOf(box ?? region);
    const height = roundDown(
      box ? Math.min(0.8 * room, width / 4) : Math.max(0.4 * room, 5 * largestRadius(scene)),
    );
    const [beside] = roundTo([min[0] - height / 4, 0], height / 4, Math.floor);
    const x = box ? asTyped(box.min[0] + USUAL_LENGTH * height) : beside;
    // They may be lying on a floor already.
    const floor = floorAt(scene, [centreOf({ min, max })[0], min[1]]);
    const y =
      (walls[floor] as Wall | undefined)?.from[1] ?? box?.min[1] ?? withoutStrayDigits(min[1]);
    const [end] = roundTo([max[0] + 2 * height, 0], height / 4, Math.ceil);
    const ramp: Shape = { foot: [x, y], height, angle: USUAL_ANGLE, radius: height / 2, way: 1 };
    const ground =
      box || floor >= 0
        ? extendFloor(floor, ramp)
        : addToScene("walls", { from: [x - USUAL_LENGTH * height, y], to: [end, y] });
    // Under gravity, they may be lying on other walls.
    const isAfloat = !walls[0] || length(scene.gravity ?? ZERO) === 0;
    const built = inTurn([withRamp(ramp), ground, withGravity])(doc);
    return isAfloat ? setDown(y, x)(built) : built;
  };
}

/** `drop` is how far its centre is to fall. */
export function putOnRamp(id: number, wall: number, drop?: number): Command {
  return (doc) => {
    const [ramp, body] = [rampAt(doc.scene, wall), doc.scene.bodies[id]];
    if (!ramp || !body) return doc;
    const drops = drop === undefined ? USUAL_DROPS.map((share) => share * ramp.height) : [drop];
    const ready = drop === undefined ? setBody(id, { velocity: [0, 0] })(doc) : doc;
    const choices = drops.flatMap((each) => {
      const position = placeOn(ramp, body.radius, each);
      return position ? [moveBody(id, position)(ready)] : [];
    });
    if (!choices[0]) throw new Refusal("edit.offRamp");
    return (choices[1] && choices.find(({ scene }) => hasRoom(scene))) || choices[0];
  };
}

/** The discs on its slope stay there, at the same share of its height. */
export function reshapeRamp(wall: number, changes: Partial<Ramp>): Command {
  return (doc) => {
    const { scene } = doc;
    const old = rampAt(scene, wall);
    if (!old) return doc;
    const ramp = { ...old, ...changes };
    // A low ramp needs a tighter foot, though no tighter than its discs.
    if (ramp.height < old.height && ramp.radius > ramp.height)
      ramp.radius = clamp(asTyped(2 * largestRadius(scene)), ramp.height / 2, ramp.radius);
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
    return inTurn([...parts, extendFloor(floorAt(scene, old.foot), ramp), ...riders])(doc);
  };
}

/** It goes to the other side of the bodies, so that it still slopes down towards them. */
export function turnRamp(wall: number, way: Ramp["way"]): Command {
  return (doc) => {
    const { scene } = doc;
    const ramp = rampAt(scene, wall);
    if (!ramp || ramp.way === way) return doc;
    const others = scene.bodies.filter((_, id) => !perchOf(scene, id));
    const around = scene.box ?? boundsOf(others[0] ? others.flatMap(extentOf) : [ramp.foot]);
    const x = asTyped(2 * centreOf(around)[0] - ramp.foot[0]);
    return reshapeRamp(wall, { way, foot: [x, ramp.foot[1]] })(doc);
  };
}

/** A foot that just missed its floor would give a bump, which is too small to see. */
export function slideRamp(wall: number, [x, y]: VectorInput): Command {
  return (doc) => {
    const { walls = [], box } = doc.scene;
    const reach = SNAP * (rampAt(doc.scene, wall)?.height ?? 0);
    const levels = walls.flatMap((each) =>
      isSegment(each) && each.from[1] === each.to[1] ? [each.from[1]] : [],
    );
    const level = [...levels, Number(box?.min[1])].find((each) => Math.abs(each - y) < reach);
    return reshapeRamp(wall, { foot: [x, level ?? y] })(doc);
  };
}

/** Sets its height and its angle, in whole degrees, by where its top is. */
export function pullRamp(ramp: Ramp, [x, y]: VectorInput): Command {
  const { bend } = slopeOf(ramp);
  const angle = clamp(Math.round(degrees([ramp.way * (bend[0] - x), y - bend[1]])), 1, 90);
  return reshapeRamp(ramp.index, { angle, height: asTyped(y - ramp.foot[1]) });
}
