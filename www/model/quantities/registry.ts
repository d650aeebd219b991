// Every kind of quantity. An entry here, with its message `quantity.<name>`, can be read in tables,
// trials and charts, solved for in Backwards, and asked for. Stored work holds the names.

import { countIn, type Motion, radiusIn } from "../../base/maths/frame.ts";
import { indices, total } from "../../base/maths/lists.ts";
import { vectorWithoutNoise, withoutNoise } from "../../base/maths/rounding.ts";
import {
  add,
  along,
  cross,
  degrees,
  degreesBetween,
  distance,
  dot,
  length,
  perpendicular,
  scale,
  subtract,
  ZERO,
} from "../../base/maths/vector.ts";
import { BODIES } from "../../base/tasks/limits.ts";
import type { AnyWall, Vector, VectorInput } from "../../engine/types.ts";
import {
  canTurn,
  countBodies,
  type Doc,
  isBraked,
  isOnLine,
  isRough,
} from "../document/document.ts";
import {
  inertiaOf,
  isBlock,
  isLoaded,
  mainPivot,
  momentPoint,
  needsPlane,
} from "../document/mechanisms.ts";
import { lengthPressed } from "../models/measures.ts";
import type { ReadingContext } from "../models/model.ts";
import type { Encounter, Mover, Phase } from "./encounter.ts";
import { type Loads, UNKNOWN_LOADS } from "./loads.ts";
import { blockedFor, GATE_LETTERS } from "./photogates.ts";
import { sequel } from "./sequel.ts";

export type Value = number | Vector | undefined;

/** A disc at one moment. What its reader may not know is NaN, and so is all that follows from it. */
export interface DiscState {
  mass: number;
  radius: number;
  inertiaFactor: number;
  position: Vector;
  velocity: Vector;
  spin: number;
  /** There are none within an impact. */
  loads?(): Loads;
}

/** A run at one moment. */
export interface Moment extends ReadingContext {
  walls: readonly (AnyWall | undefined)[];
  /** Nothing for one that is fixed. */
  disc(id: number): DiscState | undefined;
  /** The centre of mass. */
  centre: Motion;
  /** The point that moments are taken about. */
  about: VectorInput;
  gates: Doc["gates"];
}

interface Entry {
  letter: string;
  unit: string;
  /** Whether a scene has any use for it. Default: yes. */
  isOffered?(doc: Doc): boolean;
}

/** It has a value at each moment, and so a chart, and a value before and after each impact. */
export interface OfState extends Entry {
  isVector?: boolean;
  /** `about` is the point that moments are taken about. */
  of(disc: DiscState, about: VectorInput): number | Vector;
  /** For all the discs at one moment. */
  together?(moment: Moment): number | Vector;
  /** Whether that is their sum. */
  isSummed?: boolean;
  /** No impact changes it, or it has no value within one. */
  isSteady?: boolean;
  /** It is a force or a torque, and has no chart while it is zero. */
  isLoad?: boolean;
}

const loadsOf = (disc: DiscState): Loads => disc.loads?.() ?? UNKNOWN_LOADS;

function ofLoad(
  letter: string,
  read: (loads: Loads) => number | Vector,
  isOffered: Entry["isOffered"],
): OfState {
  return {
    letter,
    unit: "N",
    isSteady: true,
    isLoad: true,
    isOffered,
    of: (disc) => read(loadsOf(disc)),
  };
}

function torqueOn(disc: DiscState, about: VectorInput): number {
  const [{ net, twist, toPivot }, arm] = [loadsOf(disc), subtract(disc.position, about)];
  // A pivot's force is not known, and has a torque about any point but its own.
  if (toPivot && length(add(arm, toPivot)) > 1e-6 * (length(arm) + disc.radius)) return NaN;
  return withoutNoise(twist + cross(arm, net), length(arm) * length(net));
}

function angularMomentumOf(disc: DiscState, about: VectorInput): number {
  const arm = subtract(disc.position, about);
  const [orbit, own] = [disc.mass * cross(arm, disc.velocity), inertiaOf(disc) * disc.spin];
  return withoutNoise(orbit + own, Math.abs(own));
}

function sumOverDiscs({ disc, about, frame }: Moment, of: typeof torqueOn): number {
  const terms = indices(countIn(frame))
    .flatMap((id) => disc(id) ?? [])
    .map((each) => of(each, about));
  return withoutNoise(total(terms), Math.max(0, ...terms.map(Math.abs)));
}

/** A scene of one's own, in which something can press a body against another thing. */
function canPress({ scene, parameters }: Doc): boolean {
  const isPushed = length(scene.gravity ?? ZERO) > 0 || isLoaded(scene);
  const hasOther = Boolean(scene.box || scene.walls?.length || scene.bodies[1]);
  return !parameters && isPushed && hasOther && countBodies(scene) <= BODIES.few;
}

export const OF_STATE: Readonly<Record<string, OfState>> = {
  position: {
    letter: "r",
    unit: "m",
    isVector: true,
    isSteady: true,
    of: ({ position }) => position,
    together: ({ centre }) => [...centre.position],
  },
  v: {
    letter: "v",
    unit: "m/s",
    isVector: true,
    of: ({ velocity }) => velocity,
    together: ({ centre }) => [...centre.velocity],
  },
  spin: { letter: "ω", unit: "rad/s", of: ({ spin }) => spin, isOffered: canTurn },
  p: {
    letter: "p",
    unit: "kg·m/s",
    isVector: true,
    isSummed: true,
    of: ({ mass, velocity }) => scale(velocity, mass),
    together: ({ totals }) => totals.momentum,
  },
  K: {
    letter: "K",
    unit: "J",
    isSummed: true,
    of: ({ mass, velocity, inertiaFactor, radius, spin }) =>
      0.5 * mass * (dot(velocity, velocity) + inertiaFactor * (radius * spin) ** 2),
    together: ({ totals }) => totals.kinetic,
  },
  L: {
    letter: "L",
    unit: "kg·m²/s",
    isSummed: true,
    isOffered: canTurn,
    of: angularMomentumOf,
    together: (moment) => {
      const { totals, about, frame } = moment;
      // The engine's sum has the spin of blocks in it.
      if (countIn(frame) <= BODIES.few && moment.scene.bodies.some(isBlock))
        return sumOverDiscs(moment, angularMomentumOf);
      const typical = Math.max(length(about), radiusIn(frame, 0) || 0) * length(totals.momentum);
      return withoutNoise(totals.angularMomentum - cross(about, totals.momentum), typical);
    },
  },
  torque: {
    ...{ letter: "τ", unit: "N·m", isSteady: true, isLoad: true, isSummed: true },
    isOffered: (doc) => canTurn(doc) && (needsPlane(doc.scene) || doc.about !== undefined),
    of: (disc, about) => (loadsOf(disc).isShared ? NaN : torqueOn(disc, about)),
    together: (moment) =>
      countIn(moment.frame) > BODIES.few ? NaN : sumOverDiscs(moment, torqueOn),
  },
  "given-force": {
    ...ofLoad(
      "F",
      ({ given }) => given,
      ({ scene }) => Boolean(scene.forces?.length),
    ),
    isVector: true,
  },
  "spring-force": {
    ...ofLoad(
      "S",
      ({ spring }) => spring,
      ({ scene }) => Boolean(scene.springs?.length),
    ),
    isVector: true,
  },
  "normal-force": ofLoad("N", ({ normal }) => length(normal), canPress),
  "friction-force": ofLoad(
    "f",
    ({ friction }) => length(friction),
    (doc) => (canPress(doc) && isRough(doc.scene)) || (isLoaded(doc.scene) && isBraked(doc)),
  ),
  tension: ofLoad(
    "T",
    ({ tension }) => length(tension),
    ({ scene, parameters }) => !parameters && Boolean(scene.strings?.length),
  ),
};

export interface Kind extends Entry {
  /** Whose it can be: one disc's, or that of all together. */
  owners: readonly ("disc" | "all")[];
  isVector?: boolean;
  /** Its message, if that is not its own name's. */
  noun?: string;
  phase?: Phase | "change";
  /** For a velocity's angle. */
  angleLetter?: string;
  /** Known before the impact. */
  isGiven?: boolean;
  /** It is left out where the students are to find the sums. */
  isSummed?: boolean;
  /** It takes a run of its own, so it is read only on demand. */
  isSequel?: boolean;
  /** The letter of the photogate that reads it. */
  gate?: string;
  atImpact?(encounter: Encounter, mover: Mover | undefined, doc: Doc): Value;
  atMoment?(moment: Moment, body: number | undefined): Value;
}

export const sizeOfValue = (value: Value = 0): number =>
  typeof value === "number" ? Math.abs(value) : length(value);

function sum(values: readonly (number | Vector)[], typical: number): number | Vector {
  if (typeof values[0] !== "number")
    return vectorWithoutNoise((values as Vector[]).reduce(add), typical);
  return withoutNoise(total(values as number[]), typical);
}

function roundImpact({ of }: OfState, phase: Phase | "change"): NonNullable<Kind["atImpact"]> {
  return (encounter, mover, doc) => {
    const about = encounter.isFromCentre ? ZERO : momentPoint(doc);
    const movers = mover ? [mover] : encounter.movers;
    if (!mover && encounter.kind === "partial") return undefined;
    if (phase !== "before" && movers.some(({ after }) => !after)) return undefined;
    const at = (when: Phase): (number | Vector)[] =>
      movers.map((each) =>
        of({ ...each, velocity: each[when] as Vector, spin: each.spin[when] ?? 0 }, about),
      );
    const negated = (value: number | Vector) =>
      typeof value === "number" ? -value : scale(value, -1);
    const terms = phase === "change" ? [...at("after"), ...at("before").map(negated)] : at(phase);
    return sum(terms, Math.max(...terms.map(sizeOfValue)));
  };
}

/** The names that do not follow the pattern of `p-before`. */
const SHORT_NAMES: Readonly<Record<string, string>> = {
  "v-before": "u",
  "v-after": "v",
  "spin-after": "spin",
};

export const PHASES = ["before", "after", "change"] as const;

export const kindFor = (state: string, phase: (typeof PHASES)[number]): string =>
  SHORT_NAMES[`${state}-${phase}`] ?? `${state}-${phase}`;

function kindsOfState(noun: string, entry: OfState): [string, Kind][] {
  const { letter, of, together, isSummed, isSteady } = entry;
  const atMoment: Kind["atMoment"] = (moment, body) => {
    const disc = body === undefined ? undefined : moment.disc(body);
    return body === undefined ? together?.(moment) : disc && of(disc, moment.about);
  };
  const letters =
    noun === "v"
      ? { before: { letter: "u", angleLetter: "α" }, after: { angleLetter: "β" } }
      : { before: {}, after: { letter: `${letter}′` } };
  const inPhases = (isSteady ? [] : PHASES).map((phase): [string, Kind] => [
    kindFor(noun, phase),
    {
      ...entry,
      ...(phase === "change" ? { letter: `Δ${letter}` } : letters[phase]),
      ...{ noun, phase, isGiven: phase === "before" && !isSummed },
      owners: isSummed ? ["disc", "all"] : ["disc"],
      atImpact: roundImpact(entry, phase),
      atMoment: kindFor(noun, phase) === noun ? atMoment : undefined,
    },
  ]);
  return [
    [noun, { ...entry, owners: together ? ["disc", "all"] : ["disc"], atMoment }],
    ...inPhases,
  ];
}

/** Anticlockwise, in degrees. A disc that is at rest before or after has none. */
export function deflectionOf({ before, after = [0, 0] }: Mover): number | undefined {
  return length(before) > 0 && length(after) > 0
    ? degrees([dot(before, after), cross(before, after)])
    : undefined;
}

/** How fast the two sides of one contact move apart. A rod's side also moves by its spin. */
function partingSpeed({ movers, contacts: [contact, other] }: Encounter, phase: Phase): Value {
  const velocityOf = (id?: number): Vector | undefined => {
    const mover = movers.find((each) => each.id === id);
    const velocity = mover?.[phase];
    if (!velocity || !mover.isRod || contact.kind !== "impact") return velocity;
    const arm = subtract(contact.point, mover.position);
    return along(velocity, perpendicular(arm), mover.spin[phase] ?? NaN);
  };
  const first = velocityOf(contact.a.id);
  const second = contact.isObstacle ? contact.obstacleVelocity : velocityOf(contact.b?.id);
  if (other || !first || !second) return undefined;
  return withoutNoise(dot(subtract(second, first), contact.normal), length(movers[0].before));
}

function ofDisc(letter: string, unit: string, read: (mover: Mover, doc: Doc) => Value): Kind {
  return { letter, unit, owners: ["disc"], atImpact: (_, mover, doc) => mover && read(mover, doc) };
}

function ofImpact(letter: string, unit: string, atImpact: Kind["atImpact"]): Kind {
  return { letter, unit, owners: ["all"], atImpact };
}

function ofSequel(letter: string, unit: string, kind: string): Kind {
  const atImpact: Kind["atImpact"] = (encounter, mover, doc) =>
    mover?.after && sequel(doc, kind, encounter, mover)?.value;
  return { letter, unit, owners: ["disc"], isSequel: true, atImpact };
}

function ofRun(letter: string, unit: string, atMoment: Kind["atMoment"]): Kind {
  return { letter, unit, owners: ["all"], atMoment };
}

/** For how long a disc blocks each gate, as `gate-a`, and the next time, as `gate-a-again`. */
const OF_GATES = GATE_LETTERS.flatMap((gate, index) =>
  ["", "-again"].map((again, pass): [string, Kind] => [
    `gate-${gate.toLowerCase()}${again}`,
    {
      ...{ letter: pass ? "Δt′" : "Δt", unit: "s", owners: ["disc"], gate, noun: `gate${again}` },
      isOffered: ({ gates }) => gates?.[index] !== undefined,
      atMoment: (moment, body = 0) => blockedFor(moment, index, body, pass, moment.time),
    },
  ]),
);

const inPlane = { isOffered: (doc: Doc): boolean => !isOnLine(doc) };
const lost = roundImpact(OF_STATE.K as OfState, "change");

export const KINDS: Readonly<Record<string, Kind>> = {
  restitution: { ...ofImpact("ε", "", ({ contacts }) => contacts[0].restitution), isGiven: true },
  mass: { ...ofDisc("m", "kg", ({ mass }) => mass), isGiven: true },
  ...Object.fromEntries(Object.entries(OF_STATE).flatMap((entry) => kindsOfState(...entry))),
  deflection: { ...ofDisc("δ", "°", (mover) => Math.abs(deflectionOf(mover) ?? NaN)), ...inPlane },
  turn: { ...ofDisc("Δθ", "°", deflectionOf), ...inPlane },
  between: {
    ...ofImpact("γ", "°", ({ movers: [a, b] }) => {
      const isMoving = (velocity?: Vector): velocity is Vector => length(velocity ?? ZERO) > 0;
      return isMoving(a.after) && isMoving(b?.after) ? degreesBetween(a.after, b.after) : undefined;
    }),
    ...inPlane,
  },
  closing: ofImpact("w", "m/s", (encounter) => -Number(partingSpeed(encounter, "before"))),
  parting: ofImpact("w′", "m/s", (encounter) => partingSpeed(encounter, "after")),
  impulse: ofImpact("J", "N·s", ({ contacts: [first, other] }) =>
    other ? undefined : first.impulse,
  ),
  lost: {
    ...ofImpact("Q", "J", (encounter, _, doc) => 0 - Number(lost(encounter, undefined, doc))),
    isSummed: true,
  },
  /** Among the run's collisions, from 1. */
  number: {
    ...ofImpact("No.", "", ({ indices: [first = NaN] }) => first + 1),
    isOffered: () => false,
  },
  time: ofImpact("t", "s", ({ time }) => time),
  approach: ofDisc("d", "m", ({ id, position }, { scene }) =>
    distance(position, scene.bodies[id]?.position ?? ZERO),
  ),
  travel: ofSequel("s", "m", "travel"),
  "travel-time": ofSequel("T", "s", "travel-time"),
  rise: ofSequel("h", "m", "rise"),
  turnback: { ...ofSequel("s", "m", "turnback"), isOffered: ({ scene }) => isLoaded(scene) },
  sweep: {
    ...ofSequel("φ", "°", "sweep"),
    isOffered: ({ scene }) => mainPivot(scene) !== undefined,
  },
  /** Of the instants with an impact, in a run that has a last one. */
  count: { letter: "N", unit: "", owners: ["all"] },
  clock: ofRun("t", "s", ({ time }) => time),
  collisions: ofRun("n", "", ({ totals }) => totals.collisions),
  dissipated: { ...ofRun("Q", "J", ({ totals }) => totals.dissipated), isSummed: true },
  elastic: {
    ...ofRun("U", "J", ({ totals }) => totals.elastic),
    isSummed: true,
    isOffered: ({ scene }) => Boolean(scene.springs?.length),
  },
  pressure: {
    ...ofRun("P", "N/m", ({ scene, walls, frame, wallImpulse, time }) => {
      const pressed = lengthPressed(scene.box, walls, radiusIn(frame, countIn(frame) - 1));
      return wallImpulse / time / pressed || undefined;
    }),
    isOffered: ({ scene }) => countBodies(scene) > BODIES.few,
  },
  ...Object.fromEntries(OF_GATES),
  pocket: {
    letter: "#",
    unit: "",
    owners: ["disc"],
    isOffered: ({ scene }) => Boolean(scene.pockets?.length),
    atMoment: ({ collisions }, body) =>
      (collisions.find(({ a, pocket }) => a.id === body && pocket !== null)?.pocket ?? -1) + 1,
  },
};
