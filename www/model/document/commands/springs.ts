import { sizeOf } from "../../../base/maths/rectangle.ts";
import { asTyped, roundDown, withoutNoise } from "../../../base/maths/rounding.ts";
import { distance, ZERO } from "../../../base/maths/vector.ts";
import type { Rectangle, Spring, VectorInput } from "../../../engine/types.ts";
import type { Command, Doc } from "../document.ts";
import { addToScene, setInScene } from "./problem.ts";

/** Stiffness over mass, which gives a period of 1.4 s. */
const USUAL_RATE = 20;

const placeOf = ({ scene }: Doc, body: number): VectorInput => scene.bodies[body]?.position ?? ZERO;

function anchorBeside(doc: Doc, body: number, offset: number): VectorInput {
  const [x, y] = placeOf(doc, body);
  return [asTyped(x + offset), y];
}

/** At ease, with its anchor to the right. A body's next goes to the left, so as not to hide it. */
export function addSpring(body: number, region: Rectangle): Command {
  return (doc) => {
    const { bodies, springs = [] } = doc.scene;
    const { mass = 1, radius = 0 } = bodies[body] ?? {};
    const length = roundDown(Math.max(0.3 * sizeOf(region)[0], 8 * radius));
    const side = springs.filter((spring) => spring.body === body).length % 2 ? -1 : 1;
    const anchor = anchorBeside(doc, body, side * length);
    return addToScene("springs", { body, anchor, length, stiffness: roundDown(USUAL_RATE * mass) })(
      doc,
    );
  };
}

/**
 * It keeps its anchor and its natural length. But a spring between two bodies is made from a new one
 * on an anchor, so one that is at ease there is at ease between them too.
 */
export function retieSpring(index: number, body: number, other: number | undefined): Command {
  return (doc) => {
    const old = doc.scene.springs?.[index];
    if (!old) return doc;
    const { body: oldBody = body, between: _, anchor, ...rest } = old;
    const put = (spring: Spring): Doc => setInScene(["springs", index], spring)(doc);
    if (other === undefined)
      return put({ body, anchor: anchor ?? anchorBeside(doc, body, old.length), ...rest });
    const isAtEase =
      anchor &&
      withoutNoise(distance(anchor, placeOf(doc, oldBody)) - old.length, old.length) === 0;
    const length = isAtEase ? distance(placeOf(doc, body), placeOf(doc, other)) : old.length;
    return put({ between: [body, other], ...rest, length });
  };
}
