// Every kind of part, and what is done with any of them.

import { Refusal } from "../../../base/text/refusal.ts";
import type { Part, Response, Values } from "../format.ts";
import type { Circumstances } from "../marking/marking.ts";
import type { Printed, Template, Version } from "../version.ts";
import type { QuestionWords } from "../wording.ts";
import { CHALLENGE } from "./challenge.ts";
import { CHOICE } from "./choice.ts";
import type { PartKind, Verdict } from "./kind.ts";
import { NUMBER } from "./number.ts";
import { SLOPE } from "./slope.ts";
import { TRIALS } from "./trials.ts";
import { WRITTEN } from "./written.ts";

export const PART_KINDS: Readonly<Record<string, PartKind>> = {
  number: NUMBER,
  choice: CHOICE,
  written: WRITTEN,
  challenge: CHALLENGE,
  trials: TRIALS,
  slope: SLOPE,
};

export const kindOf = ({ kind }: Part): PartKind => PART_KINDS[kind] as PartKind;

export const askedBy = (part: Part): string => kindOf(part).asked(part);

export const isChallenge = (part: Part): boolean => kindOf(part).isChallenge === true;

export const isDoneInFigure = (part: Part): boolean => kindOf(part).box === "button";

export const isWritten = (part: Part): boolean => !kindOf(part).isRight;

/** It looks for no slips, and so is cheap. */
export function isRight(
  version: Version,
  part: Part,
  response: Response | undefined,
  circumstances: Circumstances = {},
): boolean {
  if (response === undefined) return false;
  return kindOf(part).isRight?.(part, response, version, circumstances) === true;
}

export function verdictOn(
  version: Version,
  part: Part,
  response: Response | undefined,
  circumstances?: Circumstances,
): Verdict {
  if (response === undefined || `${response}`.trim() === "") return "blank";
  if (isWritten(part)) return "written";
  if (isRight(version, part, response, circumstances)) return "right";
  return kindOf(part).slip?.(part, response, version) ?? "wrong";
}

export function promptOf(part: Part, say: QuestionWords, version: Printed): string {
  return part.text.trim()
    ? say.filled(part.text, version)
    : (kindOf(part).prompt?.(part, say) ?? "");
}

export function keyOf(
  part: Part,
  say: QuestionWords,
  version: Version,
  response?: Response,
): string {
  const { key, ownKey } = kindOf(part);
  return (
    (response === undefined ? undefined : ownKey?.(part, response, say)) ??
    key?.(part, say, version) ??
    ""
  );
}

/** A version that every part can be answered in. Throws if it is not. */
export function fitVersion(template: Template, values: Values): Version {
  const version = template.fitVersionWith(values);
  for (const part of template.question.parts) {
    const fault = kindOf(part).fault?.(part, version);
    if (fault) throw new Refusal(fault);
  }
  return version;
}
