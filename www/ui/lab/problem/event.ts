// One event of a worded problem: its choices, and a box for each of its quantities.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { indices } from "../../../base/maths/lists.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import {
  FORCE_SHAPES,
  TARGETS,
  WAYS,
  WORDED_LIMITS,
  type WordedEvent,
} from "../../../model/format/worded.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { editProblem, solutionIn } from "../../../model/lab/problem.ts";
import { explain } from "../../../model/quantities/explain.ts";
import { outcomesOf } from "../../../model/worded/chain.ts";
import {
  changeEvent,
  type Edit,
  give,
  removeEvent,
  setPieces,
} from "../../../model/worded/edits.ts";
import { carriesUnit, hasUnit, swappedMarks, typedForm } from "../../../model/worded/givens.ts";
import { ASKED, isValue, type Quantity, type Sheet } from "../../../model/worded/sheet.ts";
import { isInForm } from "../../../model/worded/system.ts";
import type { ProblemWords } from "../../../model/worded/words.ts";
import { choice, iconButton, menu, typedIn } from "../../widgets/controls.ts";
import { symbol as symbolOf } from "../../widgets/rich-text.ts";

export const editing = (lab: Lab, edit: Edit): void => lab.attempt(() => editProblem(lab, edit));

function faultIn(lab: Lab, { system }: ProblemWords, quantity: Quantity): string | undefined {
  try {
    if (system.unread.has(quantity.name)) system.reader.read(quantity, lab.words.numbers);
  } catch (error) {
    return `${explain(error, lab.words)} ${lab.words.translate("number.notInUse")}`;
  }
  return undefined;
}

/** A blank box shows what it stands for, or else the value that has been found for it. */
function box(lab: Lab, words: ProblemWords, { event }: Sheet, quantity: Quantity): TemplateResult {
  const { name, key, place, symbol, unit, usual } = quantity;
  const own = swappedMarks(event.givens?.[key] ?? "", words.numbers);
  const solution = solutionIn(lab.doc);
  const found =
    usual !== undefined || solution?.choices.includes(name) ? undefined : solution?.answer(name);
  const hasOwnUnit = isValue(own) ? carriesUnit(own) : found?.letters.some(hasUnit);
  const placeholder = found ? words.text(found) : swappedMarks(usual ?? "", words.numbers);
  const [title, fault] = [words.title(quantity), faultIn(lab, words, quantity)];
  const enter = (typed: Event): void =>
    editing(lab, give(place, key, swappedMarks(typedIn(typed), words.numbers)));
  const giveUp = ({ key, target }: KeyboardEvent): void => {
    if (key === "Escape") (target as HTMLInputElement).value = own;
  };
  return html`<label class="given">
      <span class="hint">${title}</span> <span aria-hidden="true">${symbolOf(symbol)}</span>
      <input type="text" name=${name} class=${found ? "found" : ""} autocomplete="off" spellcheck="false" maxlength=${WORDED_LIMITS.given}
        aria-label="${typedForm(symbol)}, ${title}" aria-invalid=${Boolean(fault)} aria-describedby="unit-${name} fault-${name}"
        placeholder=${placeholder || nothing} .value=${own} @change=${enter} @keydown=${giveUp}>
      <small id="unit-${name}" class="hint">${hasOwnUnit ? nothing : unit}</small>
    </label>
    ${fault ? html`<p id="fault-${name}" class="error" role="alert">${fault}</p>` : nothing}`;
}

function choices(lab: Lab, { system, translate, numbers }: ProblemWords, sheet: Sheet): unknown[] {
  const { event, place } = sheet;
  const pick = <Key extends "outcome" | "shape" | "way" | "target">(
    key: Key,
    values: readonly NonNullable<WordedEvent[Key]>[],
  ) => {
    const options = values.map(
      (value) => [value, translate(`problem.${key}.${value}` as MessageKey)] as const,
    );
    const set = (value: string): void => editing(lab, changeEvent(place, { [key]: value }));
    return values[1]
      ? choice<string>(
          translate(`problem.${key}`),
          options,
          event[key] ?? (values[0] as string),
          set,
        )
      : nothing;
  };
  const counts = indices(WORDED_LIMITS.bodies - 1).map(
    (at) => [at + 2, translate("problem.pieces.count", { count: numbers.brief(at + 2) })] as const,
  );
  const hasForce =
    event.kind === "push" ||
    event.shape ||
    ["t", "F", "Fmax"].some((key) => sheet.find(key) && event.givens?.[key]);
  const isOpen = event.kind === "push" && !sheet.isPlane && !sheet.isGiven(sheet.to[0]?.velocity.x);
  return [
    event.kind === "strike" ? pick("target", TARGETS) : nothing,
    pick("outcome", outcomesOf(system.worded, event)),
    event.kind === "burst"
      ? choice(translate("problem.pieces"), counts, event.bodies.length, (count) =>
          editing(lab, setPieces(count)),
        )
      : nothing,
    hasForce && sheet.find("Fmax") ? pick("shape", FORCE_SHAPES) : nothing,
    isOpen ? pick("way", WAYS) : nothing,
  ];
}

export function eventForm(lab: Lab, words: ProblemWords, sheet: Sheet): TemplateResult {
  const { system, translate } = words;
  const { event, place } = sheet;
  const all = [...system.quantities.values()].filter((quantity) => quantity.place === place);
  const hasBox = (quantity: Quantity): unknown =>
    event.givens?.[quantity.key] || (quantity.isMain && isInForm(quantity, lab.doc.polar));
  const others = all
    .filter((quantity) => !hasBox(quantity))
    .map(
      (quantity) =>
        [quantity.key, `${words.title(quantity)}, ${typedForm(quantity.symbol)}`] as const,
    );
  const title = words.eventTitle(sheet);
  const picks = choices(lab, words, sheet).filter((pick) => pick !== nothing);
  const isFirst = event === system.worded.events[0];
  const remove = iconButton(translate("edit.delete", { name: title }), "remove", () =>
    editing(lab, removeEvent(place)),
  );
  return html`<section class="stack" aria-label=${title}>
    <div class="row spread"><h3>${title}</h3> ${isFirst ? nothing : remove}</div>
    ${picks[0] ? html`<div class="row small">${picks}</div>` : nothing}
    <div>${repeat(
      all.filter(hasBox),
      ({ name }) => name,
      (quantity) => box(lab, words, sheet, quantity),
    )}</div>
    ${others[0] ? html`<div class="small">${menu(translate("problem.another"), others, (key) => editing(lab, give(place, key, ASKED)))}</div>` : nothing}
  </section>`;
}
