// First guesses, for a teacher to change.

import { amended } from "../../base/maths/lists.ts";
import { Refusal } from "../../base/text/refusal.ts";
import type { Doc } from "../document/document.ts";
import { isRestitution } from "../document/fields.ts";
import { hasLeftItsProblem, openSetup } from "../document/open.ts";
import { fieldsWith } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import type { Worded } from "../format/worded.ts";
import type { Input } from "../quantities/inputs.ts";
import { stemOf } from "../quantities/names.ts";
import { ENDS, SOLVED } from "../quantities/worded.ts";
import { solutionOnShow } from "../worded/solve.ts";
import {
  LIMITS,
  type Part,
  type Quantity,
  type Question,
  rangeAbout,
  type StepSlider,
  USUAL_DIGITS,
} from "./format.ts";
import { twiceToImpact } from "./instruments.ts";
import { Sensitivity } from "./marking/sensitivity.ts";
import { isChallenge, PART_KINDS } from "./parts/index.ts";
import { askedOf, hiddenIn } from "./roles.ts";
import { isCrowd, Template } from "./version.ts";
import { outcomesOn, type QuestionWords } from "./wording.ts";

/** Nothing if the step has no quantity left for it to ask about. */
export function newPart(
  kind: string,
  template: Template,
  names: readonly string[],
): Part | undefined {
  const own = PART_KINDS[kind]?.fresh(names, template);
  return own && { kind, text: "", marks: 1, ...own };
}

/** Only the problem goes into a question, and how its numbers are written. */
function problemOf(doc: Doc): Setup {
  const { lesson, variant, scene, polar, restitutionSymbol, gates, detectors } = doc;
  const problem = {
    ...fieldsWith(doc, "problem", "framing"),
    ...(hasLeftItsProblem(doc) && { worded: undefined }),
  };
  // A question states its masses, whatever they came from.
  const measured = doc.measured?.map((track) => amended(track, { assumedMass: undefined }));
  return amended<Setup>(
    { scene },
    { ...problem, measured, lesson, variant, polar, restitutionSymbol, gates, detectors },
  );
}

/** The inputs that the outcomes which are asked for depend on, and that students are not given. */
function lackingIn(question: Question): string[] {
  const template = Template.of(question);
  const version = isCrowd(template.doc) ? undefined : template.versionIfAny(template.preset);
  const asked = askedOf(question).filter((name) => !template.input(name));
  return version ? asked.flatMap((name) => Sensitivity.of(version).missingFor(name)) : [];
}

export function blankQuestion(setup: Setup): Question {
  const rules = { attempts: 3, solution: "finished", digits: USUAL_DIGITS } as const;
  return { text: "", setup, quantities: [], parts: [], experiment: false, ...rules };
}

/** It gives a worded problem's givens, and asks for what is marked there, or else for what was found. */
function askingProblem(template: Template, worded: Worded): Question {
  const { question, doc, inputs } = template;
  const outcomes = outcomesOn(doc);
  const ends = outcomes.filter((name) => ENDS.some((end) => end === stemOf(name)));
  const solution = solutionOnShow(worded);
  const own = solution?.inOrderFound(solution.asked(doc.polar)).map((name) => name + SOLVED) ?? [];
  const asked = [...ends.slice(0, 1), ...own]
    .filter((name) => outcomes.includes(name))
    .slice(0, LIMITS.parts);
  if (!asked[0]) throw new Refusal("problem.nothingToAsk");
  const parts = asked.map((name) => newPart("number", template, [name]) as Part);
  return { ...question, parts, quantities: inputs.map(({ name }) => ({ name, role: "given" })) };
}

/** It asks for the first disc's velocity after the first impact, and gives all that decides that. */
export function newQuestion(setup: Setup): Question {
  const blank = blankQuestion(problemOf(openSetup(setup).doc));
  const template = Template.of(blank);
  if (template.doc.worded) return askingProblem(template, template.doc.worded);
  const number = newPart("number", template, outcomesOn(template.docWith(template.own)));
  if (!number) return { ...blank, parts: [newPart("choice", template, []) as Part] };
  const question = { ...blank, parts: [number] };
  const needed = lackingIn(question);
  const given = template.inputs.filter(
    ({ name, field }) => needed.includes(name) || field.unit === "kg" || field.unit === "m/s",
  );
  const withGivens: Question = {
    ...question,
    quantities: given.map(({ name }) => ({ name, role: "given" })),
  };
  return setup.measured ? withGivenData(withGivens, { of: "positions", as: "graph" }) : withGivens;
}

/** Positions take the place of the numbers that can be read from them. */
export function withGivenData(question: Question, given: Question["given"]): Question {
  if (given?.of !== "positions" || question.given?.of === "positions")
    return amended(question, { given });
  const template = Template.of(question);
  const until = twiceToImpact(template, template.preset);
  const told = template.given.filter((name) => template.input(name)?.field.unit !== "kg");
  return { ...withQuantities(question, told, { role: undefined }), given: { until, ...given } };
}

/** Gives what an edit has made the answers need. What the teacher left out before stays out. */
export function withNewNeedsGiven(before: Question, question: Question): Question {
  const settled = [...lackingIn(before), ...hiddenIn(question)];
  const lacking = question.experiment
    ? []
    : lackingIn(question).filter(
        (name) => !question.given || Template.of(question).input(name)?.field.unit === "kg",
      );
  const needed = [...new Set(lacking)].filter((name) => !settled.includes(name));
  const { quantities } = withQuantities(question, needed, { role: "given" });
  return { ...question, quantities: quantities.slice(0, LIMITS.quantities) };
}

/** A model's own slider keeps its travel. Any other goes from about half its value to half as much again. */
export function newSlider(template: Template, name: string): StepSlider {
  const { slider, field } = template.input(name) as Input;
  if (slider) return { name };
  const { from, to, step } = isRestitution(field)
    ? { from: 0, to: 1, step: 0.1 }
    : rangeAbout(template.preset[name] ?? 0, field);
  return { name, range: { from, to, step: Number((step / 10).toPrecision(2)) } };
}

export function withQuantities(
  question: Question,
  names: readonly string[],
  changes: Partial<Quantity>,
): Question {
  const { quantities } = question;
  const added = names.filter((name) => !quantities.some((quantity) => quantity.name === name));
  const all = [...quantities, ...added.map((name): Quantity => ({ name }))].map((quantity) =>
    names.includes(quantity.name) ? amended(quantity, changes) : quantity,
  );
  return { ...question, quantities: all.filter((quantity) => Object.keys(quantity).length > 1) };
}

/** What served only a part that has gone goes too. A challenge gets a slider, and is tried unseen. */
export function withParts(question: Question, parts: readonly Part[]): Question {
  const template = Template.of(question);
  const asked = askedOf({ ...question, parts });
  const unasked = askedOf(question).filter((name) => !asked.includes(name));
  const underived = { solves: undefined, ratioAt: undefined };
  const next = withQuantities({ ...question, parts }, unasked, underived);
  if (!parts.some(isChallenge) || question.parts.some(isChallenge))
    return withNewNeedsGiven(question, next);
  const speed = template.inputs.find(
    ({ name, field }) => field.unit === "m/s" && template.preset[name],
  );
  const { name } = speed ?? template.inputs[0] ?? {};
  const sliders = question.sliders?.[0] || !name ? question.sliders : [newSlider(template, name)];
  return amended(next, { sliders, experiment: question.experiment === true });
}

/** Turns `m_2 = 3 kg` into `m_2 = {m2}`, so that the wording follows a number that is to vary. */
export function withGapsFor(question: Question, name: string, say: QuestionWords): Question {
  const start = `${say.symbol(name)} = `;
  const literal = start + say.amount(name, say.template.preset[name] ?? 0).replace("\u00a0", " ");
  const join = (before: string, after: string): string =>
    before + (/^[.,]?\d/.test(after) ? literal : `${start}{${name}}`) + after;
  const mend = (text: string): string => text.split(literal).reduce(join);
  const parts = question.parts.map((part) => ({ ...part, text: mend(part.text) }));
  return { ...question, text: mend(question.text), parts };
}
