// The laws of the events that change a velocity at a blow: impacts, walls, bursts and pushes.

import { applied, type Expression } from "../../base/algebra/expression.ts";
import { cached } from "../../base/maths/memo.ts";
import { hasFallen } from "../format/worded.ts";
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
  sum,
} from "./sheet.ts";
import {
  type Contact,
  contact,
  distance,
  impulseOn,
  isAboutForce,
  momentumOf,
  stoppingDistance,
  sums,
} from "./sums.ts";

const SOFT = { isSoft: true };

/** Two that meet again have the same one. */
export function restitution(sheet: Sheet): Expression {
  const { kind, bodies } = sheet.event;
  // In a plane, each wall is another wall.
  const pair = kind === "wall" && sheet.isPlane ? `${sheet.place}` : `${kind} ${bodies}`;
  return cached(sheet.ledger.shared, pair, () => {
    const traits = { unit: "", noun: "problem.q.restitution", sign: "notNegative" } as const;
    const e = sheet.quantity("e", "e", { ...traits, isMain: true, isInput: true });
    sheet.require("problem.why.gain", f`1`, e, { ...SOFT, orEqual: true });
    return e;
  });
}

const leaving = (sheet: Sheet, group: Group): Group => ({
  ...group,
  velocity: sheet.velocity("v", group, { when: "after" }),
});

function asOne(groups: readonly Pick<Group, "bodies" | "mass">[]): Omit<Group, "velocity"> {
  const bodies = groups.flatMap((group) => group.bodies).sort((a, b) => a - b);
  const label = bodies.map((body) => body + 1).join("");
  return { bodies, label, mass: sum(groups.map(({ mass }) => mass)) };
}

function momentumIsKept(sheet: Sheet): void {
  const { from, to } = sheet;
  sheet.lawAlongAxes("problem.law.momentum", (axis) => [
    momentumOf(from, axis),
    momentumOf(to, axis),
  ]);
}

/** Each velocity along the line of centres and across it. `isResult` turns the definitions round. */
function resolved(sheet: Sheet, groups: readonly Group[], normal: Expression, isResult: boolean) {
  const [cos, sin] = [applied("cos", normal), applied("sin", normal)];
  return groups.map(({ velocity, label, bodies: of }) => {
    const [x, y, letter] = [velocity.x, part(velocity, "y"), isResult ? "v" : "u"];
    if (sheet.is(normal, 0)) return { n: x, t: y };
    const [n, t] = (["n", "t"] as const).map((axis) =>
      sheet.quantity(`${letter}${label}${axis}`, `${letter}_${axis}`, {
        ...{ unit: "m/s", noun: `problem.q.${axis}`, of, when: isResult ? "after" : "before" },
      }),
    ) as [Expression, Expression];
    const title = isResult ? "problem.law.compose" : "problem.law.normal";
    if (isResult) sheet.law(title, x, f`${n} ${cos} - ${t} ${sin}`);
    if (isResult) sheet.law(title, y, f`${n} ${sin} + ${t} ${cos}`);
    if (!isResult) sheet.law(title, n, f`${x} ${cos} + ${y} ${sin}`);
    if (!isResult) sheet.law(title, t, f`${y} ${cos} - ${x} ${sin}`);
    return { n, t };
  });
}

/** Newton's law along a line. A wall has no velocity of its own. */
function rebound(sheet: Sheet, e: Expression, before: Expression[], after: Expression[]): void {
  const [[ua = NOUGHT, ub], [va = NOUGHT, vb]] = [before, after];
  const rest = sheet.isPlane ? ({ axis: "n" } as const) : {};
  if (ub && vb)
    sheet.law("problem.law.restitution", f`${vb} - ${va}`, f`${e} (${ua} - ${ub})`, rest);
  else sheet.law("problem.law.restitution", va, f`-${e} ${ua}`, rest);
}

/** Smooth bodies push only along their line of centres, which is given or else is that of the impulse. */
function obliquely(sheet: Sheet, e: Expression, normal: Expression): void {
  const { from, to } = sheet;
  const [a, b] = from as [Group, Group?];
  if (sheet.isGiven(normal)) {
    const [before, after] = [
      resolved(sheet, from, normal, false),
      resolved(sheet, to, normal, true),
    ];
    const [u, v] = [before.map(({ n }) => n), after.map(({ n }) => n)];
    const along = (speeds: Expression[]): Expression =>
      sum(from.map(({ mass }, at) => f`${mass} ${speeds[at] as Expression}`));
    if (b) sheet.law("problem.law.momentum", along(u), along(v), { axis: "n" });
    rebound(sheet, e, u, v);
    for (const [at, { t }] of after.entries())
      sheet.law("problem.law.smooth", t, before[at]?.t as Expression);
    sheet.require("problem.why.meet", f`(${u[0] as Expression} - ${u[1] ?? NOUGHT})^2`);
    if (!b) sheet.require("problem.why.way", u[0] as Expression, NOUGHT, SOFT);
    return;
  }
  // A change of velocity lies along its impulse, and needs no mass.
  const [x, y] = sheet.axes.map((axis) => sheet.find(`dv${(b ?? a).label}${axis}`)) as [
    Expression,
    Expression,
  ];
  /** How fast the second leaves the first, or a body its wall, times its change of velocity. */
  const parting = ([first, second]: readonly Group[]): Expression =>
    sum(
      sheet.axes.map((axis) => {
        const own = part((first as Group).velocity, axis);
        const relative = second ? f`${part(second.velocity, axis)} - ${own}` : own;
        return f`${relative} ${part({ x, y }, axis)}`;
      }),
    );
  if (b) momentumIsKept(sheet);
  if (sheet.is(e, 1))
    sheet.law("problem.law.elastic", sum(from.map(energyOf)), sum(to.map(energyOf)));
  else sheet.law("problem.law.alongImpulse", parting(to), f`-${e} ${parting(from)}`);
  sheet.require("problem.why.push", NOUGHT, parting([a, ...(b ? [b] : [])]));
  sheet.define(normal, b ? applied("angle", x, y) : applied("angle", f`-${x}`, f`-${y}`));
}

function normalOf(sheet: Sheet): Expression {
  const isWall = sheet.event.kind === "wall";
  // Both velocities, given by their parts, say how the wall lies.
  const isTold = ["u1x", "u1y", "v1x", "v1y"].every((key) => sheet.hasTyped(key));
  const usual =
    isWall && !isTold ? (hasFallen(sheet.ledger.worded, sheet.event) ? "-90" : "0") : undefined;
  const noun = isWall ? "problem.q.wallNormal" : "problem.q.centres";
  return sheet.quantity("phi", "φ", { unit: "°", noun, isMain: true, sense: "heading", usual });
}

/** On a line, the first of two is on the left. Only a problem's one impact may have them either way. */
function approach(sheet: Sheet): void {
  const [a, b] = sheet.from.map(({ velocity }) => velocity.x) as [Expression, Expression?];
  const { events } = sheet.ledger.worded;
  const isOnly = events.filter(({ kind }) => /impact|wall|burst/.test(kind)).length === 1;
  const isLeftmost = sheet.from[0]?.bodies[0] === 0 && sheet.ledger.groups.size > 1;
  if (isOnly) sheet.require("problem.why.meet", f`(${a} - ${b ?? NOUGHT})^2`);
  if (b) sheet.require("problem.why.meet", a, b, { isSoft: isOnly });
  else if (!isOnly && !hasFallen(sheet.ledger.worded, sheet.event))
    sheet.require("problem.why.meet", isLeftmost ? NOUGHT : a, isLeftmost ? a : NOUGHT);
}

/** Under a steady force, the closing speed falls evenly to zero, which takes 1 / (1 + e) of the time. */
function squeeze(sheet: Sheet, { time }: Contact, e: Expression | undefined): void {
  const [a, b] = sheet.from.map(({ velocity }) => velocity.x) as [Expression, Expression?];
  const way = f`${b ? f`${a} - ${b}` : a} ${time}`;
  if (sheet.isPlane || (sheet.event.shape ?? "steady") !== "steady") return;
  stoppingDistance(sheet, applied("abs", e ? f`${way} / (2 (1 + ${e}))` : f`${HALF} ${way}`));
}

/** The surface bears the weight too. */
function support(sheet: Sheet, { mass }: Group, { force }: Contact): void {
  if (sheet.isPlane || !hasFallen(sheet.ledger.worded, sheet.event)) return;
  const traits = {
    unit: "N",
    noun: "problem.q.support",
    sense: "size",
    isMain: isAboutForce(sheet),
  } as const;
  sheet.derived("R", "R", f`${force} + ${mass} ${sheet.gravity}`, traits);
}

export function impact(sheet: Sheet): void {
  const { bodies, outcome = "part" } = sheet.event;
  const from = bodies.map((body) => sheet.group(body));
  const e = outcome === "part" ? restitution(sheet) : undefined;
  const normal = e && sheet.isPlane ? normalOf(sheet) : undefined;
  const whole = asOne(from);
  const to =
    outcome === "stick"
      ? [{ ...whole, velocity: sheet.velocity("V", { ...whole, label: "" }, { when: "after" }) }]
      : from.map((group) => leaving(sheet, group));
  sheet.changes(from, to);
  const impulses = from.map((group, at) =>
    impulseOn(sheet, group, group.velocity, (to[at] ?? (to[0] as Group)).velocity),
  );
  const [before, after] = [from, to].map((groups) => groups.map(({ velocity }) => velocity.x));
  if (e && normal) obliquely(sheet, e, normal);
  else if (from[1]) momentumIsKept(sheet);
  if (e && !normal) rebound(sheet, e, before ?? [], after ?? []);
  if (!sheet.isPlane) approach(sheet);
  if (outcome === "through") {
    const [[ua, ub], [va, vb]] = [before, after] as [
      [Expression, Expression],
      [Expression, Expression],
    ];
    sheet.require("problem.why.through", f`(${va} - ${vb}) (${ua} - ${ub})`);
    sheet.require("problem.why.through", f`(${ua} - ${va}) (${ua} - ${ub})`);
  }
  const blow = contact(sheet, impulses.at(-1) as Directed);
  if (outcome !== "through") squeeze(sheet, blow, e);
  if (!from[1]) support(sheet, from[0] as Group, blow);
  sums(sheet);
}

export function burst(sheet: Sheet): void {
  const { bodies } = sheet.event;
  const ofWhole = { unit: "kg", noun: "problem.q.whole", sign: "positive", isMain: true } as const;
  const mass = sheet.quantity("M", sheet.isLetterOf(/^m\d/, /^\d*M$/) ? "M_0" : "M", ofWhole);
  const velocity = sheet.velocity("U", { bodies, label: "" }, { when: "before", isInput: true });
  const pieces = bodies.map((body) =>
    leaving(sheet, { bodies: [body], label: `${body + 1}`, mass: sheet.massOf(body), velocity }),
  );
  const whole = asOne(pieces);
  sheet.define(mass, whole.mass);
  sheet.changes([{ bodies, label: "", mass, velocity }], pieces);
  momentumIsKept(sheet);
  const [before, after] = sums(sheet);
  const joules = { unit: "J", noun: "problem.q.released", isMain: true } as const;
  const energy = sheet.quantity("E", "E", joules);
  sheet.law("problem.law.released", energy, f`${after} - ${before}`, { defines: nameOf(energy) });
  const { stiffness, squeeze } = springOf(sheet, "", false);
  const stored = f`${HALF} ${stiffness} ${squeeze}^2`;
  sheet.law("problem.law.spring", stored, energy, { defines: nameOf(squeeze) });
  const impulses = pieces.map((piece) => impulseOn(sheet, piece, velocity, piece.velocity));
  const [first, second, third] = pieces.map((piece) => piece.velocity) as [
    Directed,
    Directed,
    Directed?,
  ];
  if (third) return;
  contact(sheet, impulses[1] as Directed);
  const ratio = f`${sizeOf(first)} / ${sizeOf(second)}`;
  sheet.derived("speeds", "κ", ratio, { unit: "", noun: "problem.q.speedRatio" });
  if (sheet.isPlane) return;
  const relative = { unit: "m/s", noun: "problem.q.relative", sense: "x" } as const;
  sheet.derived("w", "w", f`${second.x} - ${first.x}`, relative);
  const isChain = sheet.ledger.worded.events.some(({ kind }) => /impact|wall/.test(kind));
  sheet.require("problem.why.apart", second.x, first.x, { isSoft: !isChain });
}

export function springOf(sheet: Sheet, label: string, isMain: boolean, of?: readonly number[]) {
  const traits = { sign: "positive", isMain, of } as const;
  const ofStiffness = {
    ...traits,
    unit: "N/m",
    noun: "problem.q.stiffness",
    isInput: true,
  } as const;
  return {
    stiffness: sheet.quantity(`k${label}`, "k", ofStiffness),
    squeeze: sheet.quantity(`x${label}`, "x", { ...traits, unit: "m", noun: "problem.q.squeeze" }),
  };
}

export function push(sheet: Sheet): void {
  const from = sheet.group(sheet.event.bodies[0] as number);
  const to = leaving(sheet, from);
  sheet.changes([from], [to]);
  const [u, v] = [from.velocity, to.velocity];
  const impulse = impulseOn(sheet, from, u, v);
  const blow = contact(sheet, impulse);
  sums(sheet);
  if (sheet.isPlane) {
    for (const axis of sheet.axes) {
      const traits = { unit: "N", noun: "problem.q.mean", part: axis, sense: axis } as const;
      sheet.derived(`F${axis}`, "F", f`${part(impulse, axis)} / ${blow.time}`, traits);
    }
    return;
  }
  distance(sheet, blow, u.x, v.x);
  support(sheet, from, blow);
  // The size of a force leaves two ways for it to point, unless the other givens tell.
  if (sheet.isGiven(impulse.x) || (sheet.isGiven(u.x) && sheet.isGiven(v.x))) return;
  const motion = sheet.is(u.x, 0) ? NOUGHT : u.x;
  const work = motion === NOUGHT ? impulse.x : f`${impulse.x} ${motion}`;
  const isAlong = motion === NOUGHT || sheet.event.way === "along";
  sheet.require("problem.why.way", isAlong ? work : NOUGHT, isAlong ? NOUGHT : work, SOFT);
  if (!sheet.isGiven(u.x)) sheet.require("problem.why.way", u.x, NOUGHT, SOFT);
}
