// The student sets the sliders so that outcomes meet their goals, and the engine judges the run.

import type * as v from "valibot";
import { memo } from "../../../base/maths/memo.ts";
import { clamp } from "../../../base/maths/rounding.ts";
import { printOf } from "../../../base/maths/text.ts";
import { shortestTurn } from "../../../base/maths/vector.ts";
import { finite, listOf, numberIn, shaped, textUpTo } from "../../../base/text/schema.ts";
import type { Vector } from "../../../engine/types.ts";
import type { Doc } from "../../document/document.ts";
import type { Mark } from "../../models/model.ts";
import { ring } from "../../models/scenes.ts";
import { parseOutcome } from "../../quantities/names.ts";
import { LIMITS, type Part, RANGES, type Response, type Values } from "../format.ts";
import type { Template, Version } from "../version.ts";
import { type QuestionWords, unitOf } from "../wording.ts";
import type { PartKind } from "./kind.ts";

export const MOST_GOALS = 3;
/** Settings of the sliders that are tried in the search for a solution. */
const MOST_SAMPLES = 400;
/** The best setting so far is refined after so many samples. */
const SAMPLES_A_ROUND = 25;
/** One for each slider: multiples of these spread evenly over all their settings. */
const STRIDES = [2, 3, 5, 7, 11, 13].map(Math.sqrt);

const GOAL = shaped({
  outcome: textUpTo(LIMITS.name),
  value: finite,
  within: numberIn(RANGES.within),
});

export type Goal = v.InferOutput<typeof GOAL>;

export type Challenge = Part & { goals: readonly Goal[] };

/** A response holds the dealt numbers too, since each try has its own: `a=0.8 u1=2.83`. */
function written({ question }: Template, values: Values): string {
  const inputs = [...question.quantities.filter(({ range }) => range), ...(question.sliders ?? [])];
  return [...new Set(inputs.map(({ name }) => `${name}=${values[name]}`))].join(" ");
}

function valuesIn(response: Response, { values }: Version): Values {
  const pairs = `${response}`.split(" ").map((pair) => pair.split("="));
  return { ...values, ...Object.fromEntries(pairs.map(([name, value]) => [name, Number(value)])) };
}

/** For each goal. Nothing where the engine refuses the inputs, or the run has no such thing. */
function results({ goals }: Challenge, template: Template, values: Values): (number | undefined)[] {
  const names = goals.map(({ outcome }) => outcome);
  return template.read(values, names);
}

/** The worst miss, as a multiple of what its goal allows. */
function missOf(part: Challenge, template: Template, values: Values): number {
  const misses = results(part, template, values).map((result = Infinity, at) => {
    const { outcome, value, within } = part.goals[at] as Goal;
    const isAngle = unitOf(template, outcome) === "°";
    const miss = Math.abs(isAngle ? shortestTurn(result - value) : result - value);
    return miss / (within + 1e-9 * (Math.abs(value) || 1));
  });
  return Math.max(...misses.map((miss) => (Number.isNaN(miss) ? Infinity : miss)));
}

function search(part: Challenge, { template, values }: Version): Values | undefined {
  const sliders = [...template.sliders];
  const onSteps = (shares: readonly number[]): Values => {
    const own = sliders.map(([name, { min, max, step, logarithmic }], at) => {
      const share = clamp(shares[at] ?? 0, 0, 1);
      const value = logarithmic
        ? min * (max / min) ** share
        : min + step * Math.round((share * (max - min)) / step);
      return [name, Number(Math.min(value, max).toPrecision(logarithmic ? 3 : 12))];
    });
    return { ...values, ...Object.fromEntries(own) };
  };
  let best = { shares: sliders.map(() => 0.5), miss: Infinity };
  const improves = (shares: number[]): boolean => {
    const miss = missOf(part, template, onSteps(shares));
    if (miss < best.miss) best = { shares, miss };
    return best.shares === shares;
  };
  const refine = (): void => {
    for (let reach = 0.1; reach > 1e-4 && best.miss > 0.2; reach /= 2) {
      const moved = (axis: number, sign: number): number[] =>
        best.shares.map((share, at) => share + (at === axis ? sign * reach : 0));
      for (const axis of sliders.keys())
        for (const sign of [1, -1]) while (best.miss > 0.2 && improves(moved(axis, sign)));
    }
  };
  for (let sample = 1, refined = Infinity; sample <= MOST_SAMPLES && best.miss > 1; sample++) {
    improves(sliders.map((_, at) => (sample * (STRIDES[at] ?? 0)) % 1));
    if ((sample % SAMPLES_A_ROUND > 0 && best.miss > 1) || best.miss >= refined) continue;
    refine();
    refined = best.miss;
  }
  return best.miss <= 1 ? onSteps(best.shares) : undefined;
}

/** Settings that the sliders can take and that meet every goal, if the search finds any. */
const solutionsIn = memo((version: Version) => memo((part: Challenge) => search(part, version)));

const equations = (say: QuestionWords, names: readonly string[], values: Values): string =>
  names.map((name) => `${say.symbol(name)} = ${say.amount(name, values[name] ?? 0)}`).join("; ");

/** Where a disc is to end up: a ring if both its coordinates are given, and otherwise a band. */
function targets({ goals }: Challenge, { scene }: Doc): Mark[] {
  const [x, y] = ["x", "y"].map((axis) =>
    goals.find(({ outcome }) => new RegExp(`^position\\d+${axis}@`).test(outcome)),
  );
  if (x && y)
    return [{ line: ring([x.value, y.value], Math.min(x.within, y.within)), colour: "after" }];
  const far = 100 * (scene.bodies[0]?.radius ?? 1);
  const corner = (side: 1 | -1) =>
    [x, y].map((goal) => (goal ? goal.value + side * goal.within : side * far)) as Vector;
  const block = { min: corner(-1), max: corner(1) };
  return x || y ? [{ block, colour: "after", opacity: 0.3 }] : [];
}

export const CHALLENGE: PartKind<Challenge> = {
  fields: { goals: listOf(GOAL, MOST_GOALS) },
  fresh(names, template) {
    const outcome = names.find(parseOutcome);
    return outcome ? { goals: [goalOn(template, outcome)] } : undefined;
  },
  box: "button",
  isChallenge: true,
  asked: ({ goals }) => `!${printOf(goals.map(({ outcome, value }) => [outcome, value]))}`,
  read: (_, __, { template, values }) => written(template, values),
  isRight: (part, response, version) =>
    missOf(part, version.template, valuesIn(response, version)) <= 1,
  fault(part, version) {
    if (version.template.sliders.size === 0 || !part.goals[0]) return "review.noSlider";
    return solutionsIn(version)(part) ? undefined : "review.noSolution";
  },
  prompt({ goals }, say) {
    const aims = goals.map(({ outcome, value, within }) => {
      const reach = within ? ` ± ${say.amount(outcome, within)}` : "";
      return say.words.translate.labelled(
        say.title(outcome),
        `${say.amount(outcome, value)}${reach}`,
      );
    });
    return say.words.translate("challenge.goal", { goals: aims.join("; ") });
  },
  said(part, response, say, version) {
    const values = valuesIn(response, version);
    const reached = results(part, version.template, values).map((result, at) => {
      const { outcome = "" } = part.goals[at] ?? {};
      return say.words.translate.labelled(
        say.title(outcome),
        result === undefined ? "–" : say.amount(outcome, result, 3),
      );
    });
    return `${equations(say, [...version.template.sliders.keys()], values)}. ${reached.join("; ")}`;
  },
  key(part, say, version) {
    const solution = solutionsIn(version)(part);
    return solution ? equations(say, [...version.template.sliders.keys()], solution) : "";
  },
  blanks: (_, say) =>
    [...say.template.sliders.keys()].map((name) => [`${say.symbol(name)} =`, say.unit(name)]),
  marks: targets,
};

/** What the teacher's own scene does, to two figures. */
export function goalOn(template: Template, outcome: string): Goal {
  const [now = 0] = template.read(template.preset, [outcome]);
  const value = Number(now.toPrecision(2));
  const isCount = /^(pocket|count|collisions)/.test(outcome);
  const within = isCount ? 0 : Number((0.05 * Math.abs(value) || 0.05).toPrecision(1));
  return { outcome, value, within };
}
