// The step from an impact to what a question asks. The engine knows the answer and not the formula,
// so the textbook's formulas are tried, and one is shown only if it gives that answer.
import { askedOf } from "../homework/format.ts";
import { parseOutcome } from "../homework/outcomes.ts";
import type { Version } from "../homework/version.ts";
import { QuestionWords, unitOf } from "../homework/wording.ts";
import { dot, length, unit, ZERO } from "../maths/vector.ts";
import type { Mover } from "../shown/encounter.ts";
import { type Formula, fraction } from "../study/solution/mathml.ts";
import {
  bracketed,
  minus,
  negated,
  over,
  plus,
  square,
  type Term,
  times,
} from "../study/solution/terms.ts";
import type { Step, Working } from "../study/solution/working.ts";

/** As far as an integrated swing agrees with its closed form. */
const AGREEMENT = 2e-4;

type Candidate = readonly [law: Formula, working: Term];

function afterImpact(
  { doc }: Version,
  work: Working,
  kind: string,
  { id, after = [0, 0] }: Mover,
): Candidate[] {
  const { gravity = ZERO, deceleration = 0 } = doc.scene;
  const [two, g, a] = [work.datum(2), work.datum(length(gravity)), work.datum(deceleration)];
  const [speed, upwards] = [work.number(length(after)), work.number(-dot(after, unit(gravity)))];
  const [v, vy] = [work.words.symbol("v", id), work.words.symbol("v", id, "y")];
  const byKind: Record<string, Candidate[]> = {
    rise: [
      [fraction(`${v}²`, "2 g"), over(square(speed), times(two, g))],
      [fraction(`${vy}²`, "2 g"), over(square(upwards), times(two, g))],
    ],
    travel: [[fraction(`${v}²`, "2 a"), over(square(speed), times(two, a))]],
    "travel-time": [
      [fraction(`|${v}|`, "a"), over(speed, a)],
      [fraction(`2 ${vy}`, "g"), over(times(two, upwards), g)],
    ],
  };
  return byKind[kind] ?? [];
}

/** The equations of momentum and of restitution along one axis, solved for what `own` began with. */
function backwards(
  work: Working,
  inUnit: string,
  axis: 0 | 1,
  own: Mover,
  other?: Mover,
): Candidate[] {
  const symbols = ({ id }: Mover): string[] =>
    ["m", "u", "v"].map((letter) =>
      work.words.symbol(letter, id, letter === "m" || work.words.isOnLine ? "" : "xy"[axis]),
    );
  const terms = ({ mass, before, after = [0, 0] }: Mover) =>
    [work.datum(mass), work.datum(before[axis]), work.number(after[axis])] as const;
  const [[m, u, v], [mass, before, after]] = [symbols(own), terms(own)];
  if (!other) return inUnit ? [] : [[fraction(`−${v}`, `${u}`), over(negated(after), before)]];
  const [[M, U, V], [otherMass, otherBefore, otherAfter]] = [symbols(other), terms(other)];
  const gained = times(otherMass, bracketed(minus(otherAfter, otherBefore)));
  const byUnit: Record<string, Candidate> = {
    kg: [fraction(`${M} (${V} − ${U})`, `${u} − ${v}`), over(gained, minus(before, after))],
    "m/s": [
      fraction(`${m} ${v} + ${M} (${V} − ${U})`, `${m}`),
      over(plus(times(mass, after), gained), mass),
    ],
    "": [
      fraction(`${V} − ${v}`, `${u} − ${U}`),
      over(minus(otherAfter, after), minus(before, otherBefore)),
    ],
  };
  return byUnit[inUnit] ? [byUnit[inUnit]] : [];
}

export function askedSteps(version: Version, work: Working): Step[] {
  const { template, course, values } = version;
  const say = new QuestionWords(template, work.words.language);
  const asked = askedOf(template.question);
  const equations = asked.flatMap((name) => {
    const [value = 0, inUnit] = [values[name], unitOf(template, name)];
    const { kind = "", body, impact = 1 } = parseOutcome(name) ?? {};
    if (course.encounter({ impact, body })?.indices[0] !== work.encounter.indices[0]) return [];
    // The digits of a lesson's `m2` or a scene's `u2x` name its disc.
    const owner = body ?? Number(/\d/.exec(name)?.[0] ?? 1) - 1;
    const own = work.movers.find(({ id }) => id === owner) ?? work.encounter.movers[0];
    const other = work.movers.find((mover) => mover !== own);
    const candidates = kind
      ? afterImpact(version, work, kind, own)
      : ([0, 1] as const).flatMap((axis) => backwards(work, inUnit, axis, own, other));
    const [law, working] =
      candidates.find(([, term]) => Math.abs((term(10).value[0] ?? 0) / value - 1) < AGREEMENT) ??
      [];
    const symbol = say.symbol(name).replace(/ .*/, "");
    return law ? [work.line(symbol, law, { value, unit: inUnit || undefined, working })] : [];
  });
  const note = asked.some((name) => template.input(name)) ? "solution.asked.backwards" : undefined;
  return note || equations[0] ? [{ title: "solution.asked", note, arrows: [], equations }] : [];
}
