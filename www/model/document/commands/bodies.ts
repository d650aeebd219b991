import { amended, indices, replaced, without } from "../../../base/maths/lists.ts";
import { centreOf, sizeOf } from "../../../base/maths/rectangle.ts";
import { roundDown, roundTo } from "../../../base/maths/rounding.ts";
import type { BodyInput, Rectangle, Vector } from "../../../engine/types.ts";
import type { Look } from "../../format/names.ts";
import { type Command, type Doc, inTurn, isOnLine, modelOf } from "../document.ts";
import { BLOCK, isBlock } from "../mechanisms.ts";
import { settled } from "../places.ts";
import { withBody, withoutBody, withoutTarget } from "../targets.ts";
import { moveBody } from "./pivots.ts";
import { editScene, setInScene, withProblem } from "./problem.ts";
import { withinReach } from "./strings.ts";

/** Changes a body to just these values, whatever is in the way. Its place is for `moveBody`. */
export function setBody(id: number, changes: Partial<BodyInput> & { position?: never }): Command {
  return (doc) => {
    const { bodies } = doc.scene;
    const body = bodies[id];
    return body ? editScene({ bodies: replaced(bodies, id, { ...body, ...changes }) })(doc) : doc;
  };
}

/** Moves or resizes a body, which then lands in the nearest free place. Nothing else moves. */
export function placeBody(id: number, changes: Partial<BodyInput>): Command {
  return (doc) => {
    const { scene } = doc;
    const body = scene.bodies[id];
    if (!body) return doc;
    const position = withinReach(doc, id, changes.position ?? body.position);
    const rules = { ignore: id, isOnLine: isOnLine(doc) };
    const { position: free, ...rest } = settled(scene, { ...body, ...changes, position }, rules);
    return inTurn([setBody(id, rest), moveBody(id, free)])(doc);
  };
}

/** A round point near the middle of a region. */
export function middleOf(region: Rectangle, doc: Doc): Vector {
  const [x, y] = roundTo(centreOf(region), roundDown(Math.min(...sizeOf(region)) / 10));
  return [x, isOnLine(doc) ? 0 : y];
}

/** A new disc is like the last one. It goes in the middle of `region`, and is smaller only if it must be. */
export function addBody(kind: "disc" | "circle", region: Rectangle): Command {
  return (doc) => {
    const { scene } = doc;
    const room = Math.min(...sizeOf(region));
    const fitting = roundDown(room / (kind === "disc" ? 12 : 7));
    const last = scene.bodies.findLast((body) => !body.fixed && !body.length);
    const radius = last && (isOnLine(doc) || 2 * last.radius < room) ? last.radius : fitting;
    const size =
      kind === "disc" ? { radius, mass: last?.mass ?? 1 } : { radius: fitting, fixed: true };
    const wanted = { position: middleOf(region, doc), ...size };
    const body = settled(scene, wanted, { isOnLine: isOnLine(doc) });
    return editScene(withBody(scene, body))(doc);
  };
}

export function removeBody(id: number): Command {
  return (doc) => {
    if (id >= doc.scene.bodies.length) return doc;
    const edited = editScene(withoutBody(doc.scene, id))(doc);
    const actions = withoutTarget(doc.actions ?? [], "body", id);
    return withProblem(edited, { actions, looks: shortened(without(doc.looks ?? [], id)) });
  };
}

function shortened(looks: readonly Look[]): readonly Look[] | undefined {
  const count = looks.findLastIndex((look) => look !== "disc") + 1;
  return count > 0 ? looks.slice(0, count) : undefined;
}

/** A block slides and never rolls, and goes on sliding under any look but that of a disc. */
export function setLook(id: number, look: Look): Command {
  return (doc) => {
    const body = doc.scene.bodies[id];
    if (!body) return doc;
    const old = doc.looks ?? [];
    const looks = indices(Math.max(id + 1, old.length)).map((each) =>
      each === id ? look : (old[each] ?? "disc"),
    );
    const slides = look === "block" || (look !== "disc" && isBlock(body));
    // With no list at all, a lesson would open with its own looks again.
    const dressed = withProblem(doc, { looks: shortened(looks) ?? (modelOf(doc)?.looks && []) });
    if (slides === isBlock(body)) return dressed;
    const build = {
      inertiaFactor: slides ? BLOCK : undefined,
      inertia: undefined,
      spin: undefined,
    };
    return setInScene(["bodies", id], amended(body, build))(dressed);
  };
}

/** Takes a disc out of its group, and with an `other`, joins it to that one's. */
export function joinTo(id: number, other: number | undefined): Command {
  return (doc) => {
    const groups = (doc.scene.joined ?? []).map((group) => group.filter((each) => each !== id));
    const isJoined = (group: readonly number[]): boolean => group.includes(other ?? -1);
    const own = other === undefined ? [] : [...(groups.find(isJoined) ?? [other]), id];
    const joined = [...groups.filter((group) => !isJoined(group)), own].filter(
      ({ length }) => length > 1,
    );
    return editScene({ joined: joined[0] && joined })(doc);
  };
}
