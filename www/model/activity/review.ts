// Tries many versions of a question, and says what the teacher should know before handing it out.

import { amended, total } from "../../base/maths/lists.ts";
import { boundsOf, shifted, sizeOf } from "../../base/maths/rectangle.ts";
import { quantile } from "../../base/maths/statistics.ts";
import { along, length, perpendicular, subtract, unit, ZERO } from "../../base/maths/vector.ts";
import { isSegment } from "../../base/maths/walls.ts";
import type { MessageKey, MessageValues } from "../../base/text/index.ts";
import type { Language } from "../../base/text/languages.ts";
import type { AnyWall, BodyInput, Vector, VectorInput } from "../../engine/types.ts";
import { residualsOf } from "../data/lay-over.ts";
import type { Doc } from "../document/document.ts";
import { explain } from "../quantities/explain.ts";
import { headingOf } from "../quantities/headings.ts";
import { choicesIn, draw } from "./deal.ts";
import { hasBench, isChoice, isLive, isNumber, type Question, rangesIn } from "./format.ts";
import { hasOtherRoot } from "./marking/marking.ts";
import { Sensitivity } from "./marking/sensitivity.ts";
import { roundingOf, Tolerance } from "./marking/tolerance.ts";
import { fitVersion, kindOf } from "./parts/index.ts";
import { askedOf, mentionedIn, PLACEHOLDER, textsOf } from "./roles.ts";
import {
  altered,
  isCrowd,
  isGivenAtTouch,
  printedValue,
  Template,
  type Twist,
  type Version,
} from "./version.ts";
import { QuestionWords } from "./wording.ts";

const DRAWS = 200;
const DRAWS_OF_A_CROWD = 3;
/** A scene that is slow to run is tried for only so long, though at least so many times. */
const PATIENCE = { milliseconds: 2500, draws: 20 };
/** So many of the fit ones are looked at closely. */
const EXAMINED = 12;
/** With a smaller share of fit draws, some students would get the teacher's own numbers. */
const LEAST_FIT = 0.1;
/** The share of a track's length by which its points may miss the run. */
const MISFIT = 0.01;

export interface Remark {
  /** A fault keeps the assignment from being handed out. */
  level: "fault" | "warning" | "note";
  text: string;
  /** Inputs that the teacher may have put into words. */
  unsaid?: readonly string[];
}

function remark(
  say: QuestionWords,
  level: Remark["level"],
  key: MessageKey,
  values?: MessageValues,
): Remark {
  return { level, text: say.words.translate(key, values) };
}

/** Words stay the same for every student, so what they state must too. */
function aboutStated(version: Version, own: Version, say: QuestionWords): Remark[] {
  return version.template.stated
    .filter((name) => printedValue(version, name) !== printedValue(own, name))
    .map((name) => remark(say, "warning", "review.statedVaries", { name: say.symbol(name) }));
}

function aboutAnswers(version: Version, say: QuestionWords): Remark[] {
  const { template } = version;
  const { question, hidden } = template;
  const isOnShow = (input: string): boolean =>
    isLive(question) && !hidden.includes(input) && /^(kg|m\/s)$/.test(say.unit(input));
  const sensitivity = Sensitivity.of(version);
  const symbols = (names: string[]): string => names.map((name) => say.symbol(name)).join(", ");
  return question.parts.flatMap((part): Remark[] => {
    if (!isNumber(part) || template.quantity(part.asks)?.solves) return [];
    const name = say.symbol(part.asks);
    if (question.experiment && /^(time|travel-time\d+|clock)@/.test(part.asks))
      return [remark(say, "warning", "review.onClock", { name })];
    const missing = sensitivity.missingFor(part.asks).filter((input) => !isOnShow(input));
    const others = missing.filter((other) => other !== part.asks);
    if (missing.length > 0 && template.sliders.has(part.asks))
      return [remark(say, "fault", "review.hiddenSlider", { name })];
    if (missing.length > 0 && (question.experiment === true || question.given))
      return [remark(say, "note", "review.byExperiment", { name })];
    if (missing.length > 0) {
      const key = others.length > 0 ? "review.notGiven" : "review.notFixed";
      const unsaid = others.filter((other) => !hidden.includes(other));
      return [{ ...remark(say, "warning", key, { name, others: symbols(others) }), unsaid }];
    }
    const doubt = ([given, share]: [string, number]): number =>
      Math.abs(share) * roundingOf(printedValue(version, given), question.digits);
    const doubts = sensitivity
      .routesTo(part.asks)
      .map((route) => total(Object.entries(route).map(doubt)));
    const key = version.values[part.asks] ?? 0;
    const allowed = new Tolerance(version, part).allowance(key);
    const isTooRough = key !== 0 && allowed > 0 && doubts.some((doubt) => doubt > allowed);
    return isTooRough ? [remark(say, "warning", "review.rounded", { name })] : [];
  });
}

/** Moves what no input stands for: the walls, and in a lesson the gaps between the discs. */
function withOtherLayout(doc: Doc): Twist {
  const hasPositions = !doc.parameters;
  // Such discs may only start earlier.
  const isAtTouch = isGivenAtTouch(doc);
  return (scene) => {
    const size = 0.05 * (scene.bodies[0]?.radius ?? 0);
    const moved = (point: VectorInput, share = 1): Vector => along(point, [1, -1], share * size);
    const wall = (wall: AnyWall): AnyWall => {
      if (!isSegment(wall)) return { ...wall, centre: moved(wall.centre) };
      // The figure shows that a wall is level or upright, but not the angle of any other.
      const isSlanted = wall.from.every((part, axis) => part !== wall.to[axis]);
      const to = isSlanted
        ? along(wall.to, perpendicular(subtract(wall.to, wall.from)), 0.01)
        : wall.to;
      return { ...wall, from: moved(wall.from), to: moved(to) };
    };
    const body = (body: BodyInput): BodyInput => {
      const { position, velocity = ZERO } = body;
      return { ...body, position: along(position, isAtTouch ? velocity : unit(velocity), -size) };
    };
    return amended(scene, {
      walls: scene.walls?.map(wall),
      box: scene.box && shifted(scene.box, moved(ZERO)),
      bodies: hasPositions || scene.strings ? scene.bodies : scene.bodies.map(body),
    });
  };
}

/** What is the same in all versions is looked for in one. */
function aboutProblem(version: Version, say: QuestionWords): Remark[] {
  const { question, doc } = version.template;
  const other = altered(version, {}, withOtherLayout(doc));
  return question.parts.flatMap((part) => {
    if (!isNumber(part) || question.experiment) return [];
    const [value = 0, changed = value] = [version.values[part.asks], other?.values[part.asks]];
    const note = (key: MessageKey): Remark =>
      remark(say, "note", key, { name: say.symbol(part.asks) });
    return [
      ...(Math.abs(changed - value) > 1e-4 * Math.abs(value) ? [note("review.byLayout")] : []),
      ...(hasOtherRoot(version, part) ? [note("review.otherRoot")] : []),
    ];
  });
}

/** The key comes from the scene, so measured points that students are given must lie on its run. */
function aboutMeasured({ question, doc }: Template, say: QuestionWords): Remark[] {
  const isGiven = question.given?.of === "positions" && !rangesIn(question)[0];
  const misses = isGiven ? residualsOf(doc).flat().map(length) : [];
  const places = (doc.measured ?? []).map(({ points }) => points.map(([, x, y]): Vector => [x, y]));
  const travel = Math.max(0, ...places.map((each) => length(sizeOf(boundsOf(each)))));
  return quantile(misses, 0.9) > MISFIT * travel ? [remark(say, "warning", "review.misfit")] : [];
}

/** A number that is typed into a text stays the same while its quantity varies. */
function aboutLiterals({ question, preset, doc }: Template, say: QuestionWords): Remark[] {
  const texts = [...textsOf(question), ...question.parts.map(({ reason = "" }) => reason)];
  const prose = texts.join(" ").replace(PLACEHOLDER, "").replace(/_\w+/g, "");
  const numbers = [...prose.matchAll(/(?<![\p{L}[])(\d+(?:[.,]\d+)?)\s?(\S*)/gu)];
  return question.quantities.flatMap(({ name, range }): Remark[] => {
    const value = Math.abs(preset[name] ?? 0);
    // In "ball 2" it is a name.
    const mayBeName = Number.isInteger(value) && value <= doc.scene.bodies.length;
    const isIt = ([, number = "", next = ""]: string[]): boolean =>
      Number(number.replace(",", ".")) === value &&
      (!mayBeName || next.replace(/[.,;:?)]+$/, "") === (say.unit(name) || "×"));
    if (!range || !numbers.some(isIt)) return [];
    const gaps = { name: say.symbol(name), value: say.words.numbers.full(value), gap: `{${name}}` };
    return [remark(say, "warning", "review.fixedInText", gaps)];
  });
}

function aboutForm({ question, given, hidden, doc }: Template, say: QuestionWords): Remark[] {
  const known = [...given, ...hidden];
  const isUnfinished = question.parts.some(
    (part) =>
      (!kindOf(part).prompt && !part.text.trim()) ||
      (isChoice(part) && part.options.some((option) => !option.trim())),
  );
  const unread = (question.readings ?? []).filter((name) => !headingOf(name, doc, say.words));
  const unknown = [...mentionedIn(question).filter((name) => !known.includes(name)), ...unread];
  const warnings = unknown.map((name) => remark(say, "warning", "review.unknown", { name }));
  const isEmpty = question.parts.length === 0 && !hasBench(question);
  return isEmpty || isUnfinished
    ? [remark(say, "fault", "review.unfinished"), ...warnings]
    : warnings;
}

/** Yields after each version, so that a caller can spread the work out. `share` is of the usual patience. */
export function* review(
  question: Question,
  language: Language,
  share = 1,
): Generator<void, Remark[]> {
  const template = Template.of(question);
  const say = new QuestionWords(template, language);
  const { numbers } = say.words;
  const remarks = [
    ...aboutForm(template, say),
    ...aboutLiterals(template, say),
    ...aboutMeasured(template, say),
  ];
  let own: Version;
  try {
    own = fitVersion(template, template.own);
    if (!isLive(question)) remarks.push(...aboutProblem(own, say));
  } catch (error) {
    return [{ level: "fault", text: explain(error, say.words) }];
  }
  const count = rangesIn(question).reduce((product, [, range]) => product * choicesIn(range), 1);
  const most = count === 1 ? 1 : isCrowd(template.doc) ? DRAWS_OF_A_CROWD : DRAWS;
  const deadline = performance.now() + share * PATIENCE.milliseconds;
  const isLate = (): boolean => performance.now() > deadline;
  let [tried, fit, cause] = [0, 0, ""];
  for (; tried < most && !(tried >= PATIENCE.draws && isLate()); tried++) {
    try {
      const version = count === 1 ? own : fitVersion(template, draw(template, `${tried}`));
      remarks.push(...aboutStated(version, own, say));
      const isExamined = fit++ === 0 || (fit <= EXAMINED && !isLate());
      if (isExamined && !isCrowd(template.doc) && askedOf(question)[0])
        remarks.push(...aboutAnswers(version, say));
    } catch (error) {
      cause ||= explain(error, say.words);
    }
    yield;
  }
  const gaps = { count: numbers.brief(count), tried: `${tried}`, unfit: `${tried - fit}`, cause };
  const level = fit < LEAST_FIT * tried ? "fault" : "note";
  if (fit < tried) remarks.push(remark(say, level, "review.unfit", gaps));
  remarks.push(remark(say, "note", count > 1 ? "review.varies" : "review.same", gaps));
  return [...new Map(remarks.map((remark) => [remark.text, remark])).values()];
}
