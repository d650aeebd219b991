// One impact as a person sees it: every disc that takes part, however many contacts it runs through.

import { velocityIn } from "../../base/maths/frame.ts";
import { cached } from "../../base/maths/memo.ts";
import { vectorWithoutNoise, withoutNoise } from "../../base/maths/rounding.ts";
import {
  along,
  distance,
  dot,
  length,
  perpendicular,
  subtract,
  ZERO,
} from "../../base/maths/vector.ts";
import { withWorld } from "../../base/maths/with-world.ts";
import { collide } from "../../engine/collide.ts";
import type {
  BodyInput,
  Collision,
  CollisionBody,
  Scene,
  Vector,
  VectorInput,
  WallName,
} from "../../engine/types.ts";
import {
  inertiaFactorOf,
  isBlock,
  isLoaded,
  needsPlane,
  visibleSpin,
} from "../document/mechanisms.ts";
import { hasGroup, type Instant } from "../run/instant.ts";

export interface Disc {
  id: number;
  position: Vector;
  radius: number;
  isRod?: boolean;
}

export interface Mover extends Disc {
  mass: number;
  before: Vector;
  /** Undefined while the outcome is hidden. */
  after: Vector | undefined;
  spin: { before: number; after: number | undefined };
  inertiaFactor: number;
  /** It or its group turns on a pivot, which takes part of the impulse. */
  isPivoted?: boolean;
}

export interface Contact
  extends Pick<
    Collision,
    "kind" | "string" | "pocket" | "friction" | "tangentialRestitution" | "slip" | "stuck"
  > {
  a: Disc;
  /** Another disc or a fixed circle; `null` for a wall. */
  b: Disc | null;
  wall: WallName | null;
  /** Against a wall or a fixed circle. */
  isObstacle: boolean;
  /** That of a driven obstacle, and otherwise zero. A flipper's is that of the part that strikes. */
  obstacleVelocity: VectorInput;
  /** The obstacle does work, as a belt does. */
  isDriven?: boolean;
  point: Vector;
  normal: Vector;
  restitution: number;
  /** Undefined while the outcome is hidden. */
  impulse: number | undefined;
}

export interface Encounter {
  time: number;
  /** The indices of its collision records. */
  indices: readonly number[];
  /** In the order of their ids. */
  movers: readonly [Mover, ...Mover[]];
  contacts: readonly [Contact, ...Contact[]];
  /**
   * - `single`: one contact, which the law for two bodies describes.
   * - `joint`: several contacts at one instant.
   * - `partial`: one contact of several; the rest cannot be had in a scene this large.
   * - `parting`: two discs that touch and are not approaching, so that nothing happens.
   */
  kind: "single" | "joint" | "partial" | "parting";
  /** Whether one of the discs that are struck is joined to others. */
  isOfGroup?: boolean;
  /** Its places and velocities are those seen from the centre of mass. */
  isFromCentre?: boolean;
  /** By a burst, in joules. */
  energySupplied: number;
  /** Its record if it has just one, unless the outcome is hidden. */
  record: Collision | undefined;
  /** Of a `joint` one that is not hidden: the blows that were solved together, and then the next. */
  passes?: readonly (readonly Blow[])[];
}

/** One contact's impulses in one pass. */
export interface Blow extends Pick<Collision, "impulse" | "tangentialImpulse"> {
  /** Its index among the encounter's. */
  contact: number;
}

export interface Sums {
  momentum: Vector;
  kinetic: number;
}

export const moversOf = ({ a, b }: Collision): CollisionBody[] => (b && !b.fixed ? [a, b] : [a]);

/** A record for a list of them, with zeros in place of rounding errors. */
export function withoutRounding(record: Collision): Collision {
  const { a, b, point, normal } = record;
  const fastest = Math.max(...moversOf(record).map(({ before }) => length(before)));
  const clean = (body: CollisionBody): CollisionBody => {
    const before = vectorWithoutNoise(body.before, fastest);
    const own = record.simultaneous ? fastest : Math.max(length(before), length(body.after));
    return { ...body, before, after: vectorWithoutNoise(body.after, own) };
  };
  return {
    ...record,
    energyLost: withoutNoise(record.energyLost, record.impulse * fastest),
    tangentialImpulse: withoutNoise(record.tangentialImpulse, record.impulse),
    a: clean(a),
    b: b && clean(b),
    point: vectorWithoutNoise(point, Math.max(a.radius, length(point))),
    normal: vectorWithoutNoise(normal, 1),
  };
}

/** An instant with more is not taken apart. */
const MOST_BLOWS = 300;

/** A rebound is faint below this share of the strongest, and more than so many are chatter. */
const CHATTER = { share: 0.02, count: 12 };

/** Leaves out the countless tiny hops of a disc that is all but at rest on a wall. */
export function withoutChatter(records: readonly Collision[]): readonly Collision[] {
  const jolt = ({ a }: Collision): number => distance(a.before, a.after);
  const faint = CHATTER.share * Math.max(0, ...records.map(jolt));
  const kept = records.filter((record) => record.b || jolt(record) >= faint);
  return records.length - kept.length > CHATTER.count ? kept : records;
}

/** The records that a chain of moving discs joins to `seed`. */
export function joinedTo(seed: Collision, records: readonly Collision[]): Collision[] {
  const neighbours = new Map<number, Collision[]>();
  for (const record of records)
    for (const { id } of moversOf(record)) cached(neighbours, id, () => []).push(record);
  const ids = new Set([seed.a.id]);
  for (const id of ids) {
    for (const mover of neighbours.get(id)?.flatMap(moversOf) ?? []) ids.add(mover.id);
  }
  return records.filter(({ a }) => ids.has(a.id));
}

function moversIn(records: readonly Collision[], instant: Partial<Instant>): Mover[] {
  const { frame, groups = [] } = instant;
  const movers = new Map<number, Mover>();
  for (const body of records.flatMap(moversOf)) {
    const { id, position, radius, mass, inertiaFactor, after, spinBefore, spinAfter } = body;
    const { before, spin } = movers.get(id) ?? { ...body, spin: { before: spinBefore } };
    const build = { isRod: body.length > 0, isPivoted: body.pivoted };
    const disc = { id, position, radius, mass, inertiaFactor, ...build };
    movers.set(id, { ...disc, before, after, spin: { before: spin.before, after: spinAfter } });
  }
  const struck = groups.filter((group) => group.some(({ before }) => movers.has(before.id)));
  for (const { before, after } of struck.flat()) {
    const { id, position, radius, mass } = after;
    const spin = { before: before.spin ?? 0, after: after.spin ?? 0 };
    const build = { isRod: Boolean(after.length), isPivoted: movers.get(id)?.isPivoted };
    const disc = { id, position, radius, mass, inertiaFactor: inertiaFactorOf(after), ...build };
    movers.set(id, { ...disc, before: before.velocity, after: after.velocity, spin });
  }
  const all = [...movers.values()].sort((a, b) => a.id - b.id);
  const fastest = all.reduce((most, { before }) => Math.max(most, length(before)), 0);
  return all.map((mover) => ({
    ...mover,
    after: frame ? vectorWithoutNoise(velocityIn(frame, mover.id), fastest) : mover.after,
    spin: {
      before: visibleSpin(mover, mover.spin.before),
      after: withoutNoise(mover.spin.after ?? 0, fastest / mover.radius),
    },
  }));
}

const contactKey = ({ a, b, wall, kind, string }: Collision): string =>
  `${a.id} ${b?.id} ${wall} ${kind} ${string}`;

/** The records of one pass all start from the same velocities. */
function passesIn(records: readonly Collision[]): Blow[][] {
  const keys = [...new Set(records.map(contactKey))];
  const passes: Collision[][] = [];
  for (const record of records) {
    const last = passes.at(-1) ?? [];
    const isLater = ({ id, before }: CollisionBody): boolean =>
      last.flatMap(moversOf).some((other) => other.id === id && distance(other.before, before) > 0);
    if (record.simultaneous && last[0]?.simultaneous && !moversOf(record).some(isLater))
      last.push(record);
    else passes.push([record]);
  }
  const blowOf = (record: Collision): Blow => {
    const { impulse, tangentialImpulse } = record;
    return { contact: keys.indexOf(contactKey(record)), impulse, tangentialImpulse };
  };
  return passes.map((pass) => pass.map(blowOf));
}

/** A contact that is struck several times in the instant gets the sum of the impulses. */
function contactsIn(records: readonly Collision[]): Contact[] {
  const contacts = new Map<string, Contact>();
  const place = ({ id, position, radius, length }: CollisionBody): Disc => ({
    id,
    position,
    radius,
    isRod: length > 0,
  });
  for (const record of records) {
    const { a, b, wall, kind, string, pocket, point, normal } = record;
    const { restitution, friction, tangentialRestitution, slip, stuck } = record;
    const key = contactKey(record);
    const impulse = record.impulse + (contacts.get(key)?.impulse ?? 0);
    const obstacleVelocity = b?.fixed
      ? along(b.before, perpendicular(b.offset), b.spinBefore)
      : record.wallVelocity;
    const parties = { a: place(a), b: b && place(b), isObstacle: !b || b.fixed };
    const surface = { restitution, friction, tangentialRestitution, slip, stuck };
    const blow = {
      obstacleVelocity,
      point,
      normal,
      impulse,
      isDriven: record.energySupplied !== 0,
    };
    contacts.set(key, { kind, wall, string, pocket, ...parties, ...surface, ...blow });
  }
  return [...contacts.values()];
}

/** Its record also counts the work of a driven body that it pushes on. */
function energyOfBurst({ energySupplied, impulse, normal, b }: Collision): number {
  return energySupplied + (b?.fixed ? impulse * dot(b.before, normal) : 0);
}

export function encounterAt(instant: Instant, seed: Collision): Encounter {
  const { records, frame, groups } = instant;
  const joined = joinedTo(seed, records);
  const isOfGroup = [seed, ...joined].some(hasGroup);
  const isSingle = joined.length <= 1 && !seed.simultaneous && !isOfGroup;
  const kind = isSingle ? "single" : frame && (groups || !isOfGroup) ? "joint" : "partial";
  const own = (kind === "joint" ? joined : [seed]).map(withoutRounding);
  return {
    time: seed.time,
    indices: own.map(({ index }) => index),
    // A contact that has stopped bouncing pushes without a record, so only the frame has the end.
    movers: moversIn(own, kind === "joint" ? instant : {}) as [Mover],
    contacts: contactsIn(own) as [Contact],
    kind,
    isOfGroup,
    energySupplied: seed.kind === "burst" ? energyOfBurst(seed) : 0,
    record: joined.length <= 1 && !isOfGroup ? seed : undefined,
    passes: kind === "joint" && own.length <= MOST_BLOWS ? passesIn(own) : undefined,
  };
}

/** By default, of all its discs. */
export function withoutOutcome(
  encounter: Encounter,
  isSecret = (_body: number) => true,
): Encounter {
  const hide = (mover: Mover): Mover =>
    isSecret(mover.id)
      ? { ...mover, after: undefined, spin: { ...mover.spin, after: undefined } }
      : mover;
  return {
    ...encounter,
    indices: encounter.indices.slice(0, 1),
    movers: encounter.movers.map(hide) as [Mover],
    contacts: encounter.contacts.map((contact) => ({ ...contact, impulse: undefined })) as [never],
    record: undefined,
    passes: undefined,
  };
}

/** Two moving discs that start in touch, and that the impact law says are not approaching. */
export function partingIn(scene: Scene): Encounter | undefined {
  if (needsPlane(scene) || isLoaded(scene)) return undefined;
  const { bodies, restitution = 1 } = scene;
  const [first, second] = bodies;
  if (!first || !second || bodies.some((body) => body.fixed || body.ghost)) return undefined;
  const reach = first.radius + second.radius;
  if (Math.abs(distance(first.position, second.position) - reach) > 1e-9 * reach) return undefined;
  const { approaching, contactPoint: point, normal, u1, u2 } = collide(first, second, restitution);
  if (approaching) return undefined;
  const mover = (body: BodyInput, id: number, before: Vector): Mover => {
    const { position, radius, mass = 1, spin = 0 } = body;
    const disc = { id, radius, mass, inertiaFactor: inertiaFactorOf(body) };
    const motion = { before, after: before, spin: { before: spin, after: spin } };
    return { ...disc, ...motion, position: [...position] };
  };
  const [a, b] = [mover(first, 0, u1), mover(second, 1, u2)];
  const parties = { a, b, wall: null, string: null, pocket: null, isObstacle: false };
  const surface = { restitution, friction: 0, tangentialRestitution: 0, slip: 0, stuck: false };
  const blow = { obstacleVelocity: ZERO, point, normal, impulse: 0 };
  return {
    time: 0,
    indices: [],
    movers: [a, b],
    contacts: [{ kind: "impact", ...parties, ...surface, ...blow }],
    kind: "parting",
    energySupplied: 0,
    record: undefined,
  };
}

/** The engine's totals over all that take part, as seen by someone who moves with `drift`. */
export function sumsOver(
  { movers, kind }: Encounter,
  phase: Phase,
  drift: VectorInput,
): Sums | undefined {
  const isKnown = (mover: Mover): boolean => mover.mass * length(mover[phase] ?? [NaN, 0]) >= 0;
  if (kind === "partial" || !movers.every(isKnown)) return undefined;
  const bodies = movers.map((mover) => {
    const { position, radius, mass, inertiaFactor, spin } = mover;
    const velocity = subtract(mover[phase] ?? drift, drift);
    return { position, radius, mass, inertiaFactor, velocity, spin: spin[phase], ghost: true };
  });
  const { momentum, kinetic } = withWorld({ bodies }, (world) => world.totals());
  const largest = (size: (mover: Mover, speed: number) => number): number =>
    movers.reduce((most, mover) => Math.max(most, size(mover, length(mover.before))), 0);
  const strongest = largest(({ mass }, speed) => mass * speed);
  return {
    momentum: vectorWithoutNoise(momentum, strongest),
    // The noise is in the speeds, and the energy has its square.
    kinetic: withoutNoise(kinetic, 1e-12 * largest(({ mass }, speed) => mass * speed ** 2)),
  };
}

export type Phase = "before" | "after";

/** The largest that any one of these discs brings, beside which a sum's rounding can be told. */
export const typicalMomentum = (movers: readonly Mover[]): number =>
  Math.max(...movers.map(({ mass, before }) => mass * length(before)));

export const LETTERS = { before: "u", after: "v" } as const;

export const isHidden = ({ movers }: Encounter): boolean => movers.some(({ after }) => !after);

/** Those that there is something to show of. */
export function phasesOf(encounter: Encounter): Phase[] {
  return isHidden(encounter) || encounter.kind === "parting" ? ["before"] : ["before", "after"];
}

/** Whether a rod or a pivot has a part in it, so that the law for two discs does not hold. */
export function hasLever({ movers, contacts }: Encounter): boolean {
  return (
    movers.some(({ isRod, isPivoted }) => isRod || isPivoted) || contacts.some(({ b }) => b?.isRod)
  );
}

/** Whether spin has a part in it. The outcome has no say, so this holds while that is hidden. */
export function involvesSpin(encounter: Encounter): boolean {
  const { movers, contacts, isOfGroup } = encounter;
  if (movers.some(({ isRod, isPivoted }) => isRod || isPivoted)) return true;
  const isLocked =
    movers.every(isBlock) || (movers.some(isBlock) && contacts.every(({ stuck }) => stuck));
  if (isLocked) return movers.some(({ spin }) => spin.before !== 0);
  const canTurn = isOfGroup || contacts.some(({ friction, stuck }) => friction > 0 || stuck);
  const isInLine =
    isAlongX(encounter) && movers.every(({ position }) => position[1] === movers[0].position[1]);
  return movers.some(({ spin }) => spin.before !== 0) || (canTurn && !isInLine);
}

/** Whether all of it happens along the x axis. */
export function isAlongX({ movers, contacts }: Encounter): boolean {
  return (
    !movers.some(({ isPivoted }) => isPivoted) &&
    movers.every(({ before }) => before[1] === 0) &&
    contacts.every(({ normal }) => normal[1] === 0)
  );
}
