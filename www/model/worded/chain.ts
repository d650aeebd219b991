// Which events can come before and after which, and the problems that one can start from.

import { indices, neighbours } from "../../base/maths/lists.ts";
import {
  type EventKind,
  type Outcome,
  WORDED_LIMITS,
  type Worded,
  type WordedEvent,
} from "../format/worded.ts";

const STICKING: WordedEvent = { kind: "impact", bodies: [0, 1], outcome: "stick" };

export const STARTS = {
  line: { events: [{ kind: "impact", bodies: [0, 1] }] },
  plane: { plane: true, events: [{ kind: "impact", bodies: [0, 1] }] },
  wall: { events: [{ kind: "wall", bodies: [0] }] },
  explosion: { events: [{ kind: "burst", bodies: [0, 1] }] },
  push: { events: [{ kind: "push", bodies: [0] }] },
  pendulum: { events: [STICKING, { kind: "swing", bodies: [0] }] },
  spring: { events: [STICKING, { kind: "spring", bodies: [0] }] },
  rod: { events: [{ kind: "strike", bodies: [0, 1], outcome: "stick" }] },
} as const satisfies Record<string, Worded>;

export type Start = keyof typeof STARTS;

/** The bodies that move as one after all the events, in the order of their numbers. */
export function groupsAfter(events: readonly WordedEvent[]): number[][] {
  const count = Math.max(0, ...events.flatMap(({ bodies }) => bodies)) + 1;
  return events.reduce(
    (groups, { kind, outcome, bodies }) => {
      const joined = groups.filter((group) => group.some((body) => bodies.includes(body)));
      if (kind !== "impact" || outcome !== "stick") return groups;
      return groups.flatMap((group) =>
        group === joined[0] ? [joined.flat()] : joined.includes(group) ? [] : [group],
      );
    },
    indices(count).map((body) => [body]),
  );
}

function legsFor({ plane }: Worded): EventKind[] {
  return plane ? ["fall", "rise", "skid"] : ["fall", "rise", "swing", "skid", "spring"];
}

/** One way for each of its first two bodies to come to the first event. */
export function eventsBefore(worded: Worded): WordedEvent[] {
  const { kind, bodies = [] } = worded.events[0] ?? {};
  const movers = kind === "impact" ? bodies : [0];
  const kinds = legsFor(worded).filter((leg) => kind !== "strike" || !/fall|rise/.test(leg));
  return movers
    .filter((body) => !worded.before?.some((leg) => leg.bodies[0] === body))
    .flatMap((body) => kinds.map((kind) => ({ kind, bodies: [body] })));
}

export function eventsAfter(worded: Worded): WordedEvent[] {
  const { events, plane } = worded;
  const [event, second] = events;
  if (!event || events.length >= WORDED_LIMITS.events) return [];
  if (event.kind === "strike") {
    const kinds: EventKind[] = (event.target ?? "end") === "end" ? ["swing", "brake"] : ["brake"];
    return second ? [] : kinds.map((kind) => ({ kind, bodies: [1] }));
  }
  const firsts = groupsAfter(events).map(([first]) => first as number);
  const count = groupsAfter(events).flat().length;
  const all = count < WORDED_LIMITS.bodies ? [...firsts, count] : firsts;
  // One that has passed through another is no longer where its number says.
  const isInOrder = !events.some(({ outcome }) => outcome === "through");
  const pairs =
    plane || !isInOrder
      ? all.flatMap((a, at) => all.slice(at + 1, firsts[6] ? at + 2 : undefined).map((b) => [a, b]))
      : neighbours(all);
  const outermost = firsts.filter((_, at) => plane || at === 0 || at === firsts.length - 1);
  return [
    ...pairs.map((bodies): WordedEvent => ({ kind: "impact", bodies })),
    ...outermost.map((body): WordedEvent => ({ kind: "wall", bodies: [body] })),
    ...firsts.flatMap((body) =>
      (["push", ...legsFor(worded)] as const).map((kind) => ({ kind, bodies: [body] })),
    ),
    { kind: "glide", bodies: [0] },
  ];
}

function canStart({ plane }: Worded, event: WordedEvent): boolean {
  const { kind, bodies } = event;
  const count = { impact: 2, strike: 2, wall: 1, push: 1, burst: Math.max(2, bodies.length) }[
    kind as string
  ];
  return (
    `${bodies}` === `${indices(count ?? 0)}` && Boolean(count) && !(plane && kind === "strike")
  );
}

/** What an event can come to. A point has nothing to turn unless it holds on. */
export function outcomesOf({ plane }: Worded, event: WordedEvent): Outcome[] {
  if (event.kind === "strike") return event.target === "point" ? ["stick"] : ["part", "stick"];
  if (event.kind !== "impact") return ["part"];
  return plane ? ["part", "stick"] : ["part", "stick", "through"];
}

/** The place of the first event that cannot stand where it does, or −1. */
export function misplacedIn(worded: Worded): number {
  const { before = [], events } = worded;
  const isAmong = (offers: readonly WordedEvent[], { kind, bodies }: WordedEvent): boolean =>
    offers.some((offer) => offer.kind === kind && `${offer.bodies}` === `${bodies}`);
  if (!events[0] || !canStart(worded, events[0])) return before.length;
  return [
    ...before.map((leg, at) =>
      isAmong(eventsBefore({ ...worded, before: before.slice(0, at) }), leg),
    ),
    ...events.map(
      (event, at) =>
        outcomesOf(worded, event).includes(event.outcome ?? "part") &&
        (at === 0 || isAmong(eventsAfter({ ...worded, events: events.slice(0, at) }), event)),
    ),
  ].indexOf(false);
}
