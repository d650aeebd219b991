// Ramps either way round, and the ground that comes with a ramp or a belt.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addRamp,
  pullRamp,
  putOnRamp,
  slideRamp,
  turnRamp,
} from "../../www/model/document/commands/ramps.ts";
import { addBelt } from "../../www/model/document/commands/walls.ts";
import {
  dropField,
  rampField,
  restingRadiusField,
} from "../../www/model/document/mechanism-fields.ts";
import { rampAt } from "../../www/model/document/ramps.ts";
import { assertClose } from "./close.mjs";
import { labOn } from "./lab-on.mjs";

const G = 9.81;
const REGION = { min: [-4, -3], max: [4, 3] };
const disc = (x, y, rest) => ({ position: [x, y], radius: 0.1, ...rest });
const placesIn = (lab) => lab.doc.scene.bodies.flatMap(({ position }) => position);

async function withRamp(t, scene) {
  const lab = await labOn(t, scene);
  await lab.change(addRamp(REGION));
  return lab;
}

test("a ramp that is turned round gives the mirror image of the run", async (t) => {
  for (const angle of [20, 60, 90]) {
    const lab = await withRamp(t, { bodies: [disc(-1, 0), disc(0, 0, { ghost: true })] });
    await lab.change(putOnRamp(0, 0));
    await lab.change(rampField(0, "angle").write(angle));
    await lab.change(dropField(0).write(1.25));
    await lab.playback.seek(1.6);
    const [x, y] = lab.shown.positionOf(0);
    await lab.change(turnRamp(0, -1));
    await lab.playback.seek(1.6);
    assert.deepEqual([rampAt(lab.doc.scene, 0).angle, dropField(0).read(lab.doc)], [angle, 1.25]);
    assertClose(lab.shown.positionOf(0), [-x, y], 1e-3);
    assertClose(lab.shown.velocityOf(0), [-Math.sqrt(2 * G * 1.25), 0], 1e-3);
  }
});

test("a second ramp faces the first on its floor, and a disc climbs it as high as it began", async (t) => {
  const lab = await withRamp(t, { bodies: [disc(0, 0)] });
  await lab.change(addRamp(REGION));
  await lab.change(putOnRamp(0, 0));
  assert.equal(lab.doc.scene.walls.length, 5);
  while (lab.shown.velocityOf(0)[0] >= 0) await lab.playback.seek(lab.shown.time + 0.01);
  const [x, y] = lab.shown.positionOf(0);
  assert.ok(x > rampAt(lab.doc.scene, 3).foot[0]);
  assertClose(y, lab.doc.scene.bodies[0].position[1], 2e-3);
});

test("a new ramp sets loose discs down with their anchors, and leaves the rest", async (t) => {
  const lab = await withRamp(t, {
    bodies: [
      disc(0, 0),
      disc(1, 2, { radius: 0.3 }),
      disc(2, 1),
      disc(3, 1, { velocity: [0, 2] }),
      disc(4, 1),
      disc(1, 1),
    ],
    springs: [{ body: 2, anchor: [2.5, 1], length: 0.5, stiffness: 10 }],
    strings: [{ body: 4, anchor: [4, 2], length: 1 }],
  });
  const [first, second, third, thrown, hung, below] = lab.doc.scene.bodies.map(
    ({ position }) => position,
  );
  assert.deepEqual(
    [first, second, third, thrown, hung],
    [
      [0, 0],
      [1, 0.2],
      [2, 0],
      [3, 1],
      [4, 1],
    ],
  );
  assert.ok(below[1] === 0 && below[0] >= 1.4, "one that was under another lies beside it");
  assert.deepEqual(lab.doc.scene.springs[0].anchor, [2.5, 0]);
});

test("in a box, a ramp stands inside it, and the discs lie beyond its foot", async (t) => {
  const lab = await withRamp(t, { box: REGION, bodies: [disc(-3, 0), disc(3, 1)] });
  const { foot } = rampAt(lab.doc.scene, 0);
  assert.ok(lab.doc.scene.walls[0].from[0] > -4 && placesIn(lab)[0] > foot[0]);
  assert.deepEqual([foot[1], ...placesIn(lab).slice(1)], [-3, -2.9, 3, -2.9]);
});

test("a ramp goes on the floor that the discs lie on, and makes that reach it", async (t) => {
  const walls = [{ from: [0.2, 0], to: [-0.2, 0] }];
  const lab = await withRamp(t, { gravity: [0, -G], walls, bodies: [disc(0, 0.1)] });
  const { foot } = rampAt(lab.doc.scene, 1);
  assert.deepEqual([lab.doc.scene.walls.length, lab.doc.scene.walls[0].to], [3, foot]);
});

test("a ramp can be made low, and a disc that changes size stays on it or on the floor", async (t) => {
  const lab = await withRamp(t, { bodies: [disc(0, 0), disc(1, 0)] });
  await lab.change(putOnRamp(0, 0));
  for (const id of [0, 1]) await lab.change(restingRadiusField(id).write(0.02));
  await lab.change(rampField(0, "height").write(0.1));
  await lab.change(restingRadiusField(1).write(0.25));
  assert.deepEqual([dropField(0).read(lab.doc), placesIn(lab)[3]], [0.08, 0.15]);
  await lab.playback.seek(0.5);
  assertClose(lab.shown.velocityOf(0), [Math.sqrt(2 * G * 0.08), 0], 1e-3);
});

test("a ramp that is slid keeps to its floor, and one that slopes left is pulled by its top", async (t) => {
  const lab = await withRamp(t, { bodies: [disc(0, 0)] });
  await lab.change(slideRamp(0, [-9, -0.13]));
  assert.deepEqual(
    [rampAt(lab.doc.scene, 0).foot, lab.doc.scene.walls[2].from],
    [
      [-9, -0.1],
      [-9, -0.1],
    ],
  );
  await lab.change(turnRamp(0, -1));
  const [x, y] = lab.doc.scene.walls[0].to;
  await lab.change(pullRamp(rampAt(lab.doc.scene, 0), [x + 3, y + 3]));
  assert.equal(rampAt(lab.doc.scene, 0).angle, 45);
});

test("a new belt takes a solid ball along at 2/7 of its speed", async (t) => {
  const lab = await labOn(t, { bodies: [disc(0, 0), disc(1, 1)] });
  await lab.change(addBelt(REGION));
  await lab.playback.seek(1);
  assertClose(lab.shown.velocityOf(1), [(2 * lab.doc.scene.walls[0].beltSpeed) / 7, 0], 1e-6);
});

test("a second disc is put on a ramp below the first", async (t) => {
  const lab = await withRamp(t, { bodies: [disc(0, 0), disc(1, 0)] });
  for (const id of [0, 1]) await lab.change(putOnRamp(id, 0));
  assert.ok(dropField(1).read(lab.doc) < dropField(0).read(lab.doc));
});

test("no new ramp lies on another: it goes beyond them, or in a box is refused", async (t) => {
  const lab = await withRamp(t, { bodies: [disc(0, 0)] });
  for (let more = 0; more < 3; more++) await lab.change(addRamp(REGION));
  const { scene } = lab.doc;
  const ends = [5, 0, 3, 7].flatMap((wall) =>
    [scene.walls[wall].from[0], rampAt(scene, wall).foot[0]].sort((a, b) => a - b),
  );
  assert.deepEqual(
    ends,
    [...new Set(ends)].sort((a, b) => a - b),
  );

  const boxed = await withRamp(t, { box: REGION, bodies: [disc(0, 2, { velocity: [0, 1] })] });
  await boxed.change(addRamp(REGION));
  assert.throws(() => addRamp(REGION)(boxed.doc), { key: "edit.rampInTheWay" });
});
