// The last steps of a worked solution: what was conserved.
import type { VectorInput } from "../../api/types.ts";
import { length } from "../../drawing/vector.ts";
import { fraction, row, squared } from "./mathml.ts";
import type { Equation, Step, Working } from "./working.ts";

const LETTERS = { before: "u", after: "v" } as const;
type Phase = keyof typeof LETTERS;

export function momentum(work: Working): Step {
  const { momentumBefore, momentumAfter, impulse } = work.impact;
  const total = (name: string, phase: Phase, value: VectorInput): Equation => ({
    name,
    law: work.sum(({ symbol }) => `${symbol("m")} ${symbol(`*${LETTERS[phase]}`)}`),
    working: work.sum((body) => row`${work.datum(body.mass)} · ${work.vector(body[phase])}`),
    value: work.vector(value, "kg·m/s"),
  });
  const law = work.partner ? "m_1 (u_1n − v_1n)" : "m (u_n − v_n)";
  return {
    title: "solution.momentum",
    note: work.partner ? "solution.momentum.pair" : "solution.momentum.fixed",
    arrows: ["momentum", "impulse"],
    isOutcome: true,
    equations: [
      total("*p", "before", momentumBefore),
      total("*p′", "after", momentumAfter),
      { name: "J", law, value: work.number(impulse, "N·s") },
    ],
  };
}

export function energy(work: Working): Step {
  const { kineticBefore, kineticAfter, energyLost } = work.impact;
  const total = (name: string, phase: Phase, value: number): Equation => ({
    name,
    law: work.sum(({ symbol }) => `½ ${symbol("m")} ${symbol(LETTERS[phase])}²`),
    working: work.sum(
      (body) => row`½ · ${work.datum(body.mass)} · ${squared(work.number(length(body[phase])))}`,
    ),
    value: work.number(value, "J"),
  });
  const loss = work.partner
    ? row`½ ${fraction("m_1 m_2", "m_1 + m_2")} (1 − ε²) ${squared("(u_1n − u_2n)")}`
    : "½ m (1 − ε²) u_n²";
  return {
    title: "solution.energy",
    note: "solution.energy.note",
    arrows: [...work.arrows("u"), ...work.arrows("v")],
    isOutcome: true,
    equations: [
      total("K", "before", kineticBefore),
      total("K′", "after", kineticAfter),
      { name: "Q", law: loss, value: work.number(energyLost, "J") },
    ],
  };
}
