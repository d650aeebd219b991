// The document is all that a user has made. It is never changed in place: a command returns the next
// one. Its JSON is a set-up, so a link, a file, undo and autosave all hold this one value.

import type { Translate } from "../../base/text/index.ts";
import type { Scene } from "../../engine/types.ts";
import { LESSONS, type Lesson, type LessonStep, lessonTitle } from "../format/lessons.ts";
import type { Look } from "../format/names.ts";
import { keysWith } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import { MODELS } from "../models/index.ts";
import type { Model, Parameters } from "../models/model.ts";
import { problemTitle } from "../worded/words.ts";
import { isBlock, needsPlane } from "./mechanisms.ts";

/** A set-up whose lesson is named in full and whose scene is written out. */
export type Doc = Readonly<Setup & { version: 1; scene: Scene }>;

/** May throw, to refuse. Whether the engine takes the resulting scene is found when it is run. */
export type Command = (doc: Doc) => Doc;

export function inTurn(commands: readonly Command[]): Command {
  return (doc) => commands.reduce((result, command) => command(result), doc);
}

export const FIRST_LESSON = "two-spheres";

export function lessonOf(doc: Setup): Lesson | undefined {
  return LESSONS.find(({ id }) => id === doc.lesson);
}

/** What it is called if it has no title of its own. */
export function topicTitle(setup: Setup, translate: Translate): string {
  return setup.worded
    ? problemTitle(setup.worded, translate)
    : lessonTitle(lessonOf(setup), translate);
}

/** From 1. A set-up that names no more than a lesson or a variant opens at its first step. */
export function stepNumberOf(setup: Setup): number | undefined {
  if (setup.step !== undefined || setup.parameters || setup.scene) return setup.step;
  const steps = lessonOf(setup)?.questions ?? [];
  const isWanted = ({ setup: { variant } }: LessonStep) => variant === (setup.variant ?? variant);
  return steps.findIndex(isWanted) + 1 || undefined;
}

export function stepOf(doc: Setup): LessonStep | undefined {
  return lessonOf(doc)?.questions[(stepNumberOf(doc) ?? 0) - 1];
}

/** The sliders as a step opens, where that is not at their defaults. */
export function startOf({ setup, sliders = [] }: LessonStep): Parameters {
  const starts = sliders.flatMap(({ name, start }) => (start === undefined ? [] : [[name, start]]));
  return { ...setup.parameters, ...Object.fromEntries(starts) };
}

/** Those that its steps use. */
export function modelsIn(steps: readonly LessonStep[] = []): Model[] {
  const models = steps.flatMap(
    ({ setup }) => MODELS[setup.lesson ?? ""]?.find(({ id }) => id === setup.variant) ?? [],
  );
  return [...new Set(models)];
}

export function modelOf(doc: Setup): Model | undefined {
  const step = stepOf(doc);
  return modelsIn(step ? [step] : lessonOf(doc)?.questions).find(
    ({ id }) => id === (doc.variant ?? id),
  );
}

/** Such as `billiards/break`, `head-on/2` or `own`. */
export function topicOf(setup: Setup): string {
  if (setup.worded) return "worded";
  return setup.lesson ? `${setup.lesson}/${stepNumberOf(setup) ?? modelOf(setup)?.id}` : "own";
}

/** The lesson's sliders, as long as its claims hold: an edit or an action not its own ends that. */
export function parametersOf(doc: Doc): Parameters | undefined {
  const { parameters, actions = [] } = doc;
  const variant = modelOf(doc);
  const own = variant?.hasHeater
    ? actions.filter(({ kind }) => kind === "heat")
    : ((parameters && variant?.actions?.(parameters)) ?? []);
  const outline = (list: typeof actions): string =>
    list.map(({ kind, time }) => kind + time).join();
  return outline(actions) === outline(own) ? parameters : undefined;
}

/** Commands keep what they do not change, so this is cheap for any size of scene. */
export function isSameRun(a: Doc, b: Doc): boolean {
  return keysWith("topic", "problem").every((key) => a[key] === b[key]);
}

/** Whether two runs start alike, so that only their timed actions can differ. */
export function isSameStart(a: Doc, b: Doc): boolean {
  return isSameRun(a, { ...b, actions: a.actions });
}

export function isSame(a: Doc, b: Doc): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Doc)[];
  return keys.every(
    (key) => a[key] === b[key] || JSON.stringify(a[key]) === JSON.stringify(b[key]),
  );
}

/** Whether a list of the scene, or that of the actions, has become shorter. */
export function hasLostItems(before: Doc, after: Doc): boolean {
  const lists = ({ scene, actions }: Doc): Record<string, unknown> => ({ ...scene, actions });
  const length = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  return Object.entries(lists(before)).some(
    ([key, list]) => length(lists(after)[key]) < length(list),
  );
}

/** The index of the collision that the student is to predict, if any. */
export function askedIn({ predict, prediction }: Doc): number | undefined {
  return predict ? (prediction?.collision ?? 0) : undefined;
}

/** Safe on a scene that the engine has not checked yet. */
export function countBodies({ bodies, fills }: Scene): number {
  const filled = Array.isArray(fills) ? fills.map((fill) => Number(fill?.count) || 0) : [];
  return filled.reduce((sum, count) => sum + count, Array.isArray(bodies) ? bodies.length : 0);
}

/** A lesson on a line is one-dimensional unless it says otherwise, or has been edited off the line. */
export function isOnLine(doc: Doc): boolean {
  if (needsPlane(doc.scene)) return false;
  if (doc.oneDimensional !== undefined || !modelOf(doc)?.isOnLine)
    return doc.oneDimensional === true;
  return doc.scene.bodies.every(({ position, velocity }) => position[1] === 0 && !velocity?.[1]);
}

/** Rods and fixed bodies have no look of their own. A disc that cannot roll is a block unless it has one. */
export function lookOf({ scene, looks }: Doc, id: number): Look {
  const body = scene.bodies[id];
  if (!body || body.fixed || body.length) return "disc";
  const look = looks?.[id] ?? "disc";
  return look === "disc" && isBlock(body) ? "block" : look;
}

function anyHas(scene: Scene, key: "stick" | "friction" | "spin"): boolean {
  const { bodies, walls = [], pairs = [] } = scene;
  return [[scene], bodies, walls, pairs].some((list) =>
    list.some((each) => Reflect.get(each, key)),
  );
}

/** A scene with no use for sticking or for spin has those left out of the page. */
export const canStick = (scene: Scene): boolean =>
  anyHas(scene, "stick") || Boolean(scene.joined?.[0]);

export const isRough = (scene: Scene): boolean => anyHas(scene, "friction");

export const isBraked = ({ scene }: Doc): boolean =>
  [scene, ...scene.bodies].some(({ deceleration }) => deceleration);

export function canTurn(doc: Doc): boolean {
  const { scene } = doc;
  if (needsPlane(scene)) return true;
  if (doc.about) return !isOnLine(doc);
  return !isOnLine(doc) && (anyHas(scene, "spin") || isRough(scene) || canStick(scene));
}
