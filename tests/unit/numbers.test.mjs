import assert from "node:assert/strict";
import { test } from "node:test";
import { NumberStyle } from "../../www/locales/numbers.ts";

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
    ["1234,567", 1234.567],
    ["1,500e3", 1500],
  ];
  for (const style of [english, german]) {
    for (const [text, value] of cases) assert.deepEqual(style.parse(text), { value }, text);
  }
});

test("a mark that groups thousands for the reader is not guessed at", () => {
  assert.deepEqual(english.parse("1,500"), { fault: "ambiguous", decimal: "1.5", whole: "1500" });
  assert.deepEqual(german.parse("1.500"), { fault: "ambiguous", decimal: "1,5", whole: "1500" });
  assert.deepEqual(english.parse("1.500"), { value: 1.5 });
  assert.deepEqual(german.parse("1,500"), { value: 1.5 });
});

test("what is not one finite number is refused", () => {
  for (const text of [
    "",
    " ",
    "abc",
    "1.2.3",
    "1,2.3",
    "0x10",
    "Infinity",
    "1e999",
    "1 2",
    "5 kg",
    "--1",
    "10²",
  ]) {
    assert.deepEqual(english.parse(text), { fault: "notANumber" }, text);
  }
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

test("what a field shows is read back as the same number", () => {
  for (const style of [english, german, new NumberStyle("es-MX")]) {
    for (const value of [0, 1.234, -1500, 1e-27, 6.02e23, 123456789, 0.00012]) {
      assert.deepEqual(style.parse(style.brief(value)), { value });
    }
  }
});

test("a long round number gets an exponent in a field, and no digit is lost to that", () => {
  const shown = [0.00001, 100_000, 1e8, 1_234_567, -0.125].map((value) =>
    english.compact(value, 10),
  );
  assert.deepEqual(shown, ["1e−5", "100000", "1e8", "1234567", "−0.125"]);
});
