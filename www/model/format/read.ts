import { LANGUAGES } from "../../base/text/languages.ts";
import {
  listOf,
  numberIn,
  oneOf,
  pairOf,
  type Reader,
  readFlag,
  readNumber,
  readObject,
  shaped,
  someOf,
  textUpTo,
  wholeUpTo,
} from "../../base/text/readers.ts";
import { refuse } from "../../engine/arguments.ts";
import { CaromError } from "../../engine/errors.ts";
import type { Rectangle, Scene } from "../../engine/types.ts";
import {
  ACTION_KINDS,
  ACTION_RANGES,
  COLOURINGS,
  CONTACT_TIMES,
  CONTROL_NAMES,
  LESSON_IDS,
  LONGEST_TEXT,
  MOST_ACTIONS,
  MOST_DIGITS,
  MOST_TRIALS,
  OVERLAY_NAMES,
  REFERENCE_FRAMES,
  RESTITUTION_SYMBOLS,
  VIEW_RANGE,
} from "./names.ts";
import type { Action, Guess, Prediction, Setup } from "./setup.ts";

const MOST_GUESSES = 100;
const SCENE_KEYS = ["bodies", "fills", "walls", "box", "gravity", "restitution"];

const readIndex = wholeUpTo(Number.MAX_SAFE_INTEGER);
const readCorner = pairOf(numberIn(VIEW_RANGE));

const readName = textUpTo(LONGEST_TEXT);

function points<List>(count: number): Reader<List> {
  return (field, value) => {
    const list = listOf(readCorner, count)(field, value);
    return list.length === count
      ? (list as List)
      : refuse(field, value, `a list of ${count} points`);
  };
}

function readVersion(field: string, value: unknown): 1 {
  if (value === 1) return 1;
  if (typeof value !== "number" || value < 1) return refuse(field, value, "1");
  const message = `${field} is ${value}; it must be 1; a higher version needs a newer Carom`;
  throw new CaromError("newer-version", message, [field], { value: String(value), newest: 1 });
}

function readView(field: string, value: unknown): Rectangle {
  const corners = readObject(field, value);
  const min = readCorner(`${field}.min`, corners.min);
  const max = readCorner(`${field}.max`, corners.max);
  for (const axis of [0, 1] as const) {
    if (max[axis] <= min[axis]) refuse(`${field}.max[${axis}]`, max[axis], `above ${min[axis]}`);
  }
  return { min, max };
}

function readParameters(field: string, value: unknown): Record<string, number> {
  const entries = Object.entries(readObject(field, value));
  return Object.fromEntries(
    entries.map(([name, number]) => [name, readNumber(`${field}.${name}`, number)]),
  );
}

const ACTION_FIELDS: Record<Action["kind"], Record<string, Reader<unknown>>> = {
  kick: { body: readIndex, impulse: pairOf(numberIn(ACTION_RANGES.impulse)) },
  heat: { factor: numberIn(ACTION_RANGES.factor) },
  reverse: {},
  "remove-wall": { wall: readIndex },
};

function readAction(field: string, value: unknown): Action {
  const kind = oneOf(ACTION_KINDS);
  const own = ACTION_FIELDS[kind(`${field}.kind`, readObject(field, value).kind)];
  const readers = { kind, time: numberIn(ACTION_RANGES.time), ...own };
  return shaped(readers, Object.keys(readers))(field, value) as Action;
}

const readGuess = shaped<Guess>(
  { body: readIndex, x: readNumber, y: readNumber, speed: readNumber, angle: readNumber },
  ["body"],
);

const readFields = shaped<Setup>({
  version: readVersion,
  lesson: oneOf(LESSON_IDS),
  variant: textUpTo(LONGEST_TEXT),
  step: readIndex,
  stepAnswer: readNumber,
  parameters: readParameters,
  // The engine is the one reader of scenes, and checks this one when it is loaded.
  scene: (field, value) => structuredClone(readObject(field, value)) as unknown as Scene,
  actions: listOf(readAction, MOST_ACTIONS),
  title: textUpTo(LONGEST_TEXT),
  controls: someOf(CONTROL_NAMES),
  overlays: someOf(OVERLAY_NAMES),
  lang: oneOf(LANGUAGES),
  frame: oneOf(REFERENCE_FRAMES),
  view: readView,
  digits: wholeUpTo(MOST_DIGITS),
  predict: readFlag,
  prediction: shaped<Prediction>({
    collision: readIndex,
    guesses: listOf(readGuess, MOST_GUESSES),
    revealed: readFlag,
  }),
  oneDimensional: readFlag,
  polar: readFlag,
  snap: readFlag,
  restitutionSymbol: oneOf(RESTITUTION_SYMBOLS),
  hideTotals: readFlag,
  colouring: oneOf(COLOURINGS),
  contactTime: numberIn(CONTACT_TIMES),
  ruler: points(2),
  protractor: points(3),
  trials: listOf(readParameters, MOST_TRIALS),
  trialAxes: shaped<NonNullable<Setup["trialAxes"]>>({ x: readName, y: readName }),
  unknown: shaped<NonNullable<Setup["unknown"]>>({
    input: readName,
    outcome: readName,
    value: readNumber,
  }),
});

/** Checks an untrusted set-up, or a bare scene, and returns a copy. Errors name the field. */
export function readSetup(value: unknown): Setup {
  const fields = readObject("the set-up", value);
  if (SCENE_KEYS.some((key) => key in fields) && !("scene" in fields))
    return readFields("", { scene: fields });
  // First, so that a newer file is refused for its version and not for one of its new fields.
  if (fields.version !== undefined) readVersion("version", fields.version);
  return readFields("", { ...fields, $schema: undefined });
}

/** What a link or an attribute names as `gas`, `billiards/break` or, for a step, `head-on/2`. */
export function topicIn(name: string | null | undefined): Record<string, unknown> {
  const [lesson, part] = name?.split("/") ?? [];
  return /^\d+$/.test(part ?? "") ? { lesson, step: Number(part) } : { lesson, variant: part };
}
