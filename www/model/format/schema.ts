// The one definition of a set-up's fields. Its reader, its roles and its JSON Schema all come from here.

import * as v from "valibot";
import { amended } from "../../base/maths/lists.ts";
import {
  anyObject,
  exactly,
  finite,
  flag,
  languageTag,
  listOf,
  namedNumbers,
  numberIn,
  oneOf,
  optional,
  parse,
  shaped,
  textUpTo,
  tupleOf,
  wholeIn,
} from "../../base/text/schema.ts";
import { refuse } from "../../engine/arguments.ts";
import { CaromError } from "../../engine/errors.ts";
import type { Scene } from "../../engine/types.ts";
import { LESSON_IDS } from "./lessons.ts";
import { DATA, MEASURED, PLACES, TRIAL_TABLE } from "./measurements.ts";
import { withNamesOfToday } from "./migrations.ts";
import {
  ACTION_KINDS,
  ACTION_RANGES,
  COLOURINGS,
  CONTACT_TIMES,
  CONTROL_NAMES,
  LONGEST_TEXT,
  LOOKS,
  MOST_ACTIONS,
  MOST_DIGITS,
  MOST_TRIALS,
  OVERLAY_NAMES,
  REFERENCE_FRAMES,
  RESTITUTION_SYMBOLS,
  VIEW_RANGE,
} from "./names.ts";
import type { Setup } from "./setup.ts";
import { WORDED } from "./worded-schema.ts";

const MOST_GUESSES = 100;
const MOST_LOOKS = 1_000_000;
const SCENE_KEYS = ["bodies", "fills", "walls", "box", "gravity", "restitution"];

const index = wholeIn({ max: Number.MAX_SAFE_INTEGER });
const name = textUpTo(LONGEST_TEXT);
const pairIn = (range: { min: number; max: number }) => tupleOf(numberIn(range), numberIn(range));
const point = pairIn(VIEW_RANGE);
const time = numberIn(ACTION_RANGES.time);

const action = v.variant(
  "kind",
  [
    exactly({ kind: v.literal("kick"), time, body: index, impulse: pairIn(ACTION_RANGES.impulse) }),
    exactly({ kind: v.literal("heat"), time, factor: numberIn(ACTION_RANGES.factor) }),
    exactly({ kind: v.literal("reverse"), time }),
    exactly({ kind: v.literal("remove-wall"), time, wall: index }),
  ],
  `one of ${ACTION_KINDS.join(", ")}`,
);

const guess = shaped({
  body: index,
  ...optional({ x: finite, y: finite, speed: finite, angle: finite }),
});

/** The engine is the one reader of scenes, and checks this one when it is loaded. */
const SCENE = v.pipe(
  anyObject,
  v.transform((scene) => structuredClone(scene) as unknown as Scene),
);

/** By their roles. */
const FIELDS = {
  /** Which lesson it belongs to. */
  topic: optional({
    version: v.literal(1, "1"),
    lesson: oneOf(LESSON_IDS),
    variant: name,
    step: index,
  }),
  /** What the engine runs, and what else its questions depend on. A change needs a new run. */
  problem: optional({
    parameters: namedNumbers(),
    scene: SCENE,
    worded: WORDED,
    actions: listOf(action, MOST_ACTIONS),
    about: point,
    looks: listOf(oneOf(LOOKS), MOST_LOOKS),
  }),
  /** How this one problem is seen. It goes with the problem. */
  framing: optional({
    view: v.object({ min: point, max: point }, "an object with min and max"),
    oneDimensional: flag,
    measured: MEASURED,
  }),
  /** How any problem is shown. */
  presentation: optional({
    title: name,
    controls: listOf(oneOf(CONTROL_NAMES)),
    overlays: listOf(oneOf(OVERLAY_NAMES)),
    lang: languageTag,
    frame: oneOf(REFERENCE_FRAMES),
    digits: wholeIn({ max: MOST_DIGITS }),
    predict: flag,
    polar: flag,
    snap: flag,
    restitutionSymbol: oneOf(RESTITUTION_SYMBOLS),
    hideTotals: flag,
    colouring: oneOf(COLOURINGS),
    contactTime: numberIn(CONTACT_TIMES),
    ruler: tupleOf(point, point),
    protractor: tupleOf(point, point, point),
    trialAxes: shaped(optional({ x: name, y: name })),
    trialTable: TRIAL_TABLE,
    gates: PLACES,
    detectors: PLACES,
  }),
  /** One's own work on the problem. It is the one role that a handout leaves out. */
  answer: optional({
    unknown: shaped(optional({ input: name, outcome: name, value: finite })),
    prediction: shaped(
      optional({ collision: index, guesses: listOf(guess, MOST_GUESSES), revealed: flag }),
    ),
    stepAnswer: finite,
    trials: listOf(namedNumbers(), MOST_TRIALS),
    data: DATA,
  }),
};

type Role = keyof typeof FIELDS;

export type KeyWith<Wanted extends Role> = Wanted extends Role
  ? keyof (typeof FIELDS)[Wanted]
  : never;

const { topic, problem, framing, presentation, answer } = FIELDS;

/** It has every field of the public type. */
export const SETUP_FIELDS = shaped({
  ...{ $schema: v.optional(v.any()), ...topic, ...problem },
  ...{ ...framing, ...presentation, ...answer },
} satisfies Record<keyof Setup | "$schema", unknown>);

/** Checks an untrusted set-up, or a bare scene, and returns a copy. Errors name the field. */
export function readSetup(value: unknown): Setup {
  const given = parse(anyObject, value, "the set-up");
  if (SCENE_KEYS.some((key) => key in given) && !("scene" in given))
    return readSetup({ scene: given });
  // First, so that a newer file is refused for its version and not for one of its new fields.
  if (typeof given.version === "number" && given.version > 1) {
    const message = `version is ${given.version}; it must be 1; a higher version needs a newer Carom`;
    const values = { value: String(given.version), newest: 1 };
    throw new CaromError("newer-version", message, ["version"], values);
  }
  const { $schema, ...setup } = parse(SETUP_FIELDS, amended(given, {}));
  const { view, controls, overlays } = setup;
  for (const axis of [0, 1] as const)
    if (view && view.max[axis] <= view.min[axis])
      refuse(`view.max[${axis}]`, view.max[axis], `above ${view.min[axis]}`);
  return amended(withNamesOfToday(setup), {
    controls: controls && CONTROL_NAMES.filter((each) => controls.includes(each)),
    overlays: overlays && OVERLAY_NAMES.filter((each) => overlays.includes(each)),
  });
}

/** For a set-up inside another format. */
export const SETUP = v.pipe(v.unknown(), v.transform(readSetup));

export function keysWith<Wanted extends Role>(...roles: Wanted[]): KeyWith<Wanted>[] {
  return roles.flatMap((role) => Object.keys(FIELDS[role])) as KeyWith<Wanted>[];
}

/** The fields with these roles. One that the set-up leaves out is there as `undefined`. */
export function fieldsWith<Wanted extends Role>(
  setup: Setup,
  ...roles: Wanted[]
): Pick<Setup, KeyWith<Wanted>> {
  const fields = keysWith(...roles).map((key) => [key, setup[key]]);
  return Object.fromEntries(fields);
}

/** A list in a link or an attribute. */
export const namesIn = (list: string | null) => list?.split(/[\s,]+/).filter(Boolean);

/** What a link or an attribute names as `gas`, `billiards/break` or, for a step, `head-on/2`. */
export function topicIn(name: string | null | undefined): Record<string, unknown> {
  const [lesson, part] = name?.split("/") ?? [];
  return /^\d+$/.test(part ?? "") ? { lesson, step: Number(part) } : { lesson, variant: part };
}
