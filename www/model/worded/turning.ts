// The laws of a body that strikes something which turns. The striker comes at right angles to the arm.

import { applied, type Expression, named, PI } from "../../base/algebra/expression.ts";
import { TARGETS } from "../format/worded.ts";
import { restitution } from "./impacts.ts";
import { SWING, swingAngle } from "./legs.ts";
import { energyOf, f, type Group, HALF, NOUGHT, nameOf, type Sheet, sum } from "./sheet.ts";
import { contact, impulseOn } from "./sums.ts";

const LENGTH = { unit: "m", sign: "positive", isMain: true, isInput: true } as const;
const INERTIA = { unit: "kg·m²", sign: "notNegative" } as const;
const SPIN = { unit: "rad/s", noun: "quantity.spin", isMain: true } as const;
const ANGULAR = { unit: "kg·m²/s", noun: "problem.q.angular" } as const;
const TARGET = [1];

export const isPivoted = ({ event: { target = "end" } }: Pick<Sheet, "event">): boolean =>
  TARGETS.indexOf(target) < 3;

/** What is struck: its moment of inertia by its shape, and where a blow at its tip lands. */
function shapeOf(sheet: Sheet, mass: Expression): [Expression, string | undefined] {
  const { target = "end" } = sheet.event;
  const size = (
    key: string,
    noun: "problem.q.length" | "problem.q.radius" | "problem.q.arm",
  ): Expression => sheet.quantity(key, key, { ...LENGTH, noun });
  if (target === "point") return [NOUGHT, undefined];
  if (target === "disc") return [f`${HALF} ${mass} ${size("R", "problem.q.radius")}^2`, "R"];
  if (target === "end") return [f`${mass} ${size("l", "problem.q.length")}^2 / 3`, "l"];
  if (target !== "arms") return [f`${mass} ${size("l", "problem.q.length")}^2 / 12`, "l/2"];
  const [radius, length] = [size("R", "problem.q.radius"), size("l", "problem.q.arm")];
  const arm = sheet.quantity("ma", "m_a", { ...LENGTH, unit: "kg", noun: "problem.q.armMass" });
  sheet.require("problem.why.arms", mass, f`2 ${arm}`);
  const arms = f`2 ${arm} (${length}^2 / 12 + (${radius} + ${length} / 2)^2)`;
  return [f`${HALF} (${mass} - 2 ${arm}) ${radius}^2 + ${arms}`, "R+l"];
}

export function strike(sheet: Sheet): void {
  const { outcome = "part", target = "end" } = sheet.event;
  const [isFree, sticks] = [!isPivoted(sheet), outcome === "stick"];
  const striker = sheet.group(0);
  // A seesaw may be light, and a body that is known by its moment of inertia needs no mass.
  const ofMass = {
    ...LENGTH,
    unit: "kg",
    noun: "quantity.mass",
    sign: "notNegative",
    of: TARGET,
  } as const;
  const struck: Group = isFree
    ? sheet.group(1)
    : {
        bodies: TARGET,
        label: "2",
        mass: sheet.quantity("m2", "m", ofMass),
        velocity: { x: NOUGHT },
      };
  const [[m, u], [M, U]] = [striker, struck].map(({ mass, velocity }) => [mass, velocity.x]) as [
    [Expression, Expression],
    [Expression, Expression],
  ];
  const [byShape, tip] = shapeOf(sheet, M);
  const hasBody = target !== "point";
  const own = hasBody
    ? sheet.quantity("I", "I", {
        ...INERTIA,
        noun: "problem.q.ownInertia",
        of: TARGET,
        isMain: true,
      })
    : NOUGHT;
  if (
    hasBody &&
    !(sheet.hasTyped("I") && sheet.hasTyped("m2") && (sheet.hasTyped("l") || sheet.hasTyped("R")))
  )
    sheet.define(own, byShape);
  const r = sheet.quantity("r", "r", {
    ...LENGTH,
    noun: isFree ? "problem.q.offset" : "problem.q.lever",
    usual: tip,
  });
  const ofRider = { ...LENGTH, isMain: false, of: [2] } as const;
  const rider = !isFree && {
    mass: sheet.quantity("m3", "m", {
      ...ofRider,
      unit: "kg",
      noun: "problem.q.rider",
      sign: "notNegative",
      usual: "0",
    }),
    arm: sheet.quantity("r3", "r", { ...ofRider, noun: "problem.q.riderArm", usual: "r" }),
  };
  const carried = rider && !sheet.is(rider.mass, 0) ? f`${rider.mass} ${rider.arm}^2` : undefined;
  const I = carried ? sum([own, carried]) : own;
  const start = hasBody
    ? sheet.quantity("spin0", "ω_0", { ...SPIN, when: "before", usual: "0", isInput: true })
    : NOUGHT;
  const withStart = (rest: Expression): Expression =>
    !hasBody || sheet.is(start, 0) ? rest : f`${rest} + ${I} ${start}`;
  const e = sticks ? undefined : restitution(sheet);
  const spin = sheet.quantity("spin", "ω", { ...SPIN, when: "after" });
  const after = { when: "after" } as const;
  const v = sheet.velocity("v", striker, { ...after, isMain: !sticks }).x;
  const V = isFree ? sheet.velocity("v", struck, { ...after, isMain: !sticks }).x : NOUGHT;
  const [left, turned] = [
    { ...striker, velocity: { x: v } },
    { ...struck, velocity: { x: V } },
  ];
  sheet.changes([striker, struck], [left, turned]);
  const tipSpeed = (centre: Expression, rate: Expression): Expression =>
    isFree ? f`${centre} + ${rate} ${r}` : f`${rate} ${r}`;
  const closing = f`${u} - ${tipSpeed(U, start)}`;
  const ofAll = { ...INERTIA, noun: "problem.q.inertia" } as const;
  let whole = I;
  if (sticks && isFree) {
    const both = f`${m} + ${M}`;
    const common = sheet.velocity(
      "V",
      { bodies: [0, 1], label: "" },
      { ...after, noun: "problem.q.centre" },
    ).x;
    sheet.law("problem.law.momentum", f`${m} ${u} + ${M} ${U}`, f`${both} ${common}`);
    const toCentre = {
      unit: "m",
      noun: "problem.q.toCentre",
      sign: "positive",
      isMain: !hasBody,
    } as const;
    const near = sheet.derived("r1", "r", f`${M} ${r} / ${both}`, { ...toCentre, of: [0] });
    const far = sheet.derived("r2", "r", f`${r} - ${near}`, {
      ...toCentre,
      of: TARGET,
      isMain: false,
    });
    const spread = f`${m} ${near}^2 + ${M} ${far}^2`;
    whole = sheet.derived("Iafter", "I′", hasBody ? f`${I} + ${spread}` : spread, ofAll);
    sheet.law(
      "problem.law.aboutCentre",
      withStart(f`${m} ${u} ${near} - ${M} ${U} ${far}`),
      f`${whole} ${spin}`,
    );
    sheet.define(v, f`${common} + ${spin} ${near}`);
    sheet.define(V, f`${common} - ${spin} ${far}`);
  } else if (sticks) {
    whole = sheet.derived("Iafter", "I′", f`${I} + ${m} ${r}^2`, ofAll);
    sheet.law("problem.law.aboutPivot", withStart(f`${m} ${u} ${r}`), f`${whole} ${spin}`);
    sheet.define(v, tipSpeed(V, spin));
  } else {
    if (isFree)
      sheet.law("problem.law.momentum", f`${m} ${u} + ${M} ${U}`, f`${m} ${v} + ${M} ${V}`);
    const title = isFree ? "problem.law.aboutTarget" : "problem.law.aboutPivot";
    sheet.law(title, withStart(f`${m} ${u} ${r}`), f`${m} ${v} ${r} + ${I} ${spin}`);
    sheet.law(
      "problem.law.restitution",
      f`${tipSpeed(V, spin)} - ${v}`,
      f`${e as Expression} ${closing}`,
    );
  }
  sheet.require("problem.why.meet", f`${closing}^2`);
  sheet.require("problem.why.way", closing, NOUGHT, { isSoft: true });
  contact(sheet, impulseOn(sheet, striker, striker.velocity, left.velocity));

  const turning = (group: Group, rate: Expression): Expression =>
    isFree ? f`${energyOf(group)} + ${HALF} ${I} ${rate}^2` : f`${HALF} ${I} ${rate}^2`;
  const joules = { unit: "J", noun: "quantity.K" } as const;
  const K = sheet.derived("K", "K", sum([energyOf(striker), turning(struck, start)]), {
    ...joules,
    isTotal: true,
    when: "before",
  });
  const ofTarget = sheet.derived("Kafter2", "K′", turning(turned, spin), {
    ...joules,
    ...after,
    of: TARGET,
  });
  const Kafter = sheet.derived("Kafter", "K′", sum([energyOf(left), ofTarget]), {
    ...joules,
    ...after,
    isTotal: true,
  });
  sheet.derived("Q", "Q", f`${K} - ${Kafter}`, { unit: "J", noun: "problem.q.lost" });
  sheet.derived("L", "L", withStart(f`${m} ${u} ${r}`), { ...ANGULAR, isTotal: true });
  sheet.derived("Lafter2", "L′", f`${own} ${spin}`, { ...ANGULAR, ...after, of: TARGET });
  if (carried)
    sheet.derived("Lafter3", "L′", f`${carried} ${spin}`, { ...ANGULAR, ...after, of: [2] });
  const { shared } = sheet.ledger;
  shared.set("spin", spin).set("inertia", whole);
  if (target !== "end") return;
  const length = sheet.find("l") as Expression;
  const moments = [
    f`${HALF} ${M} ${length}`,
    ...(rider && carried ? [f`${rider.mass} ${rider.arm}`] : []),
  ];
  shared.set("moment", sum(sticks ? [...moments, f`${m} ${r}`] : moments)).set("length", length);
  const momentum = { unit: "kg·m/s", noun: "quantity.p", isTotal: true } as const;
  const before = sheet.derived("p", "p", f`${m} ${u}`, { ...momentum, when: "before" });
  const later = sheet.derived("pafter", "p′", f`${m} ${v} + ${sum(moments)} ${spin}`, {
    ...momentum,
    ...after,
  });
  if (sheet.is(start, 0))
    sheet.derived("Jpivot", "J_P", f`${later} - ${before}`, {
      unit: "N·s",
      noun: "problem.q.pivot",
    });
}

const turningIn = ({ ledger }: Sheet, ...keys: string[]): Expression[] =>
  keys.map((key) => ledger.shared.get(key) as Expression);

/** A rod that hangs from its end swings up, with whatever has stuck to it. */
export function swingOnPivot(sheet: Sheet): void {
  const [spin, inertia, moment, length] = turningIn(
    sheet,
    "spin",
    "inertia",
    "moment",
    "length",
  ) as [Expression, Expression, Expression, Expression];
  const height = sheet.quantity("h", "h", { unit: "m", noun: "problem.q.tipRise", isMain: true });
  swingAngle(sheet, sheet.quantity("theta", "θ", SWING), height, length);
  const potential = f`${moment} ${sheet.gravity} ${height} / ${length}`;
  sheet.law("problem.law.energy", f`${HALF} ${inertia} ${spin}^2`, potential);
}

/** A steady torque stops the turning. */
export function brake(sheet: Sheet): void {
  const [spin, inertia] = turningIn(sheet, "spin", "inertia") as [Expression, Expression];
  const traits = { sign: "positive", isMain: true } as const;
  const time = sheet.quantity("t", "t", {
    ...traits,
    unit: "s",
    noun: "problem.q.time",
    isInput: true,
  });
  const torque = sheet.quantity("torque", "τ", {
    ...traits,
    unit: "N·m",
    noun: "problem.q.torque",
  });
  const momentum = applied("abs", f`${inertia} ${spin}`);
  sheet.law("problem.law.torque", f`${torque} ${time}`, momentum, { defines: nameOf(torque) });
  const turned = applied("abs", f`90 ${spin} ${time} / ${named(PI)}`);
  sheet.derived("theta", "θ", turned, { ...SWING, noun: "problem.q.turned", sign: "positive" });
}
