// Trials: what was set and what was read in one run, kept as a row of a table.

import { amended, replaced } from "../../base/maths/lists.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { LIMITS, type Values } from "../activity/format.ts";
import { type Doc, modelOf } from "../document/document.ts";
import { isLoaded } from "../document/mechanisms.ts";
import { MOST_TRIALS } from "../format/names.ts";
import { headingOf } from "../quantities/headings.ts";
import { inputsOf } from "../quantities/inputs.ts";
import { namesAtImpact, namesAtMoment, parseOutcome } from "../quantities/names.ts";
import { KINDS } from "../quantities/registry.ts";
import { Wording } from "../quantities/wording.ts";
import { nextRun, RUN, readingOn } from "./instruments.ts";
import type { Lab } from "./lab.ts";
import { readingsOf, showsOf } from "./lesson-context.ts";

const SAVED_DIGITS = 12;
/** They travel in a hand-in, and so are kept short. */
const HANDED_IN_DIGITS = 6;
/** Which impact it was, so that trials of different ones are not mixed unannounced. */
export const WHICH_IMPACT = "number@impact";
const STEPS = 50;
const OF_A_CROWD = ["clock@now", "K@now", "collisions@now", "pressure@now"];

type Entry = readonly [name: string, value: number | undefined];

/** Measured trials keep their symbols, whether or not a model is laid over them. */
export function trialWords({ doc, words }: Lab): Wording {
  if (!doc.data) return words;
  const oneDimensional = !doc.trials?.flatMap(Object.keys).some((name) => name.includes("y@"));
  return new Wording({ ...doc, scene: { bodies: [] }, oneDimensional }, words.language);
}

/** The names of the impact on show, but for those that take a run of their own. */
export function namesOnShow({ doc, shown }: Lab): string[] {
  const names = shown.encounter ? namesAtImpact(doc, shown.encounter, "impact") : [];
  const isQuick = (name: string): boolean => !KINDS[parseOutcome(name)?.kind ?? ""]?.isSequel;
  return names.filter((name) => isQuick(name) && !shown.isSecret(name));
}

/** Throws if the lab shows a table of one impact, and there is none. */
function everything(lab: Lab): Entry[] {
  const { doc, words, shown } = lab;
  const isOfImpact = shown.isForecast && (modelOf(doc)?.impactTable ?? true);
  const lacksImpact = isOfImpact && (shown.encounter?.kind ?? "parting") === "parting";
  // Springs, forces and pivots give things to measure with no impact at all.
  if (lacksImpact && (doc.parameters || !readingsOf(lab)[0]) && !isLoaded(doc.scene))
    throw new Refusal("trials.noImpact");
  const ofImpact = (): string[] =>
    lacksImpact ? namesAtMoment(doc, "now") : [...namesOnShow(lab), WHICH_IMPACT];
  const names = isOfImpact ? ofImpact() : OF_A_CROWD;
  const symbols = names.map((name) => headingOf(name, doc, words)?.symbol);
  const inputs = inputsOf(doc, words).filter(({ symbol }) => !symbols.includes(symbol));
  return [
    ...inputs.map(({ name, field }): Entry => [name, field.read(doc)]),
    ...names.map((name): Entry => [name, shown.read(name)]),
  ];
}

/** It takes the place of any trial in that `row`. The table gets its `form` in the same step. */
export function addTrial(
  lab: Lab,
  trial: Values,
  row = -1,
  form: Partial<Doc> = {},
): Promise<void> {
  const { trials: earlier = [] } = lab.doc;
  const trials = earlier[row] ? replaced(earlier, row, trial) : [...earlier, trial];
  const most = showsOf(lab).includes("trials") ? LIMITS.trials : MOST_TRIALS;
  if (trials.length > most) throw new Refusal("trials.tooMany", { limit: String(most) });
  return lab.change((doc) => amended(doc, { ...form, trials }));
}

/** A trial is of a whole run, so photogates get the time to see it. */
function awaitsGates(lab: Lab): boolean {
  const { doc, shown, posing } = lab;
  const isUnread = (name: string): boolean => readingOn(lab, name) === undefined;
  const mayRun =
    Boolean(doc.gates) && !shown.isHidden && !shown.policy.results && shown.time < shown.end;
  return mayRun && (!posing || readingsOf(lab).some(isUnread));
}

export async function recordTrial(lab: Lab): Promise<void> {
  lab.playback.endTour();
  // It goes on in steps, so that the figure is left with its carts still in sight.
  for (let step = 0; step < STEPS && awaitsGates(lab); step++) {
    const { time, end } = lab.shown;
    lab.playback.pause();
    await lab.playback.seek(lab.posing ? Math.min(end, time + end / STEPS) : end);
  }
  const { doc, words, shown, focus, posing } = lab;
  const trials = doc.trials ?? [];
  // A step that has a table of trials has chosen its columns.
  const sliders = showsOf(lab).includes("trials") ? (posing?.question.sliders ?? []) : undefined;
  const run = posing?.question.instruments?.[0] && nextRun(lab);
  if (shown.isHidden) throw new Refusal("predict.first");
  if (shown.policy.results) throw new Refusal("step.hidden");
  const readings = readingsOf(lab).map((name): Entry => [name, readingOn(lab, name, run)]);
  if ((doc.lesson || posing) && readings[0] && readings.every(([, value]) => value === undefined))
    throw new Refusal("trials.noReading");
  const rest =
    sliders?.map(({ name }): Entry => [name, posing?.slider(name).read(doc)]) ?? everything(lab);
  const digits = sliders ? HANDED_IN_DIGITS : SAVED_DIGITS;
  const known = [...rest, ...readings, [RUN, run] as const].flatMap(([name, value]) =>
    value === undefined ? [] : [[name, Number(value.toPrecision(digits)) + 0]],
  );
  const trial: Values = Object.fromEntries(known);
  await addTrial(lab, trial);
  const [number, first] = [String(trials.length + 1), trials[0]?.[WHICH_IMPACT]];
  const impact = trial[WHICH_IMPACT] ?? 0;
  const key = first !== undefined && impact !== first ? "trials.otherImpact" : "trials.recorded";
  if (!sliders) focus.notify(words.translate(key, { number, impact, first: first ?? 0 }));
}
