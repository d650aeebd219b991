// Carom's marking of a number, as the list of values with margins that a course site can hold.

import { indices } from "../../../base/maths/lists.ts";
import { findRoots } from "../../../base/maths/roots.ts";
import type { NumberPart } from "../../activity/format.ts";
import { fromPrinted, type Misreading } from "../../activity/marking/fitting.ts";
import { otherRoots } from "../../activity/marking/marking.ts";
import {
  anglesTakenAsRadians,
  CLOSE,
  type Slip,
  SURE_MATCH,
  withNoLoss,
  withRestitution,
} from "../../activity/marking/slips.ts";
import { Tolerance } from "../../activity/marking/tolerance.ts";
import { isRight, verdictOn } from "../../activity/parts/index.ts";
import { altered, printedValue, type Version } from "../../activity/version.ts";

/** The first band that holds an answer judges it. */
export interface Band {
  value: number;
  margin: number;
  verdict: "right" | Slip;
}

const DIGITS = 7;
/** A band that reaches only this far, in margins of an earlier one, would add nothing but clutter. */
const NEARLY = 1.05;
/** A root need only be well inside the tolerance. */
const HALVINGS = 14;
/** From a tenth of the key to ten times it, of either sign. */
const FACTORS = indices(13).flatMap((step) => [1, -1].map((sign) => sign * 1.47 ** (step - 6)));

const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** What a student finds who reads the problem so. An input is found from an outcome that is given. */
function* resultsOf(
  version: Version,
  asks: string,
  { changes, twist }: Misreading,
): Generator<void, number[]> {
  const { template, values } = version;
  if (!template.input(asks)) return [altered(version, { ...changes }, twist)?.values[asks] ?? NaN];
  const samples = FACTORS.map((factor) => factor * (values[asks] || 1)).sort((a, b) => a - b);
  for (const name of template.givenOutcomes) {
    const printed = printedValue(version, name);
    const miss = (value: number): number | undefined => {
      const got = altered(version, { ...changes, [asks]: value }, twist)?.values[name];
      return got === undefined ? undefined : got - printed;
    };
    const roots = yield* findRoots(miss, samples, 1e-4 * (Math.abs(printed) || 1), HALVINGS);
    if (roots !== "any") return roots;
  }
  return [];
}

/** The key comes first, then all else that is right, then the slips. */
export function* bandsOf(version: Version, part: NumberPart): Generator<void, Band[]> {
  const { asks } = part;
  const key = version.values[asks] ?? 0;
  const usual = new Tolerance(version, part);
  const sure = new Tolerance(version, { asks, tolerance: Math.min(part.tolerance, SURE_MATCH) });
  const bands: Band[] = [];
  const isJudged = (value: number, margin = 0, share = 1): boolean =>
    bands.some((band) => Math.abs(value - band.value) + margin <= share * band.margin);
  const add = (verdict: Band["verdict"], value: number, margin: number): void => {
    const band = { verdict, value: rounded(value, DIGITS), margin: rounded(margin, DIGITS) };
    // A bare value is added even just outside a band: it is what a student would type.
    if (!isJudged(value, margin, margin ? NEARLY : 1 - 1e-6)) bands.push(band);
  };
  // An angle is right in any turn. Students give it from −180° to 180°, or from 0° to 360°.
  const turnsOf = (value: number): number[] =>
    usual.isAngle
      ? [value, value + 360, value - 360].filter((each, at) => !at || Math.abs(each) <= 361)
      : [value];
  const roots = version.doc.worded
    ? otherRoots(version, asks)
    : yield* resultsOf(version, asks, {});
  const others = [...fromPrinted(version, asks), ...roots].filter((each) =>
    isRight(version, part, each),
  );
  const rights = [key, ...others].flatMap(turnsOf);
  for (const value of rights) add("right", value, usual.allowance(value));
  // A value that lies halfway may be rounded either way.
  for (const value of rights.flatMap((each) => [each * (1 - 1e-11), each * (1 + 1e-11)]))
    for (const short of [2, 3, 4].map((digits) => rounded(value, digits)).concat(Math.round(value)))
      if (usual.agrees(short, value)) add("right", short, 0);

  for (const value of turnsOf(-key)) add("sign", value, usual.allowance(key));
  if (part.within === undefined) add("close", key, CLOSE * usual.allowance(key));
  const misreadings: Misreading[] = [
    ...anglesTakenAsRadians(version).map((changes) => ({ changes })),
    ...[1, 0].map((restitution) => ({ twist: withRestitution(restitution) })),
  ];
  const suspects = [withNoLoss(version, asks) ?? NaN];
  if (usual.isAngle) suspects.push(...turnsOf(key).map((angle) => (angle * Math.PI) / 180));
  // Only an impact can be misread so.
  for (const misreading of version.course.instants[0] ? misreadings : []) {
    suspects.push(...(yield* resultsOf(version, asks, misreading)));
    yield;
  }
  // Carom's own marking names each slip, so the site says what the page would.
  for (const value of suspects) {
    if (!Number.isFinite(value) || isJudged(value)) continue;
    const verdict = verdictOn(version, part, value);
    const margin =
      verdict === "radians" ? (part.tolerance / 100) * Math.abs(value) : sure.allowance(value);
    if (verdict !== "wrong" && verdict !== "right") add(verdict as Slip, value, margin);
    yield;
  }
  for (const power of usual.isAngle || !key ? [] : [-3, -2, -1, 1, 2, 3])
    add("power", key * 10 ** power, sure.allowance(key * 10 ** power));
  return bands;
}
