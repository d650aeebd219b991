// The last steps of a worked solution: what was conserved, over all the discs that take part.
import { length, ZERO } from "../../base/maths/vector.ts";
import { fraction, row, squared } from "../../base/text/notation.ts";
import { inertiaOf } from "../document/mechanisms.ts";
import {
  hasLever,
  involvesSpin,
  LETTERS,
  type Mover,
  type Phase,
  type Sums,
  typicalMomentum,
} from "../quantities/encounter.ts";
import type { Law } from "../shown/law.ts";
import { outsideImpulse } from "./held-steps.ts";
import { bracketed, HALF, minus, ONE, over, plus, square, type Term, times } from "./terms.ts";
import { type Equation, inUnit, type Result, type Step, type Working } from "./working.ts";

/** A sum over more discs is not written out. */
const MOST_TERMS = 6;
const PRIMES = { before: "", after: "′" };

interface Total {
  name: string;
  /** One disc's share, from its symbols for mass and velocity. */
  law(symbol: (letter: string) => string, phase: Phase): string;
  term(mover: Mover, phase: Phase): Term;
  result(sums: Sums): Result;
}

function totals(work: Working, { name, law, term, result }: Total): Equation[] {
  const { movers, words } = work;
  const isWrittenOut = movers.length <= MOST_TERMS;
  return (["before", "after"] as const).map((phase: Phase) => {
    const share = ({ id }: Mover): string => law((letter) => words.symbol(letter, id), phase);
    const sum = isWrittenOut ? movers.map(share) : `∑ (${law((letter) => letter, phase)})`;
    const sums = work.sums[phase];
    const working = isWrittenOut ? plus(...movers.map((mover) => term(mover, phase))) : undefined;
    const known = sums ? { ...result(sums), working } : { value: undefined };
    return work.line(name + PRIMES[phase], sum, known);
  });
}

function impulse(work: Working, { before, outcome }: Law): Equation {
  if (work.words.isOnLine) {
    const [{ mass, before, after }] = work.encounter.movers;
    const change = minus(work.number(after?.[0] ?? 0), work.datum(before[0]));
    const working = times(work.datum(mass), bracketed(change));
    const result = inUnit("N·s", after && mass * (after[0] - before[0]), working);
    return work.line(work.numbered("J_a"), work.numbered("m_a (v_a − u_a)"), result);
  }
  const change = minus(work.number(before[0]?.n ?? 0), work.number(outcome?.after[0]?.n ?? 0));
  const working = times(work.datum(work.encounter.movers[0].mass), bracketed(change));
  const result = inUnit("N·s", outcome?.impulse, working);
  return work.line("J", work.numbered("m_a (u_an − v_an)"), result);
}

export function momentum(work: Working, law: Law | undefined): Step {
  const typical = typicalMomentum(work.movers);
  const equations = totals(work, {
    name: "*p",
    law: (symbol, phase) => `${symbol("m")} *${symbol(LETTERS[phase])}`,
    term: (mover, phase) => times(work.datum(mover.mass), work.vector(mover[phase] ?? ZERO)),
    result: (sums) => ({ value: sums.momentum, unit: "kg·m/s", typical }),
  });
  const isHeld =
    work.encounter.contacts.some(({ isObstacle }) => isObstacle) || Boolean(outsideImpulse(work));
  const notes = law
    ? (["solution.momentum.pair", "solution.momentum.fixed"] as const)
    : (["solution.momentum.joint", "solution.momentum.held"] as const);
  return {
    title: "solution.momentum",
    note: isHeld && work.words.isOnLine ? "solution.momentum.held" : notes[isHeld ? 1 : 0],
    arrows: ["momentum", "impulse"],
    equations: law ? [...equations, impulse(work, law)] : equations,
  };
}

function loss(work: Working, { before, outcome }: Law, typical: number): Equation {
  const [first, second] = work.encounter.movers;
  const [{ restitution, normal }] = work.encounter.contacts;
  // On a line the law's n may point either way, and the sign drops out of the square.
  const sign = work.words.isOnLine ? normal[0] : 1;
  const [m1, u1] = [work.datum(first.mass), work.number(sign * (before[0]?.n ?? 0))];
  const m2 = second && work.datum(second.mass);
  const numbered = (formula: string): string =>
    work.numbered(work.words.isOnLine ? formula.replace(/(_[ab])n/g, "$1") : formula);
  const law = m2
    ? row`½ ${fraction(numbered("m_a m_b"), numbered("m_a + m_b"))} ${numbered("(1 − ε²)")} ${squared(numbered("(u_an − u_bn)"))}`
    : numbered("½ m_a (1 − ε²) u_an²");
  const working = times(
    HALF,
    m2 ? over(times(m1, m2), plus(m1, m2)) : m1,
    bracketed(minus(ONE, square(work.datum(restitution)))),
    square(m2 ? bracketed(minus(u1, work.number(sign * (before[1]?.n ?? 0)))) : u1),
  );
  // The engine finds the loss by itself, so a small one is not the rounding of the totals.
  const value = outcome?.energyLost;
  return work.line("Q", law, inUnit("J", value, working, value ? 0 : typical));
}

function gain(work: Working, before: number): Equation {
  const after = work.sums.after?.kinetic;
  const working = minus(work.number(after ?? 0), work.number(before));
  const value = after === undefined ? undefined : after - before;
  return work.line("K′ − K", undefined, inUnit("J", value, working, before));
}

export function energy(work: Working, law: Law | undefined): Step {
  const typical = work.sums.before?.kinetic ?? 0;
  const hasSpin = involvesSpin(work.encounter);
  const isLever = hasLever(work.encounter);
  const isSmooth = work.encounter.contacts.every(({ friction, stuck }) => !friction && !stuck);
  const equations = totals(work, {
    name: "K",
    law(symbol, phase) {
      const spin = phase === "before" ? `${symbol("ω")}²` : `(${symbol("ω")}′)²`;
      const inertia = isLever ? symbol("I") : `${symbol("k")} ${symbol("m")} ${symbol("R")}²`;
      const turning = ` + ½ ${inertia} ${spin}`;
      return `½ ${symbol("m")} ${symbol(LETTERS[phase])}²${hasSpin ? turning : ""}`;
    },
    term({ mass, radius, inertiaFactor, spin, ...velocities }, phase) {
      const speed = work.number(length(velocities[phase] ?? ZERO));
      const moving = times(HALF, work.datum(mass), square(speed));
      const sizes = isLever
        ? [work.datum(inertiaOf({ mass, radius, inertiaFactor }))]
        : [work.datum(inertiaFactor), work.datum(mass), square(work.datum(radius))];
      const turning = times(HALF, ...sizes, square(work.number(spin[phase] ?? 0)));
      return hasSpin ? plus(moving, turning) : moving;
    },
    result: ({ kinetic }) => ({ value: kinetic, unit: "J", typical: kinetic ? 0 : typical }),
  });
  const isSupplied = work.encounter.contacts.some(
    ({ kind, restitution, obstacleVelocity, isDriven }) =>
      kind === "burst" || isDriven || restitution > 1 || length(obstacleVelocity) > 0,
  );
  const isPlain = !isSupplied && isSmooth;
  const reason = isSupplied ? "supplied" : !isSmooth ? "rough" : law ? "note" : "joint";
  if (!isPlain) equations.push(gain(work, typical));
  else if (law) equations.push(loss(work, law, typical));
  const arrows = [...work.arrows("u"), ...work.arrows("v")];
  return { title: "solution.energy", note: `solution.energy.${reason}`, arrows, equations };
}
