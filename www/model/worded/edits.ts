// The changes that a user can make to a worded problem. Each gives the next one, or refuses.

import { amended, indices, replaced, without } from "../../base/maths/lists.ts";
import { Refusal } from "../../base/text/refusal.ts";
import { eventsOf, WORDED_LIMITS, type Worded, type WordedEvent } from "../format/worded.ts";
import { misplacedIn, outcomesOf } from "./chain.ts";

export type Edit = (worded: Worded) => Worded;

function checked(worded: Worded): Worded {
  if (misplacedIn(worded) >= 0) throw new Refusal("problem.misplaced");
  return amended(worded, { before: worded.before?.[0] && worded.before });
}

/** `change` gets the list that holds the event, and its index there. */
function atPlace(
  place: number,
  change: (list: readonly WordedEvent[], at: number) => WordedEvent[],
): Edit {
  return (worded) => {
    const { before = [], events } = worded;
    return checked(
      place < before.length
        ? { ...worded, before: change(before, place) }
        : { ...worded, events: change(events, place - before.length) },
    );
  };
}

export function changeEvent(place: number, changes: Partial<WordedEvent>): Edit {
  return (worded) => {
    const event = amended(eventsOf(worded)[place] as WordedEvent, changes);
    const outcomes = outcomesOf(worded, event);
    const outcome = outcomes.includes(event.outcome ?? "part") ? event.outcome : outcomes[0];
    return atPlace(place, (list, at) => replaced(list, at, amended(event, { outcome })))(worded);
  };
}

/** An empty text leaves the quantity unknown. */
export function give(place: number, key: string, text: string): Edit {
  return (worded) => {
    const own = { [key]: text.trim().slice(0, WORDED_LIMITS.given) || undefined };
    const givens = amended({ ...eventsOf(worded)[place]?.givens }, own as Record<string, string>);
    return changeEvent(place, { givens })(worded);
  };
}

export const removeEvent = (place: number): Edit => atPlace(place, without);

export const addAfter =
  (event: WordedEvent): Edit =>
  (worded) =>
    checked({ ...worded, events: [...worded.events, event] });

export const addBefore =
  (event: WordedEvent): Edit =>
  (worded) =>
    checked({ ...worded, before: [...(worded.before ?? []), event] });

export const setPlane =
  (isOn: boolean): Edit =>
  (worded) =>
    checked(amended(worded, { plane: isOn || undefined }));

export const setPieces =
  (count: number): Edit =>
  (worded) =>
    changeEvent(worded.before?.length ?? 0, { bodies: indices(count) })(worded);
