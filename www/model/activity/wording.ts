// A question's quantities in words.

import type { Sense } from "../../base/text/directions.ts";
import { amongWords, type Language } from "../../base/text/languages.ts";
import { isExact } from "../../base/text/numbers.ts";
import { type Doc, isOnLine } from "../document/document.ts";
import { Course } from "../quantities/course.ts";
import { hasFinish } from "../quantities/finish.ts";
import { type Heading, headingOf } from "../quantities/headings.ts";
import { namesAtImpact, namesAtMoment, parseOutcome, stemOf } from "../quantities/names.ts";
import { answersTo, wordedOutcomes } from "../quantities/worded.ts";
import { Wording } from "../quantities/wording.ts";
import { hasUnit } from "../worded/givens.ts";
import { System } from "../worded/system.ts";
import { ProblemWords } from "../worded/words.ts";
import { constantsOf } from "./constants.ts";
import { isChoice, isLive, isNumber } from "./format.ts";
import { lettersOf } from "./marking/letters.ts";
import { mentionedIn, PLACEHOLDER, statedIn } from "./roles.ts";
import {
  isCrowd,
  type Printed,
  printedValue,
  questionInputs,
  type Template,
  type Version,
} from "./version.ts";

const MOST_IMPACTS_OFFERED = 5;
/** The run has a constant unrounded, so it gets digits to spare. */
const CONSTANT_DIGITS = 5;

export function unitOf(template: Template, name: string): string {
  if (template.quantity(name)?.ratioAt) return "";
  const { doc } = template;
  return (
    template.input(name)?.field.unit ?? headingOf(name, doc, new Wording(doc, "en"))?.unit ?? ""
  );
}

/** What a direction in words means in the answer to this, if anything. */
export function senseOf(name: string, { worded }: Partial<Doc> = {}): Sense | undefined {
  if (worded) return System.of(worded).quantities.get(stemOf(name))?.sense;
  const { kind, part = kind } = parseOutcome(name) ?? {};
  if (part === "x" || part === "y") return part;
  if (part === "angle" || /^angle\d$/.test(name)) return "heading";
  if (part === "speed" || part === "impulse") return "size";
  return /^u\d([xy])$/.exec(name)?.[1] as Sense | undefined;
}

export const withUnit = (text: string, unit = ""): string =>
  unit && unit !== "°" ? `${text}\u00a0${unit}` : text + unit;

/** The names of all that the teacher's own run has to give or to ask for. */
export function outcomesOn(doc: Doc): string[] {
  if (doc.worded) return wordedOutcomes(doc.worded);
  const course = new Course(doc, isCrowd(doc) ? 0 : Infinity);
  const ofImpacts = course.instants
    .slice(0, MOST_IMPACTS_OFFERED)
    .flatMap((encounters, at) => encounters.flatMap((each) => namesAtImpact(doc, each, at + 1)));
  const isOutcome = (name: string): boolean => !/^(mass|restitution)/.test(name);
  // A disc's velocity afterwards is what is most often asked for.
  const [first, rest] = [true, false].map((isFirst) =>
    ofImpacts.filter((name) => isOutcome(name) && /^v\d\w+@1$/.test(name) === isFirst),
  );
  const speeds = (first ?? []).filter((name) => !isOnLine(doc) && /speed|angle/.test(name));
  const atEnd = ["count@end", ...namesAtMoment(doc, "now").filter((name) => /^v\d/.test(name))];
  const names = new Set([
    ...speeds.slice(0, 2),
    ...(first ?? []),
    ...(rest ?? []),
    ...(course.instants[1] ? atEnd.map((name) => name.replace("@now", "@end")) : []),
    ...(hasFinish(doc) ? namesAtMoment(doc, "finish") : []),
  ]);
  // A disc that has stopped has no direction, whatever is left over from the run.
  const speedFor = (name: string): string =>
    name.replace(/^(?:deflection|turn)(\d+)/, "v$1angle").replace("angle", "speed");
  const isPointless = (name: string): boolean =>
    speedFor(name) !== name && !course.read(speedFor(name));
  return [...names].filter((name) => course.read(name) !== undefined && !isPointless(name));
}

/** A line under the text of a question. */
export interface Listed {
  name: string;
  title: string;
  equation: string;
}

/** What has no symbol but its title is given by its value alone. */
const equationOf = (title: string, symbol: string, value: string): string =>
  symbol && symbol !== title ? `${symbol} = ${value}`.replace(/= ([<>≤≥])/, "$1") : value;

/** How one question is put to one reader. */
export class QuestionWords {
  readonly words: Wording;
  readonly template: Template;

  constructor(
    template: Template,
    language: Language,
    restitutionSymbol = template.doc.restitutionSymbol,
  ) {
    this.template = template;
    this.words = new Wording({ ...template.doc, restitutionSymbol }, language);
  }

  heading(name: string): Heading | undefined {
    const { doc, outcomes } = this.template;
    const isNumbered = outcomes.some((other) => (parseOutcome(other)?.impact ?? 0) > 1);
    const input = questionInputs(doc, this.words).find((each) => each.name === name);
    return input
      ? { ...input, unit: "", isGiven: true }
      : headingOf(name, doc, this.words, isNumbered);
  }

  symbol(name: string): string {
    return this.heading(name)?.symbol ?? name;
  }

  /** Such as "Disc 1: speed after impact 2". */
  title(name: string): string {
    return this.heading(name)?.title ?? name;
  }

  /** An answer in letters has its unit in them. */
  unit(name: string): string {
    return lettersOf(this.template, name).some(hasUnit) ? "" : unitOf(this.template, name);
  }

  /** A quantity of a version, with its unit. A worded problem's is as it was typed, or is exact. */
  value(name: string, version: Printed, digits?: number): string {
    const { template, values } = version;
    const [{ worded }, { typed } = {}] = [template.doc, template.input(name)];
    if (typed && values[name] === template.preset[name]) return typed;
    if (!worded || typed || (!digits && !lettersOf(template, name)[0]))
      return this.amount(name, digits ? (values[name] ?? 0) : printedValue(version, name), digits);
    const own = template.docWith(values).worded ?? worded;
    const words = new ProblemWords(System.of(own), this.words);
    const texts = answersTo(own, stemOf(name)).map(({ value }) =>
      withUnit(words.text(value), this.unit(name)),
    );
    return [...new Set(texts)].join(` ${this.words.translate("problem.or")} `);
  }

  /** With its unit. */
  amount(name: string, value: number, digits?: number): string {
    const { numbers } = this.words;
    const text = digits ? numbers.brief(value, digits) : numbers.full(value);
    return withUnit(text, unitOf(this.template, name));
  }

  /** A teacher's text with a version's numbers in it. A hidden quantity stays a symbol, until it `isRevealed`. */
  filled(text: string, version: Printed, isRevealed = false): string {
    const { given, hidden } = this.template;
    return text.replaceAll("ε", this.words.epsilon).replace(PLACEHOLDER, (gap, name: string) => {
      const { language } = this.words;
      if (given.includes(name)) return amongWords(this.value(name, version), language);
      if (isRevealed && version.values[name] !== undefined)
        return amongWords(this.value(name, version, 4), language);
      return hidden.includes(name) ? this.symbol(name) : gap;
    });
  }

  /** The numbers that the answers need and that no input stands for. */
  constants(version: Version): Listed[] {
    return constantsOf(version, this.words).map(({ name, title, symbol, field, value }) => {
      const rounded = isExact(value) ? value : Number(value.toPrecision(CONSTANT_DIGITS));
      const text = this.words.numbers.full(rounded);
      return { name, title, equation: equationOf(title, symbol, withUnit(text, field.unit)) };
    });
  }

  /**
   * The givens and constants that no text has, each as a title and an equation. On screen, a live step
   * has the rest in its figure. On paper it must list them.
   */
  otherGivens(version: Printed | Version, isOnPaper = false): [string, string][] {
    const { question, inputs, hidden, sliders } = this.template;
    const isInFigure = isLive(question);
    const isChosen = (name: string): boolean => sliders.has(name) && !question.parts.some(isNumber);
    // What is to be measured must not be listed.
    const mayTell = (name: string): boolean =>
      question.instruments?.[0] || question.given
        ? this.unit(name) === "kg"
        : !question.shows?.includes("data");
    const untold = inputs
      .map(({ name }) => name)
      .filter(
        (name) =>
          isInFigure && isOnPaper && !hidden.includes(name) && !isChosen(name) && mayTell(name),
      );
    const isSet = (name: string): boolean => isChosen(name) && !question.parts.some(isChoice);
    const given = [...new Set([...this.template.given, ...untold])].filter((name) => !isSet(name));
    const told = [...mentionedIn(question), ...statedIn(question)];
    const givens = given.map((name) => ({
      name,
      title: this.title(name),
      equation: equationOf(this.title(name), this.symbol(name), this.value(name, version)),
    }));
    const hasConstants = "course" in version && (isOnPaper || !isInFigure);
    const isNew = ({ title, equation }: Listed): boolean =>
      !givens.some((each) => each.title === title && each.equation === equation);
    return [...givens, ...(hasConstants ? this.constants(version).filter(isNew) : [])]
      .filter(({ name }) => !told.includes(name))
      .map(({ title, equation }) => [title, equation]);
  }

  /** A question with no text of its own must still say what happens. */
  text(version: Printed): string {
    const { text } = this.template.question;
    const { worded, scene } = this.template.doc;
    if (worded && !text.trim()) return new ProblemWords(System.of(worded), this.words).story;
    const { stick, bodies } = scene;
    const isSticky = stick || bodies.some((body) => body.stick);
    return !text.trim() && isSticky
      ? `${this.words.translate("edit.stick")}.`
      : this.filled(text, version);
  }
}
