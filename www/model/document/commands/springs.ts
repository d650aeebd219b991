import { amended } from "../../../base/maths/lists.ts";
import { sizeOf } from "../../../base/maths/rectangle.ts";
import { asTyped, roundDown } from "../../../base/maths/rounding.ts";
import { distance, ZERO } from "../../../base/maths/vector.ts";
import type { Rectangle, Spring } from "../../../engine/types.ts";
import type { Command, Doc } from "../document.ts";
import { addToScene, setInScene } from "./problem.ts";

/** Stiffness over mass, which gives a period of 1.4 s. */
const USUAL_RATE = 20;

/** The ends and the length of a spring at ease: to another body, or to an anchor `reach` to the right. */
function atEase({ scene }: Doc, body: number, other: number | undefined, reach: number) {
  const [x, y] = scene.bodies[body]?.position ?? ZERO;
  if (other === undefined) return { body, anchor: [asTyped(x + reach), y] as const, length: reach };
  return {
    between: [body, other] as const,
    length: distance([x, y], scene.bodies[other]?.position ?? ZERO),
  };
}

export function addSpring(body: number, region: Rectangle): Command {
  return (doc) => {
    const { mass = 1, radius = 0 } = doc.scene.bodies[body] ?? {};
    const reach = roundDown(Math.max(0.3 * sizeOf(region)[0], 8 * radius));
    const stiffness = roundDown(USUAL_RATE * mass);
    return addToScene("springs", { ...atEase(doc, body, undefined, reach), stiffness })(doc);
  };
}

export function retieSpring(index: number, body: number, other: number | undefined): Command {
  return (doc) => {
    const { length = 1, stiffness = 1, acts, damping } = doc.scene.springs?.[index] ?? {};
    const spring = amended<Spring>(
      { ...atEase(doc, body, other, length), stiffness },
      { acts, damping },
    );
    return setInScene(["springs", index], spring)(doc);
  };
}
