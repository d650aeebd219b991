// Scenes with forces, springs, rods and pivots, as the lab shows and edits them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Camera } from "../../www/drawing/camera.ts";
import { removeBody } from "../../www/model/document/commands/bodies.ts";
import { setOneDimensional } from "../../www/model/document/commands/line.ts";
import { add, startFromHere } from "../../www/model/lab/intents.ts";
import { lawOf } from "../../www/model/shown/law.ts";
import { describeFigure, marginsOf } from "../../www/ui/figure/describe.ts";
import { handleAt } from "../../www/ui/figure/grips.ts";
import { assertClose } from "./close.mjs";
import { labOn, shapesIn, textsIn } from "./lab-on.mjs";

const CASES = JSON.parse(readFileSync(new URL("../cases/forces.json", import.meta.url), "utf8"));
const sceneOf = (wanted) => CASES.find(({ name }) => name === wanted).scene;
const disc = (x, y, more) => ({ position: [x, y], radius: 0.1, ...more });

test("every sample scene is drawn in both frames, and goes on as it would after Start from here", async (t) => {
  for (const { name, scene, time, expect } of CASES) {
    const lab = await labOn(t, scene);
    await lab.playback.seek(time / 2);
    for (const frame of ["centre-of-mass", "lab"]) {
      lab.present({ frame });
      const numbers = shapesIn(lab).flatMap(({ points = [], centre = [] }) => [
        ...points.flat(),
        ...centre,
      ]);
      assert.ok(numbers.every(Number.isFinite), `${name} in the ${frame} frame`);
    }
    await startFromHere(lab);
    await lab.playback.seek(time / 2);
    for (const [id, body] of (expect.bodies ?? []).entries())
      if (body?.position) assertClose(lab.shown.positionOf(id), body.position, 2e-3);
    await add(lab, "disc");
    assert.equal(lab.shown.count, scene.bodies.length + 1, name);
  }
});

test("a rod's energy counts its own moment of inertia, and a given one", async (t) => {
  const rod = disc(0, 0, { length: 2, mass: 3, spin: 4 });
  const lab = await labOn(t, { bodies: [rod, disc(5, 0, { inertia: 7, spin: 2 })] });
  assertClose(
    [lab.shown.read("K1@now"), lab.shown.read("K2@now")],
    [(0.5 * 3 * 2 ** 2 * 4 ** 2) / 12, 0.5 * 7 * 2 ** 2],
    1e-9,
  );
});

test("the law for two discs is not used on a rod, and restitution holds at the point of contact", async (t) => {
  const { shown } = await labOn(t, sceneOf("pivoted-rod-struck"));
  assert.equal(lawOf(shown.encounter), undefined);
  assertClose([shown.read("closing@impact"), shown.read("parting@impact")], [6, 0.6 * 6], 1e-9);
});

test("a flipper closes on a ball at the speed of the part that strikes", async (t) => {
  const flipper = { position: [0.5, 0], radius: 0.02, length: 1, fixed: true, spin: 10 };
  const scene = { bodies: [disc(0.8, 0.12), flipper], pivots: [{ body: 1, at: [0, 0] }] };
  const { shown, words } = await labOn(t, scene);
  assertClose([shown.read("closing@impact")], [10 * 0.8], 1e-4);
  assert.equal(words.bodyTitle(1), "Flipper 2");
});

test("a rod is in view from end to end, and is picked by its end", async (t) => {
  const lab = await labOn(t, { bodies: [disc(0, 0, { length: 10, angle: Math.PI / 2 })] });
  assert.ok(lab.view.min[1] < -5 && lab.view.max[1] > 5);
  const camera = new Camera([760, 400], lab.view, marginsOf(lab));
  const picture = { lab, camera, state: describeFigure(lab, lab.palette) };
  const picked = (point) => handleAt(picture, camera.toPixels(point), 7)?.selects;
  assert.deepEqual([picked([0, 4.9]), picked([4.9, 0])], [{ body: 0 }, undefined]);
});

test("a force has its arrow only while it acts", async (t) => {
  const lab = await labOn(t, sceneOf("force-graph"));
  await lab.playback.seek(0.1);
  assert.deepEqual(textsIn(lab, /^F/), ["F"]);
  await lab.playback.seek(0.33);
  assert.deepEqual(textsIn(lab, /^F/), []);
});

const SPRING = { length: 1, stiffness: 5 };
const PUSH = {
  times: [0, 1],
  values: [
    [1, 2],
    [3, 4],
  ],
};

test("removing a body drops what names it, and renumbers the rest", async (t) => {
  const lab = await labOn(t, {
    bodies: [disc(0, 0), disc(1, 0), disc(2, 0)],
    springs: [
      { between: [0, 1], ...SPRING },
      { between: [1, 2], ...SPRING },
    ],
    forces: [
      { body: 0, ...PUSH },
      { body: 2, ...PUSH },
    ],
    pivots: [
      { body: 0, at: [0, 1] },
      { body: 1, at: [1, 1] },
    ],
  });
  await lab.change(removeBody(0));
  const { springs, forces, pivots } = lab.doc.scene;
  assert.deepEqual(springs, [{ between: [0, 1], ...SPRING }]);
  assert.deepEqual(forces, [{ body: 1, ...PUSH }]);
  assert.deepEqual(pivots, [{ body: 0, at: [1, 1] }]);
  await assert.rejects(lab.change(setOneDimensional(true)), { key: "edit.notForLine" });
});

test("one dimension flattens forces and anchors, so that nothing leaves the line", async (t) => {
  const lab = await labOn(t, {
    bodies: [disc(0, 1)],
    springs: [{ body: 0, anchor: [2, 3], ...SPRING }],
    forces: [{ body: 0, ...PUSH }],
  });
  await lab.change(setOneDimensional(true));
  await lab.playback.seek(0.7);
  assert.equal(lab.shown.frame[1], 0);
  assert.deepEqual(lab.doc.scene.springs[0].anchor, [2, 0]);
});
