// What keeps the page's work small, however large the scene.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/index.ts";
import { startFromHere } from "../../www/model/lab/intents.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { sumsOver } from "../../www/model/quantities/encounter.ts";
import { assertClose } from "./close.mjs";

await init();

async function labWith(t, scene) {
  const lab = new Lab(freshWork({}));
  t.after(() => lab.free());
  await lab.load(scene, "program");
  return lab;
}

/** A disc of 1 kg at 1 m/s strikes a row of discs that touch. */
async function struckRow(t, count) {
  const row = Array.from({ length: count }, (_, x) => ({ position: [x, 0], radius: 0.5 }));
  const bodies = [{ position: [-2, 0], velocity: [1, 0], radius: 0.5 }, ...row];
  const lab = await labWith(t, { bodies });
  await lab.playback.goToCollision(1);
  return lab;
}

const gas = (count) => ({
  box: { min: [0, 0], max: [60, 60] },
  bodies: [],
  fills: [{ count, radius: 0.2, temperature: 1 }],
});

test("an impact that runs through 100 discs is shown whole", async (t) => {
  const { encounter } = (await struckRow(t, 100)).shown;
  assert.deepEqual([encounter.kind, encounter.movers.length], ["joint", 101]);
  assertClose(sumsOver(encounter, "after", [0, 0]).momentum, [1, 0], 1e-12);
});

test("of an impact through 300 discs, the last or the picked contact is shown, with no sums", async (t) => {
  const lab = await struckRow(t, 300);
  const records = lab.shown.collisions();
  assert.equal(records.length, 300);
  const { encounter } = lab.shown;
  assert.deepEqual([encounter.kind, encounter.indices], ["partial", [299]]);
  assert.equal(sumsOver(encounter, "after", [0, 0]), undefined);

  lab.playback.pick(records[0]);
  const { indices, movers } = lab.shown.encounter;
  assert.deepEqual(indices, [0]);
  assertClose(
    movers.flatMap(({ before, after }) => [before[0], after[0]]),
    [1, 0, 0, 1],
    1e-12,
  );
});

test("the way back to the previous collision shows its progress", async (t) => {
  const { playback } = await labWith(t, gas(5000));
  await playback.seek(1);
  const before = playback.shown.totals.collisions;
  // A clock that races makes each call into the engine a slice of its own.
  let now = 0;
  t.mock.method(performance, "now", () => (now += 200));
  const shares = [];
  const watch = setInterval(() => shares.push(playback.player.progress ?? 0));
  await playback.goToCollision(-1);
  clearInterval(watch);
  assert.ok(
    shares.some((share) => share > 0.2 && share < 1),
    `${shares}`,
  );
  assert.equal(playback.shown.totals.collisions, before);
});

test("a new start for a large crowd shows its progress, and a larger one is refused", async (t) => {
  const lab = await labWith(t, gas(2500));
  const starting = startFromHere(lab);
  assert.ok(lab.building);
  await starting;
  assert.equal(lab.doc.scene.bodies.length, 2500);

  await lab.load(gas(6001), "program");
  lab.attempt(() => startFromHere(lab));
  await new Promise(setImmediate);
  assert.match(lab.focus.notice.text, /At most 6000 discs/);
  assert.deepEqual(lab.doc.scene, gas(6001));
});
