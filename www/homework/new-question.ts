// First guesses, for a teacher to change.
import { amended, type Doc } from "../document/document.ts";
import { isRestitution } from "../document/fields.ts";
import { openSetup } from "../document/open.ts";
import { brokenLimit } from "../lessons/lesson.ts";
import { roundDown } from "../maths/vector.ts";
import type { Setup } from "../setup/index.ts";
import type { Part, Question, Range } from "./format.ts";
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
  const asking = Template.of(question);
  const needed = Sensitivity.of(asking.versionWith(asking.own)).missingFor(asks);
  const given = asking.inputs.filter(
    ({ name, field }) => needed.includes(name) || field.unit === "kg" || field.unit === "m/s",
  );
  return { ...question, quantities: given.map(({ name }) => ({ name, role: "given" })) };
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
