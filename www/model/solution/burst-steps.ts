// A burst: momentum is kept along the line of centres, and a given energy is added there.
import { dot, length } from "../../base/maths/vector.ts";
import { fraction, root, row, squared } from "../../base/text/notation.ts";
import type { Mover } from "../quantities/encounter.ts";
import { type Pair, pairSteps, speedLine, symbolsOf } from "./pair-steps.ts";
import { bracketed, minus, negated, over, plus, square, squareRoot, times } from "./terms.ts";
import { type Equation, explained, inUnit, type Step, type Working } from "./working.ts";

function energyStep(work: Working, pair: Pair): Step {
  const own = (formula: string): string => symbolsOf(work, pair, formula);
  const [m1, m2] = pair.movers.map(({ mass }) => work.datum(mass)) as [never, never];
  const [u1, u2] = pair.from.map((speed) => work.datum(speed)) as [never, never];
  const gain = times(
    work.datum(2),
    work.datum(work.encounter.energySupplied),
    bracketed(plus(m1, m2)),
  );
  const working = squareRoot(plus(square(bracketed(minus(u2, u1))), over(gain, times(m1, m2))));
  const law = root(
    row`${squared(own("(u_b − u_a)"))} + ${fraction(own("2 E (m_a + m_b)"), own("m_a m_b"))}`,
  );
  return explained(
    "solution.burst",
    ["impulse"],
    [
      work.law(own("½ m_a v_a² + ½ m_b v_b²"), ["½ m_a u_a²", "½ m_b u_b²", "E"].map(own)),
      speedLine(work, pair, "v_b − v_a", law, working),
    ],
  );
}

/** What is fixed takes none of the energy, as seen by someone who moves with it. */
function offObstacle(work: Working, { mass }: Mover, from: number, to: number | undefined): Step {
  const { encounter, numbered } = work;
  const [{ normal, obstacleVelocity }] = encounter.contacts;
  const drive = dot(obstacleVelocity, normal);
  const w = work.number(drive, length(obstacleVelocity));
  const gain = over(times(work.datum(2), work.datum(encounter.energySupplied)), work.datum(mass));
  const closing = drive ? bracketed(minus(work.number(from), w)) : work.number(from);
  const speed = squareRoot(plus(square(closing), gain));
  const relative = (letter: string) =>
    squared(numbered(drive ? `(${letter}_an − w_n)` : `${letter}_an`));
  const half = numbered("½ m_a");
  const law = row`${drive ? "w_n" : ""} − ${root(row`${relative("u")} + ${fraction("2 E", numbered("m_a"))}`)}`;
  const result = inUnit("m/s", to, drive ? minus(w, speed) : negated(speed));
  return explained(
    "solution.burst.fixed",
    ["impulse"],
    [
      work.law(row`${half} ${relative("v")}`, [row`${half} ${relative("u")}`, "E"]),
      work.line(numbered("v_an"), law, result),
    ],
  );
}

export function burstSteps(work: Working, first: Mover, second: Mover | undefined): Step[] {
  const { words, movers } = work;
  const isOnLine = words.isOnLine && second !== undefined;
  const normal = isOnLine ? ([1, 0] as const) : work.encounter.contacts[0].normal;
  const from = movers.map(({ before }) => dot(before, normal));
  const to = first.after && movers.map(({ after = [0, 0] }) => dot(after, normal));
  const n = work.vector(normal);
  const resolved = movers.map(({ id, before }, at): Equation => {
    const result = inUnit("m/s", from[at], times(work.vector(before), n), length(before));
    return work.line(words.symbol("u", id, "n"), `${words.symbol("*u", id)} · *n`, result);
  });
  const outcome = movers.map(({ id, before, after }, at): Equation => {
    const change = bracketed(minus(work.number(to?.[at] ?? 0), work.number(from[at] ?? 0)));
    const law = `${words.symbol("*u", id)} + (${words.symbol("v", id, "n")} − ${words.symbol("u", id, "n")}) *n`;
    const result = inUnit(
      "m/s",
      after,
      plus(work.vector(before), times(change, n)),
      length(before),
    );
    return work.line(words.symbol("*v", id), law, result);
  });
  // The one on the left is the first of a pair, so that they part at a positive speed.
  const isTurned =
    Boolean(second) &&
    (isOnLine
      ? first.position[0] > (second as Mover).position[0]
      : work.encounter.contacts[0].a.id !== first.id);
  const inOrder = <Item>(list: readonly Item[]): Item[] =>
    isTurned ? [...list].reverse() : [...list];
  const pair =
    second &&
    ({
      movers: inOrder([first, second]),
      from: inOrder(from),
      to: to && inOrder(to),
      part: isOnLine ? "" : "n",
    } as unknown as Pair);
  const along = pair
    ? pairSteps(work, pair, energyStep(work, pair))
    : [offObstacle(work, first, from[0] ?? 0, to?.[0])];
  if (isOnLine) return along;
  return [
    {
      title: "solution.parts",
      arrows: ["normal"],
      equations: [work.line("*n", undefined, { value: normal }), ...resolved],
    },
    ...along,
    { title: "solution.outcome", arrows: work.arrows("v"), equations: outcome },
  ];
}
