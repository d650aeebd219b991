// The steps of a worked solution, for any kind of impact.

import { amended } from "../../base/maths/lists.ts";
import { degrees, length } from "../../base/maths/vector.ts";
import { named, root, row } from "../../base/text/notation.ts";
import { inertiaOf } from "../document/mechanisms.ts";
import { hasLever, involvesSpin } from "../quantities/encounter.ts";
import { deflectionOf } from "../quantities/registry.ts";
import { type Law, lawOf } from "../shown/law.ts";
import { burstSteps } from "./burst-steps.ts";
import { energy, momentum } from "./checks.ts";
import { heldSteps } from "./held-steps.ts";
import { lawSteps } from "./law-steps.ts";
import { leverSteps } from "./lever-steps.ts";
import { lineSteps } from "./pair-steps.ts";
import { passSteps } from "./pass-steps.ts";
import { becomesOneBody, stickSteps } from "./stick-steps.ts";
import { angleOf, direction, minus, plus, square, squareRoot, times } from "./terms.ts";
import {
  type Equation,
  explained,
  inUnit,
  type Result,
  type Step,
  type Working,
} from "./working.ts";

function given(work: Working): Step {
  const { words, encounter } = work;
  const equations = work.listed.flatMap((mover) => {
    const { id, mass, before, radius, spin, inertiaFactor } = mover;
    const speed = length(before);
    const polar = [
      work.given(words.symbol("u", id), speed, "m/s"),
      ...(speed > 0 ? [work.given(words.symbol("α", id), degrees(before), "°")] : []),
    ];
    const velocity = words.isPolar ? polar : [work.given(words.symbol("*u", id), before, "m/s")];
    const build = hasLever(encounter)
      ? [work.given(words.symbol("I", id), inertiaOf(mover), "kg·m²")]
      : [
          work.given(words.symbol("R", id), radius, "m"),
          work.given(words.symbol("k", id), inertiaFactor),
        ];
    const turning = [...build, work.given(words.symbol("ω", id), spin.before, "rad/s")];
    const hasTurning = involvesSpin(encounter) || encounter.contacts[0].friction > 0;
    return [
      work.given(words.symbol("m", id), mass, "kg"),
      ...velocity,
      ...(hasTurning && !words.isOnLine ? turning : []),
    ];
  });
  const [{ kind, obstacleVelocity, friction, tangentialRestitution, stuck }] = encounter.contacts;
  const restitutions = new Set(
    encounter.contacts
      .filter((contact) => contact.kind !== "burst" && !contact.stuck)
      .map((contact) => contact.restitution),
  );
  for (const restitution of restitutions) equations.push(work.given("ε", restitution));
  if (friction > 0 && !stuck && !words.isOnLine)
    equations.push(work.given("μ", friction), work.given("ε_t", tangentialRestitution));
  if (kind === "burst") equations.push(work.given("E", encounter.energySupplied, "J"));
  if (length(obstacleVelocity) > 0) equations.push(work.given("*w", obstacleVelocity, "m/s"));
  return { title: "solution.given", arrows: work.arrows("u"), isCompact: true, equations };
}

function intoComponents(work: Working): Step {
  const { words } = work;
  const { separator } = words.numbers;
  const equations = work.listed.flatMap(({ id, before }) => {
    const [speed, angle] = [words.symbol("u", id), words.symbol("α", id)];
    const law = row`${speed} (${named("cos")}${angle}${separator}${named("sin")}${angle})`;
    const heading = direction(work.angle(degrees(before), "°"), separator);
    const working = times(work.datum(length(before)), heading);
    return length(before) > 0
      ? [work.line(words.symbol("*u", id), law, { value: before, unit: "m/s", working })]
      : [];
  });
  return explained("solution.components", work.arrows("u"), equations);
}

function intoSpeedsAndAngles(work: Working): Step {
  const { words } = work;
  const { separator } = words.numbers;
  const equations = work.listed.flatMap(({ id, after }) => {
    const [x, y] = [words.symbol("v", id, "x"), words.symbol("v", id, "y")];
    const [vx, vy] = [work.number(after?.[0] ?? 0), work.number(after?.[1] ?? 0)];
    const size = inUnit("m/s", after && length(after), squareRoot(plus(square(vx), square(vy))));
    const angle = inUnit("°", after && degrees(after), angleOf(vy, vx, separator));
    const speedLine = work.line(words.symbol("v", id), root(`${x}² + ${y}²`), size);
    const law = row`${named("atan2")}(${y}${separator}${x})`;
    const angleLine = work.line(words.symbol("β", id), law, angle);
    // A disc that stops has no direction.
    return size.value === 0 ? [speedLine] : [speedLine, angleLine];
  });
  return { title: "solution.polar", arrows: work.arrows("v"), equations };
}

function jointOutcome(work: Working): Step {
  const equations = work.listed.flatMap(({ id, before, after, spin }) => {
    const typical = after && length(after) === 0 ? length(before) : 0;
    const line = (name: string, result: Result): Equation => work.line(name, undefined, result);
    const velocity = line(work.words.symbol("*v", id), { value: after, unit: "m/s", typical });
    const turning = line(
      `${work.words.symbol("ω", id)}′`,
      inUnit("rad/s", after && (spin.after ?? 0)),
    );
    return involvesSpin(work.encounter) ? [velocity, turning] : [velocity];
  });
  const { kind, contacts } = work.encounter;
  const whole = contacts[1] ? "solution.simultaneous" : "solution.held";
  const note = kind === "partial" ? "results.partial" : whole;
  return { title: "solution.joint", note, arrows: [...work.arrows("v"), "impulse"], equations };
}

function deflections(work: Working): Step[] {
  const { words } = work;
  const equations = work.listed.flatMap((mover) => {
    const { id, before, after } = mover;
    const value = deflectionOf(mover);
    if (length(before) === 0 || (after && value === undefined)) return [];
    const [from, to] = [degrees(before), degrees(after ?? before)];
    // Past half a turn the difference has to be brought back by 360°.
    const working = Math.abs(to - from) < 180 ? minus(work.angle(to), work.angle(from)) : undefined;
    const law = `${words.symbol("β", id)} − ${words.symbol("α", id)}`;
    return [work.line(words.symbol("δ", id), law, inUnit("°", value, working))];
  });
  const arrows = [...work.arrows("u"), ...work.arrows("v"), "deflection" as const];
  return equations.length > 0 ? [explained("solution.deflection", arrows, equations)] : [];
}

function outcomeSteps(work: Working, law: Law | undefined): Step[] {
  const { kind, contacts, isOfGroup, movers } = work.encounter;
  const [first, second, third] = movers;
  if (law) return work.words.isOnLine ? lineSteps(work) : lawSteps(work, law);
  if (becomesOneBody(work)) return stickSteps(work);
  const isJoinedPair =
    kind === "joint" && isOfGroup && !third && !contacts[1] && !contacts[0].isObstacle;
  if ((kind === "single" || isJoinedPair) && contacts[0].kind === "burst")
    return burstSteps(work, first, second);
  const [passes, held] = [passSteps(work), heldSteps(work)];
  const working = passes[0] && !(held[0] && contacts[0].stuck) ? passes : held;
  return [...working, amended(jointOutcome(work), working[0] ? { note: undefined } : {})];
}

/** With a rod or a pivot, the outcome is the engine's, and the working is only what is conserved. */
function stepsWithLever(work: Working, hasChecks: boolean): Step[] {
  const { movers, kind } = work.encounter;
  const { working, checks } = leverSteps(work);
  const outcome: Step = {
    ...jointOutcome(work),
    title: "solution.outcome",
    note: working[0] ? undefined : "solution.lever.none",
  };
  const isFree = !movers.some(({ isPivoted }) => isPivoted);
  const sums = [...(isFree ? [momentum(work, undefined)] : []), ...checks, energy(work, undefined)];
  return [given(work), ...working, outcome, ...(hasChecks && kind !== "partial" ? sums : [])];
}

/** Without `hasChecks`, the sums are left for the student to find. */
export function stepsOf(work: Working, hasChecks: boolean): Step[] {
  const { words, encounter } = work;
  if (hasLever(encounter)) return stepsWithLever(work, hasChecks);
  const law = lawOf(encounter);
  return [
    given(work),
    ...(words.isPolar ? [intoComponents(work)] : []),
    ...outcomeSteps(work, law),
    ...(words.isPolar ? [intoSpeedsAndAngles(work)] : []),
    ...(words.isOnLine ? [] : deflections(work)),
    ...(hasChecks && encounter.kind !== "partial" ? [momentum(work, law), energy(work, law)] : []),
  ];
}
