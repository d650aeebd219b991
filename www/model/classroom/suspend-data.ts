// A student's progress as a course site keeps it: one text of at most 4,096 characters.

import { pack, unpackJson } from "../../base/files/packing.ts";
import { printOf } from "../../base/maths/text.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { parse } from "../../base/text/schema.ts";
import type { Attempt } from "../activity/attempt.ts";
import type { Activity } from "../activity/format.ts";
import { identityOf } from "../activity/identity.ts";
import {
  hasTrials,
  SITTING,
  type Sitting,
  type Working,
  writeSitting,
} from "../activity/sitting.ts";
import { readProgress, sittingFrom } from "./released.ts";
import { LONGEST_SUSPEND_DATA } from "./scorm.ts";

const VERSION = 2;

export interface Suspended {
  sitting: Sitting | undefined;
  /** Progress of version 1 that fits no part of this assignment. It is carried along unread. */
  earlier?: unknown;
  /** It was written for another edition, under which the same answers may have scored more. */
  isOutdated?: boolean;
  /** There are trials that only the site's reports have. */
  lacksTrials?: boolean;
}

const editionOf = ({ questions }: Activity): string => printOf(questions);

/** Rejects if the text cannot be read, since writing over it would lose it. */
export async function readSuspended(
  text: string,
  assignment: Activity,
  student: string,
  browsersDrafts: object = {},
): Promise<Suspended> {
  if (!text) return { sitting: undefined };
  const fields = await unpackJson(text).catch(() => undefined);
  if (!Array.isArray(fields)) throw new Refusal("site.unreadable");
  const [first, second, third, edition, , lacksTrials] = fields;
  if (first === VERSION)
    return {
      sitting: parse(SITTING, second),
      earlier: third ?? undefined,
      isOutdated: edition !== editionOf(assignment),
      lacksTrials: lacksTrials === 1,
    };
  if (typeof first !== "string") throw new Refusal("site.newer");
  if (first !== identityOf(assignment) && first !== assignment.former)
    return { sitting: undefined, earlier: fields, isOutdated: true };
  const progress = readProgress(second, { ...browsersDrafts, ...third });
  // The browser's copy must not name the student.
  const seed = printOf([first, student]);
  return {
    sitting: { ...sittingFrom(assignment, student, progress), seed },
    isOutdated: first !== identityOf(assignment),
  };
}

/** Each leaves out more than the one before it: nothing, drafts, trials, texts, and earlier tries. */
const SHORTENINGS: readonly ((working: Working) => Partial<Working>)[] = [
  () => ({}),
  () => ({ drafts: [] }),
  ({ bench }) => ({ bench: bench && { ...bench, trials: [], deleted: [] } }),
  ({ answers }) => ({
    answers: answers.map((each) => (each.asked ? each : { ...each, responses: [] })),
  }),
  ({ answers }) => ({
    answers: answers.map((each) => ({ ...each, responses: each.responses.slice(-1), at: 1 })),
  }),
];

/**
 * What does not fit is left out, the least needed first. The browser's copy still has it. `turn`
 * makes each text differ from the last, since Moodle never sends the same one twice.
 */
export function writeSuspended(
  { assignment, sitting }: Attempt,
  { earlier = null, lacksTrials }: Omit<Suspended, "sitting">,
  turn: number,
): string | undefined {
  let { workings } = sitting;
  for (const shorten of SHORTENINGS) {
    workings = workings.map((working) => ({ ...working, ...shorten(working) }));
    const lacks = Number(lacksTrials || hasTrials(workings) !== hasTrials(sitting.workings));
    const brief = writeSitting({ ...sitting, workings });
    const text = pack(
      JSON.stringify([VERSION, brief, earlier, editionOf(assignment), turn, lacks]),
    );
    if (text.length <= LONGEST_SUSPEND_DATA) return text;
  }
  return undefined;
}
