// Each code of docs/api.md, with its path and values.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CaromError, collide, init, World } from "../../dist/carom.js";

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

const ball = { position: [0, 0], radius: 1 };
const beforeInit = thrownBy(() => new World({ bodies: [] }));
await init();

const load = (keys) =>
  thrownBy(() => new World(typeof keys === "string" ? keys : { bodies: [ball], ...keys }));
const loadBody = (changes) => load({ bodies: [{ ...ball, ...changes }] });
const call = (action) => thrownBy(() => action(new World({ bodies: [ball] })));
const square = { min: [0, -2], max: [4, 2] };
const fixed = { ...ball, fixed: true };
const first = (...path) => ["bodies", 0, ...path];

// biome-ignore format: a table
const ERRORS = [
  [load('{\n"a" 1}'), "syntax", [], { line: 2, column: 5, cause: "expected `:` at line 2 column 5" }],
  [load({ version: 2 }), "newer-version", ["version"], { value: "2", newest: 1 }],
  [loadBody({ radius: undefined }), "missing", first("radius"), {}],
  [load({ box: { ...square, mid: 1 } }), "unknown-key", ["box", "mid"], { known: "min, max" }],
  [call((w) => w.seek(1, { x: 1 })), "unknown-key", ["options", "x"], { known: "budget" }],
  [load('{"bodies":[],"bodies":[]}'), "repeated-key", ["bodies"], {}],
  [loadBody({ mass: "{value}" }), "wrong-type", first("mass"), { value: '"{value}"', expected: "number" }],
  [loadBody({ velocity: [0, 0 / 0] }), "wrong-type", first("velocity", 1), { value: "NaN", expected: "finite-number" }],
  [load({ version: 0 }), "not-allowed", ["version"], { value: "0", allowed: "1" }],
  [loadBody({ mass: -1 }), "out-of-range", first("mass"), { value: -1, least: 1e-30, most: 1e30 }],
  [call((w) => w.scaleVelocities(1 / 0)), "out-of-range", ["factor"], { value: 1 / 0, least: -1e50, most: 1e50 }],
  [load({ fills: Array(101).fill({}) }), "too-many", ["fills"], { count: 101, limit: 100 }],
  [loadBody({ label: "x".repeat(101) }), "too-long", first("label"), { count: 101, limit: 100 }],
  [load({ box: { min: [2, 2], max: [3, 2] } }), "empty-rectangle", ["box", "max"], { min: [2, 2], max: [3, 2] }],
  [load({ walls: [{ from: [3, 3], to: [3, 3] }] }), "wall-too-short", ["walls", 0, "to"], { from: [3, 3], to: [3, 3], least: 1e-12 }],
  [loadBody({ fixed: true, pocketed: true }), "incompatible", first("pocketed"), { other: "fixed" }],
  [load({ strings: [{ body: 0, anchor: [3, 4], length: 2 }] }), "string-too-short", ["strings", 0, "length"], { length: 2, distance: 5 }],
  [load({ overlaps: "part", box: { min: [0, 0], max: [1, 1] } }), "no-room", first("position"), {}],
  [call((w) => w.add(ball)), "overlaps-body", ["position"], { ...ball, other: 0, depth: 2 }],
  [load({ walls: [{ from: [0, 0], to: [3, 3] }] }), "overlaps-wall", first("position"), { ...ball, wall: 0, depth: 1 }],
  [call((w) => w.configure({ box: square })), "outside-box", first("position"), { ...ball, depth: 1 }],
  [load({ fills: [{ count: 5, radius: 3, region: square }] }), "fill-does-not-fit", ["fills", 0, "count"], { count: 5, fits: 0 }],
  [call((w) => w.remove(7)), "unknown-body", ["id"], { id: 7 }],
  [call((w) => w.removeWall(7)), "unknown-wall", ["id"], { id: 7 }],
  [call((w) => w.wall(7)), "unknown-wall", ["id"], { id: 7 }],
  [call((w) => w.freePlace(ball, { ignore: 9 })), "unknown-body", ["options", "ignore"], { id: 9 }],
  [call((w) => w.freePlace(ball, { along: [0, 0] })), "zero-direction", ["options", "along"], {}],
  [call(() => collide(ball, { ...ball, position: [3, 0] })), "not-touching", ["b", "position"], { position: [3, 0], distance: 3, wanted: 2 }],
  [call(() => collide(fixed, fixed)), "both-fixed", ["b", "fixed"], {}],
  [beforeInit, "not-started", [], {}],
  [call((w) => w.free() ?? w.time), "freed", [], {}],
];

for (const [error, code, path, values] of ERRORS) {
  test(`${code} at [${path}]`, () => {
    assert.ok(error instanceof CaromError && error instanceof Error);
    assert.deepEqual({ ...error }, { code, path, values });
    const row = readFileSync("docs/api.md", "utf8").split(`\n| \`${code}\` |`)[1].split("|")[0];
    assert.deepEqual((row.match(/\w+/g) ?? []).sort(), Object.keys(values).sort());
  });
}
