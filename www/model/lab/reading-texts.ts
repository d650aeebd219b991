// Named readings in words, for the eye and for the ear.

import { instrumentFor } from "../activity/instruments.ts";
import { withUnit } from "../activity/wording.ts";
import { headingOf } from "../quantities/headings.ts";
import { readingOn } from "./instruments.ts";
import type { Lab } from "./lab.ts";
import { readingsOf } from "./lesson-context.ts";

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

/** Each with its title. */
export function readingTexts(lab: Lab, names = readingsOf(lab)): (readonly [string, string])[] {
  return names.flatMap((name) => {
    const { title, unit = "" } = headingOf(name, lab.doc, lab.words) ?? {};
    return title ? [[title, readingText(lab, name, unit)] as const] : [];
  });
}
