import assert from "node:assert/strict";
import { test } from "node:test";
import { NumberStyle, readersStyle } from "../../www/base/text/numbers.ts";
import { readNumber } from "../../www/base/text/read-number.ts";
import { seeded } from "../random.mjs";
import { assertClose } from "./close.mjs";

const english = new NumberStyle("en");
const german = new NumberStyle("de");

test("a textbook's numbers are read in any language", () => {
  const cases = [
    ["1,5", 1.5],
    ["1.5", 1.5],
    [" 2e3 ", 2000],
    ["−3", -3],
    [".5", 0.5],
    ["0,125", 0.125],
    ["0.125", 0.125],
    ["1 500", 1500],
    ["1.67×10^−27", 1.67e-27],
    ["1.67 x 10⁻²⁷", 1.67e-27],
    ["1234,567", 1234.567],
    ["1,500e3", 1500],
    ["1,500,000", 1.5e6],
    ["1.500,25", 1500.25],
    ["10²", 100],
    ["１２", 12],
  ];
  for (const style of [english, german]) {
    for (const [text, value] of cases) assert.equal(readNumber(text, style), value, text);
  }
});

test("fractions, roots and sines are worked out", () => {
  const cases = [
    ["2/3", 2 / 3],
    ["1/sqrt(3)", 1 / Math.sqrt(3)],
    ["√2", Math.SQRT2],
    ["2√3", 2 * Math.sqrt(3)],
    ["1½", 1.5],
    ["−⅔", -2 / 3],
    ["5 cos 30°", 2.5 * Math.sqrt(3)],
    ["4sin(30°)", 2],
    ["(1+2)/4", 0.75],
    ["π/2", Math.PI / 2],
    ["4 sin(π/6)", 2],
    ["4 sen 30°", 2],
    ["-2^2", -4],
  ];
  for (const [text, value] of cases) assertClose(readNumber(text, english), value, 1e-15);
});

test("a unit is converted to the field's, or refused if it is of another kind", () => {
  const cases = [
    ["2 kg", "kg", 2],
    ["250 g", "kg", 0.25],
    ["1.1t", "kg", 1100],
    ["30°", "°", 30],
    ["π/6 rad", "°", 30],
    ["π/6", "°", 30],
    ["72 km/h", "m/s", 20],
    ["3 m s⁻¹", "m/s", 3],
    ["9.81 m/s²", "m/s²", 9.81],
    ["5 cm", "m", 0.05],
    ["20 ms", "s", 0.02],
  ];
  for (const [text, unit, value] of cases)
    assert.equal(readNumber(text, english, unit), value, text);
  assert.throws(() => readNumber("2 m", english, "kg"), /cannot be turned into kg/);
  assert.throws(() => readNumber("5 kg", english), /has no unit/);
});

test("what could mean two things is refused with the reason", () => {
  assert.throws(() => readNumber("1,500", english), /could mean 1\.5 or 1500/);
  assert.throws(() => readNumber("1.500", german), /could mean 1,5 or 1500/);
  assert.equal(readNumber("1.500", english), 1.5);
  assert.equal(readNumber("1,500", german), 1.5);
  assert.throws(() => readNumber("1/2√3", english), /brackets/);
  assert.throws(() => readNumber("cos 30", english), /degrees/);
});

test("what is not one finite number is refused", () => {
  const texts = [
    "",
    " ",
    "abc",
    "1.2.3",
    "1,2.3",
    "0x10",
    "Infinity",
    "1e999",
    "1 2",
    "--1",
    "1/0",
    "√-1",
    "(1",
    "(".repeat(5000),
  ];
  for (const text of texts) assert.throws(() => readNumber(text, english), /is not a number/, text);
});

test("a number that rounds to zero has no sign", () => {
  const rebound = (1 - 1.004) / (1 + 1.004);
  assert.equal(english.fixed(rebound, 2), "0.00");
  assert.equal(english.fixed(rebound, 4), "−0.0020");
  assert.equal(english.brief(-0), "0");
});

test("vectors are set apart by a mark that is not the decimal one", () => {
  assert.equal(english.vector([-0.4, 1500], 1), "(−0.4, 1500.0)");
  assert.equal(german.vector([-0.4, 1500], 1), "(−0,4; 1500,0)");
});

test("the decimal mark is that of the reader's own region", () => {
  const mark = (language, ...tags) => readersStyle(language, tags).decimalMark;
  assert.deepEqual(
    [mark("es", "es-419"), mark("es", "es-ES"), mark("es", "en-GB")],
    [".", ",", ","],
  );
  assert.deepEqual(
    [mark("de", "de-CH"), mark(undefined, "fr"), mark("en", "en-US@posix")],
    [".", ",", "."],
  );
});

test("a quantity keeps three significant digits at every scale, and a field all of its own", () => {
  const random = seeded(1);
  for (let round = 0; round < 3000; round++) {
    const value = random.pick([1, -1]) * 10 ** random.between(-30, 30);
    const typed = Number(value.toPrecision(1 + random.below(12)));
    const style = random.pick([english, german, new NumberStyle("es-MX")]);
    assertClose(readNumber(style.quantity(value, 3), style) / value, 1, 5e-3);
    assertClose(readNumber(style.full(value), style) / value, 1, 1e-13);
    assert.equal(readNumber(style.given(typed), style), typed);
  }
});

test("a field shows a typed value as it was typed, and marks one that it has rounded", () => {
  const shown = [0.00001, 100_000, 1e8, 1_234_567, -0.125, 0.0025, 2 / 3, Math.SQRT2].map((value) =>
    english.given(value),
  );
  assert.deepEqual(shown, [
    "1e−5",
    "100000",
    "1e8",
    "1234567",
    "−0.125",
    "0.0025",
    "2/3",
    "≈1.414",
  ]);
});
