import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { init, World } from "../../dist/carom.js";

await init();

const ball = (x, y, more) => ({ position: [x, y], radius: 0.5, ...more });

test("contacts() lists what touches, with its forces", () => {
  const bodies = [ball(0.5, 0.5, { mass: 2 }), ball(0.5, 1.5, { mass: 3 }), ball(5, 5)];
  const world = new World({ gravity: [0, -10], box: { min: [-9, 0], max: [9, 9] }, bodies });
  const rounded = (contact) => ({ ...contact, force: Math.round(1e9 * contact.force) / 1e9 });
  const common = { a: 0, string: null, gap: 0, tangentialForce: 0, couple: 0 };
  assert.deepEqual(world.contacts().map(rounded), [
    { ...common, b: 1, wall: null, point: [0.5, 1], normal: [0, 1], force: 30 },
    { ...common, b: null, wall: "bottom", point: [0.5, 0], normal: [0, -1], force: 50 },
  ]);
  assert.deepEqual(world.contacts({ body: 2 }), []);
  assert.throws(() => world.contacts({ body: 3 }), { code: "unknown-body" });
  assert.throws(() => world.contacts({ id: 0 }), { code: "unknown-key" });
  assert.equal(world.totals().approximated, 0);
});

test("configure() restores what settings() gave", () => {
  const world = new World({ restitution: 0.5, bodies: [ball(0, 0), ball(2, 0)] });
  const saved = world.settings();
  world.configure({
    friction: 0.3,
    stick: true,
    wallRestitution: 0.1,
    box: { min: [-9, -9], max: [9, 9] },
    walls: [{ from: [5, 0], to: [5, 1] }],
    strings: [{ between: [0, 1], length: 3 }],
    joined: [[0, 1]],
  });
  world.configure(saved);
  assert.deepEqual(world.settings(), { gravity: [0, 0], restitution: 0.5 });
});

/** It runs in a process whose wasm memory is capped. */
async function fillMemory(url) {
  const { init, World } = await import(url);
  await init();
  const scene = { box: { min: [0, 0], max: [30, 30] }, bodies: [] };
  scene.fills = [{ count: 5000, radius: 0.1, temperature: 1 }];
  const worlds = [];
  try {
    for (;;) {
      worlds.push(new World(scene));
      worlds.at(-1).advance(0.5);
    }
  } catch ({ code, message }) {
    const count = worlds.at(-1).bodies().length;
    for (const world of worlds) world.free();
    console.log(JSON.stringify({ code, message, count, goesOn: new World(scene).advance(0.1) }));
  }
}

test("full memory is a CaromError, after which worlds can be read and freed", () => {
  const url = JSON.stringify(new URL("../../dist/carom.js", import.meta.url));
  const flags = ["--wasm-max-mem-pages=1000", "--input-type=module"];
  const output = execFileSync(process.execPath, [...flags, "-e", `await (${fillMemory})(${url})`]);
  const { message, ...outcome } = JSON.parse(output);
  assert.deepEqual(outcome, { code: "out-of-memory", count: 5000, goesOn: true });
  assert.match(message, /free\(\)/);
});
