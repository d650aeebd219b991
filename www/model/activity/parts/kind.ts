// What makes a kind of part: its fields, its box, its marking, its editor and its printed form.

import type * as v from "valibot";
import type { MessageKey } from "../../../base/text/index.ts";
import type { NumberStyle } from "../../../base/text/numbers.ts";
import type { Unit } from "../../../base/text/units.ts";
import type { Doc } from "../../document/document.ts";
import type { Limits, Mark } from "../../models/model.ts";
import type { Part, Response, Values } from "../format.ts";
import type { Circumstances } from "../marking/marking.ts";
import type { Slip } from "../marking/slips.ts";
import type { Template, Version } from "../version.ts";
import type { QuestionWords } from "../wording.ts";

export type Verdict = "right" | "wrong" | "blank" | "written" | Slip;

/** A box of the editor, for one of a part's fields. */
export interface NumberControl {
  key: string;
  label: MessageKey;
  limits: Limits;
  unit?: Unit;
  isOptional?: boolean;
}

/** A step as it stands when Check is pressed. */
export interface Situation {
  template: Template;
  style: NumberStyle;
  /** The inputs in its figure. */
  values: Values;
  trials: readonly Values[];
}

export interface PartKind<Own extends Part = Part> {
  /** Its own, beside those of any part. */
  fields: v.ObjectEntries;
  /** A first guess at those. `names` are the quantities that are still free to be asked for. */
  fresh(names: readonly string[], template: Template): Omit<Own, keyof Part> | undefined;
  /** The editor has these beside the controls that go with its `box`, and a challenge's goals. */
  numbers?: readonly NumberControl[];
  /** With a `button`, nothing is typed: the response is what has been done in the figure. */
  box: "number" | "options" | "text" | "button";
  /** The engine runs each try. Where its step varies and asks nothing else, each has other numbers. */
  isChallenge?: boolean;
  /** A short text that changes when it asks for something else. Empty if it is marked by hand. */
  asked(part: Own): string;
  /** Throws a `Refusal` if the text cannot be read. Nothing is no answer. */
  read(part: Own, typed: string, situation: Situation): Response | undefined;
  /** What Check says if there is no answer, where "Give an answer first" would mislead. */
  blank?: MessageKey;
  /** Without it, the teacher marks the part. */
  isRight?(part: Own, response: Response, version: Version, circumstances: Circumstances): boolean;
  slip?(part: Own, response: Response, version: Version): Slip | undefined;
  mostTries?(part: Own): number;
  /** Why it cannot be answered in this version. Such a version is never dealt. */
  fault?(part: Own, version: Version): MessageKey | undefined;
  /** For a part with no text of its own. */
  prompt?(part: Own, say: QuestionWords): string;
  /** A response in words. */
  said(part: Own, response: Response, say: QuestionWords, version: Version): string;
  /** The right answer in words. */
  key?(part: Own, say: QuestionWords, version: Version): string;
  /** The same, where it follows from the student's own data. */
  ownKey?(part: Own, response: Response, say: QuestionWords): string;
  /** The lines to fill in on paper: what stands before each, and its unit. */
  blanks?(part: Own, say: QuestionWords): (readonly [string, string])[];
  marks?(part: Own, doc: Doc): Mark[];
}
