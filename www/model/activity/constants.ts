// Numbers that an answer needs and that no input stands for: those built into a lesson, such as g
// or a pellet's mass, and those of a single disc or wall.

import { memo } from "../../base/maths/memo.ts";
import { length, ZERO } from "../../base/maths/vector.ts";
import type { Doc } from "../document/document.ts";
import { sceneField } from "../document/fields.ts";
import { type Input, inputsOf } from "../quantities/inputs.ts";
import { parseOutcome } from "../quantities/names.ts";
import { Wording } from "../quantities/wording.ts";
import { rangesIn, type Values } from "./format.ts";
import { movesAnswer } from "./marking/sensitivity.ts";
import {
  altered,
  isCrowd,
  type Template,
  type Version,
  withOwnWallRestitution,
} from "./version.ts";

/** A lesson's slider may have the name of a number of its scene. */
const PREFIX = "scene-";
const MOST_OWNERS = 6;

const SURFACE = [
  ["restitution", "ε", "slider.restitution"],
  ["friction", "μ", "edit.friction"],
  ["tangentialRestitution", "β", "edit.tangentialRestitution"],
  ["deceleration", "a", "edit.deceleration"],
] as const;

/** The index of the disc in a name such as `u1x`. */
const discIn = (name: string): number => Number(/\d/.exec(name)?.[0]) - 1;

function ofSurfaces(doc: Doc, words: Wording): Input[] {
  const owners = (["bodies", "walls"] as const).flatMap((list) =>
    (doc.scene[list] ?? []).slice(0, MOST_OWNERS).map((_, index) => ({
      path: [list, index],
      name: list === "bodies" ? words.bodyTitle(index) : words.wallTitle(index),
    })),
  );
  const inputs = SURFACE.flatMap(([key, letter, word]) =>
    [...(key === "tangentialRestitution" ? [{ path: [], name: "" }] : []), ...owners].map(
      ({ path, name }): Input => ({
        name: [...path, key].join("-"),
        field: sceneField([...path, key], key === "deceleration" ? "m/s²" : undefined),
        symbol: letter.replace("ε", words.epsilon),
        title: name ? words.translate.labelled(name, words.translate(word)) : words.translate(word),
        label: word,
      }),
    ),
  );
  return inputs.filter(({ field }) => field.read(doc) !== undefined);
}

/** A disc at rest gets one line, and not one for each axis. */
function ofLesson(doc: Doc, words: Wording): Input[] {
  const isAtRest = (name: string): boolean =>
    !length(doc.scene.bodies[discIn(name)]?.velocity ?? ZERO);
  return inputsOf(doc, words).filter(({ name, form, field }) => {
    if (!form) return true;
    if (isAtRest(name)) return form === "polar" && field.unit === "m/s";
    return form === (words.isPolar ? "polar" : "parts");
  });
}

/** The scene's own numbers, as far as they are not the question's inputs already. */
function candidatesIn({ template, doc }: Version, words: Wording): Input[] {
  const own = template.doc.parameters ? ofLesson(withOwnWallRestitution(doc), words) : [];
  const inputs = [...own, ...ofSurfaces(doc, words)];
  return inputs.map((input) => ({ ...input, name: PREFIX + input.name }));
}

/** A lesson lays its discs out to suit its sliders, so that places and sizes mostly say nothing new. */
function isMereLayout({ name }: Input, { template, course }: Version): boolean {
  const { outcomes, given, doc } = template;
  const kinds = outcomes.map((outcome) => parseOutcome(outcome)?.kind ?? "");
  const ofTheWay = doc.scene.deceleration ? /^(time|approach)/ : /^(time|approach|travel)/;
  if (kinds.some((kind) => ofTheWay.test(kind))) return false;
  const hasLength = given.some((each) => template.input(each)?.field.unit === "m");
  const isOffset = hasLength && course.encounter({ impact: 1 })?.movers[1];
  return /-[xy]\d$/.test(name) || (/-R\d$/.test(name) && !isOffset && !kinds.includes("spin"));
}

/** In a problem that works backwards, the velocity that a disc sets off with may be the answer. */
function isSought({ name, field }: Input, { hidden, givenOutcomes }: Template): boolean {
  const isHidden = hidden
    .map(parseOutcome)
    .some((each) => each?.kind === "u" && each.body === discIn(name));
  return field.unit === "m/s" && isHidden && givenOutcomes.length > 0;
}

/** Whether a slider tells the same, or it would give away one that students are not told. */
function isSpokenFor({ field }: Input, { template, doc, values }: Version): boolean {
  const valueIn = (each: Doc): number | undefined => field.read(withOwnWallRestitution(each));
  return template.inputs.some(({ name, field: slider }) => {
    if (template.given.includes(name) && slider.unit !== field.unit) return false;
    return template.docsNear(values, name).some((other) => valueIn(other) !== valueIn(doc));
  });
}

function matters({ name, field }: Input, version: Version): boolean {
  // Working starts from these, even where they cancel in the end.
  const movers = version.course.encounter({ impact: 1 })?.movers ?? [];
  const isBasic = field.unit === "m/s" || (field.unit === "kg" && movers.length > 1);
  if (isBasic && movers.some(({ id }) => id === discIn(name))) return true;
  const doc = withOwnWallRestitution(version.doc);
  const value = field.read(doc) ?? 0;
  return (value ? [1.1 * value, 0.5 * value] : [0.1]).some((to) => {
    const other = altered(version, {}, () => field.write(to)(doc).scene);
    return version.template.outcomes.some((outcome) => movesAnswer(version, other, outcome));
  });
}

/** A number may matter only at one end of a range, so both ends are looked at too. */
const neededBy = memo((template: Template): Set<string> => {
  if (template.outcomes.length === 0 || isCrowd(template.doc) || template.doc.worded)
    return new Set();
  const ranged = rangesIn(template.question);
  const end = (key: "from" | "to"): Values =>
    Object.fromEntries(ranged.map(([name, range]) => [name, range[key]]));
  const changes = ranged[0] ? [{}, end("from"), end("to")] : [{}];
  const versions = changes.flatMap(
    (change) => template.versionIfAny({ ...template.own, ...change }) ?? [],
  );
  const needed = versions.flatMap((version) =>
    candidatesIn(version, new Wording(version.doc, "en")).filter(
      (input) =>
        !isMereLayout(input, version) &&
        !isSought(input, template) &&
        !isSpokenFor(input, version) &&
        matters(input, version),
    ),
  );
  return new Set(needed.map(({ name }) => name));
});

export function constantsOf(version: Version, words: Wording): (Input & { value: number })[] {
  const needed = neededBy(version.template);
  const doc = withOwnWallRestitution(version.doc);
  return candidatesIn(version, words)
    .filter(({ name }) => needed.has(name))
    .map((input) => ({ ...input, value: input.field.read(doc) ?? 0 }));
}
