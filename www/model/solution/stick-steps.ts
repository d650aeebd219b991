// Discs that stick: one velocity from momentum, and one spin from angular momentum.

import {
  add,
  distance,
  length,
  perpendicular,
  scale,
  subtract,
  ZERO,
} from "../../base/maths/vector.ts";
import { fraction } from "../../base/text/notation.ts";
import type { VectorInput } from "../../engine/types.ts";
import { isBlock } from "../document/mechanisms.ts";
import { involvesSpin, type Mover } from "../quantities/encounter.ts";
import { outsideImpulse } from "./held-steps.ts";
import { bracketed, crossed, minus, over, plus, square, type Term, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

const MOST_DISCS = 6;

/** Whether a few free discs become one body, with nothing else pushing on them. */
export function becomesOneBody(work: Working): boolean {
  const { contacts, movers, kind } = work.encounter;
  const [{ before, after }] = movers;
  const isAlike = (mover: Mover): boolean =>
    Boolean(after && mover.after && distance(after, mover.after) <= 1e-9 * length(before));
  // A row of plastic discs goes on as one, though they do not stick.
  const isOne = contacts.every(({ stuck }) => stuck) || (movers[2] && movers.every(isAlike));
  const isFree = !contacts.some(({ isObstacle }) => isObstacle) && !outsideImpulse(work);
  return Boolean(isOne) && isFree && kind !== "partial" && movers.length <= MOST_DISCS;
}

export function stickSteps(work: Working): Step[] {
  const { movers, words, encounter } = work;
  const known = <Value>(value: Value): Value | undefined => (movers[0]?.after ? value : undefined);
  const total = movers.reduce((sum, { mass }) => sum + mass, 0);
  const mean = (of: (mover: Mover) => VectorInput): VectorInput =>
    scale(movers.map((mover) => scale(of(mover), mover.mass)).reduce(add), 1 / total);
  const sum = (term: (mover: Mover) => Term): Term => plus(...movers.map(term));
  const weighted = (of: (mover: Mover) => VectorInput): Term =>
    over(
      sum((mover) => times(work.datum(mover.mass), work.vector(of(mover)))),
      sum(({ mass }) => work.datum(mass)),
    );
  const typical = Math.max(...movers.map(({ before }) => length(before)));
  const velocity = mean(({ after }) => after ?? ZERO);
  const momenta = weighted(({ before }) => before);
  const result = inUnit("m/s", known(velocity), momenta, typical);
  const shared = work.line("*V", fraction(work.written("∑ m *u"), "∑ m"), result);
  const together = explained("solution.together", ["momentum"], [shared]);
  if (words.isOnLine || movers.some(isBlock) || !involvesSpin(encounter)) return [together];

  const centre = mean(({ position }) => position);
  const arm = ({ position }: Mover): VectorInput => subtract(position, centre);
  const own = ({ inertiaFactor, radius }: Mover): Term =>
    times(work.datum(inertiaFactor), square(work.datum(radius)));
  const inertiaOf = (mover: Mover): number =>
    mover.mass * (mover.inertiaFactor * mover.radius ** 2 + length(arm(mover)) ** 2);
  const inertia = movers.reduce((all, mover) => all + inertiaOf(mover), 0);
  const spin = movers[0]?.spin.after ?? 0;
  const reach = Math.max(...movers.map((mover) => length(arm(mover))));
  const hasSpin = movers.some((mover) => mover.spin.before);
  const angular = sum((mover) => {
    const orbit = crossed(work.vector(arm(mover), reach), work.vector(mover.before));
    const whole = hasSpin ? plus(orbit, times(own(mover), work.datum(mover.spin.before))) : orbit;
    return times(work.datum(mover.mass), hasSpin ? bracketed(whole) : whole);
  });
  const middle = weighted(({ position }) => position);
  const armLine = (mover: Mover): Equation => {
    const working = minus(work.vector(mover.position, reach), work.vector(centre, reach));
    const law = `${words.symbol("*r", mover.id)} − *G`;
    return work.line(words.symbol("*d", mover.id), law, inUnit("m", arm(mover), working));
  };
  const spread = sum((mover) => {
    const offset = square(work.number(length(arm(mover))));
    return times(work.datum(mover.mass), bracketed(plus(own(mover), offset)));
  });
  const [momentum, noise] = [inertia * spin, spin ? 0 : total * reach * typical];
  const angularLaw = hasSpin ? "∑ m (*d × *u + k R² ω)" : "∑ m *d × *u";
  const quotient = over(work.number(momentum), work.number(inertia));
  const turning: Step = explained("solution.turning", work.arrows("u"), [
    work.line("*G", fraction("∑ m *r", "∑ m"), inUnit("m", centre, middle, reach)),
    ...movers.map(armLine),
    work.line("I", "∑ m (k R² + d²)", inUnit("kg·m²", inertia, spread)),
    work.line("L", angularLaw, inUnit("kg·m²/s", known(momentum), angular, noise)),
    work.line("ω′", fraction("L", "I"), inUnit("rad/s", known(spin), quotient)),
  ]);
  const { separator } = words.numbers;
  const equations = movers.map((mover) => {
    const part = (axis: string): string => words.symbol("d", mover.id, axis);
    const working = plus(
      work.vector(velocity, typical),
      times(work.number(spin), work.vector(perpendicular(arm(mover)))),
    );
    const law = `*V + ω′ (−${part("y")}${separator} ${part("x")})`;
    const result = inUnit("m/s", mover.after, working, typical);
    return work.line(words.symbol("*v", mover.id), law, result);
  });
  return [together, turning, { title: "solution.outcome", arrows: work.arrows("v"), equations }];
}
