// Every place in the schema is probed against the real readers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { init, World } from "../../dist/carom.js";
import { LESSON_IDS } from "../../www/model/format/lessons.ts";
import * as names from "../../www/model/format/names.ts";
import { readSetup } from "../../www/model/format/schema.ts";

await init();
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const schema = readJson("dist/scene.schema.json");
const ajv = new Ajv({ allowUnionTypes: true }).addSchema(schema, "file");
const SCENE = readJson("tests/fixtures/v1/files/every-field.json");
const TEXTBOOK = {
  deceleration: 1,
  gainLimit: 5,
  overlaps: "refuse",
  walls: [
    { from: [0, 9], to: [1, 9], restitution: 2, velocity: [0, 1] },
    { centre: [0, 0], radius: 20, start: 2, end: 3 },
  ],
  pairs: [{ between: [0, 1], restitution: 0.5 }],
  strings: [
    { body: 0, anchor: [0, 1], length: 9, restitution: 0.5 },
    { between: [0, 1], length: 9 },
  ],
  bursts: [{ time: 1, between: [0, 1], energy: 2 }],
  pockets: [{ centre: [5, 5], radius: 1 }],
  bodies: [
    { position: [0, 0], radius: 1, restitution: 2, deceleration: 1, pocketed: false },
    { position: [3, 0], radius: 1 },
  ],
};
const SETUP = {
  ...readJson("tests/fixtures/v1/files/setup.json"),
  parameters: { aim: 1 },
  actions: [
    { kind: "kick", time: 1, body: 0, impulse: [1, 0] },
    { kind: "heat", time: 1, factor: 2 },
    { kind: "reverse", time: 2 },
    { kind: "remove-wall", time: 2, wall: 0 },
  ],
  prediction: {
    collision: 1,
    guesses: [{ body: 0, x: 1, y: 1, speed: 1, angle: 1 }],
    revealed: true,
  },
  polar: true,
  snap: true,
  restitutionSymbol: "e",
  hideTotals: true,
  step: 1,
  stepAnswer: 0.5,
  colouring: "group",
  contactTime: 1,
  ruler: [
    [0, 0],
    [1, 1],
  ],
  protractor: [
    [0, 0],
    [1, 1],
    [2, 0],
  ],
  trials: [{ time: 1 }],
  trialAxes: { x: "time", y: "time" },
  unknown: { input: "restitution", outcome: "time", value: 1 },
};

const LIMITS = [1e-30, 1e-12, 1, 12, 1e6, 2 ** 32 - 1, 1e12, 1e15, 1e30, 1e50, 1e60];
const PROBES = [
  ...LIMITS.flatMap((limit) => [
    limit,
    limit * 0.999,
    limit * 1.001,
    limit + 1,
    -limit,
    -limit * 1.001,
  ]),
  ...[0, undefined, null, true, false, {}, [], [0], [0, 0], [0, 0, 0], "", "1", "maxwell"],
  ...[100, 101, 200, 201].map((length) => "x".repeat(length)),
];

/** What JSON Schema cannot say: how one value must lie beside another. */
const RELATIONS =
  /overlap|outside|above min|^view\.max.* must be above|no more fit|other end|without a box|bring the scene|cannot go with|apart$|a body in the world|\.(start|end) is missing|^bursts.*energy is [\d.]+e(59|60);/;

function* paths(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== "object") return;
  if (!Array.isArray(value)) yield [...path, "misspelt"];
  for (const key of Object.keys(value)) yield* paths(value[key], [...path, key]);
}

function changed(original, path, value) {
  const copy = structuredClone(original);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

function refusal(read, value) {
  try {
    read(value);
    return undefined;
  } catch (error) {
    return error.message;
  }
}

const loadScene = (scene) => new World(scene).free();

for (const [name, sample, read] of [
  ["scene", SCENE, loadScene],
  ["scene", TEXTBOOK, loadScene],
  ["setup", SETUP, (setup) => loadScene(readSetup(setup).scene ?? SCENE)],
]) {
  test(`the schema of a ${name} with ${Object.keys(sample).length} fields takes just what its reader takes`, () => {
    const isValid = ajv.getSchema(`file#/$defs/${name}`);
    assert.ok(ajv.validate("file", sample), ajv.errorsText());
    assert.equal(refusal(read, sample), undefined);
    const disagreements = [];
    for (const path of paths(sample)) {
      for (const probe of PROBES) {
        const value = changed(sample, path, probe);
        const cause = refusal(read, value);
        if (isValid(value) ? cause === undefined || RELATIONS.test(cause) : cause) continue;
        disagreements.push(`${path.join(".")} = ${JSON.stringify(probe)}: ${cause ?? "loads"}`);
      }
    }
    assert.deepEqual(disagreements, []);
  });
}

test("the schema, the readers and the manual know the same fields", () => {
  const manual = readFileSync("docs/scene-format.md", "utf8");
  const inScene = (...path) => refusal(loadScene, changed(SCENE, [...path, "misspelt"], 1));
  const inTextbook = (list) => refusal(loadScene, changed(TEXTBOOK, [list, 0, "misspelt"], 1));
  for (const [name, message] of Object.entries({
    scene: inScene(),
    body: inScene("bodies", 0),
    fill: inScene("fills", 0),
    wall: inScene("walls", 0),
    pair: inTextbook("pairs"),
    tether: inTextbook("strings"),
    burst: inTextbook("bursts"),
    pocket: inTextbook("pockets"),
    rectangle: inScene("box"),
    setup: refusal(readSetup, { misspelt: 1 }),
  })) {
    const meaningful = (keys) => keys.filter((key) => key !== "$schema" && key !== "id").sort();
    const known = meaningful(message.split("use ")[1].split(", "));
    const fields = {
      ...schema.$defs[name].properties,
      ...schema.$defs[`round${name}`]?.properties,
    };
    assert.deepEqual(meaningful(Object.keys(fields)), known);
    for (const key of known) assert.match(manual, new RegExp(`[\`"]${key}[\`"]`));
  }
});

test("the schema and the manual list every name of a set-up", () => {
  const manual = ["embedding", "scene-format", "teachers"]
    .map((page) => readFileSync(`docs/${page}.md`, "utf8").replaceAll("/1`", "`"))
    .join();
  const { lesson, controls, overlays, frame } = schema.$defs.setup.properties;
  for (const [part, list] of [
    [lesson, LESSON_IDS],
    [controls.items, names.CONTROL_NAMES],
    [overlays.items, names.OVERLAY_NAMES],
    [frame, names.REFERENCE_FRAMES],
  ]) {
    assert.deepEqual(part.enum, list);
    for (const name of list) assert.ok(manual.includes(`\`${name}\``), name);
  }
});

test("the schema and the engine allow lists of the same length", () => {
  for (const list of ["walls", "fills", "bodies", "pairs", "strings", "bursts", "pockets"]) {
    const { maxItems } = schema.$defs.scene.properties[list];
    const scene = { bodies: [], [list]: Array(maxItems + 1).fill({}) };
    assert.match(refusal(loadScene, JSON.stringify(scene)), new RegExp(`limit is ${maxItems}$`));
  }
});
