// Discs that a string or a surface holds through their impact. Momentum is kept only across its pull.

import { total } from "../../base/maths/lists.ts";
import { vectorWithoutNoise } from "../../base/maths/rounding.ts";
import {
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  unit,
  ZERO,
} from "../../base/maths/vector.ts";
import { fraction } from "../../base/text/notation.ts";
import type { Vector } from "../../engine/types.ts";
import { type Mover, type Phase, typicalMomentum } from "../quantities/encounter.ts";
import { bracketed, minus, over, plus, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

const MOST_DISCS = 6;

/** What the discs' total momentum has gained. Nothing if that is only rounding, or is not known. */
export function outsideImpulse({ sums: { before, after }, movers }: Working): Vector | undefined {
  const gain = before && after && subtract(after.momentum, before.momentum);
  return gain && length(gain) > 1e-9 * typicalMomentum(movers) ? gain : undefined;
}

export function heldSteps(work: Working): Step[] {
  const { movers, words, encounter, sums } = work;
  const [impulse, [contact, other]] = [outsideImpulse(work), encounter.contacts];
  if (!impulse || other || contact.isObstacle || movers.length > MOST_DISCS) return [];
  const across = perpendicular(unit(impulse));
  const way = vectorWithoutNoise(
    scale(across, Math.sign(dot(across, sums.before?.momentum ?? ZERO)) || 1),
    1,
  );
  const speedOf = (mover: Mover, phase: Phase): number => dot(mover[phase] ?? ZERO, way);
  const momentum = total(movers.map((mover) => mover.mass * speedOf(mover, "before")));
  const terms = movers.map((mover) =>
    times(work.datum(mover.mass), work.datum(speedOf(mover, "before"))),
  );
  const masses = movers.map(({ id }) => words.symbol("m", id));
  const sumOf = (letter: string): string[] =>
    movers.map(({ id }, at) => `${masses[at]} ${words.symbol(letter, id, "s")}`);
  const after = contact.stuck ? `(${masses.join(" + ")}) V` : sumOf("v").join(" + ");
  const equations: Equation[] = [
    work.line("*s", undefined, { value: way }),
    work.line(
      after,
      sumOf("u"),
      inUnit("kg·m/s", momentum, plus(...terms), typicalMomentum(movers)),
    ),
  ];
  if (contact.stuck) {
    const speed = momentum / total(movers.map(({ mass }) => mass));
    const working = over(
      work.number(momentum),
      plus(...movers.map(({ mass }) => work.datum(mass))),
    );
    equations.push(
      work.line(
        "V",
        fraction(sumOf("u").join(" + "), masses.join(" + ")),
        inUnit("m/s", speed, working),
      ),
    );
    return [explained("solution.across", ["momentum"], equations)];
  }
  const [a, b] = [contact.a.id, contact.b?.id].map((id) => movers.find((mover) => mover.id === id));
  if (!a || !b || encounter.isOfGroup)
    return [explained("solution.across", ["momentum"], equations)];
  const closing = times(
    bracketed(minus(work.vector(a.before), work.vector(b.before))),
    work.vector(contact.normal),
  );
  const parting = contact.restitution * dot(subtract(a.before, b.before), contact.normal);
  const result = inUnit(
    "m/s",
    parting,
    times(work.datum(contact.restitution), closing),
    length(a.before),
  );
  const rebound = work.line(
    work.numbered("(*v_b − *v_a) · *n"),
    work.numbered("ε (*u_a − *u_b) · *n"),
    result,
  );
  return [
    explained("solution.across", ["momentum"], equations),
    {
      title: "solution.line.restitution",
      arrows: ["normal"],
      equations: [work.line("*n", undefined, { value: contact.normal }), rebound],
    },
  ];
}
