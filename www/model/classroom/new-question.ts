// First guesses, for a teacher to change.

import { amended } from "../../base/maths/lists.ts";
import { roundDown } from "../../base/maths/vector.ts";
import type { Doc } from "../document/document.ts";
import { isRestitution } from "../document/fields.ts";
import { openSetup } from "../document/open.ts";
import type { Setup } from "../format/setup.ts";
import { brokenLimit } from "../models/lesson.ts";
import {
  askedOf,
  hiddenIn,
  LIMITS,
  type Part,
  type Quantity,
  type Question,
  type Range,
} from "./format.ts";
import { Sensitivity } from "./sensitivity.ts";
import { Template } from "./version.ts";
import { outcomesOn } from "./wording.ts";

export function newPart(kind: Part["kind"], asks = ""): Part {
  const common = { text: "", marks: 1 };
  if (kind === "number") return { kind, ...common, asks, tolerance: 2 };
  return kind === "choice" ? { kind, ...common, options: ["", ""], right: 0 } : { kind, ...common };
}

/** Only the problem goes into a question, and how its numbers are written. */
function problemOf(doc: Doc): Setup {
  const { lesson, variant, parameters, scene, actions, oneDimensional, polar, restitutionSymbol } =
    doc;
  const rest = { lesson, variant, parameters, actions, oneDimensional, polar, restitutionSymbol };
  return amended<Setup>({ scene }, rest);
}

/** The inputs that the outcomes which are asked for depend on, and that students are not given. */
function lackingIn(question: Question): string[] {
  const template = Template.of(question);
  const version = template.versionIfAny(template.own);
  const asked = askedOf(question).filter((name) => !template.input(name));
  return version ? asked.flatMap((name) => Sensitivity.of(version).missingFor(name)) : [];
}

/** It asks for the first disc's velocity after the first impact, and gives all that decides that. */
export function newQuestion(setup: Setup): Question {
  const blank: Question = {
    text: "",
    setup: problemOf(openSetup(setup).doc),
    quantities: [],
    parts: [],
    attempts: 3,
    experiment: false,
    solution: "finished",
    digits: 4,
  };
  const template = Template.of(blank);
  const [asks] = outcomesOn(template.docWith(template.own));
  if (!asks) return { ...blank, parts: [newPart("choice")] };
  const question = { ...blank, parts: [newPart("number", asks)] };
  const needed = lackingIn(question);
  const given = template.inputs.filter(
    ({ name, field }) => needed.includes(name) || field.unit === "kg" || field.unit === "m/s",
  );
  return { ...question, quantities: given.map(({ name }) => ({ name, role: "given" })) };
}

/** Gives what an edit has made the answers need. What the teacher left out before stays out. */
export function withNewNeedsGiven(before: Question, question: Question): Question {
  const { quantities, experiment } = question;
  const settled = [...lackingIn(before), ...hiddenIn(question)];
  const needed = [...new Set(experiment ? [] : lackingIn(question))].filter(
    (name) => !settled.includes(name),
  );
  const added = needed.filter((name) => !quantities.some((quantity) => quantity.name === name));
  const all = [...quantities, ...added.map((name) => ({ name }))].map(
    (quantity): Quantity =>
      needed.includes(quantity.name) ? { ...quantity, role: "given" } : quantity,
  );
  return { ...question, quantities: all.slice(0, LIMITS.quantities) };
}

/** From about half the value to one and a half times it, in round steps. */
export function newRange({ own, inputs }: Template, name: string): Range {
  const value = own[name] ?? 0;
  const field = inputs.find((input) => input.name === name)?.field;
  if (field && isRestitution(field)) return { from: 0.2, to: 0.9, step: 0.05 };
  const step = roundDown((Math.abs(value) || 1) / 10);
  const [from = 0, to = 0] = [0.5, 1.5].map((factor) => {
    const end = Number((Math.round((factor * (value || 1)) / step) * step).toPrecision(12));
    return brokenLimit(end, field?.limits) ? value : end;
  });
  return { from: Math.min(from, to), to: Math.max(from, to), step };
}
