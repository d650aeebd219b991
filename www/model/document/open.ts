// From a set-up, which may leave nearly everything out, to a document.

import { amended } from "../../base/maths/lists.ts";
import { refuseKey } from "../../base/text/schema.ts";
import { refuse } from "../../engine/arguments.ts";
import type { ErrorPath } from "../../engine/errors.ts";
import { LESSONS } from "../format/lessons.ts";
import type { Setup } from "../format/setup.ts";
import { brokenLimit, defaultParameters, type Model, type Parameters } from "../models/model.ts";
import { stagingOf } from "../worded/staging.ts";
import { checkChain } from "../worded/system.ts";
import {
  type Doc,
  FIRST_LESSON,
  lessonOf,
  modelOf,
  modelsIn,
  startOf,
  stepNumberOf,
  stepOf,
} from "./document.ts";
import { hasTarget } from "./targets.ts";

/** Browsers round sines and powers differently, so the same sliders give scenes this far apart. */
const ROUNDING = 1e-9;

/** The first value in which a set-up's scene differs from the one that its sliders make. */
export interface Mismatch {
  path: ErrorPath;
  inScene: unknown;
  bySliders: unknown;
  /** The set-up with the sliders having their way. */
  otherwise: Setup;
}

export interface Opened {
  doc: Doc;
  mismatch?: Mismatch;
}

function checkedParameters(variant: Model, given: Parameters = {}): Parameters {
  for (const [name, value] of Object.entries(given)) {
    const field = `parameters.${name.slice(0, 40)}`;
    if (!Object.hasOwn(variant.sliders, name))
      refuseKey(field, Object.keys(variant.sliders).join(", "));
    const limits = variant.sliders[name]?.limits ?? {};
    const broken = brokenLimit(value, limits);
    const allowed = {
      min: `at least ${limits.min}`,
      above: `above ${limits.above}`,
      max: `at most ${limits.max}`,
      whole: "a whole number",
    };
    if (broken) refuse(field, value, allowed[broken]);
  }
  return { ...defaultParameters(variant), ...given };
}

/** Whether the scene has been edited by hand, and so no longer shows its worded problem. */
export const hasLeftItsProblem = ({ worded, scene }: Doc): boolean =>
  Boolean(worded && findDifference(scene, stagingOf(worded).setup.scene));

export function findDifference(
  inScene: unknown,
  bySliders: unknown,
  path: ErrorPath = [],
): Omit<Mismatch, "otherwise"> | undefined {
  const difference = { path, inScene, bySliders };
  if (typeof inScene === "number" && typeof bySliders === "number") {
    const allowed = ROUNDING * Math.max(Math.abs(inScene), Math.abs(bySliders));
    // A coordinate may be the difference of two larger numbers.
    const slack = typeof path.at(-1) === "number" ? 1e-15 : 0;
    return Math.abs(inScene - bySliders) > allowed + slack ? difference : undefined;
  }
  if (!(inScene instanceof Object && bySliders instanceof Object))
    return inScene === bySliders ? undefined : difference;
  for (const key of Object.keys({ ...bySliders, ...inScene })) {
    if (key === "version" || key === "$schema") continue;
    const step = Array.isArray(bySliders) ? Number(key) : key;
    const [own, made] = [Reflect.get(inScene, key), Reflect.get(bySliders, key)];
    const found = findDifference(own, made, [...path, step]);
    if (found) return found;
  }
  return undefined;
}

function openLesson(setup: Setup): Opened {
  const oneOf = (items: readonly { id: string }[]): string =>
    `one of ${items.map(({ id }) => id).join(", ")}`;
  const lesson = lessonOf(setup) ?? refuse("lesson", setup.lesson, oneOf(LESSONS));
  const step = stepOf(setup);
  if (!step && setup.step !== undefined)
    refuse("step", setup.step, `from 1 to ${lesson.questions.length}`);
  const variant =
    modelOf(setup) ??
    refuse("variant", setup.variant, oneOf(modelsIn(step ? [step] : lesson.questions)));
  const named = amended(
    { version: 1 as const, ...setup, variant: variant.id },
    { step: stepNumberOf(setup) },
  );
  const { scene } = setup;
  if (scene && !setup.parameters) return { doc: { ...named, scene } };
  const ofStep = step && startOf(step);
  const parameters = checkedParameters(variant, { ...ofStep, ...setup.parameters });
  const bySliders = variant.scene(parameters);
  const actions = setup.actions ?? (scene ? undefined : variant.actions?.(parameters));
  const looks = setup.looks ?? variant.looks;
  const doc = amended({ ...named, parameters, scene: scene ?? bySliders }, { actions, looks });
  const difference = findDifference(doc.scene, bySliders);
  const former = difference && variant.formerScene?.(parameters);
  if (!difference || (former && !findDifference(doc.scene, former))) return { doc };
  const mismatch = { ...difference, otherwise: { ...doc, scene: bySliders } };
  return { doc: amended<Doc>(doc, { parameters: undefined }), mismatch };
}

function withScene(setup: Setup): Opened {
  const { lesson, scene, worded } = setup;
  if (worded) {
    if (lesson) refuse("lesson", lesson, "left out of a worded problem");
    checkChain(worded);
    if (!scene) return withScene({ ...stagingOf(worded).setup, ...setup });
  }
  if (lesson) return openLesson(setup);
  // The first screen asks no question.
  if (!scene) return openLesson({ parameters: {}, ...setup, lesson: FIRST_LESSON });
  if (setup.variant !== undefined || setup.step !== undefined || setup.parameters)
    refuse("lesson", lesson, "given with a variant, a step or parameters");
  return { doc: { version: 1, ...setup, scene } };
}

/** The engine must have started. It checks the scene only when that is run. */
export function openSetup(setup: Setup): Opened {
  const opened = withScene(amended(setup, {}));
  const { actions = [], scene } = opened.doc;
  for (const [index, action] of actions.entries()) {
    if (hasTarget(action, scene)) continue;
    if (action.kind === "kick")
      refuse(`actions[${index}].body`, action.body, "the index of a listed body that can move");
    if (action.kind === "remove-wall")
      refuse(`actions[${index}].wall`, action.wall, "the index of a wall");
  }
  return opened;
}
