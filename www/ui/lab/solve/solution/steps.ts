// The steps of a worked solution, for any kind of impact.

import { degrees, length } from "../../../../base/maths/vector.ts";
import { involvesSpin, type Mover } from "../../../../model/quantities/encounter.ts";
import { deflectionOf } from "../../../../model/quantities/registry.ts";
import { type Law, lawOf } from "../../../../model/shown/law.ts";
import { burstSteps } from "./burst-steps.ts";
import { energy, momentum } from "./checks.ts";
import { lawSteps } from "./law-steps.ts";
import { lineSteps } from "./line-steps.ts";
import { named, root, row } from "./mathml.ts";
import { becomesOneBody, stickSteps } from "./stick-steps.ts";
import { angleOf, direction, minus, plus, square, squareRoot, times } from "./terms.ts";
import type { Equation, Step, Working } from "./working.ts";

function eachDisc({ listed }: Working, lines: (mover: Mover) => Equation[]): Equation[] {
  return listed.flatMap(lines);
}

function given(work: Working): Step {
  const { words, encounter } = work;
  const equations = eachDisc(work, ({ id, mass, before, radius, spin, inertiaFactor }) => {
    const speed = length(before);
    const polar = [
      work.given(words.symbol("u", id), speed, "m/s"),
      ...(speed > 0 ? [work.given(words.symbol("α", id), degrees(before), "°")] : []),
    ];
    const velocity = words.isPolar ? polar : [work.given(words.symbol("*u", id), before, "m/s")];
    const turning = [
      work.given(words.symbol("R", id), radius, "m"),
      work.given(words.symbol("k", id), inertiaFactor),
      work.given(words.symbol("ω", id), spin.before, "rad/s"),
    ];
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
  const equations = eachDisc(work, ({ id, before }) => {
    const [speed, angle] = [words.symbol("u", id), words.symbol("α", id)];
    const law = row`${speed} (${named("cos")}${angle}${separator}${named("sin")}${angle})`;
    const working = times(
      work.datum(length(before)),
      direction(work.angle(degrees(before)), separator),
    );
    return length(before) > 0
      ? [work.line(words.symbol("*u", id), law, { value: before, unit: "m/s", working })]
      : [];
  });
  return {
    title: "solution.components",
    note: "solution.components.note",
    arrows: work.arrows("u"),
    equations,
  };
}

function intoSpeedsAndAngles(work: Working): Step {
  const { words } = work;
  const { separator } = words.numbers;
  const equations = eachDisc(work, ({ id, after }) => {
    const [x, y] = [words.symbol("v", id, "x"), words.symbol("v", id, "y")];
    const [vx, vy] = [work.number(after?.[0] ?? 0), work.number(after?.[1] ?? 0)];
    const size = after && {
      value: length(after),
      unit: "m/s",
      working: squareRoot(plus(square(vx), square(vy))),
    };
    const angle = after && {
      value: degrees(after),
      unit: "°",
      working: angleOf(vy, vx, separator),
    };
    const speedLine = work.line(words.symbol("v", id), root(`${x}² + ${y}²`), size);
    const angleLine = work.line(
      words.symbol("β", id),
      row`${named("atan2")}(${y}${separator}${x})`,
      angle,
    );
    // A disc that stops has no direction.
    return size?.value === 0 ? [speedLine] : [speedLine, angleLine];
  });
  return { title: "solution.polar", arrows: work.arrows("v"), equations };
}

function jointOutcome(work: Working): Step {
  const equations = eachDisc(work, ({ id, before, after, spin }) => {
    const turning = after && { value: spin.after ?? 0, unit: "rad/s" };
    const typical = after && length(after) === 0 ? length(before) : 0;
    return [
      work.line(
        work.words.symbol("*v", id),
        undefined,
        after && { value: after, unit: "m/s", typical },
      ),
      ...(involvesSpin(work.encounter)
        ? [work.line(`${work.words.symbol("ω", id)}′`, undefined, turning)]
        : []),
    ];
  });
  const { kind, contacts } = work.encounter;
  const whole = contacts[1] ? "solution.simultaneous" : "solution.held";
  const note = kind === "partial" ? "results.partial" : whole;
  return { title: "solution.joint", note, arrows: [...work.arrows("v"), "impulse"], equations };
}

function deflections(work: Working): Step[] {
  const { words } = work;
  const equations = eachDisc(work, (mover) => {
    const { id, before, after } = mover;
    const value = deflectionOf(mover);
    if (length(before) === 0 || (after && value === undefined)) return [];
    const [from, to] = [degrees(before), degrees(after ?? before)];
    // Past half a turn the difference has to be brought back by 360°.
    const working = Math.abs(to - from) < 180 ? minus(work.angle(to), work.angle(from)) : undefined;
    const law = `${words.symbol("β", id)} − ${words.symbol("α", id)}`;
    return [
      work.line(
        words.symbol("δ", id),
        law,
        value === undefined ? undefined : { value, unit: "°", working },
      ),
    ];
  });
  return equations.length > 0
    ? [
        {
          title: "solution.deflection",
          note: "solution.deflection.note",
          arrows: [...work.arrows("u"), ...work.arrows("v")],
          equations,
        },
      ]
    : [];
}

function outcomeSteps(work: Working, law: Law | undefined): Step[] {
  const {
    kind,
    contacts,
    isOfGroup,
    movers: [first, second, third],
  } = work.encounter;
  if (law) return work.words.isOnLine ? lineSteps(work) : lawSteps(work, law);
  if (becomesOneBody(work.encounter)) return stickSteps(work);
  const isJoinedPair =
    kind === "joint" && isOfGroup && !third && !contacts[1] && !contacts[0].isObstacle;
  return (kind === "single" || isJoinedPair) && contacts[0].kind === "burst"
    ? burstSteps(work, first, second)
    : [jointOutcome(work)];
}

/** Without `hasChecks`, the sums are left for the student to find. */
export function stepsOf(work: Working, hasChecks: boolean): Step[] {
  const { words, encounter } = work;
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
