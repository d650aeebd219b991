// Trials: what was set and what was read in one run, kept as a row of a table.

import { Refusal } from "../../base/text/refusal.ts";
import { variantOf } from "../document/document.ts";
import { MOST_TRIALS } from "../format/names.ts";
import type { Reading } from "../models/lesson.ts";
import { lengthPressed } from "../shown/crowd.ts";
import { type Heading, headingOf, namesIn, quantityIn } from "../shown/quantities.ts";
import { inputsOf } from "./inputs.ts";
import type { Lab } from "./lab.ts";
import { readingsOf } from "./lesson-context.ts";

const SAVED_DIGITS = 12;

/** What is recorded of a scene that has no one impact to study, and which impact it is otherwise. */
const OF_THE_MOMENT = {
  clock: { symbol: "t", unit: "s" },
  kinetic: { symbol: "ΣK", unit: "J" },
  collisions: { symbol: "n", unit: "" },
  pressure: { symbol: "P", unit: "N/m" },
};

/** A quantity that a trial can hold. Saved trials have its name, so that may not change. */
interface Measured extends Heading {
  name: string;
  value: number | undefined;
}

function ofInputs({ doc, words }: Lab): Measured[] {
  const given = { isGiven: true, isTotal: false };
  const sliders = Object.entries(variantOf(doc)?.sliders ?? {}).filter(([, { hidden }]) => !hidden);
  const own = inputsOf({ ...doc, parameters: undefined }, words);
  return [
    ...sliders.map(([name, { symbol, label, unit = "" }]) => ({
      name: `slider.${name}`,
      symbol: symbol?.replace("ε", words.epsilon) ?? words.translate(label),
      unit,
      value: doc.parameters?.[name],
      ...given,
    })),
    ...own.map(({ name, symbol, field }) => ({
      name: `input.${name}`,
      symbol,
      unit: field.unit ?? "",
      value: doc.parameters ? undefined : field.read(doc),
      ...given,
    })),
  ];
}

function ofReadings(lab: Lab): Measured[] {
  return readingsOf(lab).map(([label, value, unit, symbol]: Reading) => ({
    name: `reading.${label}${symbol ? `.${symbol}` : ""}`,
    symbol: symbol ?? lab.words.translate(label),
    unit,
    value,
    isGiven: false,
    isTotal: false,
  }));
}

/** It gives nothing for a name that this document has no meaning for. */
export function trialHeadings(lab: Lab): (name: string) => Heading | undefined {
  const known = new Map<string, Heading>(
    [...ofInputs(lab), ...ofReadings(lab)].map((each) => [each.name, each]),
  );
  for (const [name, heading] of Object.entries(OF_THE_MOMENT))
    known.set(name, { ...heading, isGiven: false, isTotal: name === "kinetic" });
  known.set("impact", {
    symbol: lab.words.translate("trials.impact"),
    unit: "",
    isGiven: false,
    isTotal: false,
  });
  return (name) => known.get(name) ?? headingOf(name, lab.words);
}

/** Throws if the lab shows a table of one impact, and there is none. */
function outcomes({ shown, words, doc }: Lab): [string, number | undefined][] {
  const { time, wallImpulse, seenEncounter: encounter, isForecast } = shown;
  const { totals } = shown.seen();
  if (isForecast && (variantOf(doc)?.impactTable ?? true)) {
    if (!encounter || encounter.kind === "parting") throw new Refusal("trials.noImpact");
    const names = namesIn(encounter, words, shown.hasTotals);
    const quantities = names.map((name): [string, number | undefined] => [
      name,
      quantityIn(encounter, name),
    ]);
    return [...quantities, ["impact", (encounter.indices[0] ?? 0) + 1]];
  }
  const pressure =
    isForecast || !wallImpulse
      ? undefined
      : wallImpulse / time / lengthPressed(shown, doc.scene.box);
  return Object.entries({
    clock: time,
    kinetic: totals.kinetic,
    collisions: totals.collisions,
    pressure,
  });
}

export async function recordTrial(lab: Lab): Promise<void> {
  lab.playback.endTour();
  const { doc, words, shown, focus } = lab;
  const trials = doc.trials ?? [];
  if (shown.isHidden) throw new Refusal("predict.first");
  if (trials.length >= MOST_TRIALS)
    throw new Refusal("trials.tooMany", { limit: String(MOST_TRIALS) });
  const readings = ofReadings(lab);
  if (readings[0] && readings.every(({ value }) => value === undefined))
    throw new Refusal("trials.noReading");
  const results = outcomes(lab);
  const symbols = results.map(([name]) => headingOf(name, words)?.symbol);
  const own = [...ofInputs(lab).filter(({ symbol }) => !symbols.includes(symbol)), ...readings];
  const known = [...own.map(({ name, value }) => [name, value] as const), ...results].flatMap(
    ([name, value]) =>
      value === undefined ? [] : [[name, Number(value.toPrecision(SAVED_DIGITS)) + 0]],
  );
  const trial: Record<string, number> = Object.fromEntries(known);
  await lab.change((doc) => ({ ...doc, trials: [...trials, trial] }));
  const [number, first] = [String(trials.length + 1), trials[0]?.impact];
  const isOfAnother = first !== undefined && trial.impact !== first;
  focus.notify(
    words.translate(isOfAnother ? "trials.otherImpact" : "trials.recorded", {
      number,
      impact: trial.impact ?? 0,
      first: first ?? 0,
    }),
  );
}
