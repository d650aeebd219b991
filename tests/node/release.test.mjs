// A program written against the first release gets the results that it got then.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as carom from "../../dist/carom.js";
import { program } from "../fixtures/release/program.mjs";

/** The program's lengths, speeds and energies are all near 1. */
const ROUNDING = 1e-10;

/** An object may have gained fields since the release, and nothing else may differ. */
function assertSame(actual, released, path) {
  if (typeof released === "number") {
    const isClose = typeof actual === "number" && Math.abs(actual - released) <= ROUNDING;
    assert.ok(isClose, `${path} is ${actual}, not ${released}`);
  } else if (typeof released === "object" && released !== null) {
    if (Array.isArray(released)) assert.equal(actual?.length, released.length, `${path}.length`);
    for (const [key, value] of Object.entries(released)) {
      assertSame(actual?.[key], value, `${path}.${key}`);
    }
  } else {
    assert.equal(actual, released, path);
  }
}

const results = await program(carom);
const released = JSON.parse(readFileSync("tests/fixtures/release/results.json", "utf8"));
const { messages, ...values } = released;
for (const name of Object.keys(values)) {
  test(`as released: ${name}`, () => assertSame(results[name], values[name], name));
}

test("as released: bad calls are refused, in whatever words", () => {
  assert.deepEqual(results.messages.map(Boolean), messages.map(Boolean));
});
