// Numbers as students type them into an answer box.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NumberStyle } from "../../www/base/text/numbers.ts";
import { readingOf, readNumber } from "../../www/base/text/read-number.ts";
import { asUnit } from "../../www/base/text/units.ts";
import { assertClose } from "./close.mjs";

const english = new NumberStyle("en");

function assertRead(texts, value, unit, sense) {
  for (const text of texts.split("|")) {
    const got = readNumber(text, english, unit, sense);
    assert.ok(Math.abs(got - value) <= 1e-12 * Math.abs(value), `${text} is read as ${got}`);
  }
}

const assertRefused = (text, reason, unit, sense) =>
  assert.throws(() => readNumber(text, english, unit, sense), reason, text);

test("a power of ten is read however it is written", () => {
  assertRead("4.5×10-2|4.5E10-2|4.5x10-2|4.5 X 10^-2|4,5·10-2|4.5*10^{-2}|4.5 E-2", 0.045);
  assertRead("4.5e10^-2|4.5×10-²|4.5×10^⁻²|4.5 × 10–2 m/s|4.5e(-2)|4.5*10**-2", 0.045, "m/s");
  assertRead("3.0 X 10^2|3·10^2|3·10²|3×10+2|3*100|3 x 100", 300);
  assertRead("4.5e10", 4.5e10);
});

test("other scripts, dashes and punctuation make no difference", () => {
  assertRead(
    "2.5.|2.5 m/s.|2,5.|٢٫٥|۲٫۵|२.५|২.৫|𝟐.𝟓|2'5|2 1/2|~2.5|\u200e2.5|2.5 (m/s)",
    2.5,
    "m/s",
  );
  for (const dash of "-‐‑‒–—―−﹣－") assertRead(`${dash}2.5|${dash} 2.5`, -2.5);
  assertRead("30°15′", 30.25, "°");
});

test("what has two meanings is asked about, and either answer to that is read", () => {
  const cases = [
    ["2·5", 2.5, 10],
    ["4.5 × 10 - 2", 0.045, 43],
    ["4.5×102", 450, 459],
    ["10-2", 0.01, 8],
  ];
  for (const [text, ...meanings] of cases) {
    assertRefused(text, ({ key, values: { first, second } }) => {
      assertClose([readNumber(first, english), readNumber(second, english)], meanings, 1e-12);
      return key === "number.ambiguous";
    });
  }
  assertRefused("2·5×10^3", /could mean/);
  assertRefused("(3*10-2)/4", /could mean/);
  assertRead("2 · 5|2.5·4|(2)·5", 10);
});

test("π makes an angle radians only where it is a factor", () => {
  assertRead("π/6|30*pi/180|(pi/6)*180/pi|pi/6 rad|30", 30, "°");
  assertRead("0.5236*180/pi|0.5236×(180/π)|0.5236/(2π)*360", (0.5236 * 180) / Math.PI, "°");
  assertRead("90 - 180/pi", 90 - 180 / Math.PI, "°");
  assertRefused("180 - π/6", /° or rad/, "°");
});

test("units are read in any spelling, by their definitions", () => {
  assertRead("3 kg-m/s|3 N-s|3 Ns|3 kgm/s|3 kg m s^-1|3 kgms-1|3 Kg.m/sec|3 N*s|3 ns", 3, "N·s");
  assertRead("3 newton seconds|3 kg·m·s⁻¹|3 (kg m)/s|3000 g m/s|0.003 kN s", 3, "N·s");
  assertRead("2 Kg|2 KG|2 kgs|2 kilograms|2000 gramos|2 Kilogramm", 2, "kg");
  assertRead("36 km/hr|36 km h^-1|36 kph|36 Km/H|10 m/sec|10 ms-1|10 metres per second", 10, "m/s");
  assertRead("9 m/s/s|9 m/s2|9 ms^-2|9 N/kg|9 meters per second squared", 9, "m/s²");
  assertRead("5 Joules|5 j|5 N m|5 Nm|5 kg m²/s²|5000 mJ|5e-6 MJ", 5, "J");
  assertRead("1 mph", 0.44704, "m/s");
  assertRead("1 ft/s|12 in/s", 0.3048, "m/s");
  assertRead("1 lb|16 oz", 0.45359237, "kg");
  assertRead("1 eV|1e-6 MeV", 1.602176634e-19, "J");
  assertRead("60 rpm|1 rev/s|360°/s|2π rad/s|2π s^-1|2π/s", 2 * Math.PI, "rad/s");
  assertRead("1 radians|1 Rad|1 radianes", 180 / Math.PI, "°");
  assertRead("9 h", 9, "h");
  assertRead("2 h", 7200, "s");
  assertRead("80 %|80 per cent", 80, "%");
  assert.deepEqual(["kg·m/s", "m/s²", "h", ""].map(asUnit), ["N·s", "m/s²", "h", undefined]);
});

test("a unit or a word that cannot be taken is named", () => {
  assertRefused("3 furlongs/s", /“furlongs” is no unit/, "m/s");
  assertRefused("3 m/s roughly", /“roughly”/, "m/s");
  assertRefused("3 ms", /“ms” cannot be turned into m\/s/, "m/s");
  assertRefused("3 N/s", /“N\/s” cannot be turned into N·s/, "N·s");
  assertRefused("3 mj", /“mj”/, "J");
  assertRefused("3 Hz", /“Hz”/, "rad/s");
  assertRefused("0.5 kg", /no unit, so leave out “kg”/);
});

test("a direction is read where the box says what it asks for, and is named elsewhere", () => {
  assertRead("2.5 m/s west|2.5 to the left|9 km/h W|2,5 m/s nach links", -2.5, "m/s", "x");
  assertRead("2.5 m/s (east)|2.5 m/s hacia la derecha", 2.5, "m/s", "x");
  assertRead("2.5 m/s downwards|2.5 m/s S", -2.5, "m/s", "y");
  assertRead("2.5 m/s west", 2.5, "m/s", "size");
  assertRead("N60E|N 60° E|E30N|30° north of east|60 degrees E of N", 30, "°", "heading");
  assertRead("S30W|60° south of west", -120, "°", "heading");
  assertRefused("2.5 m/s west", /“west”/, "m/s");
  assertRefused("2.5 m/s north", /“north”/, "m/s", "x");
  assertRefused("-2.5 m/s west", /“west”/, "m/s", "x");
  assertRefused("N60E", /“N60E” is a compass bearing/, "°");
});

test("directions and units are read in French and Arabic", () => {
  assertRead(
    "2,5 m/s vers l’ouest|2,5 à gauche|2,5 mètres par seconde vers la gauche",
    -2.5,
    "m/s",
    "x",
  );
  assertRead("2,5 m/s à l'est|2,5 m/s est|2,5 vers la droite", 2.5, "m/s", "x");
  assertRead("2,5 m/s vers le bas|2,5 m/s au sud", -2.5, "m/s", "y");
  assertRead("30° au nord de l’est|60 degrés à l’est du nord|nord 60° est", 30, "°", "heading");
  assertRead("sud-ouest|vers le sud-ouest|الجنوب الغربي|جنوب غرب", -135, "°", "heading");
  assertRead("2.5 m/s غربًا|٢٫٥ م/ث نحو الغرب|2.5 إلى اليسار|9 كم/س يساراً", -2.5, "m/s", "x");
  assertRead("2.5 م/ث شرقا|2.5 m/s لليمين", 2.5, "m/s", "x");
  assertRead("2.5 m/s إلى الأعلى|2.5 m/s شمالًا", 2.5, "m/s", "y");
  assertRead("2.5 m/s للأسفل|2.5 m/s باتجاه الجنوب", -2.5, "m/s", "y");
  assertRead("30° شمال الشرق|٦٠ درجة شرق الشمال", 30, "°", "heading");
  assertRefused("2,5 m/s vers le haut", /“haut”/, "m/s", "x");
  assertRefused("2.5 m/s نحو الشمال", /“الشمال”/, "m/s", "x");
  assertRefused("2,5 m/s O", /“O”/, "m/s", "x");
});

test("the reading is the number in the box's own unit", () => {
  assert.equal(readingOf("4.5×10-2", english, "m/s"), "0.045 m/s");
  assert.equal(readingOf("√2", english, "kg"), "≈1.414 kg");
  assert.equal(readingOf("π/6", english, "°"), "30°");
  assert.equal(readingOf("-3/2", new NumberStyle("de")), "−1,5");
  assert.throws(() => readingOf("2·5", english, "m"), /could mean/);
});

test("a point before a power of ten multiplies, as French writes it", () => {
  const french = new NumberStyle("fr");
  for (const text of ["1,5.10^-2", "1,5.10⁻² m/s", "1,5 . 10^(-2)", "1,5.10-2", "15.10^-3"])
    assert.equal(readNumber(text, french, "m/s"), 0.015, text);
  assert.equal(readNumber("2.10^2", english), 2.1 ** 2);
});

test("a reading has the unit as its box spells it", () => {
  assert.equal(readingOf("7 N s", english, asUnit("kg·m/s"), { label: "kg·m/s" }), "7 kg·m/s");
});
