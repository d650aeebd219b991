// The commands behind rods, pivots, ramps and a force's graph.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placeBody, removeBody, setLook } from "../../www/model/document/commands/bodies.ts";
import { addForce, drawTo, movePoint, setPeak } from "../../www/model/document/commands/forces.ts";
import { addPivot, givePivotTo } from "../../www/model/document/commands/pivots.ts";
import { addRamp, putOnRamp } from "../../www/model/document/commands/ramps.ts";
import { pullRod } from "../../www/model/document/commands/rods.ts";
import { addSpring, retieSpring } from "../../www/model/document/commands/springs.ts";
import { hangAt, retie } from "../../www/model/document/commands/strings.ts";
import { positionField } from "../../www/model/document/fields.ts";
import {
  dropField,
  inertiaFields,
  rampField,
  restingRadiusField,
  rodAngleField,
  rodLengthField,
  spinField,
} from "../../www/model/document/mechanism-fields.ts";
import { add, bodyFor, remove } from "../../www/model/lab/intents.ts";
import { assertClose } from "./close.mjs";
import { labOn } from "./lab-on.mjs";

const G = 9.81;

async function hangingRod(t) {
  const lab = await labOn(t, {
    bodies: [{ position: [0, 0], radius: 0.02, length: 1, angle: Math.PI / 2 }],
  });
  await lab.change(addPivot(0));
  return lab;
}

test("a pivoted rod grows and turns about its pivot, and keeps the spin that was typed", async (t) => {
  const lab = await hangingRod(t);
  await lab.change(spinField(0).write(3));
  await lab.change(rodLengthField(0).write(2));
  await lab.change(rodAngleField(0).write(180));
  assertClose(lab.doc.scene.pivots[0].at, [0, 0.5], 1e-12);
  assertClose(lab.shown.positionOf(0), [1, 0.5], 1e-12);
  assertClose(
    [lab.shown.read("spin1@now"), lab.shown.read("K1@now")],
    [3, (0.5 * 2 ** 2 * 3 ** 2) / 3],
    1e-9,
  );
});

test("a pivot moves with its body, and pulling a rod's tip leaves the pivot", async (t) => {
  const lab = await hangingRod(t);
  await lab.change(placeBody(0, { position: [2, 1] }));
  await lab.change(pullRod(0, [5, 5.5]));
  assertClose(lab.doc.scene.pivots[0].at, [2, 1.5], 1e-12);
  assertClose([...lab.shown.positionOf(0), lab.doc.scene.bodies[0].length], [3.5, 3.5, 5], 1e-12);
});

test("a given moment of inertia and an inertia factor take each other's place", async (t) => {
  const lab = await labOn(t, {
    bodies: [{ position: [0, 0], radius: 2, mass: 5, inertiaFactor: 1 }],
  });
  const [factor, inertia] = inertiaFields(0);
  await lab.change(inertia.write(10));
  assert.equal(factor.read(lab.doc), 10 / (5 * 2 ** 2));
  await lab.change(factor.write(1));
  assert.equal(inertia.read(lab.doc), undefined);
});

test("a new flipper turns from one stop to the other", async (t) => {
  const lab = await labOn(t, { bodies: [] });
  await add(lab, "flipper");
  await lab.playback.seek(2);
  assertClose(lab.shown.rods.get(0).angle, Math.PI / 6, 1e-9);
});

test("a disc comes off a smooth ramp of any angle level, at √(2 g h)", async (t) => {
  for (const angle of [10, 30, 60, 90]) {
    const lab = await labOn(t, { bodies: [{ position: [0, 0], radius: 0.1 }] });
    await lab.change(addRamp({ min: [-4, -3], max: [4, 3] }));
    await lab.change(putOnRamp(0, 0));
    await lab.change(rampField(0, "angle").write(angle));
    await lab.change(dropField(0).write(1.25));
    assert.deepEqual(
      [rampField(0, "angle").read(lab.doc), dropField(0).read(lab.doc)],
      [angle, 1.25],
    );
    while (lab.shown.frame[0] < 0) await lab.playback.seek(lab.shown.time + 0.05);
    assertClose(lab.shown.velocityOf(0), [Math.sqrt(2 * G * 1.25), 0], 1e-3);
    await assert.rejects(lab.change(dropField(0).write(3)), { key: "edit.offRamp" });
    await remove(lab, { wall: 1 });
    assert.equal(lab.doc.scene.walls.length, 1);
  }
});

test("a stroke replaces the points that it passes, and a dragged point stays in order", async (t) => {
  const values = [
    [0, 0],
    [2, 1],
    [0, 0],
  ];
  const lab = await labOn(t, {
    bodies: [{ position: [0, 0], radius: 1 }],
    forces: [{ body: 0, times: [0, 1, 2], values }],
  });
  const graph = () => lab.doc.scene.forces[0];
  await lab.change(drawTo(0, 0, 0.5, [0.5, 3]));
  await lab.change(drawTo(0, 0, 0.5, [1.5, 3]));
  assert.deepEqual(graph().times, [0, 0.5, 1.5, 2]);
  await lab.change(movePoint(0, 1, 0, [9, -4]));
  assert.deepEqual([graph().times[1], graph().values[1]], [1.5, [-4, 0.5]]);
  await lab.change(setPeak(0, 2 * Math.hypot(4, 0.5)));
  assertClose(graph().values[2], [6, 1], 1e-12);
});

test("a block slides to rest at μ g, and a look stays with its body", async (t) => {
  const bodies = [
    { position: [-5, 0.1], radius: 0.1 },
    { position: [0, 0.1], radius: 0.1, velocity: [3, 0] },
  ];
  const lab = await labOn(t, {
    bodies,
    gravity: [0, -G],
    friction: 0.5,
    walls: [{ from: [-9, 0], to: [9, 0] }],
  });
  await lab.change(setLook(1, "block"));
  await lab.change(setLook(1, "cart"));
  await lab.change(removeBody(0));
  await lab.playback.seek(1);
  assertClose(lab.shown.positionOf(0)[0], 3 ** 2 / (2 * 0.5 * G), 1e-6);
  assert.equal(lab.words.bodyTitle(0), "Cart 1");
  await lab.change(setLook(0, "disc"));
  await lab.playback.seek(1);
  // A solid sphere rolls on at 5/7 of its speed.
  assertClose(lab.shown.velocityOf(0)[0], (3 * 5) / 7, 1e-6);
  assert.equal(lab.doc.looks, undefined);
});

test("a pivot that is given to another body goes to that body's end or centre", async (t) => {
  const lab = await labOn(t, {
    bodies: [
      { position: [0, 0], radius: 0.1 },
      { position: [3, 1], radius: 0.02, length: 1, angle: Math.PI / 2, spin: 2 },
    ],
  });
  await lab.change(addPivot(0));
  await lab.change(givePivotTo(0, 1));
  assert.deepEqual(lab.doc.scene.pivots, [{ body: 1, at: [3, 1.5] }]);
  assertClose(lab.shown.velocityOf(1), [2 * 0.5, 0], 1e-12);
  await lab.change(givePivotTo(0, 0));
  assert.deepEqual(lab.doc.scene.pivots, [{ body: 0, at: [0, 0] }]);
});

test("whatever moves a body takes its pivot along", async (t) => {
  const lab = await labOn(t, { bodies: [{ position: [0, 0], radius: 0.1 }] });
  await lab.change(addRamp({ min: [-4, -3], max: [4, 3] }));
  await lab.change(addPivot(0));
  const strings = [{ body: 0, anchor: [1, 3], length: 9 }];
  const start = { ...lab.doc, scene: { ...lab.doc.scene, strings } };
  const commands = [
    putOnRamp(0, 0),
    restingRadiusField(0).write(0.3),
    hangAt(0, 2, 30),
    positionField(0, 1).write(2),
    placeBody(0, { position: [1, 1] }),
  ];
  for (const command of commands) {
    const { bodies, pivots } = command(start).scene;
    assert.notDeepEqual(bodies[0].position, [0, 0]);
    assertClose(pivots[0].at, bodies[0].position, 1e-12);
  }
});

const THREE = [0, 3, 7].map((x) => ({ position: [x, 0], radius: 0.1 }));

test("every new spring and force goes on the selected body, and a second pivot on another", async (t) => {
  const lab = await labOn(t, { bodies: THREE });
  lab.focus.select({ body: 1 });
  for (const _ of ["first", "second"]) {
    await lab.change(addSpring(bodyFor(lab, "springs"), { min: [-4, -3], max: [4, 3] }));
    await lab.change(addForce(bodyFor(lab, "forces"), 1));
    await lab.change(addPivot(bodyFor(lab, "pivots")));
  }
  const { springs, forces, pivots } = lab.doc.scene;
  assert.deepEqual(
    [...springs, ...forces, ...pivots].map(({ body }) => body),
    [1, 1, 1, 1, 1, 0],
  );
  assert.deepEqual(
    springs.map(({ anchor, length }) => (anchor[0] - 3) / length),
    [1, -1],
  );
});

test("a spring keeps its natural length and its anchor when an end is changed", async (t) => {
  const law = { length: 0.5, stiffness: 10, damping: 2, acts: "pull" };
  const atEase = { body: 0, anchor: [0, 2], length: 2, stiffness: 10 };
  const lab = await labOn(t, {
    bodies: THREE,
    springs: [{ body: 0, anchor: [3, 4], ...law }, atEase],
  });
  await lab.change(retieSpring(0, 1, undefined));
  assert.deepEqual(lab.doc.scene.springs[0], { body: 1, anchor: [3, 4], ...law });
  assertClose(lab.shown.read("spring-force2y@now"), 10 * (4 - 0.5), 1e-12);
  for (const other of [2, 0]) {
    await lab.change(retieSpring(0, 1, other));
    assert.deepEqual(lab.doc.scene.springs[0], { between: [1, other], ...law });
  }
  await lab.change(retieSpring(1, 0, 2));
  assert.deepEqual(lab.doc.scene.springs[1], { between: [0, 2], length: 7, stiffness: 10 });
});

test("a slack string keeps its length and its anchor where it reaches, and is else tied taut", async (t) => {
  const lab = await labOn(t, { bodies: THREE, strings: [{ body: 0, anchor: [1, 1], length: 5 }] });
  for (const [body, other, string] of [
    [1, undefined, { body: 1, anchor: [1, 1], length: 5 }],
    [1, 0, { between: [1, 0], length: 5 }],
    [2, 0, { between: [2, 0], length: 7 }],
  ]) {
    await lab.change(retie(0, body, other));
    assert.deepEqual(lab.doc.scene.strings, [string]);
  }
});
