// The units that may follow a typed number.

export type Unit = "kg" | "m" | "s" | "m/s" | "m/s²" | "N·s" | "J" | "°" | "rad/s" | "%" | "h";

/** So many of the typed unit make so many of the field's. A ratio keeps 250 g at exactly 0.25 kg. */
type Ratio = readonly [typed: number, field: number];

const SAME: Ratio = [1, 1];

/** Spelt with no spaces, dots or carets, as `spelling` leaves them. */
const UNITS: Record<Unit, Readonly<Record<string, Ratio>>> = {
  kg: { kg: SAME, g: [1000, 1], mg: [1e6, 1], t: [1, 1000] },
  m: { m: SAME, km: [1, 1000], cm: [100, 1], mm: [1000, 1], μm: [1e6, 1], nm: [1e9, 1] },
  s: { s: SAME, sec: SAME, ms: [1000, 1], min: [1, 60] },
  "m/s": { "m/s": SAME, "ms-1": SAME, "cm/s": [100, 1], "km/s": [1, 1000], "km/h": [36, 10] },
  "m/s²": { "m/s2": SAME, "ms-2": SAME, "N/kg": SAME },
  N·s: { Ns: SAME, "kgm/s": SAME, "kgms-1": SAME },
  J: { J: SAME, joules: SAME, julios: SAME, Joule: SAME, kJ: [1, 1000], mJ: [1000, 1] },
  "rad/s": { "rad/s": SAME, "rads-1": SAME, "1/s": SAME, rpm: [30, Math.PI] },
  // A multiple of the height of a drop.
  h: { h: SAME },
  "%": { "%": SAME },
  "°": { "°": SAME, deg: SAME, degrees: SAME, grados: SAME, Grad: SAME, rad: [Math.PI, 180] },
};

function spelling(text: string): string {
  return text.replace(/[\s·*.^()]/g, "").replace("µ", "μ");
}

function lookUp(unit: Unit, text: string): Ratio | undefined {
  const name = spelling(text);
  return Object.hasOwn(UNITS[unit], name) ? UNITS[unit][name] : undefined;
}

/** The field's unit that a written one amounts to. */
export function asUnit(text: string): Unit | undefined {
  return (Object.keys(UNITS) as Unit[]).find((unit) => lookUp(unit, text));
}

export function isUnit(text: string): boolean {
  return asUnit(text) !== undefined;
}

/** A value that was followed by `text`, in the field's unit; undefined if it is of another kind. */
export function convert(value: number, text: string, unit: Unit | undefined): number | undefined {
  const ratio: Ratio | undefined = unit ? lookUp(unit, text) : text === "%" ? [100, 1] : undefined;
  if (ratio === SAME) return value;
  // Fifteen digits, so that 1.1 t is 1100 kg and not 1100.0000000000002.
  return ratio && Number(((value * ratio[1]) / ratio[0]).toPrecision(15));
}
