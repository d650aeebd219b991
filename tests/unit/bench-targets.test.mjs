// How the benchmarks judge their measurements, which a stand-in gives here.
import assert from "node:assert/strict";
import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { test } from "node:test";
import { RACES } from "../../benches/peers/games/contests.ts";
import { roundsFor } from "../../benches/peers/games/rounds.ts";
import { pours, race } from "../../benches/peers/sections/race.ts";
import { hour } from "../../benches/peers/sections/scale.ts";
import { gas } from "../../benches/peers/sections/speed.ts";

const CHOICE = {
  engines: ["carom", "box2d3", "rapier"],
  sizes: [1000],
  scenes: [Object.keys(RACES)[0]],
  searchSeconds: 0,
};

/** Whether each target is met. `resultOf` takes a task's arguments, and gives nothing where it fails. */
function verdicts(t, section, resultOf, changes) {
  const { exitCode } = process;
  t.mock.method(console, "error", () => {});
  t.mock.method(childProcess, "spawnSync", (_, words) => {
    const stdout = JSON.stringify(resultOf(...JSON.parse(words.at(-1))));
    return { status: stdout ? 0 : 1, stdout, stderr: "" };
  });
  syncBuiltinESMExports();
  try {
    return section({ ...CHOICE, ...changes }).targets.map(({ met }) => met);
  } finally {
    t.mock.restoreAll();
    syncBuiltinESMExports();
    process.exitCode = exitCode;
  }
}

test("a race that fails misses its target, and one without Box2D has none", (t) => {
  const entries = (ms) => (_, rivals) =>
    rivals.map((rival) => ({
      rival,
      usual: { times: rival === "carom" ? ms : [1000], overlap: 0 },
    }));
  assert.deepEqual(verdicts(t, race, entries([1])), [true]);
  for (const failed of [() => undefined, entries([]), entries([NaN])])
    assert.deepEqual(verdicts(t, race, failed), [false]);
  assert.deepEqual(verdicts(t, race, entries([1]), { engines: ["carom"] }), []);
});

test("a target is missed if any measurement behind it fails, or is not a number", (t) => {
  const bytes = [1, 1, 1, 1];
  const gasCost = (engine) => (engine === "carom" ? 1 : 100);
  for (const [section, good, ...bad] of [
    [pours, (sizes) => sizes, () => undefined, (sizes, friction) => (friction ? undefined : sizes)],
    [
      gas,
      gasCost,
      () => undefined,
      (engine) => (engine === "box2d3" ? undefined : gasCost(engine)),
    ],
    [hour, () => ({ bytes, energyChange: 0 }), () => ({ bytes, energyChange: NaN })],
  ]) {
    assert.deepEqual(verdicts(t, section, good), [true]);
    for (const failed of bad) assert.deepEqual(verdicts(t, section, failed), [false]);
  }
});

test("the slower of Carom and Box2D decides how many rounds all get", () => {
  const rounds = (...firstMs) => roundsFor(CHOICE.engines, firstMs);
  assert.deepEqual(
    [rounds(10, 900, 9000), rounds(10, 1500, 10), rounds(10, 2500, 10), rounds(2500, 10, 10)],
    [3, 2, 1, 1],
  );
  assert.equal(roundsFor(["rapier"], [2500]), 1);
});
