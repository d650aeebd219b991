// A quantity's symbol, unit and title.

import { capitalised } from "../../base/maths/text.ts";
import type { MessageKey } from "../../base/text/index.ts";
import { type Doc, modelOf } from "../document/document.ts";
import { inputsOf, slidersOf } from "./inputs.ts";
import { type Outcome, parseOutcome } from "./names.ts";
import { KINDS, type Kind } from "./registry.ts";
import { wordedHeading } from "./worded.ts";
import type { Wording } from "./wording.ts";

export interface Heading {
  /** Such as `v_1x`. */
  symbol: string;
  unit: string;
  /** Such as "Disc 1: speed after impact 2". */
  title: string;
  /** It is set, or known before the impact. */
  isGiven: boolean;
}

function titleOf(outcome: Outcome, kind: Kind, words: Wording, isNumbered: boolean): string {
  const { body, part, impact, moment } = outcome;
  const { translate } = words;
  const noun = kind.noun ?? outcome.kind;
  const which =
    moment === "end" ? "lastImpact" : isNumbered || impact > 1 ? "impactNumber" : "impact";
  const whichImpact = translate(`outcome.${which}`, { number: `${impact}` });
  const key = part === "speed" || part === "angle" ? `outcome.${part}` : `quantity.${noun}`;
  const name = translate(key as MessageKey, {
    impact: whichImpact,
    about: words.about,
    gate: kind.gate ?? "",
  });
  const isOfAll = body === undefined && kind.owners.includes("disc");
  const what = isOfAll
    ? translate(kind.isSummed ? "outcome.total" : "outcome.centre", { what: name })
    : name;
  const phase = moment === "finish" ? moment : moment !== "now" && kind.phase;
  const text = phase ? translate(`outcome.${phase}`, { what, impact: whichImpact }) : what;
  const axis = part?.length === 1 && !words.isOnLine ? ` (${part})` : "";
  const owner = body === undefined ? "" : translate.labelled(words.bodyTitle(body), "");
  return capitalised(`${owner}${text}${axis}`);
}

function symbolOf({ kind: name, body, part, impact, moment }: Outcome, kind: Kind, words: Wording) {
  const isPlace = name === "position" && part?.length === 1;
  const axis = part?.length === 1 && !words.isOnLine && !isPlace ? part : (kind.gate ?? "");
  const isOfRun = moment === "now" || moment === "finish";
  const own = isPlace ? part : isOfRun && !kind.gate ? kind.letter.replace("′", "") : kind.letter;
  const letter = part === "angle" ? (kind.angleLetter ?? "θ") : own.replace("ε", words.epsilon);
  const later = impact > 1 && impact < Infinity ? ` [${impact}]` : "";
  // On a line, the plain letter is the signed velocity.
  const bar = part === "speed" && words.isOnLine ? "|" : "";
  if (body !== undefined) return `${bar}${words.symbol(letter, body, axis)}${bar}${later}`;
  const isOfAll = kind.owners.includes("disc");
  const below = isOfAll && !kind.isSummed ? `${axis}cm` : axis;
  return `${bar}${isOfAll && kind.isSummed ? "Σ" : ""}${letter}${below && `_${below}`}${bar}${later}`;
}

/** Undefined for a name that this document has no meaning for. */
export function headingOf(
  name: string,
  doc: Doc,
  words: Wording,
  isNumbered = false,
): Heading | undefined {
  const outcome = parseOutcome(name);
  if (!outcome) {
    // Trials may be from before an edit took the sliders away.
    const inputs = [...inputsOf(doc, words), ...slidersOf(doc, words)];
    const input = inputs.find((each) => each.name === name);
    return input && { ...input, unit: input.field.unit ?? "", isGiven: true };
  }
  if (outcome.moment === "solved")
    return doc.worded && wordedHeading(doc.worded, outcome.kind, words);
  const kind = KINDS[outcome.kind];
  if (kind)
    return {
      symbol: symbolOf(outcome, kind, words),
      unit: outcome.part === "angle" ? "°" : kind.unit,
      title: titleOf(outcome, kind, words, isNumbered),
      isGiven: kind.isGiven === true,
    };
  const { label, unit = "", symbol } = modelOf(doc)?.readings?.[outcome.kind] ?? {};
  if (!label) return undefined;
  const title = words.translate(label);
  const whole = symbol ? `${title} ${symbol}` : title;
  return { symbol: symbol ?? title, unit, title: whole, isGiven: false };
}

/** As plain text, for a list or a spreadsheet: `v1x (m/s)`. */
export function plainHeading({ symbol, unit }: Pick<Heading, "symbol" | "unit">): string {
  return `${symbol.replace("_", "")}${unit && ` (${unit})`}`;
}
