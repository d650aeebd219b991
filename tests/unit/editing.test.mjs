// What an edit keeps, and where new things go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contains } from "../../www/base/maths/rectangle.ts";
import { setInScene } from "../../www/model/document/commands/problem.ts";
import { massField, polarFields } from "../../www/model/document/fields.ts";
import { add, openPanel } from "../../www/model/lab/intents.ts";
import { readingsOf } from "../../www/model/lab/lesson-context.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { bodyHandle } from "../../www/ui/figure/handles.ts";
import { assertClose } from "./close.mjs";
import { labOn, readingsOn, until } from "./lab-on.mjs";

const OWN = freshWork({}).doc;

test("a new disc is like the last one", async (t) => {
  for (const setup of [OWN, { lesson: "two-spheres" }, { lesson: "successive" }]) {
    const lab = await labOn(t, setup);
    await add(lab, "disc");
    const [last, added] = lab.doc.scene.bodies.slice(-2);
    assert.deepEqual([added.radius, added.mass], [last.radius, last.mass ?? 1]);
  }
});

test("a new wall is in view, with all the discs on one side of it", async (t) => {
  const lessons = ["head-on", "successive", "recoil", "pi", "two-spheres", "crash"];
  const onLine = {
    oneDimensional: true,
    scene: { bodies: [-4, 0, 4].map((x) => ({ position: [x, 0], radius: 0.5 })) },
  };
  const zoomedIn = { ...onLine, view: { min: [-3, -1], max: [3, 1] } };
  for (const setup of [OWN, onLine, zoomedIn, ...lessons.map((lesson) => ({ lesson }))]) {
    const lab = await labOn(t, setup);
    openPanel(lab, "edit");
    for (const _ of [1, 2]) {
      await add(lab, "wall");
      const { bodies, walls } = lab.doc.scene;
      const { from, to } = walls.at(-1);
      const axis = lab.words.isOnLine ? 0 : 1;
      const sides = bodies.map(({ position }) => position[axis] < from[axis]);
      assert.equal(new Set(sides).size, 1, JSON.stringify(setup));
      assert.ok([from, to].every(([x, y]) => contains(lab.view, [x, axis * y])));
    }
  }
});

test("a speed of 0 keeps its angle for the next speed", async (t) => {
  const lab = await labOn(t, OWN);
  const [speed, angle] = polarFields(0);
  await lab.drafts.enter(angle, "120");
  await lab.drafts.enter(speed, "0");
  await lab.drafts.enter(massField(0), "2");
  assert.equal(angle.read(lab.doc), 120);
  await lab.drafts.enter(speed, "2");
  assertClose(lab.doc.scene.bodies[0].velocity, [-1, Math.sqrt(3)], 1e-12);
});

test("in a step, no drag outside Edit takes the sliders away", async (t) => {
  const lab = await labOn(t, { lesson: "head-on", step: 2 });
  assert.equal(bodyHandle(lab, 0, "position").move, undefined);
  await lab.change(bodyHandle(lab, 0, "velocity").move([1, 0]));
  assert.equal(lab.doc.parameters.u1, 1);
  openPanel(lab, "edit");
  assert.ok(bodyHandle(lab, 0, "position").move);
});

test("the piston has a size, and reads an edited gas against its own adiabat", async (t) => {
  const lab = await labOn(t, { lesson: "piston", parameters: { count: 600 } });
  assert.equal(lab.shown.count, 600);
  assertClose(readingsOn(lab)[0], 1, 1e-9);
  await lab.change(setInScene(["fills", 0, "temperature"], 3));
  await lab.playback.seek(4);
  const [temperature, work] = readingsOn(lab);
  assertClose(600 * (temperature - 3), work, 1e-6);
  await until(() => lab.shown.recording.times.at(-1) === 4);
  assertClose(lab.shown.recording.columns[1].at(-1), (3 * 10) / 8, 1e-12);
});

test("mixing has a size, and reads two edited gases of different sizes", async (t) => {
  const lab = await labOn(t, { lesson: "mixing", parameters: { count: 400 } });
  assert.equal(lab.shown.count, 800);
  await lab.change(setInScene(["fills", 0, "count"], 50));
  await lab.change(setInScene(["fills", 1, "mass"], 5));
  const [[first], [second]] = lab.shown.recording.columns;
  assertClose([first, second], [1, 3], 1e-9);
  await lab.change(setInScene(["fills"], []));
  assert.deepEqual(readingsOf(lab), []);
});
