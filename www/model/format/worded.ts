// A problem as a book words it: what happens, and what is given. docs/problems.md describes it.

export const WORDED_LIMITS = { events: 8, bodies: 20, given: 100, givens: 200 } as const;

/** What a problem can start from, and then the ways in which a body can move between those. */
export const EVENT_KINDS = [
  ...["impact", "wall", "burst", "push", "strike"],
  ...["fall", "rise", "swing", "skid", "spring", "glide", "brake"],
] as const;
export const OUTCOMES = ["part", "stick", "through"] as const;
export const FORCE_SHAPES = ["steady", "triangle", "sine", "trapezium"] as const;
export const WAYS = ["against", "along"] as const;
/** The first three are on a pivot. */
export const TARGETS = ["end", "middle", "disc", "rod", "arms", "point"] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type EventKind = (typeof EVENT_KINDS)[number];

export interface WordedEvent {
  kind: EventKind;
  /** Those that take part, from 0. One of several that have stuck stands for them all. */
  bodies: readonly number[];
  /** Of an impact. Default: they part. */
  outcome?: Outcome;
  /** Of the force against time. Default: steady. */
  shape?: (typeof FORCE_SHAPES)[number];
  /** How a push of a given size lies to the motion. Default: against it. */
  way?: (typeof WAYS)[number];
  /** What is struck and turns. Default: a rod on a pivot at its end. */
  target?: (typeof TARGETS)[number];
  /** As they were typed, with a decimal point. `?` asks for a quantity. */
  givens?: Readonly<Record<string, string>>;
}

export interface Worded {
  /** Default: all is on a line. */
  plane?: boolean;
  /** How the bodies of the first event come to it. */
  before?: readonly WordedEvent[];
  events: readonly WordedEvent[];
  /** Which of several is on show, from 0. */
  solution?: number;
}

/** In the order in which they happen. An event's place is its index here. */
export const eventsOf = ({ before = [], events }: Worded): WordedEvent[] => [...before, ...events];

/** Whether its first body comes down on to an event, which is in the problem or would come next. */
export function hasFallen(worded: Worded, event: WordedEvent): boolean {
  const all = eventsOf(worded);
  const earlier = all.slice(0, all.includes(event) ? all.indexOf(event) : undefined);
  return (
    earlier.findLast(({ bodies }) => bodies.includes(event.bodies[0] as number))?.kind === "fall"
  );
}
