// A step of an activity, as it is put to someone in a lab.

import type { Attempt } from "../activity/attempt.ts";
import type { Question } from "../activity/format.ts";
import type { Stage } from "../activity/secrets.ts";
import type { Field } from "../document/fields.ts";
import type { Setting } from "./drafts.ts";

/** The course and homework keep their answers in different places. All else about a step is shared. */
export interface Posing {
  readonly attempt: Attempt;
  readonly index: number;
  readonly question: Question;
  readonly stage: Stage;
  /** Does something to the attempt, keeps that, and brings the figure into line. */
  act(command: (attempt: Attempt) => void): void;
  slider(name: string): Field | Setting;
  /** To the next step, or the one before. */
  turn(direction: 1 | -1): void;
}
