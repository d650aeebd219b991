// What a step tells, hides and asks for, by its roles and by the gaps in its texts.

import { isChoice, isNumber, type Question } from "./format.ts";

/** In `[p|momentum]`, the term has a colour: that of disc `1`, `2` or `3`; `u` before, `v` after, `p` momentum, or `n` the normal. */
export const TERM = /\[([123uvpn])\|(.+?)\]/;

export const PLACEHOLDER = /\{([\w@-]+)\}/g;

export function textsOf({ text, parts }: Question): string[] {
  return [text, ...parts.flatMap((part) => [part.text, ...(isChoice(part) ? part.options : [])])];
}

export function mentionedIn(question: Question): string[] {
  return [...textsOf(question).join(" ").matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

export function askedOf({ parts }: Question): string[] {
  return parts.flatMap((part) => (isNumber(part) ? [part.asks] : []));
}

/** What is asked for is hidden too. */
export function hiddenIn(question: Question): string[] {
  const hidden = question.quantities.filter(({ role }) => role === "hidden");
  return [...new Set([...hidden.map(({ name }) => name), ...askedOf(question)])];
}

/** Those that the teacher's words give, with no number put in for them. */
export function statedIn(question: Question): string[] {
  const others = [...mentionedIn(question), ...hiddenIn(question)];
  return question.quantities
    .filter(({ name, role }) => role === "stated" && !others.includes(name))
    .map(({ name }) => name);
}

/** What the text mentions or states is given too. */
export function givenIn(question: Question): string[] {
  const given = question.quantities.filter(({ role }) => role).map(({ name }) => name);
  const hidden = hiddenIn(question);
  return [...new Set([...given, ...mentionedIn(question)])].filter(
    (name) => !hidden.includes(name),
  );
}
