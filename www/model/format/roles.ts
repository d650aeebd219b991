import type { Setup } from "./setup.ts";

/**
 * What each field of a set-up is for.
 *
 * - `topic`: which lesson it belongs to.
 * - `problem`: what the engine runs. A change needs a new run.
 * - `framing`: how this one problem is seen. It goes with the problem.
 * - `presentation`: how any problem is shown.
 * - `answer`: one's own work on the problem. It is the one role that `handout` leaves out.
 */
const ROLES = {
  version: "topic",
  lesson: "topic",
  variant: "topic",
  step: "topic",
  parameters: "problem",
  scene: "problem",
  actions: "problem",
  view: "framing",
  oneDimensional: "framing",
  title: "presentation",
  controls: "presentation",
  overlays: "presentation",
  lang: "presentation",
  frame: "presentation",
  digits: "presentation",
  predict: "presentation",
  polar: "presentation",
  snap: "presentation",
  restitutionSymbol: "presentation",
  hideTotals: "presentation",
  colouring: "presentation",
  contactTime: "presentation",
  ruler: "presentation",
  protractor: "presentation",
  trialAxes: "presentation",
  unknown: "answer",
  prediction: "answer",
  stepAnswer: "answer",
  trials: "answer",
} as const satisfies Record<keyof Setup, string>;

type Role = (typeof ROLES)[keyof Setup];

export type KeyWith<Wanted extends Role> = {
  [Key in keyof typeof ROLES]: (typeof ROLES)[Key] extends Wanted ? Key : never;
}[keyof typeof ROLES];

export function keysWith<Wanted extends Role>(...roles: Wanted[]): KeyWith<Wanted>[] {
  const keys = Object.keys(ROLES) as (keyof Setup)[];
  return keys.filter((key) => roles.includes(ROLES[key] as Wanted)) as KeyWith<Wanted>[];
}

/** The fields with these roles. One that the set-up leaves out is there as `undefined`. */
export function fieldsWith<Wanted extends Role>(
  setup: Setup,
  ...roles: Wanted[]
): Pick<Setup, KeyWith<Wanted>> {
  return Object.fromEntries(keysWith(...roles).map((key) => [key, setup[key]])) as Pick<
    Setup,
    KeyWith<Wanted>
  >;
}
