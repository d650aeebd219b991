// How answers find their assignment, their question and their part again after an edit.

import { memo } from "../../base/maths/memo.ts";
import { printOf, randomId } from "../../base/maths/text.ts";
import type { Setup } from "../format/setup.ts";
import { type Activity, isChoice, type Part, type Question, USUAL_DIGITS } from "./format.ts";
import { OPTIONS } from "./parts/choice.ts";
import { askedBy } from "./parts/index.ts";
import { hiddenIn } from "./roles.ts";
import { Template } from "./version.ts";

export const idOf = (thing: Question | Part, index: number): string => thing.id ?? `${index}`;

/** A lesson's scene follows from its sliders, and its last digits differ between browsers. */
export function problemIn(setup: Setup): unknown {
  const { lesson, variant, step, parameters, worded, scene, actions, polar, oneDimensional } =
    setup;
  const problem = {
    lesson,
    variant,
    step,
    numbers: parameters ?? worded ?? scene,
    actions,
    polar,
    oneDimensional,
  };
  // Fields that are left out add nothing to a print.
  return { ...problem, about: setup.about, gates: setup.gates };
}

/**
 * Ties a hand-in to its assignment. It covers all that decides a student's numbers and what they
 * were asked, so wording, marks and tolerances can be mended after handing out.
 */
export function identityOf({ id, questions }: Activity): string {
  const essence = questions.map((question) => [
    problemIn(question.setup),
    question.digits,
    hiddenIn(question).sort(),
    Object.fromEntries(question.quantities.map(({ name, range }) => [name, range])),
    question.parts.map((part) => (isChoice(part) ? part.options.length : askedBy(part) || 0)),
    ...derivedIn(question),
  ]);
  return printOf([id, essence]);
}

/** Nothing for a question that has none, so that its prints are those of the first release. */
function derivedIn({ quantities }: Question): unknown[] {
  return quantities.flatMap(({ name, solves, ratioAt }) =>
    solves || ratioAt ? [[name, solves, ratioAt]] : [],
  );
}

/** A change of digits that rounds no given leaves the problem, and the answers to it, as they are. */
function digitsInUse(question: Question): number {
  const { givenOutcomes, inexact } = Template.of(question);
  return givenOutcomes[0] || inexact[0] ? question.digits : USUAL_DIGITS;
}

/** With the numbers that were dealt, it fixes the right answer to anything that can be asked. */
export const problemOf = memo((question: Question): string =>
  printOf([problemIn(question.setup), digitsInUse(question), ...derivedIn(question)]),
);

/** Options may have been moved or reworded since, but another quantity is another question. */
export function isAskedBy(asked: string, part: Part): boolean {
  return isChoice(part) ? asked.startsWith(OPTIONS) : asked === askedBy(part);
}

/** Random, since another computer may be adding to the same assignment. */
function identified<Thing extends Question | Part>(things: readonly Thing[]): Thing[] {
  return things.map((thing) =>
    thing.id !== undefined && things.find(({ id }) => id === thing.id) === thing
      ? thing
      : { ...thing, id: `n${randomId().slice(-4)}` },
  );
}

/** Gives an id to each question and part that has none, or that shares one. */
export function withIds(assignment: Activity): Activity {
  const questions = identified(assignment.questions).map((question) => {
    const parts = identified(question.parts);
    return parts.every((part, at) => part === question.parts[at])
      ? question
      : { ...question, parts };
  });
  return { ...assignment, questions };
}

/** With each id written out that is only implied by a place in a list. */
export function withImpliedIds(assignment: Activity): Activity {
  const questions = assignment.questions.map((question, index) => ({
    ...question,
    id: idOf(question, index),
    parts: question.parts.map((part, at) => ({ ...part, id: idOf(part, at) })),
  }));
  return withIds({ ...assignment, questions });
}
