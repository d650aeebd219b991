// What of an assignment a question bank can carry, and what it cannot.

import { withoutStrayDigits } from "../../../base/maths/rounding.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { varies } from "../../activity/deal.ts";
import {
  type Activity,
  type Column,
  columnsOf,
  hasBench,
  type NumberPart,
  type Part,
  type Question,
} from "../../activity/format.ts";
import { lettersOf } from "../../activity/marking/letters.ts";
import { readingsOf } from "../../activity/readings.ts";
import { Template } from "../../activity/version.ts";

export const SITES = ["moodle", "canvas"] as const;
export type Site = (typeof SITES)[number];

/** How a site takes the answer. The teacher marks an essay. */
export type Box = "number" | "choice" | "essay";

// Only what is listed here is exported, so that a later feature is left out until a bank knows it.
const STEP_FIELDS =
  "id title text setup quantities parts attempts experiment solution digits sliders readings shows";
const PART_FIELDS = "id kind text marks reason";
const KINDS = new Map<string, readonly [Box, fields: string]>([
  ["number", ["number", "asks tolerance within"]],
  ["choice", ["choice", "options right"]],
  ["written", ["essay", ""]],
]);

const hasOnly = (thing: object, fields: string): boolean =>
  Object.entries(thing).every(
    ([field, value]) => value === undefined || fields.split(" ").includes(field),
  );

export interface Carried extends Column {
  box: Box;
}

/** The parts that one question of the site asks. */
export type Group = readonly [Carried, ...Carried[]];

export interface Plan {
  assignment: Activity;
  site: Site;
  groups: Group[];
  /** Each with the steps or parts that it is true of. */
  losses: Map<MessageKey, string[]>;
  /** Whether any step is for trying things in the lab. */
  hasLabSteps: boolean;
}

/** Whether a table of readings stands in for its experiment. With sliders, it could show the answer. */
export function hasReadings(question: Question): boolean {
  const { doc, ownVersion } = Template.of(question);
  const isPlain = question.experiment === true && !hasBench(question) && !doc.worded;
  return isPlain && readingsOf(ownVersion).length > 0;
}

const needsLab = (question: Question): boolean =>
  question.experiment === true && !hasReadings(question);

function boxFor(question: Question, part: Part): Box | undefined {
  const [box, fields] = KINDS.get(part.kind) ?? [];
  if (!hasOnly(part, `${PART_FIELDS} ${fields}`)) return undefined;
  const isInLetters =
    box === "number" && lettersOf(Template.of(question), (part as NumberPart).asks)[0];
  return isInLetters ? "essay" : box;
}

/** Yields after each step. */
export function* planFor(
  assignment: Activity,
  site: Site,
  withLabSteps = false,
): Generator<void, Plan> {
  const plan: Plan = { assignment, site, groups: [], losses: new Map(), hasLabSteps: false };
  const lose = (key: MessageKey, label: string): unknown =>
    plan.losses.set(key, [...(plan.losses.get(key) ?? []), label]);
  for (const [index, question] of assignment.questions.entries()) {
    yield;
    const step = `${index + 1}`;
    const columns = columnsOf(assignment).filter((column) => column.question === index);
    const isKnown = hasOnly(question, STEP_FIELDS);
    const carried = columns.flatMap((column): Carried[] => {
      const box = isKnown && boxFor(question, column.part);
      if (!box) lose("bank.loss.part", column.label);
      return box ? [{ ...column, box }] : [];
    });
    if (!columns[0]) lose("bank.loss.part", step);
    if (!carried[0]) continue;
    if (needsLab(question)) {
      plan.hasLabSteps = true;
      if (!withLabSteps) {
        lose("bank.loss.lab", step);
        continue;
      }
    }
    if (hasReadings(question)) lose("bank.loss.readings", step);
    else if (question.experiment || hasBench(question)) lose("bank.loss.still", step);
    if (!varies(question)) lose("bank.loss.fixed", step);
    for (const { box, label } of carried) if (box === "essay") lose("bank.loss.essay", label);
    // Moodle takes several boxes in one question, unless one is an essay. Canvas takes one number.
    const [first, ...rest] = carried.filter(({ box }) => site === "moodle" && box !== "essay");
    const alone = carried.filter((each) => each !== first && !rest.includes(each));
    const groups: Group[] = alone.map((each) => [each]);
    if (first) groups.push([first, ...rest]);
    if (groups[1] && varies(question)) lose("bank.loss.apart", step);
    plan.groups.push(...groups.sort(([a], [b]) => a.index - b.index));
  }
  return plan;
}

export const marksOf = (group: Group): number =>
  withoutStrayDigits(group.reduce((sum, { part }) => sum + part.marks, 0));
