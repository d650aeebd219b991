// Whether a number is right. docs/marking.md has the rules.

import { indices } from "../../../base/maths/lists.ts";
import { stemOf } from "../../quantities/names.ts";
import { answersTo } from "../../quantities/worded.ts";
import { isNumber, type NumberPart } from "../format.ts";
import { printedValue, type Version } from "../version.ts";
import { unitOf } from "../wording.ts";
import { fitsGivens, fromPrinted } from "./fitting.ts";
import { followingFrom, type Tried } from "./follow-through.ts";
import { Tolerance } from "./tolerance.ts";

/** A wrong answer is carried forward only if its size is within this factor of the right one. */
const PLAUSIBLE = 3;

export interface Circumstances {
  /** Every number that the student tried for the question's earlier parts. */
  earlier?: readonly Tried[];
  /** It was given under the first release, and stays right if that release took it. */
  isReleased?: boolean;
}

/** Of a worded problem that has several solutions. */
export function otherRoots({ doc: { worded } }: Version, asks: string): number[] {
  return worded
    ? answersTo(worded, stemOf(asks))
        .slice(1)
        .map(({ number }) => number)
    : [];
}

/** With no help from earlier answers. */
function isRightInItself(version: Version, part: NumberPart, answer: number, isReleased = false) {
  const { asks } = part;
  const tolerance = new Tolerance(version, part, isReleased);
  return (
    tolerance.agrees(answer, version.values[asks] ?? 0) ||
    [...otherRoots(version, asks), ...fromPrinted(version, asks)].some((other) =>
      tolerance.agrees(answer, other),
    ) ||
    fitsGivens(version, { input: asks, answer, stretches: tolerance.stretchesRound(answer) })
  );
}

/** Whether a number has just been copied from the givens of its unit. */
function isGiven(version: Version, [name, value]: Tried): boolean {
  const { template } = version;
  return template.given.some(
    (given) =>
      Math.abs(printedValue(version, given)) === Math.abs(value) &&
      unitOf(template, given) === unitOf(template, name),
  );
}

function followsThrough(
  version: Version,
  part: NumberPart,
  answer: number,
  earlier: readonly Tried[],
) {
  const { asks } = part;
  const { parts } = version.template.question;
  const isAccepted = ([name, value]: Tried): boolean =>
    parts.some(
      (each) => isNumber(each) && each.asks === name && isRightInItself(version, each, value),
    );
  // Zeros and copies need no working, so they earn nothing from a wrong answer.
  const isWorked = answer !== 0 && !isGiven(version, [asks, answer]);
  const isWorkedFrom = (tried: Tried): boolean => {
    const ratio = Math.abs(tried[1] / (version.values[tried[0]] ?? 0));
    const isCopied = Math.abs(Math.abs(answer / tried[1]) - 1) <= part.tolerance / 100;
    return ratio >= 1 / PLAUSIBLE && ratio <= PLAUSIBLE && !isCopied && !isGiven(version, tried);
  };
  const carried = earlier.filter(
    (tried) => tried[0] !== asks && ((isWorked && isWorkedFrom(tried)) || isAccepted(tried)),
  );
  const tolerance = new Tolerance(version, part);
  for (const value of followingFrom(version, asks, carried))
    if (Number.isFinite(value) && value !== 0 && tolerance.agrees(answer, value)) return true;
  return false;
}

/** Whether an answer is that of one solution of a worded problem, and an earlier one that of another. */
function mixesSolutions(version: Version, tried: Tried, earlier: readonly Tried[]): boolean {
  const {
    doc: { worded },
    template,
  } = version;
  if (!worded) return false;
  const solutionsWith = ([name, value]: Tried): unknown[] => {
    const part = template.question.parts.filter(isNumber).find(({ asks }) => asks === name);
    return answersTo(worded, stemOf(name)).flatMap(({ solution, number }) =>
      part && new Tolerance(version, part).agrees(value, number) ? [solution] : [],
    );
  };
  const own = solutionsWith(tried);
  const isApart = (others: unknown[]): boolean =>
    others.length > 0 && !others.some((other) => own.includes(other));
  return (
    own.length > 0 &&
    earlier
      .filter(([name]) => name !== tried[0])
      .map(solutionsWith)
      .some(isApart)
  );
}

export function isRightNumber(
  version: Version,
  part: NumberPart,
  answer: number,
  { earlier = [], isReleased }: Circumstances,
): boolean {
  if (mixesSolutions(version, [part.asks, answer], earlier)) return false;
  if (isRightInItself(version, part, answer, isReleased)) return true;
  return earlier.length > 0 && followsThrough(version, part, answer, earlier);
}

/** Whether the givens leave room for quite another value of an input that is asked for. */
export function hasOtherRoot(version: Version, { asks }: NumberPart): boolean {
  if (otherRoots(version, asks).some((other) => other !== version.values[asks])) return true;
  // From a tenth of the key to ten times it, of either sign, in steps of a fifth.
  const factors = indices(25).flatMap((step) => {
    const size = 1.2 ** (step - 12);
    return Math.abs(step - 12) > 1 ? [size, -size] : [-size];
  });
  return factors.some((factor) => {
    const answer = factor * (version.values[asks] ?? 0);
    return fitsGivens(version, { input: asks, answer, stretches: [[answer / 1.1, answer / 0.9]] });
  });
}
