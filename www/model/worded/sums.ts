// What can be given or asked of any blow: momenta, energies, impulses, and the force of the contact.

import { applied, type Expression, named, PI } from "../../base/algebra/expression.ts";
import {
  type Axis,
  type Directed,
  energyOf,
  f,
  type Group,
  HALF,
  nameOf,
  part,
  type Sheet,
  sizeOf,
  sum,
} from "./sheet.ts";

const MOMENTUM = { unit: "kg·m/s", noun: "quantity.p" } as const;
const ENERGY = { unit: "J", noun: "quantity.K" } as const;

export const momentumOf = (groups: readonly Group[], axis: Axis): Expression =>
  sum(groups.map(({ mass, velocity }) => f`${mass} ${part(velocity, axis)}`));

/** The momentum and the energy of each group, and of all together. */
function ofPhase(sheet: Sheet, groups: readonly Group[], when: "before" | "after") {
  const [mark, prime] = when === "after" ? ["after", "′"] : ["", ""];
  const ofSome = (some: readonly Group[], label: string, whose: object) => ({
    momentum: sheet.directed(
      `p${mark}${label}`,
      `p${prime}`,
      { ...MOMENTUM, ...whose, when },
      (axis) => momentumOf(some, axis),
    ),
    energy: sheet.derived(`K${mark}${label}`, `K${prime}`, sum(some.map(energyOf)), {
      ...ENERGY,
      ...whose,
      when,
    }),
  });
  const isAlone = !sheet.from[1] && !sheet.to[1];
  const all = ofSome(groups, "", isAlone ? { of: groups[0]?.bodies } : { isTotal: true });
  const each = groups.map((group) =>
    groups[1] && !group.bodies[1] ? ofSome([group], group.label, { of: group.bodies }) : undefined,
  );
  return { ...all, each };
}

/** Returns the kinetic energies before and after. */
export function sums(sheet: Sheet): [Expression, Expression] {
  const [before, after] = [ofPhase(sheet, sheet.from, "before"), ofPhase(sheet, sheet.to, "after")];
  const [K, Kafter] = [before.energy, after.energy];
  if (sheet.event.kind !== "burst") {
    sheet.derived("Q", "Q", f`${K} - ${Kafter}`, { unit: "J", noun: "problem.q.lost" });
    sheet.derived("kept", "η", f`100 ${Kafter} / ${K}`, { unit: "%", noun: "problem.q.kept" });
  }
  const many = [sheet.from, sheet.to].find((groups) => groups[1]);
  if (!many) return [K, Kafter];
  for (const [at, own] of after.each.entries()) {
    const { label, bodies } = sheet.to[at] as Group;
    const traits = { unit: "%", noun: "problem.q.share", of: bodies } as const;
    if (own && sheet.from[1])
      sheet.derived(`share${label}`, "η", f`100 ${own.energy} / ${K}`, traits);
  }
  const change = { ...MOMENTUM, noun: "problem.q.change" } as const;
  sheet.directed("dp", "Δp", change, (axis) => {
    return f`${part(after.momentum, axis)} - ${part(before.momentum, axis)}`;
  });
  const mass = sum(many.map((group) => group.mass));
  const centre = { unit: "m/s", noun: "problem.q.centre" } as const;
  sheet.directed("vcm", "v_cm", centre, (axis) => f`${part(before.momentum, axis)} / ${mass}`);
  const [first, second, third] = many as [Group, Group, Group?];
  if (!third)
    sheet.derived("ratio", "λ", f`${first.mass} / ${second.mass}`, {
      unit: "",
      noun: "problem.q.massRatio",
    });
  return [K, Kafter];
}

/** A push is, and so is a problem that starts at a wall. */
export const isAboutForce = ({ event, ledger }: Sheet): boolean =>
  event.kind === "push" || (event.kind === "wall" && event === ledger.worded.events[0]);

/** The impulse on a group, and its change of velocity. */
export function impulseOn(sheet: Sheet, group: Group, from: Directed, to: Directed): Directed {
  const { mass, label, bodies: of } = group;
  const change = (axis: Axis): Expression => f`${part(to, axis)} - ${part(from, axis)}`;
  sheet.directed(`dv${label}`, "Δv", { unit: "m/s", noun: "problem.q.jolt", of }, change);
  const isMain = isAboutForce(sheet);
  const traits = { unit: "N·s", noun: "problem.q.impulse", of, isMain } as const;
  const impulse = sheet.directed(`J${label}`, "J", traits);
  for (const axis of sheet.axes) {
    const [own, u, v] = [part(impulse, axis), part(from, axis), part(to, axis)];
    const rest = { defines: nameOf(own), axis: sheet.isPlane ? axis : undefined };
    sheet.law("problem.law.impulse", own, f`${mass} ${v} - ${mass} ${u}`, rest);
  }
  return impulse;
}

export interface Contact {
  time: Expression;
  /** The mean, as a size. */
  force: Expression;
  /** When the impulse is given, on average, if that is not half way. */
  middle?: Expression;
}

/** The time that an impulse takes, and its mean and peak force. */
export function contact(sheet: Sheet, impulse: Directed): Contact {
  const { shape = "steady" } = sheet.event;
  const isMain = isAboutForce(sheet);
  const seconds = { unit: "s", sign: "positive", isInput: true } as const;
  const time = sheet.quantity("t", "t", { ...seconds, noun: "problem.q.contactTime", isMain });
  const newtons = { unit: "N", sign: "notNegative", sense: "size" } as const;
  const force = sheet.quantity("F", "F", { ...newtons, noun: "problem.q.mean", isMain });
  sheet.law("problem.law.force", f`${force} ${time}`, sizeOf(impulse), { defines: nameOf(force) });
  const ofPeak = { ...newtons, noun: "problem.q.peak", isMain: shape !== "steady" } as const;
  const peak = sheet.quantity("Fmax", "F_max", ofPeak);
  const area = (formula: Expression): void =>
    sheet.law("problem.law.area", sizeOf(impulse), formula, { defines: nameOf(peak) });
  if (shape === "steady") sheet.define(peak, force);
  if (shape === "triangle") area(f`${HALF} ${peak} ${time}`);
  if (shape === "sine") area(f`2 ${peak} ${time} / ${named(PI)}`);
  if (shape !== "trapezium") return { time, force };
  const corner = { ...seconds, sign: "notNegative", isMain: true } as const;
  const rise = sheet.quantity("tp", "t_p", { ...corner, noun: "problem.q.topBegins" });
  const fall = sheet.quantity("tq", "t_q", { ...corner, noun: "problem.q.topEnds" });
  sheet.require("problem.why.corners", fall, rise, { orEqual: true });
  sheet.require("problem.why.corners", time, fall, { orEqual: true });
  const widths = f`${time} + ${fall} - ${rise}`;
  area(f`${HALF} ${peak} ${widths}`);
  const middle = f`(${time}^2 + ${time} ${fall} + ${fall}^2 - ${rise}^2) / (3 ${widths})`;
  return { time, force, middle };
}

/** How far a body goes in a contact, as its velocity changes from one value to another. */
export function distance(
  sheet: Sheet,
  { time, middle }: Contact,
  from: Expression,
  to: Expression,
) {
  const way = middle
    ? f`${to} ${time} - (${to} - ${from}) ${middle}`
    : f`${HALF} (${from} + ${to}) ${time}`;
  stoppingDistance(sheet, applied("abs", way), sheet.is(to, 0));
}

/** Unless it `stops`, it may have turned back on the way. */
export function stoppingDistance(sheet: Sheet, formula: Expression, stops = true): void {
  const noun = stops ? "problem.q.distance" : "problem.q.moved";
  const traits = { unit: "m", noun, sign: "notNegative" } as const;
  const own = sheet.quantity("d", "d", { ...traits, isMain: sheet.event.kind === "push" });
  sheet.law("problem.law.distance", own, formula, { defines: nameOf(own) });
}
