// The slope of a graph of the student's own trials. The response keeps the fit beside the answer, so
// that later trials change no mark.

import * as v from "valibot";
import { unlessThrown } from "../../../base/maths/failure.ts";
import { estimatesOf, fitPowers } from "../../../base/maths/fit.ts";
import { NumberStyle } from "../../../base/text/numbers.ts";
import { readNumber, withoutUncertainty } from "../../../base/text/read-number.ts";
import { isRefusal, Refusal } from "../../../base/text/refusal.ts";
import { numberIn, textUpTo, wholeIn } from "../../../base/text/schema.ts";
import { asUnit } from "../../../base/text/units.ts";
import { pointsOf, type TrialColumn } from "../../quantities/trial-table.ts";
import { LIMITS, type Part, RANGES, type Response } from "../format.ts";
import { columnsIn, givenTrials } from "../instruments.ts";
import type { Version } from "../version.ts";
import { QuestionWords } from "../wording.ts";
import type { PartKind } from "./kind.ts";

export type Slope = Part & { x: string; y: string; tolerance: number; count: number };

const COUNTS = { min: 2, max: LIMITS.trials, whole: true };
const SAVED_DIGITS = 6;
/** However the rows scatter, their uncertainty allows no more than this share of the slope. */
const WIDEST = 0.1;
const name = textUpTo(LIMITS.name / 2 - 1);

export const isSlope = (part: Part): part is Slope => part.kind === "slope";

const axesIn = ({ x, y }: Slope, columns: readonly TrialColumn[]) =>
  [x, y].map((name) => columns.find((column) => column.name === name));

/** Such as m/s, or nothing where the two units cancel. */
export function unitOfSlope(x = "", y = ""): string {
  const below = /[/·]/.test(x) ? `(${x})` : x;
  return x === y ? "" : x ? `${/\//.test(y) ? `(${y})` : y || 1}/${below}` : y;
}

export function slopeUnit(part: Slope, say: QuestionWords): string {
  const [x, y] = axesIn(part, columnsIn([], say));
  return unitOfSlope(x?.unit, y?.unit);
}

/** The answer, the fitted slope's uncertainty, and the slopes that are right. */
const numbersIn = (response: Response): number[] => `${response}`.split(" ").map(Number);

export const SLOPE: PartKind<Slope> = {
  fields: {
    x: name,
    y: name,
    tolerance: v.optional(numberIn(RANGES.tolerance), 5),
    count: v.optional(wholeIn(COUNTS), 3),
  },
  fresh(_, template) {
    const [x, ...rest] = columnsIn([], new QuestionWords(template, "en")).map(({ name }) => name);
    const y = rest.at(-1);
    if (!x || !y) throw new Refusal("part.slope.fault");
    return { x, y, tolerance: 5, count: 3 };
  },
  numbers: [
    { key: "tolerance", label: "desk.tolerance", limits: RANGES.tolerance, unit: "%" },
    { key: "count", label: "part.trials", limits: COUNTS },
  ],
  box: "number",
  asked: ({ x, y }) => `${y}/${x}`,
  read(part, typed, { template, style, trials }) {
    if (!typed.trim()) return undefined;
    const say = new QuestionWords(template, "en");
    const answer = readNumber(withoutUncertainty(typed), style, asUnit(slopeUnit(part, say), true));
    const [x, y] = axesIn(part, columnsIn(trials, say));
    const { xs = [], ys = [] } = x && y ? pointsOf(x, y) : {};
    const [line, ray] = [fitPowers(xs, ys, [0, 1]), fitPowers(xs, ys, [1])];
    const [intercept, slope] = line && xs.length >= part.count ? estimatesOf(line) : [];
    if (!intercept || !slope) throw new Refusal("part.slope.tooFew", { count: part.count });
    const { setup, shows } = template.question;
    const { fit } = setup.trialTable ?? {};
    // A line through the origin is as good, where the data allow it or the step can show it.
    const mayPass =
      Math.abs(intercept.value) < 2 * intercept.uncertainty ||
      fit === "origin" ||
      (fit !== "none" && shows?.includes("trials"));
    const fitted = [slope, ...(mayPass && ray ? estimatesOf(ray) : [])];
    // A slope is shown rounded, which may take it outside the tolerance.
    const { words } = say;
    const isCopied = fitted.some(
      (each) => readNumber(withoutUncertainty(words.estimate(each)), words.numbers) === answer,
    );
    const slopes = [...fitted.map(({ value }) => value), ...(isCopied ? [answer] : [])];
    return [answer, slope.uncertainty || 0, ...slopes]
      .map((number) => Number(number.toPrecision(SAVED_DIGITS)))
      .join(" ");
  },
  isRight({ tolerance }, response) {
    const [answer = NaN, uncertainty = 0, ...slopes] = numbersIn(response);
    return slopes.some(
      (slope) =>
        Math.abs(answer - slope) <=
        Math.max(
          Math.min(uncertainty, WIDEST * Math.abs(slope)),
          (Math.abs(slope) * tolerance) / 100,
        ),
    );
  },
  fault(part, { template }) {
    const { shows, experiment, given } = template.question;
    const hasTable = (shows?.includes("trials") && experiment === true) || given?.of === "trials";
    const hasAxes = axesIn(part, columnsIn([], new QuestionWords(template, "en"))).every(Boolean);
    return hasTable && hasAxes && part.x !== part.y ? undefined : "part.slope.fault";
  },
  prompt(part, say) {
    const [x = "", y = ""] = axesIn(part, columnsIn([], say)).map((column) => column?.symbol);
    return say.words.translate("part.slope.prompt", { x, y });
  },
  said: (part, response, say) =>
    `${say.words.numbers.full(numbersIn(response)[0] ?? 0)} ${slopeUnit(part, say)}`.trim(),
  ownKey: (part, response, say) =>
    `${say.words.numbers.brief(numbersIn(response)[2] ?? 0, 4)} ${slopeUnit(part, say)}`.trim(),
  blanks: (part, say) => [[`${say.words.translate("trials.slope")} =`, slopeUnit(part, say)]],
};

/** The response's answer with the fit to the trials that are given, whatever fit it came with. */
export function onGivenTrials(
  part: Slope,
  version: Version,
  seed: string,
  response: Response = 0,
): Response | undefined {
  const situation = {
    ...version,
    style: new NumberStyle("en"),
    trials: givenTrials(version, seed),
  };
  const [answer] = numbersIn(response);
  return unlessThrown(() => SLOPE.read(part, `${answer}`, situation), isRefusal);
}
