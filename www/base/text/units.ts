// The units that may follow a typed number, alone or joined as in kg·m/s and km h⁻¹.

const UNITS = [
  "kg",
  "m",
  "s",
  "m/s",
  "m/s²",
  "N·s",
  "J",
  "°",
  "rad/s",
  "%",
  "h",
  "N",
  "N/m",
  "kg/s",
  "kg·m²",
  "kg·m²/s",
  "N·m",
] as const;

/** What a field may be in. */
export type Unit = (typeof UNITS)[number];

const BASES = ["kg", "m", "s", "°", "h"] as const;

/** The powers of the base units. `h` is the height of a drop. */
type Dimension = Partial<Record<(typeof BASES)[number], number>>;

interface Measure {
  /** In base units. */
  size: number;
  dimension: Dimension;
}

const [POUND, FOOT, MILE, ELECTRONVOLT] = [0.45359237, 0.3048, 1609.344, 1.602176634e-19];
const RADIAN = 180 / Math.PI;

/** The names of each size, in the page's five languages. A long one may also end in s, es or n. */
const NAMED: readonly (readonly [Dimension, Readonly<Record<string, number>>])[] = [
  [
    { kg: 1 },
    {
      "kg kgs kilo kilogram kilogramme kilogramo kilogramm كغ كجم": 1,
      "g gm gr gram gramme gramo gramm غ جم": 1e-3,
      "mg milligram": 1e-6,
      "t Mg tonne tonelada": 1000,
      "lb lbs pound libra": POUND,
      "oz ounce": POUND / 16,
      "u amu Da": 1.66053906892e-27,
    },
  ],
  [
    { m: 1 },
    {
      "m metre meter metro mètre م متر": 1,
      "km kilometre kilometer kilómetro kilomètre كم": 1000,
      dm: 0.1,
      "cm centimetre centimeter centímetro zentimeter centimètre سم": 0.01,
      "mm millimetre millimeter milímetro millimètre مم": 1e-3,
      "μm um": 1e-6,
      nm: 1e-9,
      "in inch pulgada": FOOT / 12,
      "ft foot feet pies": FOOT,
      "yd yard": 3 * FOOT,
      "mi mile milla": MILE,
    },
  ],
  [
    { s: 1 },
    {
      "s sec secs seg sek second segundo sekunde seconde ث ثانية": 1,
      "ms msec millisecond": 1e-3,
      "μs us": 1e-6,
      ns: 1e-9,
      "min mins minute minuto": 60,
      "h hr hrs hour hora std stunde heure س ساعة": 3600,
    },
  ],
  [
    { m: 1, s: -1 },
    { mps: 1, "kph kmh kmph": 1 / 3.6, mph: MILE / 3600, fps: FOOT, "kn knot": 1852 / 3600 },
  ],
  [
    { kg: 1, m: 1, s: -2 },
    { "N newton نيوتن": 1, kN: 1000, mN: 1e-3, "lbf lb": POUND * 9.80665 },
  ],
  [
    { kg: 1, m: 2, s: -2 },
    {
      "J joule julio جول": 1,
      "kJ kilojoule": 1000,
      MJ: 1e6,
      mJ: 1e-3,
      "μJ uJ": 1e-6,
      "erg ergs": 1e-7,
      cal: 4.184,
      kcal: 4184,
      eV: ELECTRONVOLT,
      meV: 1e-3 * ELECTRONVOLT,
      keV: 1e3 * ELECTRONVOLT,
      MeV: 1e6 * ELECTRONVOLT,
      GeV: 1e9 * ELECTRONVOLT,
    },
  ],
  [
    { "°": 1 },
    {
      "° deg degs degree grado grad degré درجة درجات": 1,
      "rad rads radian radián radiant": RADIAN,
      "rev revs revolution vuelta umdrehungen": 360,
    },
  ],
  [{ "°": 1, s: -1 }, { rpm: 6 }],
  [{}, { "% percent prozent": 0.01 }],
  [{ h: 1 }, { h: 1 }],
];

const ENTRIES = NAMED.flatMap(([dimension, sizes]) =>
  Object.entries(sizes).flatMap(([names, size]) =>
    names
      .split(" ")
      .flatMap((name) => (name[3] ? ["", "s", "es", "n"].map((end) => name + end) : [name]))
      .map((name) => ({ name, folded: name.toLowerCase(), size, dimension })),
  ),
);

const ONE: Measure = { size: 1, dimension: {} };

/** What may stand before a unit's name, the name, and its power. */
const FACTOR = /([ *·.(-]*(?:1? ?\/)?[ (]*)([\p{L}°%]+)(?: ?\^? ?\(?([+-]?\d)(?!\d))?[ .)]*/guy;
const MOST_RUN_TOGETHER = 3;
const MOST_FACTORS = 5;

function times(first: Measure, { size, dimension }: Measure, power: number): Measure {
  const powerOf = (base: keyof Dimension): number =>
    (first.dimension[base] ?? 0) + power * (dimension[base] ?? 0);
  return {
    size: first.size * size ** power,
    dimension: Object.fromEntries(BASES.map((base) => [base, powerOf(base)])),
  };
}

const isLike = (a: Measure, b: Measure): boolean =>
  BASES.every((base) => (a.dimension[base] ?? 0) === (b.dimension[base] ?? 0));

/** Case counts only where it tells two units of a kind apart, as it does mJ and MJ. */
function named(word: string): Measure[] {
  const alike = ENTRIES.filter(({ folded }) => folded === word.toLowerCase());
  return alike.filter(
    (entry) =>
      entry.name === word ||
      !alike.some((other) => other.size !== entry.size && isLike(other, entry)),
  );
}

/** All that a word may be: "ms" is a millisecond, or metres times seconds. The last name has the power. */
function meaningsOf(word: string, power: number, names = MOST_RUN_TOGETHER): Measure[] {
  const whole = named(word).map((measure) => times(ONE, measure, power));
  if (names === 1) return whole;
  const split = [2, 1, 3].flatMap((end) =>
    named(word.slice(0, end)).flatMap((first) =>
      meaningsOf(word.slice(end), power, names - 1).map((rest) => times(first, rest, 1)),
    ),
  );
  return [...whole, ...split];
}

/** All that a text may be. What follows a stroke is below it. */
function measuresOf(text: string): Measure[] {
  const spelt = text
    .normalize("NFKC")
    .replace(/per ?cent|por ciento/i, "%")
    .replace(/ (per|por|pro|par) /gi, "/")
    .replace(/ squared| al cuadrado/i, "2");
  const factors = [...spelt.matchAll(FACTOR)];
  if (factors.map(([all]) => all).join("") !== spelt || factors.length > MOST_FACTORS) return [];
  let side = 1;
  return factors.reduce(
    (measures, [, joint = "", word = "", power = "1"]) => {
      if (joint.includes("/")) side = -1;
      const meanings = meaningsOf(word, Number(power));
      return measures.flatMap((first) => meanings.map((next) => times(first, next, side)));
    },
    factors[0] ? [ONE] : [],
  );
}

/** As a field's unit, `h` is no hour. */
const measureOf = (unit: Unit): Measure => measuresOf(unit)[unit === "h" ? 1 : 0] as Measure;

/** The field's unit that one of Carom's own labels amounts to. A user's label may be of another size, and must match. */
export function asUnit(text: string, mustMatch = false): Unit | undefined {
  if (UNITS.some((unit) => unit === text)) return text as Unit;
  const [measure] = measuresOf(text);
  const unit = measure && UNITS.find((each) => isLike(measureOf(each), measure));
  return mustMatch && convert(1, text, unit) !== 1 ? undefined : unit;
}

/** The powers of the kilogram, the metre and the second in a unit. */
export function dimensionOf(unit: Unit | undefined): number[] {
  const { dimension } = unit ? measureOf(unit) : ONE;
  return [dimension.kg ?? 0, dimension.m ?? 0, dimension.s ?? 0];
}

export const isUnit = (text: string): boolean => measuresOf(text).length > 0;

/** A value that was followed by `text`, in the field's unit; undefined if it is of another kind. */
export function convert(value: number, text: string, unit: Unit | undefined): number | undefined {
  const field = unit ? measureOf(unit) : ONE;
  const typed = measuresOf(text);
  // A rate of turning is often written with its radians left out.
  const inRadians =
    unit === "rad/s" ? typed.map((each) => times(each, named("rad")[0] ?? ONE, 1)) : [];
  const size = [...typed, ...inRadians].find((measure) => isLike(measure, field))?.size;
  if (size === undefined) return undefined;
  // Fifteen digits, so that 1.1 t is 1100 kg and not 1100.0000000000002.
  return size === field.size ? value : Number(((value * size) / field.size).toPrecision(15));
}
