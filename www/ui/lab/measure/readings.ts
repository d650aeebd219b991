// Named readings, as a short table.

import { nothing } from "lit";
import { instrumentFor } from "../../../model/activity/instruments.ts";
import { withUnit } from "../../../model/activity/wording.ts";
import { readingOn } from "../../../model/lab/instruments.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { readingsOf } from "../../../model/lab/lesson-context.ts";
import { headingOf } from "../../../model/quantities/headings.ts";
import { soFarNote } from "../../widgets/notes.ts";
import { readings } from "../../widgets/tables.ts";

/** Anything smaller is rounding, at the scale of the lessons. */
const TYPICAL = 1;

function readingText(lab: Lab, name: string, unit: string): string {
  const { shown, words } = lab;
  const { rough } = words;
  const value = readingOn(lab, name);
  const instrument = instrumentFor(lab.posing?.question, name);
  if (value === undefined)
    return shown.policy.results ||
      (shown.hasSecrets && !instrument && (shown.isSecret(name) || shown.hasCollided))
      ? "?"
      : "–";
  if (instrument?.resolution)
    return withUnit(words.numbers.toStep(value, instrument.resolution), unit);
  // Counts and percentages need no decimals that they do not have.
  const isRough = unit === "%" || (unit === "" && Number.isInteger(value));
  const number = isRough
    ? rough.numbers.brief(value, unit ? 3 : 15)
    : (lab.doc.step || !lab.posing) && !name.startsWith("gate")
      ? rough.quantity(value, TYPICAL)
      : words.quantity(value);
  return withUnit(number, unit);
}

export function readingTable(lab: Lab, names = readingsOf(lab)): unknown {
  const rows = names.flatMap((name) => {
    const { title, unit = "" } = headingOf(name, lab.doc, lab.words) ?? {};
    return title ? [[title, readingText(lab, name, unit)] as const] : [];
  });
  return rows[0] ? [readings(rows), soFarNote(lab)] : nothing;
}
