// Two bodies along one line, as an examiner expects it: the momentum equation, a second one, and solve.
import { fraction, type Notation } from "../../base/text/notation.ts";
import type { Mover } from "../quantities/encounter.ts";
import { bracketed, minus, negated, over, plus, type Term, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

/** Two discs, with their velocities along the line. */
export interface Pair {
  movers: readonly [Mover, Mover];
  from: readonly number[];
  /** Undefined while it is hidden. */
  to: readonly number[] | undefined;
  /** In a plane, the line is that of n. */
  part: "" | "n";
}

/** Writes `u_a` and `v_b` with the pair's own numbers and part. */
export function symbolsOf({ words }: Working, { movers, part }: Pair, formula: string): string {
  return formula.replace(/([muv])_([ab])/g, (_, letter: string, which: string) =>
    words.symbol(letter, movers[which === "a" ? 0 : 1].id, letter === "m" ? "" : part),
  );
}

/** A velocity of the pair's. The speed at which they part is that of the second less that of the first. */
export function speedLine(work: Working, pair: Pair, name: string, law: Notation, working: Term) {
  const [first = 0, second = 0] = pair.to ?? [];
  const value = { v_a: first, v_b: second }[name] ?? second - first;
  const result = inUnit("m/s", pair.to && value, working, Math.max(...pair.from.map(Math.abs)));
  return work.line(symbolsOf(work, pair, name), law, result);
}

export function rebound(work: Working, pair: Pair, restitution: number): Step {
  const [u1, u2] = pair.from.map((speed) => work.datum(speed)) as [Term, Term];
  const working = times(work.datum(restitution), bracketed(minus(u1, u2)));
  const law = symbolsOf(work, pair, "ε (u_a − u_b)");
  const equations = [speedLine(work, pair, "v_b − v_a", law, working)];
  return explained("solution.line.restitution", work.arrows("u", pair.part), equations);
}

/** `parting` is the step that finds the speed w at which they part. */
export function pairSteps(work: Working, pair: Pair, parting: Step): Step[] {
  const { movers, from, to: [v1 = 0, v2 = 0] = [], part } = pair;
  const own = (formula: string): string => symbolsOf(work, pair, formula);
  const [m1, m2] = movers.map(({ mass }) => work.datum(mass)) as [Term, Term];
  const [u1, u2] = from.map((speed) => work.datum(speed)) as [Term, Term];
  const shares = movers.map(({ mass }, at) => mass * (from[at] ?? 0));
  const [momentum, typical] = [
    (shares[0] ?? 0) + (shares[1] ?? 0),
    Math.max(...shares.map(Math.abs)),
  ];
  const sum = inUnit("kg·m/s", momentum, plus(times(m1, u1), times(m2, u2)), typical);
  const conserved = work.line(own("m_a v_a + m_b v_b"), own("m_a u_a + m_b u_b"), sum);
  const w = work.number(v2 - v1, Math.max(...from.map(Math.abs)));
  const share = over(minus(work.number(momentum, typical), times(m2, w)), plus(m1, m2));
  const solved: Equation[] = [
    speedLine(work, pair, "v_a", fraction(own("p − m_b w"), own("m_a + m_b")), share),
    speedLine(work, pair, "v_b", own("v_a + w"), plus(work.number(v1), w)),
  ];
  return [
    explained(
      part ? "solution.normal.momentum" : "solution.line.momentum",
      ["momentum"],
      [conserved],
    ),
    parting,
    explained("solution.line.solve", work.arrows("v", part), solved),
  ];
}

export function lineSteps(work: Working): Step[] {
  const [first, second] = work.encounter.movers;
  const [{ restitution, obstacleVelocity }] = work.encounter.contacts;
  const [drive] = obstacleVelocity;
  if (second) {
    const to = first.after && second.after && [first.after[0], second.after[0]];
    const from = [first.before[0], second.before[0]];
    const pair = { movers: [first, second], from, to, part: "" } as const;
    return pairSteps(work, pair, rebound(work, pair, restitution));
  }
  const [e, u, w] = [work.datum(restitution), work.datum(first.before[0]), work.datum(drive)];
  const working = drive ? minus(w, times(e, bracketed(minus(u, w)))) : times(negated(e), u);
  const result = inUnit("m/s", first.after?.[0], working, Math.abs(first.before[0]));
  const law = work.numbered(drive ? "w − ε (u_a − w)" : "−ε u_a");
  const equations = [work.line(work.numbered("v_a"), law, result)];
  const note = drive ? "solution.driven" : "solution.line.wall";
  return [{ title: "solution.line.restitution", note, arrows: work.arrows("v"), equations }];
}
