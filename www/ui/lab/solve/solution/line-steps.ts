// One dimension, as an examiner expects it: the momentum equation, the restitution equation, and solve.
import { ZERO } from "../../../../base/maths/vector.ts";
import { type Mover, sumsOver } from "../../../../model/quantities/encounter.ts";
import { type Formula, fraction } from "./mathml.ts";
import { bracketed, minus, negated, over, plus, type Term, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

function ofPair(work: Working, first: Mover, second: Mover, restitution: number): Step[] {
  const { numbered } = work;
  const [m1, m2] = [work.datum(first.mass), work.datum(second.mass)];
  const [u1, u2] = [work.datum(first.before[0]), work.datum(second.before[0])];
  const momentum = sumsOver(work.encounter, "before", ZERO)?.momentum[0] ?? 0;
  const typical = Math.max(Math.abs(first.before[0]), Math.abs(second.before[0]));
  const [v1, v2] = [first.after?.[0], second.after?.[0]];
  const isKnown = v1 !== undefined && v2 !== undefined;
  const parting = isKnown ? v2 - v1 : 0;
  const line = (name: string, law: Formula, value: number | undefined, working: Term): Equation =>
    work.line(numbered(name), law, inUnit("m/s", isKnown ? value : undefined, working, typical));
  const sum = inUnit("kg·m/s", momentum, plus(times(m1, u1), times(m2, u2)), first.mass * typical);
  const rebound = times(work.datum(restitution), bracketed(minus(u1, u2)));
  const w = work.number(parting, typical);
  const share = over(minus(work.number(momentum), times(m2, w)), plus(m1, m2));
  const conserved = work.line(numbered("m_a v_a + m_b v_b"), numbered("m_a u_a + m_b u_b"), sum);
  const parted = line("v_b − v_a", numbered("ε (u_a − u_b)"), parting, rebound);
  return [
    explained("solution.line.momentum", ["momentum"], [conserved]),
    explained("solution.line.restitution", work.arrows("u"), [parted]),
    explained("solution.line.solve", work.arrows("v"), [
      line("v_a", fraction(numbered("p − m_b w"), numbered("m_a + m_b")), v1, share),
      line("v_b", numbered("v_a + w"), v2, plus(work.number(v1 ?? 0), w)),
    ]),
  ];
}

export function lineSteps(work: Working): Step[] {
  const [first, second] = work.encounter.movers;
  const [{ restitution, obstacleVelocity }] = work.encounter.contacts;
  const [drive] = obstacleVelocity;
  if (second) return ofPair(work, first, second, restitution);
  const [e, u, w] = [work.datum(restitution), work.datum(first.before[0]), work.datum(drive)];
  const working = drive ? minus(w, times(e, bracketed(minus(u, w)))) : times(negated(e), u);
  const result = inUnit("m/s", first.after?.[0], working, Math.abs(first.before[0]));
  const law = work.numbered(drive ? "w − ε (u_a − w)" : "−ε u_a");
  const equations = [work.line(work.numbered("v_a"), law, result)];
  const note = drive ? "solution.driven" : "solution.line.wall";
  return [{ title: "solution.line.restitution", note, arrows: work.arrows("v"), equations }];
}
