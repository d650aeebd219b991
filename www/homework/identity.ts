// How answers find their assignment, their question and their part again after an edit.
import { printOf } from "../maths/text.ts";
import type { Setup } from "../setup/index.ts";
import type { Assignment, Part, Question } from "./format.ts";

export const idOf = (thing: Question | Part, index: number): string => thing.id ?? `${index}`;

/** A lesson's scene follows from its sliders, and its last digits differ between browsers. */
export function problemIn(setup: Setup): unknown {
  const { lesson, variant, step, parameters, scene, actions, polar, oneDimensional } = setup;
  return { lesson, variant, step, numbers: parameters ?? scene, actions, polar, oneDimensional };
}

const problems = new WeakMap<Question, string>();

/** With the numbers that were dealt, it fixes the right answer to anything that can be asked. */
export function problemOf(question: Question): string {
  const print = problems.get(question) ?? printOf([problemIn(question.setup), question.digits]);
  problems.set(question, print);
  return print;
}

const OPTIONS = "?";
const optionPrints = new WeakMap<Part, string>();

/** What a part asks: a quantity's name, a short print of each option, or nothing if it is written. */
export function askedBy(part: Part): string {
  if (part.kind !== "choice") return part.kind === "number" ? part.asks : "";
  const asked =
    optionPrints.get(part) ??
    OPTIONS + part.options.map((option) => printOf(option.trim()).slice(-4)).join(" ");
  optionPrints.set(part, asked);
  return asked;
}

/** Options may have been moved or reworded since, but another quantity is another question. */
export function isAskedBy(asked: string, part: Part): boolean {
  return part.kind === "choice" ? asked.startsWith(OPTIONS) : asked === askedBy(part);
}

export const REMOVED = -1;

/** For each option as it was `asked`, its place among the part's options now, or `REMOVED`. */
export function placesNow(asked: string, part: Part): number[] {
  const [before = [], now = []] = [asked, askedBy(part)].map((text) => text.slice(1).split(" "));
  const lost = [...before.keys()].filter((at) => !now.includes(before[at] ?? ""));
  const gained = [...now.keys()].filter((at) => !before.includes(now[at] ?? ""));
  return before.map((print, at) => {
    if (now[at] === print) return at;
    if (!lost.includes(at)) return now.indexOf(print);
    // It was reworded, or translated.
    if (lost.length === gained.length) return gained[lost.indexOf(at)] ?? REMOVED;
    return gained.includes(at) ? at : REMOVED;
  });
}

/** Gives an id to each thing that has none, or that shares one, avoiding those that are `taken`. */
function numbered<Thing extends Question | Part>(
  things: readonly Thing[],
  taken: readonly (Question | Part)[],
): Thing[] {
  let last = Math.max(-1, ...[...things, ...taken].map(({ id }) => Number(id ?? -1) || 0));
  return things.map((thing) =>
    thing.id !== undefined && things.find(({ id }) => id === thing.id) === thing
      ? thing
      : { ...thing, id: `${++last}` },
  );
}

/** An id that any of the `editions` has used is never given to something else. */
export function withIds(assignment: Assignment, editions: readonly Assignment[] = []): Assignment {
  const earlier = editions.flatMap(({ questions }) => questions);
  const questions = numbered(assignment.questions, earlier).map((question) => {
    const taken = earlier.flatMap(({ id, parts }) => (id === question.id ? parts : []));
    const parts = numbered(question.parts, taken);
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
