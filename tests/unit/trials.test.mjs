// A trial holds what was varied and what the step reads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/init.ts";
import { outcomesOn } from "../../www/model/activity/wording.ts";
import { modelsIn } from "../../www/model/document/document.ts";
import { positionField } from "../../www/model/document/fields.ts";
import { LESSONS } from "../../www/model/format/lessons.ts";
import { readSetup } from "../../www/model/format/schema.ts";
import { Lab } from "../../www/model/lab/lab.ts";
import { recordTrial } from "../../www/model/lab/trials.ts";
import { freshWork } from "../../www/model/lab/work.ts";
import { headingOf, plainHeading } from "../../www/model/quantities/headings.ts";
import { namesAtImpact } from "../../www/model/quantities/names.ts";
import { chartsFor } from "../../www/ui/lab/measure/charts.ts";
import { assertClose } from "./close.mjs";
import { answerStep } from "./lab-on.mjs";

await init();

async function labWith(t, setup) {
  const lab = new Lab(freshWork({}));
  t.after(() => lab.free());
  await lab.load(setup, "program");
  return lab;
}

async function recorded(lab) {
  await recordTrial(lab);
  const entries = Object.entries(lab.doc.trials.at(-1));
  return Object.fromEntries(
    entries.map(([name, value]) => [headingOf(name, lab.doc, lab.words).symbol, value]),
  );
}

test("a step's readings are recorded beside its sliders", async (t) => {
  const force = await recorded(
    await labWith(t, { lesson: "impulse", step: 2, parameters: { contactTime: 0.05 } }),
  );
  assertClose([force.Δt, force["Mean force"]], [0.05, (2 * 3) / 0.05], 1e-9);
  const crash = await labWith(t, { lesson: "crash", step: 2 });
  await assert.rejects(recordTrial(crash), /once you have answered/);
  answerStep(crash, 1);
  await assert.rejects(recordTrial(crash), /no reading yet/);
  await crash.playback.seek(crash.shown.end);
  const { s, v } = await recorded(crash);
  assertClose(s, v ** 2 / (2 * crash.doc.scene.deceleration), 0.02 * s);
});

test("a position and a burst's energy are recorded in a scene of one's own", async (t) => {
  const bodies = [0, 1].map((x) => ({ position: [x, 0], radius: 0.5, mass: 2 }));
  const lab = await labWith(t, { bodies, bursts: [{ time: 1, between: [0, 1], energy: 8 }] });
  await lab.change(positionField(0, 0).write(-0.5));
  const { x_1, E_1, v_2x } = await recorded(lab);
  assertClose([x_1, E_1, v_2x], [-0.5, 8, 2], 1e-9);
});

test("a trial of another collision is said to be one, and a miss is no trial", async (t) => {
  const bodies = [0, 2, 4].map((x) => ({
    position: [x, 0],
    velocity: [Number(x === 0), 0],
    radius: 0.5,
  }));
  const lab = await labWith(t, { bodies });
  await recordTrial(lab);
  await lab.playback.seek(3);
  await recordTrial(lab);
  assert.match(lab.focus.notice.text, /of collision 2, and the first trial is of collision 1/);
  await lab.change(positionField(0, 1).write(5));
  await assert.rejects(recordTrial(lab), /Nothing collides/);
  assert.equal(lab.doc.trials.length, 2);
});

test("a trial of any lesson with few bodies can be saved and read back", async (t) => {
  for (const { id: lesson, questions } of LESSONS.filter(({ course }) => course.part !== "crowd")) {
    for (const { id: variant } of modelsIn(questions)) {
      const lab = await labWith(t, { lesson, variant, parameters: {} });
      await lab.playback.seek(lab.shown.end);
      await recorded(lab);
      assert.deepEqual(readSetup(JSON.parse(JSON.stringify(lab.doc))).trials, lab.doc.trials);
    }
  }
});

test("a handout's title and restrictions last through its steps, and cannot be taken off", async (t) => {
  const lab = await labWith(t, {
    lesson: "head-on",
    title: "Sheet 4",
    predict: true,
    hideTotals: true,
  });
  lab.visit({ lesson: "head-on", step: 2 });
  const { step, title, predict, hideTotals } = lab.doc;
  assert.deepEqual([step, title, predict, hideTotals], [2, "Sheet 4", true, true]);
  await assert.rejects(
    lab.change((doc) => ({ ...doc, predict: undefined })),
    /switched that on/,
  );
});

test("the names that release 0.1.0 stored are read as today's, once", () => {
  const trial = {
    "slider.m1": 1,
    restitution: 0.5,
    "v.0.x": 2,
    "m.1": 3,
    "K-after.all": 4,
    "p-change.all.y": 5,
    "deflection.0": -6,
    kinetic: 7,
  };
  const stored = {
    lesson: "head-on",
    trials: [trial],
    trialAxes: { x: "restitution", y: "v.0.x" },
    unknown: { input: "restitution", outcome: "impulse" },
  };
  const setup = readSetup(stored);
  assert.deepEqual(setup.trials, [
    {
      m1: 1,
      "restitution@impact": 0.5,
      "v1x@impact": 2,
      "mass2@impact": 3,
      "K-after@impact": 4,
      "p-change-y@impact": 5,
      "turn1@impact": -6,
      "K@now": 7,
    },
  ]);
  assert.deepEqual(setup.trialAxes, { x: "restitution@impact", y: "v1x@impact" });
  assert.deepEqual(setup.unknown, { input: "restitution", outcome: "impulse@impact" });
  assert.deepEqual(readSetup(setup), setup);
});

test("angular momentum is offered for tables, trials, charts, Backwards and questions", async (t) => {
  const scene = {
    friction: 0.3,
    bodies: [
      { position: [0, 1], velocity: [3, 0], radius: 0.5, mass: 2, spin: 4 },
      { position: [3, 1.6], radius: 0.5, mass: 3 },
    ],
  };
  const lab = await labWith(t, { scene });
  const total = -2 * 1 * 3 + 0.4 * 2 * 0.5 ** 2 * 4;
  await lab.playback.seek(2);
  for (const name of ["L-before@impact", "L-after@impact", "L-before1@impact", "L@now"])
    assertClose(lab.shown.read(name), total, 1e-12);
  assert.ok(namesAtImpact(lab.doc, lab.shown.encounter, "impact").includes("L-after2@impact"));
  assert.ok(outcomesOn(lab.doc).includes("L-change1@1"));
  assert.ok(chartsFor(lab.doc).includes("chart-L"));
});

test("no two columns of a trial have one heading", async (t) => {
  for (const lesson of ["head-on", "two-spheres", "superball"]) {
    const lab = await labWith(t, { lesson, parameters: {} });
    await lab.playback.seek(lab.shown.end);
    await recordTrial(lab);
    const headings = Object.keys(lab.doc.trials[0]).map((name) =>
      plainHeading(headingOf(name, lab.doc, lab.words)),
    );
    assert.deepEqual(
      headings.filter((each, at) => headings.indexOf(each) < at),
      [],
      lesson,
    );
  }
});
