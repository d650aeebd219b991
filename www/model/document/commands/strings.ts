import { sizeOf } from "../../../base/maths/rectangle.ts";
import { asTyped, roundDown } from "../../../base/maths/rounding.ts";
import {
  add,
  along,
  degrees,
  distance,
  fromPolar,
  subtract,
  unit,
  ZERO,
} from "../../../base/maths/vector.ts";
import type { Rectangle, Tether, VectorInput } from "../../../engine/types.ts";
import { type Command, type Doc, inTurn } from "../document.ts";
import { moveBody } from "./pivots.ts";
import { addToScene, setInScene } from "./problem.ts";

/** The bodies at its ends; the second is missing where it has an anchor. */
export function tiedBy(string: Pick<Tether, "body" | "between">): readonly [number, number?] {
  return string.between ?? [string.body ?? 0];
}

export function endsOf(
  string: Tether,
  placeOf: (body: number) => VectorInput,
): [VectorInput, VectorInput] {
  const [first, second] = tiedBy(string);
  return [placeOf(first), second === undefined ? (string.anchor ?? ZERO) : placeOf(second)];
}

const startOf =
  ({ scene }: Doc) =>
  (body: number): VectorInput =>
    scene.bodies[body]?.position ?? ZERO;

/** The angle is in degrees from straight down. */
export function swingOf(doc: Doc, index: number): { angle: number; isTaut: boolean } {
  const string = doc.scene.strings?.[index];
  const [x, y] = string ? subtract(...endsOf(string, startOf(doc))) : ZERO;
  return { angle: degrees([-y, x]), isTaut: Math.hypot(x, y) > (1 - 1e-9) * (string?.length ?? 0) };
}

export function hangAt(index: number, length: number, angle: number): Command {
  return (doc) => {
    const string = doc.scene.strings?.[index];
    if (!string) return doc;
    const position = add(endsOf(string, startOf(doc))[1], fromPolar(length, angle - 90));
    return inTurn([
      setInScene(["strings", index, "length"], length),
      moveBody(tiedBy(string)[0], position),
    ])(doc);
  };
}

/** A taut string from a disc to another, or else to an anchor `height` above it. */
function tautString(doc: Doc, body: number, other: number | undefined, height: number): Tether {
  const [x, y] = startOf(doc)(body);
  if (other === undefined) return { body, anchor: [x, asTyped(y + height)], length: height };
  return { between: [body, other], length: distance([x, y], startOf(doc)(other)) };
}

export function addString(body: number, region: Rectangle): Command {
  const height = roundDown(0.4 * sizeOf(region)[1]);
  return (doc) => addToScene("strings", tautString(doc, body, undefined, height))(doc);
}

/** A slack string keeps its length and its anchor if it reaches. Any other is tied taut. */
export function retie(index: number, body: number, other: number | undefined): Command {
  return (doc) => {
    const { length = 1, anchor, restitution } = doc.scene.strings?.[index] ?? {};
    const taut = tautString(doc, body, other, length);
    const kept = { ...taut, length, ...(taut.anchor && anchor && { anchor }) };
    const staysSlack =
      !swingOf(doc, index).isTaut && distance(...endsOf(kept, startOf(doc))) <= length;
    return setInScene(["strings", index], {
      ...(staysSlack ? kept : taut),
      ...(restitution !== undefined && { restitution }),
    })(doc);
  };
}

/** The place nearest to `position` that a body's strings let it reach. */
export function withinReach(doc: Doc, body: number, position: VectorInput): VectorInput {
  return (doc.scene.strings ?? []).reduce<VectorInput>((place, string) => {
    const end = tiedBy(string).indexOf(body);
    const other = endsOf(string, startOf(doc))[1 - end];
    return end >= 0 && other && distance(place, other) > string.length
      ? along(other, unit(subtract(place, other)), string.length)
      : place;
  }, position);
}
