// One of several options. They are known by their words, so that they can be moved afterwards.

import { memo } from "../../../base/maths/memo.ts";
import { printOf } from "../../../base/maths/text.ts";
import { CHOICE_FIELDS, type ChoicePart } from "../format.ts";
import type { PartKind } from "./kind.ts";

export const OPTIONS = "?";
const TICK = "!";

/** A short print of each option, with a tick after the right one. */
const printOfOptions = memo((part: ChoicePart): string => {
  const print = (option: string, at: number): string =>
    printOf(option.trim()).slice(-4) + (at === part.right ? TICK : "");
  return OPTIONS + part.options.map(print).join(" ");
});

export const REMOVED = -1;

function optionsIn(asked: string): { prints: string[]; right: number } {
  const words = asked.slice(OPTIONS.length).split(" ");
  const right = words.findIndex((word) => word.endsWith(TICK));
  return { prints: words.map((word) => word.replace(TICK, "")), right };
}

/**
 * For each option as it was `asked`, its place among the part's options now, or `REMOVED`. Options
 * are known by their words. Of those that were reworded or translated, the right one stays the right
 * one, so that no guess about the others can change a mark.
 */
export function placesNow(asked: string, part: ChoicePart): number[] {
  const [before, now] = [optionsIn(asked), optionsIn(printOfOptions(part))];
  const places = before.prints.map((print, at) =>
    now.prints[at] === print ? at : now.prints.indexOf(print),
  );
  const isUnclaimed = (at: number): boolean => !places.includes(at);
  const lost = [...places.keys()].filter((at) => places[at] === REMOVED);
  const gained = [...now.prints.keys()].filter(isUnclaimed);
  // One option with new words is that option, wherever the tick has gone.
  if (lost.length === 1 && gained.length === 1)
    return places.map((place) => (place === REMOVED ? (gained[0] ?? place) : place));
  if (lost.includes(before.right) && gained.includes(now.right)) places[before.right] = now.right;
  const spare = gained.filter((at) => at !== now.right);
  return places.map((place) => (place === REMOVED ? (spare.shift() ?? place) : place));
}

/** A picked option as a draft. It says which options there were, since they may be moved. */
export const picked = (part: ChoicePart, option: number): string =>
  `${option}${printOfOptions(part)}`;

/** Negative if that option is there no longer. */
export function chosenIn(part: ChoicePart, draft: string): number {
  return placesNow(draft.slice(1), part)[Number.parseInt(draft, 10)] ?? REMOVED;
}

export const CHOICE: PartKind<ChoicePart> = {
  fields: CHOICE_FIELDS,
  fresh: () => ({ options: ["", ""], right: 0 }),
  box: "options",
  asked: printOfOptions,
  read: (part, typed) => (chosenIn(part, typed) < 0 ? undefined : chosenIn(part, typed)),
  isRight: ({ right }, response) => response === right,
  // Never so many that all its options can be tried.
  mostTries: ({ options }) => Math.max(1, options.length - 1),
  said({ options }, response, say, version) {
    const option = options[Number(response)];
    return option === undefined
      ? say.words.translate("marks.removedOption")
      : say.filled(option, version);
  },
  key: ({ options, right }, say, version) => say.filled(options[right] ?? "", version),
  blanks: (_, { words }) => [[`${words.translate("paper.answer")}:`, ""]],
};
