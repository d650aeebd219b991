// Along the tangent of a rough impact, by Walton's model.
import { length } from "../../base/maths/vector.ts";
import { fraction, row } from "../../base/text/notation.ts";
import type { Contact, Mover } from "../quantities/encounter.ts";
import type { Law } from "../shown/law.ts";
import { bracketed, minus, ONE, over, plus, type Term, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

function slipStep(work: Working, { before, outcome }: Law): Step {
  const { movers, words } = work;
  const rim = ({ radius, spin }: Mover): Term => times(work.datum(spin.before), work.datum(radius));
  const [first, second] = work.encounter.movers;
  const ofFirst = plus(work.number(before[0]?.t ?? 0), rim(first));
  const ofSecond = second && minus(work.number(before[1]?.t ?? 0), rim(second));
  // A driven or spinning obstacle has a speed of its own along t.
  const own = (before[0]?.t ?? 0) + first.spin.before * first.radius;
  const { slip } = work.encounter.contacts[0];
  const isMoving = !second && Math.abs(own - slip) > 1e-9 * Math.abs(own);
  const other = ofSecond ?? (isMoving ? work.number(own - slip) : undefined);
  const law = `u_at + ω_a R_a${second ? " − (u_bt − ω_b R_b)" : isMoving ? " − w_t" : ""}`;
  const working = other ? minus(ofFirst, second ? bracketed(other) : other) : ofFirst;
  const shares = movers.map(({ mass, inertiaFactor }) =>
    over(plus(ONE, over(ONE, work.datum(inertiaFactor))), work.datum(mass)),
  );
  const share = ({ id }: Mover) =>
    fraction(`1 + 1/${words.symbol("k", id)}`, words.symbol("m", id));
  const both = second ? row`${share(first)} + ${share(second)}` : share(first);
  const mobility = inUnit("kg⁻¹", outcome && 1 / outcome.tangentialMass, plus(...shares));
  return explained("solution.slip", work.arrows("u", "t"), [
    work.line("s", work.numbered(law), inUnit("m/s", slip, working)),
    work.line(fraction("1", "m_t"), both, mobility),
  ]);
}

function gripStep(work: Working, contact: Contact, { before, outcome }: Law): Step {
  const { friction, tangentialRestitution, slip } = contact;
  const { impulse = 0, tangentialMass = 0, tangentialImpulse = 0, after = [] } = outcome ?? {};
  const line = (name: string, value: number, working?: Term, law?: string): Equation =>
    work.line(name, law, inUnit("N·s", outcome && value, working));
  const change = bracketed(minus(work.number(before[0]?.n ?? 0), work.number(after[0]?.n ?? 0)));
  const grip = (1 + tangentialRestitution) * tangentialMass * Math.abs(slip);
  const rebound = bracketed(plus(ONE, work.datum(tangentialRestitution)));
  const toGrip = times(rebound, work.number(tangentialMass), work.number(Math.abs(slip)));
  const mass = work.datum(work.encounter.movers[0].mass);
  const equations = [
    line("J", impulse, times(mass, change), work.numbered("m_a (u_an − v_an)")),
    line("μ J", friction * impulse, times(work.datum(friction), work.number(impulse))),
    line("(1 + ε_t) m_t |s|", grip, toGrip),
    line("J_t", tangentialImpulse),
  ];
  return explained("solution.grip", ["impulse"], equations);
}

function spinStep(work: Working, { before, outcome }: Law): Step {
  const { words } = work;
  const blow = work.number(outcome?.tangentialImpulse ?? 0);
  const lines = (mover: Mover, place: number): Equation[] => {
    const { id, mass, radius, inertiaFactor, spin } = mover;
    const symbol = (letter: string, part?: string): string => words.symbol(letter, id, part);
    const [along, after] = [work.number(before[place]?.t ?? 0), outcome?.after[place]];
    const slide = (place === 0 ? minus : plus)(along, over(blow, work.datum(mass)));
    const lever = times(work.datum(inertiaFactor), work.datum(mass), work.datum(radius));
    const turn = minus(work.datum(spin.before), over(blow, lever));
    const slideLaw = row`${symbol("u", "t")} ${place === 0 ? "−" : "+"} ${fraction("J_t", symbol("m"))}`;
    const turnLaw = row`${symbol("ω")} − ${fraction("J_t", `${symbol("k")} ${symbol("m")} ${symbol("R")}`)}`;
    const turned = inUnit("rad/s", after && (spin.after ?? 0), turn, Math.abs(spin.before));
    return [
      work.line(symbol("v", "t"), slideLaw, inUnit("m/s", after?.t, slide, length(mover.before))),
      work.line(`${symbol("ω")}′`, turnLaw, turned),
    ];
  };
  const equations = work.movers.flatMap(lines);
  return { title: "solution.spin", arrows: work.arrows("v", "t"), equations };
}

export function roughSteps(work: Working, contact: Contact, law: Law): Step[] {
  return [slipStep(work, law), gripStep(work, contact, law), spinStep(work, law)];
}
