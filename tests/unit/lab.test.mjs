import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/index.ts";
import { editScene } from "../../www/model/document/commands/problem.ts";
import { positionField, restitutionField } from "../../www/model/document/fields.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { add, putOnLine, remove } from "../../www/model/lab/intents.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { assertClose } from "./close.mjs";
import { answerStep } from "./lab-on.mjs";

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
  const lab = await labWith(t, { box, bodies: [], fills: [{ count: 7000, radius: 0.1 }] });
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

test("a handout of a solved step is the step as it was posed", async (t) => {
  const lab = await labWith(t, { lesson: "head-on", step: 2 });
  const posed = handout(lab);
  answerStep(lab, 1);
  assert.deepEqual([lab.doc.parameters.m2, handout(lab)], [1, posed]);
});

test("Build a scene leads out of a handout, to one's own", async (t) => {
  const lab = await labWith(t, { scene: row(0), controls: ["lessons"] });
  lab.visit({});
  assert.ok(lab.shows("edit"));
});

test("a number that a large scene is still being built with is in the store meanwhile", async (t) => {
  const box = { min: [0, 0], max: [100, 100] };
  const lab = await labWith(t, { box, bodies: [], fills: [{ count: 7000, radius: 0.1 }] });
  const entering = lab.drafts.enter(restitutionField("restitution"), "0.5");
  const stored = () => lab.shelf.get(lab.work.id);
  assert.deepEqual(Object.values(stored().drafts), ["0.5"]);
  await entering;
  assert.deepEqual([stored().doc.scene.restitution, stored().drafts], [0.5, {}]);
});

test("work that is binned while it is open is said to be, and can be brought back", async (t) => {
  const lab = await labWith(t, row(0));
  await lab.change(editScene({ restitution: 0.5 }));
  lab.shelf.store.setState(lab.work.id, { isBinned: true });
  assert.equal(lab.doc.scene.restitution, undefined);
  lab.focus.notice.offer.accept();
  assert.equal(lab.doc.scene.restitution, 0.5);
});
