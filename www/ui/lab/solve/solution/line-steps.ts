// One dimension, as an examiner expects it: the momentum equation, the restitution equation, and solve.
import { ZERO } from "../../../../base/maths/vector.ts";
import { type Mover, sumsOver } from "../../../../model/quantities/encounter.ts";
import { fraction } from "./mathml.ts";
import { bracketed, minus, negated, over, plus, type Term, times } from "./terms.ts";
import type { Result, Step, Working } from "./working.ts";

function ofPair(work: Working, first: Mover, second: Mover, restitution: number): Step[] {
  const numbered = (formula: string): string => work.numbered(formula);
  const [m1, m2] = [work.datum(first.mass), work.datum(second.mass)];
  const [u1, u2] = [work.datum(first.before[0]), work.datum(second.before[0])];
  const momentum = sumsOver(work.encounter, "before", ZERO)?.momentum[0] ?? 0;
  const typical = Math.max(Math.abs(first.before[0]), Math.abs(second.before[0]));
  const [v1, v2] = [first.after?.[0], second.after?.[0]];
  const isKnown = v1 !== undefined && v2 !== undefined;
  const parting = isKnown ? v2 - v1 : 0;
  const speed = (value: number | undefined, working: Term): Result | undefined =>
    isKnown && value !== undefined ? { value, unit: "m/s", typical, working } : undefined;
  const conserved = {
    value: momentum,
    unit: "kg·m/s",
    typical: first.mass * typical,
    working: plus(times(m1, u1), times(m2, u2)),
  };
  return [
    {
      title: "solution.line.momentum",
      note: "solution.line.momentum.note",
      arrows: ["momentum"],
      equations: [
        work.line(numbered("m_a v_a + m_b v_b"), numbered("m_a u_a + m_b u_b"), conserved),
      ],
    },
    {
      title: "solution.line.restitution",
      note: "solution.line.restitution.note",
      arrows: work.arrows("u"),
      equations: [
        work.line(
          numbered("v_b − v_a"),
          numbered("ε (u_a − u_b)"),
          speed(parting, times(work.datum(restitution), bracketed(minus(u1, u2)))),
        ),
      ],
    },
    {
      title: "solution.line.solve",
      note: "solution.line.solve.note",
      arrows: work.arrows("v"),
      equations: [
        work.line(
          numbered("v_a"),
          fraction(numbered("p − m_b w"), numbered("m_a + m_b")),
          speed(
            v1,
            over(
              minus(work.number(momentum), times(m2, work.number(parting, typical))),
              plus(m1, m2),
            ),
          ),
        ),
        work.line(
          numbered("v_b"),
          numbered("v_a + w"),
          speed(v2, plus(work.number(v1 ?? 0), work.number(parting, typical))),
        ),
      ],
    },
  ];
}

export function lineSteps(work: Working): Step[] {
  const {
    movers: [first, second],
    contacts: [
      {
        restitution,
        obstacleVelocity: [drive],
      },
    ],
  } = work.encounter;
  if (second) return ofPair(work, first, second, restitution);
  const [e, u, w] = [work.datum(restitution), work.datum(first.before[0]), work.datum(drive)];
  const working = drive ? minus(w, times(e, bracketed(minus(u, w)))) : times(negated(e), u);
  const result = first.after && {
    value: first.after[0],
    unit: "m/s",
    typical: Math.abs(first.before[0]),
    working,
  };
  const equations = [
    work.line(work.numbered("v_a"), work.numbered(drive ? "w − ε (u_a − w)" : "−ε u_a"), result),
  ];
  return [
    {
      title: "solution.line.restitution",
      note: drive ? "solution.driven" : "solution.line.wall",
      arrows: work.arrows("v"),
      equations,
    },
  ];
}
