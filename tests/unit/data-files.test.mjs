// Tables of measurements, as lab programs and people save them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { xlsxFile } from "../../www/base/files/xlsx.ts";
import { TABLE } from "../../www/base/tasks/limits.ts";
import { textOf } from "../../www/model/data/read-data.ts";
import { runsIn } from "../../www/model/data/tracks.ts";
import { readSetup } from "../../www/model/format/schema.ts";
import { carts, csvOf, rowsOf, study } from "../carts.mjs";
import { seeded } from "../random.mjs";
import { assertClose } from "./close.mjs";

const FOLDER = new URL("../fixtures/data/", import.meta.url);
const fixture = (name) => textOf(new Blob([readFileSync(new URL(name, FOLDER))]));
const ANSWERS = JSON.parse(await fixture("answers.json"));

function assertVelocities({ velocities, fault }, truth, within = 0.01) {
  assert.equal(fault?.message, undefined);
  assert.equal(velocities.length, truth.before.length);
  for (const [body, found] of velocities.entries())
    for (const phase of ["before", "after"])
      for (const [axis, part] of [truth[phase][body]].flat().entries())
        assertClose(found[phase][axis]?.value ?? 0, part, within);
}

for (const [name, runs] of Object.entries(ANSWERS))
  test(`${name} gives its velocities to 0.01 m/s, with no choices made`, async () => {
    const text = await fixture(name);
    const { data } = study(text);
    assert.deepEqual(readSetup(JSON.parse(JSON.stringify({ data }))).data, data);
    for (const [at, truth] of runs.entries()) {
      const found = study(text, at ? { run: runsIn(data)[at] } : {});
      assertVelocities(found, truth);
      assertClose(found.impact.time, truth.time, 0.005);
      assertClose(found.restitution.value, truth.restitution, 0.015);
      if (truth.masses)
        assertClose(found.massRatio.value / (truth.masses[1] / truth.masses[0]), 1, 0.03);
    }
  });

test("what was assumed is known, and can be overruled", async () => {
  const [detectors, wall] = [
    await fixture("two-detectors.csv"),
    await fixture("against-a-wall.csv"),
  ];
  assert.deepEqual(study(detectors).backwards, ["2"]);
  assert.equal(study(detectors, { backwards: [] }).restitution, undefined);
  assertClose(study(detectors, { backwards: ["1"] }).velocities[0].before[0].value, -0.7743, 0.01);
  assert.deepEqual(study(wall).tracks[0].strays, [0.275, 1.45]);
  assert.deepEqual(study(wall, { keepsAll: true }).tracks[0].strays, []);
});

const TRUTH = carts();
const ROWS = rowsOf(TRUTH, seeded(1), { scatter: 0.0002 });
const lines = (heading, line) =>
  [heading, ...ROWS.map(([t, a, b], row) => line(t, a, b, row))].join("\n");
const f = (value, digits = 4) => value.toFixed(digits);
const comma = (value) => f(value).replace(".", ",");
const speed = (cart, t) =>
  f(
    (TRUTH.place(cart, t + 0.02) - TRUTH.place(cart, t - 0.02)) / 0.04 +
      0.002 * Math.sin(999 * t * t),
  );
const ofMass = (name, cart) =>
  lines(`mass ${name}\nt\tx\ty`, (t, ...places) => `${f(t)}\t${f(places[cart])}\t0.25`);

const SHAPES = {
  "with no heading": lines("", (t, a, b) => `${f(t)},${f(a)},${f(b)}`),
  "with spaces between its columns": lines(
    "t (s)  x1 (m)  x2 (m)",
    (t, a, b) => ` ${f(t)}   ${f(a)}  ${f(b)}`,
  ),
  "with commas for both marks": lines("t,x1,x2", (t, a, b) => [t, a, b].map(comma).join()),
  "with quoted decimal commas": lines("Zeit,Ort A in cm,Ort B in cm", (t, a, b) =>
    [t, 100 * a, 100 * b].map((each) => `"${comma(each)}"`).join(),
  ),
  "with its units in a row of their own": lines(
    "Vernier Format 2\nrun.cmbl 5/5/2019\nRun 1\nTime\tPosition 1\tPosition 2\nt\tx1\tx2\ns\tcm\tcm\n",
    (t, a, b) => [t, 100 * a, 100 * b].map((each) => f(each)).join("\t"),
  ),
  "with its units in its cells": lines(
    "time;cart A;cart B",
    (t, a, b) => `${f(t)} s;${f(100 * a, 2)} cm;${f(100 * b, 2)} cm`,
  ),
  "in milliseconds and millimetres": lines("t/ms,x_A [mm],x_B [mm]", (t, a, b) =>
    [t, a, b].map((each) => f(1000 * each, 1)).join(),
  ),
  "with masses above it and a mean below": `${lines("Masses,0.3,0.7\n\nt,x1,x2", (t, a, b) => [t, a, b].map((each) => f(each)).join())}\nMean,0.5,1.1`,
  "with a column of row numbers and one of notes": lines(
    ",t,x1,x2,note",
    (t, a, b, row) => `${row},${f(t)},${f(a)},${f(b)},${row % 9 ? "" : "ok"}`,
  ),
  "with stopwatch times": lines(
    "Time,Position 1,Position 2",
    (t, a, b) => `0:0${f(t)},${f(a)},${f(b)}`,
  ),
  "with its latest row first": csvOf([...ROWS].reverse()),
  "of velocities alone": lines(
    "Latest: Time (s),Latest: Velocity 1 (m/s),Latest: Velocity 2 (m/s)",
    (t) => `${f(t)},${speed(0, t)},${speed(1, t)}`,
  ),
  "with no heading, and velocities beside its positions": lines(
    "",
    (t, a, b) => `${f(t)},${f(a)},${speed(0, t)},${f(b)},${speed(1, t)}`,
  ),
  "with one body under the other": `${ofMass("A", 0)}\n\n${ofMass("B", 1)}`,
  "with a file for each body": [ofMass("A", 0), ofMass("B", 1)],
};

for (const [shape, text] of Object.entries(SHAPES))
  test(`a table ${shape} gives the same velocities`, () => assertVelocities(study(text), TRUTH));

test("a workbook, and text in UTF-16, give the same velocities", async () => {
  assertVelocities(study(await textOf(xlsxFile([["t (s)", "x1 (m)", "x2 (m)"], ...ROWS]))), TRUTH);
  assertVelocities(
    study(await textOf(new Blob([Buffer.from(`\ufeff${csvOf(ROWS)}`, "utf16le")]))),
    TRUTH,
  );
});

test("a table of frames asks for their rate", () => {
  const text = lines("frame,x1,x2", (_, a, b, row) => `${row},${f(a)},${f(b)}`);
  assert.equal(study(text).fault.key, "data.needsRate");
  assertVelocities(study(text, { rate: 30 }), TRUTH);
});

test("three markers round a spinning puck give its centre and its spin", () => {
  const markers = (t, cart) =>
    [0, 2, 4.4].flatMap((place) => {
      const angle = place + (cart ? -3 : 8) * t;
      return [
        TRUTH.place(cart, t) + 0.03 * Math.cos(angle),
        0.2 * t + 0.03 * Math.sin(angle),
        0,
      ].map((part) => f(1000 * part, 2));
    });
  const names = [..."abcdef"];
  const heading = names.flatMap((name) => [..."XYZ"].map((axis) => `${name}1 ${axis}`)).join("\t");
  const found = study(
    lines(`FREQUENCY\t30\nMARKER_NAMES\t${names.join("\t")}\n${heading}`, (t) =>
      [...markers(t, 0), ...markers(t, 1)].join("\t"),
    ),
  );
  const inPlane = (speeds) => speeds.map((each) => [each, 0.2]);
  assertVelocities(found, { before: inPlane(TRUTH.before), after: inPlane(TRUTH.after) }, 0.001);
  assertClose(found.spins[0][0].value, 8, 0.01);
  assertClose(found.spins[1][1].value, -3, 0.01);
});

test("a long recording keeps every row of a brief collision", () => {
  const truth = carts({ time: 900, launch: 899, slowing: 0.05 });
  const found = study(
    csvOf(rowsOf(truth, seeded(2), { rate: 30, seconds: 1500, scatter: 0.0002 })),
  );
  assert.equal(found.data.rows, 45_000);
  assert.ok(found.data.columns[0].values.length < 1.1 * TABLE.rowsKept);
  assertVelocities(found, truth);
});

test("what cannot be read is refused with its cause", async () => {
  const refusals = {
    "data.noTable": "Dear class,\nbring your carts.",
    "data.notText": "\x89PNG\0\0\0",
    "data.noMotion": lines(
      '"Time (s)","Linear Acceleration x (m/s^2)"',
      (t, a) => `${f(t)},${f(a)}`,
    ),
    "data.commas": lines("t,x1,x2", (t, a, b) => `${comma(t)},${comma(a)},${comma(b)},7,1`),
    "data.tooManyRows": "1,2\n".repeat(TABLE.rows + 1),
    "data.tooManyColumns": `${"1.5,".repeat(TABLE.columns + 1)}1\n`.repeat(9),
  };
  for (const [key, text] of Object.entries(refusals)) assert.throws(() => study(text), { key });
  await assert.rejects(textOf({ size: TABLE.megabytes * 2 ** 20 + 1 }), {
    key: "share.file.tooLarge",
  });
});

test("a table that shows no impact says why, and gives no ε", () => {
  const faults = {
    "data.noImpact": csvOf(ROWS.slice(0, 25)),
    "data.fewPoints": csvOf(ROWS.map(([t, a]) => [t, a])),
    "data.repeatedTime": csvOf([...ROWS, ...ROWS.map(([t, a, b]) => [t, b, a])]),
    "data.wrongUnit": csvOf(ROWS, "t (s),x1 (px),x2 (px)"),
    "data.notTogether": csvOf(ROWS.map(([t, a]) => [t, a, 3 + 0.1 * t])),
    "data.noRebound": csvOf(
      ROWS.map(([t, a]) => [t, a + t]),
      "t,x",
    ),
  };
  for (const [key, text] of Object.entries(faults)) {
    const { fault, restitution } = study(text);
    assert.deepEqual([fault?.key, restitution], [key, undefined]);
  }
});

test("bodies are numbered by their columns, unless their names number them", () => {
  const swapped = ROWS.map(([t, a, b]) => [t, b, a]);
  for (const heading of ["t (s),red cart (m),blue cart (m)", "t,x left,x far"])
    assertVelocities(study(csvOf(ROWS, heading)), TRUTH);
  for (const heading of ["t,x2,x1", "t,xB,xA", "t (s),blue 2 (m),red 1 (m)"])
    assertVelocities(study(csvOf(swapped, heading)), TRUTH);
});

test("a mistyped time is left out, and no track is taken for lost", () => {
  for (const slips of [{ 21: 7 }, { 21: -0.7 }, { 0: 10 }, { 59: 19.67 }, { 9: 3, 40: 133 }]) {
    const found = study(csvOf(ROWS.map(([t, a, b], row) => [slips[row] ?? t, a, b])));
    assertVelocities(found, TRUTH);
    for (const { lostAt, strays } of found.tracks)
      assert.deepEqual([lostAt, new Set(strays)], [undefined, new Set(Object.values(slips))]);
  }
});

test("a table of whole trials is told from a track", () => {
  const rows = [1, 2, 3, 4, 5, 6].map((n) => [n, 0.5, 0.2 * n + 0.1 * (n % 2), 0.1 * n]);
  for (const heading of [
    "Trial,m1 (kg),u1 (m/s),v (m/s)",
    "Run #,x (m),t1 (s),t2 (s)",
    "Nr,Masse (g),u (m/s),v (m/s)",
  ])
    assert.throws(() => study(csvOf(rows, heading)), { key: "data.ofTrials" }, heading);
  const text = lines("trial,m (kg),t,x1,x2", (t, a, b) => `1,0.3,${f(t)},${f(a)},${f(b)}`);
  assertVelocities(study(text), TRUTH);
});

test("a table with very wide gaps gives the same velocities", () => {
  const gap = (row) => " ".repeat(row < 9 ? 40_000 : 1);
  const text = lines("t (s) x1 (m) x2 (m)", (t, a, b, row) => `${f(t)}${gap(row)}${f(a)} ${f(b)}`);
  const start = performance.now();
  assertVelocities(study(text), TRUTH);
  assert.ok(performance.now() - start < 5000);
});
