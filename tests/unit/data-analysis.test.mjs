// The fits to made-up experiments, and the scenes that are laid over them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../../www/engine/index.ts";
import { newQuestion } from "../../www/model/activity/new-question.ts";
import { driftOf } from "../../www/model/data/impact.ts";
import { residualsOf, sceneFor } from "../../www/model/data/lay-over.ts";
import { readSetup } from "../../www/model/format/schema.ts";
import { handout } from "../../www/model/lab/handout.ts";
import { addStudyToTrials, layOver, openTexts } from "../../www/model/lab/measurements.ts";
import { trialWords } from "../../www/model/lab/trials.ts";
import { headingOf } from "../../www/model/quantities/headings.ts";
import { readFormula, trialColumns } from "../../www/model/quantities/trial-table.ts";
import { carts, csvOf, normalFrom, rowsOf, study } from "../carts.mjs";
import { seeded } from "../random.mjs";
import { assertClose } from "./close.mjs";
import { labOn, textsIn } from "./lab-on.mjs";

await init();

const anyCarts = (random, more) =>
  carts({
    masses: [random.between(0.25, 0.6), random.between(0.25, 1)],
    before: [random.between(0.4, 0.9), random.between(-0.3, -0.05)],
    restitution: random.between(0, 1),
    time: random.between(0.7, 1),
    ...more,
  });

for (const [track, slowing] of [
  ["smooth", 0],
  ["rough", 0.03],
])
  test(`over 1,000 experiments on a ${track} track, the truth lies within one uncertainty 63% to 73% of the time`, (t) => {
    const random = seeded(25);
    const hits = {};
    for (let count = 0; count < 1000; count++) {
      const truth = anyCarts(random, { slowing });
      const { masses, before, after } = truth;
      const text = csvOf(
        rowsOf(truth, random, { scatter: random.between(0.0002, 0.001), seconds: 1.8 }),
      );
      const { velocities, restitution, massRatio, momentum, energy } = study(text, { masses });
      const pairs = {
        u1: [velocities[0].before[0], before[0]],
        u2: [velocities[1].before[0], before[1]],
        v1: [velocities[0].after[0], after[0]],
        v2: [velocities[1].after[0], after[1]],
        restitution: [restitution, truth.restitution],
        ratio: [massRatio, masses[1] / masses[0]],
        change: [momentum.change[0], 0],
        energy: [energy.before, (masses[0] * before[0] ** 2 + masses[1] * before[1] ** 2) / 2],
      };
      for (const [name, [{ value, uncertainty }, exact]] of Object.entries(pairs))
        hits[name] = (hits[name] ?? 0) + (Math.abs(value - exact) <= uncertainty);
    }
    t.diagnostic(JSON.stringify(hits));
    for (const [name, count] of Object.entries(hits))
      assert.ok(count >= 630 && count <= 730, `${name}: ${count}`);
  });

test("a launch, a soft contact, friction and the final stop do not disturb the impact", () => {
  const truth = carts({
    time: 1.5,
    launch: 0.5,
    contact: 0.05,
    slowing: 0.08,
    before: [0.8, -0.3],
    restitution: 0.9,
  });
  const { velocities, times, isMomentumKept } = study(
    csvOf(rowsOf(truth, seeded(3), { rate: 100, seconds: 10 })),
    { masses: truth.masses },
  );
  assert.equal(times.length, 1);
  assert.equal(isMomentumKept, true);
  for (const [cart, { before, after }] of velocities.entries()) {
    assertClose(before[0].value, truth.before[cart], 0.005);
    assertClose(after[0].value, truth.after[cart], 0.005);
  }
});

test("wrong masses show as momentum that is not kept, unless they are given as uncertain", () => {
  const text = csvOf(rowsOf(carts(), seeded(4)));
  assert.equal(study(text, { masses: [0.3, 0.75] }).isMomentumKept, false);
  assert.equal(study(text, { masses: [0.3, 0.75], massUncertainty: 0.03 }).isMomentumKept, true);
});

const LOSSES = {
  "goes blank": () => undefined,
  freezes: (_, last) => last,
  "reads zero": () => 0,
  "leaps to the other cart": (other) => other,
  "reads the far wall": (_, __, random) => 3 + 0.0005 * normalFrom(random),
};

for (const [how, read] of Object.entries(LOSSES))
  test(`a track that ${how} half way is flagged, and gives no false ε`, () => {
    const random = seeded(5);
    for (let count = 0; count < 100; count++) {
      const truth = anyCarts(random, {
        restitution: random.between(0.3, 1),
        before: [random.between(0.5, 0.9), -0.25],
      });
      const rows = rowsOf(truth, random);
      const [cart, from] = [1 + random.below(2), 15 + random.below(25)];
      const last = rows[from - 1][cart];
      for (const row of rows.slice(from)) row[cart] = read(row[3 - cart], last, random);
      const { tracks, restitution } = study(csvOf(rows));
      const isFlagged = tracks[cart - 1].lostAt !== undefined;
      const isRight =
        restitution &&
        Math.abs(restitution.value - truth.restitution) <
          Math.max(0.03, 4 * restitution.uncertainty);
      assert.ok(restitution ? isRight : isFlagged, `experiment ${count}`);
      if (rows[from][0] < truth.time) assert.ok(isFlagged && !restitution, `experiment ${count}`);
    }
  });

test("an encoder cart that an equal one stops dead is not taken for lost", () => {
  const truth = carts({ masses: [0.25, 0.25], before: [0.437, 0], restitution: 1, slowing: 0.01 });
  const rows = rowsOf(truth, seeded(6), { rate: 50, scatter: 0 }).map(([t, ...places]) => [
    t,
    ...places.map((x) => 0.00021 * Math.round(x / 0.00021)),
  ]);
  const { tracks, restitution } = study(csvOf(rows));
  assert.deepEqual(
    tracks.map(({ lostAt }) => lostAt),
    [undefined, undefined],
  );
  assertClose(restitution.value, 1, 0.005);
});

const rmsOf = (doc) => {
  const all = residualsOf(doc).flat(2);
  return Math.hypot(...all) / Math.sqrt(all.length);
};

function fitted(text, choices) {
  const doc = sceneFor(study(text, choices));
  assert.deepEqual(readSetup(JSON.parse(JSON.stringify(doc))).measured, doc.measured);
  assert.ok(rmsOf(doc) < 0.001, `the residuals are ${rmsOf(doc)} m`);
  return doc.scene;
}

test("the scene that is laid over carts has their friction, and none if they have none", () => {
  const sceneOf = (more) => fitted(csvOf(rowsOf(carts(more), seeded(7))), { masses: [0.3, 0.7] });
  assert.deepEqual(
    sceneOf({}).bodies.map(({ deceleration }) => deceleration),
    [undefined, undefined],
  );
  for (const body of sceneOf({ slowing: 0.06 }).bodies) assertClose(body.deceleration, 0.06, 0.008);
  assertClose(sceneOf({ slowing: 0.06 }).restitution, 0.6, 0.01);
  assert.equal(sceneOf({ restitution: 0 }).stick, true);
  assertClose(sceneOf({}).bodies[0].radius, 0.08, 0.001);
});

const sampled = (heading, placesAt, seconds = 2) => {
  const random = seeded(8);
  const row = (_, at) => [
    at / 60,
    ...[placesAt(at / 60)].flat().map((part) => part + 0.0002 * normalFrom(random)),
  ];
  return csvOf(Array.from({ length: 60 * seconds }, row), heading);
};

test("carts that push apart give their ratio of masses, and a burst of their energy", () => {
  const text = sampled("t,x1,x2", (t) => [
    -0.6 * Math.max(0, t - 0.81),
    0.2 + 0.2 * Math.max(0, t - 0.81),
  ]);
  assert.equal(study(text).restitution, undefined);
  assertClose(study(text).massRatio.value, 3, 0.03);
  assertClose(
    fitted(text, { masses: [1, 3] }).bursts[0].energy,
    (0.6 ** 2 + 3 * 0.2 ** 2) / 2,
    0.003,
  );
});

test("a cart on a slope bounces off a wall, under gravity", () => {
  const text = sampled(
    "t,x",
    (t) => (t - 1.01) * (t < 1.01 ? 0.9 : -0.72) + 0.25 * (t - 1.01) ** 2,
  );
  const { gravity, restitution } = fitted(text);
  assertClose(gravity[0], 0.5, 0.01);
  assertClose(restitution, 0.8, 0.005);
});

test("pucks that rub give their friction and spin, and ε along the line of centres", () => {
  // Equal pucks meet along x with ε = 0.8, and slide throughout with μ = 0.1.
  const [push, rub] = [0.9 * 0.5, 0.1 * 0.9 * 0.5];
  const text = sampled("t,x1,y1,angle 1 (rad),x2,y2,angle 2 (rad)", (t) => {
    const [since, after] = [t - 1.01, Math.max(0, t - 1.01)];
    const turn = (-rub * after) / (0.5 * 0.05);
    return [
      0.5 * since - push * after,
      0.4 * since - rub * after,
      2 * t + turn,
      0.1 + push * after,
      rub * after,
      turn,
    ];
  });
  const { friction, restitution, bodies } = fitted(text);
  assertClose(friction, 0.1, 0.005);
  assertClose(restitution, 0.8, 0.005);
  assertClose(bodies[0].spin, 2, 0.01);
});

test("a table opens as work of its own, which links leave out, and a refused one changes nothing", async (t) => {
  const lab = await labOn(t, {
    title: "Mine",
    scene: { bodies: [{ position: [0, 0], radius: 1 }] },
  });
  const before = lab.work;
  await assert.rejects(openTexts(lab, ["no table"], "notes.txt"), { key: "data.noTable" });
  assert.equal(lab.work, before);
  const text = csvOf(rowsOf(carts(), seeded(9)));
  await openTexts(lab, [text], "run.csv");
  assert.notEqual(lab.work.id, before.id);
  await layOver(lab, study(text));
  const stored = lab.shelf.get(lab.work.id).doc;
  assert.deepEqual([stored.data.columns.length, stored.scene.bodies.length], [3, 2]);
  assert.deepEqual([handout(lab).data, handout(lab).measured.length], [undefined, 2]);
  lab.undo(-1);
  assert.deepEqual([lab.doc.measured, lab.doc.data.columns.length], [undefined, 3]);
});

test("a velocity that is not steady within its window is reported", () => {
  const truth = carts();
  const driftsOf = (slowing) => {
    const rows = rowsOf(truth, seeded(10), { rate: 200, scatter: 0.0001 }).map(([t, a, b]) => [
      t,
      a,
      b - (slowing * Math.max(0, t - truth.time) ** 2) / 2,
    ]);
    const { impact } = study(csvOf(rows), { fit: "line", windows: [0.5, 0.9, 1, 1.3] });
    return impact.parties.flatMap((party) =>
      ["before", "after"].flatMap((side) => driftOf(party, side)),
    );
  };
  assert.deepEqual(driftsOf(0), []);
  assertClose(
    driftsOf(0.5),
    [1, 1.3].map((t) => truth.after[1] - 0.5 * (t - truth.time)),
    0.002,
  );
});

function columnsOn(lab, own) {
  const { trials, trialTable } = lab.doc;
  return trialColumns(trials, { ...trialTable, own }, (name) =>
    headingOf(name, lab.doc, trialWords(lab)),
  );
}

test("each run has one row of the trials, with its momenta, ε and uncertainties", async (t) => {
  const lab = await labOn(t, { scene: { bodies: [] } });
  const texts = [0.7, 0.9].map((u) => csvOf(rowsOf(carts({ before: [u, -0.15] }), seeded(11))));
  const masses = [0.3, 0.7];
  await openTexts(lab, [texts[0]], "run.csv");
  await addStudyToTrials(lab, study(texts[0]));
  await addStudyToTrials(lab, study(texts[1], { masses, fit: "line" }));
  await addStudyToTrials(lab, study(texts[0], { masses, fit: "parabola" }));
  const { trialTable, trialAxes } = readSetup(JSON.parse(JSON.stringify(lab.doc)));
  const shown = columnsOn(lab).filter(({ name }) => trialTable.columns.includes(name));
  assert.deepEqual(
    shown.map(({ symbol }) => symbol),
    ["Σp", "Σp′", "ε", "u_1", "u_2", "v_1", "v_2"],
  );
  assert.deepEqual(trialAxes, { x: shown[0].name, y: shown[1].name });
  for (const { values } of shown.slice(0, 2))
    assertClose(
      values,
      [0.7, 0.9].map((u) => 0.3 * u - 0.7 * 0.15),
      0.003,
    );
  assertClose(shown[2].values, [0.6, 0.6], 0.01);
  // A line through n points, h apart, has a slope that is uncertain by σ√(12/n³)/h.
  assertClose(shown[3].errors[1] / (0.0005 * Math.sqrt(12 / 27 ** 3) * 30), 1, 0.3);
});

test("a formula has the same names before and after the model is laid", async (t) => {
  const lab = await labOn(t, { scene: { bodies: [] } });
  const text = csvOf(rowsOf(carts(), seeded(12)));
  const found = study(text, { masses: [0.3, 0.7] });
  await openTexts(lab, [text], "run.csv");
  await addStudyToTrials(lab, found);
  for (const step of [() => {}, () => layOver(lab, found)]) {
    await step();
    for (const typed of ["m1 u1 + m2 u2", "m1*u1x+m2*u2x"]) {
      const own = [{ id: 1, symbol: "q", formula: readFormula(typed, columnsOn(lab)) }];
      assertClose(columnsOn(lab, own).at(-1).values, [0.3 * 0.7 - 0.7 * 0.15], 0.002);
    }
  }
});

test("with no masses typed, the figure gives only their ratio", async (t) => {
  const text = csvOf(rowsOf(carts({ masses: [0.3, 0.6] }), seeded(13), { scatter: 0.00005 }));
  const labelsOn = async (setup) => textsIn(await labOn(t, setup), /kg|m₁/);
  const unweighed = sceneFor(study(text));
  assert.deepEqual(await labelsOn(unweighed), ["m₁", "2 m₁"]);
  assert.deepEqual(await labelsOn(sceneFor(study(text, { masses: [0.3, 0.6] }))), [
    "0.3 kg",
    "0.6 kg",
  ]);
  assert.equal((await labelsOn(newQuestion(unweighed).setup))[0], "1 kg");
});
