// The laws of how a body moves between blows. The same ones lead up to the first blow and on from any.

import { applied, type Expression } from "../../base/algebra/expression.ts";
import { springOf } from "./impacts.ts";
import {
  type Directed,
  energyOf,
  f,
  type Group,
  HALF,
  NOUGHT,
  nameOf,
  part,
  type Sheet,
  sizeOf,
  squareOf,
  sum,
  type Traits,
} from "./sheet.ts";

const AT_REST: Directed = { x: NOUGHT };
const LENGTH = { unit: "m", isMain: true } as const;

/** A quantity of the one group that moves. */
function own(sheet: Sheet, { label, bodies }: Group, letter: string, traits: Traits): Expression {
  return sheet.quantity(letter + label, letter, { ...traits, of: bodies });
}

/** Its velocity at the leg's other end: where it starts if the leg comes first, and else where it ends. */
function otherEnd(sheet: Sheet, group: Group, traits: Partial<Traits> = {}): Directed {
  return sheet.isBefore
    ? sheet.velocity("w", group, { noun: "problem.q.start", isInput: true, ...traits })
    : sheet.velocity("v", group, { when: "after", ...traits });
}

/** Notes the change, and returns the velocities at the start and at the end. */
function ends(sheet: Sheet, group: Group, other: Directed): [Directed, Directed] {
  const both = [group, { ...group, velocity: other }];
  const [from, to] = (sheet.isBefore ? both.reverse() : both) as [Group, Group];
  sheet.changes([from], [to]);
  return [from.velocity, to.velocity];
}

/** A speed alone does not say which way a body comes. The first comes from the left. */
function comesInwards(sheet: Sheet, { bodies, velocity: { x } }: Group): void {
  const sides = bodies[0] === 0 ? ([x, NOUGHT] as const) : ([NOUGHT, x] as const);
  if (sheet.isBefore && !sheet.isPlane)
    sheet.require("problem.why.way", ...sides, { isSoft: true });
}

/** Free flight. `rise` is how far up it goes, which in a fall is the height's negative. */
function flight(sheet: Sheet, group: Group, from: Directed, to: Directed, rise: Expression): void {
  const up = sheet.isPlane ? "y" : "x";
  const time = own(sheet, group, "T", { unit: "s", noun: "problem.q.time", sign: "positive" });
  const slowing = f`${part(from, up)} - ${sheet.gravity} ${time}`;
  sheet.law("problem.law.steady", part(to, up), slowing, { defines: nameOf(time) });
  if (!sheet.isPlane) return;
  if (to.x !== from.x) sheet.law("problem.law.level", to.x, from.x);
  const across = own(sheet, group, "s", { ...LENGTH, noun: "problem.q.across" });
  sheet.law("problem.law.level", across, f`${from.x} ${time}`, { defines: nameOf(across) });
  const { shared } = sheet.ledger;
  for (const [letter, way] of [["X", across] as const, ["Y", rise] as const]) {
    const earlier = shared.get(`${letter}${group.bodies[0]}`);
    const whole = earlier ? sum([earlier, way]) : way;
    for (const body of group.bodies) shared.set(`${letter}${body}`, whole);
    if (earlier)
      sheet.define(own(sheet, group, letter, { ...LENGTH, noun: `problem.q.${letter}` }), whole);
  }
}

/** The symbol of the height that a group has just risen to, if that is how it came here. */
function heightReached({ ledger, isBefore }: Sheet, group: Group): string | undefined {
  const last = isBefore ? undefined : ledger.sheets.find(({ to }) => to.includes(group));
  const height = last?.event.kind === "rise" && last.find(`h${group.label}`);
  return height ? ledger.quantities.get(nameOf(height))?.symbol : undefined;
}

export function fall(sheet: Sheet, group: Group): void {
  const usual = heightReached(sheet, group);
  const height = own(sheet, group, "h", { ...LENGTH, noun: "problem.q.drop", usual });
  const other = otherEnd(sheet, group, { usual: sheet.isBefore ? "0" : undefined });
  const [from, to] = ends(sheet, group, other);
  const [start, end] = [from.y ?? from.x, to.y ?? to.x];
  sheet.law("problem.law.steady", f`${end}^2`, f`${start}^2 + 2 ${sheet.gravity} ${height}`);
  sheet.require("problem.why.down", NOUGHT, end);
  flight(sheet, group, from, to, f`-${height}`);
}

/** To the top of its flight. */
export function rise(sheet: Sheet, group: Group): void {
  const height = own(sheet, group, "h", { ...LENGTH, noun: "problem.q.rise" });
  const level = { x: group.velocity.x, y: NOUGHT };
  const other = sheet.isBefore ? otherEnd(sheet, group) : sheet.isPlane ? level : AT_REST;
  const [from, to] = ends(sheet, group, other);
  const start = from.y ?? from.x;
  if (sheet.isBefore) sheet.law("problem.law.top", to.y ?? to.x, NOUGHT);
  sheet.law("problem.law.steady", f`${start}^2`, f`2 ${sheet.gravity} ${height}`);
  sheet.require("problem.why.up", start);
  flight(sheet, group, from, to, height);
}

/** The angle of a swing, by whichever of it and the height is given. */
export function swingAngle(sheet: Sheet, angle: Expression, height: Expression, arm: Expression) {
  if (sheet.isGiven(angle))
    sheet.law("problem.law.geometry", height, f`${arm} (1 - ${applied("cos", angle)})`);
  else sheet.define(angle, applied("acos", f`1 - ${height} / ${arm}`));
  if (sheet.isGiven(arm)) sheet.require("problem.why.over", f`2 ${arm}`, height, { orEqual: true });
}

export const SWING = { unit: "°", noun: "problem.q.swing", isMain: true } as const;

/** On a string, or on any smooth slope. */
export function swing(sheet: Sheet, group: Group): void {
  const { isBefore, gravity } = sheet;
  const noun = isBefore ? "problem.q.drop" : "problem.q.rise";
  const height = own(sheet, group, "h", { ...LENGTH, noun, sign: "notNegative" });
  const ofString = {
    ...LENGTH,
    noun: "problem.q.string",
    sign: "positive",
    isInput: true,
  } as const;
  const length = own(sheet, group, "l", ofString);
  swingAngle(
    sheet,
    sheet.quantity(`theta${group.label}`, "θ", { ...SWING, of: group.bodies }),
    height,
    length,
  );
  if (sheet.isGiven(length))
    sheet.require("problem.why.slack", length, height, { orEqual: true, isSoft: true });
  const other = isBefore ? otherEnd(sheet, group, { usual: "0", isMain: false }) : AT_REST;
  ends(sheet, group, other);
  const potential = f`${group.mass} ${gravity} ${height}`;
  const hasStart = isBefore && !sheet.is(other.x, 0);
  const atTop = hasStart ? sum([energyOf({ ...group, velocity: other }), potential]) : potential;
  sheet.law("problem.law.energy", energyOf(group), atTop);
  comesInwards(sheet, group);
}

/** In a straight line, under friction. */
export function skid(sheet: Sheet, group: Group): void {
  const ofFriction = {
    unit: "",
    noun: "problem.q.friction",
    sign: "positive",
    isInput: true,
  } as const;
  const friction = sheet.quantity(`mu${group.label}`, "μ", {
    ...ofFriction,
    isMain: true,
    of: group.bodies,
  });
  const way = own(sheet, group, "s", { ...LENGTH, noun: "problem.q.skid", sign: "positive" });
  const other =
    sheet.isPlane && !sheet.isBefore
      ? AT_REST
      : otherEnd(sheet, group, { usual: sheet.isBefore ? undefined : "0" });
  const [from, to] = ends(sheet, group, other);
  const slowing = f`${friction} ${sheet.gravity}`;
  const work = f`2 ${slowing} ${way}`;
  if (to === AT_REST || sheet.is(to.x, 0)) sheet.law("problem.law.friction", squareOf(from), work);
  else sheet.law("problem.law.friction", squareOf(to), f`${squareOf(from)} - ${work}`);
  if (sheet.isPlane && sheet.isBefore)
    sheet.law("problem.law.straight", f`${from.x} ${part(to, "y")}`, f`${part(from, "y")} ${to.x}`);
  const along = sum(sheet.axes.map((axis) => f`${part(from, axis)} ${part(to, axis)}`));
  sheet.require("problem.why.onwards", along, NOUGHT, { orEqual: true });
  const time = own(sheet, group, "T", { unit: "s", noun: "problem.q.time", sign: "positive" });
  const lost =
    to === AT_REST || sheet.is(to.x, 0)
      ? sizeOf(from)
      : sheet.isPlane
        ? f`${sizeOf(from)} - ${sizeOf(to)}`
        : applied("abs", f`${from.x} - ${to.x}`);
  sheet.law("problem.law.steady", f`${slowing} ${time}`, lost, { defines: nameOf(time) });
  const force = own(sheet, group, "f", {
    unit: "N",
    noun: "quantity.friction-force",
    sense: "size",
  });
  sheet.define(force, f`${friction} ${group.mass} ${sheet.gravity}`);
  comesInwards(sheet, group);
}

/** From its greatest squeeze, or to that. */
export function spring(sheet: Sheet, group: Group): void {
  const { stiffness, squeeze } = springOf(sheet, group.label, true, group.bodies);
  ends(sheet, group, AT_REST);
  const stored = f`${HALF} ${stiffness} ${squeeze}^2`;
  sheet.law("problem.law.energy", energyOf(group), stored);
  sheet.define(own(sheet, group, "E", { unit: "J", noun: "quantity.elastic" }), stored);
  const peak = own(sheet, group, "P", { unit: "N", noun: "problem.q.peak", sense: "size" });
  sheet.define(peak, f`${stiffness} ${squeeze}`);
  comesInwards(sheet, group);
}

/** All go on as they are, for one time. */
export function glide(sheet: Sheet): void {
  const groups = [...new Set(sheet.ledger.groups.values())];
  const traits = { unit: "s", noun: "problem.q.time", sign: "positive", isMain: true } as const;
  const time = sheet.quantity("T", "T", { ...traits, isInput: true });
  sheet.changes(groups, groups);
  for (const { label, bodies: of, velocity } of groups) {
    const way = { ...LENGTH, noun: "problem.q.way", of } as const;
    sheet.directed(`s${label}`, "s", way, (axis) => f`${part(velocity, axis)} ${time}`);
  }
}
