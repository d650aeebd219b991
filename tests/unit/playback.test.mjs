// Which moment is on show after a change, and how fast each phase of a run is played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { moveSliders } from "../../www/model/document/commands/problem.ts";
import { heatNow } from "../../www/model/lab/steps.ts";
import { Run } from "../../www/model/run/run.ts";
import { assertClose } from "./close.mjs";
import { answerStep, labOn, readingsOn, until } from "./lab-on.mjs";

async function labAtEnd(t, setup) {
  const lab = await labOn(t, setup);
  await lab.playback.seek(lab.shown.end);
  return lab;
}

async function slide(lab, parameters, gesture) {
  await lab.change(moveSliders(parameters), gesture);
  await until(() => !lab.playback.isSeeking && !lab.shown.isUnderWay);
}

test("a finished count of π is final for every mass, longer or shorter", async (t) => {
  const lab = await labAtEnd(t, { lesson: "pi" });
  for (const ratio of [1e4, 1, 1e8, 400]) {
    await slide(lab, { ratio });
    const count = Math.ceil(Math.PI / Math.atan(ratio ** -0.5)) - 1;
    assert.equal(lab.shown.totals.collisions, count);
  }
  await lab.playback.seek(2);
  assert.ok(lab.shown.isUnderWay);
  await lab.change(moveSliders({ ratio: 100 }));
  assert.equal(lab.shown.time, 2);
});

test("the wreck's skid is whole at any speed, and the right answer ends in the ring", async (t) => {
  const lab = await labAtEnd(t, { lesson: "crash", step: 3 });
  for (const u1 of [90, 2, 20]) {
    await slide(lab, { u1 });
    const speed = Math.hypot(1000 * u1, 1500 * 14) / 2500;
    assertClose(readingsOn(lab)[2], speed ** 2 / (2 * 5), 1e-6);
  }
  answerStep(lab, 26);
  await until(() => !lab.playback.isSeeking && !lab.shown.isUnderWay);
  const [, direction, skid] = readingsOn(lab);
  assertClose([direction, skid], [30, 14.4], 0.05);
});

test("a gas that is reversed at another time is shown unmixed, also during a drag", async (t) => {
  const lab = await labAtEnd(t, { lesson: "mixing", step: 3 });
  answerStep(lab, 0);
  for (const time of [2, 1.5]) {
    await slide(lab, { time }, "drag");
    assert.deepEqual([lab.shown.time, readingsOn(lab)[0]], [2 * time, 100]);
  }
});

test("three balls run on to a third impact just when ε is below a half", async (t) => {
  const lab = await labAtEnd(t, { lesson: "successive", step: 2 });
  for (const restitution of [0.4, 0.51, 0.49, 0.3]) {
    await slide(lab, { restitution });
    assert.equal(lab.shown.totals.collisions, restitution < 0.5 ? 3 : 2, `ε = ${restitution}`);
  }
});

for (const count of [2001, 5001]) {
  test(`a gas of ${count} is heated where it stands, just as its link replays`, async (t) => {
    const lab = await labOn(t, { lesson: "gas", parameters: { count } });
    const { playback } = lab;
    const heat = async (time) => {
      await playback.seek(time);
      await heatNow(lab, 2);
      await until(() => !playback.isSeeking);
      assert.equal(lab.shown.time, time);
      return lab.shown.totals.kinetic / count;
    };
    const { runNumber } = playback;
    for (const time of [0.1, 0.2, 0.2]) await heat(time);
    await playback.seek(0.35);
    assertClose(await heat(0.3), 16, 1e-9);
    assert.equal(playback.runNumber, runNumber, "it was not run again");
    const replay = await labOn(t, lab.doc);
    for (const each of [lab, replay]) await each.playback.seek(0.4);
    assert.deepEqual(lab.shown.frame, replay.shown.frame);
    assertClose(await heat(0.15), 4, 1e-9);
  });
}

function tempoOf(t, scene) {
  const run = new Run({ version: 1, scene }, () => {});
  t.after(() => run.free());
  return run.tempo;
}

const BULLET = { position: [-2, 0], velocity: [400, 0], radius: 0.02, mass: 0.01 };
const BLOCK = { position: [0, 0], radius: 0.2, mass: 2 };

for (const stick of [true, false]) {
  test(`a bullet that ${stick ? "sticks" : "rebounds"} is slowed, and the swing is not`, (t) => {
    const tempo = tempoOf(t, {
      stick,
      gravity: [0, -9.81],
      bodies: [BULLET, BLOCK],
      strings: [{ body: 1, anchor: [0, 1], length: 1 }],
    });
    const flight = tempo.playedAt(1.78 / 400);
    const period = 2 * Math.PI * Math.sqrt(1 / 9.81);
    assert.ok(flight > 1 && flight < 5, `the flight takes ${flight} s`);
    assert.equal(tempo.speedAt(period / 4), 1);
    assert.ok(tempo.playedAt(period) < 12);
    assertClose(tempo.after(0, tempo.playedAt(period)), period, 1e-12);
  });
}

test("a shot from rest is slowed only while it is in sight, and ordinary scenes never", (t) => {
  const gun = tempoOf(t, {
    bodies: [{ ...BULLET, position: [-0.22, 0], velocity: [0, 0] }, BLOCK],
    bursts: [{ time: 0.5, between: [0, 1], energy: 800 }],
  });
  assert.deepEqual([gun.speedAt(0.4), gun.speedAt(0.6)], [1, 1]);
  assert.ok(gun.after(0.49, 0.02) < 0.5001, "no frame leaps over the shot");
  const slow = tempoOf(t, { stick: true, bodies: [{ ...BULLET, velocity: [1, 0] }, BLOCK] });
  assert.equal(slow.playedAt(100), 100);
});
