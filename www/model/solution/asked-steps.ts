// The steps from a question to its impact, and on to what it asks.
// The engine knows the answer and not the formula,
// so the textbook's formulas are tried, and one is shown only if it gives that answer.

import { dot, length, subtract, unit, ZERO } from "../../base/maths/vector.ts";
import { fraction, type Notation, root } from "../../base/text/notation.ts";
import { askedOf } from "../activity/roles.ts";
import type { Version } from "../activity/version.ts";
import { QuestionWords, unitOf } from "../activity/wording.ts";
import { isRestitution } from "../document/fields.ts";
import { hasLever, type Mover } from "../quantities/encounter.ts";
import { parseOutcome } from "../quantities/names.ts";
import {
  bracketed,
  minus,
  negated,
  over,
  plus,
  square,
  squareRoot,
  type Term,
  times,
} from "./terms.ts";
import type { Equation, Step, Working } from "./working.ts";

/** A textbook leaves out small things, such as the rocking of a pendulum's bob. */
const AGREEMENT = 5e-3;

type Candidate = readonly [law: Notation, working: Term];

/** The first that comes to the engine's value, with the value that it gives itself. */
function agreeing(
  work: Working,
  symbol: string,
  candidates: Candidate[],
  wanted: number,
  unit: string,
): Equation[] {
  return candidates
    .flatMap(([law, working]) => {
      const [value = 0] = working(10).value;
      const agrees = Math.abs(value / wanted - 1) < AGREEMENT;
      return agrees ? [work.line(symbol, law, { value, unit: unit || undefined, working })] : [];
    })
    .slice(0, 1);
}

/** The speeds at the first impact, where a table or gravity has changed them on the way. */
function approach({ doc, course }: Version, work: Working): Step[] {
  const { bodies, gravity = ZERO, deceleration = 0 } = doc.scene;
  const equations = work.movers.flatMap(({ id, position, before }) => {
    const [start, speed] = [length(bodies[id]?.velocity ?? ZERO), length(before)];
    const way = subtract(position, bodies[id]?.position ?? ZERO);
    const u = work.words.symbol("u", id);
    const candidate = (
      law: string,
      combine: typeof plus,
      rate: number,
      span: number,
    ): Candidate => {
      const change = times(work.datum(2), work.datum(rate), work.number(span));
      return [root(`${u}(0)² ${law}`), squareRoot(combine(square(work.datum(start)), change))];
    };
    const candidates = [
      candidate("− 2 a d", minus, deceleration, length(way)),
      candidate("+ 2 g h", plus, length(gravity), dot(way, unit(gravity))),
    ];
    return Math.abs(speed - start) > AGREEMENT * speed
      ? agreeing(work, `|${u}|`, candidates, speed, "m/s")
      : [];
  });
  const isFirst = course.encounter({ impact: 1 })?.indices[0] === work.encounter.indices[0];
  return isFirst && equations[0]
    ? [{ title: "solution.upToImpact", note: "solution.upToImpact.note", arrows: [], equations }]
    : [];
}

/** On a line, the velocity that is not given follows from the one that is, and from the restitution. */
function byRestitution({ template }: Version, work: Working): Equation[] {
  const isGiven = ({ id }: Mover): boolean => template.given.includes(`v${id + 1}x@1`);
  const [known, other] = [work.movers.find(isGiven), work.movers.find((mover) => !isGiven(mover))];
  const hasRestitution = template.inputs.some(
    ({ name, field }) => isRestitution(field) && template.given.includes(name),
  );
  if (!known?.after || !other?.after || !hasRestitution || !work.words.isOnLine) return [];
  const symbol = (letter: string, { id }: Mover): string => work.words.symbol(letter, id);
  const closing = bracketed(minus(work.datum(known.before[0]), work.datum(other.before[0])));
  const law = `${symbol("v", known)} + ε (${symbol("u", known)} − ${symbol("u", other)})`;
  const parting = times(work.datum(work.encounter.contacts[0].restitution), closing);
  const candidate: Candidate = [law, plus(work.number(known.after[0]), parting)];
  return agreeing(work, symbol("v", other), [candidate], other.after[0], "m/s");
}

function afterImpact({ doc }: Version, work: Working, kind: string, mover: Mover): Candidate[] {
  const { id, after = ZERO } = mover;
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

function askedSteps(version: Version, work: Working): Step[] {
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
    if (hasLever(work.encounter)) return [];
    const candidates = kind
      ? afterImpact(version, work, kind, own)
      : ([0, 1] as const).flatMap((axis) => backwards(work, inUnit, axis, own, other));
    const lines = agreeing(work, say.symbol(name).replace(/ .*/, ""), candidates, value, inUnit);
    return lines[0] && inUnit === "kg" ? [...byRestitution(version, work), ...lines] : lines;
  });
  // With a rod or a pivot, momentum and restitution are not enough to find an unknown.
  const isBackwards = asked.some((name) => template.input(name)) && !hasLever(work.encounter);
  const note = isBackwards ? "solution.asked.backwards" : undefined;
  return note || equations[0] ? [{ title: "solution.asked", note, arrows: [], equations }] : [];
}

export function withAskedSteps(version: Version, steps: readonly Step[], work: Working): Step[] {
  const [before, asked] = [approach(version, work), askedSteps(version, work)];
  // An unknown input is found first. The steps of the impact then check it.
  return asked[0]?.note ? [...before, ...asked, ...steps] : [...before, ...steps, ...asked];
}
