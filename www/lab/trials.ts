// Trials: the quantities of one run, kept as a row of a table.
import { type Doc, variantOf } from "../document/document.ts";
import { Refusal } from "../locales/refusal.ts";
import { MOST_TRIALS } from "../setup/index.ts";
import { lengthPressed } from "../shown/crowd.ts";
import { type Heading, headingOf, namesIn, quantityIn } from "../shown/quantities.ts";
import type { Wording } from "../shown/wording.ts";
import type { Lab } from "./lab.ts";

const SAVED_DIGITS = 12;

/** What is recorded of a scene that has no one impact to study. */
const OF_THE_MOMENT = {
  clock: { symbol: "t", unit: "s" },
  kinetic: { symbol: "ΣK", unit: "J" },
  collisions: { symbol: "n", unit: "" },
  pressure: { symbol: "P", unit: "N/m" },
};

/** Undefined for a name that this document has no meaning for. */
export function trialHeading(name: string, doc: Doc, words: Wording): Heading | undefined {
  const slider = name.startsWith("slider.")
    ? variantOf(doc)?.sliders[name.slice("slider.".length)]
    : undefined;
  if (slider) {
    const symbol = slider.symbol?.replace("ε", words.epsilon) ?? words.translate(slider.label);
    return { symbol, unit: slider.unit ?? "", isGiven: true, isTotal: false };
  }
  if (!Object.hasOwn(OF_THE_MOMENT, name)) return headingOf(name, words);
  return {
    ...OF_THE_MOMENT[name as keyof typeof OF_THE_MOMENT],
    isGiven: false,
    isTotal: name === "kinetic",
  };
}

function measurements({ shown, words, doc }: Lab): [string, number | undefined][] {
  const encounter =
    shown.isForecast && (variantOf(doc)?.impactTable ?? true) ? shown.encounter : undefined;
  if (encounter)
    return namesIn(encounter, words, shown.hasTotals).map((name) => [
      name,
      quantityIn(encounter, name),
    ]);
  const { time, totals, wallImpulse } = shown;
  const pressure =
    shown.isForecast || !wallImpulse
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
  const measured = measurements(lab);
  const symbolOf = (name: string): string | undefined => trialHeading(name, doc, words)?.symbol;
  const sliders = Object.entries(doc.parameters ?? {})
    .filter(([name]) => !variantOf(doc)?.sliders[name]?.hidden)
    .map(([name, value]): [string, number] => [`slider.${name}`, value])
    .filter(([name]) => measured.every(([other]) => symbolOf(other) !== symbolOf(name)));
  const known = [...sliders, ...measured].flatMap(([name, value]) =>
    value === undefined ? [] : [[name, Number(value.toPrecision(SAVED_DIGITS)) + 0]],
  );
  await lab.change((doc) => ({ ...doc, trials: [...trials, Object.fromEntries(known)] }));
  focus.notify(words.translate("trials.recorded", { number: String(trials.length + 1) }));
}
