// From the centre of mass, every view gives the numbers of that frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lawOf } from "../../www/model/shown/law.ts";
import { latestCollisionSheet } from "../../www/ui/lab/measure/collision-sheet.ts";
import { assertClose } from "./close.mjs";
import { labOn, readingsOn, textsIn } from "./lab-on.mjs";

const frame = "centre-of-mass";
/** The centre of mass goes at 1 m/s, until the heavy ball has met the wall at 2 m/s. */
const TRACK = {
  bodies: [
    { position: [-4, 0], velocity: [3, 0], radius: 0.5 },
    { position: [0, 0], radius: 0.5, mass: 2 },
  ],
  walls: [{ from: [2.5, -1], to: [2.5, 1] }],
};

test("the figure, the table and the list of collisions agree, also at a wall", async (t) => {
  const lab = await labOn(t, { scene: TRACK, frame, oneDimensional: true });
  const read = (...names) => names.map((name) => lab.shown.read(name));
  await lab.playback.seek(1.5);
  assertClose(read("u1x@impact", "u2x@impact", "v1x@impact", "v2x@impact"), [2, -1, -2, 1], 1e-12);
  assert.deepEqual(read("p-before-x@impact", "p-after-x@impact"), [0, 0]);
  assert.deepEqual(textsIn(lab, /m\/s/), ["2.00 m/s", "−2.00 m/s", "−1.00 m/s", "1.00 m/s"]);

  await lab.playback.seek(2.1);
  assertClose(read("u2x@impact", "v2x@impact"), [1, -3], 1e-12);
  assert.deepEqual(textsIn(lab, /m\/s/).slice(-2), ["1.00 m/s", "−3.00 m/s"]);
  assert.ok(lawOf(lab.shown.seenEncounter), "the law holds for a wall that moves");
  const [headings, ...rows] = latestCollisionSheet(lab);
  const column = (name) => rows.map((row) => row[headings.indexOf(name)]);
  assertClose([...column("u1x (m/s)"), ...column("v1x (m/s)")], [2, 1, -2, -3], 1e-12);
  assertClose(column("Energy supplied (J)"), [0, 8], 1e-12);
});

test("a falling pair has the energy of its relative motion, and its accounts balance", async (t) => {
  const lab = await labOn(t, {
    scene: { ...TRACK, walls: [{ from: [2.5, -99], to: [2.5, 9] }], gravity: [0, -2] },
    frame,
  });
  const reducedMass = 2 / 3;
  for (const [time, relativeSpeed] of [
    [0.5, 3],
    [2.1, 1],
  ]) {
    await lab.playback.seek(time);
    const { kinetic, potential, dissipated, supplied, momentum } = lab.shown.seen().totals;
    assertClose(kinetic, 0.5 * reducedMass * relativeSpeed ** 2, 1e-9);
    assertClose(kinetic + dissipated - supplied, 3, 1e-9);
    assert.deepEqual([potential, ...momentum], [0, 0, 0]);
  }
});

test("a lesson keeps its readings: in that frame, or the lab's if they are of the ground", async (t) => {
  const valuesAt = async (setup, time) => {
    const lab = await labOn(t, setup);
    await lab.playback.seek(time);
    return readingsOn(lab);
  };
  const [speed, spin, lost] = await valuesAt({ lesson: "sticking", step: 3 }, 2);
  assertClose([speed, spin ** 2], [1, 0.25], 1e-9);
  assert.deepEqual(await valuesAt({ lesson: "sticking", step: 3, frame }, 2), [0, spin, lost]);
  const [, , skid] = await valuesAt({ lesson: "crash", frame }, 4);
  assertClose(skid, (Math.hypot(12_000, 21_000) / 2500) ** 2 / 10, 1e-6);
});
