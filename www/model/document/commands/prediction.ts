import { amended } from "../../../base/maths/lists.ts";
import { degrees, fromPolar, length } from "../../../base/maths/vector.ts";
import type { Vector } from "../../../engine/types.ts";
import type { Guess } from "../../format/setup.ts";
import type { Command, Doc } from "../document.ts";

export type GuessPart = Exclude<keyof Guess, "body">;

/** Hides the outcome of the collision with this index, or with none, stops asking. */
export function ask(collision: number | undefined): Command {
  const predict = collision === undefined ? undefined : true;
  return (doc) => amended(doc, { predict, prediction: collision ? { collision } : undefined });
}

export const reveal: Command = (doc) => ({
  ...doc,
  prediction: { ...doc.prediction, revealed: true },
});

export function guessFor(doc: Doc, body: number): Guess {
  return doc.prediction?.guesses?.find((guess) => guess.body === body) ?? { body };
}

/** The velocity, if the guess is a whole one. Along a line, y or the angle need not be given. */
export function guessedVelocity(guess: Guess, isAlongX = false): Vector | undefined {
  const { x, y = isAlongX ? 0 : undefined, speed } = guess;
  const { angle = speed === 0 || isAlongX ? 0 : undefined } = guess;
  if (speed !== undefined && angle !== undefined) return fromPolar(speed, angle);
  return x !== undefined && y !== undefined ? [x, y] : undefined;
}

/** The guess in the form that has this part. Half a guess in the other form says nothing of it. */
export function guessInFormOf(part: GuessPart, guess: Guess): Guess {
  const { body } = guess;
  const wantsPolar = part === "speed" || part === "angle";
  if (wantsPolar === ("speed" in guess || "angle" in guess)) return guess;
  const velocity = guessedVelocity(guess);
  if (!velocity) return { body };
  return wantsPolar
    ? { body, speed: length(velocity), angle: degrees(velocity) }
    : { body, x: velocity[0], y: velocity[1] };
}

export function setGuess(guess: Guess): Command {
  return (doc) => {
    const others = doc.prediction?.guesses?.filter(({ body }) => body !== guess.body) ?? [];
    return { ...doc, prediction: { ...doc.prediction, guesses: [...others, guess] } };
  };
}
