// How answers find their assignment, their question and their part again after an edit.
import { printOf, randomId } from "../../base/maths/text.ts";
import { type Assignment, type Part, problemIn, type Question } from "./format.ts";

export const idOf = (thing: Question | Part, index: number): string => thing.id ?? `${index}`;

const problems = new WeakMap<Question, string>();

/** With the numbers that were dealt, it fixes the right answer to anything that can be asked. */
export function problemOf(question: Question): string {
  const print = problems.get(question) ?? printOf([problemIn(question.setup), question.digits]);
  problems.set(question, print);
  return print;
}

const [OPTIONS, TICK] = ["?", "!"];
const optionPrints = new WeakMap<Part, string>();

/** What a part asks: a quantity's name, a short print of each option, or nothing if it is written. */
export function askedBy(part: Part): string {
  if (part.kind !== "choice") return part.kind === "number" ? part.asks : "";
  const print = (option: string, at: number): string =>
    printOf(option.trim()).slice(-4) + (at === part.right ? TICK : "");
  const asked = optionPrints.get(part) ?? OPTIONS + part.options.map(print).join(" ");
  optionPrints.set(part, asked);
  return asked;
}

/** Options may have been moved or reworded since, but another quantity is another question. */
export function isAskedBy(asked: string, part: Part): boolean {
  return part.kind === "choice" ? asked.startsWith(OPTIONS) : asked === askedBy(part);
}

export const REMOVED = -1;

function optionsIn(asked: string): { prints: string[]; right: number } {
  const words = asked.slice(OPTIONS.length).split(" ");
  const right = words.findIndex((word) => word.endsWith(TICK));
  return { prints: words.map((word) => word.replace(TICK, "")), right };
}

/**
 * For each option as it was `asked`, its place among the part's options now, or `REMOVED`. Options
 * are known by their words. Of those that were reworded or translated, the right one stays the right
 * one, so that no guess about the others can change a mark.
 */
export function placesNow(asked: string, part: Part): number[] {
  const [before, now] = [optionsIn(asked), optionsIn(askedBy(part))];
  const places = before.prints.map((print, at) =>
    now.prints[at] === print ? at : now.prints.indexOf(print),
  );
  const isUnclaimed = (at: number): boolean => !places.includes(at);
  const lost = [...places.keys()].filter((at) => places[at] === REMOVED);
  const gained = [...now.prints.keys()].filter(isUnclaimed);
  // One option with new words is that option, wherever the tick has gone.
  if (lost.length === 1 && gained.length === 1)
    return places.map((place) => (place === REMOVED ? (gained[0] ?? place) : place));
  if (lost.includes(before.right) && gained.includes(now.right)) places[before.right] = now.right;
  const spare = gained.filter((at) => at !== now.right);
  return places.map((place) => (place === REMOVED ? (spare.shift() ?? place) : place));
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
export function withIds(assignment: Assignment): Assignment {
  const questions = identified(assignment.questions).map((question) => {
    const parts = identified(question.parts);
    return parts.every((part, at) => part === question.parts[at])
      ? question
      : { ...question, parts };
  });
  return { ...assignment, questions };
}

/** With each id written out that is only implied by a place in a list. */
export function withImpliedIds(assignment: Assignment): Assignment {
  const questions = assignment.questions.map((question, index) => ({
    ...question,
    id: idOf(question, index),
    parts: question.parts.map((part, at) => ({ ...part, id: idOf(part, at) })),
  }));
  return withIds({ ...assignment, questions });
}
