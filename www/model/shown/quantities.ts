// The quantities of an impact, each with a name such as `v.0.x`. Saved trials and problems hold these
// names, so none may change: the kind, then a body's index or `all`, then a vector's part.

import {
  cross,
  degrees,
  dot,
  length,
  subtract,
  vectorWithoutNoise,
  withoutNoise,
  ZERO,
} from "../../base/maths/vector.ts";
import type { Vector } from "../../engine/types.ts";
import {
  type Encounter,
  involvesSpin,
  type Mover,
  type Phase,
  type Sums,
  sumsOver,
} from "./encounter.ts";
import type { Wording } from "./wording.ts";

/** Further discs of one impact have no quantities of their own. */
const MOST_DISCS = 4;

type Value = number | Vector | undefined;

interface Kind {
  letter: string;
  /** For a velocity's angle. */
  angleLetter?: string;
  mark?: string;
  unit: string;
  /** Known before the impact. */
  isGiven?: boolean;
  /** With no mover, for the impact as a whole. */
  read(encounter: Encounter, mover: Mover | undefined): Value;
}

/** A table asks for each sum several times, and each takes a world of its own. */
const knownSums = new WeakMap<Encounter | Mover, { [Key in Phase]?: Sums }>();

function sums(encounter: Encounter, mover: Mover | undefined, phase: Phase): Sums | undefined {
  const known = knownSums.get(mover ?? encounter) ?? {};
  knownSums.set(mover ?? encounter, known);
  known[phase] ??= sumsOver(
    mover ? { ...encounter, kind: "single", movers: [mover] } : encounter,
    phase,
    ZERO,
  );
  return known[phase];
}

function change(encounter: Encounter, mover: Mover | undefined): Sums | undefined {
  const [before, after] = [sums(encounter, mover, "before"), sums(encounter, mover, "after")];
  if (!before || !after) return undefined;
  const typical = Math.max(
    ...(mover ? [mover] : encounter.movers).map(({ mass, before }) => mass * length(before)),
  );
  return {
    momentum: vectorWithoutNoise(subtract(after.momentum, before.momentum), typical),
    kinetic: withoutNoise(after.kinetic - before.kinetic, before.kinetic),
  };
}

/** Anticlockwise, in degrees. A disc that is at rest before or after has none. */
export function deflectionOf({ before, after = [0, 0] }: Mover): number | undefined {
  return length(before) > 0 && length(after) > 0
    ? degrees([dot(before, after), cross(before, after)])
    : undefined;
}

const KINDS = {
  m: { letter: "m", unit: "kg", isGiven: true, read: (_, mover) => mover?.mass },
  u: {
    letter: "u",
    angleLetter: "α",
    unit: "m/s",
    isGiven: true,
    read: (_, mover) => mover?.before,
  },
  v: { letter: "v", angleLetter: "β", unit: "m/s", read: (_, mover) => mover?.after },
  "spin-before": {
    letter: "ω",
    unit: "rad/s",
    isGiven: true,
    read: (_, mover) => mover?.spin.before,
  },
  spin: { letter: "ω", mark: "′", unit: "rad/s", read: (_, mover) => mover?.spin.after },
  deflection: { letter: "δ", unit: "°", read: (_, mover) => mover && deflectionOf(mover) },
  "p-before": {
    letter: "p",
    unit: "kg·m/s",
    read: (encounter, mover) => sums(encounter, mover, "before")?.momentum,
  },
  "p-after": {
    letter: "p",
    mark: "′",
    unit: "kg·m/s",
    read: (encounter, mover) => sums(encounter, mover, "after")?.momentum,
  },
  "p-change": {
    letter: "Δp",
    unit: "kg·m/s",
    read: (encounter, mover) => change(encounter, mover)?.momentum,
  },
  "K-before": {
    letter: "K",
    unit: "J",
    read: (encounter, mover) => sums(encounter, mover, "before")?.kinetic,
  },
  "K-after": {
    letter: "K",
    mark: "′",
    unit: "J",
    read: (encounter, mover) => sums(encounter, mover, "after")?.kinetic,
  },
  "K-change": {
    letter: "ΔK",
    unit: "J",
    read: (encounter, mover) => change(encounter, mover)?.kinetic,
  },
  restitution: {
    letter: "ε",
    unit: "",
    isGiven: true,
    read: ({ contacts }) => contacts[0].restitution,
  },
  impulse: {
    letter: "J",
    unit: "N·s",
    read: ({ contacts }) => (contacts.length === 1 ? contacts[0].impulse : undefined),
  },
  time: { letter: "t", unit: "s", read: ({ time }) => time },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

function parse(name: string): {
  kind: Kind | undefined;
  body: number | undefined;
  part: string | undefined;
} {
  const [kind = "", owner = "all", part] = name.split(".");
  return {
    kind: Object.hasOwn(KINDS, kind) ? KINDS[kind as KindName] : undefined,
    body: owner === "all" ? undefined : Number(owner),
    part,
  };
}

/** Undefined if it is hidden, or if this impact has no such thing. */
export function wholeValueOf(kind: KindName, encounter: Encounter, mover?: Mover): Value {
  return (KINDS[kind] as Kind).read(encounter, mover);
}

/** In the lab's frame of reference. Undefined if it is hidden, or if this impact has no such thing. */
export function quantityIn(encounter: Encounter, name: string): number | undefined {
  const { kind, body, part } = parse(name);
  const mover = encounter.movers.find(({ id }) => id === body);
  const value = body === undefined || mover ? kind?.read(encounter, mover) : undefined;
  return Array.isArray(value) ? partOf(value, part) : value;
}

/** `x`, `y` or `angle`, and otherwise its size. */
export function partOf(vector: Vector, part: string | undefined): number | undefined {
  if (part === "angle") return length(vector) > 0 ? degrees(vector) : undefined;
  return part === "x" ? vector[0] : part === "y" ? vector[1] : length(vector);
}

export interface Heading {
  /** Such as `v_1x`. */
  symbol: string;
  unit: string;
  isGiven: boolean;
  isTotal: boolean;
}

/** Undefined for a name that is not of an impact. */
export function headingOf(name: string, words: Wording): Heading | undefined {
  const { kind, body, part } = parse(name);
  if (!kind) return undefined;
  const axis = (part === "x" && !words.isOnLine) || part === "y" ? part : "";
  const letter =
    (part === "angle" ? (kind.angleLetter ?? "θ") : kind.letter).replace("ε", words.epsilon) +
    (kind.mark ?? "");
  const isTotal = name.includes(".all");
  const plain = `${isTotal ? "Σ" : ""}${letter}${axis && `_${axis}`}`;
  const symbol = body === undefined ? plain : words.symbol(letter, body, axis);
  return {
    symbol,
    unit: part === "angle" ? "°" : kind.unit,
    isGiven: kind.isGiven === true,
    isTotal,
  };
}

/** The names that mean something for this impact. */
export function namesIn(encounter: Encounter, words: Wording, hasTotals: boolean): string[] {
  const axes = words.isOnLine ? ["x"] : ["x", "y"];
  const forms = words.isOnLine ? axes : [...axes, "speed", "angle"];
  const inParts = (kinds: KindName[], owner: string | number, parts: string[]): string[] =>
    kinds.flatMap((kind) => parts.map((part) => `${kind}.${owner}.${part}`));
  const carried = (owner: string | number): string[] => [
    ...inParts(["p-before", "p-after", "p-change"], owner, axes),
    ...["K-before", "K-after", "K-change"].map((kind) => `${kind}.${owner}`),
  ];
  const ids = encounter.movers.slice(0, MOST_DISCS).map(({ id }) => id);
  return [
    "restitution",
    ...ids.flatMap((id) => [`m.${id}`, ...inParts(["u"], id, forms)]),
    ...ids.flatMap((id) => [
      ...inParts(["v"], id, forms),
      ...(words.isOnLine ? [] : [`deflection.${id}`]),
    ]),
    ...(involvesSpin(encounter) ? ids.flatMap((id) => [`spin-before.${id}`, `spin.${id}`]) : []),
    ...ids.flatMap(carried),
    ...(hasTotals ? carried("all") : []),
    "impulse",
    "time",
  ];
}

/** As plain text, for a list or a spreadsheet: `v1x (m/s)`. */
export function plainHeading({ symbol, unit }: Pick<Heading, "symbol" | "unit">): string {
  return `${symbol.replace("_", "")}${unit && ` (${unit})`}`;
}
