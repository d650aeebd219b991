// An impact on a rod or on a pivoted body, for which it is angular momentum that is kept.

import { total } from "../../base/maths/lists.ts";
import { cross, distance, length, subtract, ZERO } from "../../base/maths/vector.ts";
import { fraction } from "../../base/text/notation.ts";
import type { Pivot, VectorInput } from "../../engine/types.ts";
import { inertiaOf } from "../document/mechanisms.ts";
import {
  type Encounter,
  isHidden,
  LETTERS,
  type Mover,
  type Phase,
} from "../quantities/encounter.ts";
import { crossed, over, plus, square, type Term, times } from "./terms.ts";
import { type Equation, inUnit, type Step, type Working } from "./working.ts";

const MOST_BODIES = 6;
/** Where lasting contacts push too, the balance is out by more than this share. */
const BALANCE = 1e-7;

function sharesOf({ movers }: Encounter, point: VectorInput, phase: Phase): number[] {
  return movers.flatMap((mover) => [
    mover.mass * cross(subtract(mover.position, point), mover[phase] ?? ZERO),
    inertiaOf(mover) * (mover.spin[phase] ?? 0),
  ]);
}

/** The point about which the impact keeps angular momentum: its one pivot, or else where it strikes. */
function centreOfMoments(encounter: Encounter, pivots: readonly Pivot[]): VectorInput | undefined {
  const { movers, contacts, kind, isFromCentre } = encounter;
  const isPivoted = movers.some((mover) => mover.isPivoted);
  const [point, ...others] = isPivoted
    ? pivots.filter(({ body }) => movers.some(({ id }) => id === body)).map(({ at }) => at)
    : [contacts[0].point];
  // Seen from the centre of mass, a pivot moves.
  if (!point || kind === "partial" || movers.length > MOST_BODIES || (isPivoted && isFromCentre))
    return undefined;
  const isHeld = contacts.some(
    ({ isObstacle, stuck }) => isObstacle && (isPivoted || stuck || contacts[1]),
  );
  if (isHeld || others.some((other) => distance(other, point) > 0)) return undefined;
  if (isHidden(encounter)) return point;
  const [before, after] = [
    sharesOf(encounter, point, "before"),
    sharesOf(encounter, point, "after"),
  ];
  const typical = Math.max(...[...before, ...after].map(Math.abs));
  return Math.abs(total(before) - total(after)) <= BALANCE * typical ? point : undefined;
}

/** The steps that come before the outcome, and the checks that follow it. Either may be empty. */
export function leverSteps(work: Working): { working: Step[]; checks: Step[] } {
  const { encounter, movers, words } = work;
  const point = centreOfMoments(encounter, work.pivots);
  if (!point) return { working: [], checks: [] };
  const isKnown = !isHidden(encounter);
  const arm = ({ position }: Mover): VectorInput => subtract(position, point);
  const reach = Math.max(...movers.map((mover) => length(arm(mover))));
  const arms = movers.map((mover) =>
    work.line(words.symbol("*d", mover.id), undefined, inUnit("m", arm(mover), undefined, reach)),
  );
  const sum = (term: (mover: Mover) => Term): Term => plus(...movers.map(term));
  const typical = Math.max(...sharesOf(encounter, point, "before").map(Math.abs));
  const momentum = (phase: Phase): Equation => {
    const prime = phase === "after" ? "′" : "";
    const terms = sum((mover) => {
      const orbit = crossed(work.vector(arm(mover), reach), work.vector(mover[phase] ?? ZERO));
      const [moving, spin] = [times(work.datum(mover.mass), orbit), mover.spin[phase]];
      return spin ? plus(moving, times(work.datum(inertiaOf(mover)), work.number(spin))) : moving;
    });
    const value = isKnown || !prime ? total(sharesOf(encounter, point, phase)) : undefined;
    const law = `∑ (m *d × *${LETTERS[phase]} + I ω${prime})`;
    return work.line(`L${prime}`, law, inUnit("kg·m²/s", value, terms, typical));
  };
  const isPivoted = movers.some((mover) => mover.isPivoted);
  const step = (title: Step["title"], equations: Equation[]): Step => ({
    title,
    note: isPivoted ? "solution.lever.pivot" : "solution.lever.contact",
    arrows: [...work.arrows("u"), "contactPoint"],
    equations: [...arms, momentum("before"), ...equations],
  });
  if (!isPivoted || !encounter.contacts.every(({ stuck }) => stuck))
    return { working: [], checks: [step("solution.lever.check", [momentum("after")])] };
  const inertia = total(
    movers.map((mover) => inertiaOf(mover) + mover.mass * length(arm(mover)) ** 2),
  );
  const spread = sum((mover) =>
    plus(
      work.datum(inertiaOf(mover)),
      times(work.datum(mover.mass), square(work.number(length(arm(mover))))),
    ),
  );
  const quotient = over(
    work.number(total(sharesOf(encounter, point, "before"))),
    work.number(inertia),
  );
  const together = step("solution.turning", [
    work.line("I_P", "∑ (I + m d²)", inUnit("kg·m²", inertia, spread)),
    work.line("ω′", fraction("L", "I_P"), inUnit("rad/s", movers[0]?.spin.after, quotient)),
  ]);
  return { working: [together], checks: [] };
}
