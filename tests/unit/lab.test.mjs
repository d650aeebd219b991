import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/api/index.ts";
import { editScene } from "../../www/document/commands/problem.ts";
import { positionField } from "../../www/document/fields.ts";
import { add, putOnLine, remove } from "../../www/lab/intents.ts";
import { Lab } from "../../www/lab/lab.ts";
import { freshWork } from "../../www/lab/work.ts";
import { assertClose } from "./close.mjs";

await init();

async function labWith(t, setup) {
  const lab = new Lab(freshWork({}));
  t.after(() => lab.free());
  await lab.load(setup, "program");
  return lab;
}

const row = (...places) => ({ bodies: places.map((x) => ({ position: [x, 0], radius: 0.5 })) });

test("a waiting place comes into use when the disc in its way is deleted, and never for another disc", async (t) => {
  const lab = await labWith(t, row(0, 2, 4));
  await lab.drafts.enter(positionField(0, 0), "4");
  await remove(lab, { body: 2 });
  assert.deepEqual(lab.doc.scene, row(4, 2));

  const bodies = [
    [0, 0],
    [0, 2],
    [3, 0],
  ].map((position) => ({ position, radius: 0.5 }));
  await lab.load({ bodies }, "program");
  await lab.drafts.enter(positionField(0, 0), "3");
  await remove(lab, { body: 0 });
  assert.deepEqual(lab.doc.scene.bodies, bodies.slice(1));
});

test("undo during a long build gives up that edit alone", async (t) => {
  const box = { min: [0, 0], max: [100, 100] };
  const lab = await labWith(t, { box, bodies: [], fills: [{ count: 6000, radius: 0.1 }] });
  await lab.change(editScene({ restitution: 0.5 }));
  const building = lab.change(editScene({ restitution: 0.2 }));
  lab.undo(-1);
  await building;
  assert.equal(lab.doc.scene.restitution, 0.5);
});

test("looking around keeps what can be redone", async (t) => {
  const lab = await labWith(t, row(0));
  await lab.change(editScene({ restitution: 0.5 }));
  lab.undo(-1);
  lab.lookAt({ min: [0, 0], max: [1, 1] });
  lab.undo(1);
  assert.equal(lab.doc.scene.restitution, 0.5);
});

test("a user's choice overrules the host's until it is undone or a script loads", async (t) => {
  const lab = await labWith(t, row(0));
  lab.setHost({ overlays: ["grid"] });
  lab.present({ overlays: ["trails"] });
  assert.deepEqual(lab.overlays, ["trails"]);
  lab.undo(-1);
  assert.deepEqual(lab.overlays, ["grid"]);
  await lab.load({ overlays: ["labels"] }, "program");
  assert.deepEqual(lab.overlays, ["grid"]);
});

test("a kick does nothing to a disc in a pocket", async (t) => {
  const scene = {
    bodies: [{ position: [0, 0], velocity: [1, 0], radius: 0.1 }],
    pockets: [{ centre: [1, 0], radius: 0.5 }],
  };
  const lab = await labWith(t, {
    scene,
    actions: [{ kind: "kick", time: 2, body: 0, impulse: [1, 0] }],
  });
  await lab.playback.seek(3);
  assert.deepEqual([lab.shown.time, lab.shown.totals.kinetic], [3, 0]);
});

test("what ties bodies together follows them as others come and go, also into a fill", async (t) => {
  const fills = [{ count: 2, radius: 0.1, region: { min: [0, 2], max: [2, 4] } }];
  const lab = await labWith(t, {
    ...row(0, 2),
    fills,
    pairs: [{ between: [0, 1] }, { between: [1, 3] }],
  });
  await add(lab, "disc");
  assert.deepEqual(lab.doc.scene.pairs, [{ between: [0, 1] }, { between: [1, 4] }]);
  await remove(lab, { body: 0 });
  assert.deepEqual(lab.doc.scene.pairs, [{ between: [0, 3] }]);
});

test("an arc is refused on a line, and a piston is driven along it", async (t) => {
  const lab = await labWith(t, { ...row(0), walls: [{ centre: [0, 0], radius: 3 }] });
  await assert.rejects(putOnLine(lab, true), /do not fit on a line/);
  await lab.load(
    { ...row(0), walls: [{ from: [3, -1], to: [3, 1], velocity: [-1, 1] }] },
    "program",
  );
  await putOnLine(lab, true);
  assert.deepEqual(lab.doc.scene.walls[0].velocity, [-1, 0]);
});

test("a burst on a driven body is given with its own energy", async (t) => {
  const bodies = [
    { position: [0, 0], radius: 0.5 },
    { position: [2, 0], radius: 0.5, fixed: true, velocity: [1, 0] },
  ];
  const lab = await labWith(t, { bodies, bursts: [{ time: 1, between: [0, 1], energy: 4 }] });
  assertClose(lab.shown.encounter.energySupplied, 4, 1e-12);
});
