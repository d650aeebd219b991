// A burst: an impulse along the line of centres that adds a given energy.
import { dot, length, subtract } from "../../../../base/maths/vector.ts";
import type { Mover } from "../../../../model/quantities/encounter.ts";
import { fraction, root, row } from "./mathml.ts";
import { bracketed, minus, over, plus, square, squareRoot, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

export function burstSteps(work: Working, first: Mover, second: Mover | undefined): Step[] {
  const { numbered, encounter } = work;
  const [{ normal, impulse, obstacleVelocity }] = encounter.contacts;
  const [m1, m2] = [work.datum(first.mass), work.datum(second?.mass ?? 0)];
  // What is fixed acts as an infinite mass.
  const reduced = second ? (first.mass * second.mass) / (first.mass + second.mass) : first.mass;
  const other = second?.before ?? obstacleVelocity;
  const parting = dot(subtract(other, first.before), normal);
  const reducing = second ? fraction(numbered("m_a m_b"), numbered("m_a + m_b")) : numbered("m_a");
  const [mu, s] = [work.number(reduced), work.number(parting)];
  const n = work.vector(normal);
  const speeds = times(bracketed(minus(work.vector(other), work.vector(first.before))), n);
  const gained = over(times(work.datum(2), work.datum(encounter.energySupplied)), mu);
  const blow = times(mu, bracketed(minus(squareRoot(plus(square(s), gained)), s)));
  const outcome = ({ mass, before, after }: Mover, letter: string, sign: "+" | "−"): Equation => {
    const change = times(over(work.number(impulse ?? 0), work.datum(mass)), n);
    const working = (sign === "+" ? plus : minus)(work.vector(before), change);
    const law = row`${numbered(`*u_${letter} ${sign}`)} ${fraction("J", numbered(`m_${letter}`))} ${numbered("*n")}`;
    return work.line(numbered(`*v_${letter}`), law, inUnit("m/s", after, working, length(before)));
  };
  const blowLaw = row`μ (${root(row`s² + ${fraction("2 E", "μ")}`)} − s)`;
  const partingLaw = numbered("(*u_b − *u_a) · *n");
  const equations = [
    work.line("*n", undefined, { value: normal }),
    work.line("μ", reducing, inUnit("kg", reduced, second && over(times(m1, m2), plus(m1, m2)))),
    work.line("s", partingLaw, inUnit("m/s", parting, speeds, length(first.before))),
    work.line("J", blowLaw, inUnit("N·s", impulse, blow)),
  ];
  return [
    explained("solution.burst", ["impulse", "normal"], equations),
    {
      title: "solution.outcome",
      arrows: work.arrows("v"),
      equations: [outcome(first, "a", "−"), ...(second ? [outcome(second, "b", "+")] : [])],
    },
  ];
}
