// A question bank: many dealt versions of each question, in a form that no one site has.

import { canonical } from "../../../base/maths/text.ts";
import { type Translate, translator } from "../../../base/text/index.ts";
import { amongWords, type Language } from "../../../base/text/languages.ts";
import { Attempt } from "../../activity/attempt.ts";
import { choicesIn } from "../../activity/deal.ts";
import { isChoice, type NumberPart, type Question, rangesIn } from "../../activity/format.ts";
import { keyOf, promptOf } from "../../activity/parts/index.ts";
import { QuestionWords } from "../../activity/wording.ts";
import { figureInWords } from "../../lab/figure-words.ts";
import type { Lab } from "../../lab/lab.ts";
import { StepLab } from "../step-lab.ts";
import { type Band, bandsOf } from "./bands.ts";
import {
  escaped,
  markup,
  paragraph,
  readingsTable,
  statementOf,
  workedSolution,
} from "./markup.ts";
import { type Carried, type Group, hasReadings, type Plan } from "./plan.ts";

export const VERSIONS = { min: 1, max: 200, whole: true } as const;
/** A draw may repeat an earlier one, so each version gets a few. */
const DRAWS_FOR_EACH = 5;

/** One part in one version. Its texts are HTML. */
export interface Asked extends Carried {
  prompt: string;
  /** Plain text. */
  unit: string;
  bands: Band[];
  options: string[];
  /** The right answer, with the teacher's reason. */
  key: string;
}

/** One version of one question of the site. */
export interface Item {
  name: string;
  /** As SVG. */
  figure: string;
  /** The text, the givens and the figure, whose file the site names. */
  statement(figureAddress: string): string;
  parts: readonly [Asked, ...Asked[]];
  /** Empty if the teacher shows none. */
  solution: string;
}

/** The site picks one item of each pool. */
export interface Pool {
  name: string;
  group: Group;
  question: Question;
  items: Item[];
}

export interface Bank {
  title: string;
  /** Tells it from the bank of another assignment. */
  id: string;
  language: Language;
  translate: Translate;
  pools: Pool[];
}

export interface Order {
  title: string;
  language: Language;
  /** Of each question, at most. */
  versions: number;
  /** A lab's figure as SVG. */
  draw(lab: Lab): string;
  onProgress?(share: number): void;
}

/** No two alike. Their seeds are none that a paper or a link has. */
function* attemptsAt(
  { assignment }: Plan,
  index: number,
  count: number,
): Generator<void, Attempt[]> {
  const ranges = rangesIn(assignment.questions[index] as Question);
  const possible = ranges.reduce((product, [, range]) => product * choicesIn(range), 1);
  const found = new Map<string, Attempt>();
  for (let at = 0; at < DRAWS_FOR_EACH * count && found.size < Math.min(count, possible); at++) {
    const attempt = new Attempt(assignment, `bank ${assignment.id} ${at}`);
    found.set(canonical(attempt.version(index).values), attempt);
    yield;
  }
  return [...found.values()];
}

function pictureOf(attempt: Attempt, index: number, { language, draw }: Order) {
  const { lab } = new StepLab(attempt, index, { language, isStill: true });
  try {
    return { figure: draw(lab), description: figureInWords(lab) };
  } finally {
    lab.free();
  }
}

function* ask(carried: Carried, attempt: Attempt, say: QuestionWords): Generator<void, Asked> {
  const { part, box, question, label } = carried;
  const version = attempt.version(question);
  const letter = say.template.question.parts[1] ? `<b>(${label.slice(-1)})</b> ` : "";
  // Among words that run from the right, a bare number would have its sign and its unit swapped.
  const apart = (text: string): string => text && amongWords(text, say.words.language);
  const key = keyOf(part, say, version);
  const sentences = [
    key &&
      say.words.translate.labelled(
        say.words.translate("marks.key"),
        `${apart(key.replace(/\.$/, ""))}.`,
      ),
    say.filled(part.reason ?? "", version, true),
  ];
  const told = sentences.join(" ").trim();
  return {
    ...carried,
    prompt: letter + markup(promptOf(part, say, version)),
    unit: box === "number" ? say.unit((part as NumberPart).asks) : "",
    bands: box === "number" ? yield* bandsOf(version, part as NumberPart) : [],
    options: isChoice(part)
      ? part.options.map((text) => markup(apart(say.filled(text, version))))
      : [],
    key: told && `<p>${letter}${markup(told)}</p>`,
  };
}

/** Adds one version of a step to each of its pools. */
function* addVersion(pools: Pool[], attempt: Attempt, index: number, order: Order) {
  const version = attempt.version(index);
  const { question } = version.template;
  const say = new QuestionWords(version.template, order.language);
  const { figure, description } = pictureOf(attempt, index, order);
  yield;
  const text = statementOf(version, say);
  const readings = hasReadings(question) ? readingsTable(version, say) : "";
  const statement = (address: string): string =>
    `${text}<p><img src="${address}" alt="${escaped(description)}" style="max-width:100%;height:auto"></p>${readings}`;
  const isShown = question.solution !== "never";
  const working = isShown ? workedSolution(version, say) : "";
  for (const { name, group, items } of pools) {
    const parts: Asked[] = [];
    for (const carried of group) parts.push(yield* ask(carried, attempt, say));
    const solution = isShown ? parts.map(({ key }) => key).join("") + working : "";
    const number = `${items.length + 1}`.padStart(3, "0");
    items.push({ name: `${name} · ${number}`, figure, statement, parts: parts as never, solution });
    yield;
  }
}

/** Yields several times for each version. */
export function* bankOf(plan: Plan, order: Order): Generator<void, Bank> {
  const { assignment, groups } = plan;
  const { title, language, versions, onProgress } = order;
  const translate = translator(language);
  const pools = groups.map((group): Pool => {
    const [{ question: index }] = group;
    const question = assignment.questions[index] as Question;
    const isWhole = group.length === question.parts.length;
    const number = isWhole ? `${index + 1}` : group.map(({ label }) => label).join(", ");
    const name = `${translate("homework.question", { number })} ${question.title ?? ""}`.trim();
    return { name, group, question, items: [] };
  });
  const steps = [...new Set(groups.map(([{ question }]) => question))];
  for (const [done, index] of steps.entries()) {
    const own = pools.filter(({ group }) => group[0].question === index);
    const attempts = yield* attemptsAt(plan, index, versions);
    for (const [at, attempt] of attempts.entries()) {
      onProgress?.((done + at / attempts.length) / steps.length);
      yield* addVersion(own, attempt, index, order);
    }
  }
  return { title, id: assignment.id ?? title, language, translate, pools };
}

/** Both sites read "3/2" or "250 cm/s" as another number, with no word. */
export const howToType = ({ parts }: Item, translate: Translate): string =>
  parts.some(({ box }) => box === "number") ? paragraph(translate("bank.typing")) : "";
