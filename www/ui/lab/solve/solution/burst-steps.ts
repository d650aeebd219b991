// A burst: an impulse along the line of centres that adds a given energy.
import { dot, length, subtract } from "../../../../base/maths/vector.ts";
import type { Mover } from "../../../../model/quantities/encounter.ts";
import { fraction, root, row } from "./mathml.ts";
import { bracketed, minus, over, plus, square, squareRoot, times } from "./terms.ts";
import type { Equation, Step, Working } from "./working.ts";

export function burstSteps(work: Working, first: Mover, second: Mover | undefined): Step[] {
  const {
    contacts: [{ normal, impulse, obstacleVelocity }],
    energySupplied,
  } = work.encounter;
  const numbered = (formula: string): string => work.numbered(formula);
  const [m1, m2] = [work.datum(first.mass), work.datum(second?.mass ?? 0)];
  // What is fixed acts as an infinite mass.
  const reduced = second ? (first.mass * second.mass) / (first.mass + second.mass) : first.mass;
  const other = second?.before ?? obstacleVelocity;
  const parting = dot(subtract(other, first.before), normal);
  const reducing = second ? fraction(numbered("m_a m_b"), numbered("m_a + m_b")) : numbered("m_a");
  const [mu, s] = [work.number(reduced), work.number(parting)];
  const speeds = times(
    bracketed(minus(work.vector(other), work.vector(first.before))),
    work.vector(normal),
  );
  const blow = times(
    mu,
    bracketed(
      minus(
        squareRoot(plus(square(s), over(times(work.datum(2), work.datum(energySupplied)), mu))),
        s,
      ),
    ),
  );
  const outcome = (
    { mass, before, after }: Mover,
    letter: string,
    combine: typeof plus,
  ): Equation => {
    const working = combine(
      work.vector(before),
      times(over(work.number(impulse ?? 0), work.datum(mass)), work.vector(normal)),
    );
    const law = row`${numbered(`*u_${letter} ${combine === plus ? "+" : "−"}`)} ${fraction("J", numbered(`m_${letter}`))} ${numbered("*n")}`;
    return work.line(
      numbered(`*v_${letter}`),
      law,
      after && { value: after, unit: "m/s", typical: length(before), working },
    );
  };
  return [
    {
      title: "solution.burst",
      note: "solution.burst.note",
      arrows: ["impulse", "normal"],
      equations: [
        work.line("*n", undefined, { value: normal }),
        work.line("μ", reducing, {
          value: reduced,
          unit: "kg",
          working: second && over(times(m1, m2), plus(m1, m2)),
        }),
        work.line("s", numbered("(*u_b − *u_a) · *n"), {
          value: parting,
          unit: "m/s",
          typical: length(first.before),
          working: speeds,
        }),
        work.line(
          "J",
          row`μ (${root(row`s² + ${fraction("2 E", "μ")}`)} − s)`,
          impulse === undefined ? undefined : { value: impulse, unit: "N·s", working: blow },
        ),
      ],
    },
    {
      title: "solution.outcome",
      arrows: work.arrows("v"),
      equations: [outcome(first, "a", minus), ...(second ? [outcome(second, "b", plus)] : [])],
    },
  ];
}
