// A question's quantities in words.

import { indices } from "../../base/maths/lists.ts";
import type { Sense } from "../../base/text/directions.ts";
import type { MessageKey } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import { isExact } from "../../base/text/numbers.ts";
import type { Doc } from "../document/document.ts";
import { canTurn } from "../document/surfaces.ts";
import { headingOf } from "../shown/quantities.ts";
import { Wording } from "../shown/wording.ts";
import { constantsOf } from "./constants.ts";
import { mentionedIn, type Part, PLACEHOLDER, statedIn } from "./format.ts";
import { Course, parseOutcome } from "./outcomes.ts";
import { isCrowd, printedValue, questionInputs, type Template, type Version } from "./version.ts";

const MOST_IMPACTS_OFFERED = 5;
const MOST_DISCS_OFFERED = 4;
/** The run has a constant unrounded, so it gets digits to spare. */
const CONSTANT_DIGITS = 5;

/** Those that shown/quantities.ts does not have: a letter and a unit. */
const OWN_KINDS: Readonly<Record<string, readonly [string, string]>> = {
  lost: ["Q", "J"],
  approach: ["d", "m"],
  travel: ["s", "m"],
  "travel-time": ["T", "s"],
  rise: ["h", "m"],
  count: ["N", ""],
};

function heading(name: string, words: Wording): { symbol: string; unit: string } {
  const { kind = "", body, part, impact = 1 } = parseOutcome(name) ?? {};
  const [letter, unit] = Object.hasOwn(OWN_KINDS, kind) ? (OWN_KINDS[kind] ?? []) : [];
  const owner = body ?? (/^[pK]-/.test(kind) ? "all" : undefined);
  const found = letter
    ? { symbol: body === undefined ? letter : words.symbol(letter, body), unit: unit ?? "" }
    : headingOf([kind, owner, part].filter((each) => each !== undefined).join("."), words);
  const later = impact > 1 && impact < Infinity ? ` [${impact}]` : "";
  return { symbol: (found?.symbol ?? name) + later, unit: found?.unit ?? "" };
}

export function unitOf(template: Template, name: string): string {
  const input = template.input(name);
  return input ? (input.field.unit ?? "") : heading(name, new Wording(template.doc, "en")).unit;
}

/** What a direction in words means in the answer to this, if anything. */
export function senseOf(name: string): Sense | undefined {
  const { kind, part = kind } = parseOutcome(name) ?? {};
  if (part === "x" || part === "y") return part;
  if (part === "angle" || /^angle\d$/.test(name)) return "heading";
  if (part === "speed" || part === "impulse") return "size";
  return /^u\d([xy])$/.exec(name)?.[1] as Sense | undefined;
}

const withUnit = (text: string, unit = ""): string =>
  unit && unit !== "°" ? `${text}\u00a0${unit}` : text + unit;

/** The names of all that the teacher's own run has to give or to ask for. */
export function outcomesOn(doc: Doc): string[] {
  if (isCrowd(doc)) return [];
  const { isOnLine } = new Wording(doc, "en");
  const course = new Course(doc, Infinity);
  const axes = isOnLine ? ["x"] : ["x", "y"];
  const forms = isOnLine ? ["x", "speed"] : ["speed", "angle", ...axes];
  const inParts = (kind: string, id: number, parts: string[]): string[] =>
    parts.map((part) => `${kind}${id + 1}${part}`);
  const ofDisc = (id: number): string[] => [
    ...inParts("v", id, forms),
    ...(isOnLine ? [] : [`deflection${id + 1}`]),
    ...(canTurn(doc) ? [`spin${id + 1}`] : []),
    ...inParts("u", id, forms),
    ...["p-after", "p-change"].flatMap((kind) => inParts(kind, id, axes)),
    ...["K-after", "approach", "travel", "travel-time", "rise"].map((kind) => `${kind}${id + 1}`),
  ];
  const ofImpacts = course.instants.slice(0, MOST_IMPACTS_OFFERED).flatMap((encounters, index) =>
    [
      ...encounters
        .flatMap(({ movers }) => movers)
        .slice(0, MOST_DISCS_OFFERED)
        .flatMap(({ id }) => ofDisc(id)),
      ...["impulse", "lost", "K-before", "K-after", "time"],
    ].map((name) => `${name}@${index + 1}`),
  );
  const discs = indices(Math.min(doc.scene.bodies.length, MOST_DISCS_OFFERED));
  const atEnd = ["count", ...discs.flatMap((id) => inParts("v", id, forms))];
  const names = [...ofImpacts, ...(course.instants[1] ? atEnd.map((name) => `${name}@end`) : [])];
  // A disc that has stopped has no direction, whatever is left over from the run.
  const speedFor = (name: string): string =>
    name.replace(/^deflection(\d+)/, "v$1angle").replace("angle", "speed");
  const isPointless = (name: string): boolean =>
    speedFor(name) !== name && !course.read(speedFor(name));
  return names.filter((name) => course.read(name) !== undefined && !isPointless(name));
}

/** A line under the text of a question. */
export interface Listed {
  name: string;
  title: string;
  equation: string;
}

/** How one question is put to one reader. */
export class QuestionWords {
  readonly words: Wording;
  readonly #template: Template;

  constructor(template: Template, language: Language) {
    this.#template = template;
    this.words = new Wording(template.doc, language);
  }

  #input(name: string) {
    return questionInputs(this.#template.doc, this.words).find((input) => input.name === name);
  }

  symbol(name: string): string {
    return this.#input(name)?.symbol ?? heading(name, this.words).symbol;
  }

  /** Such as "Disc 1: speed after impact 2". */
  title(name: string): string {
    const outcome = parseOutcome(name);
    if (!outcome) return this.#input(name)?.title ?? name;
    const { kind, body, part, impact } = outcome;
    const { translate, isOnLine } = this.words;
    const isLater = (other: string): boolean => (parseOutcome(other)?.impact ?? 0) > 1;
    const isNumbered = [name, ...this.#template.outcomes].some(isLater);
    const gaps = {
      impact:
        impact === Infinity
          ? translate("outcome.lastImpact")
          : translate(isNumbered ? "outcome.impactNumber" : "outcome.impact", {
              number: `${impact}`,
            }),
      what: translate(`outcome.${part === "speed" || part === "angle" ? part : "velocity"}`),
    };
    const text = translate(`outcome.${kind}` as MessageKey, gaps);
    const axis = (part === "x" || part === "y") && !isOnLine ? ` (${part})` : "";
    const whole = `${body === undefined ? "" : `${this.words.bodyTitle(body)}: `}${text}${axis}`;
    return whole.charAt(0).toUpperCase() + whole.slice(1);
  }

  /** With its unit. */
  amount(name: string, value: number, digits?: number): string {
    const { numbers } = this.words;
    const text = digits ? numbers.brief(value, digits) : numbers.full(value);
    return withUnit(text, unitOf(this.#template, name));
  }

  /** A teacher's text with a version's numbers in it. A hidden quantity stays a symbol. */
  filled(text: string, version: Version): string {
    const { given, hidden } = this.#template;
    return text.replace(PLACEHOLDER, (gap, name: string) => {
      if (given.includes(name)) return this.amount(name, printedValue(version, name));
      return hidden.includes(name) ? this.symbol(name) : gap;
    });
  }

  /** The numbers that the answers need and that no input stands for. */
  constants(version: Version): Listed[] {
    return constantsOf(version, this.words).map(({ name, title, symbol, field, value }) => {
      const text = this.words.numbers.full(
        isExact(value) ? value : Number(value.toPrecision(CONSTANT_DIGITS)),
      );
      return { name, title, equation: `${symbol} = ${withUnit(text, field.unit)}` };
    });
  }

  /** The givens and constants that no text has, each as a title and an equation. */
  otherGivens(version: Version): [string, string][] {
    const { given, question } = this.#template;
    const told = [...mentionedIn(question), ...statedIn(question)];
    const givens = given.map((name) => ({
      name,
      title: this.title(name),
      equation: `${this.symbol(name)} = ${this.filled(`{${name}}`, version)}`,
    }));
    return [...givens, ...this.constants(version)]
      .filter(({ name }) => !told.includes(name))
      .map(({ title, equation }) => [title, equation]);
  }

  /** A question with no text of its own must still say that discs stick. */
  text(version: Version): string {
    const { text } = this.#template.question;
    const { stick, bodies } = version.doc.scene;
    const isSticky = stick || bodies.some((body) => body.stick);
    return !text.trim() && isSticky
      ? `${this.words.translate("edit.stick")}.`
      : this.filled(text, version);
  }

  /** A numerical part with no text of its own says what it asks for. */
  prompt(part: Part, version: Version): string {
    const isPlain = part.kind === "number" && !part.text.trim();
    return isPlain ? this.title(part.asks) : this.filled(part.text, version);
  }

  /** What a student gave. */
  response(part: Part, version: Version, response: number | string): string {
    if (typeof response === "string") return response;
    if (part.kind === "number") return this.amount(part.asks, response);
    return this.filled((part.kind === "choice" && part.options[response]) || "", version);
  }

  /** The right answer, for the solution and for the key. */
  answer(part: Part, version: Version): string {
    if (part.kind === "number") return this.amount(part.asks, version.values[part.asks] ?? 0, 4);
    return part.kind === "choice" ? this.filled(part.options[part.right] ?? "", version) : "";
  }
}
