// Tries many versions of a question, and says what the teacher should know before handing it out.
import { indices } from "../maths/lists.ts";
import type { Language } from "../setup/index.ts";
import { explain } from "../shown/explain.ts";
import { choicesIn, draw } from "./deal.ts";
import { askedOf, mentionedIn, type Question } from "./format.ts";
import { Sensitivity } from "./sensitivity.ts";
import { isCrowd, printedValue, Template, type Version } from "./version.ts";
import { QuestionWords } from "./wording.ts";

const DRAWS = 200;
const DRAWS_OF_A_CROWD = 3;
/** So many of the fit ones are looked at closely. */
const EXAMINED = 12;
/** With a smaller share of fit draws, some students would get the teacher's own numbers. */
const LEAST_FIT = 0.1;

export interface Remark {
  /** A fault keeps the assignment from being handed out. */
  level: "fault" | "warning" | "note";
  text: string;
}

/** The most that rounding to so many digits can have changed a value by. */
function roundingOf(value: number, digits: number): number {
  return value === 0 ? 0 : 0.5 * 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - digits);
}

function aboutAnswers(version: Version, say: QuestionWords): Remark[] {
  const { question } = version.template;
  const { translate } = say.words;
  const sensitivity = Sensitivity.of(version);
  const symbols = (names: string[]): string => names.map((name) => say.symbol(name)).join(", ");
  return question.parts.flatMap((part): Remark[] => {
    if (part.kind !== "number") return [];
    const name = say.symbol(part.asks);
    const missing = sensitivity.missingFor(part.asks);
    const others = missing.filter((other) => other !== part.asks);
    if (missing.length > 0 && question.experiment)
      return [{ level: "note", text: translate("review.byExperiment", { name }) }];
    if (missing.length > 0) {
      const key = others.length > 0 ? "review.notGiven" : "review.notFixed";
      return [{ level: "warning", text: translate(key, { name, others: symbols(others) }) }];
    }
    const doubts = sensitivity
      .routesTo(part.asks)
      .map((route) =>
        Object.entries(route).reduce(
          (sum, [given, share]) =>
            sum + Math.abs(share) * roundingOf(printedValue(version, given), question.digits),
          0,
        ),
      );
    const allowed = (part.tolerance / 100) * Math.abs(version.values[part.asks] ?? 0);
    const isTooRough = allowed > 0 && doubts.some((doubt) => doubt > allowed);
    return isTooRough ? [{ level: "warning", text: translate("review.rounded", { name }) }] : [];
  });
}

function aboutForm({ question, given, hidden }: Template, say: QuestionWords): Remark[] {
  const { translate } = say.words;
  const known = [...given, ...hidden];
  const isUnfinished = question.parts.some(
    (part) =>
      (part.kind !== "number" && !part.text.trim()) ||
      (part.kind === "choice" && part.options.some((option) => !option.trim())),
  );
  const unknown = mentionedIn(question).filter((name) => !known.includes(name));
  return [
    ...(question.parts.length === 0 || isUnfinished
      ? [{ level: "fault", text: translate("review.unfinished") } as const]
      : []),
    ...unknown.map(
      (name): Remark => ({ level: "warning", text: translate("review.unknown", { name }) }),
    ),
  ];
}

/** Yields after each version, so that a caller can spread the work out. */
export function* review(question: Question, language: Language): Generator<void, Remark[]> {
  const template = Template.of(question);
  const say = new QuestionWords(template, language);
  const { translate, numbers } = say.words;
  try {
    template.fitVersionWith(template.own);
  } catch (error) {
    return [{ level: "fault", text: explain(error, say.words) }];
  }
  const remarks = aboutForm(template, say);
  const ranges = question.quantities.flatMap(({ range }) => (range ? [choicesIn(range)] : []));
  const count = ranges.reduce((product, choices) => product * choices, 1);
  const tried = count === 1 ? 1 : isCrowd(template.doc) ? DRAWS_OF_A_CROWD : DRAWS;
  let [fit, cause] = [0, ""];
  for (const seed of indices(tried)) {
    try {
      const version = template.fitVersionWith(draw(template, `${seed}`));
      if (fit++ < EXAMINED && askedOf(question)[0]) remarks.push(...aboutAnswers(version, say));
    } catch (error) {
      cause ||= explain(error, say.words);
    }
    yield;
  }
  const gaps = { count: numbers.brief(count), tried: `${tried}`, unfit: `${tried - fit}`, cause };
  if (fit < tried) {
    const level = fit < LEAST_FIT * tried ? "fault" : "note";
    remarks.push({ level, text: translate("review.unfit", gaps) });
  }
  remarks.push({
    level: "note",
    text: translate(count > 1 ? "review.varies" : "review.same", gaps),
  });
  return [...new Map(remarks.map((remark) => [remark.text, remark])).values()];
}
