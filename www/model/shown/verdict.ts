// How good a prediction is.

import { distance } from "../../base/maths/vector.ts";
import type { Vector } from "../../engine/types.ts";
import { guessedVelocity, guessFor } from "../document/commands/prediction.ts";
import type { Doc } from "../document/document.ts";
import { type Encounter, isAlongX, type Mover } from "../quantities/encounter.ts";
import { trueSpeed } from "../quantities/stakes.ts";

/** From best to worst. */
const GRADES = ["right", "close", "wrong", "blank"] as const;
export type Grade = (typeof GRADES)[number];

/** Errors, as shares of the true speed. */
const RIGHT = 0.02;
const CLOSE = 0.15;

export interface Answer {
  mover: Mover;
  /** Undefined if any part of it is blank. */
  guess: Vector | undefined;
  /** Undefined while the outcome is hidden. */
  grade: Grade | undefined;
}

/** With more discs in an impact, only the first are asked about. */
const MOST_ASKED = 8;

export function answersTo(encounter: Encounter, doc: Doc): Answer[] {
  const { movers } = encounter;
  const speeds = movers.flatMap((mover) => [
    trueSpeed(encounter, mover, "before"),
    trueSpeed(encounter, mover, "after"),
  ]);
  // A disc that stops has no speed of its own to measure an error by.
  const slowest = Math.min(...speeds.filter((speed) => speed > 0));
  const gradeOf = (guess: Vector | undefined, after: Vector, speed: number): Grade => {
    if (!guess) return "blank";
    const share = distance(guess, after) / (speed || slowest);
    return share <= RIGHT ? "right" : share <= CLOSE ? "close" : "wrong";
  };
  return movers.slice(0, MOST_ASKED).map((mover) => {
    const guess = guessedVelocity(guessFor(doc, mover.id), isAlongX(encounter));
    const speed = trueSpeed(encounter, mover, "after");
    return { mover, guess, grade: mover.after && gradeOf(guess, mover.after, speed) };
  });
}

/** A prediction is as good as its worst answer. */
export function overallGrade(answers: readonly Answer[]): Grade | undefined {
  return GRADES.findLast((grade) => answers.some((answer) => answer.grade === grade));
}
