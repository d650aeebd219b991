import assert from "node:assert/strict";
import { test } from "node:test";
import { atOnce } from "../../www/base/tasks/scheduler.ts";
import { init } from "../../www/engine/index.ts";
import { solveBackwards } from "../../www/model/lab/backwards.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { inputsOf } from "../../www/model/quantities/inputs.ts";
import { TEXTBOOK } from "../worked-example.mjs";
import { assertClose } from "./close.mjs";
import { labOn } from "./lab-on.mjs";

await init();

async function solve(setup, symbol, outcome, wanted) {
  const lab = new Lab(freshWork({}));
  await lab.load(setup, "program");
  const { field } = inputsOf(lab.doc, lab.words).find((input) => input.symbol === symbol);
  const steps = solveBackwards({
    doc: lab.doc,
    encounter: lab.shown.encounter,
    field,
    outcome,
    wanted,
    isAngle: /angle|deflection/.test(outcome),
  });
  let next = steps.next();
  while (!next.done) next = steps.next();
  lab.free();
  return next.value;
}

test("an outcome gives the input that leads to it", async () => {
  // The textbook's discs close at 4 m/s along n, and disc 2 leaves at 1.6 (1 + ε).
  assert.deepEqual(await solve(TEXTBOOK, "ε", "v2speed@impact", 2.4), [0.5]);
  assert.deepEqual(await solve(TEXTBOOK, "ε", "v2speed@impact", 1.6), [0]);
  assert.deepEqual(await solve(TEXTBOOK, "u_1", "v2speed@impact", 6.4), [10]);
  // Disc 2 leaves along the line of centres, so sin β is its height over R1 + R2.
  assertClose(await solve(TEXTBOOK, "y_2", "v2angle@impact", 30), [0.5], 1e-9);
  // 1 kg at 2 m/s is stopped by m at −0.5 m/s when 2 (1 − m) = m.
  assertClose(
    await solve({ lesson: "head-on", parameters: {} }, "m_2", "v1x@impact", 0),
    [2 / 3],
    1e-9,
  );
});

test("every value is found where there are several, also at the top of a curve", async () => {
  // Disc 2 leaves at 4 cos φ, to either side.
  assertClose(
    await solve(TEXTBOOK, "y_2", "v2speed@impact", 2),
    [-Math.sqrt(0.75), Math.sqrt(0.75)],
    1e-9,
  );
  // It takes 16 · 16 m / (2 (2 + m)²) joules, which is most at m = 2.
  assertClose(await solve(TEXTBOOK, "m_2", "K-after2@impact", 15.36), [4 / 3, 3], 1e-8);
  assertClose(await solve(TEXTBOOK, "m_2", "K-after2@impact", 16), [2], 1e-3);
});

test("an outcome that nothing gives, or that everything gives, is said to be so", async () => {
  assert.deepEqual(await solve(TEXTBOOK, "ε", "v2speed@impact", 3.3), []);
  assert.deepEqual(await solve(TEXTBOOK, "m_2", "v2speed@impact", 8), []);
  assert.equal(await solve(TEXTBOOK, "ε", "p-after-x@impact", 10), "any");
});

test("an impact is found by who meets, though another value brings others before it", async (t) => {
  const disc = (x, mass, speed = 0) => ({
    position: [x, 0],
    radius: 0.2,
    mass,
    velocity: [speed, 0],
  });
  const scene = {
    bodies: [disc(0, 1, 6), disc(1, 2), disc(2, 3)],
    walls: [{ from: [4, -1], to: [4, 1], restitution: 0.25 }],
    pairs: [0.5, 2 / 3].map((restitution, at) => ({ between: [at, at + 1], restitution })),
  };
  const lab = await labOn(t, { scene, oneDimensional: true });
  do await lab.playback.goToCollision(1);
  while (lab.shown.encounter.contacts[0].wall === null);
  const { field } = inputsOf(lab.doc, lab.words).find(({ name }) => name === "m3");
  const problem = {
    doc: lab.doc,
    encounter: lab.shown.encounter,
    field,
    outcome: "v3x@impact",
    wanted: -0.25,
  };
  // Disc 2 comes at 3 m/s, so disc 3 leaves it at 10 / (2 + m), and the wall at a quarter of that.
  assert.deepEqual(atOnce(solveBackwards(problem)), [8]);
});
