// What a student adds to a step's table of trials, as a text short enough for a draft.

import { unlessThrown } from "../../base/maths/failure.ts";
import { amended } from "../../base/maths/lists.ts";
import { readSetup } from "../format/schema.ts";
import type { Setup } from "../format/setup.ts";
import type { Attempt } from "./attempt.ts";
import type { Question } from "./format.ts";

type Table = Pick<Setup, "trialTable" | "trialAxes">;

/** The author's columns are left out, so that the author can still mend them. */
export function tableText({ trialTable, trialAxes }: Table, { setup }: Question): string {
  const { means, fit, own = [] } = trialTable ?? {};
  const added = own.filter(({ id }) => !setup.trialTable?.own?.some((given) => given.id === id));
  return JSON.stringify({ trialTable: { means, fit, own: added }, trialAxes });
}

export function tableIn(attempt: Attempt, index: number): Table {
  const { trialTable: given, trialAxes } = attempt.template(index).question.setup;
  const made = unlessThrown(() => readSetup(JSON.parse(attempt.table(index) ?? "{}")));
  const own = [...(given?.own ?? []), ...(made?.trialTable?.own ?? [])];
  const fit = given?.fit === "none" ? "none" : (made?.trialTable?.fit ?? given?.fit);
  return {
    trialTable: amended({ ...given, ...made?.trialTable }, { own, fit }),
    trialAxes: made?.trialAxes ?? trialAxes,
  };
}
