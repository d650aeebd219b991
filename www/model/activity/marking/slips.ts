// The usual mistakes, and whether one of them explains a wrong answer.

import { degrees } from "../../../base/maths/vector.ts";
import type { Scene } from "../../../engine/types.ts";
import { sumsOver } from "../../quantities/encounter.ts";
import { parseOutcome } from "../../quantities/names.ts";
import { speedPowerOf } from "../../quantities/stakes.ts";
import type { NumberPart, Values } from "../format.ts";
import { altered, type Twist, type Version } from "../version.ts";
import { unitOf } from "../wording.ts";
import { fitsGivens, type Misreading } from "./fitting.ts";
import { Tolerance } from "./tolerance.ts";

/** A wrong answer within so many tolerances is put down to rounding. */
export const CLOSE = 3;
/** In per cent. With many slips to try, a looser match would often be chance. */
export const SURE_MATCH = 0.5;

export type Slip = "sign" | "radians" | "degrees" | "energy" | "together" | "power" | "close";

export function withRestitution(restitution: number): Twist {
  const twisted = (key: string, value: unknown): unknown =>
    /restitution$/i.test(key) ? restitution : key === "stick" ? undefined : value;
  return (scene) => JSON.parse(JSON.stringify({ ...scene, restitution }, twisted)) as Scene;
}

/**
 * What a calculator that is set to radians makes of the given angles. In that direction the discs
 * may never meet, so each is turned into every quadrant.
 */
export function anglesTakenAsRadians({ template, values }: Version): Values[] {
  const angles = template.given.filter((name) => template.input(name)?.field.unit === "°");
  const turned = (x: number, y: number): Values =>
    Object.fromEntries(
      angles.map((name) => {
        const angle = values[name] ?? 0;
        return [name, angle && degrees([x * Math.cos(angle), y * Math.sin(angle)])];
      }),
    );
  const hasAngle = angles.some((name) => values[name]);
  return hasAngle ? [turned(1, 1), turned(1, -1), turned(-1, 1), turned(-1, -1)] : [];
}

/** The answer for discs that go on together with all their kinetic energy. */
export function withNoLoss({ course, doc, values }: Version, asks: string): number | undefined {
  const outcome = parseOutcome(asks);
  const encounter = outcome && course.encounter(outcome);
  if (!encounter || !/^(v|travel|travel-time|rise)$/.test(outcome.kind)) return undefined;
  const [before = 0, after = 0] = (["before", "after"] as const).map(
    (phase) => sumsOver(encounter, phase, [0, 0])?.kinetic,
  );
  const growth = (before / after) ** (speedPowerOf(outcome, doc) / 2);
  return after > 0 ? (values[asks] ?? 0) * growth : undefined;
}

/** The impact's other values in the same unit, which a student may have given by mistake. */
function neighboursOf({ course, template }: Version, asks: string): number[] {
  const outcome = parseOutcome(asks);
  const movers = (outcome && course.encounter(outcome)?.movers) ?? [];
  const ofDisc = (disc: number): string[] => [
    ...["x", "y", "speed", "angle"].flatMap((part) => [`u${disc}${part}`, `v${disc}${part}`]),
    ...["x", "y"].flatMap((part) => [`p-after${disc}${part}`, `p-change${disc}${part}`]),
    `deflection${disc}`,
    `K-after${disc}`,
  ];
  return [...movers.flatMap(({ id }) => ofDisc(id + 1)), "K-before", "K-after", "lost"]
    .map((name) => `${name}@${outcome?.impact}`)
    .filter((name) => name !== asks && unitOf(template, name) === unitOf(template, asks))
    .flatMap((name) => course.read(name) || []);
}

export function slipBehind(version: Version, part: NumberPart, answer: number): Slip | undefined {
  const { asks } = part;
  const key = version.values[asks] ?? 0;
  const usual = new Tolerance(version, part);
  const sure = new Tolerance(version, { asks, tolerance: Math.min(part.tolerance, SURE_MATCH) });
  if (usual.agrees(answer, -key)) return "sign";
  if (part.within === undefined && usual.miss(answer, key) <= CLOSE * usual.allowance(key))
    return "close";
  // The other slips are those of working on an impact.
  if (parseOutcome(asks)?.moment === "finish") return undefined;
  if (neighboursOf(version, asks).some((other) => sure.agrees(answer, other))) return undefined;
  const comesFrom = ({ changes = {}, twist }: Misreading, given = answer): boolean => {
    if (!version.template.input(asks))
      return sure.agrees(given, altered(version, changes, twist)?.values[asks]);
    const stretches = sure.stretchesRound(given);
    return fitsGivens(version, { changes, twist, input: asks, answer: given, stretches });
  };
  const inRadians = [key, key - 360 * Math.sign(key)].map((angle) => (angle * Math.PI) / 180);
  const isNear = (angle: number): boolean => Math.abs(answer / angle - 1) <= part.tolerance / 100;
  if (sure.isAngle && inRadians.some(isNear)) return "radians";
  const fitsEitherSign = (changes: Values): boolean =>
    comesFrom({ changes }) || comesFrom({ changes }, -answer);
  if (anglesTakenAsRadians(version).some(fitsEitherSign)) return "degrees";
  if (comesFrom({ twist: withRestitution(1) })) return "energy";
  if (sure.agrees(answer, withNoLoss(version, asks))) return "energy";
  if (comesFrom({ twist: withRestitution(0) })) return "together";
  const isShifted = [-3, -2, -1, 1, 2, 3].some((power) => sure.agrees(answer, key * 10 ** power));
  return isShifted && !sure.isAngle ? "power" : undefined;
}
